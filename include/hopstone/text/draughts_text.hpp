#pragma once

#include <string>
#include <string_view>

#include <hopstone/draughts/detail/fen_reader.hpp>
#include <hopstone/draughts/setup.hpp>
#include <hopstone/text/cell_text.hpp>
#include <hopstone/text/limits.hpp>

// Draughts positions as the FEN of PDN 3.0, with lidraughts' extra fields.

namespace hopstone::draughts {

/// Reads a FEN such as "W:W31-50:B1-20" or "B:WKc3,e3:Bh8", without checking that the position is legal.
/// It fails as `position::parse` does, and never allocates.
constexpr result<setup> parse_setup(const definition& game, std::string_view text, const options& chosen = {}) {
    return detail::read_setup(game, text, chosen);
}

/// Writes a FEN, with squares in ascending order and no ranges. The Frisian counts of king moves are left out if zero.
inline std::string to_string(const definition& game, const setup& placed) {
    std::string text = placed.to_move == white ? "W" : "B";
    for (const int player : {white, black}) {
        text += player == white ? ":W" : ":B";
        for (const cell place : placed.pieces_of(player)) {
            if (place != placed.pieces_of(player).front()) text += ',';
            if (placed.kings.contains(place)) text += 'K';
            text += detail::cell_name(game.info, place);
        }
    }
    if (placed.streaks[white].moves == 0 && placed.streaks[black].moves == 0) return text;

    text += ':';
    for (const king_streak streak : {placed.streaks[black], placed.streaks[white]}) {
        const int square = game.info.board.number_of(streak.king);
        text += detail::fixed_text<16>::join('+', streak.moves);
        if (streak.moves != 0) text += detail::fixed_text<8>::join(square < 10 ? "0" : "", square);
    }
    return text;
}

}  // namespace hopstone::draughts
