#pragma once

#include <optional>
#include <string_view>

#include <hopstone/halma/finishing.hpp>
#include <hopstone/halma/move.hpp>

namespace hopstone::inline v1::detail {

/// Whether these house rules can bar a move.
constexpr bool restricts_moves(const house_rules& house) {
    return house.stay_in_goal || house.no_foreign_camps || house.no_finishing_opponents;
}

constexpr bool is_foreign_camp(const halma::definition& game, int colours_in_play, int colour, cell place) {
    bool foreign = false;
    for (const int other : game.colours()) {
        if (!game.home(other, colours_in_play).contains(place)) continue;
        if (other == colour || other == game.opposite(colour)) return false;
        foreign = true;
    }
    return foreign;
}

constexpr bool finishes_opponent(const halma::definition& game, const halma::setup& placed, int colour,
                                 halma::move tried) {
    const player_set friends = halma::side_of(game, placed, placed.to_move);
    for (const int other : placed.seats.colours_in_play()) {
        const int owner = placed.seats.owner_of(other);
        if (friends.contains(owner) || placed.finished.contains(owner)) continue;
        if (!game.goal(other, placed.colour_count()).contains(tried.to())) continue;
        halma::setup next = placed;
        next.pegs_of(colour).erase(tried.from());
        next.pegs_of(colour).insert(tried.to());
        if (halma::all_colours_home(game, next, owner)) return true;
    }
    return false;
}

}  // namespace hopstone::inline v1::detail

namespace hopstone::inline v1::halma {

/// What a house rule has against a move, in a player's words.
/// Precondition: it is no pass, and is legal but for house rules.
constexpr std::optional<std::string_view> house_objection(const definition& game, const setup& placed, move tried) {
    const int colour = placed.piece_at(tried.from())->colour;
    const cell_set& goal = game.goal(colour, placed.colour_count());
    if (placed.house.stay_in_goal && goal.contains(tried.from()) && !goal.contains(tried.to())) {
        return "a peg may not leave its goal";
    }
    if (placed.house.no_foreign_camps && detail::is_foreign_camp(game, placed.colour_count(), colour, tried.to())) {
        return "a move may not end in another colour's camp";
    }
    if (placed.house.no_finishing_opponents && detail::finishes_opponent(game, placed, colour, tried)) {
        return "a move may not complete an opponent's goal";
    }
    return std::nullopt;
}

}  // namespace hopstone::inline v1::halma
