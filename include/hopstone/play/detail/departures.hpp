#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/draughts/setup.hpp>
#include <hopstone/halma/blocking.hpp>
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
    const player_set left = contenders(game, placed, resigned);
    int player = placed.to_move;
    while (!left.contains(player) || placed.finished.contains(player)) player = placed.seats.next(player);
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

/// Passes the turn to someone who is still playing. False, and no change, if one side only is left.
template <playable P>
bool skip_resigned(P& position, const player_order& resigned) {
    return position.is_over() || position.visit_setup([&](const auto& game, auto placed) {
        if (!is_contested(game, placed, resigned)) return false;
        if constexpr (is_halma_setup<decltype(placed)>) {
            if (placed.house.leavers_come_off) take_off_leavers(game, placed, resigned);
            placed.to_move = next_contender(game, placed, resigned);
            position = with_setup(position, placed);
        }
        return true;
    });
}

/// Who has left a game, and why.
struct departures {
    player_order order{};
    /// By player.
    std::array<std::optional<end_reason>, max_players> reasons{};

    template <class Game>
    static const departures& in(const Game& game) {
        return game.now().gone;
    }
};

/// Takes a contender out of the game. Returns `why` if that ends it.
template <playable P>
std::optional<end_reason> leave(P& position, departures& gone, int player, end_reason why) {
    gone.order.push_back(player);
    gone.reasons[static_cast<std::size_t>(player)] = why;
    return skip_resigned(position, gone.order) ? std::nullopt : std::optional(why);
}

/// The deadline that is in force when a game is given this one, or zero.
template <playable P>
int deadline_of(const P& position, int chosen) {
    return position.visit_setup([&](const auto& game, const auto& placed) {
        if constexpr (is_halma_setup<decltype(placed)>) {
            if (chosen == 0 && placed.house.no_blocking) return halma::default_deadline(game, placed);
        }
        return chosen;
    });
}

/// How a player stands to the deadline.
struct blockade {
    /// The first move number at which it counts.
    int from_move = 0;
    cell_set pegs{};
};

template <playable P>
blockade blockade_of(const P& position, const departures& gone, int player, int deadline) {
    return position.visit_setup([&](const auto& game, const auto& placed) -> blockade {
        if constexpr (is_halma_setup<decltype(placed)>) {
            player_set playing = contenders(game, placed, gone.order);
            for (const int finisher : placed.finished) playing.erase(finisher);
            if (deadline == 0 || !playing.contains(player) || is_over(game, placed)) return {};
            return {deadline * placed.seats.colours_of(player).size(), blocking_pegs(game, placed, player, playing)};
        }
        return {};
    });
}

/// All that follows from a move, once `position` shows it. Returns why the game ends, unless the position says so.
template <playable P>
std::optional<end_reason> after_turn(P& position, departures& gone, int mover, int move_number, int deadline) {
    // Only getting home can leave one side alone after a move.
    if (!gone.order.empty() && !skip_resigned(position, gone.order)) return end_reason::home;
    if (deadline == 0 || move_number < deadline) return std::nullopt;
    const blockade blocked = blockade_of(position, gone, mover, deadline);
    if (move_number < blocked.from_move || blocked.pegs.empty()) return std::nullopt;
    return leave(position, gone, mover, end_reason::blocking);
}

}  // namespace hopstone::detail
