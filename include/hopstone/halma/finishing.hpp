#pragma once

#include <hopstone/halma/setup.hpp>

// Who is home, who has won and whose turn comes next. Precondition throughout: the set-up is valid.

namespace hopstone::halma {

/// A player and, under `teams`, the partner.
HOPSTONE_NOINLINE constexpr player_set side_of(const definition& game, const setup& placed, int player) {
    if (!placed.house.teams) return {player};
    return {player, *detail::across_from(game, placed.seats, player)};
}

/// The pegs of all who are not on a player's side.
constexpr cell_set opposing_pegs(const definition& game, const setup& placed, int player) {
    cell_set pegs = placed.occupied();
    for (const int friendly : side_of(game, placed, player)) pegs -= placed.pieces_of(friendly);
    return pegs;
}

/// Whether all pegs of a colour are in its goal. Under fair play it is enough that one is, and that opponents' pegs
/// fill the rest of the goal.
HOPSTONE_NOINLINE constexpr bool is_home(const definition& game, const setup& placed, int colour) {
    const cell_set& goal = game.goal(colour, placed.colour_count());
    const cell_set missing = goal - placed.pegs_of(colour);
    if (missing == goal) return false;
    if ((placed.pegs_of(colour) - goal).empty()) return true;
    if (!game.rules.fair_play && !placed.house.fair_play) return false;
    return (missing - opposing_pegs(game, placed, placed.seats.owner_of(colour))).empty();
}

constexpr bool all_colours_home(const definition& game, const setup& placed, int player) {
    for (const int colour : placed.seats.colours_of(player)) {
        if (!is_home(game, placed, colour)) return false;
    }
    return true;
}

/// The players whose rank is final, best first. Under `teams` a rank is final once both partners have finished.
constexpr finish_order ranked_players(const definition& game, const setup& placed) {
    finish_order order;
    player_set done;
    for (const int player : placed.finished) {
        done.insert(player);
        const player_set side = side_of(game, placed, player);
        if (!(side - done).empty()) continue;
        for (const int member : side) order.push_back(member);
    }
    return order;
}

}  // namespace hopstone::halma

namespace hopstone::detail {

HOPSTONE_NOINLINE constexpr bool is_over(const halma::definition& game, const halma::setup& placed) {
    const int done = ranked_players(game, placed).size();
    const int last_side = placed.house.teams ? 2 : 1;
    return done > 0 && (!placed.house.play_on || done + placed.leavers().size() + last_side >= placed.seats.players());
}

/// Empty until the game is over.
constexpr player_set winners(const halma::definition& game, const halma::setup& placed) {
    if (!is_over(game, placed)) return {};
    return side_of(game, placed, *ranked_players(game, placed).begin());
}

/// Ends a turn: notes who has finished, the mover before all others, and passes the move to the next who plays on.
constexpr void end_turn(const halma::definition& game, halma::setup& placed, int mover) {
    int player = mover;
    do {
        if (!is_over(game, placed) && all_colours_home(game, placed, player)) placed.finished.push_back(player);
        player = placed.seats.next(player);
    } while (player != mover);

    placed.to_move = placed.seats.next(mover);
    if (is_over(game, placed)) return;
    const player_set gone = placed.leavers();
    while (placed.finished.contains(placed.to_move) || gone.contains(placed.to_move))
        placed.to_move = placed.seats.next(placed.to_move);
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// The set-up with the variant's own house rules, and with whoever is already home counted as finished.
constexpr setup settled(const definition& game, setup placed) {
    placed.house = placed.house | game.rules.house;
    if (game.rules.fair_play) placed.house.fair_play = true;
    if (!placed.house.play_on && !placed.house.teams) placed.finished = {};
    detail::end_turn(game, placed, (placed.to_move + placed.seats.players() - 1) % placed.seats.players());
    return placed;
}

}  // namespace hopstone::halma
