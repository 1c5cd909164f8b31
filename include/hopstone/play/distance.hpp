#pragma once

#include <hopstone/halma/finishing.hpp>
#include <hopstone/play/detail/cheapest_matching.hpp>

namespace hopstone::inline v1::halma {

/// The fewest single steps that would fill a player's goals if nothing stood in the way. A colour that is home has none
/// left. Precondition: the set-up is valid and has such a player.
constexpr int distance_left(const definition& game, const setup& placed, int player) {
    if (placed.finished.contains(player)) return 0;
    int total = 0;
    for (const int colour : placed.seats.colours_of(player)) {
        if (is_home(game, placed, colour)) continue;
        const cell_set& goal = game.goal(colour, placed.colour_count());
        const cell_set& pegs = placed.pegs_of(colour);
        total += detail::cheapest_matching(game.info.board, pegs - goal, goal - pegs).total();
    }
    return total;
}

}  // namespace hopstone::inline v1::halma

namespace hopstone::inline v1 {

/// `halma::distance_left` of a position: what ranks the players at a turn limit. Zero in draughts.
/// Precondition: there is such a player.
template <playable P>
constexpr int distance_left(const P& position, int player) {
    return position.visit_setup([&](const auto& game, const auto& placed) {
        if constexpr (requires { placed.seats; }) return halma::distance_left(game, placed, player);
        return 0;
    });
}

}  // namespace hopstone::inline v1
