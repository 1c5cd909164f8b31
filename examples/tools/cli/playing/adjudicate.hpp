#pragma once

#include <hopstone/runtime/any_game.hpp>

namespace hopstone::cli {

/// Ends a game in which a draw can be claimed, or a draughts game that has reached 1000 plies.
inline void adjudicate(any_game& game) {
    // In some games two kings could otherwise circle for ever.
    constexpr int most_plies = 1000;
    if (game.is_over()) return;
    if (game.draw()) return game.claim_draw().value();
    if (game.info().family == family::draughts && game.plies() >= most_plies) game.agree_draw().value();
}

}  // namespace hopstone::cli
