#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

// Retrograde analysis in one byte for each position, for any game whose positions are numbered.

namespace hopstone::solve {

/// What is known of a position, for the player to move. A value below these is the number of moves that are not yet
/// known to lose; one that is left at the end is a draw.
enum class verdict : std::uint8_t { illegal = 251, won, lost, newly_won, newly_lost };

using table = std::vector<verdict>;

inline constexpr std::uint64_t most_positions = std::uint64_t{1} << 34;

/// A position with so many moves still open. With none it is lost.
inline verdict undecided(int moves) {
    if (moves >= static_cast<int>(verdict::illegal)) throw std::runtime_error("a position has more than 250 moves");
    return moves == 0 ? verdict::newly_lost : static_cast<verdict>(moves);
}

/// Solves the positions numbered below `size`. `examine(rank)` gives `undecided(moves)`, `illegal`, `newly_won` or
/// `newly_lost`, and `for_each_predecessor(rank, visit)` calls `visit(earlier rank)` for each move that leads there.
template <class Examine, class ForEachPredecessor>
table retrograde(std::uint64_t size, Examine examine, ForEachPredecessor for_each_predecessor) {
    if (size > most_positions) {
        throw std::runtime_error("the table would take " + std::to_string(size >> 30) + " GiB, and the limit is " +
                                 std::to_string(most_positions >> 30));
    }
    table verdicts(size);
    for (std::size_t rank = 0; rank < size; ++rank) verdicts[rank] = examine(rank);

    // Sweeps need no queue, and keep to one part of the table at a time.
    for (bool news = true; news;) {
        news = false;
        for (std::size_t rank = 0; rank < size; ++rank) {
            if (verdicts[rank] < verdict::newly_won) continue;
            const bool lost = verdicts[rank] == verdict::newly_lost;
            verdicts[rank] = lost ? verdict::lost : verdict::won;
            news = true;
            for_each_predecessor(rank, [&](std::size_t earlier) {
                verdict& known = verdicts[earlier];
                if (known < verdict::illegal)
                    known = lost ? verdict::newly_won : undecided(static_cast<int>(known) - 1);
            });
        }
    }
    return verdicts;
}

/// The verdicts on the positions with player 0 to move.
struct tally {
    std::uint64_t positions = 0;
    std::uint64_t won = 0;
    std::uint64_t lost = 0;
    std::uint64_t illegal = 0;

    /// Of the first `count` positions of a table.
    static tally of(const table& verdicts, std::uint64_t count) {
        const auto with = [&](verdict wanted) {
            const auto end = verdicts.begin() + static_cast<std::ptrdiff_t>(count);
            return static_cast<std::uint64_t>(std::count(verdicts.begin(), end, wanted));
        };
        return {count, with(verdict::won), with(verdict::lost), with(verdict::illegal)};
    }

    [[nodiscard]] std::uint64_t drawn() const { return positions - won - lost - illegal; }
};

}  // namespace hopstone::solve
