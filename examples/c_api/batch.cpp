// Batches of games, for code that learns.

#include <hopstone/learning/batch.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

static_assert(HOPSTONE_ACTIONS_MOVES == static_cast<int>(action_space::moves));

struct hopstone_batch {
    hopstone::batch held;
};

namespace {

// Where each struct ended when it was released.
constexpr std::size_t first_batch_options_size = offsetof(hopstone_batch_options, version) + sizeof(std::int32_t);
constexpr std::size_t first_state_size = offsetof(hopstone_state_buffers, players) + sizeof(void*);
constexpr std::size_t first_step_size = offsetof(hopstone_step_buffers, final_state) + sizeof(void*);

batch& batch_in(hopstone_batch* handle) { return required(handle, "batch").held; }
const batch& batch_in(const hopstone_batch* handle) { return required(handle, "batch").held; }

/// The batch, if it has this slot.
const batch& batch_with(const hopstone_batch* handle, std::size_t slot) {
    check_index(slot, batch_in(handle).size(), "slot");
    return handle->held;
}

template <class T>
std::span<T> rows_at(T* items, const batch& games, std::size_t rows, std::size_t row) {
    if (items == nullptr) return {};
    if (rows < games.size()) {
        fail(HOPSTONE_SHORT_BUFFER, "the buffers have no row for slot ", rows, ": set rows to ", games.size());
    }
    return {items, games.size() * row};
}

state_buffers state_in(const batch& games, const hopstone_state_buffers* given) {
    const auto known = known_fields(given, first_state_size, "buffers", "hopstone_state_buffers");
    return {rows_at(known.observations, games, known.rows, games.observation_size()),
            rows_at(known.planes, games, known.rows, plane_shape_of(games.info()).size()),
            rows_at(known.action_masks, games, known.rows, static_cast<std::size_t>(games.action_count())),
            rows_at(known.players, games, known.rows, 1)};
}

/// The bytes that `batch::write_pictures` makes of one observation, in which the single bytes begin with the seat.
std::size_t picture_size(const batch& games) {
    const auto parts = games.observation_parts();
    const std::size_t first_single =
        std::find_if(parts.begin(), parts.end(), [](const auto& part) { return part.name == "seat"; })->offset;
    const topology& board = games.info().board;
    const std::size_t planes = first_single / static_cast<std::size_t>(board.size());
    return (planes + games.observation_size() - first_single) *
           static_cast<std::size_t>(board.height() * board.width());
}

std::vector<std::int32_t> all_rows(const batch& games, std::vector<std::int32_t> batch_symmetry::* which) {
    std::vector<std::int32_t> rows;
    for (const batch_symmetry& by : games.symmetries()) rows.insert(rows.end(), (by.*which).begin(), (by.*which).end());
    return rows;
}

}  // namespace

hopstone_status hopstone_batch_new(const hopstone_game* start, size_t size, const hopstone_batch_options* options,
                                   hopstone_batch** batch) {
    return guarded([&] {
        hopstone_batch*& made = cleared(batch, "batch");
        const auto given = known_fields(options, first_batch_options_size, "options", "hopstone_batch_options");
        if (given.actions != HOPSTONE_ACTIONS_HOPS && given.actions != HOPSTONE_ACTIONS_MOVES) {
            fail(HOPSTONE_BAD_ARGUMENT, "there is no action space ", given.actions);
        }
        const batch_options chosen{.actions = static_cast<action_space>(given.actions),
                                   .seed = given.seed,
                                   .threads = given.threads != 0 ? given.threads : 1,
                                   .max_plies = given.max_plies,
                                   .random_plies = given.random_plies,
                                   .autoreset = given.no_autoreset == 0,
                                   .version = given.version != 0 ? given.version : 1};
        made = new hopstone_batch{*hopstone::batch::from(required(start, "start").held, size, chosen)};
    });
}

void hopstone_batch_free(hopstone_batch* batch) { delete batch; }

hopstone_status hopstone_batch_shape(const hopstone_batch* batch, size_t* size, size_t* observation_size,
                                     int32_t* action_count, int32_t* players) {
    return guarded([&] {
        const auto& games = batch_in(batch);
        set_optional(size, games.size());
        set_optional(observation_size, games.observation_size());
        set_optional(action_count, games.action_count());
        set_optional(players, games.players());
    });
}

hopstone_status hopstone_batch_observation_part(const hopstone_batch* batch, const char* name, size_t* offset,
                                                size_t* size) {
    return guarded([&] {
        const std::string_view wanted = required_text(name, "name");
        for (const observation_part& part : batch_in(batch).observation_parts()) {
            if (part.name != wanted) continue;
            required(offset, "offset") = part.offset;
            required(size, "size") = part.size;
            return;
        }
        throw bad_result(error(errc::not_available, "the observations have no part '", wanted.substr(0, 40), '\''));
    });
}

hopstone_status hopstone_batch_view(const hopstone_batch* batch, int32_t player, int32_t* cells, size_t capacity,
                                    size_t* count) {
    return guarded([&] {
        const auto& games = batch_in(batch);
        const symmetry& view = games.view(player_of(games.position(0), player));
        std::vector<cell> seen;
        for (const cell place : games.info().board.cells()) seen.push_back(view(place));
        write_cells(seen, cells, capacity, count);
    });
}

hopstone_status hopstone_batch_hops(const hopstone_batch* batch, int32_t* cells, size_t capacity, size_t* count) {
    return guarded([&] {
        std::vector<cell> ends;
        for (const auto& [from, to] : batch_in(batch).hops()) ends.insert(ends.end(), {from, to});
        write_cells(ends, cells, capacity, count);
    });
}

hopstone_status hopstone_batch_observation_symmetries(const hopstone_batch* batch, int32_t* items, size_t capacity,
                                                      size_t* count) {
    return guarded(
        [&] { write_numbers(all_rows(batch_in(batch), &batch_symmetry::observations), items, capacity, count); });
}

hopstone_status hopstone_batch_action_symmetries(const hopstone_batch* batch, int32_t* items, size_t capacity,
                                                 size_t* count) {
    return guarded([&] { write_numbers(all_rows(batch_in(batch), &batch_symmetry::actions), items, capacity, count); });
}

hopstone_status hopstone_batch_seed(hopstone_batch* batch, uint64_t seed) {
    return guarded([&] { batch_in(batch).seed(seed); });
}

hopstone_status hopstone_batch_reset(hopstone_batch* batch) {
    return guarded([&] { batch_in(batch).reset(); });
}

hopstone_status hopstone_batch_reset_slot(hopstone_batch* batch, size_t slot) {
    return guarded([&] {
        batch_with(batch, slot);
        batch->held.reset(slot).value();
    });
}

hopstone_status hopstone_batch_observe(const hopstone_batch* batch, const hopstone_state_buffers* buffers) {
    return guarded([&] { batch_in(batch).observe(state_in(batch_in(batch), &required(buffers, "buffers"))).value(); });
}

hopstone_status hopstone_batch_observe_slot(const hopstone_batch* batch, size_t slot, int32_t player,
                                            uint8_t* observation, size_t capacity, size_t* count) {
    return guarded([&] {
        const auto& games = batch_with(batch, slot);
        const int viewer = player_of(games.position(slot), player);
        games.observe(slot, viewer, room_for(games.observation_size(), observation, capacity, count)).value();
    });
}

hopstone_status hopstone_batch_pictures(const hopstone_batch* batch, const uint8_t* observations, size_t size,
                                        uint8_t* pictures, size_t capacity, size_t* count) {
    return guarded([&] {
        const auto& games = batch_in(batch);
        const std::span given(size != 0 ? &required(observations, "observations") : observations, size);
        const std::size_t row = games.observation_size();
        if (size % row != 0)
            fail(HOPSTONE_BAD_ARGUMENT, "the size is ", size, ", and an observation has ", row, " bytes");
        games.write_pictures(given, room_for(size / row * picture_size(games), pictures, capacity, count)).value();
    });
}

hopstone_status hopstone_batch_hashes(const hopstone_batch* batch, uint64_t* hashes, size_t capacity, size_t* count) {
    return guarded([&] { batch_in(batch).hashes(room_for(batch_in(batch).size(), hashes, capacity, count)).value(); });
}

hopstone_status hopstone_batch_step(hopstone_batch* batch, const int32_t* actions, size_t count,
                                    const hopstone_step_buffers* buffers) {
    return guarded([&] {
        auto& games = batch_in(batch);
        const auto known = known_fields(buffers, first_step_size, "buffers", "hopstone_step_buffers");
        const step_buffers out{state_in(games, known.state),
                               rows_at(known.rewards, games, known.rows, static_cast<std::size_t>(games.players())),
                               rows_at(known.terminated, games, known.rows, 1),
                               rows_at(known.truncated, games, known.rows, 1), state_in(games, known.final_state)};
        games.step({&required(actions, "actions"), count}, out).value();
    });
}

hopstone_status hopstone_batch_games_too_large(const hopstone_batch* batch, uint64_t* games) {
    return guarded([&] { required(games, "games") = batch_in(batch).games_too_large(); });
}

hopstone_status hopstone_batch_random_actions(hopstone_batch* batch, int32_t* actions, size_t capacity, size_t* count) {
    return guarded(
        [&] { batch_in(batch).random_actions(room_for(batch_in(batch).size(), actions, capacity, count)).value(); });
}

hopstone_status hopstone_batch_set_game(hopstone_batch* batch, size_t slot, const hopstone_game* game) {
    return guarded([&] {
        batch_with(batch, slot);
        batch->held.set_game(slot, game_in(game)).value();
    });
}

hopstone_status hopstone_batch_copy_games(hopstone_batch* batch, const hopstone_batch* source, const size_t* from,
                                          const size_t* to, size_t count) {
    return guarded([&] {
        const auto& origin = required(source, "source").held;
        const std::span read(count != 0 ? &required(from, "from") : from, count);
        const std::span written(count != 0 ? &required(to, "to") : to, count);
        for (const size_t slot : read) batch_with(source, slot);
        for (const size_t slot : written) batch_with(batch, slot);
        batch_in(batch).copy_games(origin, read, written).value();
    });
}

hopstone_status hopstone_batch_position(const hopstone_batch* batch, size_t slot, char* text, size_t capacity,
                                        size_t* length) {
    return guarded([&] { write_text(to_string(batch_with(batch, slot).position(slot)), text, capacity, length); });
}

hopstone_status hopstone_batch_chain(const hopstone_batch* batch, size_t slot, int32_t* cells, size_t capacity,
                                     size_t* count) {
    return guarded([&] { write_cells(batch_with(batch, slot).chain(slot), cells, capacity, count); });
}

hopstone_status hopstone_batch_last_move(const hopstone_batch* batch, size_t slot, hopstone_move* move) {
    return guarded([&] {
        const auto last = batch_with(batch, slot).last_move(slot);
        required(move, "move") = last ? encode(last->first, last->second) : 0;
    });
}

hopstone_status hopstone_batch_actions_of(const hopstone_batch* batch, size_t slot, hopstone_move move,
                                          int32_t* actions, size_t capacity, size_t* count) {
    return guarded([&] {
        const auto& games = batch_with(batch, slot);
        write_numbers(*games.actions_of(slot, decode(games.position(slot), move)), actions, capacity, count);
    });
}
