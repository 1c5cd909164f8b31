#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <hopstone/play/detail/random_games.hpp>
#include <hopstone/play/game.hpp>

namespace hopstone {

/// For `playout_options::max_plies`.
inline constexpr int until_the_end = (std::numeric_limits<int>::max)();

struct playout_options {
    std::uint64_t seed = 0;
    /// A game that has not ended after so many moves is cut short. By default that is never, in a game that is sure to
    /// end by its rules, and else after 1,000.
    int max_plies = until_the_end;
    /// The number of the first game. A game's moves depend on the seed and its number alone, so threads can share a
    /// run.
    std::uint64_t first = 0;
    /// Lower it to measure a narrower instruction set. The games stay the same.
    isa::limit isa_limit = isa::limit::avx512;
};

/// One random game.
struct playout {
    int plies = 0;
    /// Empty if the game was cut short, by `max_plies` or by a position past the work limit.
    std::optional<hopstone::outcome> outcome{};
};

/// Plays `count` uniformly random games from the present position, under all the game's rules: nobody claims a draw or
/// resigns. It calls `visit(index, playout)` once for each, in no set order.
template <playable P, class Visitor>
void for_each_playout(const basic_game<P>& game, std::size_t count, const playout_options& chosen, Visitor visit) {
    if (game.is_over()) {
        for (std::size_t index = 0; index < count; ++index) visit(index, playout{0, game.outcome()});
        return;
    }
    // Counts that only give the right to claim need not run.
    game_state<P> start = game.state();
    detail::game_course& course = detail::course_access::of(start);
    const bool draws = course.draws != nullptr && course.draws_enforced && !course.draws->by_claim;
    if (!draws) course.counters = {};
    start.enforce_draws(draws);

    position_trail trail = draws ? game.trail() : position_trail{};
    const int max_plies = chosen.max_plies == until_the_end ? detail::plies_to_allow(start, draws) : chosen.max_plies;
    const detail::random_terms terms{.seed = chosen.seed,
                                     .first = chosen.first,
                                     .count = count,
                                     .max_plies = std::clamp(max_plies, 0, until_the_end - start.plies()),
                                     .work_limit = game.settings().work_limit,
                                     .trail = draws && course.draws->repetition ? &trail : nullptr,
                                     .isa_limit = chosen.isa_limit};
    play_random_games(start, terms, [&](std::size_t index, const game_state<P>& end) {
        const playout ended{end.plies() - start.plies(), end.outcome()};
        visit(index, ended);
    });
}

/// The same playouts as a list, in the order of their numbers.
template <playable P>
std::vector<playout> playouts(const basic_game<P>& game, std::size_t count, const playout_options& chosen = {}) {
    std::vector<playout> all(count);
    for_each_playout(game, count, chosen, [&](std::size_t index, const playout& ended) { all[index] = ended; });
    return all;
}

}  // namespace hopstone
