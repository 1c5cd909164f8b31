#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/runtime/any_position.hpp>

#include "endgames.hpp"
#include "score.hpp"

// Computer players for every game. They use no threads, exceptions or I/O.

namespace hopstone::bots {

/// A move, and what the search behind it found.
struct choice {
    any_move move;
    /// Zero if the move has no score: the bot does not search, or was stopped at once.
    int depth = 0;
    /// On the scale of score.hpp.
    int score = 0;
    std::uint64_t nodes = 0;
    /// The moves that it expects after this one, by all players in turn.
    std::vector<any_move> line{};
};

/// A search ends at the first limit that it reaches. Zero is no limit, and with no limit at all it takes a second.
/// Under `depth` and `nodes` alone, the same seed and the same questions always give the same answers.
struct limits {
    /// Plies in draughts, and turns of the bot's own in Halma.
    int depth = 0;
    /// The first depth may take a few thousand more, so that the move has a score.
    std::uint64_t nodes = 0;
    double seconds = 0;
    /// Asked every few hundred nodes.
    std::function<bool()> should_stop{};
    /// Told of each depth that is completed.
    std::function<void(const choice&)> on_progress{};
    /// As a game's. A move that leads past it is chosen only if no other is found in time.
    std::uint64_t work_limit = default_work_limit;
};

/// A player of one game, in any seat. It may remember things from move to move.
class bot {
public:
    virtual ~bot() = default;

    /// `earlier` are the positions that led here, oldest first, so that repetitions can be seen. It may be empty.
    /// Precondition: the position is of the bot's game, has a move, and is within the work limit.
    virtual choice choose(const any_position& position, std::span<const any_position> earlier,
                          const limits& allowed) = 0;
};

/// Scores the moves of one game, by the search of the bot `search`. It may remember things from call to call.
class analyst {
public:
    virtual ~analyst() = default;

    /// Every legal move, best first, with its score and line at the last depth that all of them reached. The limits
    /// are for the whole call. The arguments and precondition are those of `bot::choose`.
    virtual std::vector<choice> score_moves(const any_position& position, std::span<const any_position> earlier,
                                            const limits& allowed) = 0;
};

inline constexpr std::string_view bot_names[] = {"random", "greedy", "search"};
inline constexpr int highest_level = 10;

/// Which bot to make. Its own limits hold together with those that `choose` is given, and zero is none.
struct bot_settings {
    /// One of `bot_names`.
    std::string name = "search";
    /// From 1 to `highest_level`, for `search`. Zero is as strong as the limits allow.
    int level = 0;
    int depth = 0;
    std::uint64_t nodes = 0;
    double seconds = 0;
    /// With these, `search` plays the endings that they hold without fault, at any level.
    endgames tables{};

    /// Whether the bot ends its search unasked.
    [[nodiscard]] bool has_limits() const { return level > 0 || depth > 0 || nodes > 0 || seconds > 0; }
};

/// Reads a name, perhaps with options: "greedy", "search:level=3" or "search:depth=4,nodes=900,move-time=0.5".
/// Fails with `not_available` for the name, and with `bad_options` for the rest.
result<bot_settings> parse_bot(std::string_view text);

/// The seed decides between moves that look equally good, and which mistakes a level makes.
/// Null if there is no such name or level.
std::unique_ptr<bot> make_bot(const bot_settings& settings, const any_variant& game, std::uint64_t seed);
/// Null if `parse_bot` fails, which says why.
std::unique_ptr<bot> make_bot(std::string_view text, const any_variant& game, std::uint64_t seed);

std::unique_ptr<analyst> make_analyst(const any_variant& game, const endgames& tables = {});

}  // namespace hopstone::bots
