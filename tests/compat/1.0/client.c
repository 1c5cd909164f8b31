/* A program on the C library of Hopstone 1.0: client SAMPLES. It calls every function. */

#include <hopstone.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(claim) check((claim), #claim, __LINE__)
#define OK(call) CHECK((call) == HOPSTONE_OK)
#define TEXT text, sizeof text, NULL
#define CELLS cells, HOPSTONE_MAX_CELLS, &count

static char text[1 << 18];
static int32_t cells[HOPSTONE_MAX_CELLS];
static size_t count;

static void check(int holds, const char* claim, int line) {
    if (holds) return;
    fprintf(stderr, "client.c:%d: not true: %s\nThe last message: %s\n", line, claim, hopstone_error_message());
    exit(1);
}

static int text_is(const char* expected) { return strcmp(text, expected) == 0; }

static hopstone_game* start(const char* variant, const char* position) {
    const hopstone_options options = {.size = sizeof options, .position = position};
    hopstone_game* game;
    OK(hopstone_game_new(variant, &options, &game));
    return game;
}

static int32_t end_of(const hopstone_game* game, uint32_t expected_winners) {
    int32_t reason;
    uint32_t winners;
    OK(hopstone_game_outcome(game, &reason, &winners));
    CHECK(winners == expected_winners);
    return reason;
}

static uint64_t perft(hopstone_game* game, int depth) {
    hopstone_move moves[256];
    size_t listed;
    uint64_t nodes = 0;
    OK(hopstone_game_legal_moves(game, moves, 256, &listed));
    if (depth == 1) return listed;
    for (size_t i = 0; i < listed; ++i) {
        OK(hopstone_game_play(game, moves[i]));
        nodes += perft(game, depth - 1);
        OK(hopstone_game_undo(game));
    }
    return nodes;
}

static void the_library(void) {
    CHECK(hopstone_version_number() >= HOPSTONE_VERSION_NUMBER && strchr(hopstone_version(), '.') != NULL);
    CHECK(hopstone_vector_path()[0] != '\0');
    CHECK(strcmp(hopstone_status_name(HOPSTONE_MUST_CAPTURE), "must_capture") == 0);
    CHECK(hopstone_variant_count() >= 24 && hopstone_variant_name(hopstone_variant_count()) == NULL);
    CHECK(hopstone_variant_description(0) != NULL);

    hopstone_game* game;
    CHECK(hopstone_game_new("no-such-game", NULL, &game) == HOPSTONE_UNKNOWN_GAME && game == NULL);
    CHECK(hopstone_game_new(NULL, NULL, &game) == HOPSTONE_NULL_POINTER && hopstone_error_message()[0] != '\0');
    hopstone_game_free(NULL);
}

static void a_game_of_draughts(void) {
    hopstone_game* game = start("international", NULL);
    size_t index, done, undone;
    int32_t number, player, colour, king, kind;
    uint64_t wide;
    hopstone_move move, recorded;

    OK(hopstone_game_variant(game, &index));
    CHECK(strcmp(hopstone_variant_name(index), "international") == 0);
    OK(hopstone_game_family(game, &number));
    CHECK(number == HOPSTONE_DRAUGHTS);
    OK(hopstone_game_hash(game, &wide));
    CHECK(wide == UINT64_C(13702018849068574047));
    OK(hopstone_game_perft(game, 6, &wide));
    CHECK(wide == 167140 && perft(game, 4) == 4265);
    CHECK(hopstone_game_legal_moves(game, NULL, 0, &count) == HOPSTONE_SHORT_BUFFER && count == 9);

    OK(hopstone_game_parse_move(game, "32-28", &move));
    OK(hopstone_game_play(game, move));
    CHECK(hopstone_game_play(game, move) == HOPSTONE_STALE_MOVE);
    OK(hopstone_game_play_text(game, "19-23"));
    CHECK(hopstone_game_play_text(game, "31-27") == HOPSTONE_MUST_CAPTURE);
    OK(hopstone_game_piece_at(game, 22, &player, &colour, &king));
    CHECK(player == 1 && colour == 1 && king == 0);
    OK(hopstone_game_piece_at(game, 18, &player, NULL, NULL));
    CHECK(player == HOPSTONE_NONE);
    OK(hopstone_game_move_number(game, &number));
    CHECK(number == 2);
    OK(hopstone_game_last_route(game, CELLS));
    CHECK(count == 2 && cells[0] == 18 && cells[1] == 22);

    OK(hopstone_game_undo(game));
    OK(hopstone_game_history(game, &done, &undone));
    CHECK(done == 1 && undone == 1);
    OK(hopstone_game_event(game, 0, &kind, &player, &recorded));
    CHECK(kind == HOPSTONE_EVENT_MOVE && player == 0 && recorded == move);
    OK(hopstone_game_event_text(game, 1, TEXT));
    CHECK(text_is("19-23"));
    OK(hopstone_game_redo(game));
    CHECK(hopstone_game_redo(game) == HOPSTONE_NOT_AVAILABLE);

    hopstone_game* copy;
    OK(hopstone_game_copy(game, &copy));
    OK(hopstone_game_resign(game, 0));
    CHECK(end_of(game, 2) == HOPSTONE_END_RESIGNATION && end_of(copy, 0) == HOPSTONE_NOT_OVER);
    CHECK(hopstone_game_play_text(game, "28x19") == HOPSTONE_GAME_OVER);
    OK(hopstone_game_status_text(game, TEXT));
    hopstone_game_free(game);
    OK(hopstone_game_agree_draw(copy));
    CHECK(end_of(copy, 0) == HOPSTONE_END_AGREED_DRAW);
    hopstone_game_free(copy);
}

static int32_t count_route(const int32_t* route, size_t length, void* routes) {
    CHECK(length == 5 && route[0] == 1 && route[4] == 1);
    ++*(int*)routes;
    return HOPSTONE_GO_ON;
}

static void captures(void) {
    hopstone_game* game = start("international", "W:WK4:B13,20,32,37");
    hopstone_move move, numbered;
    int32_t from, to, action, planes, height, width;
    static float numbers[700];

    CHECK(hopstone_game_parse_move(game, "4x15", &move) == HOPSTONE_AMBIGUOUS_MOVE);
    OK(hopstone_game_parse_move(game, "4x27x38x15", &move));
    OK(hopstone_move_text(game, move, TEXT));
    CHECK(text_is("4x27x38x15"));
    OK(hopstone_move_ends(game, move, &from, &to));
    CHECK(from == 3 && to == 14);
    OK(hopstone_move_captured(game, move, CELLS));
    CHECK(count == 3 && cells[0] + cells[1] + cells[2] == 12 + 19 + 31);
    OK(hopstone_move_route(game, move, CELLS));
    CHECK(count == 4 && cells[1] == 26 && cells[2] == 37);
    OK(hopstone_move_jumped(game, move, CELLS));
    CHECK(count == 3 && cells[0] == 12 && cells[1] == 31 && cells[2] == 19);

    OK(hopstone_game_action_count(game, &action));
    CHECK(action == 50 * 50 + 512);
    OK(hopstone_move_action(game, move, &action));
    CHECK(action == 3 * 50 + 14);
    OK(hopstone_game_move_of_action(game, 50 * 50, &numbered));
    OK(hopstone_game_plane_shape(game, &planes, &height, &width));
    CHECK(planes == 7 && height == 10 && width == 10);
    OK(hopstone_game_planes(game, numbers, 700, &count));
    CHECK(count == 700 && numbers[107] == 1 && numbers[7] == 0); /* White's king, on column 7 of the top row. */
    OK(hopstone_game_play(game, numbered));
    OK(hopstone_game_position(game, text, sizeof text, &count));
    CHECK(text_is("B:WK15:B32") && count == 10);
    hopstone_game_free(game);

    /* A round trip, which can be made in either direction. */
    int routes = 0;
    game = start("english", "W:WK2:B6,7,14,15");
    OK(hopstone_game_legal_moves(game, &move, 1, &count));
    OK(hopstone_move_for_each_route(game, move, count_route, &routes));
    CHECK(routes == 2);
    OK(hopstone_game_play(game, move));
    CHECK(end_of(game, 1) == HOPSTONE_END_NO_PIECES);
    hopstone_game_free(game);
}

static void draws(void) {
    hopstone_game* game = start("international", "W:WK1,36:BK50:H9");
    const char* rule;
    int32_t plies;
    OK(hopstone_game_countdown(game, &rule, &plies));
    CHECK(strcmp(rule, "lone_king_against_two") == 0 && plies == 1);
    OK(hopstone_game_play_text(game, "1-7"));
    CHECK(end_of(game, 0) == HOPSTONE_END_DRAWN_BY_RULE);
    OK(hopstone_game_enforce_draws(game, 0));
    OK(hopstone_game_claim_draw(game));
    CHECK(end_of(game, 0) == HOPSTONE_END_CLAIMED_DRAW);
    hopstone_game_free(game);
}

static void clicks_on_the_star(void) {
    hopstone_options options = {
        .size = sizeof options, .players = 3, .colours_each = 2, .turn_limit = 1, .house_rules = HOPSTONE_STAY_IN_GOAL};
    hopstone_game* game;
    hopstone_entry* entry;
    hopstone_move move;
    int32_t number;
    double x, y, width, height;

    OK(hopstone_game_new("star", &options, &game));
    OK(hopstone_game_players(game, &number));
    CHECK(number == 3);
    OK(hopstone_game_to_move(game, &number));
    OK(hopstone_game_player_name(game, number, TEXT));
    CHECK(text_is("S+N"));
    OK(hopstone_board_cell_count(game, &number));
    CHECK(number == 121);
    OK(hopstone_board_parse_cell(game, "61", &number));
    OK(hopstone_board_cell_name(game, number, TEXT));
    CHECK(number == 60 && text_is("61"));
    OK(hopstone_board_size(game, &width, &height));
    OK(hopstone_board_centre(game, 60, &x, &y));
    CHECK((2 * x - width) * (2 * x - width) + (2 * y - height) * (2 * y - height) < 1e-6);
    OK(hopstone_board_goal(game, 3, CELLS));
    CHECK(count == 10 && cells[0] < 10);
    OK(hopstone_game_diagram(game, HOPSTONE_SHOW_NUMBERS | HOPSTONE_SHOW_FLIPPED, TEXT));
    OK(hopstone_game_svg(game, HOPSTONE_SHOW_LAST_MOVE, TEXT));
    CHECK(strstr(text, "</svg>") != NULL);

    OK(hopstone_entry_new(game, &entry));
    OK(hopstone_entry_cells(entry, HOPSTONE_ENTRY_MOVABLE, CELLS));
    CHECK(count == 14);
    CHECK(hopstone_entry_click(entry, 60) == HOPSTONE_NOT_YOUR_PIECE);
    OK(hopstone_entry_click(entry, 115));
    OK(hopstone_entry_cells(entry, HOPSTONE_ENTRY_NEXT, CELLS));
    CHECK(count == 2 && cells[0] + cells[1] == 102 + 104);
    OK(hopstone_entry_click(entry, 102));
    OK(hopstone_entry_back(entry));
    OK(hopstone_entry_move(entry, &move));
    CHECK(move == 0);
    OK(hopstone_entry_skip_to(entry, 104));
    OK(hopstone_entry_cells(entry, HOPSTONE_ENTRY_JUMPED, CELLS));
    CHECK(count == 1 && cells[0] == 112);
    OK(hopstone_entry_move(entry, &move));
    OK(hopstone_entry_clear(entry));
    hopstone_entry_free(entry);
    OK(hopstone_game_play(game, move));
    OK(hopstone_game_outcome(game, &number, NULL));
    CHECK(number == HOPSTONE_END_TURN_LIMIT);
    hopstone_game_free(game);

    options = (hopstone_options){.size = sizeof options, .seats = "NW,SE"};
    OK(hopstone_game_new("star", &options, &game));
    OK(hopstone_game_to_move(game, &number));
    OK(hopstone_game_player_name(game, number, TEXT));
    CHECK(text_is("NW"));
    hopstone_game_free(game);
}

static size_t read_sample(const char* folder, const char* name, char* bytes, size_t capacity) {
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE* file = fopen(text, "rb");
    CHECK(file != NULL);
    const size_t size = fread(bytes, 1, capacity, file);
    fclose(file);
    return size;
}

static void records(const char* samples) {
    char bytes[4096];
    hopstone_game* game;
    hopstone_reader* reader;
    int32_t ranks[HOPSTONE_MAX_PLAYERS];

    size_t size = read_sample(samples, "star.pdn", bytes, sizeof bytes);
    OK(hopstone_game_load(bytes, size, NULL, HOPSTONE_READ_STRICT, &game));
    OK(hopstone_game_ranks(game, ranks, HOPSTONE_MAX_PLAYERS, &count));
    CHECK(count == 3);
    for (int32_t player = 0; player < 3; ++player) {
        OK(hopstone_game_player_name(game, player, TEXT));
        CHECK(ranks[player] == (text_is("NE") ? 1 : text_is("S") ? 2 : 3));
    }
    hopstone_game_free(game);

    size = read_sample(samples, "english.pdn", bytes, sizeof bytes);
    OK(hopstone_game_load(bytes, size, "english", 0, &game));
    const char* const tags[] = {"Black", "Ann", NULL};
    OK(hopstone_game_save(game, tags, bytes, sizeof bytes, &size));
    hopstone_game_free(game);

    OK(hopstone_reader_new(bytes, size, 0, &reader));
    OK(hopstone_reader_next(reader));
    OK(hopstone_reader_tag(reader, "Black", TEXT));
    CHECK(text_is("Ann"));
    OK(hopstone_reader_tag_count(reader, &count));
    OK(hopstone_reader_tag_name(reader, count - 1, TEXT));
    CHECK(hopstone_reader_tag_name(reader, count, TEXT) == HOPSTONE_BAD_ARGUMENT);
    OK(hopstone_reader_load(reader, NULL, &game));
    OK(hopstone_reader_warnings(reader, TEXT));
    CHECK(text_is(""));
    CHECK(hopstone_reader_next(reader) == HOPSTONE_NOT_AVAILABLE);
    hopstone_reader_free(reader);
    CHECK(end_of(game, 0) == HOPSTONE_END_AGREED_DRAW);
    hopstone_game_free(game);
}

int main(int argc, char** argv) {
    CHECK(argc == 2);
    the_library();
    a_game_of_draughts();
    captures();
    draws();
    clicks_on_the_star();
    records(argv[1]);
    return 0;
}
