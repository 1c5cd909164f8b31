#pragma once

#include <cstdint>
#include <string_view>

#include <hopstone/core/errc.hpp>

namespace hopstone {

/// The rule that forbids a move. Names and numbers are stable; new reasons go at the end.
enum class refusal_reason : std::uint8_t {
    game_over = 1,
    no_piece,
    opponents_piece,
    occupied,
    blocked,
    no_pass,
    same_cell,
    several_steps,
    other_victims,
    unreachable,

    must_capture,
    must_capture_any,
    capture_goes_on,
    higher_value,
    more_pieces,
    with_king,
    more_kings,
    earlier_king,
    land_to_go_on,
    land_just_behind,
    backward_capture,
    man_takes_king,
    king_streak,
    wrong_route,
    not_diagonal,
    not_straight,
    backward_move,
    too_far,
    piece_in_the_way,

    nothing_to_jump,
    neither_step_nor_jump,
    mixed_step_and_jump,
    needs_step_and_jump,
    leaves_goal,
    foreign_camp,
    finishes_opponent,

    not_an_end,
    not_one_jump,
    visited,
    ambiguous,

    out_of_turn,
    stale,
};

/// The reasons are numbered from 1 to this.
inline constexpr int refusal_reason_count = static_cast<int>(refusal_reason::stale);

namespace detail {

/// In `words`, {0} and {1} are the cells of a `refusal`, {s} makes a plural of its count, and {c}, {p}, {o}, {e} are
/// its count, piece, owner and example. {r} is the owner's rival, and {n} the word for a cell.
struct reason_entry {
    std::string_view name;
    errc code;
    std::string_view words;
    /// Where Halma says it in another way.
    std::string_view words_for_pegs{};
};

// clang-format off
inline constexpr reason_entry reason_table[refusal_reason_count] = {
    {"game_over", errc::game_over, "the game is over"},
    {"no_piece", errc::not_your_piece, "there is no {p} on {0}"},
    {"opponents_piece", errc::not_your_piece, "the piece on {0} is {o}'s, and {r} is to move",
        "the peg on {0} is {o}'s, and it is not {o}'s turn"},
    {"occupied", errc::occupied, "{n} {0} is occupied"},
    {"blocked", errc::illegal_move, "the piece on {0} is blocked", "the peg on {0} is blocked"},
    {"no_pass", errc::illegal_move, "there is no pass in this game", "only a player who has no move may pass"},
    {"same_cell", errc::illegal_move, "the {p} on {0} cannot move to {1}: it is there already",
        "a move cannot end where it began"},
    {"several_steps", errc::illegal_move, "the {p} on {0} cannot move to {1}: only a capture has more than one hop",
        "a step ends the move: only jumps can go on"},
    {"other_victims", errc::illegal_move, "the move from {0} to {1} does not capture those pieces",
        "a peg captures nothing"},
    {"unreachable", errc::illegal_move, "the {p} on {0} cannot move to {1}: that is not a legal move",
        "no step or chain of jumps leads from {0} to {1}"},

    {"must_capture", errc::must_capture, "you must capture {c} piece{s}, for example {e}"},
    {"must_capture_any", errc::must_capture, "you must capture, for example {e}"},
    {"capture_goes_on", errc::longer_capture, "the capture must go on from {0}, for example {e}"},
    {"higher_value", errc::longer_capture, "you must make the capture of the highest value, for example {e}"},
    {"more_pieces", errc::longer_capture, "a longer capture exists: you must capture {c} pieces, for example {e}"},
    {"with_king", errc::longer_capture, "you must capture with a king, for example {e}"},
    {"more_kings", errc::longer_capture, "you must make the capture that takes the most kings, for example {e}"},
    {"earlier_king", errc::longer_capture, "you must make the capture that meets a king first, for example {e}"},
    {"land_to_go_on", errc::longer_capture, "the king must land where it can capture again, such as {0}"},
    {"land_just_behind", errc::forbidden, "the king must land on {0}, just behind the piece on {1}"},
    {"backward_capture", errc::illegal_move, "a man cannot capture backward"},
    {"man_takes_king", errc::forbidden, "a man may not capture a king"},
    {"king_streak", errc::forbidden,
        "the king on {0} has moved {c} time{s} in a row: while you have men it must capture or wait"},
    {"wrong_route", errc::illegal_move, "the piece on {0} cannot go that way, but it can play {e}"},
    {"not_diagonal", errc::illegal_move, "the {p} on {0} cannot move to {1}: it moves along diagonals"},
    {"not_straight", errc::illegal_move, "the {p} on {0} cannot move to {1}: it moves along rows and columns"},
    {"backward_move", errc::illegal_move, "the {p} on {0} cannot move to {1}: a man cannot move backward"},
    {"too_far", errc::illegal_move, "the {p} on {0} cannot move to {1}: it moves one square, unless it captures"},
    {"piece_in_the_way", errc::illegal_move, "the {p} on {0} cannot move to {1}: a piece is in the way"},

    {"nothing_to_jump", errc::illegal_move, "there is no peg between {0} and {1} to jump over"},
    {"neither_step_nor_jump", errc::illegal_move, "{0}-{1} is neither a step nor a jump"},
    {"mixed_step_and_jump", errc::mixed_step_and_jump, "a step and a jump cannot be mixed"},
    {"needs_step_and_jump", errc::mixed_step_and_jump,
        "a step and a jump cannot be mixed, and the peg on {0} needs both to reach {1}"},
    {"leaves_goal", errc::forbidden, "a peg may not leave its goal"},
    {"foreign_camp", errc::forbidden, "a move may not end in another colour's camp"},
    {"finishes_opponent", errc::forbidden, "a move may not complete an opponent's goal"},

    {"not_an_end", errc::illegal_move, "the move cannot end on {0}"},
    {"not_one_jump", errc::illegal_move, "{1} is not one jump from {0}"},
    {"visited", errc::illegal_move, "the {p} has already been on {0} in this move"},
    {"ambiguous", errc::ambiguous_move, "{c} captures end on {1}: show the way"},

    {"out_of_turn", errc::not_available, "it is another player's turn"},
    {"stale", errc::not_available, "this was meant for another moment: the game has had {c} event{s}"},
};
// clang-format on

constexpr const reason_entry& entry_of(refusal_reason reason) { return reason_table[static_cast<int>(reason) - 1]; }

}  // namespace detail

/// The reason's name as it is spelt in C++, such as "more_pieces".
constexpr std::string_view to_string(refusal_reason reason) { return detail::entry_of(reason).name; }

}  // namespace hopstone
