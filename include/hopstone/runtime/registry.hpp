#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <hopstone/runtime/detail/variant_menu.hpp>

// Variants by name. Each function takes a `variant_list` as its template argument, and compiles the variants in it.

#ifdef HOPSTONE_PRECOMPILED_GAMES
#define HOPSTONE_DECLARE_GAME(variant) extern HOPSTONE_COMPILE_GAME(variant)
HOPSTONE_FOR_EACH_GAME(HOPSTONE_DECLARE_GAME)
#undef HOPSTONE_DECLARE_GAME
#endif

namespace hopstone {

/// This many distinct variants with changed rules stay in memory until the process ends, at about a kilobyte each.
/// Further ones are freed when no `any_variant`, position or game refers to them.
inline constexpr std::size_t max_changed_games = 65'536;

namespace detail {

template <class Ignored, class... V>
using list_of_the_rest = variant_list<V...>;

inline game_pool& changed_games() {
    // The pool is never destroyed, since a thread may still be playing when the process ends.
    static auto* const pool = new game_pool(max_changed_games);
    return *pool;
}

}  // namespace detail

/// The variants given to `hopstone_add_games` or in the macro HOPSTONE_GAMES, or else all of the library's variants.
#ifdef HOPSTONE_GAMES
using default_variants = variant_list<HOPSTONE_GAMES>;
#else
#define HOPSTONE_AFTER_COMMA(variant) , variant
using default_variants = detail::list_of_the_rest<void HOPSTONE_FOR_EACH_GAME(HOPSTONE_AFTER_COMMA)>;
#undef HOPSTONE_AFTER_COMMA
#endif

/// The variants of a list, in its order. The library's list has draughts first, and new variants last in their family.
template <detail::some_variants Games = default_variants>
std::span<const any_variant> all_variants() {
    return detail::menu_of(Games{}).variants;
}

/// A variant by its name, such as "star", or by a name with changes, such as "russian:board=10x8,rows=2", in any case.
/// Fails with `unknown_game` for a name that is not in the list, with `syntax` or `bad_options` for a bad change,
/// or with `too_large` for a text of over 4,096 bytes.
template <detail::some_variants Games = default_variants>
result<any_variant> find_variant(std::string_view name) {
    return detail::menu_of(Games{}).find(name, detail::changed_games());
}

/// The variant with a `draughts::rule_set` or a `halma::rule_set` on a board. It is named by the fewest changes to one
/// of the library's variants in the list. Fails as `find_variant` does.
template <detail::some_variants Games = default_variants, class Rules = draughts::rule_set>
result<any_variant> make_variant(const Rules& rules, stock_board board) {
    if (board.height == 0) board.height = board.width;
    const detail::game_spec spec = detail::spec_of(rules, board);
    if (auto valid = detail::check_values(spec); !valid) return valid.error();
    return detail::menu_of(Games{}).find(spec, detail::changed_games());
}

/// All options that a rule text can set in a variant's family, in the order of a settings screen.
/// Empty for a compiled variant on a board of its own.
inline std::vector<rule_option> rule_options(const any_variant& game) {
    const auto spec = game.visit_definition([](const auto& definition) { return detail::spec_of(definition); });
    if (!spec) return {};
    const result<detail::changed_game> named = detail::read_rule_text(game.info().name);
    const detail::game_spec& base = named && named->spec == *spec ? named->base->spec : *spec;
    std::vector<rule_option> all;
    for (const detail::option_row& row : detail::options_of(spec->family)) {
        const detail::option_values values = detail::values_of(row, *spec);
        const bool ranged = values.words.empty();
        all.push_back({row.name, values.kind, row.group, detail::words_of(values), ranged ? values.least : 0,
                       values.most, detail::value_text(row, *spec), detail::value_text(row, base), row.help});
    }
    return all;
}

}  // namespace hopstone
