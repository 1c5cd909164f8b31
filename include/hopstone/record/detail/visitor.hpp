#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

#include <hopstone/board/any_move.hpp>
#include <hopstone/record/record.hpp>
#include <hopstone/record/tree_node.hpp>

namespace hopstone::detail {

/// A legal move, event or set-up. What it points to lasts for the call.
struct record_step {
    node_kind kind = node_kind::move;
    /// Who moved or acted; for a set-up, who is then to move.
    int player = 0;
    /// Of the move, or of the next one.
    int number = 0;
    bool mid_turn = false;
    any_move move = any_move::pass();
    /// The cells that the move's text must show, if those are more than its ends.
    std::span<const cell> cells{};
    /// An event's command or a set-up's position. A move has one only if it is a guess: the text that left it open.
    std::string_view text{};
    std::size_t line = 0;
    /// The guess is the first of all moves that fit its text, and so stays the guess when later moves change.
    bool is_first_guess = false;
};

/// Whether a record would have the same text for both.
inline bool is_same_step(const record_step& a, const record_step& b) {
    const bool is_played_move = a.kind == node_kind::move && !a.move.is_pass();
    return a.kind == b.kind && a.number == b.number && a.mid_turn == b.mid_turn && a.move == b.move &&
           (is_played_move || a.text == b.text) &&
           std::equal(a.cells.begin(), a.cells.end(), b.cells.begin(), b.cells.end());
}

/// Receives a game in the order of its text, from the replayer, a game or a tree. This base class ignores it all.
class record_visitor {
public:
    virtual ~record_visitor() = default;
    virtual void play(const record_step& /*step*/) {}
    /// An annotation, a bracket of a variation, or a move, event or set-up that cannot be played.
    virtual void keep(const record_item& /*item*/) {}
};

}  // namespace hopstone::detail
