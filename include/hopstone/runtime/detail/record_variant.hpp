#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/record/detail/replayer.hpp>
#include <hopstone/runtime/registry.hpp>

// Works out which of the library's games a record is.
namespace hopstone::inline v1::detail {

inline bool has_algebraic_moves(const record& game) {
    const auto first = std::find_if(game.items.begin(), game.items.end(),
                                    [](const record_item& item) { return item.kind == item_kind::move; });
    return first != game.items.end() && first->text.size() > 1 && ascii::is_digit(first->text[1]) &&
           ascii::is_letter(first->text[0]);
}

inline std::vector<any_variant> variants_that_fit(const record& game) {
    std::vector<any_variant> fitting;
    for (const any_variant& rules : all_variants()) {
        if (replayer(game, rules).fits()) fitting.push_back(rules);
    }
    return fitting;
}

/// `use(variant)` gives a `Report`, which has an `error` and `warnings`.
template <class Report, class Use>
Report with_variant_of(const record& game, std::string_view chosen, Use use) {
    const result<std::string> name = chosen.empty() ? stated_game(game) : std::string(chosen);
    const result<any_variant> rules = name ? find_variant(name->empty() ? "international" : *name) : name.error();
    if (!rules) {
        const record_tag* tag = chosen.empty() ? game.find_tag(name ? "Variant" : "GameType") : nullptr;
        Report refused{};
        if constexpr (std::same_as<Report, record>) refused = game;
        refused.warnings = game.warnings;
        refused.error = game.error.value_or(diagnostic{game.number, tag != nullptr ? tag->line : game.line,
                                                       rules.error().code(), rules.error().message()});
        return refused;
    }

    Report report = use(*rules);
    if (!report.error || game.error || !chosen.empty()) return report;
    // Some programs write GameType 20 above every game. Any other failure of a stated game is a fault in the moves.
    if (!name->empty() && (*name != "international" || !has_algebraic_moves(game))) return report;

    const std::string doubt = name->empty() ? "the record names no game" : "the record's GameType seems wrong";
    const std::vector<any_variant> fitting = variants_that_fit(game);
    if (fitting.size() == 1) {
        report = use(fitting.front());
        report.warnings.push_back(
            {game.number, game.line, errc::unknown_game,
             doubt + ", and is read as " + std::string(fitting.front().info().name) + ", the only one that fits"});
        return report;
    }
    std::string names;
    for (const any_variant& each : fitting) names.append(names.empty() ? "" : ", ").append(each.info().name);
    std::string& message = report.error->message;
    message = fitting.empty() ? message + " (" + doubt + ", and is read as international)"
                              : doubt + ", and fits several: name one of " + names + ". As international, " + message;
    return report;
}

}  // namespace hopstone::inline v1::detail
