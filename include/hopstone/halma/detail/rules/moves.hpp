#pragma once

#include <cstdint>

#include <hopstone/core/random.hpp>
#include <hopstone/halma/detail/rules/jumps.hpp>
#include <hopstone/halma/house.hpp>

// Which moves are legal, what they do, and the hash of it all. Precondition throughout: the set-up is valid.

namespace hopstone::detail {

/// Calls `visit(move)` for each move of some of the mover's pegs. The pass is not among them.
template <class Visit>
HOPSTONE_NOINLINE constexpr void for_each_peg_move(const halma::definition& game, const halma::setup& placed,
                                                   const cell_set& pegs, Visit visit) {
    const cell_set occupied = placed.occupied();
    for (const int colour : placed.seats.colours_of(placed.to_move)) {
        const house_bars bars(game, placed, colour);
        const cell_set swaps = swappable(game, placed, colour);
        (pegs & placed.pegs_of(colour)).for_each([&](cell from) HOPSTONE_INLINE {
            for (const cell to : move_ends(game, occupied, from, swaps)) {
                if (!bars.against({from, to})) visit(halma::move(from, to));
            }
        });
    }
}

template <class List>
constexpr void add_moves(const halma::definition& game, const halma::setup& placed, const cell_set& pegs, List& moves) {
    for_each_peg_move(game, placed, pegs, [&](halma::move found) HOPSTONE_INLINE { moves.push_back(found); });
}

constexpr bool has_move(const halma::definition& game, const halma::setup& placed) { return !is_over(game, placed); }
constexpr bool has_capture(const halma::definition& /*game*/, const halma::setup& /*placed*/) { return false; }

/// A player who cannot move passes. Routes to one hole are one move, however moves are counted.
template <class List = any_move_list>
constexpr List legal_moves(const halma::definition& game, const halma::setup& placed, bool /*by_route*/ = false) {
    List moves;
    if (!has_move(game, placed)) return moves;
    add_moves(game, placed, game.info.board.cells(), moves);
    if (moves.empty()) moves.push_back(halma::move::pass());
    return moves;
}

/// No hole is visited twice, so no position comes near a work limit.
constexpr bool find_moves(const halma::definition& game, const halma::setup& placed, bool /*by_route*/,
                          std::uint64_t /*work_limit*/, any_move_list& moves) {
    moves = legal_moves(game, placed);
    return true;
}

constexpr void settle(const halma::definition& game, halma::setup& placed) { placed = halma::settled(game, placed); }

/// Precondition: the move is legal.
constexpr void make_move(const halma::definition& game, halma::setup& placed, const any_move& move) {
    placed.exchange(move.from(), move.to());
    end_turn(game, placed, placed.to_move);
}

// docs/reference/promises.md lists the features' numbers.

constexpr std::uint64_t peg_key(int colour, cell peg) { return hash_key(256 * colour + peg.index()); }

constexpr std::uint64_t turn_key(int to_move, const halma::finish_order& finished) {
    std::uint64_t keys = hash_key(4096 + to_move);
    int place = 0;
    for (const int player : finished) keys ^= hash_key(8192 + 8 * place++ + player);
    return keys;
}

constexpr std::uint64_t hash_of(const halma::setup& placed) {
    std::uint64_t keys = turn_key(placed.to_move, placed.finished);
    for (const int colour : placed.seats.colours_in_play()) {
        placed.pegs_of(colour).for_each([&](cell peg) { keys ^= peg_key(colour, peg); });
    }
    return keys;
}

}  // namespace hopstone::detail
