#pragma once

#include <optional>
#include <string_view>

#include <hopstone/halma/finishing.hpp>
#include <hopstone/halma/move.hpp>

namespace hopstone::detail {

/// The pegs with which a peg of this colour may change places, by a step.
constexpr cell_set swappable(const halma::definition& game, const halma::setup& placed, int colour) {
    if (!placed.house.swap) return {};
    return game.goal(colour, placed.colour_count()) & opposing_pegs(game, placed, placed.seats.owner_of(colour));
}

/// What the house rules have against the moves of one of the mover's colours. Keeps references to its arguments.
class house_bars {
public:
    constexpr house_bars(const halma::definition& game, const halma::setup& placed, int colour)
        : game_(game), placed_(placed) {
        const int in_play = placed.colour_count();
        if (placed.house.stay_in_goal) kept_in_ = game.goal(colour, in_play);
        if (placed.house.no_foreign_camps) {
            for (const int other : game.colours()) foreign_ |= game.home(other, in_play);
            foreign_ -= game.home(colour, in_play) | game.goal(colour, in_play);
        }
        if (!placed.house.no_finishing_opponents) return;
        for (const int other : placed.seats.colours_in_play()) {
            if (is_rival(placed.seats.owner_of(other))) rivals_goals_ |= game.goal(other, in_play);
        }
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr std::optional<refusal_reason> against(halma::move tried) const {
        if (kept_in_.contains(tried.from()) && !kept_in_.contains(tried.to())) return refusal_reason::leaves_goal;
        if (foreign_.contains(tried.to())) return refusal_reason::foreign_camp;
        // A swap puts the other peg into the hole that is left.
        const bool helps_rival = rivals_goals_.contains(tried.to()) || rivals_goals_.contains(tried.from());
        if (helps_rival && finishes_rival(tried)) return refusal_reason::finishes_opponent;
        return std::nullopt;
    }

private:
    [[nodiscard]] constexpr bool is_rival(int player) const {
        return !halma::side_of(game_, placed_, placed_.to_move).contains(player) && !placed_.finished.contains(player);
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr bool finishes_rival(halma::move tried) const {
        halma::setup next = placed_;
        next.exchange(tried.from(), tried.to());
        for (int player = 0; player < placed_.seats.players(); ++player) {
            if (is_rival(player) && halma::all_colours_home(game_, next, player)) return true;
        }
        return false;
    }

    const halma::definition& game_;
    const halma::setup& placed_;
    cell_set kept_in_;
    cell_set foreign_;
    cell_set rivals_goals_;
};

}  // namespace hopstone::detail

namespace hopstone::halma {

/// The message of the house rule that forbids a move, if one does. Precondition: the move is not a pass, and is legal
/// apart from house rules.
constexpr std::optional<std::string_view> house_objection(const definition& game, const setup& placed, move tried) {
    const auto reason = detail::house_bars(game, placed, placed.piece_at(tried.from())->colour).against(tried);
    if (!reason) return std::nullopt;
    return detail::entry_of(*reason).words;
}

}  // namespace hopstone::halma
