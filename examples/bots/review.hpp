#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/runtime/any_game.hpp>

#include "bot.hpp"

// Finding the mistakes of a game, one move at a time. Like the bots, this uses no threads, exceptions or I/O.

namespace hopstone::bots {

enum class verdict : std::uint8_t { sound, inaccuracy, mistake, blunder };

/// The name as it is spelt here, such as "blunder".
std::string_view to_string(verdict judged);
/// Nothing, "?!", "?" or "??".
std::string_view mark_of(verdict judged);

/// Such as "+0.15" in men or steps, "wins in 5" in plies, or "loses by the tables".
std::string score_text(int score);

struct move_review {
    bots::verdict verdict = bots::verdict::sound;
    choice played;
    /// It is `played` if no other move scores more.
    choice best;
};

/// Judges a move against another of the same position. One that has no score is sound.
move_review compare_moves(const choice& played, const choice& best, hopstone::family kind);

/// The game before event `index`, ready to be scored. If a draw rule holds there, its players have gone on all the
/// same, so draws are not enforced. Precondition: `index <= history().size()`.
any_game game_before(any_game game, std::size_t index);

/// 1, 0 or -1 once a player has won, drawn, or lost or left the game. If draws are enforced, one that can be claimed
/// counts, since whoever stands worse will claim it.
std::optional<int> result_for(const any_game& game, int player);

/// As `analyst::score_moves`, under the game's work limit. A move that ends the game by a rule that needs its history,
/// such as a draw count or the deadline for blocking, scores as `result_for` says. Empty if the game is over.
std::vector<choice> score_moves(analyst& judge, const any_game& game, limits allowed);

/// What `review_move` searches if it is given no limit. It is no time, so that a review is the same on every machine.
inline constexpr std::uint64_t review_nodes = 200'000;

/// Reviews event `index` of the game's history. Fails with `not_available` if that is no move.
result<move_review> review_move(analyst& judge, const any_game& game, std::size_t index, limits allowed = {});

}  // namespace hopstone::bots
