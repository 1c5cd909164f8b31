/* Separate handles on separate threads, and one const handle on all. .ci/slow/40-c-threads runs it under TSan. */

#include <pthread.h>

#include "check.h"

enum { thread_count = 4 };

static hopstone_game* shared;

static void* use_own_handles(void* argument) {
    const size_t number = *(const size_t*)argument;
    char name[16];
    hopstone_game* none = NULL;
    sprintf(name, "game-%d", (int)number);

    for (size_t i = 0; i < hopstone_variant_count(); ++i) {
        const hopstone_options options = {.size = sizeof options, .turn_limit = i < 16 ? 0 : 20};
        hopstone_game* game = NULL;
        hopstone_entry* entry = NULL;
        OK(hopstone_game_new(hopstone_variant_name(i), &options, &game));
        OK(hopstone_entry_new(game, &entry));
        play_at_random_to_the_end(game, number);
        check_round_trip(game);
        CHECK(hopstone_game_svg(game, HOPSTONE_SHOW_LAST_MOVE, NULL, 0, NULL) == HOPSTONE_SHORT_BUFFER);
        REFUSED(hopstone_game_new(name, NULL, &none), HOPSTONE_UNKNOWN_GAME, name);
        hopstone_entry_free(entry);
        hopstone_game_free(game);
    }
    return NULL;
}

static void* read_the_shared_handle(void* unused) {
    hopstone_game* copy = NULL;
    uint64_t nodes = 0;
    CHECK(hopstone_game_perft(shared, 4, &nodes) == HOPSTONE_OK && nodes == 115600);
    check_round_trip(shared);
    OK(hopstone_game_copy(shared, &copy));
    CHECK(count_by_playing(copy, 2) == 196);
    hopstone_game_free(copy);
    return unused;
}

static void run_on_threads(void* (*work)(void*)) {
    pthread_t threads[thread_count];
    size_t numbers[thread_count];
    for (size_t i = 0; i < thread_count; ++i) {
        numbers[i] = i;
        CHECK(pthread_create(&threads[i], NULL, work, &numbers[i]) == 0);
    }
    for (size_t i = 0; i < thread_count; ++i) CHECK(pthread_join(threads[i], NULL) == 0);
}

static void* run_search(void* search) {
    static hopstone_choice choice;
    OK(hopstone_search_run(search, &choice));
    return &choice;
}

/* No search ever gets so deep, so only the stop ends this one, whether it comes before the run or during it. */
static void stop_a_search(int perft_depth) {
    hopstone_game* game = new_game("international", NULL);
    const hopstone_bot_options options = {.size = sizeof options, .depth = 40};
    hopstone_search* search = NULL;
    pthread_t thread;
    void* choice = NULL;
    uint64_t nodes = 0;
    OK(hopstone_search_new(game, &options, &search));
    if (perft_depth == 0) OK(hopstone_search_stop(search));
    CHECK(pthread_create(&thread, NULL, run_search, search) == 0);
    OK(hopstone_game_perft(game, perft_depth, &nodes));
    OK(hopstone_search_stop(search));
    CHECK(pthread_join(thread, &choice) == 0);
    OK(hopstone_game_play(game, ((const hopstone_choice*)choice)->move));
    hopstone_search_free(search);
    hopstone_game_free(game);
}

int main(void) {
    /* These come first, so that they race for whatever the library sets up on first use. */
    run_on_threads(use_own_handles);
    CHECK(strcmp(hopstone_error_message(), "") == 0);

    shared = new_game("star", NULL);
    run_on_threads(read_the_shared_handle);
    hopstone_game_free(shared);

    stop_a_search(0);
    stop_a_search(8);
    return 0;
}
