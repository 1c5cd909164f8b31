#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace hopstone::cli {

/// Who sits where in each game of a match. Entrants are named by their place on the command line, from 0.
///
/// A pairing is a group of entrants who meet: all of them, or in a round robin any two. The pairings play one game each
/// in turn, so a match that is cut short or extended stays even. With each of its games a pairing turns by one seat.
class seating {
public:
    /// Precondition: there are as many entrants as seats, or more entrants and two seats.
    seating(std::size_t entrants, std::size_t seats) {
        if (entrants == seats) {
            pairings_.emplace_back();
            for (std::size_t each = 0; each < entrants; ++each) pairings_.back().push_back(each);
            return;
        }
        for (std::size_t first = 0; first < entrants; ++first) {
            for (std::size_t second = first + 1; second < entrants; ++second) pairings_.push_back({first, second});
        }
    }

    /// Each in the order of the command line.
    [[nodiscard]] const std::vector<std::vector<std::size_t>>& pairings() const { return pairings_; }
    [[nodiscard]] bool is_round_robin() const { return pairings_.size() > 1; }
    /// The games in which every pairing takes every seat once.
    [[nodiscard]] std::int64_t games_per_opening() const { return std::ssize(pairings_) * std::ssize(pairings_[0]); }

    [[nodiscard]] std::size_t pairing_in(std::int64_t round) const {
        return static_cast<std::size_t>(round) % pairings_.size();
    }

    [[nodiscard]] std::size_t entrant_in(int seat, std::int64_t round) const {
        const std::vector<std::size_t>& met = pairings_[pairing_in(round)];
        // As in a Berger table, an odd number of games for each pairing still shares the colours out evenly.
        const std::size_t first_turn = is_round_robin() ? met[0] + met[1] + 1 : 0;
        const std::size_t turns = first_turn + static_cast<std::size_t>(round) / pairings_.size();
        return met[(static_cast<std::size_t>(seat) + turns) % met.size()];
    }

private:
    std::vector<std::vector<std::size_t>> pairings_;
};

}  // namespace hopstone::cli
