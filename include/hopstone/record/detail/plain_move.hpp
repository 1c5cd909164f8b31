#pragma once

#include <optional>

#include <hopstone/board/variant_info.hpp>
#include <hopstone/record/detail/ascii.hpp>

// The plain form of a move is the one that a record holds: lower-case ASCII without spaces, as in "32-28", "c3:e5:g7",
// "a3b4" and "cd4". The lexer, the writer and the replayer all read it here.
namespace hopstone::detail {

HOPSTONE_INLINE constexpr bool is_move_separator(char c) { return c == '-' || c == 'x' || c == ':'; }

/// A short move, such as "cd4" or "c:e5" in Russian books, starts from a file alone and has two of these letters.
constexpr bool is_short_file(char c) { return c >= 'a' && c <= 'j'; }

struct plain_square {
    /// NUL for a numbered square.
    char file = 0;
    int number = 0;
    bool has_digits = false;

    /// The index of its cell, or -1 if the game's board has none. An optional cell would stall the replayer's loop.
    [[nodiscard]] HOPSTONE_INLINE int index_in(const variant_info& game) const {
        const auto index_of = [](const std::optional<cell>& place) { return place ? place->index() : -1; };
        if (file == 0) return index_of(game.board.cell_numbered(number));
        return game.family == family::draughts
                   ? index_of(game.board.cell_at({file - 'a', game.board.height() - number}))
                   : -1;
    }
};

/// Reads a file, if one comes, and up to three digits. Precondition: the text ends in a NUL.
HOPSTONE_INLINE inline plain_square take_square(const char*& at) {
    const char file = !is_digit(*at) && *at >= 'a' && *at <= 'p' ? *at++ : '\0';
    if (!is_digit(*at)) return {file};
    int number = *at++ - '0';
    if (is_digit(*at)) number = 10 * number + (*at++ - '0');
    if (is_digit(*at)) number = 10 * number + (*at++ - '0');
    return {file, number, true};
}

/// The end of a square of PDN 3.0, from "1" to "99" or from "a1" to "h8", or null. Quicker than `take_square`.
HOPSTONE_INLINE constexpr const char* after_standard_square(const char* at) {
    if (at[0] >= '1' && at[0] <= '9') return at + (is_digit(at[1]) ? 2 : 1);
    return at[0] >= 'a' && at[0] <= 'h' && at[1] >= '1' && at[1] <= '8' ? at + 2 : nullptr;
}

/// The first two squares of a move, which are all that most moves have.
struct plain_move {
    /// Precondition: the text ends in a NUL.
    HOPSTONE_INLINE explicit plain_move(const char* text) {
        from = take_square(text);
        if (is_move_separator(*text)) sign = *text++;
        to = take_square(text);
        gives_just_ends = *text == 0 && sign != 0 && from.has_digits;
    }

    [[nodiscard]] bool is_short() const {
        return !from.has_digits && is_short_file(from.file) && is_short_file(to.file);
    }

    plain_square from;
    /// NUL if nothing stands between the squares.
    char sign = 0;
    plain_square to;
    /// The text has a separator, ends after the second square, and is no short move.
    bool gives_just_ends = false;
};

}  // namespace hopstone::detail
