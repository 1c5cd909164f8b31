/* Batches of games. tests/learning checks their rules, and this their way through C. */

#include "check.h"

/* English draughts has 32 squares. */
enum { slots = 3, observation_size = 8 * 32 + 30, action_count = 99 };

static uint8_t observations[slots][observation_size], final_observations[slots][observation_size];
static uint8_t masks[slots][action_count], terminated[slots], truncated[slots];
static int32_t players[slots], actions[slots];
static float rewards[slots][2], planes[slots][7][8][8];

static const hopstone_state_buffers state = {sizeof state, slots, observations[0], planes[0][0][0], masks[0], players};
static const hopstone_state_buffers last = {.size = sizeof last, .rows = slots, .observations = final_observations[0]};
static const hopstone_step_buffers out = {sizeof out, slots, &state, rewards[0], terminated, truncated, &last};

static hopstone_batch* new_batch(const char* variant, const char* position, hopstone_batch_options options) {
    hopstone_game* start = new_game(variant, position);
    hopstone_batch* batch = NULL;
    options.size = sizeof options;
    OK(hopstone_batch_new(start, slots, &options, &batch));
    hopstone_game_free(start);
    return batch;
}

static int stands_at(const hopstone_batch* batch, size_t slot, const char* position) {
    char text[200];
    OK(hopstone_batch_position(batch, slot, text, sizeof text, NULL));
    return strcmp(text, position) == 0;
}

static void take_a_chain_to_the_end(void) {
    hopstone_batch* batch = new_batch("english", "W:W29:B18,25", (hopstone_batch_options){.threads = 2});
    hopstone_game* other = new_game("english", "W:W32:B1");
    size_t count = 0, size = 0, offset = 0;
    int32_t numbers[2 * action_count], width = 0;
    hopstone_move move = 1;
    OK(hopstone_batch_shape(batch, &count, &size, &width, NULL));
    CHECK(count == slots && size == observation_size && width == action_count);
    OK(hopstone_batch_set_game(batch, 2, other));
    OK(hopstone_batch_observe(batch, &state));
    CHECK(observations[0][29 - 1] == 1 && observations[2][32 - 1] == 1 && planes[0][0][7][0] == 1);

    OK(hopstone_batch_random_actions(batch, actions, slots, &count));
    OK(hopstone_batch_hops(batch, numbers, 2 * action_count, &count));
    CHECK(masks[0][actions[0]] == 1 && numbers[2 * actions[0]] == 29 - 1 && numbers[2 * actions[0] + 1] == 25 - 1);
    OK(hopstone_game_parse_move(other, "32-27", &move));
    OK(hopstone_batch_actions_of(batch, 2, move, &actions[2], 1, &count));
    OK(hopstone_batch_step(batch, actions, slots, &out));
    OK(hopstone_batch_chain(batch, 0, numbers, 2, &count));
    CHECK(numbers[1] == 22 - 1 && players[0] == 0 && players[2] == 1 && stands_at(batch, 2, "B:W27:B1"));
    OK(hopstone_batch_observation_part(batch, "moving", &offset, &size));
    CHECK(size == 32 && observations[0][offset + 22 - 1] == 1);
    OK(hopstone_batch_last_move(batch, 2, &move));
    OK(hopstone_game_play(other, move));
    OK(hopstone_batch_observe_slot(batch, 2, 0, observations[2], observation_size, &count));
    CHECK(observations[2][27 - 1] == 1);

    const size_t from[] = {2}, to[] = {1};
    OK(hopstone_batch_copy_games(batch, batch, from, to, 1));
    OK(hopstone_batch_random_actions(batch, actions, slots, &count));
    OK(hopstone_batch_step(batch, actions, slots, &out));
    CHECK(terminated[0] && !terminated[1] && !truncated[0] && rewards[0][0] == 1 && rewards[0][1] == -1);
    CHECK(final_observations[0][2 * 32 + 18 - 1] == 1 && stands_at(batch, 0, "W:W29:B18,25"));
    OK(hopstone_batch_reset_slot(batch, 1));
    CHECK(stands_at(batch, 1, "W:W29:B18,25") && !stands_at(batch, 2, "W:W29:B18,25"));
    hopstone_game_free(other);
    hopstone_batch_free(batch);
}

static void follow_the_options(void) {
    hopstone_batch* batch = new_batch(
        "english", NULL, (hopstone_batch_options){.seed = 5, .max_plies = 9, .random_plies = 8, .no_autoreset = 1});
    size_t count = 0;
    OK(hopstone_batch_observe(batch, &state));
    memcpy(final_observations, observations, sizeof observations);
    OK(hopstone_batch_seed(batch, 5));
    OK(hopstone_batch_reset(batch));
    OK(hopstone_batch_observe(batch, &state));
    CHECK(memcmp(final_observations, observations, sizeof observations) == 0);
    CHECK(memcmp(observations[0], observations[1], observation_size) != 0);
    for (int step = 0; step < 5; ++step) {
        OK(hopstone_batch_random_actions(batch, actions, slots, &count));
        OK(hopstone_batch_step(batch, actions, slots, &out));
    }
    CHECK(truncated[0] && truncated[2] && memchr(masks, 1, sizeof masks) == NULL);
    hopstone_batch_free(batch);
}

static void play_changed_rules(void) {
    hopstone_batch* batch = new_batch("english:men-capture-backward=yes", "W:W18:B22", (hopstone_batch_options){0});
    hopstone_game* unchanged = new_game("english", NULL);
    size_t count = 0;
    /* The only legal action is the capture backward, and it wins. */
    OK(hopstone_batch_random_actions(batch, actions, slots, &count));
    OK(hopstone_batch_step(batch, actions, slots, &out));
    CHECK(terminated[0] && rewards[0][0] == 1 && rewards[0][1] == -1);
    REFUSED(hopstone_batch_set_game(batch, 0, unchanged), HOPSTONE_BAD_OPTIONS, "men-capture-backward");
    hopstone_game_free(unchanged);
    hopstone_batch_free(batch);
}

static void read_views_and_symmetries(void) {
    hopstone_batch* batch = new_batch("star", NULL, (hopstone_batch_options){0});
    int32_t items[2 * 625];
    size_t count = 0;
    OK(hopstone_batch_view(batch, 1, items, 121, &count));
    CHECK(items[0] == 120);
    /* The mirror exchanges the holes 2 and 3, and so the two hops from hole 1. */
    OK(hopstone_batch_observation_symmetries(batch, items, 2 * 625, &count));
    CHECK(count == 2 * 499 && items[1] == 1 && items[499 + 1] == 2);
    OK(hopstone_batch_action_symmetries(batch, items, 2 * 625, &count));
    CHECK(count == 2 * 625 && items[625] == 1 && items[625 + 624] == 624);
    hopstone_batch_free(batch);
}

static void refuse_bad_calls(void) {
    hopstone_batch* batch =
        new_batch("english", "W:W32:B1", (hopstone_batch_options){.actions = HOPSTONE_ACTIONS_MOVES});
    hopstone_batch* none = batch;
    hopstone_game* game = new_game("pool", NULL);
    const int32_t legal = 31 * 32 + 26, one_bad[] = {legal, 5, legal}, good[] = {legal, legal, legal};
    const hopstone_step_buffers few = {.size = sizeof few, .rows = 2, .terminated = terminated}, unsized = {0};
    const hopstone_batch_options unknown = {.size = sizeof unknown, .actions = 256};
    const size_t beyond = slots;
    size_t count = 0;
    REFUSED(hopstone_batch_step(batch, one_bad, slots, NULL), HOPSTONE_ILLEGAL_MOVE, "slot 1");
    REFUSED(hopstone_batch_step(batch, good, 2, NULL), HOPSTONE_BAD_OPTIONS, "slot 2");
    REFUSED(hopstone_batch_step(batch, good, slots, &few), HOPSTONE_SHORT_BUFFER, "slot 2");
    REFUSED(hopstone_batch_step(batch, good, slots, &unsized), HOPSTONE_BAD_ARGUMENT, "hopstone_step_buffers");
    REFUSED(hopstone_batch_step(batch, NULL, slots, NULL), HOPSTONE_NULL_POINTER, "actions");
    REFUSED(hopstone_batch_step(NULL, good, slots, NULL), HOPSTONE_NULL_POINTER, "batch");
    REFUSED(hopstone_batch_set_game(batch, 0, game), HOPSTONE_BAD_OPTIONS, "pool");
    REFUSED(hopstone_batch_copy_games(batch, batch, &count, &beyond, 1), HOPSTONE_BAD_ARGUMENT, "slot 3");
    REFUSED(hopstone_batch_observation_part(batch, "finished", &count, &count), HOPSTONE_NOT_AVAILABLE, "finished");
    REFUSED(hopstone_batch_new(game, 1, &unknown, &none), HOPSTONE_BAD_ARGUMENT, "256");
    REFUSED(hopstone_batch_new(game, 0, NULL, &none), HOPSTONE_BAD_OPTIONS, "not 0");
    CHECK(none == NULL && stands_at(batch, 0, "W:W32:B1"));
    OK(hopstone_batch_step(batch, good, slots, NULL));
    CHECK(stands_at(batch, 0, "B:W27:B1"));
    hopstone_game_free(game);
    hopstone_batch_free(batch);
}

static void hash_and_picture_all_slots(void) {
    enum { area = 100, most_bytes = 4096 };
    hopstone_game* game = new_game("international", "W:W46:B5");
    hopstone_batch* batch = NULL;
    uint64_t hashes[2];
    uint64_t hash = 0;
    size_t count = 0;
    OK(hopstone_batch_new(game, 2, NULL, &batch));
    OK(hopstone_game_play_text(game, "46-41"));
    OK(hopstone_batch_set_game(batch, 1, game));
    OK(hopstone_game_hash(game, &hash));
    OK(hopstone_batch_hashes(batch, hashes, 2, &count));
    CHECK(count == 2 && hashes[1] == hash && hashes[0] != hash);
    CHECK(hopstone_batch_hashes(batch, hashes, 1, &count) == HOPSTONE_SHORT_BUFFER && count == 2);

    uint8_t seen[most_bytes];
    size_t row = 0;
    OK(hopstone_batch_observe_slot(batch, 0, 0, seen, most_bytes, &row));
    OK(hopstone_batch_observe_slot(batch, 1, 0, seen + row, most_bytes - row, &row));
    CHECK(hopstone_batch_pictures(batch, seen, 2 * row, NULL, 0, &count) == HOPSTONE_SHORT_BUFFER);
    uint8_t* pictures = memset(malloc(count), 255, count);
    OK(hopstone_batch_pictures(batch, seen, 2 * row, pictures, count, &count));
    /* The first plane has the viewer's man: on square 46 in the corner, and then one row up and one column in. */
    for (size_t pixel = 0; pixel < area; ++pixel) {
        CHECK(pictures[pixel] == (pixel == 90) && pictures[count / 2 + pixel] == (pixel == 81));
    }
    REFUSED(hopstone_batch_pictures(batch, seen, row + 1, pictures, count, &count), HOPSTONE_BAD_ARGUMENT,
            "an observation has");
    free(pictures);
    hopstone_batch_free(batch);
    hopstone_game_free(game);
}

int main(void) {
    hash_and_picture_all_slots();
    take_a_chain_to_the_end();
    follow_the_options();
    play_changed_rules();
    read_views_and_symmetries();
    refuse_bad_calls();
    return 0;
}
