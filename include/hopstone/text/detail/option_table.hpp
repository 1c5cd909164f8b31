#pragma once

#include <span>
#include <string_view>
#include <type_traits>

#include <hopstone/text/detail/game_spec.hpp>
#include <hopstone/text/rule_option.hpp>

// Every option of a rule text. docs/reference/rule-options.md says more of each.

namespace hopstone::detail {

/// Reads and writes a member of a `game_spec` as a number.
struct spec_field {
    int (*get)(const game_spec& spec);
    void (*set)(game_spec& spec, int value);
};

template <auto... Path>
inline constexpr spec_field of_spec{[](const game_spec& spec) { return static_cast<int>((spec.*....*Path)); },
                                    [](game_spec& spec, int value) {
                                        auto& member = (spec.*....*Path);
                                        member = static_cast<std::remove_reference_t<decltype(member)>>(value);
                                    }};

template <auto Member>
inline constexpr spec_field of_draughts = of_spec<&game_spec::draughts_rules, Member>;
template <auto Member>
inline constexpr spec_field of_draws = of_spec<&game_spec::draughts_rules, &draughts::rule_set::draws, Member>;
template <auto Member>
inline constexpr spec_field of_halma = of_spec<&game_spec::halma_rules, Member>;
template <auto Member>
inline constexpr spec_field of_house = of_spec<&game_spec::halma_rules, &halma::rule_set::house, Member>;
template <auto Member>
inline constexpr spec_field of_style = of_spec<&game_spec::board, &stock_board::style, Member>;

/// A size is kept as its width times this, plus its height.
inline constexpr int size_radix = 1000;

inline constexpr spec_field of_board_size{
    [](const game_spec& spec) { return spec.board.width * size_radix + spec.board.height; },
    [](game_spec& spec, int value) {
        spec.board.width = value / size_radix;
        spec.board.height = value % size_radix;
    }};

/// What an option takes.
struct option_values {
    option_kind kind;
    /// Parted by spaces. The first stands for the number `least`.
    std::string_view words{};
    int least = 0;
    int most = 0;
};

inline constexpr option_values yes_or_no{option_kind::flag, "no yes"};
inline constexpr option_values number_of_plies{option_kind::number, {}, 0, 65535};
constexpr option_values up_to(int most, int least = 0) { return {option_kind::number, {}, least, most}; }
constexpr option_values one_of(std::string_view words, int first = 0) { return {option_kind::choice, words, first}; }

struct option_row {
    std::string_view group;
    std::string_view name;
    spec_field field;
    option_values values;
    std::string_view help;
};

// clang-format off
inline constexpr option_row draughts_options[] = {
    {"board", "shape", of_spec<&game_spec::board, &stock_board::shape>, one_of("checkered grid"),
     "Play on the dark squares along diagonals, or on all squares along rows and columns"},
    {"board", "board", of_board_size, {option_kind::size, {}, 3, 16}, "Columns and rows"},
    {"board", "light-corner", of_style<&checkering::light_corner>, yes_or_no,
     "The bottom left square is not played on"},
    {"board", "numbered-backward", of_style<&checkering::numbered_backward>, yes_or_no,
     "Square 1 is at the bottom right, not at the top left"},
    {"board", "notation", of_draughts<&draughts::rule_set::notation>, one_of("numeric algebraic"),
     "Squares are written as 22 or as c3"},

    {"start", "rows", of_draughts<&draughts::rule_set::rows>, up_to(8),
     "Rows of men for each side; 0 fills all but the two or three middle rows"},
    {"start", "empty-back-rows", of_draughts<&draughts::rule_set::empty_back_rows>, up_to(7),
     "Empty rows behind the men"},
    {"start", "first-player", of_draughts<&draughts::rule_set::first_player>, one_of("white black"), "Who moves first"},

    {"play", "compulsory-capture", of_draughts<&draughts::rule_set::compulsory_capture>, yes_or_no,
     "A player who can capture must"},
    {"play", "capture-may-stop", of_draughts<&draughts::rule_set::capture_may_stop>, yes_or_no,
     "A capture may end after any jump"},
    {"play", "priority", of_draughts<&draughts::rule_set::priority>,
     {option_kind::criteria, "free-choice highest-value most-pieces with-king most-kings kings-earliest"},
     "Which capture must be chosen; each criterion breaks the ties of those before it"},
    {"play", "capture-lines", of_draughts<&draughts::rule_set::capture_lines>, one_of("as-moves all-eight"),
     "The directions in which pieces capture"},
    {"play", "men-capture-backward", of_draughts<&draughts::rule_set::men_capture_backward>, yes_or_no,
     "Men capture backward too"},
    {"play", "men-capture-kings", of_draughts<&draughts::rule_set::men_capture_kings>, yes_or_no,
     "A man may capture a king"},
    {"play", "king-move", of_draughts<&draughts::rule_set::king_move>, one_of("one-step flying"),
     "How far a king moves"},
    {"play", "king-capture", of_draughts<&draughts::rule_set::king_capture>, one_of("one-step flying"),
     "From how far a king captures"},
    {"play", "landing", of_draughts<&draughts::rule_set::landing>, one_of("anywhere just-behind just-behind-last-king"),
     "Where a flying king lands behind its victim"},
    {"play", "removal", of_draughts<&draughts::rule_set::removal>, one_of("after-move at-once"),
     "When captured pieces leave the board"},
    {"play", "king-may-reverse", of_draughts<&draughts::rule_set::king_may_reverse>, yes_or_no,
     "A king may turn straight back between two jumps"},
    {"play", "crowning", of_draughts<&draughts::rule_set::crowning>, one_of("at-end ends-move mid-capture"),
     "A man that reaches the last row in a capture goes on as a man, stops, or goes on as a king"},
    {"play", "king-streak-limit", of_draughts<&draughts::rule_set::king_streak_limit>, up_to(9),
     "The most quiet moves in a row by one king while its side has men; 0 is no limit"},
    {"play", "objective", of_draughts<&draughts::rule_set::objective>,
     one_of("last-to-move first-to-crown first-without-move"), "Who wins"},

    {"draws", "by-claim", of_draws<&draughts::draw_rules::by_claim>, yes_or_no,
     "A draw must be claimed, and does not end the game by itself"},
    {"draws", "repetition", of_draws<&draughts::draw_rules::repetition>, yes_or_no,
     "The third occurrence of a position draws"},
    {"draws", "king-moves", of_draws<&draughts::draw_rules::king_moves>, number_of_plies,
     "Plies of king moves without a capture that draw; 0 turns a count off"},
    {"draws", "lone-king-against-three", of_draws<&draughts::draw_rules::lone_king_against_three>, number_of_plies,
     "Plies that draw with a lone king against three pieces with a king among them"},
    {"draws", "lone-king-against-two", of_draws<&draughts::draw_rules::lone_king_against_two>, number_of_plies,
     "Plies that draw with a lone king against one or two pieces with a king among them"},
    {"draws", "long-diagonal", of_draws<&draughts::draw_rules::long_diagonal>, number_of_plies,
     "Plies that draw with a lone king on the long diagonal against three pieces"},
    {"draws", "three-kings-against-one", of_draws<&draughts::draw_rules::three_kings_against_one>, number_of_plies,
     "Plies that draw with three kings against one"},
    {"draws", "also-more-kings", of_draws<&draughts::draw_rules::also_more_kings>, yes_or_no,
     "The count of three kings against one also runs with more kings"},
    {"draws", "two-kings-against-one", of_draws<&draughts::draw_rules::two_kings_against_one>, number_of_plies,
     "Plies that draw with two kings against one"},
    {"draws", "king-against-king", of_draws<&draughts::draw_rules::king_against_king>, number_of_plies,
     "Plies that draw with one king each"},
    {"draws", "standstill-of-five", of_draws<&draughts::draw_rules::standstill_of_five>, number_of_plies,
     "Plies without a capture or crowning that draw with four or five pieces, kings on both sides"},
    {"draws", "standstill-of-seven", of_draws<&draughts::draw_rules::standstill_of_seven>, number_of_plies,
     "Plies without a capture or crowning that draw with six or seven pieces, kings on both sides"},
    {"draws", "one-piece-each", of_draws<&draughts::draw_rules::one_piece_each>, yes_or_no, "One piece each draws"},
    {"draws", "standstill", of_draws<&draughts::draw_rules::standstill>, number_of_plies,
     "Plies without a capture or crowning that draw, whatever is on the board"},
    {"draws", "three-kings-on-diagonal", of_draws<&draughts::draw_rules::three_kings_on_diagonal>, number_of_plies,
     "Plies that draw with three kings that hold the long diagonal against one"},
};

inline constexpr option_row halma_options[] = {
    {"board", "shape", of_spec<&game_spec::board, &stock_board::shape>, one_of("grid star two-pointed-star rhombus", 1),
     "The kind of board"},
    {"board", "board", of_board_size, {option_kind::size, {}, 1, max_cells / 2},
     "A grid's columns and rows, the rows in a point of a star, or the side of a rhombus"},

    {"start", "pegs", of_halma<&halma::rule_set::pegs>, up_to(max_cells / 2, 1), "Pegs of each colour"},
    {"start", "pegs-when-crowded", of_halma<&halma::rule_set::pegs_when_crowded>, up_to(max_cells / 2),
     "Pegs of each colour when more than two colours play; 0 means as many as with two"},
    {"start", "two-colours-only", of_halma<&halma::rule_set::two_colours_only>, yes_or_no,
     "Only two opposite corners have a colour"},

    {"play", "jump", of_halma<&halma::rule_set::jump>, one_of("adjacent symmetric"),
     "Jump over a neighbour, or over one peg at any distance to the mirror-image hole"},
    {"play", "fair-play", of_halma<&halma::rule_set::fair_play>, yes_or_no,
     "Opponents' pegs help to fill a goal that holds one of the colour's own"},
    {"play", "play-on", of_house<&house_rules::play_on>, yes_or_no, "The game goes on for second place and so on"},
    {"play", "stay-in-goal", of_house<&house_rules::stay_in_goal>, yes_or_no, "A peg may not leave its goal"},
    {"play", "no-foreign-camps", of_house<&house_rules::no_foreign_camps>, yes_or_no,
     "A move may not end in another colour's camp"},
    {"play", "no-finishing-opponents", of_house<&house_rules::no_finishing_opponents>, yes_or_no,
     "A move may not complete an opponent's goal"},
    {"play", "swap", of_house<&house_rules::swap>, yes_or_no,
     "A peg may step into its goal by changing places with an opponent's peg"},
    {"play", "no-blocking", of_house<&house_rules::no_blocking>, yes_or_no,
     "A player who blocks a goal is put out, and a game in which nobody comes closer ends"},
    {"play", "leavers-come-off", of_house<&house_rules::leavers_come_off>, yes_or_no,
     "The pegs of a player who leaves come off the board"},
    {"play", "fewer-pegs", of_house<&house_rules::fewer_pegs>, yes_or_no, "A set-up may have fewer pegs than the game"},
    {"play", "blocking-turns", of_halma<&halma::rule_set::blocking_turns>, up_to(10'000),
     "Under no-blocking, the turns that put out a blocker whose opponent can come no closer; 0 leaves the deadline"},
    {"play", "stall-rounds", of_halma<&halma::rule_set::stall_rounds>, up_to(10'000),
     "Under no-blocking, the rounds with nobody coming closer that end the game; 0 is never"},
};
// clang-format on

constexpr std::span<const option_row> options_of(family kind) {
    if (kind == family::draughts) return draughts_options;
    return halma_options;
}

}  // namespace hopstone::detail
