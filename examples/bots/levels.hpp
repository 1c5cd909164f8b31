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
    /// The chance in a hundred that it thinks of the answer to its move in draughts, or sees one jump more in Halma.
    int attention = 100;
    /// It overrates each move by up to so much.
    int noise = 0;
};

// clang-format off
inline constexpr skill draughts_skills[highest_level] = {
    // depth  nodes  attention  noise
    {1,       0,  60, 40},
    {1,       0,  80, 40},
    {1,       0,  93, 30},
    {1,       0, 100, 20},
    {2,   2'000, 100, 20},
    {3,   4'000, 100, 15},
    {4,   8'000, 100, 10},
    {0,  10'000, 100,  5},
    {0,  40'000, 100,  0},
    {0, 200'000, 100,  0}};

inline constexpr skill halma_skills[highest_level] = {
    {1,       0,  10, 60},
    {1,       0,  25, 60},
    {1,       0,  40, 60},
    {1,       0,  55, 60},
    {1,       0,  70, 60},
    {1,       0,  85, 60},
    {1,       0, 100,  0},
    {2,   2'000, 100,  0},
    {3,  15'000, 100,  0},
    {0, 100'000, 100,  0}};
// clang-format on

/// Precondition: the level is from 1 to `highest_level`.
inline const skill& skill_of(int level, family kind) {
    return (kind == family::draughts ? draughts_skills : halma_skills)[level - 1];
}

/// A beginner's mistakes, for one turn. They are oversights, so the move still has a purpose.
class lapses {
public:
    lapses(const skill& player, std::uint64_t seed) : skill_(player), random_(seed) {}

    /// Drops the moves that the player overlooks, never all, and misjudges the others.
    void apply(const any_position& position, const tree_search& search, std::vector<root_move>& moves) {
        if (skill_.attention < 100 && position.info().family == family::halma) overlook_jumps(position, moves);
        for (root_move& each : moves) each.liking += below(skill_.noise + 1);
        // With no thought for the answer, it may leave a piece to be taken.
        if (position.info().family == family::draughts && !attends()) moves = {best_at_a_glance(search, moves)};
    }

private:
    int below(int bound) { return static_cast<int>(random_() % static_cast<std::uint64_t>(bound)); }

    bool attends() { return below(100) < skill_.attention; }

    /// Sees steps and the shorter chains of jumps. It looks further whenever none of those leads on.
    void overlook_jumps(const any_position& position, std::vector<root_move>& moves) {
        std::vector<root_move> onward = moves;
        std::erase_if(onward, [&](const root_move& each) { return !each.leads_on; });
        if (onward.empty()) return;

        const auto jumps_of = [&](const root_move& each) { return position.path(each.move).jumped().size(); };
        std::size_t sight = SIZE_MAX;
        for (const root_move& each : onward) sight = std::min(sight, jumps_of(each));
        for (std::size_t seen = 1; attends(); ++seen) sight = std::max(sight, seen);
        std::erase_if(onward, [&](const root_move& each) { return jumps_of(each) > sight; });
        moves = onward;
    }

    const skill& skill_;
    random_source random_;
};

}  // namespace hopstone::bots
