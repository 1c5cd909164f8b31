#pragma once

#include <array>
#include <map>

#include <hopstone/analysis/setup_index.hpp>
#include <hopstone/runtime/any_position.hpp>

#include "retrograde.hpp"

namespace hopstone::solve {

/// White's men, Black's men, White's kings and Black's kings.
using material = std::array<int, 4>;

/// Win, loss and draw tables of one draughts game. Draw rules are ignored: a position is drawn if neither side can
/// force the end.
class endgame_solver {
public:
    /// Precondition: it is a draughts game.
    explicit endgame_solver(const any_variant& game);

    /// With White to move. It also solves all material that captures and crownings lead to.
    tally solve(const material& pieces);

    /// For the player to move: `won`, `lost`, or a draw.
    verdict look_up(const any_position& position);

private:
    struct endgame {
        setup_index<draughts::setup> index;
        table verdicts;
    };

    const endgame& solved(const material& pieces);
    verdict examine(const any_position& position);

    any_variant game_;
    const draughts::definition& definition_;
    std::map<material, endgame> endgames_;
};

}  // namespace hopstone::solve
