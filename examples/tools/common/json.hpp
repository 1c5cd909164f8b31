#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hopstone::cli {

/// A finished JSON value. The command must build with nothing installed, and only writes JSON, so this is all it has.
class json {
public:
    using member = std::pair<std::string_view, json>;

    json(std::nullptr_t) : text_("null") {}
    json(bool truth) : text_(truth ? "true" : "false") {}
    template <std::integral Number>
    json(Number number) : text_(std::to_string(number)) {}
    json(double number);
    /// Bytes that are not UTF-8 become U+FFFD.
    json(std::string_view text);
    json(const std::string& text) : json(std::string_view(text)) {}
    json(const char* text) : json(std::string_view(text)) {}
    json(const std::vector<json>& items);
    template <class T>
    json(const std::optional<T>& maybe) : json(maybe ? json(*maybe) : json(nullptr)) {}

    static json object(const std::vector<member>& members);

    /// An integer of any size. Precondition: these are its decimal digits.
    static json integer(std::string digits) {
        json made(nullptr);
        made.text_ = std::move(digits);
        return made;
    }

    /// On one line.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

}  // namespace hopstone::cli
