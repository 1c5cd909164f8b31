#pragma once

#include <cstdint>
#include <optional>

#include <hopstone/halma/rule_set.hpp>

namespace hopstone {

/// The starting conditions of a game that its position does not hold.
struct game_settings {
    /// Halma: the turns, of all players together, after which the game ends. Zero is no limit.
    int turn_limit = 0;
    /// Draughts: the plies already on the leading draw count, as in a FEN's H field.
    int draw_plies = 0;
    /// The number of the first move, as in a FEN's F field.
    int move_number = 1;
    /// The game refuses to reach a position that fails `check_work` with this limit. Zero is no limit.
    std::uint64_t work_limit = default_work_limit;
    /// Halma: from this move number on, multiplied by a player's number of colours, a player who ends a turn blocking
    /// is out. Zero means `halma::default_deadline`. A game without `no_blocking` accepts only zero.
    int deadline = 0;
    /// Halma: the rules about blockers and leavers, where they are not the variant's. That is how a typed game opens a
    /// record that was played under others.
    std::optional<halma::blocking_rules> blocking{};

    /// The work limit protects a program, and is no part of the game.
    friend constexpr bool operator==(const game_settings& a, const game_settings& b) {
        return a.turn_limit == b.turn_limit && a.draw_plies == b.draw_plies && a.move_number == b.move_number &&
               a.deadline == b.deadline && a.blocking == b.blocking;
    }
};

}  // namespace hopstone
