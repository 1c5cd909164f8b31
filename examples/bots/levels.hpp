#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tree_search.hpp"

// What sets the levels apart. They count nodes and never look at a clock, so each plays alike on every machine.
// `.ci/slow/30-bot-strength` plays each against the one below: run it after any change to the search.

namespace hopstone::bots {

struct skill {
    /// Limits, of which zero is none.
    int depth = 0;
    std::uint64_t nodes = 0;
    /// The chance in a hundred that it thinks at a turn. Otherwise it plays what looks best at a glance, which in
    /// draughts may leave a piece to be taken, and in Halma overlooks the jumps.
    int attention = 100;
    /// It overrates each move by up to so much.
    int noise = 0;
};

inline constexpr skill draughts_skills[highest_level] = {
    {.depth = 1, .attention = 40, .noise = 40},
    {.depth = 1, .attention = 62, .noise = 40},
    {.depth = 1, .attention = 82, .noise = 40},
    {.depth = 1, .attention = 97, .noise = 30},
    {.depth = 2, .nodes = 1'000, .attention = 98, .noise = 25},
    {.depth = 3, .nodes = 1'500, .attention = 99, .noise = 20},
    {.nodes = 2'000, .noise = 10},
    {.nodes = 8'000, .noise = 6},
    {.nodes = 30'000, .noise = 4},
    {.nodes = 120'000, .noise = 2},
};

// A race leaves little to chance, so even the ninth level must lapse now and then to stay within reach of the eighth.
inline constexpr skill halma_skills[highest_level] = {
    {.depth = 1, .attention = 4, .noise = 60},
    {.depth = 1, .attention = 8, .noise = 60},
    {.depth = 1, .attention = 14, .noise = 60},
    {.depth = 1, .attention = 23, .noise = 60},
    {.depth = 2, .nodes = 2'000, .attention = 34, .noise = 60},
    {.depth = 2, .nodes = 2'000, .attention = 48, .noise = 60},
    {.depth = 2, .nodes = 2'000, .attention = 65, .noise = 60},
    {.depth = 2, .nodes = 2'000, .attention = 84, .noise = 60},
    {.depth = 3, .nodes = 12'000, .attention = 85, .noise = 50},
    {.nodes = 20'000, .noise = 30},
};

/// Precondition: the level is from 1 to `highest_level`.
inline const skill& skill_of(int level, family kind) {
    return (kind == family::draughts ? draughts_skills : halma_skills)[level - 1];
}

/// What a careless Halma player sees: of the moves that lead on, those with the fewest jumps, which are mostly steps.
/// Empty if no move leads on.
inline std::vector<root_move> plainest_moves(const any_position& position, std::vector<root_move> moves) {
    std::erase_if(moves, [](const root_move& each) { return !each.leads_on; });
    const auto jumps_of = [&](const root_move& each) { return position.path(each.move).jumped().size(); };
    std::size_t fewest = SIZE_MAX;
    for (const root_move& each : moves) fewest = std::min(fewest, jumps_of(each));
    std::erase_if(moves, [&](const root_move& each) { return jumps_of(each) > fewest; });
    return moves;
}

/// The moves as a player of that skill sees them this turn. Its mistakes are oversights, so its move has a purpose.
inline std::vector<root_move> as_seen_by(const skill& player, const any_position& position, const tree_search& search,
                                         std::vector<root_move> moves, random_source luck) {
    const auto below = [&](int bound) { return static_cast<int>(luck() % static_cast<std::uint64_t>(bound)); };
    for (root_move& each : moves) each.liking += below(player.noise + 1);
    if (below(100) < player.attention) return moves;

    const std::vector<root_move> seen =
        position.info().family == family::halma ? plainest_moves(position, moves) : moves;
    return seen.empty() ? moves : std::vector{best_at_a_glance(search, seen)};
}

}  // namespace hopstone::bots
