#pragma once

#include <string>
#include <string_view>

#include <hopstone/jumping/detail/rules.hpp>
#include <hopstone/text/draughts_text.hpp>

// The positions of a jumping game are written as a draughts FEN without kings.

namespace hopstone::jumping {

/// It fails as `position::parse` does.
constexpr result<setup> parse_setup(const definition& game, std::string_view text, const options& chosen = {}) {
    return detail::read_setup(game, text, chosen);
}

inline std::string to_string(const definition& game, const setup& placed) {
    return draughts::to_string({game.info, {}}, {placed.pieces, {}, placed.to_move});
}

}  // namespace hopstone::jumping
