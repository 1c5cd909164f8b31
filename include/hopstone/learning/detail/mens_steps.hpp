#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <hopstone/draughts/detail/fast/handled.hpp>
#include <hopstone/learning/detail/action_list.hpp>
#include <hopstone/learning/detail/hop_numbers.hpp>
#include <hopstone/learning/detail/seen_pieces.hpp>

namespace hopstone::detail {

/// A fast path for the quiet moves of men. It takes a word of men at a time, and numbers a step by its origin.
class mens_steps {
public:
    /// The board must fit in a word, and play must not end while there are steps left. As with the generator, a new
    /// rule keeps a game out.
    static bool handles(const draughts::definition& game) {
        draughts::rule_set known = known_to_generator(game.rules);
        known.capture_may_stop = game.rules.capture_may_stop;
        return known == game.rules && known.objective != draughts::objective::first_to_crown &&
               word_board(game.info.board).fits();
    }

    mens_steps(const draughts::definition& game, const hop_numbers& hops) {
        const topology& board = game.info.board;
        const word_board bits(board);
        for (const int player : {draughts::white, draughts::black}) {
            for (const direction way : ways_to_move(board.lattice(), player, false)) {
                line& added = lines_[player].emplace_back(line{.stride = bits.stride(way)});
                for (const cell from : board.cells()) {
                    const cell to = board.toward(from, way);
                    if (to == from) continue;
                    added.origins |= bits.only(from);
                    added.numbers[bits.bit_of(from)] = static_cast<std::uint16_t>(hops.numbering_of(player)(from, to));
                }
            }
        }
    }

    HOPSTONE_INLINE void offer(const seen_pieces& pieces, int player, action_list::writer& out) const {
        const word empty = ~(pieces.piece_bits(draughts::white) | pieces.piece_bits(draughts::black));
        const word men = pieces.men_bits(player);
        for (const line& each : lines_[player]) {
            out.add_by_bit(men & each.origins & word_board::before(empty, each.stride), each.numbers);
        }
    }

private:
    struct line {
        unsigned stride;
        /// The squares from which the step stays on the board.
        word origins = 0;
        /// By the bit of the origin.
        std::uint16_t numbers[64]{};
    };

    std::vector<line> lines_[2];
};

}  // namespace hopstone::detail
