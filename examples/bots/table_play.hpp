#pragma once

#include <cstddef>
#include <vector>

#include "budget.hpp"

namespace hopstone::bots {

/// The moves of a position that the tables hold, best first, or none. It gives up on distances at half of the time.
inline std::vector<endgames::rated_move> rate_moves(const endgames& tables, const any_position& position,
                                                    const budget& effort) {
    return tables.rate_moves(position, [&] { return effort.is_half_spent(); });
}

/// A rated move with its score, and the best play up to the next capture or advance, as far as that is known.
inline choice choice_by_tables(const endgames& tables, const any_position& position, const endgames::rated_move& rated,
                               const budget& effort) {
    constexpr std::size_t longest_line = 15;
    any_position now = position.after_unchecked(rated.move);
    choice chosen{rated.move, 1, rated.result * (now.is_over() ? won - 1 : won_by_tables)};
    for (int distance = rated.distance.value_or(0); distance > 0 && chosen.line.size() < longest_line;) {
        const std::vector<endgames::rated_move> answers = rate_moves(tables, now, effort);
        if (answers.empty() || !answers.front().distance) break;
        distance = answers.front().distance.value_or(0);
        chosen.line.push_back(answers.front().move);
        now = now.after_unchecked(answers.front().move);
    }
    return chosen;
}

}  // namespace hopstone::bots
