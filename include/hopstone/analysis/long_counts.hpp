#pragma once

#include <functional>

// What `deep_perft` and `perft_statistics` share.

namespace hopstone {

inline constexpr int max_perft_threads = 1024;

/// Receives the share of the work that is done, from 0 to 1. Any thread may call it, but only one at a time.
using progress_listener = std::function<void(double)>;

}  // namespace hopstone
