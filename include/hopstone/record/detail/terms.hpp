#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/record/detail/game_type.hpp>
#include <hopstone/text/detail/stored_rules.hpp>

// Reading the tags that say which game a record is, and under which options.
namespace hopstone::detail {

/// The value of the HalmaRecord tag. It rises only with a change that an older reader would misread.
inline constexpr int halma_record_version = 3;
inline constexpr int highest_move_number = 100'000'000;

/// How a record is to be played, besides what its tags say.
struct replay_terms {
    /// If not, the game is a guess, and nothing that depends on it is mended.
    bool is_known = true;
    /// If not, only whether the record fits is of interest, and its error has no words.
    bool explains = true;
    borrowed_rules borrowed{};
};

/// Versions 1 and 2 mean a game's name and its house rules as release 1.1 did.
inline bool has_old_rules(const record& source) {
    const int version = ascii::to_number(ascii::trim(source.tag("HalmaRecord"))).value_or(0);
    return version == 1 || version == 2;
}

/// Whether a name is a game with changes, such as "russian:board=10x8".
constexpr bool is_rule_text(std::string_view name) { return name.find('=', name.find(':')) != std::string_view::npos; }

/// The game that a Variant tag names, in our spelling.
inline std::string variant_named(std::string_view tag) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> aliases{{
        {"american/english", "english"},
        {"english/american", "english"},
        {"portuguese", "spanish"},
        {"spantsiretti", "russian:board=10x8"},
        {"frysk!", "frysk"},
        {"brkthru", "breakthrough"},
        {"standard", ""},
        {"from-position", ""},
    }};
    std::string name(ascii::trim(tag));
    if (name.empty() || is_rule_text(name)) return name;
    for (char& c : name) c = c == ' ' || c == '_' ? '-' : ascii::to_lower(c);
    for (const auto& [alias, ours] : aliases) {
        if (name == alias) return std::string(ours);
    }
    // Some programs write "Draughts" above any game of the family.
    const named_game* known = game_called(name);
    return name == "draughts" ? "" : known != nullptr ? std::string(known->name) : std::string(ascii::trim(tag));
}

/// The name of the game that the tags state, or none. VariantRules come first. A Variant that PDN knows, or that gives
/// rules, goes before the GameType, which may only give the board.
inline result<std::string> stated_game(const record& game) {
    if (const std::string_view rules = ascii::trim(game.tag("VariantRules")); !rules.empty()) return std::string(rules);
    std::string variant = variant_named(game.tag("Variant"));
    const std::string_view type = ascii::trim(game.tag("GameType"));
    if (type.empty() || type == "?" || find_game_type(variant) || is_rule_text(variant)) return variant;
    const result<game_type> found = parse_game_type(type);
    if (!found) return found.error();
    return std::string(found->game);
}

/// The game to read a record as, in today's terms: the one of that name, or without one the stated one, or none.
inline result<std::string> game_to_play(const record& source, std::string_view chosen) {
    result<std::string> name = chosen.empty() ? stated_game(source) : std::string(chosen);
    if (!name || name->empty() || !has_old_rules(source)) return name;
    // The tags of Halma say nothing about a game of draughts.
    const result<changed_game> named = read_rule_text(*name);
    if (named && named->spec.family == family::draughts) return name;
    const bool meant_star = chosen.empty() && same_letters(ascii::trim(source.tag("Variant")), "chinese checkers");
    const bool has_deadline = ascii::to_number(ascii::trim(source.tag("Deadline"))).value_or(0) != 0;
    const result<stored_rules> today =
        rules_of_1_1(meant_star ? "star" : *name, source.tag("HouseRules"), has_deadline);
    return today ? result<std::string>(today->game) : today.error();
}

/// Applies one tag of a Halma record. The options then point into the tag.
inline result<void> read_halma_tag(const record& source, const record_tag& tag, options& chosen) {
    const auto is = [&](std::string_view name) { return ascii::same_letters(tag.name, name); };
    const std::string_view value = ascii::trim(tag.value);
    if (value.empty() || &tag != source.find_tag(tag.name)) return {};
    const int number = ascii::to_number(value).value_or(-1);
    if (is("HalmaRecord") && (number < 1 || number > halma_record_version)) {
        return error(errc::not_available, "this is a Halma record of version ", quote(value),
                     ", and only versions up to ", halma_record_version, " can be read");
    }
    if (is("TurnLimit") && number < 0) {
        return error(errc::syntax, "TurnLimit ", quote(value), " is not a number of turns");
    }
    if (is("Deadline") && (number < 0 || number > highest_move_number)) {
        return error(errc::syntax, "Deadline ", quote(value), " is not a move number");
    }
    if (is("TurnLimit")) chosen.turn_limit = number;
    if (is("Deadline")) chosen.deadline = number;
    if (is("Seats")) chosen.seats = value;
    if (!is("HouseRules")) return {};
    const result<stored_rules> old = has_old_rules(source) ? rules_of_1_1("star", value, false) : stored_rules{};
    const result<house_rules> house = has_old_rules(source) && old ? old->house : parse_house_rules(value);
    if (!house) return house.error();
    chosen.house = chosen.house | *house;
    return {};
}

/// What a compiled variant needs to play the game of that name, if it can play it.
inline std::optional<borrowed_rules> rules_for(const draughts::definition& game, std::string_view name, const record&) {
    const result<changed_game> named = read_rule_text(name);
    return named && spec_of(game) == named->spec ? std::optional(borrowed_rules{}) : std::nullopt;
}

inline std::optional<borrowed_rules> rules_for(const halma::definition& game, std::string_view name,
                                               const record& source) {
    options stated;
    for (const record_tag& tag : source.tags) static_cast<void>(read_halma_tag(source, tag, stated));
    const result<changed_game> named = read_rule_text(name);
    if (named && spec_of(game) == named->spec) return borrowed_rules{};
    if (named && stock_of(game.info.board) == named->spec.board)
        return borrow(game.rules, named->spec.halma_rules, stated.house);
    if (!same_letters(name, game.info.name) || !has_old_rules(source)) return std::nullopt;
    // No text can spell out a variant on a board of its own, so its house rules are all that the record has.
    return borrowed_rules{
        {}, halma::blocking_rules{stated.house.no_blocking || stated.deadline != 0, stated.house.leavers_come_off}};
}

}  // namespace hopstone::detail
