#pragma once

#include <algorithm>
#include <cstdint>

#include "halma_players.hpp"

// Simulated children who see one jump ahead. They share nothing with the bots' evaluations.

namespace hopstone::test {

/// Takes as many pieces as it can, and of such moves makes one after which it loses fewest at once.
inline simulated_player draughts_child(std::uint64_t seed) {
    return [random = random_source(seed)](const any_game& game) mutable {
        return cheapest(game.position(), random, [&](const any_move& move) {
            int lost = 0;
            for (const any_move& answer : game.position().after_unchecked(move).captures()) {
                lost = std::max(lost, answer.capture_count());
            }
            return lost - 100 * move.capture_count();
        });
    };
}

/// Sees steps and single jumps, and no chain. A `keen` child takes a jump forward whenever there is one, and any other
/// child takes one of the moves forward at random. With none of those, it edges towards the holes that it must fill.
inline simulated_player halma_child(bool keen, std::uint64_t seed) {
    return [keen, random = random_source(seed)](const any_game& game) mutable {
        const topology& board = game.info().board;
        const halma::setup placed = setup_of(game);
        return cheapest(game.position(), random, [&](const any_move& move) {
            if (game.position().path(move).jumped().size() > 1) return 1000;
            const int colour = placed.piece_at(move.from())->colour;
            const int gained =
                rules_of(game).steps_to_tip(colour, move.from()) - rules_of(game).steps_to_tip(colour, move.to());
            if (gained > 0) return keen ? -gained : -1;
            const cell_set goal = goal_of(game, colour);
            const cell_set wanted = goal - placed.pegs_of(colour);
            const int closer = nearest(board, move.from(), wanted) - nearest(board, move.to(), wanted);
            return (goal.contains(move.from()) ? 100 : 10) - closer - 3 * gained;
        });
    };
}

}  // namespace hopstone::test
