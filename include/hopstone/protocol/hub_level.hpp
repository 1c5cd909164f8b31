#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <hopstone/core/detail/scanner.hpp>
#include <hopstone/core/result.hpp>
#include <hopstone/protocol/hub_message.hpp>

// Hub's `level` command, and its numbers, which are read and written the same way in every locale.

namespace hopstone::hub {

/// The limits of a search. Times are in seconds, and zero means that a limit is not set.
struct level {
    int depth = 0;
    std::uint64_t nodes = 0;
    double move_time = 0;
    /// The time left, before the increment is added. Here zero means that no time is left.
    std::optional<double> time{};
    double increment = 0;
    /// How many moves must be made in `time`.
    int moves = 0;
    bool infinite = false;

    friend bool operator==(const level&, const level&) = default;
};

/// Reads a number such as "12", "-0.35" or "1e-05".
inline result<double> parse_number(std::string_view written) {
    detail::scanner text(written);
    const bool negative = text.take("-");
    if (!negative) text.take("+");
    const std::string_view whole = text.take_digits();
    const std::string_view fraction = text.take(".") ? text.take_digits().substr(0, 18) : std::string_view();
    if (whole.empty() && fraction.empty()) return text.expected("a number");

    int exponent = 0;
    if (text.take("e")) {
        const bool downward = text.take("-");
        if (!downward) text.take("+");
        const std::optional<int> size = text.take_number();
        if (!size) return text.expected("an exponent");
        exponent = downward ? -*size : *size;
    }
    if (!text.at_end()) return text.expected("nothing more");

    double digits = 0;
    for (const std::string_view part : {whole, fraction}) {
        for (const char digit : part) digits = 10 * digits + (digit - '0');
    }
    const double size = digits / std::pow(10.0, static_cast<int>(fraction.size()) - exponent);
    if (!std::isfinite(size)) return error(errc::too_large, "the number ", detail::quote(written), " is out of range");
    return negative ? -size : size;
}

/// A number to the nearest thousandth, such as "12" or "-0.35". It is clamped to ±1e15, and NaN is "0".
inline std::string number_text(double number) {
    const long long thousandths = std::isnan(number) ? 0 : std::llround((std::min)(std::abs(number), 1e15) * 1000);
    std::string text(detail::fixed_text<32>::join(number < 0 && thousandths != 0 ? "-" : "", thousandths / 1000, '.',
                                                  thousandths / 100 % 10, thousandths / 10 % 10, thousandths % 10));
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
    return text;
}

/// Reads the arguments of a `level` command, on top of an earlier level. Only `time` may be negative, as it is
/// when a GUI has subtracted the increment.
inline result<level> parse_level(const message& line, level read = {}) {
    for (const argument& one : line.arguments) {
        read.infinite = read.infinite || one.name == "infinite";
        const std::string_view numeric[] = {"depth", "nodes", "move-time", "time", "inc", "moves"};
        if (std::find(std::begin(numeric), std::end(numeric), one.name) == std::end(numeric)) continue;

        const std::string text = one.value.value_or("");
        const result<double> number = parse_number(text);
        if (!number || (*number < 0 && one.name != "time")) {
            return error(errc::syntax, one.name, " is a number from 0 up, not ", detail::quote(text));
        }
        // Anything larger is as good as no limit.
        const double value = std::clamp(*number, -1e9, one.name == "nodes" ? 1e15 : 1e9);
        if (one.name == "depth") read.depth = static_cast<int>(value);
        if (one.name == "nodes") read.nodes = static_cast<std::uint64_t>(value);
        if (one.name == "move-time") read.move_time = value;
        if (one.name == "time") read.time = value;
        if (one.name == "inc") read.increment = value;
        if (one.name == "moves") read.moves = static_cast<int>(value);
    }
    return read;
}

/// The `level` command. Times are rounded to milliseconds.
inline message to_message(const level& limits) {
    message line{"level"};
    const auto add_time = [&](const char* name, double seconds) {
        if (seconds > 0) line.arguments.push_back({name, number_text((std::max)(seconds, 0.001))});
    };
    if (limits.depth > 0) line.arguments.push_back({"depth", std::to_string(limits.depth)});
    if (limits.nodes > 0) line.arguments.push_back({"nodes", std::to_string(limits.nodes)});
    add_time("move-time", limits.move_time);
    if (limits.moves > 0) line.arguments.push_back({"moves", std::to_string(limits.moves)});
    if (limits.time) line.arguments.push_back({"time", number_text(*limits.time)});
    add_time("inc", limits.increment);
    if (limits.infinite) line.arguments.push_back({"infinite"});
    return line;
}

}  // namespace hopstone::hub
