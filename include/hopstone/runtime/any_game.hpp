#pragma once

#include <string_view>

#include <hopstone/play/game.hpp>
#include <hopstone/runtime/registry.hpp>

namespace hopstone {

/// The overloads that take a name look the variant up as `find_variant<Games>` does.
template <class Game>
struct detail::game_start<Game, any_position> {
    static result<Game> start(const any_variant& played, const options& chosen = {}) {
        const result<any_position> first = played.start(chosen);
        if (!first) return first.error();
        return Game::from(*first, settings_in(chosen));
    }

    template <detail::some_variants Games = default_variants>
    static result<Game> start(std::string_view name, const options& chosen = {}) {
        const result<any_variant> found = find_variant<Games>(name);
        if (!found) return found.error();
        return start(*found, chosen);
    }

    /// Starts from a position text. A FEN's H and F fields set the draw count and the move number.
    static result<Game> parse(const any_variant& played, std::string_view text, const options& chosen = {}) {
        const result<any_position> first = played.parse(text, without_work_limit(chosen));
        if (!first) return first.error();
        return Game::from(*first,
                          played.visit_definition([&](const auto& game) { return settings_in(game, text, chosen); }));
    }

    template <detail::some_variants Games = default_variants>
    static result<Game> parse(std::string_view name, std::string_view text, const options& chosen = {}) {
        const result<any_variant> found = find_variant<Games>(name);
        if (!found) return found.error();
        return parse(*found, text, chosen);
    }
};

/// A game of a variant chosen at run time, as in `any_game::start("star", {.players = 3})`.
using any_game = basic_game<any_position>;

}  // namespace hopstone

#ifdef HOPSTONE_HAS_COMPILED_ANY_GAME
HOPSTONE_GAME_TEMPLATES(extern, hopstone::any_position)
#endif
