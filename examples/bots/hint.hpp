#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/runtime/any_game.hpp>

#include "bot.hpp"

namespace hopstone::bots {

/// The positions before the game's last events, oldest first. By default they are as many as a bot looks at.
inline std::vector<any_position> earlier_positions(const any_game& game, std::size_t most = 256) {
    // Making a move is much quicker than `position_at`, but does not take a leaver's pegs off.
    bool all_stayed = true;
    for (int player = 0; player < game.players(); ++player) all_stayed = all_stayed && !game.why_left(player);

    const auto events = game.history();
    std::vector<any_position> earlier;
    for (std::size_t i = events.size() - std::min(events.size(), most); i < events.size(); ++i) {
        const bool follows = all_stayed && !earlier.empty() && events[i - 1].kind == event_kind::move;
        earlier.push_back(follows ? earlier.back().after_unchecked(events[i - 1].move) : game.position_at(i));
    }
    return earlier;
}

/// A bot's text with a level added, for an interface that takes the two apart. `parse_bot` checks the result.
inline std::string with_level(std::string_view bot, std::int64_t level) {
    const bool has_options = bot.find(':') != std::string_view::npos;
    return std::string(bot) + (has_options ? ",level=" : ":level=") + std::to_string(level);
}

/// What `think` would fail with: `game_over`, the errors of `parse_bot`, or `bad_options` for a negative limit.
inline result<void> check_question(const any_game& game, std::string_view bot, const limits& allowed) {
    if (auto open = game.check_not_over(); !open) return open.error();
    if (allowed.depth < 0) return error(errc::bad_options, "a depth of ", allowed.depth, " is negative");
    if (!(allowed.seconds >= 0)) return error(errc::bad_options, "the time to think is negative, or no number");
    if (auto settings = parse_bot(bot); !settings) return settings.error();
    return {};
}

/// The choice of a new bot, such as "search:level=3", in a game and under its work limit. With no level and no limit
/// it takes a second, unless `should_stop` ends it sooner. Tables of other rules are `bad_options`.
inline result<choice> think(const any_game& game, std::string_view bot, std::uint64_t seed, limits allowed = {},
                            const endgames& tables = {}) {
    if (auto fit = check_question(game, bot, allowed); !fit) return fit.error();
    if (auto same = tables.check_rules(game.position().variant()); !same) return same.error();
    bot_settings settings = *parse_bot(bot);
    settings.tables = tables;
    if (!settings.has_limits() && allowed.depth == 0 && allowed.nodes == 0 && allowed.seconds == 0) allowed.seconds = 1;
    allowed.work_limit = game.settings().work_limit;
    return make_bot(settings, game.position().variant(), seed)
        ->choose(game.position(), earlier_positions(game), allowed);
}

/// The same, for the move alone.
inline result<any_move> choose_move(const any_game& game, std::string_view bot, std::uint64_t seed,
                                    const limits& allowed = {}) {
    const result<choice> chosen = think(game, bot, seed, allowed);
    if (!chosen) return chosen.error();
    return chosen->move;
}

}  // namespace hopstone::bots
