#pragma once

#include <algorithm>

#include <hopstone/protocol/hub.hpp>

#include "bot.hpp"

namespace hopstone::bots {

/// What a bot may spend on one move under a Hub level: a share of its clock, and never more than half of it.
inline limits limits_for(const hub::level& level) {
    limits allowed{.depth = level.depth, .nodes = level.nodes, .seconds = level.move_time};
    if (!level.time) return allowed;

    const double clock = *level.time + level.increment;
    const double share = clock / (level.moves > 0 ? level.moves + 1 : 30) + 0.7 * level.increment;
    const double seconds = std::max(0.001, std::min(share, clock / 2));
    allowed.seconds = level.move_time > 0 ? std::min(level.move_time, seconds) : seconds;
    return allowed;
}

}  // namespace hopstone::bots
