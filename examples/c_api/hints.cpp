// Moves from the bots.

#include <algorithm>
#include <atomic>
#include <climits>
#include <iterator>
#include <optional>
#include <random>
#include <string>

#include <bots/hint.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

static_assert(HOPSTONE_HIGHEST_LEVEL == bots::highest_level && HOPSTONE_WON == bots::won);

namespace hopstone::c_api {

/// The options of a call, with their defaults filled in.
struct bot_request {
    std::string bot;
    std::uint64_t seed = 0;
    bots::limits allowed;
};

}  // namespace hopstone::c_api

namespace {

bot_request request_in(const hopstone_bot_options* options) {
    constexpr size_t first_size = offsetof(hopstone_bot_options, seconds) + sizeof(double);
    const hopstone_bot_options given = known_fields(options, first_size, "options", "hopstone_bot_options");
    const std::string bot = given.bot != nullptr ? given.bot : "search";
    const auto depth = static_cast<int>(std::clamp<int64_t>(given.depth, INT_MIN, INT_MAX));
    return {given.level != 0 ? bots::with_level(bot, given.level) : bot,
            given.seed != 0 ? given.seed : std::random_device()(),
            {.depth = depth, .nodes = given.nodes, .seconds = given.seconds}};
}

}  // namespace

struct hopstone_search {
    any_game game;
    bot_request request;
    mutable std::atomic<bool> stopped = false;
    std::optional<bots::choice> found{};
};

size_t hopstone_bot_count() { return std::size(bots::bot_names); }

const char* hopstone_bot_name(size_t index) {
    return index < hopstone_bot_count() ? bots::bot_names[index].data() : nullptr;
}

hopstone_status hopstone_game_choose_move(const hopstone_game* game, const hopstone_bot_options* options,
                                          hopstone_move* move) {
    return guarded([&] {
        hopstone_move& chosen = required(move, "move");
        const bot_request request = request_in(options);
        const any_move best = *bots::choose_move(game_in(game), request.bot, request.seed, request.allowed);
        chosen = encode(game->held.position(), best);
    });
}

hopstone_status hopstone_search_new(const hopstone_game* game, const hopstone_bot_options* options,
                                    hopstone_search** search) {
    return guarded([&] {
        hopstone_search*& made = cleared(search, "search");
        const bot_request request = request_in(options);
        bots::check_question(game_in(game), request.bot, request.allowed).value();
        made = new hopstone_search{game->held, request};
    });
}

void hopstone_search_free(hopstone_search* search) { delete search; }

hopstone_status hopstone_search_run(hopstone_search* search, hopstone_choice* choice) {
    return guarded([&] {
        hopstone_choice& answer = required(choice, "choice");
        bot_request request = required(search, "search").request;
        request.allowed.should_stop = [search] { return search->stopped.load(); };
        const bots::choice& best =
            search->found.emplace(*bots::think(search->game, request.bot, request.seed, request.allowed));
        answer = {encode(search->game.position(), best.move), best.nodes, best.score, best.depth};
    });
}

hopstone_status hopstone_search_stop(const hopstone_search* search) {
    return guarded([&] { required(search, "search").stopped = true; });
}

hopstone_status hopstone_search_line(const hopstone_search* search, hopstone_move* moves, size_t capacity,
                                     size_t* count) {
    return guarded([&] {
        const std::optional<bots::choice>& found = required(search, "search").found;
        if (!found) fail(HOPSTONE_NOT_AVAILABLE, "the search has not run");
        const std::span room = room_for(found->line.size(), moves, capacity, count);
        any_position now = search->game.position().after_unchecked(found->move);
        for (std::size_t i = 0; i < room.size(); ++i) {
            room[i] = encode(now, found->line[i]);
            now = now.after_unchecked(found->line[i]);
        }
    });
}
