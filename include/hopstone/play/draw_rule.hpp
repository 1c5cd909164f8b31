#pragma once

#include <cstdint>
#include <string_view>

#include <hopstone/draughts/rule_set.hpp>

namespace hopstone {

/// The draw rules, which `draughts::draw_rules` describes. If two apply on the same ply, the one listed first here is
/// reported. The names are stable, and the numbers are not.
enum class draw_rule : std::uint8_t {
    one_piece_each,
    king_against_king,
    two_kings_against_one,
    lone_king_against_two,
    long_diagonal,
    three_kings_on_diagonal,
    three_kings_against_one,
    lone_king_against_three,
    standstill_of_five,
    standstill_of_seven,
    standstill,
    king_moves,
    repetition,
};

/// How many plies remain until a draw, if nothing restarts the count.
struct draw_countdown {
    draw_rule rule;
    int plies_left;

    friend constexpr bool operator==(const draw_countdown&, const draw_countdown&) = default;
};

namespace detail {

struct draw_rule_entry {
    std::string_view name;
    std::string_view words;
    /// Null for a rule that counts no plies.
    int draughts::draw_rules::* limit;
};

inline constexpr draw_rule_entry draw_rule_table[] = {
    {"one_piece_each", "one piece each", nullptr},
    {"king_against_king", "king against king", &draughts::draw_rules::king_against_king},
    {"two_kings_against_one", "two kings against one", &draughts::draw_rules::two_kings_against_one},
    {"lone_king_against_two", "a lone king against one or two pieces", &draughts::draw_rules::lone_king_against_two},
    {"long_diagonal", "a lone king on the long diagonal", &draughts::draw_rules::long_diagonal},
    {"three_kings_on_diagonal", "three kings that hold the long diagonal against one",
     &draughts::draw_rules::three_kings_on_diagonal},
    {"three_kings_against_one", "three kings against one", &draughts::draw_rules::three_kings_against_one},
    {"lone_king_against_three", "a lone king against three pieces", &draughts::draw_rules::lone_king_against_three},
    {"standstill_of_five", "no capture or crowning among four or five pieces",
     &draughts::draw_rules::standstill_of_five},
    {"standstill_of_seven", "no capture or crowning among six or seven pieces",
     &draughts::draw_rules::standstill_of_seven},
    {"standstill", "no capture or crowning", &draughts::draw_rules::standstill},
    {"king_moves", "only king moves and no capture", &draughts::draw_rules::king_moves},
    {"repetition", "the same position for the third time", nullptr},
};

/// The plies that a rule counts, or for `repetition` the occurrences.
constexpr int limit_of(draw_rule rule, const draughts::draw_rules& rules) {
    const auto limit = draw_rule_table[static_cast<int>(rule)].limit;
    return limit != nullptr ? rules.*limit : rule == draw_rule::repetition ? 3 : 0;
}

}  // namespace detail

/// The rule's name as it is spelt in C++, such as "king_moves".
constexpr std::string_view to_string(draw_rule rule) { return detail::draw_rule_table[static_cast<int>(rule)].name; }

/// The rule in a player's words, such as "two kings against one".
constexpr std::string_view describe(draw_rule rule) { return detail::draw_rule_table[static_cast<int>(rule)].words; }

}  // namespace hopstone
