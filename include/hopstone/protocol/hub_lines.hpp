#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <hopstone/protocol/detail/hub_reader.hpp>
#include <hopstone/protocol/hub_message.hpp>

namespace hopstone::hub {

/// Reads one line, with or without its line ending. All text in the message is `printable`.
inline result<message> parse_message(std::string_view line) {
    if (line.size() > max_line_bytes) {
        return error(errc::too_large, "a Hub line has at most ", max_line_bytes, " bytes");
    }
    return detail::hub_reader(line).read();
}

/// Writes one line, without a line ending. No text in the message can add a line or an argument.
inline std::string to_string(const message& sent) {
    std::string line = detail::hub_word(sent.command);
    for (const argument& one : sent.arguments) {
        line += ' ';
        line += one.name.empty() ? "_" : detail::hub_word(one.name);
        if (!one.value) continue;
        const std::string value = detail::hub_value(*one.value);
        const bool bare = !value.empty() && std::none_of(value.begin(), value.end(), detail::ends_hub_word);
        line.append(bare ? "=" : "=\"").append(value).append(bare ? "" : "\"");
    }
    return line;
}

}  // namespace hopstone::hub
