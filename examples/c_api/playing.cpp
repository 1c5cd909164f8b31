// Playing, and the outcome.

#include <utility>

#include <hopstone/play/status.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

static_assert(HOPSTONE_END_NO_PROGRESS == static_cast<int>(end_reason::no_progress));

namespace {

turn_claim claim_in(const hopstone_game* game, int32_t player, int64_t after) {
    turn_claim claim;
    if (player != HOPSTONE_NONE) claim.player = player_of(game_in(game).position(), player);
    if (after == HOPSTONE_NONE) return claim;
    if (!std::in_range<size_t>(after)) fail(HOPSTONE_BAD_ARGUMENT, "a game cannot have had ", after, " events");
    claim.after = static_cast<size_t>(after);
    return claim;
}

template <result<void> (any_game::*Act)(int)>
hopstone_status act_as(hopstone_game* game, int32_t player) {
    return guarded([&] {
        any_game& played = game_in(game);
        (played.*Act)(player_of(played.position(), player)).value();
    });
}

}  // namespace

hopstone_status hopstone_game_play(hopstone_game* game, hopstone_move move) {
    return guarded([&] {
        game_in(game).check_not_over().value();
        game->held.play(decode(game, move)).value();
    });
}

hopstone_status hopstone_game_play_text(hopstone_game* game, const char* text) {
    return guarded([&] { game_in(game).play(required_text(text, "text")).value(); });
}

hopstone_status hopstone_game_play_claimed(hopstone_game* game, const char* text, int32_t player, int64_t after) {
    return guarded([&] { game_in(game).play(required_text(text, "text"), claim_in(game, player, after)).value(); });
}

hopstone_status hopstone_game_check_turn(const hopstone_game* game, int32_t player, int64_t after) {
    return guarded([&] { game_in(game).check_turn(claim_in(game, player, after)).value(); });
}

hopstone_status hopstone_game_resign(hopstone_game* game, int32_t player) {
    return act_as<&any_game::resign>(game, player);
}

hopstone_status hopstone_game_lose_on_time(hopstone_game* game, int32_t player) {
    return act_as<&any_game::lose_on_time>(game, player);
}

hopstone_status hopstone_game_lose_by_absence(hopstone_game* game, int32_t player) {
    return act_as<&any_game::lose_by_absence>(game, player);
}

hopstone_status hopstone_game_offer_draw(hopstone_game* game, int32_t player) {
    return act_as<&any_game::offer_draw>(game, player);
}

hopstone_status hopstone_game_accept_draw(hopstone_game* game, int32_t player) {
    return act_as<&any_game::accept_draw>(game, player);
}

hopstone_status hopstone_game_decline_draw(hopstone_game* game, int32_t player) {
    return act_as<&any_game::decline_draw>(game, player);
}

hopstone_status hopstone_game_draw_offers(const hopstone_game* game, uint32_t* players) {
    return guarded([&] { required(players, "players") = bits_of(game_in(game).draw_offers()); });
}

hopstone_status hopstone_game_agree_draw(hopstone_game* game) {
    return guarded([&] { game_in(game).agree_draw().value(); });
}

hopstone_status hopstone_game_claim_draw(hopstone_game* game) {
    return guarded([&] { game_in(game).claim_draw().value(); });
}

hopstone_status hopstone_game_undo(hopstone_game* game) {
    return guarded([&] {
        if (!game_in(game).undo()) fail(HOPSTONE_NOT_AVAILABLE, "there is nothing to undo");
    });
}

hopstone_status hopstone_game_redo(hopstone_game* game) {
    return guarded([&] {
        if (!game_in(game).redo()) fail(HOPSTONE_NOT_AVAILABLE, "there is nothing to redo");
    });
}

hopstone_status hopstone_game_enforce_draws(hopstone_game* game, int32_t enforced) {
    return guarded([&] { game_in(game).enforce_draws(enforced != 0); });
}

hopstone_status hopstone_game_move_number(const hopstone_game* game, int32_t* number) {
    return guarded([&] { required(number, "number") = game_in(game).move_number(); });
}

hopstone_status hopstone_game_last_route(const hopstone_game* game, int32_t* cells, size_t capacity, size_t* count) {
    return guarded([&] { write_cells(game_in(game).last_route(), cells, capacity, count); });
}

hopstone_status hopstone_game_outcome(const hopstone_game* game, int32_t* reason, uint32_t* winners) {
    return guarded([&] {
        const std::optional<outcome> ended = game_in(game).outcome();
        required(reason, "reason") = ended ? static_cast<int32_t>(ended->reason) : int32_t{HOPSTONE_NOT_OVER};
        set_optional(winners, ended ? bits_of(ended->winners) : 0);
    });
}

hopstone_status hopstone_game_outcome_facts(const hopstone_game* game, int32_t* player, int32_t* count) {
    return guarded([&] {
        const std::optional<outcome> ended = game_in(game).outcome();
        set_optional(player, ended ? ended->player.value_or(HOPSTONE_NONE) : HOPSTONE_NONE);
        set_optional(count, ended ? ended->count : 0);
    });
}

hopstone_status hopstone_game_ranks(const hopstone_game* game, int32_t* ranks, size_t capacity, size_t* count) {
    return guarded([&] {
        const std::optional<outcome> ended = game_in(game).outcome();
        const std::span room = room_for(ended ? static_cast<size_t>(game->held.players()) : 0, ranks, capacity, count);
        if (ended) std::copy_n(ended->ranks.begin(), room.size(), room.begin());
    });
}

hopstone_status hopstone_game_countdown(const hopstone_game* game, const char** rule, int32_t* plies_left) {
    return guarded([&] {
        const std::optional<draw_countdown> nearest = game_in(game).countdown();
        required(rule, "rule") = nearest ? to_string(nearest->rule).data() : nullptr;
        required(plies_left, "plies_left") = nearest ? nearest->plies_left : HOPSTONE_NONE;
    });
}

hopstone_status hopstone_game_status_text(const hopstone_game* game, char* text, size_t capacity, size_t* length) {
    return guarded([&] { write_text(status_text(game_in(game)), text, capacity, length); });
}

hopstone_status hopstone_game_turns_left(const hopstone_game* game, int32_t* turns) {
    return guarded([&] { required(turns, "turns") = game_in(game).turns_left().value_or(HOPSTONE_NONE); });
}

hopstone_status hopstone_game_contenders(const hopstone_game* game, uint32_t* players) {
    return guarded([&] { required(players, "players") = bits_of(game_in(game).contenders()); });
}

hopstone_status hopstone_game_why_left(const hopstone_game* game, int32_t player, int32_t* reason) {
    return guarded([&] {
        const std::optional<end_reason> why = game_in(game).why_left(player_of(game->held.position(), player));
        required(reason, "reason") = why ? static_cast<int32_t>(*why) : int32_t{HOPSTONE_NOT_OVER};
    });
}

hopstone_status hopstone_game_deadline(const hopstone_game* game, int32_t* deadline) {
    return guarded([&] { required(deadline, "deadline") = game_in(game).settings().deadline; });
}

hopstone_status hopstone_game_turns_to_deadline(const hopstone_game* game, int32_t player, int32_t* turns) {
    return guarded([&] {
        const std::optional<int> left = game_in(game).turns_to_deadline(player_of(game->held.position(), player));
        required(turns, "turns") = left.value_or(HOPSTONE_NONE);
    });
}

hopstone_status hopstone_game_blocking(const hopstone_game* game, int32_t player, int32_t* cells, size_t capacity,
                                       size_t* count) {
    return guarded(
        [&] { write_cells(game_in(game).blocking(player_of(game->held.position(), player)), cells, capacity, count); });
}
