#pragma once

#include <array>
#include <span>
#include <string_view>

#include <hopstone/draughts/variants.hpp>
#include <hopstone/halma/variants.hpp>
#include <hopstone/runtime/any_position.hpp>

// The library's games by name. Using this compiles all 24, which takes a while. To do that once, and not in each
// file, define HOPSTONE_PRECOMPILED_GAMES everywhere and write HOPSTONE_COMPILE_GAME(variant) for each in some file.

/// Expands `X(variant)` for each of the library's games.
// clang-format off
#define HOPSTONE_FOR_EACH_GAME(X)                                                                                   \
    X(hopstone::draughts::international) X(hopstone::draughts::brazilian) X(hopstone::draughts::canadian)           \
    X(hopstone::draughts::english) X(hopstone::draughts::russian) X(hopstone::draughts::pool)                       \
    X(hopstone::draughts::italian) X(hopstone::draughts::spanish) X(hopstone::draughts::czech)                      \
    X(hopstone::draughts::thai) X(hopstone::draughts::frisian) X(hopstone::draughts::frysk)                         \
    X(hopstone::draughts::turkish) X(hopstone::draughts::killer) X(hopstone::draughts::breakthrough)                \
    X(hopstone::draughts::antidraughts) X(hopstone::halma::star) X(hopstone::halma::star_strict)                    \
    X(hopstone::halma::star_long) X(hopstone::halma::star_15) X(hopstone::halma::star_81)                           \
    X(hopstone::halma::halma_16) X(hopstone::halma::halma_10) X(hopstone::halma::halma_8)
// clang-format on

#define HOPSTONE_COMPILE_GAME(variant) \
    template const hopstone::detail::position_model& hopstone::detail::model_of<variant>();

#ifdef HOPSTONE_PRECOMPILED_GAMES
#define HOPSTONE_DECLARE_GAME(variant) extern HOPSTONE_COMPILE_GAME(variant)
HOPSTONE_FOR_EACH_GAME(HOPSTONE_DECLARE_GAME)
#undef HOPSTONE_DECLARE_GAME
#endif

namespace hopstone::inline v1 {

/// All of the library's games: draughts first, and the main game of each family at its head.
/// A template only so that a file that does not call it compiles no game.
template <class Variant = any_variant>
std::span<const Variant> all_variants() {
#define HOPSTONE_LIST_GAME(variant) Variant::template of<variant>(),
    static const std::array games{HOPSTONE_FOR_EACH_GAME(HOPSTONE_LIST_GAME)};
#undef HOPSTONE_LIST_GAME
    return games;
}

/// A game by its name, such as "international" or "star", in any case. Fails with `unknown_game`.
template <class Variant = any_variant>
result<Variant> find_variant(std::string_view name) {
    detail::fixed_text<256> names;
    for (const Variant& game : all_variants<Variant>()) {
        if (detail::same_letters(name, game.info().name)) return game;
    }
    for (const Variant& game : all_variants<Variant>()) {
        names.append(' ');
        names.append(game.info().name);
    }
    return error(errc::unknown_game, "there is no game ", detail::quote(name), "; choose from:", names);
}

}  // namespace hopstone::inline v1
