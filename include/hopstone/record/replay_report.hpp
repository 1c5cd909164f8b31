#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <hopstone/play/game.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone::inline v1 {

/// A resignation or a draw.
struct recorded_event {
    event_kind kind;
    int player = 0;
    std::size_t ply = 0;  ///< How many moves of the line come before it.
    std::size_t line = 0;
};

/// What was played, from the last set-up on.
template <playable P>
struct main_line {
    P start;
    game_settings settings{};
    std::vector<typename P::move_type> moves{};
    std::vector<recorded_event> events{};
    /// After all of them.
    P end = start;
};

/// What came of playing through a record.
template <playable P>
struct replay_report {
    /// As far as it is legal. There is none if the record has no valid start, or could not be read.
    std::optional<hopstone::main_line<P>> main_line{};
    /// The legal plies of the main line, with those before any set-up.
    std::size_t plies = 0;
    /// The reader's, and then those about the moves. A capture that stays ambiguous has the code `ambiguous_move`.
    std::vector<diagnostic> warnings{};
    /// The record is legal if there is none. An illegal move in a variation is only a warning.
    std::optional<diagnostic> error{};
};

}  // namespace hopstone::inline v1
