// Moves from the example bots.

#include <algorithm>
#include <climits>
#include <iterator>

#include <bots/hint.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

size_t hopstone_bot_count() { return std::size(bots::bot_names); }

const char* hopstone_bot_name(size_t index) {
    return index < hopstone_bot_count() ? bots::bot_names[index].data() : nullptr;
}

hopstone_status hopstone_game_choose_move(const hopstone_game* game, const hopstone_bot_options* options,
                                          hopstone_move* move) {
    return guarded([&] {
        hopstone_move& chosen = required(move, "move");
        constexpr size_t first_size = offsetof(hopstone_bot_options, seconds) + sizeof(double);
        const hopstone_bot_options given = known_fields(options, first_size, "options", "hopstone_bot_options");
        const auto depth = static_cast<int>(std::clamp<int64_t>(given.depth, INT_MIN, INT_MAX));
        const bots::limits allowed{.depth = depth, .nodes = given.nodes, .seconds = given.seconds};
        const std::string_view name = given.bot != nullptr ? given.bot : "search";
        const any_move best = *bots::choose_move(game_in(game), name, given.seed, allowed);
        chosen = encode(game->held.position(), best);
    });
}
