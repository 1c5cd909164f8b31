#include "json.hpp"

#include <cmath>
#include <cstdio>

#include <hopstone/text/printable.hpp>

namespace hopstone::cli {
namespace {

/// Precondition: it is one character of UTF-8, of up to three bytes.
std::string escaped(std::string_view character) {
    unsigned code = static_cast<unsigned char>(character.front()) & (0xFFU >> character.size());
    for (const char tail : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(tail) & 0x3FU);
    std::string escape = "\\u";
    for (const unsigned shift : {12U, 8U, 4U, 0U}) escape += "0123456789abcdef"[code >> shift & 0xFU];
    return escape;
}

}  // namespace

json::json(double number) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.9g", number);
    text_ = std::isfinite(number) ? digits : "null";
}

/// What is not `printable` is escaped, so that the output is safe on a terminal too.
json::json(std::string_view text) : text_("\"") {
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        std::string_view character = text.substr(0, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
        const std::string shown = printable(character);
        if (shown == character) {
            text_.append(lead == '"' || lead == '\\' ? "\\" : "").append(character);
        } else if (shown == " ") {
            text_ += escaped(character);
        } else {
            text_ += "\\ufffd";
            character = text.substr(0, 1);
        }
        text.remove_prefix(character.size());
    }
    text_ += '"';
}

json::json(const std::vector<json>& items) : text_("[") {
    for (const json& item : items) text_ += (text_.size() > 1 ? ", " : "") + item.text_;
    text_ += ']';
}

json json::object(const std::vector<member>& members) {
    json made(nullptr);
    made.text_ = "{";
    for (const auto& [key, value] : members) {
        made.text_ += (made.text_.size() > 1 ? ", " : "") + json(key).text_ + ": " + value.text_;
    }
    made.text_ += '}';
    return made;
}

}  // namespace hopstone::cli
