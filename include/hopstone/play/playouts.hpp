#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <hopstone/play/detail/random_games.hpp>
#include <hopstone/play/game.hpp>

namespace hopstone {

struct playout_options {
    std::uint64_t seed = 0;
    /// A game that has not ended after so many moves is cut short.
    int max_plies = 1000;
    /// The number of the first game. A game's moves depend on the seed and its number alone, so threads can share a
    /// run.
    std::uint64_t first = 0;
};

/// One random game.
struct playout {
    int plies = 0;
    /// None if it was cut short.
    std::optional<hopstone::outcome> outcome{};
};

namespace detail {

/// The plies that positions can play by themselves, before the game's own rules may have a say.
template <playable P>
int plies_without_rules(const basic_game<P>& game, int wanted) {
    for (int player = 0; player < game.players(); ++player) {
        if (game.why_left(player)) return 0;
        if (const std::optional<int> turns = game.turns_to_deadline(player)) {
            // While nobody has finished, every player has one turn in each round.
            const bool skips = game.position().visit_setup([](const auto& /*game*/, const auto& placed) {
                if constexpr (is_halma_setup<decltype(placed)>)
                    return placed.house.play_on || placed.house.teams || !placed.leavers().empty();
                return false;
            });
            wanted =
                skips ? 0 : static_cast<int>(std::min<std::int64_t>(wanted, std::int64_t{*turns} * game.players()));
        }
    }
    return (std::min)(wanted, game.turns_left().value_or(wanted));
}

/// Plays on from where a position stopped, with the turn limit and the deadline.
template <playable P>
playout finish_halma_playout(const basic_game<P>& start, const P& reached, int plies, int max_plies,
                             random_source random) {
    game_settings settings = start.settings();
    const bool is_at_limit = start.turns_left() == plies;
    settings.turn_limit = is_at_limit || !start.turns_left() ? 0 : *start.turns_left() - plies;
    settings.move_number = start.move_number() + (start.to_move() + plies) / start.players();
    basic_game<P> game = plies == 0 ? start : *basic_game<P>::from(reached, settings);
    if (is_at_limit && !game.is_over()) return {plies, outcome_of(reached, {}, end_reason::turn_limit)};
    for (; plies < max_plies && !game.is_over(); ++plies) game.play_unchecked(*game.position().random_move(random));
    return {plies, game.outcome()};
}

}  // namespace detail

/// Plays `count` uniformly random games from the present position, under all the game's rules: nobody claims a draw or
/// resigns. It calls `visit(index, playout)` once for each, in no set order.
template <playable P, class Visitor>
void for_each_playout(const basic_game<P>& game, std::size_t count, const playout_options& chosen, Visitor visit) {
    if (game.is_over()) {
        for (std::size_t index = 0; index < count; ++index) visit(index, playout{0, game.outcome()});
        return;
    }
    const int max_plies = (std::max)(chosen.max_plies, 0);
    detail::random_terms terms{chosen.seed, chosen.first, detail::plies_without_rules(game, max_plies)};
    std::vector<std::uint64_t> hashes;
    if (const draughts::draw_rules* draws = detail::draw_rules_of(game.position());
        draws && game.draws_enforced() && !draws->by_claim) {
        for (std::size_t i = 0; i <= game.history().size(); ++i) hashes.push_back(game.position_at(i).hash());
        terms.draws = draws;
        terms.counters = game.counters();
        terms.hashes = hashes;
    }

    const auto finish = [&](const detail::random_end& end, const P& reached) {
        playout ended{end.plies};
        if (game.info().family == family::halma) {
            ended = detail::finish_halma_playout(game, reached, end.plies, max_plies,
                                                 random_source(~terms.seed_of(end.index)));
            if (ended.outcome && ended.outcome->reason == end_reason::turn_limit)
                ended.outcome->count = game.settings().turn_limit;
        } else if (reached.is_over()) {
            ended.outcome = detail::outcome_of(reached, {}, detail::natural_end(reached));
        } else if (end.drawn) {
            ended.outcome = detail::outcome_of(reached, {}, end_reason::drawn_by_rule, end.drawn);
        }
        visit(end.index, std::as_const(ended));
    };
    play_random_games(game.position(), count, terms, finish);
}

/// The same as a list, in the order of the games' numbers.
template <playable P>
std::vector<playout> playouts(const basic_game<P>& game, std::size_t count, const playout_options& chosen = {}) {
    std::vector<playout> all(count);
    for_each_playout(game, count, chosen, [&](std::size_t index, const playout& ended) { all[index] = ended; });
    return all;
}

}  // namespace hopstone
