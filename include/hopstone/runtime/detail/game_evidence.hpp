#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <hopstone/record/detail/replayer.hpp>
#include <hopstone/runtime/detail/game_catalogue.hpp>

// What a record shows of its game, apart from the tags that name one.
namespace hopstone::detail {

/// Whether a move or a FEN has a number that an 8x8 board lacks.
inline bool names_high_square(std::string_view text) {
    constexpr int squares_of_small_board = 32;
    int number = 0;
    for (const char c : text) {
        // The fields after the pieces hold counts.
        if (c == 'H' || c == 'F' || c == '+') return false;
        number = ascii::is_digit(c) ? 10 * number + (c - '0') : 0;
        if (number > squares_of_small_board) return true;
    }
    return false;
}

/// What can be seen without playing.
struct record_signs {
    explicit record_signs(const record& source) : large_board(names_high_square(source.tag("FEN"))) {
        for (const record_item& item : source.items) {
            has_moves = has_moves || is_move_item(item);
            large_board = large_board || (changes_position(item) && names_high_square(item.text));
            if (has_moves && large_board) break;
        }
        const bool small_set_up = !large_board && ascii::has_digit(first_set_up(source));
        small_problem = small_set_up && !has_moves;
        moves_show_board = has_moves && !small_set_up;
    }

    bool large_board;
    bool has_moves = false;
    /// A set-up without moves, which would fit on 8x8.
    bool small_problem = false;
    /// No game on 8x8 fits them if one on 10x10 does.
    bool moves_show_board = false;
};

/// Some programs write GameType 20 above every game, and so it is not believed of algebraic moves that it does not fit.
inline bool is_doubtful(std::string_view stated, const record& source) {
    return stated == "international" && is_algebraic(source);
}

/// Whether the first move from the usual start already rules a game out, as it does most. Setting a game up to find
/// that would take twenty times as long.
inline bool fails_at_once(const record& source, const any_position& usual) {
    const record_item* first = item_if(source.items, find_in_line(source.items, 0, is_step_item), item_kind::move);
    if (first == nullptr || source.find_tag("FEN") != nullptr || source.find_tag("Seats") != nullptr) return false;
    const plain_move move(first->text.c_str());
    if (!move.gives_just_ends || !stated_fields(source, usual.info().name).empty()) return false;
    const int from = move.from.index_in(usual.info());
    const int to = move.to.index_in(usual.info());
    return from < 0 || to < 0 || usual.moves_between(cell(from), cell(to)).empty();
}

/// Plays a record as each game of a catalogue.
struct game_trials {
    game_trials(const record& source, const game_catalogue& games) {
        const result<std::string> stated = stated_game(source);
        std::size_t furthest = 0;
        for (const int game : games.all) {
            const bool is_stated = stated && *stated == games.start(game).info().name;
            std::size_t reach = 1;
            if (is_stated || !fails_at_once(source, games.start(game))) {
                replayer<any_position> attempt(source, games.start(game), {.is_known = is_stated, .explains = false});
                record_visitor nobody;
                if (attempt.has_start()) attempt.check(nobody);
                if (!attempt.notes().error) fitting.insert(game);
                reach = attempt.has_start() ? 1 + attempt.plies() : 0;
            }
            if (reach > furthest) best = {};
            if (reach >= furthest) best.insert(game);
            furthest = (std::max)(furthest, reach);
        }
    }

    /// The games in which the record is legal.
    game_set fitting;
    /// The games in which it gets furthest.
    game_set best;
};

}  // namespace hopstone::detail
