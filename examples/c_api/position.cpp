// Setting a game up, and questions about its position.

#include <array>
#include <iterator>
#include <utility>

#include <hopstone/analysis/planes.hpp>
#include <hopstone/play/distance.hpp>
#include <hopstone/play/playouts.hpp>
#include <hopstone/play/status.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

static_assert(HOPSTONE_HALMA == static_cast<int>(family::halma) && HOPSTONE_UNTIL_THE_END == until_the_end);

namespace {

/// Where the struct ended in version 1.0. Programs that were built then pass this size for ever.
constexpr std::size_t first_options_size = offsetof(hopstone_options, house_rules) + sizeof(std::uint32_t);

struct house_flag {
    std::uint32_t bit;
    bool house_rules::* rule;
};

constexpr house_flag house_flags[] = {
    {HOPSTONE_PLAY_ON, &house_rules::play_on},
    {HOPSTONE_TEAMS, &house_rules::teams},
    {HOPSTONE_STAY_IN_GOAL, &house_rules::stay_in_goal},
    {HOPSTONE_NO_FOREIGN_CAMPS, &house_rules::no_foreign_camps},
    {HOPSTONE_NO_FINISHING_OPPONENTS, &house_rules::no_finishing_opponents},
    {HOPSTONE_SWAP, &house_rules::swap},
    {HOPSTONE_NO_BLOCKING, &house_rules::no_blocking},
    {HOPSTONE_LEAVERS_COME_OFF, &house_rules::leavers_come_off},
    {HOPSTONE_FEWER_PEGS, &house_rules::fewer_pegs},
    {HOPSTONE_FAIR_PLAY, &house_rules::fair_play},
};
static_assert(std::size(house_flags) == house_rule_names.size());

house_rules house_rules_of(std::uint32_t flags) {
    check_flags(flags, 2 * HOPSTONE_FAIR_PLAY - 1, "house_rules");
    house_rules house;
    for (const auto& [bit, rule] : house_flags) house.*rule = (flags & bit) != 0;
    return house;
}

std::uint32_t flags_in_force(const any_position& position) {
    const std::optional<halma::setup> placed = position.halma_setup();
    if (!placed) return 0;
    std::uint32_t flags = placed->house.fair_play ? 0U : std::uint32_t{HOPSTONE_ALL_HOME};
    for (const auto& [bit, rule] : house_flags) flags |= placed->house.*rule ? bit : 0U;
    return flags;
}

int partner_of(const draughts::definition& /*rules*/, const draughts::setup& /*placed*/, int /*player*/) {
    return HOPSTONE_NONE;
}

int partner_of(const halma::definition& rules, const halma::setup& placed, int player) {
    for (const int member : halma::side_of(rules, placed, player)) {
        if (member != player) return member;
    }
    return HOPSTONE_NONE;
}

int deadline_in(const hopstone_options& given) {
    if (std::in_range<int>(given.deadline)) return static_cast<int>(given.deadline);
    fail(HOPSTONE_BAD_OPTIONS, "a deadline of ", given.deadline, " is out of range");
}

}  // namespace

hopstone_status hopstone_game_new(const char* variant, const hopstone_options* options, hopstone_game** game) {
    return guarded([&] {
        hopstone_game*& made = cleared(game, "game");
        const std::string_view name = required_text(variant, "variant");
        const hopstone_options given = known_fields(options, first_options_size, "options", "hopstone_options");
        const hopstone::options chosen{.players = given.players,
                                       .colours_each = given.colours_each,
                                       .seats = optional_text(given.seats),
                                       .house = house_rules_of(given.house_rules),
                                       .turn_limit = given.turn_limit,
                                       .work_limit = work_limit_from(given.work_limit),
                                       .deadline = deadline_in(given)};
        any_game started =
            given.position != nullptr ? *any_game::parse(name, given.position, chosen) : *any_game::start(name, chosen);
        if ((given.house_rules & HOPSTONE_ALL_HOME) != 0 &&
            (flags_in_force(started.position()) & HOPSTONE_FAIR_PLAY) != 0) {
            fail(HOPSTONE_BAD_OPTIONS,
                 "HOPSTONE_ALL_HOME contradicts fair play: leave out HOPSTONE_FAIR_PLAY, or give ",
                 "the game's name the change fair-play=no");
        }
        made = new hopstone_game{std::move(started)};
    });
}

hopstone_status hopstone_game_copy(const hopstone_game* game, hopstone_game** copy) {
    return guarded([&] {
        hopstone_game*& made = cleared(copy, "copy");
        made = new hopstone_game{game_in(game)};
    });
}

void hopstone_game_free(hopstone_game* game) { delete game; }

hopstone_status hopstone_game_name(const hopstone_game* game, char* text, size_t capacity, size_t* length) {
    return guarded([&] { write_text(game_in(game).info().name, text, capacity, length); });
}

hopstone_status hopstone_game_variant(const hopstone_game* game, size_t* index) {
    return guarded([&] {
        const std::span all = all_variants();
        const auto found = std::find(all.begin(), all.end(), game_in(game).position().variant());
        if (found == all.end())
            fail(HOPSTONE_NOT_AVAILABLE, "a game with changed rules has no index: ask for its name");
        required(index, "index") = static_cast<size_t>(found - all.begin());
    });
}

hopstone_status hopstone_game_family(const hopstone_game* game, int32_t* family) {
    return guarded([&] { required(family, "family") = static_cast<int32_t>(game_in(game).info().family); });
}

hopstone_status hopstone_game_house_rules(const hopstone_game* game, uint32_t* house_rules) {
    return guarded([&] { required(house_rules, "house_rules") = flags_in_force(game_in(game).position()); });
}

hopstone_status hopstone_game_position(const hopstone_game* game, char* text, size_t capacity, size_t* length) {
    return guarded([&] { write_text(to_string(game_in(game).position()), text, capacity, length); });
}

hopstone_status hopstone_game_hash(const hopstone_game* game, uint64_t* hash) {
    return guarded([&] { required(hash, "hash") = game_in(game).position().hash(); });
}

hopstone_status hopstone_game_players(const hopstone_game* game, int32_t* players) {
    return guarded([&] { required(players, "players") = game_in(game).players(); });
}

hopstone_status hopstone_game_to_move(const hopstone_game* game, int32_t* player) {
    return guarded([&] { required(player, "player") = game_in(game).to_move(); });
}

hopstone_status hopstone_game_player_name(const hopstone_game* game, int32_t player, char* text, size_t capacity,
                                          size_t* length) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        write_text(player_name(position, player_of(position, player)), text, capacity, length);
    });
}

hopstone_status hopstone_game_player_colours(const hopstone_game* game, int32_t player, int32_t* colours,
                                             size_t capacity, size_t* count) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        const int owner = player_of(position, player);
        const std::optional<halma::setup> placed = position.halma_setup();
        if (placed) return write_numbers(placed->seats.colours_of(owner), colours, capacity, count);
        write_numbers(std::array{owner}, colours, capacity, count);
    });
}

hopstone_status hopstone_game_partner(const hopstone_game* game, int32_t player, int32_t* partner) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        const int member = player_of(position, player);
        required(partner, "partner") = position.visit_setup(
            [&](const auto& rules, const auto& placed) { return partner_of(rules, placed, member); });
    });
}

hopstone_status hopstone_game_distance_left(const hopstone_game* game, int32_t player, int32_t* steps) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        required(steps, "steps") = distance_left(position, player_of(position, player));
    });
}

hopstone_status hopstone_game_piece_at(const hopstone_game* game, int32_t cell, int32_t* player, int32_t* colour,
                                       int32_t* is_king) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        const piece found =
            position.piece_at(cell_of(position.info(), cell)).value_or(piece{HOPSTONE_NONE, HOPSTONE_NONE});
        set_optional(player, found.player);
        set_optional(colour, found.colour);
        set_optional(is_king, found.king ? 1 : 0);
    });
}

hopstone_status hopstone_game_perft(const hopstone_game* game, int32_t depth, uint64_t* nodes) {
    return guarded([&] {
        uint64_t& counted = required(nodes, "nodes");
        if (depth < 0 || depth > HOPSTONE_MAX_PERFT_DEPTH) {
            fail(depth < 0 ? HOPSTONE_BAD_ARGUMENT : HOPSTONE_TOO_LARGE, "the depth is 0 to ", HOPSTONE_MAX_PERFT_DEPTH,
                 ", not ", depth);
        }
        counted = perft(game_in(game).position(), depth);
    });
}

hopstone_status hopstone_game_playouts(const hopstone_game* game, uint64_t seed, int32_t max_plies,
                                       hopstone_playout* results, size_t count) {
    return guarded([&] {
        const any_game& start = game_in(game);
        if (count != 0) required(results, "results");
        if (max_plies < 0) fail(HOPSTONE_BAD_ARGUMENT, "max_plies is 0 or more, not ", max_plies);
        for_each_playout(start, count, {seed, max_plies}, [&](std::size_t index, const playout& played) {
            const outcome ended = played.outcome.value_or(outcome{});
            results[index] = {played.plies, static_cast<int32_t>(ended.reason), bits_of(ended.winners)};
        });
    });
}

hopstone_status hopstone_game_plane_shape(const hopstone_game* game, int32_t* planes, int32_t* height, int32_t* width) {
    return guarded([&] {
        const plane_shape shape = plane_shape_of(game_in(game).info());
        required(planes, "planes") = shape.planes;
        required(height, "height") = shape.height;
        required(width, "width") = shape.width;
    });
}

hopstone_status hopstone_game_planes(const hopstone_game* game, float* numbers, size_t capacity, size_t* count) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        write_planes(position, room_for(plane_shape_of(position.info()).size(), numbers, capacity, count)).value();
    });
}
