#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include <hopstone/halma/detail/rules/moves.hpp>
#include <hopstone/halma/jump_policy.hpp>

// Reverse moves for solvers that work on set-ups for speed. predecessors.hpp has them for positions.

namespace hopstone::halma {

/// The steps and jumps of any peg of one set-up, whoever is to move and before house rules.
class peg_moves {
public:
    /// Keeps a reference to `game`.
    peg_moves(const definition& game, const setup& placed) : game_(game), occupied_(placed.occupied()) {}

    [[nodiscard]] const cell_set& occupied() const { return occupied_; }

    /// Where the peg on `from` can go. Every move can be undone, so these are also the holes it can have come from.
    [[nodiscard]] move_list<cell, max_cells> reachable(cell from) const {
        return detail::move_ends(game_, occupied_, from);
    }

private:
    const definition& game_;
    cell_set occupied_;
};

}  // namespace hopstone::halma

namespace hopstone::detail {

/// Whether the game was on in `before`, and a move that its pegs allow is legal there and leads to `now`.
inline bool leads_to(const halma::definition& game, const halma::setup& before, halma::move made,
                     const halma::setup& now) {
    if (is_over(game, before) || halma::settled(game, before) != before) return false;
    if (!made.is_pass() && halma::house_objection(game, before, made)) return false;
    halma::setup next = before;
    next.pegs = now.pegs;
    end_turn(game, next, before.to_move);
    return next == now;
}

template <class Visitor>
void take_back_swaps(const halma::definition& game, halma::setup before, const halma::setup& now, Visitor& visit) {
    const cell_set opponents = opposing_pegs(game, now, before.to_move);
    for (const int colour : now.seats.colours_of(before.to_move)) {
        for (const cell to : now.pegs_of(colour) & game.goal(colour, now.colour_count())) {
            for (const direction way : directions_of(game.info.board.lattice())) {
                const cell from = game.info.board.toward(to, way);
                if (!opponents.contains(from)) continue;
                before.exchange(from, to);
                if (leads_to(game, before, {from, to}, now)) visit(std::as_const(before), halma::move(from, to));
                before.exchange(from, to);
            }
        }
    }
}

/// Takes back each move of the player to move in `before`, which is `now` but for the turn and who had finished.
template <class Visitor>
void take_back_moves(const halma::definition& game, halma::setup before, const halma::setup& now, Visitor& visit) {
    // While nobody has finished, only a peg that left a goal full can have come from a finished game.
    const bool plain = now.finished.empty() && !now.house.stay_in_goal && !now.house.no_foreign_camps &&
                       !now.house.fewer_pegs && now.leavers().empty();
    const halma::peg_moves moves(game, now);
    cell_set last_gaps;
    for (const int colour : now.seats.colours_in_play()) {
        const cell_set gaps = game.goal(colour, now.colour_count()) - moves.occupied();
        if (gaps.size() == 1) last_gaps |= gaps;
    }

    bool stuck = true;
    if (now.house.swap) take_back_swaps(game, before, now, visit);
    for (const int colour : now.seats.colours_of(before.to_move)) {
        cell_set& pegs = before.pegs_of(colour);
        for (const cell to : now.pegs_of(colour)) {
            for (const cell from : moves.reachable(to)) {
                stuck = stuck && halma::house_objection(game, before, {to, from});
                pegs.erase(to);
                pegs.insert(from);
                if ((plain && !last_gaps.contains(from)) || leads_to(game, before, {from, to}, now)) {
                    visit(std::as_const(before), halma::move(from, to));
                }
                pegs.erase(from);
                pegs.insert(to);
            }
        }
    }
    if (stuck && leads_to(game, before, halma::move::pass(), now) && legal_moves(game, before).front().is_pass())
        visit(std::as_const(before), halma::move::pass());
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// Calls `visit(earlier set-up, move)` for every legal move, a pass included, that leads to this set-up.
/// Precondition: it is valid and `settled`, as a position's is.
template <class Visitor>
void for_each_predecessor(const definition& game, const setup& placed, Visitor visit) {
    setup before = placed;
    before.finished = {};
    for (const std::uint8_t* finisher = placed.finished.begin();; before.finished.push_back(*finisher++)) {
        for (before.to_move = 0; before.to_move < placed.seats.players(); ++before.to_move) {
            // Turns are only skipped once somebody has finished or left.
            if (placed.finished.empty() && placed.leavers().empty() &&
                placed.seats.next(before.to_move) != placed.to_move)
                continue;
            detail::take_back_moves(game, before, placed, visit);
        }
        if (finisher == placed.finished.end()) return;
    }
}

}  // namespace hopstone::halma
