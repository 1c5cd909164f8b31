/* Hopstone for C, and for any language that can call it: the rules of Stern-Halma and draughts.
 *
 * These hold for every call:
 *
 * - Failure. A call returns HOPSTONE_OK or why it failed, and hopstone_error_message() says it in words. A call that
 *   fails changes no handle, and sets a handle that it should have made to NULL.
 * - Pointers. None may be NULL unless it is called optional. None is kept after the call. Text is UTF-8.
 * - Lists. The caller gives (items, capacity, count). `*count` gets the length of the whole list. If that exceeds
 *   `capacity`, the status is HOPSTONE_SHORT_BUFFER and no item is written. `items` may be NULL if `capacity` is 0.
 * - Text. The same with (text, capacity, length), where `length` is optional and leaves out the closing NUL, for which
 *   there must be room too. A buffer that is too short is left holding an empty string.
 * - Threads. Separate handles are safe on separate threads. Several threads may share a handle while all of them pass
 *   it as const.
 * - Numbers. Cells are indices from 0, in the order of their numbers. Players count from 0; in draughts White is 0.
 *   Yes and no are 1 and 0.
 * - Enums. The constants of the type hopstone_x are in enum hopstone_x_values. The type itself is an integer of fixed
 *   width, because the width of an enum is up to the compiler. A type over uint32_t is a set of flags.
 * - Handles. Each that a call makes is the caller's to _free, and none depends on another.
 *
 * Later versions add functions, constants, games and fields at the end of each struct that begins with its size, and
 * change nothing but the wording of messages and the look of pictures. Expect statuses, events, end reasons and draw
 * rules that are not here.
 */

#ifndef HOPSTONE_H
#define HOPSTONE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HOPSTONE_BUILDING_C_LIBRARY)
#define HOPSTONE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HOPSTONE_API __attribute__((visibility("default")))
#else
#define HOPSTONE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The library ---- */

/* The version of this header, as 10000 * major + 100 * minor + patch. */
#define HOPSTONE_VERSION_NUMBER 10200

/* No board has more cells, so no list of cells is longer. */
#define HOPSTONE_MAX_CELLS 256
#define HOPSTONE_MAX_PLAYERS 6
#define HOPSTONE_MAX_PERFT_DEPTH 100

/* In place of a cell, player or colour where there is none. */
#define HOPSTONE_NONE (-1)

/* Positive if the rules refuse, and negative if the call itself is at fault. */
typedef int32_t hopstone_status;
enum hopstone_status_values {
    HOPSTONE_OK = 0,

    HOPSTONE_SYNTAX = 1,               /* Text that is not a position, move or record. */
    HOPSTONE_NO_SUCH_CELL = 2,         /* A square or hole that this board does not have. */
    HOPSTONE_BAD_POSITION = 3,         /* Pieces that cannot stand like that. */
    HOPSTONE_BAD_OPTIONS = 4,          /* Players, colours or rules that this game cannot have. */
    HOPSTONE_UNKNOWN_GAME = 5,         /* A name that no game has. */
    HOPSTONE_GAME_OVER = 6,            /* No move can follow the end. */
    HOPSTONE_NOT_YOUR_PIECE = 7,       /* The first cell is empty or holds another player's piece. */
    HOPSTONE_OCCUPIED = 8,             /* The move lands on a piece. */
    HOPSTONE_MUST_CAPTURE = 9,         /* A quiet move, while a capture is compulsory. */
    HOPSTONE_LONGER_CAPTURE = 10,      /* A capture that must go on, or that gives way to a better one. */
    HOPSTONE_MIXED_STEP_AND_JUMP = 11, /* A Halma move is one step or a chain of jumps. */
    HOPSTONE_FORBIDDEN = 12,           /* A possible move that a special or house rule bars. */
    HOPSTONE_ILLEGAL_MOVE = 13,        /* The piece does not move like that. */
    HOPSTONE_AMBIGUOUS_MOVE = 14,      /* Text that fits more than one legal move. */
    HOPSTONE_TOO_LARGE = 15,           /* Past a stated limit. */
    HOPSTONE_NOT_AVAILABLE = 16,       /* Nothing to undo, no draw to claim, no further record. */

    HOPSTONE_NULL_POINTER = -1,
    HOPSTONE_SHORT_BUFFER = -2,
    HOPSTONE_BAD_ARGUMENT = -3,  /* An index, player, flag or size that does not exist. */
    HOPSTONE_STALE_MOVE = -4,    /* A move that was not made for the present position. */
    HOPSTONE_OUT_OF_MEMORY = -5, /* After this or the next, a handle that was not passed as const can only be freed. */
    HOPSTONE_INTERNAL_ERROR = -6
};

/* The strings that these return are never freed. */
HOPSTONE_API const char* hopstone_version(void);
HOPSTONE_API int32_t hopstone_version_number(void);
/* The instructions chosen for this processor: "portable", "popcnt", "avx2" or "neon". More may come. */
HOPSTONE_API const char* hopstone_vector_path(void);
/* Such as "must_capture"; "unknown" for a number that is no status. */
HOPSTONE_API const char* hopstone_status_name(hopstone_status status);
/* The games, such as "international" and "chinese-checkers". An index past the last gives NULL. A later version may
 * give a game another index, so store its name. */
HOPSTONE_API size_t hopstone_variant_count(void);
HOPSTONE_API const char* hopstone_variant_name(size_t index);
HOPSTONE_API const char* hopstone_variant_description(size_t index);

/* Why the last call that failed on this thread did so. It lasts until the next one fails, or the thread ends. */
HOPSTONE_API const char* hopstone_error_message(void);

/* Why a move was refused, as data. docs/reference/refusals.md lists the reasons, and says what the cells and count are
 * in each.
 */
typedef struct hopstone_refusal {
    const char* reason;  /* Such as "more_pieces". */
    const char* piece;   /* "man", "king", "peg" or "piece". */
    const char* owner;   /* Its colour, such as "Black" or "NE", or empty. */
    const char* example; /* The text of a legal move, or empty. */
    const char* cell_names[2];
    int32_t cells[2];
    int32_t cell_count;
    int32_t count;
} hopstone_refusal;

/* NULL unless the last call that failed on this thread refused a move. It lasts as the message does. */
HOPSTONE_API const hopstone_refusal* hopstone_error_refusal(void);

/* ---- Changed rules ----
 *
 * Wherever a game's name is taken, it may have changes: "english:men-capture-backward=yes,board=10x8". */

typedef int32_t hopstone_option_part;
enum hopstone_option_part_values {
    HOPSTONE_OPTION_NAME = 0,
    HOPSTONE_OPTION_KIND = 1,    /* "flag", "number", "choice", "criteria" or "size". */
    HOPSTONE_OPTION_GROUP = 2,   /* "board", "start", "play" or "draws". */
    HOPSTONE_OPTION_VALUES = 3,  /* The words that it takes, with spaces between. Empty for a number or a size. */
    HOPSTONE_OPTION_VALUE = 4,   /* In this game. */
    HOPSTONE_OPTION_DEFAULT = 5, /* In the named game that it is changed from. */
    HOPSTONE_OPTION_HELP = 6
};

/* All that can be changed in a game, for a settings screen. */
HOPSTONE_API hopstone_status hopstone_rule_option_count(const char* variant, size_t* count);
HOPSTONE_API hopstone_status hopstone_rule_option_text(const char* variant, size_t index, hopstone_option_part which,
                                                       char* text, size_t capacity, size_t* length);
/* Of a number, or of each side of a size. Both are 0 for the other kinds. */
HOPSTONE_API hopstone_status hopstone_rule_option_range(const char* variant, size_t index, int32_t* least,
                                                        int32_t* most);

/* ---- Setting up ---- */

/* A position with its history. */
typedef struct hopstone_game hopstone_game;

/* The house rules of the Halma games. */
typedef uint32_t hopstone_house_rules;
enum hopstone_house_rules_values {
    HOPSTONE_PLAY_ON = 1,
    HOPSTONE_TEAMS = 2,
    HOPSTONE_STAY_IN_GOAL = 4,
    HOPSTONE_NO_FOREIGN_CAMPS = 8,
    HOPSTONE_NO_FINISHING_OPPONENTS = 16,
    HOPSTONE_ALL_HOME = 32, /* It changes no rule: it says that there is no fair play, and is refused if there is. */
    HOPSTONE_SWAP = 64,
    HOPSTONE_NO_BLOCKING = 128,
    HOPSTONE_LEAVERS_COME_OFF = 256,
    HOPSTONE_FEWER_PEGS = 512,
    HOPSTONE_FAIR_PLAY = 1024
};

/* A position whose moves take more hops to find than the work limit is HOPSTONE_TOO_LARGE. Play comes nowhere near the
 * default. This lifts it. */
#define HOPSTONE_NO_WORK_LIMIT UINT64_MAX

/* Zero or NULL means the default: hopstone_options options = {.size = sizeof options, .players = 3}; */
typedef struct hopstone_options {
    size_t size;          /* sizeof(hopstone_options), by which a later library knows this version. */
    const char* position; /* A FEN or Halma position text to start from. */
    const char* seats;    /* Any Halma seating, first mover first, such as "S+N,NE". */
    int32_t players;
    int32_t colours_each;
    int32_t turn_limit; /* Halma: the turns, of all players together, after which the game ends. */
    hopstone_house_rules house_rules;
    uint64_t work_limit; /* In hops, or HOPSTONE_NO_WORK_LIMIT. */
    int64_t deadline;    /* No blocking: the move number, for each colour of a player, from which a blocker is out. */
} hopstone_options;

/* `options` is optional. */
HOPSTONE_API hopstone_status hopstone_game_new(const char* variant, const hopstone_options* options,
                                               hopstone_game** game);
HOPSTONE_API hopstone_status hopstone_game_copy(const hopstone_game* game, hopstone_game** copy);
/* Like every _free, it does nothing with NULL. */
HOPSTONE_API void hopstone_game_free(hopstone_game* game);

/* ---- The position ---- */

typedef int32_t hopstone_family;
enum hopstone_family_values { HOPSTONE_DRAUGHTS = 0, HOPSTONE_HALMA = 1 };

/* Its name, with any changes. */
HOPSTONE_API hopstone_status hopstone_game_name(const hopstone_game* game, char* text, size_t capacity, size_t* length);
/* The index that hopstone_variant_name takes. A game with changes has none: HOPSTONE_NOT_AVAILABLE. */
HOPSTONE_API hopstone_status hopstone_game_variant(const hopstone_game* game, size_t* index);
HOPSTONE_API hopstone_status hopstone_game_family(const hopstone_game* game, hopstone_family* family);
/* The flags of those that hold, the game's own included. */
HOPSTONE_API hopstone_status hopstone_game_house_rules(const hopstone_game* game, hopstone_house_rules* house_rules);
/* A FEN or Halma position text. */
HOPSTONE_API hopstone_status hopstone_game_position(const hopstone_game* game, char* text, size_t capacity,
                                                    size_t* length);
HOPSTONE_API hopstone_status hopstone_game_hash(const hopstone_game* game, uint64_t* hash);
HOPSTONE_API hopstone_status hopstone_game_players(const hopstone_game* game, int32_t* players);
HOPSTONE_API hopstone_status hopstone_game_to_move(const hopstone_game* game, int32_t* player);
/* "White" or "Black" in draughts, and colours such as "S" or "N+NE" in Halma. */
HOPSTONE_API hopstone_status hopstone_game_player_name(const hopstone_game* game, int32_t player, char* text,
                                                       size_t capacity, size_t* length);
/* The colours that a player moves, as hopstone_game_piece_at numbers them. */
HOPSTONE_API hopstone_status hopstone_game_player_colours(const hopstone_game* game, int32_t player, int32_t* colours,
                                                          size_t capacity, size_t* count);
/* HOPSTONE_NONE without the house rule HOPSTONE_TEAMS. */
HOPSTONE_API hopstone_status hopstone_game_partner(const hopstone_game* game, int32_t player, int32_t* partner);
/* Halma: the fewest single steps that would fill a player's goals if nothing stood in the way. 0 in draughts. */
HOPSTONE_API hopstone_status hopstone_game_distance_left(const hopstone_game* game, int32_t player, int32_t* steps);
/* Each output is optional. An empty cell has HOPSTONE_NONE for player and colour. In draughts the colour is the player;
 * in Halma it is the home corner, clockwise from N (from NW on a grid). */
HOPSTONE_API hopstone_status hopstone_game_piece_at(const hopstone_game* game, int32_t cell, int32_t* player,
                                                    int32_t* colour, int32_t* is_king);
/* The number of move sequences of exactly `depth` plies. Draws, resignations and the turn limit are ignored. */
HOPSTONE_API hopstone_status hopstone_game_perft(const hopstone_game* game, int32_t depth, uint64_t* nodes);

/* ---- Moves ---- */

/* A move of one position: a plain value, and never 0. Equal moves have equal values. In any other position it gets
 * HOPSTONE_STALE_MOVE, and it is good again when its own comes back. Another version of the library may use other
 * values, so store its text or action number. */
typedef uint64_t hopstone_move;

/* In the order of their action numbers. None once the game is over. */
HOPSTONE_API hopstone_status hopstone_game_legal_moves(const hopstone_game* game, hopstone_move* moves, size_t capacity,
                                                       size_t* count);
/* The legal move that a text such as "32-28" or "4x27x38x15" means, or why there is none. */
HOPSTONE_API hopstone_status hopstone_game_parse_move(const hopstone_game* game, const char* text, hopstone_move* move);

/* By its ends, or with its whole route if they fit another move too. */
HOPSTONE_API hopstone_status hopstone_move_text(const hopstone_game* game, hopstone_move move, char* text,
                                                size_t capacity, size_t* length);
/* Both are HOPSTONE_NONE for a pass. */
HOPSTONE_API hopstone_status hopstone_move_ends(const hopstone_game* game, hopstone_move move, int32_t* from,
                                                int32_t* to);
HOPSTONE_API hopstone_status hopstone_move_captured(const hopstone_game* game, hopstone_move move, int32_t* cells,
                                                    size_t capacity, size_t* count);
/* The cells that the piece stands on along the canonical route, from its origin on. None for a pass. */
HOPSTONE_API hopstone_status hopstone_move_route(const hopstone_game* game, hopstone_move move, int32_t* cells,
                                                 size_t capacity, size_t* count);
/* The pieces jumped along that route: number i lies between its cells i and i + 1. None for a step. */
HOPSTONE_API hopstone_status hopstone_move_jumped(const hopstone_game* game, hopstone_move move, int32_t* cells,
                                                  size_t capacity, size_t* count);

/* Whether it makes a man a king. */
HOPSTONE_API hopstone_status hopstone_move_crowns(const hopstone_game* game, hopstone_move move, int32_t* crowns);
/* Whether the peg changes places with the one on its last cell. */
HOPSTONE_API hopstone_status hopstone_move_swaps(const hopstone_game* game, hopstone_move move, int32_t* swaps);

typedef int32_t hopstone_visit_result;
enum hopstone_visit_result_values { HOPSTONE_GO_ON = 0, HOPSTONE_STOP = 1 };
/* It must not throw or jump out. The cells last until it returns. */
typedef hopstone_visit_result (*hopstone_route_visitor)(const int32_t* cells, size_t count, void* context);
/* Visits every route of a move. There can be millions, so it stops with HOPSTONE_TOO_LARGE once their hops pass the
 * work limit. `context` is optional, and only handed on. */
HOPSTONE_API hopstone_status hopstone_move_for_each_route(const hopstone_game* game, hopstone_move move,
                                                          hopstone_route_visitor visit, void* context);

/* ---- Playing ---- */

HOPSTONE_API hopstone_status hopstone_game_play(hopstone_game* game, hopstone_move move);
/* The game keeps the route, if the text gives one. */
HOPSTONE_API hopstone_status hopstone_game_play_text(hopstone_game* game, const char* text);
/* For a move that comes from elsewhere. `player` is its sender, and `after` the number of events that the sender has
 * seen. Either may be HOPSTONE_NONE. If one is wrong, the status is HOPSTONE_NOT_AVAILABLE with the refusal "stale" or
 * "out_of_turn". */
HOPSTONE_API hopstone_status hopstone_game_play_claimed(hopstone_game* game, const char* text, int32_t player,
                                                        int64_t after);
/* Fails as any move with that claim would, and plays nothing. */
HOPSTONE_API hopstone_status hopstone_game_check_turn(const hopstone_game* game, int32_t player, int64_t after);
/* In or out of turn. If two sides or more are left, they play on. */
HOPSTONE_API hopstone_status hopstone_game_resign(hopstone_game* game, int32_t player);
HOPSTONE_API hopstone_status hopstone_game_lose_on_time(hopstone_game* game, int32_t player);
HOPSTONE_API hopstone_status hopstone_game_lose_by_absence(hopstone_game* game, int32_t player);
/* In or out of turn. The game is drawn once all who still play have offered or accepted. An offer lapses when another
 * player declines it, moves or leaves. */
HOPSTONE_API hopstone_status hopstone_game_offer_draw(hopstone_game* game, int32_t player);
HOPSTONE_API hopstone_status hopstone_game_accept_draw(hopstone_game* game, int32_t player);
HOPSTONE_API hopstone_status hopstone_game_decline_draw(hopstone_game* game, int32_t player);
/* Bit `1 << player` for each whose offer stands. */
HOPSTONE_API hopstone_status hopstone_game_draw_offers(const hopstone_game* game, uint32_t* players);
HOPSTONE_API hopstone_status hopstone_game_agree_draw(hopstone_game* game);
HOPSTONE_API hopstone_status hopstone_game_claim_draw(hopstone_game* game);
/* These take back and restore moves and all other events alike. */
HOPSTONE_API hopstone_status hopstone_game_undo(hopstone_game* game);
HOPSTONE_API hopstone_status hopstone_game_redo(hopstone_game* game);
/* With 0, a draw rule only gives the right to claim. */
HOPSTONE_API hopstone_status hopstone_game_enforce_draws(hopstone_game* game, int32_t enforced);

/* ---- Events ---- */

typedef int32_t hopstone_event_kind;
enum hopstone_event_kind_values {
    HOPSTONE_EVENT_MOVE = 0,
    HOPSTONE_EVENT_RESIGNATION = 1,
    HOPSTONE_EVENT_AGREED_DRAW = 2,
    HOPSTONE_EVENT_CLAIMED_DRAW = 3,
    HOPSTONE_EVENT_TIMEOUT = 4,
    HOPSTONE_EVENT_ABSENCE = 5,
    HOPSTONE_EVENT_DRAW_OFFER = 8, /* Or its acceptance. The last player to join an offer ends the game. */
    HOPSTONE_EVENT_DRAW_REFUSAL = 9
};

/* How many events there are to undo and to redo. Each output is optional. */
HOPSTONE_API hopstone_status hopstone_game_history(const hopstone_game* game, size_t* done, size_t* undone);
/* One of those events, oldest first. Each output is optional. `move` is 0 unless the event is one. */
HOPSTONE_API hopstone_status hopstone_game_event(const hopstone_game* game, size_t index, hopstone_event_kind* kind,
                                                 int32_t* player, hopstone_move* move);
/* The text of that event's move, with its whole route if it went another way than the canonical one. */
HOPSTONE_API hopstone_status hopstone_game_event_text(const hopstone_game* game, size_t index, char* text,
                                                      size_t capacity, size_t* length);
/* The cells of that route, as it was entered. None for a pass and for what is no move. */
HOPSTONE_API hopstone_status hopstone_game_route_at(const hopstone_game* game, size_t index, int32_t* cells,
                                                    size_t capacity, size_t* count);

/* An event and what came of it. hopstone_game_event_text and hopstone_game_event_cells have the rest. */
typedef struct hopstone_event {
    size_t index; /* How many events came before it. */
    hopstone_event_kind kind;
    int32_t player; /* Who did it; for an agreed or claimed draw, who was to move. */
    int32_t from;   /* Both are HOPSTONE_NONE for a pass and for what is no move. */
    int32_t to;
    int32_t crowns; /* A man became a king. */
    int32_t swaps;  /* The peg that stood on `to` went to `from`. */
    uint32_t left;  /* Bit `1 << player` for each who left the game: one who gave up or was put out, and a partner. */
} hopstone_event;

/* One that is done or undone. */
HOPSTONE_API hopstone_status hopstone_game_event_at(const hopstone_game* game, size_t index, hopstone_event* event);
/* Those that are done, from index `first` on. */
HOPSTONE_API hopstone_status hopstone_game_events_since(const hopstone_game* game, size_t first, hopstone_event* events,
                                                        size_t capacity, size_t* count);

typedef int32_t hopstone_event_list;
enum hopstone_event_list_values {
    HOPSTONE_CELLS_ROUTE = 0,    /* As hopstone_game_route_at gives it. */
    HOPSTONE_CELLS_JUMPED = 1,   /* The pieces jumped along that route, in order. */
    HOPSTONE_CELLS_CAPTURED = 2, /* The victims. */
    HOPSTONE_CELLS_CAME_OFF = 3  /* The pegs of those who left, where they stood after the move if there was one. */
};

HOPSTONE_API hopstone_status hopstone_game_event_cells(const hopstone_game* game, size_t index,
                                                       hopstone_event_list which, int32_t* cells, size_t capacity,
                                                       size_t* count);
/* Does what happened in another game of the same start and history. `text` is that of a move, and else optional. It
 * fails as the call for that kind does, and with the refusal "stale" unless this game has had `index` events. */
HOPSTONE_API hopstone_status hopstone_game_apply(hopstone_game* game, size_t index, hopstone_event_kind kind,
                                                 int32_t player, const char* text);

/* The number of the next move. It goes up with each round of the table. */
HOPSTONE_API hopstone_status hopstone_game_move_number(const hopstone_game* game, int32_t* number);
HOPSTONE_API hopstone_status hopstone_game_last_route(const hopstone_game* game, int32_t* cells, size_t capacity,
                                                      size_t* count);

/* ---- The outcome ---- */

typedef int32_t hopstone_end_reason;
enum hopstone_end_reason_values {
    HOPSTONE_STATED = -1, /* In a record: only the Result tag gives the end. */
    HOPSTONE_NOT_OVER = 0,
    HOPSTONE_END_NO_PIECES = 1,
    HOPSTONE_END_BLOCKED = 2,
    HOPSTONE_END_CROWNED = 3,
    HOPSTONE_END_HOME = 4,
    HOPSTONE_END_TURN_LIMIT = 5,
    HOPSTONE_END_RESIGNATION = 6,
    HOPSTONE_END_AGREED_DRAW = 7,
    HOPSTONE_END_CLAIMED_DRAW = 8,
    HOPSTONE_END_DRAWN_BY_RULE = 9,
    HOPSTONE_END_TIMEOUT = 10,
    HOPSTONE_END_ABSENCE = 11,
    HOPSTONE_END_BLOCKING = 12,
    HOPSTONE_END_NO_PROGRESS = 13
};

/* `winners` is optional, and gets bit `1 << player` for each; none in a draw. */
HOPSTONE_API hopstone_status hopstone_game_outcome(const hopstone_game* game, hopstone_end_reason* reason,
                                                   uint32_t* winners);
/* Whom and which count that reason is about (docs/reference/game.md): HOPSTONE_NONE and 0 where there is none. Each
 * output is optional. For HOPSTONE_END_HOME the count is that of the blockers that were counted, so 0 is a full finish.
 */
HOPSTONE_API hopstone_status hopstone_game_outcome_facts(const hopstone_game* game, int32_t* player, int32_t* count);
/* By player: 1 is first, and partners and ties share a rank. None until the game is over. */
HOPSTONE_API hopstone_status hopstone_game_ranks(const hopstone_game* game, int32_t* ranks, size_t capacity,
                                                 size_t* count);
/* The draw rule that fires first if nothing restarts its count, such as "king_moves", and how far off that is: at 0 it
 * has fired or can be claimed. If no count runs, they are NULL and HOPSTONE_NONE. The name is never freed. */
HOPSTONE_API hopstone_status hopstone_game_countdown(const hopstone_game* game, const char** rule, int32_t* plies_left);
/* A line of English: "White to move", "Black wins: White cannot move". */
HOPSTONE_API hopstone_status hopstone_game_status_text(const hopstone_game* game, char* text, size_t capacity,
                                                       size_t* length);

/* The turns until the turn limit, or HOPSTONE_NONE if there is none. */
HOPSTONE_API hopstone_status hopstone_game_turns_left(const hopstone_game* game, int32_t* turns);
/* Bit `1 << player` for each whose side has neither left nor taken its place. */
HOPSTONE_API hopstone_status hopstone_game_contenders(const hopstone_game* game, uint32_t* players);
/* HOPSTONE_END_RESIGNATION, _TIMEOUT, _ABSENCE or _BLOCKING for a player who has left so, and else 0. */
HOPSTONE_API hopstone_status hopstone_game_why_left(const hopstone_game* game, int32_t player,
                                                    hopstone_end_reason* reason);

/* ---- Random games ---- */

/* One random game. `reason` and `winners` are as hopstone_game_outcome gives them. */
typedef struct hopstone_playout {
    int32_t plies;
    hopstone_end_reason reason;
    uint32_t winners;
} hopstone_playout;

/* For `max_plies`: no game is cut short if its rules are sure to end it, and any other is after 1,000 moves. */
#define HOPSTONE_UNTIL_THE_END INT32_MAX

/* Plays `count` uniformly random games from here, under all the rules. One is cut short after `max_plies` moves, or at
 * a position past the work limit. */
HOPSTONE_API hopstone_status hopstone_game_playouts(const hopstone_game* game, uint64_t seed, int32_t max_plies,
                                                    hopstone_playout* results, size_t count);

/* ---- The rule against blocking ---- */

/* The one in force, as in hopstone_options, or 0. */
HOPSTONE_API hopstone_status hopstone_game_deadline(const hopstone_game* game, int32_t* deadline);
/* The turns that a player may still end while blocking; at 0, the next such turn puts them out. HOPSTONE_NONE without
 * that rule, and for anyone who has no more turns. */
HOPSTONE_API hopstone_status hopstone_game_turns_to_deadline(const hopstone_game* game, int32_t player, int32_t* turns);
/* The player's pegs that stand in a goal for which an opponent is waiting, and that are not shut in. */
HOPSTONE_API hopstone_status hopstone_game_blocking(const hopstone_game* game, int32_t player, int32_t* cells,
                                                    size_t capacity, size_t* count);

/* ---- Bots ---- */

/* The levels of "search" run from 1, which a child can beat, to this. */
#define HOPSTONE_HIGHEST_LEVEL 10
/* The score of a win, less one for each ply until then. */
#define HOPSTONE_WON 1000000

/* "random", "greedy" and "search". An index past the last gives NULL. */
HOPSTONE_API size_t hopstone_bot_count(void);
HOPSTONE_API const char* hopstone_bot_name(size_t index);

/* A search ends at the first limit that it reaches. Zero is no limit, and with no level either it takes a second. */
typedef struct hopstone_bot_options {
    size_t size;
    const char* bot; /* A name, or a text such as "search:level=3". NULL is "search". */
    uint64_t seed;   /* Zero draws a new one. Without a limit on time, any other always gives the same move. */
    uint64_t nodes;
    int64_t depth; /* Plies in draughts, and the player's own turns in Halma. */
    double seconds;
    int64_t level; /* Zero is as strong as the limits allow. */
} hopstone_bot_options;

/* The move that a bot would play. `options` is optional. */
HOPSTONE_API hopstone_status hopstone_game_choose_move(const hopstone_game* game, const hopstone_bot_options* options,
                                                       hopstone_move* move);

typedef struct hopstone_choice {
    hopstone_move move;
    uint64_t nodes;
    int32_t score; /* For the mover, in hundredths of a man or of a step, or near plus or minus HOPSTONE_WON. */
    int32_t depth; /* Zero if the move has no score. */
} hopstone_choice;

/* One question to a bot, about a copy of a game. It gives a score and a line too, and can be stopped. */
typedef struct hopstone_search hopstone_search;

/* Checks the options, which are optional, and does not think yet. */
HOPSTONE_API hopstone_status hopstone_search_new(const hopstone_game* game, const hopstone_bot_options* options,
                                                 hopstone_search** search);
HOPSTONE_API void hopstone_search_free(hopstone_search* search);
/* Thinks on the calling thread. The move is for the game as it was when the search was made. */
HOPSTONE_API hopstone_status hopstone_search_run(hopstone_search* search, hopstone_choice* choice);
/* Makes hopstone_search_run return at once, now or later, with its best move so far. This is the one call that another
 * thread may make on a search while it runs. */
HOPSTONE_API hopstone_status hopstone_search_stop(const hopstone_search* search);
/* The moves that the last run expects after its own. Each is for the position to which those before it lead. */
HOPSTONE_API hopstone_status hopstone_search_line(const hopstone_search* search, hopstone_move* moves, size_t capacity,
                                                  size_t* count);

/* ---- Clocks ---- */

/* In milliseconds. The increment is added when a turn ends, and the delay is the first part of a turn, which is free.
 */
typedef struct hopstone_time_control {
    int64_t base_ms;
    int64_t increment_ms;
    int64_t delay_ms;
} hopstone_time_control;

/* As the TimeControl tag has it, in seconds: "300", "300+2" or "300d5". */
HOPSTONE_API hopstone_status hopstone_parse_time_control(const char* text, hopstone_time_control* control);
HOPSTONE_API hopstone_status hopstone_time_control_text(const hopstone_time_control* control, char* text,
                                                        size_t capacity, size_t* length);

/* The players' clocks. It reads no time: `now_ms` is the caller's, from any origin, and a change cannot be earlier than
 * the last. docs/reference/clocks.md shows its use. */
typedef struct hopstone_clock hopstone_clock;

HOPSTONE_API hopstone_status hopstone_clock_new(const hopstone_time_control* control, int32_t players,
                                                hopstone_clock** clock);
HOPSTONE_API hopstone_status hopstone_clock_copy(const hopstone_clock* clock, hopstone_clock** copy);
HOPSTONE_API void hopstone_clock_free(hopstone_clock* clock);
/* All that a clock knows, from which hopstone_parse_clock makes an equal one. */
HOPSTONE_API hopstone_status hopstone_clock_text(const hopstone_clock* clock, char* text, size_t capacity,
                                                 size_t* length);
HOPSTONE_API hopstone_status hopstone_parse_clock(const char* text, hopstone_clock** clock);

/* Runs a player's clock. If the turn is theirs it goes on, and else the other's ends without an increment. */
HOPSTONE_API hopstone_status hopstone_clock_start(hopstone_clock* clock, int32_t player, int64_t now_ms);
/* Ends a turn with its increment, and begins that of `next`. HOPSTONE_GAME_OVER if the flag has fallen. */
HOPSTONE_API hopstone_status hopstone_clock_press(hopstone_clock* clock, int32_t next, int64_t now_ms);
HOPSTONE_API hopstone_status hopstone_clock_pause(hopstone_clock* clock, int64_t now_ms);
HOPSTONE_API hopstone_status hopstone_clock_set_remaining_ms(hopstone_clock* clock, int32_t player, int64_t ms,
                                                             int64_t now_ms);

HOPSTONE_API hopstone_status hopstone_clock_control(const hopstone_clock* clock, hopstone_time_control* control);
HOPSTONE_API hopstone_status hopstone_clock_players(const hopstone_clock* clock, int32_t* players);
/* Even in a pause. HOPSTONE_NONE before the start. */
HOPSTONE_API hopstone_status hopstone_clock_turn(const hopstone_clock* clock, int32_t* player);
HOPSTONE_API hopstone_status hopstone_clock_is_running(const hopstone_clock* clock, int32_t* is_running);
HOPSTONE_API hopstone_status hopstone_clock_remaining_ms(const hopstone_clock* clock, int32_t player, int64_t now_ms,
                                                         int64_t* ms);
HOPSTONE_API hopstone_status hopstone_clock_delay_left_ms(const hopstone_clock* clock, int64_t now_ms, int64_t* ms);
/* The player whose turn it is, if they have run out of time, and else HOPSTONE_NONE. */
HOPSTONE_API hopstone_status hopstone_clock_flagged(const hopstone_clock* clock, int64_t now_ms, int32_t* player);
/* When that will be, to set a timer by. HOPSTONE_NONE if no clock runs. */
HOPSTONE_API hopstone_status hopstone_clock_flag_falls_at_ms(const hopstone_clock* clock, int64_t* ms);
HOPSTONE_API hopstone_status hopstone_clock_changed_at_ms(const hopstone_clock* clock, int64_t* ms);

/* Gives a game a clock of its own, which runs for the player to move. Events keep it in step, and happen at the time of
 * the last tick. A copy of the game has it too, and so does its record. */
HOPSTONE_API hopstone_status hopstone_game_start_clock(hopstone_game* game, const hopstone_time_control* control,
                                                       int64_t now_ms);
/* Lets the time run on to `now_ms`. Whoever's flag has fallen by then loses on time, which is an event. Call it before
 * each event, and when the flag is due. Without a clock it does nothing. */
HOPSTONE_API hopstone_status hopstone_game_tick(hopstone_game* game, int64_t now_ms);
/* A tick, after which the clock stands still. */
HOPSTONE_API hopstone_status hopstone_game_pause_clock(hopstone_game* game, int64_t now_ms);
/* Runs it from `now_ms`, which may have a new origin, as after a restart. Nobody is charged for the time between. */
HOPSTONE_API hopstone_status hopstone_game_resume_clock(hopstone_game* game, int64_t now_ms);
/* As hopstone_clock_remaining_ms, on the game's clock. HOPSTONE_NOT_AVAILABLE if it has none. */
HOPSTONE_API hopstone_status hopstone_game_remaining_ms(const hopstone_game* game, int32_t player, int64_t now_ms,
                                                        int64_t* ms);
/* A new copy of the game's clock, or HOPSTONE_NOT_AVAILABLE if it has none. */
HOPSTONE_API hopstone_status hopstone_game_clock(const hopstone_game* game, hopstone_clock** clock);
/* Takes a copy of a clock as it stands, as for odds. With NULL the game has none. */
HOPSTONE_API hopstone_status hopstone_game_set_clock(hopstone_game* game, const hopstone_clock* clock);

/* ---- Drawing ---- */

typedef int32_t hopstone_lattice;
enum hopstone_lattice_values {
    HOPSTONE_LATTICE_SQUARE = 0,    /* Every square is a cell, as in Turkish draughts and Halma. */
    HOPSTONE_LATTICE_CHECKERED = 1, /* Every other square is a cell. */
    HOPSTONE_LATTICE_TRIANGULAR = 2 /* Holes with six neighbours, as in Chinese checkers. */
};

HOPSTONE_API hopstone_status hopstone_board_lattice(const hopstone_game* game, hopstone_lattice* lattice);
HOPSTONE_API hopstone_status hopstone_board_cell_count(const hopstone_game* game, int32_t* count);
/* "32" or "c3", as the game has it. */
HOPSTONE_API hopstone_status hopstone_board_cell_name(const hopstone_game* game, int32_t cell, char* text,
                                                      size_t capacity, size_t* length);
HOPSTONE_API hopstone_status hopstone_board_parse_cell(const hopstone_game* game, const char* text, int32_t* cell);
/* Coordinates run from the top left, and neighbours in a row are one unit apart. */
HOPSTONE_API hopstone_status hopstone_board_size(const hopstone_game* game, double* width, double* height);
HOPSTONE_API hopstone_status hopstone_board_centre(const hopstone_game* game, int32_t cell, double* x, double* y);
/* "White" or "Black", or the corner where a Halma colour is at home, such as "NE". The colour must be in play. */
HOPSTONE_API hopstone_status hopstone_board_colour_name(const hopstone_game* game, int32_t colour, char* text,
                                                        size_t capacity, size_t* length);
/* Halma: the cells where a colour starts, and those that it heads for. None if it is not in play. */
HOPSTONE_API hopstone_status hopstone_board_home(const hopstone_game* game, int32_t colour, int32_t* cells,
                                                 size_t capacity, size_t* count);
HOPSTONE_API hopstone_status hopstone_board_goal(const hopstone_game* game, int32_t colour, int32_t* cells,
                                                 size_t capacity, size_t* count);

typedef uint32_t hopstone_show_flags;
enum hopstone_show_flags_values { HOPSTONE_SHOW_NUMBERS = 1, HOPSTONE_SHOW_LAST_MOVE = 2, HOPSTONE_SHOW_FLIPPED = 4 };

/* The position in ASCII or as an SVG document. */
HOPSTONE_API hopstone_status hopstone_game_diagram(const hopstone_game* game, hopstone_show_flags show, char* text,
                                                   size_t capacity, size_t* length);
HOPSTONE_API hopstone_status hopstone_game_svg(const hopstone_game* game, hopstone_show_flags show, char* text,
                                               size_t capacity, size_t* length);

/* The same from a seat, which is a player: their home is at the bottom or, on a Halma grid, at the bottom right. */
HOPSTONE_API hopstone_status hopstone_view_size(const hopstone_game* game, int32_t seat, double* width, double* height);
HOPSTONE_API hopstone_status hopstone_view_centre(const hopstone_game* game, int32_t seat, int32_t cell, double* x,
                                                  double* y);
/* The cell under a pointer, or HOPSTONE_NONE. */
HOPSTONE_API hopstone_status hopstone_view_cell_near(const hopstone_game* game, int32_t seat, double x, double y,
                                                     int32_t* cell);
HOPSTONE_API hopstone_status hopstone_view_diagram(const hopstone_game* game, int32_t seat, hopstone_show_flags show,
                                                   char* text, size_t capacity, size_t* length);
HOPSTONE_API hopstone_status hopstone_view_svg(const hopstone_game* game, int32_t seat, hopstone_show_flags show,
                                               char* text, size_t capacity, size_t* length);

/* ---- Entering a move click by click ---- */

/* Takes a piece and then each cell that it lands on, and accepts only beginnings of legal moves. It has its own copy of
 * the position and plays nothing: make a new one for each turn. */
typedef struct hopstone_entry hopstone_entry;

HOPSTONE_API hopstone_status hopstone_entry_new(const hopstone_game* game, hopstone_entry** entry);
HOPSTONE_API void hopstone_entry_free(hopstone_entry* entry);

/* Takes one of the next cells or, until the piece has moved, another movable piece. Otherwise it says why not. */
HOPSTONE_API hopstone_status hopstone_entry_click(hopstone_entry* entry, int32_t cell);
/* Goes to one of the destinations at once, as when a piece is dragged there. */
HOPSTONE_API hopstone_status hopstone_entry_skip_to(hopstone_entry* entry, int32_t cell);
/* Takes back the last hop, or the choice of a piece. */
HOPSTONE_API hopstone_status hopstone_entry_back(hopstone_entry* entry);
HOPSTONE_API hopstone_status hopstone_entry_clear(hopstone_entry* entry);

typedef int32_t hopstone_entry_list;
enum hopstone_entry_list_values {
    HOPSTONE_ENTRY_MOVABLE = 0,      /* The pieces that have a legal move. */
    HOPSTONE_ENTRY_NEXT = 1,         /* The cells that take the move further. */
    HOPSTONE_ENTRY_DESTINATIONS = 2, /* Where the chosen piece can still end its move. */
    HOPSTONE_ENTRY_ROUTE = 3,        /* The clicks so far, in order. */
    HOPSTONE_ENTRY_JUMPED = 4        /* The pieces jumped so far, in order. */
};

HOPSTONE_API hopstone_status hopstone_entry_cells(const hopstone_entry* entry, hopstone_entry_list which,
                                                  int32_t* cells, size_t capacity, size_t* count);
/* The move that the clicks make, or 0 if they make none yet. A Halma chain can be complete and still have next cells.
 * For a player who must pass it is the pass, without a click. */
HOPSTONE_API hopstone_status hopstone_entry_move(const hopstone_entry* entry, hopstone_move* move);
/* Plays that move, and keeps the route that was clicked. HOPSTONE_STALE_MOVE for an entry of another position. */
HOPSTONE_API hopstone_status hopstone_game_play_entry(hopstone_game* game, const hopstone_entry* entry);

/* ---- Records ---- */

/* The game as PDN or a Halma record. `tags` is optional: names and values in turn, and then NULL. */
HOPSTONE_API hopstone_status hopstone_game_save(const hopstone_game* game, const char* const* tags, char* text,
                                                size_t capacity, size_t* length);

/* Refuses what the standard does not allow, in place of mending it. */
typedef uint32_t hopstone_read_flags;
enum hopstone_read_flags_values { HOPSTONE_READ_STRICT = 1 };

/* Reads the bytes of a file of one game. Records are UTF-8. Moves load whatever bytes a name or a comment has, but such
 * a tag or tree is HOPSTONE_SYNTAX. `variant` is optional, and overrides the record's. A capture that stays ambiguous
 * is an error, and so are moves before a set-up. */
HOPSTONE_API hopstone_status hopstone_game_load(const void* bytes, size_t size, const char* variant,
                                                hopstone_read_flags flags, hopstone_game** game);

/* Goes through a file of many games. It has its own copy of the bytes. */
typedef struct hopstone_reader hopstone_reader;

HOPSTONE_API hopstone_status hopstone_reader_new(const void* bytes, size_t size, hopstone_read_flags flags,
                                                 hopstone_reader** reader);
HOPSTONE_API void hopstone_reader_free(hopstone_reader* reader);
/* As in hopstone_options, for every record and the game that it gives. It must come before the first record. */
HOPSTONE_API hopstone_status hopstone_reader_set_work_limit(hopstone_reader* reader, uint64_t work_limit);

/* Steps to the first record, and then to each next one, damaged or not. After the last: HOPSTONE_NOT_AVAILABLE. */
HOPSTONE_API hopstone_status hopstone_reader_next(hopstone_reader* reader);
HOPSTONE_API hopstone_status hopstone_reader_tag_count(const hopstone_reader* reader, size_t* count);
HOPSTONE_API hopstone_status hopstone_reader_tag_name(const hopstone_reader* reader, size_t index, char* text,
                                                      size_t capacity, size_t* length);
/* The value of a tag, or an empty text if there is none. */
HOPSTONE_API hopstone_status hopstone_reader_tag(const hopstone_reader* reader, const char* name, char* text,
                                                 size_t capacity, size_t* length);
/* Plays the record's main line. `variant` is optional. An error names the game and the line. */
HOPSTONE_API hopstone_status hopstone_reader_load(hopstone_reader* reader, const char* variant, hopstone_game** game);
/* As hopstone_game_outcome, after that main line. The reason may be HOPSTONE_STATED. */
HOPSTONE_API hopstone_status hopstone_reader_outcome(const hopstone_reader* reader, const char* variant,
                                                     hopstone_end_reason* reason, uint32_t* winners);
/* What was mended or guessed in this record, one on each line. Those about moves come with hopstone_reader_load. */
HOPSTONE_API hopstone_status hopstone_reader_warnings(const hopstone_reader* reader, char* text, size_t capacity,
                                                      size_t* length);

/* The names of all games in which the record is legal, whichever its tags name, one on each line. */
HOPSTONE_API hopstone_status hopstone_reader_fitting_games(const hopstone_reader* reader, char* text, size_t capacity,
                                                           size_t* length);

/* ---- Game trees ---- */

/* A game with its variations, annotations and tags, and a cursor: see docs/reference/game-tree.md. A node's id stays
 * the same through all edits, and is never used again. One that the tree lacks is HOPSTONE_NOT_AVAILABLE. */
typedef struct hopstone_tree hopstone_tree;

#define HOPSTONE_ROOT 0

/* The game's history is the main line, and the cursor is at its end. `tags` is as for hopstone_game_save. */
HOPSTONE_API hopstone_status hopstone_tree_new(const hopstone_game* game, const char* const* tags,
                                               hopstone_tree** tree);
/* As hopstone_game_load and hopstone_reader_load, with the cursor at the root. A damaged record succeeds, and gives its
 * good beginning. */
HOPSTONE_API hopstone_status hopstone_tree_load(const void* bytes, size_t size, const char* variant,
                                                hopstone_read_flags flags, hopstone_tree** tree);
HOPSTONE_API hopstone_status hopstone_reader_load_tree(const hopstone_reader* reader, const char* variant,
                                                       hopstone_tree** tree);
HOPSTONE_API hopstone_status hopstone_tree_copy(const hopstone_tree* tree, hopstone_tree** copy);
HOPSTONE_API void hopstone_tree_free(hopstone_tree* tree);

HOPSTONE_API hopstone_status hopstone_tree_save(const hopstone_tree* tree, char* text, size_t capacity, size_t* length);
/* The fault at which the record was cut short, or HOPSTONE_OK and an empty text. */
HOPSTONE_API hopstone_status hopstone_tree_load_error(const hopstone_tree* tree, hopstone_status* code, char* text,
                                                      size_t capacity, size_t* length);
/* What was mended or guessed, one on each line. */
HOPSTONE_API hopstone_status hopstone_tree_load_warnings(const hopstone_tree* tree, char* text, size_t capacity,
                                                         size_t* length);

/* The kinds of node, besides the HOPSTONE_EVENT_ ones. */
typedef int32_t hopstone_node_kind;
enum hopstone_node_kind_values { HOPSTONE_NODE_START = 6, HOPSTONE_NODE_SETUP = 7 };

/* The caller sets the size: hopstone_node node = {.size = sizeof node}; */
typedef struct hopstone_node {
    size_t size;
    int32_t id;
    int32_t parent; /* HOPSTONE_NONE for the root. */
    int32_t next;   /* The child that carries the line on, or HOPSTONE_NONE. The others begin variations. */
    hopstone_node_kind kind;
    int32_t player;   /* Who moved or left, and else who was to move. */
    int32_t number;   /* The move's number. */
    int32_t mid_turn; /* It is written with three dots. */
    int32_t is_legal; /* With 0 it is only text from an illegal variation, and the cursor cannot go there. */
    int64_t clock_ms; /* The player's time left, or HOPSTONE_NONE. */
} hopstone_node;

typedef int32_t hopstone_node_part;
enum hopstone_node_part_values {
    HOPSTONE_NODE_TEXT = 0, /* A move in the record's notation, or the position of a set-up. */
    HOPSTONE_NODE_COMMENT = 1,
    HOPSTONE_NODE_COMMENT_BEFORE = 2,
    HOPSTONE_NODE_MARK = 3 /* Such as "!?". */
};

/* The number of nodes, with the root. */
HOPSTONE_API hopstone_status hopstone_tree_size(const hopstone_tree* tree, size_t* size);
HOPSTONE_API hopstone_status hopstone_tree_node(const hopstone_tree* tree, int32_t id, hopstone_node* node);
HOPSTONE_API hopstone_status hopstone_tree_node_text(const hopstone_tree* tree, int32_t id, hopstone_node_part which,
                                                     char* text, size_t capacity, size_t* length);
HOPSTONE_API hopstone_status hopstone_tree_children(const hopstone_tree* tree, int32_t id, int32_t* ids,
                                                    size_t capacity, size_t* count);
HOPSTONE_API hopstone_status hopstone_tree_nags(const hopstone_tree* tree, int32_t id, int32_t* nags, size_t capacity,
                                                size_t* count);
/* The nodes after the root. */
HOPSTONE_API hopstone_status hopstone_tree_main_line(const hopstone_tree* tree, int32_t* ids, size_t capacity,
                                                     size_t* count);
/* The position text after a node, and the route of its move. */
HOPSTONE_API hopstone_status hopstone_tree_position_at(const hopstone_tree* tree, int32_t id, char* text,
                                                       size_t capacity, size_t* length);
HOPSTONE_API hopstone_status hopstone_tree_route_at(const hopstone_tree* tree, int32_t id, int32_t* cells,
                                                    size_t capacity, size_t* count);

HOPSTONE_API hopstone_status hopstone_tree_cursor(const hopstone_tree* tree, int32_t* id);
/* Whether nothing can follow the cursor. A draw rule ends no line. */
HOPSTONE_API hopstone_status hopstone_tree_is_over(const hopstone_tree* tree, int32_t* is_over);
/* A new game, up to the cursor. It draws the board, and its moves and entries can be played in the tree. */
HOPSTONE_API hopstone_status hopstone_tree_game(const hopstone_tree* tree, hopstone_game** game);
HOPSTONE_API hopstone_status hopstone_tree_go_to(hopstone_tree* tree, int32_t id);
/* One node on in the cursor's line, or back. HOPSTONE_NOT_AVAILABLE if there is none. */
HOPSTONE_API hopstone_status hopstone_tree_forward(hopstone_tree* tree);
HOPSTONE_API hopstone_status hopstone_tree_back(hopstone_tree* tree);
HOPSTONE_API hopstone_status hopstone_tree_to_start(hopstone_tree* tree);
HOPSTONE_API hopstone_status hopstone_tree_to_end(hopstone_tree* tree);

/* Each takes the cursor to the child that it describes. A new one carries the line on if nothing else does, and is else
 * its last variation. */
HOPSTONE_API hopstone_status hopstone_tree_play(hopstone_tree* tree, hopstone_move move);
HOPSTONE_API hopstone_status hopstone_tree_play_text(hopstone_tree* tree, const char* text);
HOPSTONE_API hopstone_status hopstone_tree_play_entry(hopstone_tree* tree, const hopstone_entry* entry);
/* All the moves of a text such as "1. 32-28 19-23", or none. */
HOPSTONE_API hopstone_status hopstone_tree_add_line(hopstone_tree* tree, const char* text);
HOPSTONE_API hopstone_status hopstone_tree_resign(hopstone_tree* tree, int32_t player);
HOPSTONE_API hopstone_status hopstone_tree_offer_draw(hopstone_tree* tree, int32_t player);
HOPSTONE_API hopstone_status hopstone_tree_decline_draw(hopstone_tree* tree, int32_t player);
HOPSTONE_API hopstone_status hopstone_tree_lose_on_time(hopstone_tree* tree, int32_t player);
HOPSTONE_API hopstone_status hopstone_tree_lose_by_absence(hopstone_tree* tree, int32_t player);
HOPSTONE_API hopstone_status hopstone_tree_agree_draw(hopstone_tree* tree);
HOPSTONE_API hopstone_status hopstone_tree_claim_draw(hopstone_tree* tree);

/* Moves the variation in which a node lies one place up. */
HOPSTONE_API hopstone_status hopstone_tree_promote(hopstone_tree* tree, int32_t id);
/* Makes the main line pass through a node. */
HOPSTONE_API hopstone_status hopstone_tree_promote_to_main(hopstone_tree* tree, int32_t id);
/* Moves a node one place down among its siblings. */
HOPSTONE_API hopstone_status hopstone_tree_demote(hopstone_tree* tree, int32_t id);
/* Deletes a node and all that follows it. A cursor in there goes to its parent. */
HOPSTONE_API hopstone_status hopstone_tree_remove(hopstone_tree* tree, int32_t id);

/* An empty text or list removes one, and so does HOPSTONE_NONE for the time. `nags` may be NULL if `count` is 0. */
HOPSTONE_API hopstone_status hopstone_tree_set_comment(hopstone_tree* tree, int32_t id, const char* text);
HOPSTONE_API hopstone_status hopstone_tree_set_comment_before(hopstone_tree* tree, int32_t id, const char* text);
HOPSTONE_API hopstone_status hopstone_tree_set_mark(hopstone_tree* tree, int32_t id, const char* mark);
HOPSTONE_API hopstone_status hopstone_tree_set_nags(hopstone_tree* tree, int32_t id, const int32_t* nags, size_t count);
HOPSTONE_API hopstone_status hopstone_tree_set_clock_ms(hopstone_tree* tree, int32_t id, int64_t ms);

/* As those of a reader. The tags that say what is played, such as FEN, cannot be set. */
HOPSTONE_API hopstone_status hopstone_tree_tag_count(const hopstone_tree* tree, size_t* count);
HOPSTONE_API hopstone_status hopstone_tree_tag_name(const hopstone_tree* tree, size_t index, char* text,
                                                    size_t capacity, size_t* length);
HOPSTONE_API hopstone_status hopstone_tree_tag(const hopstone_tree* tree, const char* name, char* text, size_t capacity,
                                               size_t* length);
HOPSTONE_API hopstone_status hopstone_tree_set_tag(hopstone_tree* tree, const char* name, const char* value);

/* ---- Learning ---- */

/* Action numbers are stable, and tell apart any two legal moves of a position. `*count` is the size of a policy. */
HOPSTONE_API hopstone_status hopstone_game_action_count(const hopstone_game* game, int32_t* count);
HOPSTONE_API hopstone_status hopstone_move_action(const hopstone_game* game, hopstone_move move, int32_t* action);
HOPSTONE_API hopstone_status hopstone_game_move_of_action(const hopstone_game* game, int32_t action,
                                                          hopstone_move* move);
/* The position as `planes` pictures of `height` rows of `width` numbers. */
HOPSTONE_API hopstone_status hopstone_game_plane_shape(const hopstone_game* game, int32_t* planes, int32_t* height,
                                                       int32_t* width);
HOPSTONE_API hopstone_status hopstone_game_planes(const hopstone_game* game, float* numbers, size_t capacity,
                                                  size_t* count);

/* ---- Batches ---- */

/* Games of one kind that all take an action at once. Each has a slot, from 0. docs/reference/learning.md gives the
 * meaning of observations, actions and rewards. */
typedef struct hopstone_batch hopstone_batch;

typedef int32_t hopstone_action_space;
enum hopstone_action_space_values {
    HOPSTONE_ACTIONS_HOPS = 0, /* A step, one jump, or the end of the move, as the mover sees the board. */
    HOPSTONE_ACTIONS_MOVES = 1 /* A whole move, numbered as hopstone_move_action does. */
};

/* Zero means the default: hopstone_batch_options options = {.size = sizeof options, .threads = 4}; */
typedef struct hopstone_batch_options {
    size_t size;
    uint64_t seed; /* For the random plies and hopstone_batch_random_actions. */
    hopstone_action_space actions;
    int32_t threads;      /* The caller's own counts as one. */
    int32_t max_plies;    /* A game is cut short after so many moves. The default is as HOPSTONE_UNTIL_THE_END. */
    int32_t random_plies; /* Each game opens with so many random moves. */
    int32_t no_autoreset; /* With 1, a game that has ended waits to be reset, and its actions are not read. */
    int32_t version;      /* Of the observations and the numbers of hops. The default is 1 for ever. */
} hopstone_batch_options;

/* How the games stand, with a row for each slot in each buffer. NULL is a buffer that is not wanted. */
typedef struct hopstone_state_buffers {
    size_t size;
    size_t rows;           /* That each buffer has room for. Fewer than the batch's size is HOPSTONE_SHORT_BUFFER. */
    uint8_t* observations; /* Rows of the observation size, from the mover's seat. */
    float* planes;         /* Rows as hopstone_game_planes fills them. */
    uint8_t* action_masks; /* Rows of the action count: 1 for a legal action, and else 0. */
    int32_t* players;      /* Who is to move. */
} hopstone_state_buffers;

/* What a step brought, in the same manner. */
typedef struct hopstone_step_buffers {
    size_t size;
    size_t rows;
    const hopstone_state_buffers* state;       /* Where play goes on. */
    float* rewards;                            /* Rows of one for each player, from -1 to 1. */
    uint8_t* terminated;                       /* 1 if the rules have ended the game. */
    uint8_t* truncated;                        /* 1 if it was cut short, by max_plies or as too large. */
    const hopstone_state_buffers* final_state; /* The games that ended. The other rows are left alone. */
} hopstone_step_buffers;

/* Every game begins where `start` stands. `options` is optional. */
HOPSTONE_API hopstone_status hopstone_batch_new(const hopstone_game* start, size_t size,
                                                const hopstone_batch_options* options, hopstone_batch** batch);
HOPSTONE_API void hopstone_batch_free(hopstone_batch* batch);

/* The number of slots, and the lengths of the rows. Each output is optional. */
HOPSTONE_API hopstone_status hopstone_batch_shape(const hopstone_batch* batch, size_t* size, size_t* observation_size,
                                                  int32_t* action_count, int32_t* players);
/* Where a part such as "pieces" lies in an observation. HOPSTONE_NOT_AVAILABLE if this game has none of that name. */
HOPSTONE_API hopstone_status hopstone_batch_observation_part(const hopstone_batch* batch, const char* name,
                                                             size_t* offset, size_t* size);
/* For each cell, where a player sees it. */
HOPSTONE_API hopstone_status hopstone_batch_view(const hopstone_batch* batch, int32_t player, int32_t* cells,
                                                 size_t capacity, size_t* count);
/* Two cells for each of HOPSTONE_ACTIONS_HOPS but the last, as the mover sees them. */
HOPSTONE_API hopstone_status hopstone_batch_hops(const hopstone_batch* batch, int32_t* cells, size_t capacity,
                                                 size_t* count);
/* A row for each symmetry, the identity first. Item i of an image is item row[i] of the observation, or of the mask or
 * policy over hops. */
HOPSTONE_API hopstone_status hopstone_batch_observation_symmetries(const hopstone_batch* batch, int32_t* items,
                                                                   size_t capacity, size_t* count);
HOPSTONE_API hopstone_status hopstone_batch_action_symmetries(const hopstone_batch* batch, int32_t* items,
                                                              size_t capacity, size_t* count);

HOPSTONE_API hopstone_status hopstone_batch_seed(hopstone_batch* batch, uint64_t seed);
HOPSTONE_API hopstone_status hopstone_batch_reset(hopstone_batch* batch);
HOPSTONE_API hopstone_status hopstone_batch_reset_slot(hopstone_batch* batch, size_t slot);
HOPSTONE_API hopstone_status hopstone_batch_observe(const hopstone_batch* batch, const hopstone_state_buffers* buffers);
/* One game from any seat. */
HOPSTONE_API hopstone_status hopstone_batch_observe_slot(const hopstone_batch* batch, size_t slot, int32_t player,
                                                         uint8_t* observation, size_t capacity, size_t* count);
/* Lays out `size` bytes of whole observations for convolutions. Each observation gives a picture of the height and
 * width of hopstone_game_plane_shape for each of its planes, and then one for each single byte, which fills the board.
 */
HOPSTONE_API hopstone_status hopstone_batch_pictures(const hopstone_batch* batch, const uint8_t* observations,
                                                     size_t size, uint8_t* pictures, size_t capacity, size_t* count);
/* The hash of each game's position. In mid-move the chain so far is mixed in. */
HOPSTONE_API hopstone_status hopstone_batch_hashes(const hopstone_batch* batch, uint64_t* hashes, size_t capacity,
                                                   size_t* count);
/* Takes one action in each game. If one is illegal, the message names its slot and no game moves. The action
 * INT32_MIN leaves its game as it is. `buffers` is optional. */
HOPSTONE_API hopstone_status hopstone_batch_step(hopstone_batch* batch, const int32_t* actions, size_t count,
                                                 const hopstone_step_buffers* buffers);
/* How many games have been cut short in a position that is past their work limit, or that has more captures than a mask
 * of whole moves holds. */
HOPSTONE_API hopstone_status hopstone_batch_games_too_large(const hopstone_batch* batch, uint64_t* games);
/* A uniformly random legal action for each game, or 0 for one that has ended. */
HOPSTONE_API hopstone_status hopstone_batch_random_actions(hopstone_batch* batch, int32_t* actions, size_t capacity,
                                                           size_t* count);

/* Puts a game of the batch's rules and seats into a slot, with all of its history that counts. */
HOPSTONE_API hopstone_status hopstone_batch_set_game(hopstone_batch* batch, size_t slot, const hopstone_game* game);
/* Slot to[i] gets the game that slot from[i] of `source` had before the call. `source` may be `batch`. */
HOPSTONE_API hopstone_status hopstone_batch_copy_games(hopstone_batch* batch, const hopstone_batch* source,
                                                       const size_t* from, const size_t* to, size_t count);
/* A slot's position text, as it stood when the turn began. */
HOPSTONE_API hopstone_status hopstone_batch_position(const hopstone_batch* batch, size_t slot, char* text,
                                                     size_t capacity, size_t* length);
/* The cells of the move that is under way, from its origin on. None between moves. */
HOPSTONE_API hopstone_status hopstone_batch_chain(const hopstone_batch* batch, size_t slot, int32_t* cells,
                                                  size_t capacity, size_t* count);
/* The last whole move, as one of the position before it. It is 0 in a game that has just started or been set. */
HOPSTONE_API hopstone_status hopstone_batch_last_move(const hopstone_batch* batch, size_t slot, hopstone_move* move);
/* The actions that make a move of a slot's position along its canonical route. */
HOPSTONE_API hopstone_status hopstone_batch_actions_of(const hopstone_batch* batch, size_t slot, hopstone_move move,
                                                       int32_t* actions, size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
