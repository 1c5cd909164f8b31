#pragma once

#include <string>
#include <string_view>

#include <hopstone/core/detail/utf8.hpp>

namespace hopstone {

/// Untrusted text, made safe for a terminal or a line of a log. Control characters, line breaks and overrides of the
/// writing direction become spaces, except for the ASCII characters in `kept`. Bytes that are not UTF-8 become
/// U+FFFD.
inline std::string printable(std::string_view text, std::string_view kept = {}) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const detail::utf8_character next = detail::first_character(text);
        const bool barred = detail::is_control(next.code) && kept.find(text[0]) == std::string_view::npos;
        detail::append_utf8(clean, barred ? ' ' : next.code);
        text.remove_prefix(next.size);
    }
    return clean;
}

}  // namespace hopstone
