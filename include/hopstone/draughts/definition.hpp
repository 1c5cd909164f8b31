#pragma once

#include <concepts>
#include <type_traits>

#include <hopstone/board/variant_info.hpp>
#include <hopstone/core/concepts.hpp>
#include <hopstone/draughts/rule_set.hpp>

namespace hopstone::inline v1::draughts {

template <class V>
concept variant = hopstone::variant<V> && std::same_as<std::remove_const_t<decltype(V::rules)>, rule_set>;

/// A variant as a value, for code that need not be compiled anew for each game.
struct definition {
    variant_info info;
    rule_set rules;

    /// Kings slide along these lines.
    [[nodiscard]] constexpr bool moves_along(direction way) const {
        return is_diagonal(way) == (info.board.lattice() == lattice::checkered);
    }

    [[nodiscard]] constexpr bool captures_along(direction way) const {
        return rules.capture_lines == capture_lines::all_eight || moves_along(way);
    }

    [[nodiscard]] constexpr bool man_moves(int player, direction way) const {
        return moves_along(way) && !is_backward(player, way);
    }

    [[nodiscard]] constexpr bool man_captures(int player, direction way) const {
        return captures_along(way) && (rules.men_capture_backward || !is_backward(player, way));
    }

    /// How many rows lie behind a cell, as a player sees it.
    [[nodiscard]] constexpr int rows_behind(int player, cell place) const {
        const int from_top = info.board.point_of(place).y;
        return player == black ? from_top : info.board.height() - 1 - from_top;
    }

    [[nodiscard]] constexpr bool crowns(int player, cell place) const { return rows_behind(1 - player, place) == 0; }

    [[nodiscard]] constexpr int starting_rows() const {
        return rules.rows != 0 ? rules.rows : info.board.height() / 2 - 1 - rules.empty_back_rows;
    }

private:
    static constexpr bool is_backward(int player, direction way) {
        const int down = detail::offset(lattice::square, way).y;
        return player == white ? down > 0 : down < 0;
    }
};

}  // namespace hopstone::inline v1::draughts

namespace hopstone::inline v1::detail {

/// "White" or "Black".
constexpr std::string_view colour_word(int player) { return player == draughts::white ? "White" : "Black"; }

template <draughts::variant V>
constexpr draughts::definition checked_draughts_definition() {
    using namespace draughts;
    using board = typename V::board;
    constexpr rule_set rules = V::rules;
    constexpr draughts::definition game{
        {V::name, description_of<V>(), family::draughts, topology_of<board>, rules.notation == notation::algebraic},
        rules};

    static_assert(board::lattice != lattice::triangular, "draughts needs a checkered board or a grid");
    static_assert(board::width >= 3 && board::height >= 3 && board::width <= 16 && board::height <= 16,
                  "a draughts board has 3 to 16 rows and columns");
    static_assert(rules.first_player == white || rules.first_player == black, "first_player is white or black");
    static_assert(rules.empty_back_rows >= 0 && game.starting_rows() >= 1 &&
                      2 * (game.starting_rows() + rules.empty_back_rows) <= board::height,
                  "each side needs one row of men or more, within its half of the board");
    static_assert(!rules.king_may_reverse || rules.removal == removal::at_once,
                  "king_may_reverse needs removal::at_once, or the piece just taken is in the way");
    static_assert(rules.landing == landing::anywhere || rules.king_capture == range::flying,
                  "a landing rule needs king_capture = range::flying");
    static_assert(!rules.prefers(priority::highest_value) || !rules.prefers(priority::most_pieces),
                  "priority::highest_value and priority::most_pieces exclude each other");
    static_assert(rules.king_streak_limit >= 0 && rules.king_streak_limit <= 9, "king_streak_limit is 0 to 9");
    static_assert(rules.objective != objective::first_to_crown || rules.crowning != crowning::mid_capture,
                  "objective::first_to_crown ends the game at a crowning, so crowning::mid_capture cannot go on");
    return game;
}

}  // namespace hopstone::inline v1::detail

namespace hopstone::inline v1::draughts {

template <variant V>
inline constexpr definition definition_of = detail::checked_draughts_definition<V>();

}  // namespace hopstone::inline v1::draughts

namespace hopstone::inline v1::detail {

template <draughts::variant V>
constexpr const draughts::definition& definition_for() {
    return draughts::definition_of<V>;
}

}  // namespace hopstone::inline v1::detail
