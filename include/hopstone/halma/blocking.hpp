#pragma once

#include <hopstone/halma/detail/rules/moves.hpp>

// The rules about blocking an opponent's goal. Precondition throughout: the set-up is valid.

namespace hopstone::detail {

/// The holes of a goal from which single steps lead out of it without meeting one of `walls`.
constexpr cell_set ways_out(const topology& board, const cell_set& goal, const cell_set& walls) {
    cell_set open = board.cells() - goal;
    for (cell_set before; before != open;) {
        before = open;
        for (const direction way : directions_of(board.lattice())) open |= board.before(before, way) - walls;
    }
    return open & goal;
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// The default deadline under `no_blocking`: ten times the single steps that a colour needs to get home, which even the
/// slowest honest play does not reach. If `blocking_turns` is zero, only the deadline puts a blocker out, and it is
/// twice those steps.
HOPSTONE_COLD constexpr int default_deadline(const definition& game, const setup& placed, int blocking_turns) {
    // Every peg must cross the board, less the depth of the camps.
    const topology& board = game.info.board;
    const int colour = placed.seats.colours_in_play().front();
    const cell target = game.tip(game.opposite(colour));
    int steps = 0;
    for (const cell hole : game.home(colour, placed.colour_count())) steps += board.distance(hole, target);
    for (const cell hole : game.goal(colour, placed.colour_count())) steps -= board.distance(hole, target);
    return steps > 0 ? (blocking_turns != 0 ? 10 : 2) * steps : 1;
}

constexpr int default_deadline(const definition& game, const setup& placed) {
    return default_deadline(game, placed, game.rules.blocking_turns);
}

/// Whether a colour is waiting to enter its goal: it is not home, and none of its pegs is still on its own half of the
/// board.
constexpr bool is_waiting(const definition& game, const setup& placed, int colour) {
    const topology& board = game.info.board;
    const cell start = game.tip(colour);
    const cell target = game.tip(game.opposite(colour));
    for (const cell peg : placed.pegs_of(colour)) {
        if (board.distance(peg, start) < board.distance(peg, target)) return false;
    }
    return !is_home(game, placed, colour);
}

/// The holes of the goals for which one of these players is waiting.
constexpr cell_set awaited_goals(const definition& game, const setup& placed, player_set players) {
    cell_set goals;
    for (const int player : players) {
        for (const int colour : placed.seats.colours_of(player)) {
            if (is_waiting(game, placed, colour)) goals |= game.goal(colour, placed.colour_count());
        }
    }
    return goals;
}

/// A player's pegs that stand in a goal for which one of these opponents is waiting. A peg that opponents have shut in
/// is not among them, since its owner is not to blame.
constexpr cell_set blocking_pegs(const definition& game, const setup& placed, int player, player_set opponents) {
    cell_set found;
    for (const int opponent : opponents - side_of(game, placed, player)) {
        for (const int colour : placed.seats.colours_of(opponent)) {
            const cell_set& goal = game.goal(colour, placed.colour_count());
            if ((placed.pieces_of(player) & goal).empty() || !is_waiting(game, placed, colour)) continue;
            found |=
                placed.pieces_of(player) & detail::ways_out(game.info.board, goal, opposing_pegs(game, placed, player));
        }
    }
    return found;
}

/// Whether the player to move is still on the way, and has a move that brings a peg closer. A player whose pegs
/// have gathered at their goals has arrived, since closing up further could only shut a blocker in. One last peg must
/// be beside its goal, two within two steps, and more within three.
constexpr bool can_come_closer(const definition& game, const setup& placed) {
    const topology& board = game.info.board;
    bool has_arrived = true;
    bool has_closer_move = false;
    for (const int colour : placed.seats.colours_of(placed.to_move)) {
        const cell_set& goal = game.goal(colour, placed.colour_count());
        const cell_set outside = placed.pegs_of(colour) - goal;
        cell_set within_reach = goal;
        for (int steps = 0; steps < outside.size() && steps < 3; ++steps) {
            const cell_set nearer = within_reach;
            for (const direction way : detail::directions_of(board.lattice()))
                within_reach |= board.before(nearer, way);
        }
        has_arrived = has_arrived && (outside - within_reach).empty();
        detail::for_each_peg_move(game, placed, placed.pegs_of(colour), [&](move tried) {
            if (game.steps_to_tip(colour, tried.to()) < game.steps_to_tip(colour, tried.from())) has_closer_move = true;
        });
    }
    return has_closer_move && !has_arrived;
}

}  // namespace hopstone::halma
