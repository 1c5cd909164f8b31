#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <hopstone/record/record.hpp>

#include "adjudicate.hpp"
#include "perfect_play.hpp"
#include "player.hpp"

namespace hopstone::cli {

/// The game of the first operand, as the position flags set it up. If they say nothing of seats, a Halma game gets
/// `players` of them. With `must_end`, one that its rules might never end gets 20 turns for each peg.
any_game read_table(const arguments& given, int players, bool must_end);

struct seat {
    cli::player& player;
    player_clock clock;
};

/// How one player behaved in one game.
struct conduct {
    /// Why it forfeited, if it did.
    std::string forfeit{};
    /// Its moves that were late, but within the grace.
    std::int64_t overruns = 0;
    double longest_overrun = 0;
};

struct referee_report {
    std::vector<conduct> seats{};
    /// One for each move that the players made.
    std::vector<move_note> notes{};
    /// See `play_or_draw`.
    std::optional<std::string> why_drawn{};
    /// The tables decided it. The game has a resignation or an agreed draw, since it knows no other such ends.
    bool is_adjudicated = false;
};

/// Plays a game to its end. Whoever forfeits leaves, and the others play on. With tables it ends at the first
/// position that they give as a draw, or as a win that their best play reaches before any draw rule.
referee_report play_out(any_game& game, std::vector<seat> seats, std::uint64_t seed,
                        const std::optional<tables::endgame_tables>& stored = {});

/// The tag that names a player: White or Black, or in Halma Player1, Player2 and so on in the order of the Seats tag.
std::string name_tag(const any_game& game, int player);

/// The tags for today's date and for the players, whose names are by seat.
std::vector<record_tag> player_tags(const any_game& game, const std::vector<std::string>& names);

}  // namespace hopstone::cli
