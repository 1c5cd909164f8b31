#pragma once

#include <cstdint>

namespace hopstone {

/// What the actions of a batch stand for. The numbers are stable.
enum class action_space : std::uint8_t {
    hops,   ///< A step, one jump, or the end of the move, as the mover sees the board.
    moves,  ///< A whole move, numbered as `action_of` does.
};

/// Leaves a slot as it is for one step. It is not -1, which a fault in a policy is too likely to give.
inline constexpr std::int32_t idle_action = INT32_MIN;

inline constexpr int max_batch_size = 1 << 20;
inline constexpr int max_batch_threads = 256;
inline constexpr int max_batch_plies = 100'000;

struct batch_options {
    action_space actions = action_space::hops;
    /// For `random_plies` and `batch::random_actions`.
    std::uint64_t seed = 0;
    /// The number of threads, the caller's included.
    int threads = 1;
    /// A game is cut short after so many moves. Zero is never, in a game that its rules are sure to end. In any other
    /// it is 1,000 moves, after the deadline if there is one.
    int max_plies = 0;
    /// Each game opens with so many random moves, or with fewer if they would end it.
    int random_plies = 0;
    /// A game starts again in the step that ends it. Otherwise it waits for `reset`, and its actions are not read.
    bool autoreset = true;
    /// The version of the observations and of the hop numbers. A released version never changes, and neither does this
    /// default.
    int version = 1;
};

}  // namespace hopstone
