#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <hopstone/core/detail/scanner.hpp>
#include <hopstone/core/options.hpp>
#include <hopstone/core/result.hpp>

namespace hopstone {

/// The names of the house rules that are on, such as "play-on,teams". Empty if none is.
inline std::string to_string(const house_rules& house) {
    std::string names;
    for (const named_house_rule& rule : house_rule_names) {
        if (house.*rule.flag) names.append(names.empty() ? "" : ",").append(rule.name);
    }
    return names;
}

/// Reads names in any case, with commas or spaces between them. Fails with `bad_options`.
inline result<house_rules> parse_house_rules(std::string_view names) {
    house_rules house;
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find_first_of(", "));
        names.remove_prefix((std::min)(name.size() + 1, names.size()));
        bool known = name.empty();
        for (const named_house_rule& rule : house_rule_names) {
            if (detail::same_letters(name, rule.name)) known = house.*rule.flag = true;
        }
        if (known) continue;
        if (detail::same_letters(name, "all-home")) {
            return error(errc::bad_options, "leave out all-home: all pegs must arrive unless the game has fair-play");
        }

        house_rules all;
        for (const named_house_rule& rule : house_rule_names) all.*rule.flag = true;
        return error(errc::bad_options, "there is no house rule ", detail::quote(name), "; choose from ",
                     to_string(all));
    }
    return house;
}

}  // namespace hopstone
