#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <hopstone/board/any_move.hpp>
#include <hopstone/draughts/definition.hpp>
#include <hopstone/record/detail/game_type.hpp>
#include <hopstone/record/detail/items.hpp>

// How a record sees the board. The long form of GameType, such as "23,W,8,8,A0,0", states it.
namespace hopstone::detail {

struct record_layout {
    /// Who begins from the usual start, opens each move number, and has the first score in the Result.
    int starter = 0;
    bool algebraic = false;
    /// The algebraic squares are of the other colour, which makes the board the mirror image of the game's.
    bool mirrored = false;

    friend bool operator==(const record_layout&, const record_layout&) = default;

    /// Takes the squares in a text from the record's files to the game's, or back.
    [[nodiscard]] std::string turned(const variant_info& game, std::string text) const {
        for (std::size_t i = 0; mirrored && i + 1 < text.size(); ++i) {
            const int file = game.board.width() - 1 - (text[i] - 'a');
            if (text[i] >= 'a' && file >= 0 && ascii::is_digit(text[i + 1])) text[i] = static_cast<char>('a' + file);
        }
        return text;
    }

    /// A move through these cells, or by its ends if there are none.
    [[nodiscard]] std::string spell(variant_info game, const any_move& move, std::span<const cell> cells) const {
        if (move.is_pass()) return "pass";
        const cell ends[] = {move.from(), move.to()};
        char sign = move.is_capture() ? capture_separator(game.name) : '-';
        // With Thai's dash, a route is not in the grammar and "1-1" is a result.
        if (move.is_capture() && sign == '-' && (!cells.empty() || move.from() == move.to())) sign = 'x';
        game.algebraic = algebraic;
        return turned(game, join_cells<std::string>(game, cells.empty() ? ends : cells, sign));
    }
};

inline record_layout usual_layout(const draughts::definition& game) {
    return {game.rules.first_player, game.info.algebraic};
}

inline bool has_dark_corner(const topology& board) { return board.cell_at({0, board.height() - 1}).has_value(); }

/// Starter, width, height, notation with its corner as the starter sees it, and whether the board is inverted.
inline std::string layout_fields(const topology& board, record_layout layout) {
    const bool is_white = layout.starter == draughts::white;
    const int corner = layout.algebraic ? 0 : board.point_of(*board.cell_numbered(1)).y == 0 ? 2 : 1;
    return (is_white ? "W," : "B,") + std::to_string(board.width()) + ',' + std::to_string(board.height()) +
           (layout.algebraic ? ",A" : ",N") + std::to_string(is_white ? corner : 3 - corner) +
           (has_dark_corner(board) != layout.mirrored ? ",0" : ",1");
}

/// What follows the number in the GameType tag, if that is a number of this game.
inline std::string stated_fields(const record& source, std::string_view game) {
    const std::string_view tag = source.tag("GameType");
    if (tag.find(',') == std::string_view::npos || !is_type_of(tag, game)) return {};
    std::string fields;
    for (const char c : tag.substr(tag.find(',') + 1)) {
        if (!ascii::is_space(c)) fields += ascii::to_upper(c);
    }
    return fields;
}

/// The file and rank, from 0, of the first square that a move or a FEN names with a letter.
inline std::optional<point> algebraic_square_in(std::string_view text, bool is_fen) {
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        // The first letter of a FEN's field is a colour, or names a count.
        const bool opens_field = is_fen && (i == 0 || ascii::is_one_of(text[i - 1], ": "));
        const int file = ascii::to_lower(text[i]) - 'a';
        if (opens_field || file < 0 || file > (is_fen ? 9 : 15) || !ascii::is_digit(text[i + 1])) continue;
        return point{file, scanner(text.substr(i + 1)).take_number().value_or(1) - 1};
    }
    return std::nullopt;
}

inline std::optional<point> first_algebraic_square(const record& source) {
    const record_item* move = first_move(source);
    const std::optional<point> square = move != nullptr ? algebraic_square_in(move->text, false) : std::nullopt;
    return square ? square : algebraic_square_in(first_set_up(source), true);
}

inline bool is_algebraic(const record& source) { return first_algebraic_square(source).has_value(); }

/// Servers for many games name one in a Variant tag alone, and let White begin it like all the others.
inline bool is_named_by_variant_alone(const record& source, std::string_view game) {
    const std::optional<game_type> type = find_game_type(game);
    return type && !source.tag("Variant").empty() && type_number(source.tag("GameType")) != type->number;
}

/// What the tags say and, if the game is known, what the squares show.
inline record_layout stated_layout(const record& source, const draughts::definition& game, bool is_known = true) {
    record_layout layout = usual_layout(game);
    const std::string fields = stated_fields(source, game.info.name);
    if (fields.starts_with('W')) layout.starter = draughts::white;
    if (fields.starts_with('B')) layout.starter = draughts::black;
    if (fields.find(",A") != std::string::npos) layout.algebraic = true;
    if (fields.find(",N") != std::string::npos) layout.algebraic = false;
    const std::optional<point> square = first_algebraic_square(source);
    if (!is_known) return {layout.starter, square.has_value()};

    // Algebraic rows count from the side that begins, and PlayStrategy's first player is White in any notation.
    if (layout.starter == draughts::black && (square || source.find_tag("P1") != nullptr) &&
        is_named_by_variant_alone(source, game.info.name)) {
        layout = {draughts::white, square.has_value()};
    }
    // Many programs draw every board with a dark corner. The other way round takes the word of the GameType.
    const topology& board = game.info.board;
    const bool says_other_corner = layout.algebraic && fields.ends_with(has_dark_corner(board) ? ",1" : ",0");
    if (board.lattice() == lattice::checkered && board.width() % 2 == 0 &&
        (says_other_corner || (!has_dark_corner(board) && !game.info.algebraic))) {
        layout.mirrored = square ? (square->x + square->y) % 2 == (has_dark_corner(board) ? 1 : 0) : says_other_corner;
        layout.algebraic = layout.algebraic || layout.mirrored;
    }
    return layout;
}

}  // namespace hopstone::detail
