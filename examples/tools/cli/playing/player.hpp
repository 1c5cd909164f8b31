#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <hopstone/protocol/hub.hpp>
#include <hopstone/runtime/any_game.hpp>

#include <bots/endgames.hpp>
#include <tools/common/arguments.hpp>

// A built-in bot or an outside Hub engine, as `match`, `play` and `dxp` see it.

namespace hopstone::cli {

/// A player has lost the game by its conduct. The text, such as "played an illegal move", follows its name.
class forfeit : public std::runtime_error {
public:
    /// `how` is `timeout`, `absence` or, for any other misconduct, `resignation`.
    forfeit(const std::string& reason, event_kind how) : std::runtime_error(reason), how_(how) {}

    /// Precondition: the player is among the contenders of a game that is not over.
    void put_out(any_game& game, int player) const {
        if (how_ == event_kind::timeout) return game.lose_on_time(player).value();
        (how_ == event_kind::absence ? game.lose_by_absence(player) : game.resign(player)).value();
    }

private:
    event_kind how_;
};

/// A player was told to stop thinking, and the game has no result.
struct called_off {};

/// What is known of a move besides the move itself.
struct move_note {
    /// For the mover, in men or steps.
    std::optional<double> score{};
    int depth = 0;
    /// The moves that the player expects next.
    std::vector<any_move> line{};
    double seconds = 0;
    std::optional<double> left_on_clock{};
    /// How far an engine went past its time.
    double overrun = 0;
};

class player {
public:
    virtual ~player() = default;

    /// An engine only gives its name once it has started.
    [[nodiscard]] virtual std::string name() const = 0;
    /// A bot cannot hang, so it is not held to its time, even on a machine that is busy.
    [[nodiscard]] virtual bool is_built_in() const = 0;
    /// It was given a level, or limits such as "depth=4", which replace those of the match.
    [[nodiscard]] virtual bool has_own_limits() const { return false; }

    // These three may throw `forfeit` or `called_off`, after which the player is fit for another game.

    /// Starts an engine, which `new_game` would otherwise do.
    virtual void get_ready(const any_game& game) = 0;
    virtual void new_game(const any_game& game, std::uint64_t seed) = 0;
    /// A legal move, within so many seconds, with its score and depth in `note`. Precondition: the position has one.
    virtual any_move choose(const any_game& game, const hub::level& level, double seconds, move_note& note) = 0;
};

void print_warning(const std::string& text);

/// How to treat a player. All but `should_stop`, `own_level` and `tables` is for outside engines.
struct engine_settings {
    /// For starting up, and for a move that has no clock.
    double timeout = 20;
    /// How far past its time it may go.
    double grace = 1;
    bool trace = false;
    /// For `set-param`.
    std::vector<hub::argument> parameters{};
    /// From --limits. It takes the place of the level that the others have.
    std::optional<hub::level> own_level{};
    std::function<void(const std::string&)> warn = print_warning;
    std::function<bool()> should_stop{};
    /// For a built-in bot.
    bots::endgames tables{};
};

inline constexpr flag grace_flag{"grace", "S", "how far an engine may overrun its time (default 1)"};
inline constexpr flag timeout_flag{"timeout", "S",
                                   "how long an engine may take to start, or to move without a clock (default 20)"};
inline constexpr flag trace_flag{"trace", "", "print the lines to and from engines on standard error"};

/// The flags that `read_level` and `read_engine_settings` read, and then a command's own.
std::vector<flag> with_player_flags(const std::vector<flag>& own);
/// Without any of the flags, it is `otherwise`.
hub::level read_level(const arguments& given, const hub::level& otherwise);
/// `number` is the player's place on the command line, from 1 to `count`.
engine_settings read_engine_settings(const arguments& given, int number, int count);

/// A bot's name, perhaps with options as in "search:level=3", or else a command line.
std::unique_ptr<player> make_player(const std::string& description, const engine_settings& settings);
std::unique_ptr<player> make_hub_player(const std::string& command_line, const engine_settings& settings);

/// One player's clock.
class player_clock {
public:
    player_clock(const hub::level& level, const engine_settings& settings)
        : level_(settings.own_level.value_or(level)), timeout_(settings.timeout), grace_(settings.grace) {}

    /// Asks for a move and charges the time. May throw `forfeit`.
    any_move ask(player& mover, const any_game& game);
    [[nodiscard]] const move_note& last_move() const { return last_move_; }

private:
    hub::level level_;
    double timeout_;
    double grace_;
    move_note last_move_;
};

}  // namespace hopstone::cli
