// Time controls and clocks, alone and in a game.

#include <hopstone/play/game_clock.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

struct hopstone_clock {
    game_clock held;
};

namespace {

game_clock& clock_in(hopstone_clock* clock) { return required(clock, "clock").held; }
const game_clock& clock_in(const hopstone_clock* clock) { return required(clock, "clock").held; }

int timed_player(const hopstone_clock* clock, int32_t player) {
    return player_among(clock_in(clock).players(), player);
}

time_control control_in(const hopstone_time_control* control) {
    const hopstone_time_control& given = required(control, "control");
    return {given.base_ms, given.increment_ms, given.delay_ms};
}

game_clock clock_for(const hopstone_time_control* control, int32_t players) {
    return *game_clock::from(control_in(control), players);
}

hopstone_time_control in_c(const time_control& control) {
    return {control.base_ms, control.increment_ms, control.delay_ms};
}

const game_clock& clock_of(const hopstone_game* game) {
    const std::optional<game_clock>& own = game_in(game).clock();
    if (!own) fail(HOPSTONE_NOT_AVAILABLE, "the game has no clock");
    return *own;
}

}  // namespace

hopstone_status hopstone_parse_time_control(const char* text, hopstone_time_control* control) {
    return guarded([&] { required(control, "control") = in_c(*parse_time_control(required_text(text, "text"))); });
}

hopstone_status hopstone_time_control_text(const hopstone_time_control* control, char* text, size_t capacity,
                                           size_t* length) {
    return guarded([&] { write_text(to_string(clock_for(control, 1).control()), text, capacity, length); });
}

hopstone_status hopstone_clock_new(const hopstone_time_control* control, int32_t players, hopstone_clock** clock) {
    return guarded([&] {
        hopstone_clock*& made = cleared(clock, "clock");
        made = new hopstone_clock{clock_for(control, players)};
    });
}

hopstone_status hopstone_clock_copy(const hopstone_clock* clock, hopstone_clock** copy) {
    return guarded([&] {
        hopstone_clock*& made = cleared(copy, "copy");
        made = new hopstone_clock{clock_in(clock)};
    });
}

void hopstone_clock_free(hopstone_clock* clock) { delete clock; }

hopstone_status hopstone_clock_text(const hopstone_clock* clock, char* text, size_t capacity, size_t* length) {
    return guarded([&] { write_text(to_string(clock_in(clock)), text, capacity, length); });
}

hopstone_status hopstone_parse_clock(const char* text, hopstone_clock** clock) {
    return guarded([&] {
        hopstone_clock*& made = cleared(clock, "clock");
        made = new hopstone_clock{*parse_clock(required_text(text, "text"))};
    });
}

hopstone_status hopstone_clock_start(hopstone_clock* clock, int32_t player, int64_t now_ms) {
    return guarded([&] { clock_in(clock).start(timed_player(clock, player), now_ms).value(); });
}

hopstone_status hopstone_clock_press(hopstone_clock* clock, int32_t next, int64_t now_ms) {
    return guarded([&] { clock_in(clock).press(timed_player(clock, next), now_ms).value(); });
}

hopstone_status hopstone_clock_pause(hopstone_clock* clock, int64_t now_ms) {
    return guarded([&] { clock_in(clock).pause(now_ms).value(); });
}

hopstone_status hopstone_clock_set_remaining_ms(hopstone_clock* clock, int32_t player, int64_t ms, int64_t now_ms) {
    return guarded([&] { clock_in(clock).set_remaining_ms(timed_player(clock, player), ms, now_ms).value(); });
}

hopstone_status hopstone_clock_control(const hopstone_clock* clock, hopstone_time_control* control) {
    return guarded([&] { required(control, "control") = in_c(clock_in(clock).control()); });
}

hopstone_status hopstone_clock_players(const hopstone_clock* clock, int32_t* players) {
    return guarded([&] { required(players, "players") = clock_in(clock).players(); });
}

hopstone_status hopstone_clock_turn(const hopstone_clock* clock, int32_t* player) {
    return guarded([&] { required(player, "player") = clock_in(clock).turn().value_or(HOPSTONE_NONE); });
}

hopstone_status hopstone_clock_is_running(const hopstone_clock* clock, int32_t* is_running) {
    return guarded([&] { required(is_running, "is_running") = clock_in(clock).is_running() ? 1 : 0; });
}

hopstone_status hopstone_clock_remaining_ms(const hopstone_clock* clock, int32_t player, int64_t now_ms, int64_t* ms) {
    return guarded([&] { required(ms, "ms") = clock_in(clock).remaining_ms(timed_player(clock, player), now_ms); });
}

hopstone_status hopstone_clock_delay_left_ms(const hopstone_clock* clock, int64_t now_ms, int64_t* ms) {
    return guarded([&] { required(ms, "ms") = clock_in(clock).delay_left_ms(now_ms); });
}

hopstone_status hopstone_clock_flagged(const hopstone_clock* clock, int64_t now_ms, int32_t* player) {
    return guarded([&] { required(player, "player") = clock_in(clock).flagged(now_ms).value_or(HOPSTONE_NONE); });
}

hopstone_status hopstone_clock_flag_falls_at_ms(const hopstone_clock* clock, int64_t* ms) {
    return guarded([&] { required(ms, "ms") = clock_in(clock).flag_falls_at_ms().value_or(HOPSTONE_NONE); });
}

hopstone_status hopstone_clock_changed_at_ms(const hopstone_clock* clock, int64_t* ms) {
    return guarded([&] { required(ms, "ms") = clock_in(clock).changed_at_ms(); });
}

hopstone_status hopstone_game_start_clock(hopstone_game* game, const hopstone_time_control* control, int64_t now_ms) {
    return guarded([&] { game_in(game).start_clock(control_in(control), now_ms).value(); });
}

hopstone_status hopstone_game_tick(hopstone_game* game, int64_t now_ms) {
    return guarded([&] { game_in(game).tick(now_ms).value(); });
}

hopstone_status hopstone_game_pause_clock(hopstone_game* game, int64_t now_ms) {
    return guarded([&] { game_in(game).pause_clock(now_ms).value(); });
}

hopstone_status hopstone_game_resume_clock(hopstone_game* game, int64_t now_ms) {
    return guarded([&] { game_in(game).resume_clock(now_ms).value(); });
}

hopstone_status hopstone_game_remaining_ms(const hopstone_game* game, int32_t player, int64_t now_ms, int64_t* ms) {
    return guarded([&] {
        const game_clock& own = clock_of(game);
        required(ms, "ms") = own.remaining_ms(player_among(own.players(), player), now_ms);
    });
}

hopstone_status hopstone_game_clock(const hopstone_game* game, hopstone_clock** clock) {
    return guarded([&] {
        hopstone_clock*& made = cleared(clock, "clock");
        made = new hopstone_clock{clock_of(game)};
    });
}

hopstone_status hopstone_game_set_clock(hopstone_game* game, const hopstone_clock* clock) {
    return guarded(
        [&] { game_in(game).set_clock(clock != nullptr ? std::optional(clock->held) : std::nullopt).value(); });
}
