#pragma once

#include <optional>

// The scale of all scores. A score is for the player to move, and an estimate counts hundredths of a man in draughts
// and of a step in Halma. Zero is a level game or a draw, and a loss is the negative of a win.

namespace hopstone::bots {

/// A win that the search has seen to its end. Each ply until then takes one off.
inline constexpr int won = 1'000'000;
/// A win by the endgame tables. Each ply until they hold the position takes one off.
inline constexpr int won_by_tables = 900'000;
/// Where a Halma game goes on after its first finisher, each player who finishes earlier takes this off `won`.
inline constexpr int one_place = 1'000;

/// Whether a score is a win or a loss, and no estimate.
constexpr bool is_decided(int score) { return score > won / 2 || score < -won / 2; }

/// The plies to the win or loss, the scored move included, if the search has seen it to its end.
constexpr std::optional<int> plies_to_end(int score) {
    const int size = score < 0 ? -score : score;
    if (size <= won_by_tables) return std::nullopt;
    return (won - size) % one_place;
}

}  // namespace hopstone::bots
