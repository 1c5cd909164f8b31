#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <hopstone/core/small_set.hpp>
#include <hopstone/play/draw_rule.hpp>

namespace hopstone {

/// Why a game ended. The numbers are stable; new reasons go at the end.
enum class end_reason : std::uint8_t {
    no_pieces = 1,  ///< Draughts: the player to move has no piece.
    blocked,        ///< Draughts: the player to move has pieces, but no move.
    crowned,        ///< Draughts: the first king, in a game that it wins.
    home,           ///< Halma: the pegs reached their goal.
    turn_limit,     ///< Halma: the turns ran out.
    resignation,
    agreed_draw,
    claimed_draw,
    drawn_by_rule,
    timeout,
    absence,
    blocking,     ///< Halma: a player blocked a goal for too long.
    no_progress,  ///< Halma: nobody came closer for too long.
};

/// The reason's name as it is spelt in C++, such as "no_pieces".
constexpr std::string_view to_string(end_reason reason) {
    switch (reason) {
        case end_reason::no_pieces: return "no_pieces";
        case end_reason::blocked: return "blocked";
        case end_reason::crowned: return "crowned";
        case end_reason::home: return "home";
        case end_reason::turn_limit: return "turn_limit";
        case end_reason::resignation: return "resignation";
        case end_reason::agreed_draw: return "agreed_draw";
        case end_reason::claimed_draw: return "claimed_draw";
        case end_reason::drawn_by_rule: return "drawn_by_rule";
        case end_reason::timeout: return "timeout";
        case end_reason::absence: return "absence";
        case end_reason::blocking: return "blocking";
        case end_reason::no_progress: return "no_progress";
    }
    return "unknown";
}

/// How a game ended.
struct outcome {
    end_reason reason;
    /// The rule behind `claimed_draw` or `drawn_by_rule`.
    std::optional<draw_rule> rule{};
    /// The players of rank 1. Empty if all players share that rank or agreed to a draw. In a game for one, the player
    /// wins only by getting home.
    player_set winners{};
    /// By player: 1 is first, and partners and ties share a rank. Zero where there is no such player.
    std::array<int, max_players> ranks{};
    /// The player whom the reason is about: who has no piece or no move, crowned, got home, left last or claimed the
    /// draw.
    std::optional<int> player{};
    /// The turns of the limit, the rounds without progress, or the plies that the draw rule counts; for `repetition`,
    /// the occurrences. For `home`, the blockers that fair play counted, so zero is a full finish.
    int count = 0;

    /// Precondition: `0 <= seat < max_players`.
    [[nodiscard]] constexpr int rank_of(int seat) const { return ranks[static_cast<std::size_t>(seat)]; }
    /// Two players or more, and no winner.
    [[nodiscard]] constexpr bool is_draw() const { return winners.empty() && ranks[1] != 0; }

    /// `player` and `count` only explain an outcome, and are not compared.
    friend constexpr bool operator==(const outcome& a, const outcome& b) {
        return a.reason == b.reason && a.rule == b.rule && a.winners == b.winners && a.ranks == b.ranks;
    }
};

}  // namespace hopstone
