#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/draughts/setup.hpp>
#include <hopstone/halma/finishing.hpp>
#include <hopstone/jumping/definition.hpp>
#include <hopstone/play/outcome.hpp>

// Who is still playing, and what happens when a player drops out. `resigned` are all who have left, in order.

namespace hopstone::detail {

using player_order = halma::finish_order;

/// The players who can still resign: their side has neither a place nor given up.
constexpr player_set contenders(const draughts::definition& /*game*/, const draughts::setup& /*placed*/,
                                const player_order& resigned) {
    player_set left{draughts::white, draughts::black};
    for (const int player : resigned) left.erase(player);
    return left;
}

constexpr player_set contenders(const halma::definition& game, const halma::setup& placed,
                                const player_order& resigned) {
    player_set left;
    for (int player = 0; player < placed.seats.players(); ++player) left.insert(player);
    for (const int player : halma::ranked_players(game, placed)) left.erase(player);
    for (const int player : resigned) left -= halma::side_of(game, placed, player);
    return left - placed.leavers();
}

constexpr player_set contenders(const jumping::definition& game, const jumping::setup& /*placed*/,
                                const player_order& resigned) {
    player_set left{jumping::white, game.rules.players - 1};
    for (const int player : resigned) left.erase(player);
    return left;
}

/// The contenders who have turns to come: under `teams`, one who is home waits for the partner.
constexpr player_set still_moving(const halma::definition& game, const halma::setup& placed,
                                  const player_order& resigned) {
    player_set playing = contenders(game, placed, resigned);
    for (const int finisher : placed.finished) playing.erase(finisher);
    return playing;
}

/// Whether two sides or more are left to play each other.
template <class Definition, class Setup>
constexpr bool is_contested(const Definition& /*game*/, const Setup& /*placed*/, const player_order& resigned) {
    return resigned.empty();
}

constexpr bool is_contested(const halma::definition& game, const halma::setup& placed, const player_order& resigned) {
    return contenders(game, placed, resigned).size() > (placed.house.teams ? 2 : 1);
}

/// The first from the player to move on who is still playing. Precondition: the game is contested.
constexpr int next_contender(const halma::definition& game, const halma::setup& placed, const player_order& resigned) {
    const player_set playing = still_moving(game, placed, resigned);
    int player = placed.to_move;
    while (!playing.contains(player)) player = placed.seats.next(player);
    return player;
}

constexpr void take_off_leavers(const halma::definition& game, halma::setup& placed, const player_order& resigned) {
    player_set gone;
    for (const int player : resigned) gone |= halma::side_of(game, placed, player);
    player_order finished;
    for (const int player : placed.finished) {
        if (!gone.contains(player)) finished.push_back(player);
    }
    placed.finished = finished;
    for (const int player : gone) {
        for (const int colour : placed.seats.colours_of(player)) placed.pegs_of(colour) = {};
    }
}

/// Who has left a game, and why.
struct departures {
    player_order order{};
    /// By player.
    std::array<std::optional<end_reason>, max_players> reasons{};
    bool pegs_come_off = false;
};

/// `with_setup`, but a typed position does not add its variant's house rules again: it may stand in for a game that
/// lacks them.
template <playable P>
P with_pegs(const P& like, const halma::setup& placed) {
    if constexpr (is_halma_position<P>) {
        return state_access::make<P>(placed);
    } else if constexpr (requires { like.with(placed); }) {
        return like.with(placed);
    } else {
        return with_setup(like, placed);
    }
}

/// Passes the turn to someone who is still playing. False, and no change, if one side only is left.
template <playable P>
HOPSTONE_NOINLINE bool skip_leavers(P& position, const departures& gone) {
    return position.is_over() || position.visit_setup([&](const auto& game, auto placed) {
        if (!is_contested(game, placed, gone.order)) return false;
        if constexpr (is_halma_setup<decltype(placed)>) {
            const halma::setup before = placed;
            if (gone.pegs_come_off) take_off_leavers(game, placed, gone.order);
            placed.to_move = next_contender(game, placed, gone.order);
            if (placed != before) position = with_pegs(position, placed);
        }
        return true;
    });
}

}  // namespace hopstone::detail
