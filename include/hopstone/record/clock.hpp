#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/play/time_control.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone {

/// One time from a comment such as "[%clk 0:04:59]" or "[%clock w0:00:10 B0:00:03]".
struct clock_time {
    std::string command;   ///< "clk", "clock", "mct", "egt" or "emt".
    char player = 0;       ///< 'W', 'B', or 0 for whoever made the move before the comment.
    bool running = false;  ///< This player's clock is running, which an upper-case letter shows.
    double seconds = 0;

    friend bool operator==(const clock_time&, const clock_time&) = default;
};

namespace detail {

/// "h:mm:ss", whose seconds may have a fraction.
inline std::optional<double> parse_seconds(std::string_view text) {
    const std::optional<int> hours = ascii::to_number(ascii::take_field(text, ":"));
    const std::optional<int> minutes = ascii::to_number(ascii::take_field(text, ":"));
    const std::optional<int> seconds = ascii::to_number(ascii::take_field(text, "."));
    const std::optional<int> fraction = text.empty() ? 0 : ascii::to_number(text);
    if (!hours || !minutes || !seconds || !fraction) return std::nullopt;
    double scale = 1;
    for (std::size_t digit = 0; digit < text.size(); ++digit) scale *= 10;
    return *hours * 3600.0 + *minutes * 60.0 + *seconds + *fraction / scale;
}

}  // namespace detail

/// The clock times in a comment, in order. Other commands, and times that are not "h:mm:ss", are skipped.
/// "[%clkms 870]" adds its milliseconds to the "[%clk 0:00:09]" before it, and so for the other commands.
inline std::vector<clock_time> clock_times(std::string_view comment) {
    namespace ascii = detail::ascii;
    std::vector<clock_time> times;
    for (std::size_t at = comment.find("[%"); at != std::string_view::npos; at = comment.find("[%")) {
        comment.remove_prefix(at + 2);
        std::string_view fields = ascii::take_field(comment, "]");
        const std::string command(ascii::take_field(fields, " \n\t"));
        if (!times.empty() && command == times.back().command + "ms") {
            const std::optional<int> ms = ascii::to_number(fields);
            if (ms && *ms < 1000) times.back().seconds = std::floor(times.back().seconds) + *ms / 1000.0;
        }
        if (command != "clk" && command != "clock" && command != "mct" && command != "egt" && command != "emt")
            continue;
        while (!fields.empty()) {
            std::string_view field = ascii::take_field(fields, " \n\t");
            const char letter = !field.empty() && ascii::is_one_of(field[0], "wWbB") ? field[0] : '\0';
            if (letter != 0) field.remove_prefix(1);
            if (const std::optional<double> seconds = detail::parse_seconds(field)) {
                times.push_back({command, ascii::to_upper(letter), ascii::is_upper(letter), *seconds});
            }
        }
    }
    return times;
}

/// A comment for the time left after a move or, with "emt", for the time that the move took. PDN has whole seconds, so
/// milliseconds get a command of their own: "[%clk 0:04:59] [%clkms 500]". Precondition: `ms` is not negative.
inline std::string clock_comment(std::int64_t ms, const std::string& command = "clk") {
    const auto two_digits = [](std::int64_t count) { return std::to_string(100 + count % 60).substr(1); };
    const std::string time =
        std::to_string(ms / 3'600'000) + ':' + two_digits(ms / 60'000) + ':' + two_digits(ms / 1000);
    const std::string whole = "[%" + command + ' ' + time + ']';
    return ms % 1000 == 0 ? whole : whole + " [%" + command + "ms " + std::to_string(ms % 1000) + ']';
}

/// The TimeControl tag as PDN allows it, rounded up to whole seconds. A delay is written as an increment or, without a
/// base time, as the time for one move. If that loses anything, an ExactTimeControl tag has `to_string(control)`.
inline std::vector<record_tag> time_control_tags(const time_control& control) {
    const auto seconds = [](std::int64_t ms) { return std::to_string((ms + 999) / 1000); };
    const std::int64_t per_move = control.increment_ms + control.delay_ms;
    std::string text = seconds(control.base_ms) + (per_move != 0 ? '+' + seconds(per_move) : "");
    if (control.base_ms == 0 && control.increment_ms == 0) text = "1/" + seconds(per_move);
    const result<time_control> read = parse_time_control(text);
    if (read && *read == control) return {{"TimeControl", text}};
    return {{"TimeControl", text}, {"ExactTimeControl", to_string(control)}};
}

}  // namespace hopstone
