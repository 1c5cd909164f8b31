#pragma once

#include <cstdint>
#include <span>

#include <hopstone/core/detail/compiler.hpp>

// The buffers that a batch writes. Each has one row for each slot, in order. An empty buffer is skipped.

namespace hopstone {

/// The current state of the games.
struct state_buffers {
    /// Rows of `batch::observation_size()`, from the mover's seat.
    std::span<std::uint8_t> observations{};
    /// Rows as `write_planes` fills them. They do not show a move that is under way.
    std::span<float> planes{};
    /// Rows of `batch::action_count()`: 1 for a legal action, and else 0.
    std::span<std::uint8_t> action_masks{};
    /// Who is to move.
    std::span<std::int32_t> players{};
};

/// The results of a step.
struct step_buffers {
    /// The state from which play continues.
    state_buffers state{};
    /// Rows of `batch::players()`, from -1 to 1. They are 0 but in the step that terminates a game.
    std::span<float> rewards{};
    /// 1 if the rules have ended the game.
    std::span<std::uint8_t> terminated{};
    /// 1 if `max_plies` has cut it short, or a position that is too large (see `batch::games_too_large`).
    std::span<std::uint8_t> truncated{};
    /// The last state of each game that this step ended, before it restarts. Other rows are not written.
    state_buffers final_state{};
};

}  // namespace hopstone
