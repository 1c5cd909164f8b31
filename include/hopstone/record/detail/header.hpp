#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/board/variant_info.hpp>
#include <hopstone/core/options.hpp>
#include <hopstone/record/detail/game_type.hpp>
#include <hopstone/record/record.hpp>
#include <hopstone/text/house_text.hpp>

// The tags that say which game a record is, and under which options.
namespace hopstone::inline v1::detail {

/// The value of the HalmaRecord tag. It rises only with a change that an older reader would misread.
inline constexpr int halma_record_version = 1;

/// The game that a Variant tag names, in our spelling.
inline std::string variant_named(std::string_view tag) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> aliases{{
        {"american", "english"},
        {"american/english", "english"},
        {"english/american", "english"},
        {"checkers", "english"},
        {"portuguese", "spanish"},
        {"frysk!", "frysk"},
        {"brkthru", "breakthrough"},
        {"chinese checkers", "star"},
        {"standard", ""},
        {"from position", ""},
    }};
    std::string name(ascii::trim(tag));
    std::transform(name.begin(), name.end(), name.begin(), ascii::to_lower);
    for (const auto& [alias, ours] : aliases) {
        if (name == alias) return std::string(ours);
    }
    return name;
}

/// The name of the game that the tags state, or none. A Variant that PDN knows goes before the GameType, which may
/// only give the board.
inline result<std::string> stated_game(const record& game) {
    std::string variant = variant_named(game.tag("Variant"));
    const std::string_view type = ascii::trim(game.tag("GameType"));
    if (type.empty() || type == "?" || find_game_type(variant)) return variant;
    const result<game_type> found = parse_game_type(type);
    if (!found) return found.error();
    return std::string(found->game);
}

/// What follows the number in a GameType tag, if that number is the one of `type`.
inline std::string stated_layout(const record& game, const game_type& type) {
    std::string_view fields = game.tag("GameType");
    if (ascii::to_number(ascii::trim(ascii::take_field(fields, ","))) != type.number) return {};
    std::string layout;
    for (const char c : fields) {
        if (!ascii::is_space(c)) layout += ascii::to_upper(c);
    }
    return layout;
}

/// Makes the tags name this game, and leaves alone those that already do.
inline void state_game(record& game, const variant_info& info) {
    const std::optional<game_type> type = find_game_type(info.name);
    const result<game_type> before = parse_game_type(game.tag("GameType"));
    if (!type) {
        game.set_tag("GameType", "");
    } else if (!before || before->game != info.name || !type->layout.starts_with(stated_layout(game, *type))) {
        game.set_tag("GameType", std::to_string(type->number));
    }
    if (!ascii::same_letters(*stated_game(game), info.name)) game.set_tag("Variant", std::string(info.name));
    if (info.family == family::halma) game.set_tag("HalmaRecord", std::to_string(halma_record_version));
}

inline result<void> read_house_rules(std::string_view names, house_rules& house) {
    const result<house_rules> read = parse_house_rules(names);
    if (!read) return read.error();
    house = house | *read;
    return {};
}

/// Applies one tag of a Halma record. The options then point into the tag.
inline result<void> read_halma_tag(const record_tag& tag, options& chosen) {
    const auto is = [&](std::string_view name) { return ascii::same_letters(tag.name, name); };
    const std::string_view value = ascii::trim(tag.value);
    if (value.empty()) return {};
    if (is("HalmaRecord") && ascii::to_number(value) != halma_record_version) {
        return error(errc::not_available, "this is a Halma record of version ", quote(value), ", and only version ",
                     halma_record_version, " can be read");
    }
    if (is("TurnLimit")) {
        const std::optional<int> turns = ascii::to_number(value);
        if (!turns) return error(errc::syntax, "TurnLimit ", quote(value), " is not a number of turns");
        chosen.turn_limit = *turns;
    }
    if (is("Seats")) chosen.seats = value;
    return is("HouseRules") ? read_house_rules(value, chosen.house) : result<void>();
}

}  // namespace hopstone::inline v1::detail
