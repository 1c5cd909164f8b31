#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/core/error.hpp>
#include <hopstone/core/options.hpp>
#include <hopstone/record/detail/ascii.hpp>

namespace hopstone {

// The most that one record may hold. A larger record gets the error `too_large`, and reading goes on with the next one.
inline constexpr std::size_t max_token_bytes = std::size_t{1} << 20U;   ///< One comment, tag value or word.
inline constexpr std::size_t max_record_bytes = std::size_t{1} << 25U;  ///< The text of all tags and items.
inline constexpr std::size_t max_record_tags = 256;  ///< Besides those that saving and tidying may add.
inline constexpr std::size_t max_record_items = 1'000'000;
inline constexpr std::size_t max_variation_depth = 1000;
/// After this many warnings, one more says that the rest are left out.
inline constexpr std::size_t max_record_warnings = 100;

/// A fault in a file, or something that was mended.
struct diagnostic {
    std::size_t game = 0;  ///< The record's number in the file, from 1.
    std::size_t line = 0;  ///< The line of the file, from 1.
    errc code = errc::syntax;
    std::string message{};
};

struct record_tag {
    std::string name;
    std::string value;
    std::size_t line = 0;
};

enum class item_kind : std::uint8_t {
    move,             ///< Such as "32-28".
    strength,         ///< Such as "!?", straight after its move.
    nag,              ///< The digits of a numeric annotation glyph.
    comment,          ///< What stands between the braces, clock commands included.
    setup,            ///< A position that replaces the current one.
    variation_start,  ///< The items up to the matching end are an alternative to the move before.
    variation_end,
};

/// One item of a record's movetext.
struct record_item {
    item_kind kind = item_kind::move;
    std::string text{};
    std::size_t line = 0;
    int number = 0;         ///< The number written before a move, or 0.
    bool mid_turn = false;  ///< The number has three dots, as in "12...": the move is not its first.
    /// The comment is an event, such as a resignation. Otherwise a comment is only text, whatever it says.
    bool is_event = false;
};

/// One game of a file, as text whose moves have not been checked. The items are a flat list in the order of the file.
/// Tags and comments keep the file's bytes; `encoding_error` says whether those are UTF-8.
struct record {
    std::vector<record_tag> tags{};
    std::vector<record_item> items{};

    std::size_t number = 0;  ///< Its place among the records of the file, from 1.
    std::size_t line = 0;    ///< The line of the file on which it begins.
    std::vector<diagnostic> warnings{};
    /// The first fault. Items are missing only after `too_large`, or `not_available` for a failed read.
    std::optional<diagnostic> error{};
    /// A line in or near this record whose text was skipped, such as a title. Zero if nothing was skipped.
    std::size_t skipped_line = 0;
    /// If the tags name no variant: the variants that the rest of the file suggests. Set by `collection_reader`.
    std::vector<std::string> likely_games{};
    /// Replaying and loading refuse a position that fails `check_work` with this limit. Zero is no limit.
    std::uint64_t work_limit = default_work_limit;
    /// How many of the items were read before the `error`.
    std::size_t items_before_error = 0;

    /// The first tag of that name, ignoring case, or null.
    [[nodiscard]] const record_tag* find_tag(std::string_view name) const {
        for (const record_tag& each : tags) {
            if (detail::ascii::same_letters(each.name, name)) return &each;
        }
        return nullptr;
    }

    /// The value of a tag, or an empty string if there is no such tag.
    [[nodiscard]] std::string_view tag(std::string_view name) const {
        const record_tag* found = find_tag(name);
        return found != nullptr ? std::string_view(found->value) : std::string_view();
    }

    /// Changes or adds a tag. An empty value removes the tag.
    void set_tag(std::string_view name, std::string value) {
        const auto is_named = [&](const record_tag& each) { return detail::ascii::same_letters(each.name, name); };
        if (value.empty()) {
            std::erase_if(tags, is_named);
        } else if (const auto found = std::find_if(tags.begin(), tags.end(), is_named); found != tags.end()) {
            found->value = std::move(value);
        } else {
            tags.push_back({std::string(name), std::move(value)});
        }
    }
};

namespace detail {

inline constexpr std::string_view encoding_advice = "; name the file's encoding (--encoding), or save it as UTF-8";

/// The tags that say which game is played, and from where.
inline constexpr std::string_view defining_tags[] = {"FEN",           "GameType",   "Variant",    "VariantRules",
                                                     "LikelyVariant", "Seats",      "HouseRules", "TurnLimit",
                                                     "Deadline",      "HalmaRecord"};
/// The tags that say how a game stands after its last move.
inline constexpr std::string_view ending_tags[] = {"Result", "OriginalResult", "Termination",
                                                   "Ranks",  "EndReason",      "ClockState"};

/// Whether `max_record_tags` allows one more tag of that name. The tags that the library writes are not counted, so
/// that it can read any record to which it has added them.
inline bool has_room_for_tag(const record& game, std::string_view name) {
    if (game.tags.size() < max_record_tags) return true;
    std::size_t counted = game.tags.size() + 1;
    const auto is_free = [&](std::string_view own) { return same_letters(own, name) || game.find_tag(own) != nullptr; };
    for (const std::string_view own : defining_tags) counted -= is_free(own) ? 1U : 0U;
    for (const std::string_view own : ending_tags) counted -= is_free(own) ? 1U : 0U;
    return counted <= max_record_tags;
}

inline void add_warning(record& game, std::size_t line, const error& cause, bool past_the_limit = false) {
    if (game.warnings.size() < max_record_warnings || past_the_limit) {
        game.warnings.push_back({game.number, line, cause.code(), cause.message()});
    } else if (game.warnings.size() == max_record_warnings) {
        game.warnings.push_back({game.number, line, errc::too_large, "further warnings for this game are left out"});
    }
}

inline void add_error(record& game, std::size_t line, const error& cause) {
    if (game.error) return;
    game.error = diagnostic{game.number, line, cause.code(), cause.message()};
    game.items_before_error = game.items.size();
}

}  // namespace detail

/// The first tag or item that is not UTF-8, if there is one. The record's moves can be checked all the same.
inline std::optional<diagnostic> encoding_error(const record& game) {
    const auto fault_in = [&](std::string_view text, std::size_t line) {
        const error cause(errc::syntax, detail::quote(text), " is not UTF-8", detail::encoding_advice);
        return diagnostic{game.number, line, cause.code(), cause.message()};
    };
    for (const record_tag& tag : game.tags) {
        if (!detail::is_utf8(tag.value)) return fault_in(tag.value, tag.line);
    }
    // Only a damaged move can hold other bytes than ASCII.
    const bool is_whole = !game.error;
    for (const record_item& item : game.items) {
        if (item.kind == item_kind::move && is_whole) continue;
        if (!detail::is_utf8(item.text)) return fault_in(item.text, item.line);
    }
    return std::nullopt;
}

}  // namespace hopstone
