#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <hopstone/protocol/hub.hpp>

#include "bot.hpp"

// The options of a text such as "search:level=3,move-time=0.5".

namespace hopstone::bots {

template <class Number>
result<void> read_count(std::string_view name, std::string_view text, Number most, Number& count) {
    if (count != 0) return error(errc::bad_options, "a bot's ", name, " is given twice");
    const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), count);
    const bool is_whole = read.ec == std::errc{} && read.ptr == text.data() + text.size();
    if (is_whole && count >= 1 && count <= most) return {};
    return error(errc::bad_options, "a bot's ", name, " is a whole number from 1 to ", most, ", not ",
                 detail::quote(text));
}

inline result<void> read_move_time(std::string_view text, double& seconds) {
    if (seconds != 0) return error(errc::bad_options, "a bot's move-time is given twice");
    const result<hub::level> level = hub::parse_level({"level", {{"move-time", std::string(text)}}});
    if (!level || level->move_time <= 0) {
        return error(errc::bad_options, "a bot's move-time is a number of seconds above zero, not ",
                     detail::quote(text));
    }
    seconds = level->move_time;
    return {};
}

/// One option, such as "level=3".
inline result<void> read_option(std::string_view text, bot_settings& settings) {
    const std::size_t equals = text.find('=');
    const std::string_view name = text.substr(0, equals);
    const std::string_view value = equals == std::string_view::npos ? "" : text.substr(equals + 1);
    if (name == "level" && settings.name != "search") {
        return error(errc::bad_options, "only the bot search has levels, and ", settings.name, " has none");
    }
    if (name == "level") return read_count(name, value, highest_level, settings.level);
    if (name == "depth") return read_count(name, value, 1000, settings.depth);
    if (name == "nodes") return read_count(name, value, std::uint64_t{1'000'000'000'000}, settings.nodes);
    if (name == "move-time") return read_move_time(value, settings.seconds);
    return error(errc::bad_options, "a bot's options are level=N, depth=N, nodes=N and move-time=S, not ",
                 detail::quote(text));
}

}  // namespace hopstone::bots
