#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/core/detail/scanner.hpp>
#include <hopstone/core/result.hpp>

namespace hopstone {

/// The most time that a clock shows, which is some thirty years.
inline constexpr std::int64_t max_clock_ms = 999'999'999'999;

/// The time that each player has, in milliseconds. With neither increment nor delay it is sudden death.
struct time_control {
    std::int64_t base_ms = 0;
    /// Added when a turn ends.
    std::int64_t increment_ms = 0;
    /// The first part of each turn, which is free.
    std::int64_t delay_ms = 0;

    /// What a clock shows at the start. With neither base time nor delay, the first move gets one increment.
    [[nodiscard]] constexpr std::int64_t starting_ms() const {
        return base_ms == 0 && delay_ms == 0 ? increment_ms : base_ms;
    }

    friend constexpr bool operator==(const time_control&, const time_control&) = default;
};

namespace detail {

constexpr result<void> check_duration(std::string_view what, std::int64_t ms) {
    if (ms >= 0 && ms <= max_clock_ms) return {};
    return error(errc::bad_options, what, " runs from 0 to ", max_clock_ms, " ms, and cannot be ", ms);
}

constexpr result<void> check_control(const time_control& control) {
    if (auto valid = check_duration("the base time", control.base_ms); !valid) return valid;
    if (auto valid = check_duration("the increment", control.increment_ms); !valid) return valid;
    if (auto valid = check_duration("the delay", control.delay_ms); !valid) return valid;
    if (control == time_control{}) {
        return error(errc::bad_options, "with no base time, increment or delay, there is no time for the first move");
    }
    return {};
}

/// Such as ".25", or nothing for whole seconds.
inline std::string fraction_text(std::int64_t ms) {
    std::string digits = std::to_string(1000 + ms % 1000);
    digits[0] = '.';
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.size() == 1 ? std::string() : digits;
}

/// Reads seconds with up to three decimals, as milliseconds.
constexpr result<std::int64_t> read_duration(scanner& text) {
    const std::size_t start = text.offset();
    const std::string_view whole = text.take_digits();
    if (whole.empty()) return text.expected("a number of seconds");
    const std::string_view decimals = text.take(".") ? text.take_digits() : "0";
    if (decimals.empty()) return text.expected("a digit");
    if (whole.size() > 9 || decimals.size() > 3) {
        return error(errc::too_large, "seconds have at most nine digits and three decimals").at(start);
    }
    std::int64_t ms = 0;
    for (const char digit : whole) ms = 10 * ms + (digit - '0');
    for (std::size_t i = 0; i < 3; ++i) ms = 10 * ms + (i < decimals.size() ? decimals[i] - '0' : 0);
    return ms;
}

}  // namespace detail

/// In seconds, and exact: "300", "300+2", "0.5+0.05", or with a delay "300d5". `time_control_tags` gives PDN's form.
inline std::string to_string(const time_control& control) {
    const auto seconds = [](std::int64_t ms) { return std::to_string(ms / 1000) + detail::fraction_text(ms); };
    std::string text = seconds(control.base_ms);
    if (control.increment_ms != 0) text.append("+").append(seconds(control.increment_ms));
    if (control.delay_ms != 0) text.append("d").append(seconds(control.delay_ms));
    return text;
}

/// Reads the text that `to_string` writes, and also PDN's "1/5", five seconds for each move, as a delay. Fails with
/// `syntax`, `too_large` or `bad_options`, and with `not_available` for PDN's other time controls.
constexpr result<time_control> parse_time_control(std::string_view written) {
    if (written == "?" || written == "-") {
        return error(errc::not_available, detail::quote(written), " says that the time control is unknown, or none");
    }
    const bool per_move = written.starts_with("1/");
    if (written.find_first_of("/:*", per_move ? 2 : 0) != std::string_view::npos) {
        return error(errc::not_available, detail::quote(written), " has periods or an hourglass, which a clock lacks");
    }
    detail::scanner text(written);
    if (per_move) text.take("1/");
    time_control control;
    for (std::int64_t* const part : {&control.base_ms, &control.increment_ms, &control.delay_ms}) {
        if (part != &control.base_ms && !text.take(part == &control.delay_ms ? "d" : "+")) continue;
        const result<std::int64_t> ms = detail::read_duration(text);
        if (!ms) return ms.error();
        *part = *ms;
    }
    if (per_move) control.delay_ms += std::exchange(control.base_ms, 0);
    if (!text.at_end()) return text.expected("a time control such as 300, 300+2 or 300d5");
    if (auto valid = detail::check_control(control); !valid) return valid.error();
    return control;
}

}  // namespace hopstone
