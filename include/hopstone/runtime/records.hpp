#pragma once

#include <string_view>

#include <hopstone/record/load.hpp>
#include <hopstone/record/save.hpp>
#include <hopstone/runtime/any_game.hpp>
#include <hopstone/runtime/detail/record_variant.hpp>

// Records of any of the library's games. The game is the one that the caller names; else the one that the tags name;
// else the only one that the moves fit; else international.

namespace hopstone::inline v1 {

/// As `replay<V>`, for the game of that name or, without one, the record's own.
inline replay_report<any_position> replay(const record& game, std::string_view name = {}) {
    return detail::with_variant_of<replay_report<any_position>>(
        game, name, [&](any_variant rules) { return detail::replayer(game, rules).run(); });
}

/// As `tidy<V>`, for the game of that name or, without one, the record's own.
inline record tidy(const record& game, std::string_view name = {}) {
    return detail::with_variant_of<record>(game, name, [&](any_variant rules) { return detail::tidy_as(game, rules); });
}

/// The main line of a record as a game, from its last set-up on. An error names the game and the line.
inline result<any_game> load_game(const record& source, const load_options& chosen = {}) {
    return detail::game_of(source, replay(source, chosen.game), chosen);
}

/// The same for the bytes of a file that holds exactly one game. `record_reader` reads a file of several.
inline result<any_game> load_game(std::string_view text, const load_options& chosen = {}) {
    const result<record> source = detail::only_record(text, chosen);
    if (!source) return source.error();
    return load_game(*source, chosen);
}

}  // namespace hopstone::inline v1
