#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

enum class option_kind : std::uint8_t {
    flag,      ///< "yes" or "no".
    number,    ///< A whole number.
    choice,    ///< One of the option's `values`.
    criteria,  ///< The first of the option's `values` alone, or any of the others joined with "+".
    size,      ///< "WxH", or one number for both.
};

/// The kind's name as it is spelt in C++.
constexpr std::string_view to_string(option_kind kind) {
    constexpr std::string_view names[] = {"flag", "number", "choice", "criteria", "size"};
    return names[static_cast<int>(kind)];
}

/// An option of a rule text, as in "english:NAME=VALUE", with all that a settings screen needs to show it.
struct rule_option {
    std::string_view name;
    option_kind kind;
    /// "board", "start", "play" or "draws", for headings.
    std::string_view group;
    /// The words that the option takes. Empty for a number or a size.
    std::vector<std::string_view> values;
    /// The range of a number, or of each side of a size.
    int least;
    int most;
    /// The option's value in this variant, and in the named variant that this one is based on.
    std::string value;
    std::string default_value;
    std::string_view help;
};

}  // namespace hopstone
