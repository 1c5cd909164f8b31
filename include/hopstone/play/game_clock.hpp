#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <hopstone/core/small_set.hpp>
#include <hopstone/play/time_control.hpp>

namespace hopstone {

namespace detail {
struct clock_keeper;
}

/// The players' clocks, as a plain value. It reads no time itself: `now_ms` is the caller's, in milliseconds from any
/// origin. A `game` that is given a clock keeps it in step. Used alone, the caller says who is next.
///
/// Nothing allocates. A change fails with `not_available` if there is no such player, and with `bad_options` if
/// `now_ms` is before the last change or past 2^53. A question about an earlier time is answered for the last change.
class game_clock {
public:
    /// All clocks are stopped. Fails with `bad_options`.
    static constexpr result<game_clock> from(const time_control& control, int players = 2) {
        if (auto valid = detail::check_control(control); !valid) return valid.error();
        if (players < 1 || players > max_players) {
            return error(errc::bad_options, "a clock is for 1 to ", max_players, " players, not ", players);
        }
        return game_clock(control, players);
    }

    [[nodiscard]] constexpr const time_control& control() const { return control_; }
    [[nodiscard]] constexpr int players() const { return players_; }
    /// Whose turn it is, even during a pause. Empty before the start.
    [[nodiscard]] constexpr std::optional<int> turn() const { return turn_ < 0 ? std::nullopt : std::optional(turn_); }
    [[nodiscard]] constexpr bool is_running() const { return running_; }

    /// Runs this player's clock. If it is already this player's turn, the turn continues; otherwise the current turn
    /// ends without an increment.
    constexpr result<void> start(int player, std::int64_t now_ms) {
        if (auto valid = check(player, now_ms); !valid) return valid;
        charge(now_ms);
        if (player != turn_) begin_turn(player);
        running_ = true;
        return {};
    }

    /// Ends a turn with its increment, and begins that of `next`, who may be the same player.
    /// Fails with `not_available` if no clock runs, and with `game_over` if the flag has fallen.
    constexpr result<void> press(int next, std::int64_t now_ms) {
        if (auto valid = check(next, now_ms); !valid) return valid;
        if (!running_) return error(errc::not_available, "no clock is running");
        if (flagged(now_ms)) return error(errc::game_over, "player ", turn_, " has run out of time");
        charge(now_ms);
        add_increment();
        begin_turn(next);
        return {};
    }

    /// Stops whichever clock runs.
    constexpr result<void> pause(std::int64_t now_ms) {
        if (auto valid = check(0, now_ms); !valid) return valid;
        charge(now_ms);
        running_ = false;
        return {};
    }

    /// Sets a player's time: for time odds, a penalty, or a saved game. Fails with `bad_options` above `max_clock_ms`.
    constexpr result<void> set_remaining_ms(int player, std::int64_t ms, std::int64_t now_ms) {
        if (auto valid = check(player, now_ms); !valid) return valid;
        if (auto valid = detail::check_duration("a player's time", ms); !valid) return valid;
        charge(now_ms);
        left_[seat(player)] = ms;
        return {};
    }

    /// A player's remaining time, which is never negative. Precondition: there is such a player.
    [[nodiscard]] constexpr std::int64_t remaining_ms(int player, std::int64_t now_ms) const {
        const std::int64_t charged = player == turn_ ? std::max<std::int64_t>(elapsed(now_ms) - delay_left_, 0) : 0;
        return std::max<std::int64_t>(left_[seat(player)] - charged, 0);
    }

    /// What is left of this turn's delay.
    [[nodiscard]] constexpr std::int64_t delay_left_ms(std::int64_t now_ms) const {
        return std::max<std::int64_t>(delay_left_ - elapsed(now_ms), 0);
    }

    /// The player whose turn it is, if they have neither time nor delay left.
    [[nodiscard]] constexpr std::optional<int> flagged(std::int64_t now_ms) const {
        return turn_ >= 0 && elapsed(now_ms) >= allowance() ? turn() : std::nullopt;
    }

    /// When the running clock's flag falls, to set a timer by.
    [[nodiscard]] constexpr std::optional<std::int64_t> flag_falls_at_ms() const {
        return running_ ? std::optional(changed_at_ + allowance()) : std::nullopt;
    }

    /// The `now_ms` of the last change, or zero.
    [[nodiscard]] constexpr std::int64_t changed_at_ms() const { return changed_at_; }

    friend constexpr bool operator==(const game_clock&, const game_clock&) = default;

private:
    friend detail::clock_keeper;
    friend result<game_clock> parse_clock(std::string_view written);

    /// Every language holds such numbers exactly, and no sum here overflows.
    static constexpr std::int64_t latest_ms = std::int64_t{1} << 53U;

    constexpr game_clock(const time_control& control, int players) : control_(control), players_(players) {
        std::fill_n(left_.begin(), players, control.starting_ms());
    }

    static constexpr std::size_t seat(int player) { return static_cast<std::size_t>(player); }

    [[nodiscard]] constexpr std::int64_t allowance() const { return left_[seat(turn_)] + delay_left_; }

    [[nodiscard]] constexpr std::int64_t elapsed(std::int64_t now_ms) const {
        return running_ && now_ms > changed_at_ ? now_ms - changed_at_ : 0;
    }

    constexpr result<void> check(int player, std::int64_t now_ms) const {
        if (player < 0 || player >= players_) return error(errc::not_available, "there is no player ", player);
        if (now_ms < changed_at_) {
            return error(errc::bad_options, "time cannot go back from ", changed_at_, " ms to ", now_ms);
        }
        if (now_ms > latest_ms) return error(errc::bad_options, "a time of ", now_ms, " ms is past ", latest_ms);
        return {};
    }

    constexpr void charge(std::int64_t now_ms) {
        if (running_) left_[seat(turn_)] = remaining_ms(turn_, now_ms);
        delay_left_ = delay_left_ms(now_ms);
        changed_at_ = now_ms;
    }

    constexpr void add_increment() {
        left_[seat(turn_)] = (std::min)(left_[seat(turn_)] + control_.increment_ms, max_clock_ms);
    }

    constexpr void begin_turn(int player) {
        turn_ = player;
        delay_left_ = control_.delay_ms;
    }

    time_control control_;
    /// These two stand as they did at `changed_at_`.
    std::array<std::int64_t, max_players> left_{};
    std::int64_t delay_left_ = 0;
    std::int64_t changed_at_ = 0;
    int players_;
    int turn_ = -1;
    bool running_ = false;
};

/// All that a clock knows, such as "300+2d5 299500,300000 1 4200 86400000 running": the control, each player's time,
/// whose turn it is or "-", the delay left, the time of the last change, and "running" or "stopped".
inline std::string to_string(const game_clock& clock) {
    const std::int64_t then = clock.changed_at_ms();
    std::string text = to_string(clock.control());
    for (int player = 0; player < clock.players(); ++player) {
        text.append(player == 0 ? " " : ",").append(std::to_string(clock.remaining_ms(player, then)));
    }
    text.append(" ").append(clock.turn() ? std::to_string(*clock.turn()) : "-");
    text.append(" ").append(std::to_string(clock.delay_left_ms(then))).append(" ").append(std::to_string(then));
    return text.append(clock.is_running() ? " running" : " stopped");
}

/// Reads the text that `to_string` writes. Fails with `syntax`, or as `parse_time_control` does.
inline result<game_clock> parse_clock(std::string_view written) {
    const std::string_view control_text = written.substr(0, written.find(' '));
    const result<time_control> control = parse_time_control(control_text);
    if (!control) return control.error();
    detail::scanner text(written);
    text.take(control_text);
    const auto take = [&](std::int64_t& number, std::int64_t most) {
        const std::string_view digits = text.take_digits();
        return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{} &&
               number <= most;
    };

    game_clock clock(*control, 0);
    do {
        if (clock.players_ == max_players || !take(clock.left_[game_clock::seat(clock.players_)], max_clock_ms)) {
            return text.expected("the milliseconds of each player, for up to six players");
        }
        ++clock.players_;
    } while (text.take(","));
    std::int64_t turn = -1;
    if (!text.take("-") && !take(turn, clock.players_ - 1)) return text.expected("the player whose turn it is, or '-'");
    clock.turn_ = static_cast<int>(turn);
    if (!take(clock.delay_left_, control->delay_ms))
        return text.expected("the milliseconds that are left of the delay");
    if (!take(clock.changed_at_, game_clock::latest_ms)) return text.expected("the time of the last change");
    clock.running_ = turn >= 0 && text.take("running");
    if (!(clock.running_ || text.take("stopped")) || !text.at_end()) return text.expected("running or stopped");
    return clock;
}

/// What a game does to its clock. All but the first two happen at the time of the clock's last change.
struct detail::clock_keeper {
    game_clock& clock;

    constexpr result<void> advance_to(std::int64_t now_ms) const {
        result<void> valid = clock.check(0, now_ms);
        if (valid) clock.charge(now_ms);
        return valid;
    }

    /// Runs on from `now_ms`, of whatever origin, and charges nobody for the time between.
    constexpr result<void> resume_at(std::int64_t now_ms) const {
        game_clock rebased = clock;
        rebased.running_ = false;
        rebased.changed_at_ = 0;
        result<void> started = rebased.start(clock.turn_, now_ms);
        if (started) clock = rebased;
        return started;
    }

    constexpr void end_turn(int next) const {
        clock.add_increment();
        clock.begin_turn(next);
    }
    constexpr void begin_turn(int player) const { clock.begin_turn(player); }
    /// For undo and redo, which earn neither an increment nor a new delay.
    constexpr void hand_to(int player) const { clock.turn_ = player; }
    constexpr void stop() const { clock.running_ = false; }
};

}  // namespace hopstone
