#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include <hopstone/board/variant_info.hpp>
#include <hopstone/record/detail/ascii.hpp>

// The plain form of a move is the one that a record holds: lower-case ASCII without spaces, as in "32-28", "c3:e5:g7",
// "a3b4" and "cd4". The lexer, the writer and the replayer all read it here.
namespace hopstone::detail {

constexpr bool is_move_separator(char c) { return c == '-' || c == 'x' || c == ':'; }

/// A short move, such as "cd4" or "c:e5" in Russian books, starts from a file alone and has two of these letters.
constexpr bool is_short_file(char c) { return c >= 'a' && c <= 'j'; }

struct plain_square {
    /// NUL for a numbered square.
    char file = 0;
    int number = 0;
    int digits = 0;

    /// Reads as much of a square as there is, and moves `at` past it.
    HOPSTONE_INLINE explicit plain_square(const char*& at) {
        constexpr int past_any_board = 100'000;
        if (*at >= 'a' && *at <= 'p') file = *at++;
        for (; is_digit(*at); ++at, ++digits) number = (std::min)(10 * number + (*at - '0'), past_any_board);
    }

    /// In PDN 3.0, squares end at 99 and at h8.
    [[nodiscard]] HOPSTONE_INLINE bool is_standard() const {
        return number > 0 && (file == 0 ? digits <= 2 : file <= 'h' && digits == 1 && number <= 8);
    }

    /// Nothing if the game's board has no such square.
    [[nodiscard]] HOPSTONE_INLINE std::optional<cell> in(const variant_info& game) const {
        if (file == 0) return game.board.cell_numbered(number);
        if (game.family != family::draughts) return std::nullopt;
        return game.board.cell_at({file - 'a', game.board.height() - number});
    }
};

/// The move at the start of a text. With fewer than two squares it is no move.
struct plain_move {
    /// The character after the last square.
    const char* end;
    plain_square from;
    plain_square to = from;
    int squares = 1;
    bool has_dash = false;
    bool says_capture = false;

    /// Precondition: the text ends in a NUL.
    HOPSTONE_INLINE explicit plain_move(const char* text) : end(text), from(end) {
        if (is_short() && !is_short_file(from.file)) return;
        // Only the first two squares, and only algebraic ones, may stand together without a separator.
        for (char sign = *end; is_move_separator(sign) || (squares == 1 && from.file != 0); sign = *end) {
            const char* at = is_move_separator(sign) ? end + 1 : end;
            const plain_square next(at);
            if (next.digits == 0 || (squares == 1 && is_short() && !is_short_file(next.file))) return;
            has_standard_route_ = has_standard_route_ && next.is_standard();
            has_dash = has_dash || sign == '-';
            says_capture = says_capture || sign == 'x' || sign == ':';
            to = next;
            end = at;
            ++squares;
        }
    }

    [[nodiscard]] bool is_short() const { return from.digits == 0; }
    /// Whether the text is two whole squares and nothing more.
    [[nodiscard]] bool gives_just_ends() const { return squares == 2 && !is_short() && *end == 0; }
    /// In PDN 3.0, only a capture may name more than two squares.
    [[nodiscard]] HOPSTONE_INLINE bool is_standard() const {
        return from.is_standard() && has_standard_route_ && (squares == 2 || (squares > 2 && !has_dash));
    }

private:
    bool has_standard_route_ = true;
};

}  // namespace hopstone::detail
