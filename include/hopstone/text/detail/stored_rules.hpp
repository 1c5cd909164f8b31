#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include <hopstone/text/detail/rule_text.hpp>
#include <hopstone/text/house_text.hpp>

// A stored game keeps the rules by which it was played, although the defaults of its name have changed.

namespace hopstone::detail {

struct stored_rules {
    /// A rule text.
    std::string game;
    house_rules house{};
};

/// What releases 1.0 and 1.1 meant by a game's name or rule text and a list of house rules, in today's terms. A
/// deadline stays as it is. The name of a user's own variant is left alone. Fails as `read_rule_text` and
/// `parse_house_rules` do.
inline result<stored_rules> rules_of_1_1(std::string_view name, std::string_view house_names, bool has_deadline) {
    std::string others;
    bool all_home = false;
    while (!house_names.empty()) {
        const std::string_view rule = house_names.substr(0, house_names.find_first_of(", "));
        house_names.remove_prefix((std::min)(rule.size() + 1, house_names.size()));
        all_home = all_home || same_letters(rule, "all-home");
        if (!same_letters(rule, "all-home")) others.append(rule).append(",");
    }
    const result<house_rules> house = parse_house_rules(others);
    if (!house) return house.error();

    result<changed_game> game = read_rule_text(name, true);
    if (!game && game.error().code() == errc::unknown_game) return stored_rules{std::string(name), *house};
    if (!game) return game.error();
    if (game->spec.family == family::halma) {
        halma::rule_set& rules = game->spec.halma_rules;
        if (all_home) rules.fair_play = false;
        if (house->leavers_come_off) rules.house.leavers_come_off = true;
        // A deadline was a rule against blocking by itself.
        if (house->no_blocking || has_deadline) leave_only_deadline(rules);
    }
    return stored_rules{rule_text(*game), *house};
}

/// What a compiled variant needs in `options::house` and `game_settings::blocking` to play a stored game.
struct borrowed_rules {
    house_rules house{};
    std::optional<halma::blocking_rules> blocking{};
};

/// None unless the stored rules are the variant's own but for added house rules, fair play, and the rules about
/// blockers and leavers. The caller compares the boards.
constexpr std::optional<borrowed_rules> borrow(const halma::rule_set& own, halma::rule_set stored, house_rules house) {
    const halma::blocking_rules blocking = halma::blocking_rules::of(stored, house);
    house = house | stored.house;
    house.fair_play = house.fair_play || stored.fair_play;

    house_rules needed = own.house;
    needed.fair_play = needed.fair_play || own.fair_play;
    needed.no_blocking = needed.leavers_come_off = false;
    stored.fair_play = own.fair_play;
    stored.house = own.house;
    stored.blocking_turns = own.blocking_turns;
    stored.stall_rounds = own.stall_rounds;
    if (stored != own || (house | needed) != house) return std::nullopt;
    return borrowed_rules{house, blocking};
}

/// The reverse: the rule set and the house rules to store for a game that may have borrowed some.
struct played_rules {
    halma::rule_set rules;
    house_rules house;
};

constexpr played_rules as_played(halma::rule_set rules, house_rules house,
                                 const std::optional<halma::blocking_rules>& blocking) {
    if (!blocking) return {rules, house};
    rules.house.no_blocking = house.no_blocking = blocking->no_blocking;
    rules.house.leavers_come_off = house.leavers_come_off = blocking->leavers_come_off;
    if (house.no_blocking) {
        rules.blocking_turns = blocking->blocking_turns;
        rules.stall_rounds = blocking->stall_rounds;
    }
    return {rules, house};
}

}  // namespace hopstone::detail
