#pragma once

#include <hopstone/play/outcome.hpp>

namespace hopstone::cli {

/// What one player has made of a match.
struct tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0;
    /// For each game, the share of the opponents who ranked lower, with a tie as half.
    double points = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] double score() const { return games() > 0 ? points / games() : 0; }

    /// A forfeit is a loss, even if all the others forfeit too.
    void add(const outcome& ended, int players, int seat, bool forfeited) {
        ++(forfeited                                     ? losses
           : ended.winners.contains(seat)                ? wins
           : ended.is_draw() && ended.rank_of(seat) == 1 ? draws
                                                         : losses);
        forfeits += forfeited ? 1 : 0;
        for (int other = 0; other < players && !forfeited; ++other) {
            if (other == seat || ended.rank_of(other) < ended.rank_of(seat)) continue;
            points += (ended.rank_of(other) == ended.rank_of(seat) ? 0.5 : 1.0) / (players - 1);
        }
    }
};

}  // namespace hopstone::cli
