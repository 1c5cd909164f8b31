#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/core/detail/compiler.hpp>

namespace hopstone::hub {

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_arguments = 256;

/// `name=value`, or a flag such as the `think` of `go think`.
struct argument {
    std::string name;
    std::optional<std::string> value{};

    friend bool operator==(const argument&, const argument&) = default;
};

/// One line. The protocol tells a receiver to ignore unknown commands and arguments, so they are not errors here.
struct message {
    /// Empty for a blank line.
    std::string command;
    std::vector<argument> arguments{};

    [[nodiscard]] bool has(std::string_view name) const { return find(name) != arguments.end(); }

    /// The value of the first argument of that name, or an empty string.
    [[nodiscard]] std::string_view value(std::string_view name) const {
        const auto found = find(name);
        return found != arguments.end() && found->value ? std::string_view(*found->value) : std::string_view();
    }

    friend bool operator==(const message&, const message&) = default;

private:
    [[nodiscard]] std::vector<argument>::const_iterator find(std::string_view name) const {
        return std::find_if(arguments.begin(), arguments.end(), [&](const argument& one) { return one.name == name; });
    }
};

}  // namespace hopstone::hub
