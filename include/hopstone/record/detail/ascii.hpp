#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include <hopstone/core/detail/scanner.hpp>

// Unlike <cctype>, these ignore the locale and take any byte.
namespace hopstone::detail::ascii {

using detail::is_digit;
using detail::is_letter;
using detail::same_letters;
using detail::to_lower;

constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_name_letter(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t'; }
constexpr bool is_high(char c) { return static_cast<unsigned char>(c) >= 0x80; }
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

constexpr bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

/// Removes and returns the text up to the first of `separators`, which is dropped.
constexpr std::string_view take_field(std::string_view& text, std::string_view separators) {
    const std::string_view field = text.substr(0, text.find_first_of(separators));
    text.remove_prefix((std::min)(field.size() + 1, text.size()));
    return field;
}

/// The value of one to nine digits.
constexpr std::optional<int> to_number(std::string_view digits) {
    if (digits.empty() || digits.size() > 9) return std::nullopt;
    int number = 0;
    for (const char c : digits) {
        if (!is_digit(c)) return std::nullopt;
        number = number * 10 + (c - '0');
    }
    return number;
}

}  // namespace hopstone::detail::ascii
