#pragma once

#include <algorithm>
#include <string_view>

#include <hopstone/core/result.hpp>
#include <hopstone/record/record.hpp>

// What a user may do to the tags of a game tree.
namespace hopstone::detail {

inline result<void> check_new_tag(const record& head, std::string_view name, std::string_view value) {
    if (!is_utf8(value)) return error(errc::syntax, quote(value), " is not UTF-8");
    if (name.empty() || !is_letter(name[0]) || !std::all_of(name.begin(), name.end(), ascii::is_name_letter)) {
        return error(errc::syntax, "a tag's name is a letter and then letters, digits or '_', not ", quote(name));
    }
    for (const std::string_view fixed : defining_tags) {
        if (same_letters(name, fixed)) {
            return error(errc::not_available, "the tag ", fixed, " says what is played, and cannot be changed");
        }
    }
    // Each quote grows by a backslash.
    if (name.size() + value.size() > max_token_bytes / 2 - 4) {
        return error(errc::too_large, "a tag has at most ", max_token_bytes / 2 - 4, " bytes");
    }
    if (!value.empty() && head.find_tag(name) == nullptr && !has_room_for_tag(head, name)) {
        return error(errc::too_large, "more than ", max_record_tags, " tags in one game");
    }
    return {};
}

}  // namespace hopstone::detail
