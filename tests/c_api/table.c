/* What a table of people needs: house rules, leaving, routes, views, hints and clocks. */

#include "check.h"

static void house_rules_and_the_deadline(void) {
    /* N has one peg left at home, and S waits in front of it. */
    hopstone_options options = {.size = sizeof options, .position = "N:N1,76-84:S26-35", .deadline = 2};
    hopstone_game* game = NULL;
    uint32_t house = 0;
    int32_t number = 0;
    int32_t blocker = 0;
    int32_t cells[HOPSTONE_MAX_CELLS];
    size_t count = 0;
    OK(hopstone_game_new("chinese-checkers", &options, &game));
    OK(hopstone_game_house_rules(game, &house));
    CHECK(house == (HOPSTONE_ALL_HOME | HOPSTONE_NO_BLOCKING | HOPSTONE_LEAVERS_COME_OFF));
    OK(hopstone_game_to_move(game, &blocker));
    CHECK(hopstone_game_deadline(game, &number) == HOPSTONE_OK && number == 2);
    OK(hopstone_game_blocking(game, blocker, cells, HOPSTONE_MAX_CELLS, &count));
    CHECK(count == 1 && cells[0] == 0);
    for (int32_t turns = 0, step = 0; end_of(game) == HOPSTONE_NOT_OVER; ++step) {
        OK(hopstone_game_turns_to_deadline(game, blocker, &turns));
        OK(hopstone_game_play_text(game, step == 0 ? "1-2" : "2-1"));
        CHECK((end_of(game) == HOPSTONE_END_BLOCKING) == (turns == 0));
        if (turns != 0) OK(hopstone_game_play_text(game, "26-25"));
    }
    CHECK(hopstone_game_why_left(game, blocker, &number) == HOPSTONE_OK && number == HOPSTONE_END_BLOCKING);
    REFUSED(hopstone_game_why_left(game, 2, &number), HOPSTONE_BAD_ARGUMENT, "no player 2");
    check_round_trip(game);
    hopstone_game_free(game);

    options = (hopstone_options){.size = sizeof options, .deadline = 30};
    REFUSED(hopstone_game_new("russian", &options, &game), HOPSTONE_BAD_OPTIONS, "no deadline");
    options.deadline += (int64_t)1 << 32;
    REFUSED(hopstone_game_new("star", &options, &game), HOPSTONE_BAD_OPTIONS, "out of range");
    options = (hopstone_options){.size = sizeof options, .position = "S:N1:S121", .house_rules = HOPSTONE_FEWER_PEGS};
    OK(hopstone_game_new("star", &options, &game));
    hopstone_game_free(game);
}

static void all_home_is_the_lack_of_fair_play(void) {
    hopstone_options options = {.size = sizeof options, .position = "S:N10,60-68:S1-9,18"};
    hopstone_game* game = NULL;
    uint32_t house = 0;
    options.house_rules = HOPSTONE_ALL_HOME;
    OK(hopstone_game_new("star", &options, &game));
    CHECK(end_of(game) == HOPSTONE_NOT_OVER);
    hopstone_game_free(game);
    REFUSED(hopstone_game_new("star:fair-play=yes", &options, &game), HOPSTONE_BAD_OPTIONS, "contradicts fair play");
    options.house_rules |= HOPSTONE_FAIR_PLAY;
    REFUSED(hopstone_game_new("star", &options, &game), HOPSTONE_BAD_OPTIONS, "fair-play=no");

    options.house_rules = HOPSTONE_FAIR_PLAY;
    OK(hopstone_game_new("star-strict", &options, &game));
    OK(hopstone_game_house_rules(game, &house));
    CHECK(end_of(game) == HOPSTONE_END_HOME && house == (HOPSTONE_FAIR_PLAY | HOPSTONE_LEAVERS_COME_OFF));
    hopstone_game_free(game);
}

static void random_games_end_by_the_rules(void) {
    hopstone_game* game = new_game("star", NULL);
    hopstone_playout played;
    OK(hopstone_game_playouts(game, 1, HOPSTONE_UNTIL_THE_END, &played, 1));
    CHECK(played.reason == HOPSTONE_END_NO_PROGRESS && played.plies >= 100);
    hopstone_game_free(game);
}

static void other_ways_to_lose(void) {
    const hopstone_options options = {.size = sizeof options, .players = 3};
    hopstone_game* game = NULL;
    int32_t kind = 0;
    OK(hopstone_game_new("chinese-checkers", &options, &game));
    OK(hopstone_game_lose_by_absence(game, 1));
    REFUSED(hopstone_game_lose_on_time(game, 1), HOPSTONE_NOT_AVAILABLE, "no longer playing");
    OK(hopstone_game_lose_on_time(game, 2));
    CHECK(end_of(game) == HOPSTONE_END_TIMEOUT);
    CHECK(hopstone_game_event(game, 0, &kind, NULL, NULL) == HOPSTONE_OK && kind == HOPSTONE_EVENT_ABSENCE);
    CHECK(hopstone_game_why_left(game, 0, &kind) == HOPSTONE_OK && kind == 0);
    check_round_trip(game);
    hopstone_game_free(game);
}

static void the_clicked_route_is_kept(void) {
    const int32_t clicks[] = {60, 58, 39};
    hopstone_game* game = new_game("star", "S:N1-10:S41,50-52,60,61,118-121");
    hopstone_entry* entry = NULL;
    int32_t cells[3];
    size_t count = 0;
    char text[16];
    OK(hopstone_entry_new(game, &entry));
    REFUSED(hopstone_game_play_entry(game, entry), HOPSTONE_NOT_AVAILABLE, "no whole move");
    for (int i = 0; i < 3; ++i) OK(hopstone_entry_click(entry, clicks[i]));
    OK(hopstone_game_play_entry(game, entry));
    REFUSED(hopstone_game_play_entry(game, entry), HOPSTONE_STALE_MOVE, "not of this position");
    OK(hopstone_game_undo(game));
    OK(hopstone_game_route_at(game, 0, cells, 3, &count));
    CHECK(count == 3 && memcmp(cells, clicks, sizeof cells) == 0);
    CHECK(hopstone_game_event_text(game, 0, text, sizeof text, NULL) == HOPSTONE_OK && strcmp(text, "61-59-40") == 0);
    REFUSED(hopstone_game_route_at(game, 1, cells, 3, &count), HOPSTONE_BAD_ARGUMENT, "no event 1");
    hopstone_entry_free(entry);
    hopstone_game_free(game);
}

static void each_seat_is_at_the_bottom_of_its_view(void) {
    const hopstone_options options = {.size = sizeof options, .players = 6};
    hopstone_game* game = NULL;
    static char pictures[2][100000];
    OK(hopstone_game_new("chinese-checkers", &options, &game));
    for (int32_t cell = 0; cell < 121; ++cell) {
        int32_t seat = 0;
        int32_t found = 0;
        double width, height, x, y;
        OK(hopstone_game_piece_at(game, cell, &seat, NULL, NULL));
        if (seat == HOPSTONE_NONE) continue;
        OK(hopstone_view_size(game, seat, &width, &height));
        OK(hopstone_view_centre(game, seat, cell, &x, &y));
        CHECK(y > 0.75 * height && x > 0.3 * width && x < 0.7 * width);
        CHECK(hopstone_view_cell_near(game, seat, x + 0.1, y, &found) == HOPSTONE_OK && found == cell);
    }
    OK(hopstone_view_svg(game, 0, 0, pictures[0], sizeof pictures[0], NULL));
    OK(hopstone_view_svg(game, 1, 0, pictures[1], sizeof pictures[1], NULL));
    CHECK(strcmp(pictures[0], pictures[1]) != 0);
    REFUSED(hopstone_view_diagram(game, 6, 0, pictures[0], sizeof pictures[0], NULL), HOPSTONE_BAD_ARGUMENT,
            "player 6");
    hopstone_game_free(game);
}

static void a_hint_finds_the_win(void) {
    /* The first king wins, and only the man on 7 can make one. */
    hopstone_game* game = new_game("breakthrough", "W:W7,46-50:B20");
    hopstone_bot_options options = {.size = sizeof options, .seed = 1, .depth = 4};
    hopstone_move move = 0;
    hopstone_move again = 0;
    char text[16];
    OK(hopstone_game_choose_move(game, &options, &move));
    OK(hopstone_game_choose_move(game, &options, &again));
    OK(hopstone_move_text(game, move, text, sizeof text, NULL));
    CHECK(move == again && strncmp(text, "7-", 2) == 0);
    CHECK(hopstone_bot_count() == 3 && strcmp(hopstone_bot_name(2), "search") == 0 && hopstone_bot_name(3) == NULL);
    options.depth = -1;
    REFUSED(hopstone_game_choose_move(game, &options, &move), HOPSTONE_BAD_OPTIONS, "depth");
    options = (hopstone_bot_options){.size = sizeof options, .bot = "oracle"};
    REFUSED(hopstone_game_choose_move(game, &options, &move), HOPSTONE_NOT_AVAILABLE, "no bot \"oracle\"");
    OK(hopstone_game_resign(game, 0));
    CHECK(hopstone_game_choose_move(game, NULL, &move) == HOPSTONE_GAME_OVER);
    hopstone_game_free(game);
}

static void only_the_default_seed_varies(void) {
    hopstone_game* game = new_game("chinese-checkers", NULL);
    for (uint64_t seed = 0; seed < 2; ++seed) {
        const hopstone_bot_options options = {.size = sizeof options, .seed = seed, .level = 1};
        hopstone_move first = 0;
        int others = 0;
        OK(hopstone_game_choose_move(game, &options, &first));
        for (int i = 0; i < 60; ++i) {
            hopstone_move move = 0;
            OK(hopstone_game_choose_move(game, &options, &move));
            others += move != first;
        }
        CHECK((others > 0) == (seed == 0));
    }
    hopstone_game_free(game);
}

static void a_search_gives_its_score_and_line(void) {
    /* 28-22 17x28 33x13 takes Black's last men. */
    hopstone_game* game = new_game("international", "W:W27,28,33,39,46:B17,18");
    hopstone_bot_options options = {.size = sizeof options, .level = HOPSTONE_HIGHEST_LEVEL};
    hopstone_search* search = NULL;
    hopstone_choice choice;
    hopstone_move line[8];
    size_t count = 0;
    OK(hopstone_search_new(game, &options, &search));
    REFUSED(hopstone_search_line(search, line, 8, &count), HOPSTONE_NOT_AVAILABLE, "has not run");
    OK(hopstone_search_run(search, &choice));
    CHECK(choice.score == HOPSTONE_WON - 3 && choice.depth > 0 && choice.nodes > 0);
    CHECK(hopstone_search_line(search, NULL, 0, &count) == HOPSTONE_SHORT_BUFFER && count == 2);
    OK(hopstone_search_line(search, line, 8, &count));
    hopstone_search_free(search);

    options.level = HOPSTONE_HIGHEST_LEVEL + 1;
    REFUSED(hopstone_search_new(game, &options, &search), HOPSTONE_BAD_OPTIONS, "from 1 to 10");
    CHECK(search == NULL);
    OK(hopstone_game_play(game, choice.move));
    for (size_t i = 0; i < count; ++i) OK(hopstone_game_play(game, line[i]));
    CHECK(hopstone_search_new(game, NULL, &search) == HOPSTONE_GAME_OVER);
    hopstone_game_free(game);
}

static void a_clock_runs_and_falls(void) {
    hopstone_time_control control;
    hopstone_clock* clock = NULL;
    hopstone_clock* copy = NULL;
    int64_t ms = 0;
    int32_t player = 0;
    char text[16];
    OK(hopstone_parse_time_control("60+2d1", &control));
    CHECK(control.base_ms == 60000 && control.increment_ms == 2000 && control.delay_ms == 1000);
    CHECK(hopstone_time_control_text(&control, text, sizeof text, NULL) == HOPSTONE_OK && strcmp(text, "60+2d1") == 0);
    REFUSED(hopstone_clock_new(&control, 7, &clock), HOPSTONE_BAD_OPTIONS, "not 7");
    OK(hopstone_clock_new(&control, 3, &clock));
    CHECK(hopstone_clock_turn(clock, &player) == HOPSTONE_OK && player == HOPSTONE_NONE);
    OK(hopstone_clock_start(clock, 0, 0));
    OK(hopstone_clock_press(clock, 2, 5000));
    OK(hopstone_clock_copy(clock, &copy));
    OK(hopstone_clock_pause(copy, 5400));
    CHECK(hopstone_clock_delay_left_ms(copy, 9000, &ms) == HOPSTONE_OK && ms == 600);
    CHECK(hopstone_clock_remaining_ms(clock, 0, 5000, &ms) == HOPSTONE_OK && ms == 58000);
    CHECK(hopstone_clock_flag_falls_at_ms(clock, &ms) == HOPSTONE_OK && ms == 66000);
    CHECK(hopstone_clock_flagged(clock, 66000, &player) == HOPSTONE_OK && player == 2);
    REFUSED(hopstone_clock_press(clock, 0, 66000), HOPSTONE_GAME_OVER, "run out of time");
    REFUSED(hopstone_clock_pause(clock, 4999), HOPSTONE_BAD_OPTIONS, "cannot go back");
    REFUSED(hopstone_clock_remaining_ms(clock, 3, 0, &ms), HOPSTONE_BAD_ARGUMENT, "no player 3");
    REFUSED(hopstone_clock_start(NULL, 0, 0), HOPSTONE_NULL_POINTER, "'clock'");
    REFUSED(hopstone_parse_time_control("5 min", &control), HOPSTONE_SYNTAX, "300+2");
    hopstone_clock_free(copy);
    hopstone_clock_free(clock);
}

static void players_have_colours_and_partners(void) {
    const hopstone_options options = {
        .size = sizeof options, .seats = "S,NW,N,SE", .turn_limit = 50, .house_rules = HOPSTONE_TEAMS};
    hopstone_game* game = NULL;
    int32_t number = 0;
    int32_t home[HOPSTONE_MAX_CELLS];
    int32_t goal[HOPSTONE_MAX_CELLS];
    size_t count = 0;
    uint32_t players = 0;
    char name[8];
    OK(hopstone_game_new("chinese-checkers", &options, &game));
    CHECK(hopstone_game_partner(game, 3, &number) == HOPSTONE_OK && number == 1);
    CHECK(hopstone_game_player_colours(game, 0, &number, 1, &count) == HOPSTONE_OK && count == 1 && number == 3);
    CHECK(hopstone_board_colour_name(game, 3, name, sizeof name, NULL) == HOPSTONE_OK && strcmp(name, "S") == 0);
    REFUSED(hopstone_board_colour_name(game, 1, name, sizeof name, NULL), HOPSTONE_BAD_ARGUMENT, "colour 1");
    OK(hopstone_board_goal(game, 0, goal, HOPSTONE_MAX_CELLS, &count));
    OK(hopstone_board_home(game, 3, home, HOPSTONE_MAX_CELLS, &count));
    CHECK(count == 10 && home[0] == 111 && memcmp(home, goal, count * sizeof *home) == 0);
    CHECK(hopstone_board_home(game, 1, home, HOPSTONE_MAX_CELLS, &count) == HOPSTONE_OK && count == 0);

    /* The ten pegs stand on average two rows from the tip of their corner, and so have 12 of the 16 rows to go. */
    CHECK(hopstone_game_distance_left(game, 0, &number) == HOPSTONE_OK && number == 120);
    OK(hopstone_game_play_text(game, "116-105"));
    CHECK(hopstone_game_distance_left(game, 0, &number) == HOPSTONE_OK && number == 118);
    CHECK(hopstone_game_turns_left(game, &number) == HOPSTONE_OK && number == 49);
    CHECK(hopstone_game_contenders(game, &players) == HOPSTONE_OK && players == 15);
    REFUSED(hopstone_game_distance_left(game, 4, &number), HOPSTONE_BAD_ARGUMENT, "player 4");
    REFUSED(hopstone_game_partner(game, -1, &number), HOPSTONE_BAD_ARGUMENT, "player -1");
    hopstone_game_free(game);

    const hopstone_options three = {.size = sizeof three, .players = 3};
    OK(hopstone_game_new("chinese-checkers", &three, &game));
    OK(hopstone_game_resign(game, 1));
    CHECK(hopstone_game_contenders(game, &players) == HOPSTONE_OK && players == 5);
    CHECK(hopstone_game_partner(game, 0, &number) == HOPSTONE_OK && number == HOPSTONE_NONE);
    hopstone_game_free(game);

    game = new_game("english", NULL);
    CHECK(hopstone_game_partner(game, 0, &number) == HOPSTONE_OK && number == HOPSTONE_NONE);
    CHECK(hopstone_game_turns_left(game, &number) == HOPSTONE_OK && number == HOPSTONE_NONE);
    CHECK(hopstone_game_distance_left(game, 0, &number) == HOPSTONE_OK && number == 0);
    CHECK(hopstone_game_player_colours(game, 1, &number, 1, &count) == HOPSTONE_OK && number == 1);
    CHECK(hopstone_board_colour_name(game, 1, name, sizeof name, NULL) == HOPSTONE_OK && strcmp(name, "Black") == 0);
    REFUSED(hopstone_board_colour_name(game, 2, name, sizeof name, NULL), HOPSTONE_BAD_ARGUMENT, "colour 2");
    hopstone_game_free(game);
}

static hopstone_lattice lattice_of(const char* variant) {
    hopstone_game* game = new_game(variant, NULL);
    hopstone_lattice lattice = HOPSTONE_NONE;
    OK(hopstone_board_lattice(game, &lattice));
    hopstone_game_free(game);
    return lattice;
}

static void each_board_has_its_lattice(void) {
    CHECK(lattice_of("turkish") == HOPSTONE_LATTICE_SQUARE);
    CHECK(lattice_of("international") == HOPSTONE_LATTICE_CHECKERED);
    CHECK(lattice_of("chinese-checkers") == HOPSTONE_LATTICE_TRIANGULAR);
}

static void a_game_tells_the_time_left(void) {
    const hopstone_time_control control = {.base_ms = 60000};
    hopstone_game* game = new_game("international", NULL);
    int64_t ms = 0;
    REFUSED(hopstone_game_remaining_ms(game, 0, 0, &ms), HOPSTONE_NOT_AVAILABLE, "no clock");
    OK(hopstone_game_start_clock(game, &control, 1000));
    CHECK(hopstone_game_remaining_ms(game, 0, 5000, &ms) == HOPSTONE_OK && ms == 56000);
    CHECK(hopstone_game_remaining_ms(game, 1, 5000, &ms) == HOPSTONE_OK && ms == 60000);
    REFUSED(hopstone_game_remaining_ms(game, 2, 5000, &ms), HOPSTONE_BAD_ARGUMENT, "player 2");
    hopstone_game_free(game);
}

int main(void) {
    players_have_colours_and_partners();
    each_board_has_its_lattice();
    a_game_tells_the_time_left();
    house_rules_and_the_deadline();
    all_home_is_the_lack_of_fair_play();
    random_games_end_by_the_rules();
    other_ways_to_lose();
    the_clicked_route_is_kept();
    each_seat_is_at_the_bottom_of_its_view();
    a_hint_finds_the_win();
    only_the_default_seed_varies();
    a_search_gives_its_score_and_line();
    a_clock_runs_and_falls();
    return 0;
}
