#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_set>
#include <utility>

#include "played_game.hpp"
#include "statistics.hpp"

namespace hopstone::cli {

/// The evidence that the games between two players give. A pair of games that repeats another move for move is none.
class head_to_head {
public:
    /// Their next game: a digest of its moves, and the first player's points.
    void add(std::uint64_t digest, double points) {
        const std::optional<first_of_pair> first = std::exchange(unpaired_, std::nullopt);
        if (!first) {
            unpaired_ = {digest, points};
        } else if (distinct_pairs_.insert(digested(digested(0, first->digest), digest)).second) {
            ++pairs_[static_cast<std::size_t>(std::lround(2 * (first->points + points)))];
        }
    }

    [[nodiscard]] const pentanomial& pairs() const { return pairs_; }

    /// By how much the first player is stronger.
    [[nodiscard]] std::optional<double> elo() const {
        double points = unpaired_ ? unpaired_->points : 0;
        const std::size_t games = 2 * distinct_pairs_.size() + (unpaired_ ? 1 : 0);
        for (std::size_t i = 0; i < pairs_.size(); ++i)
            points += static_cast<double>(pairs_[i]) * static_cast<double>(i) / 2;
        return games > 0 ? elo_of(points / static_cast<double>(games)) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> margin() const { return elo() ? elo_margin(pairs_) : std::nullopt; }

private:
    struct first_of_pair {
        std::uint64_t digest;
        double points;
    };

    pentanomial pairs_{};
    std::unordered_set<std::uint64_t> distinct_pairs_;
    std::optional<first_of_pair> unpaired_;
};

}  // namespace hopstone::cli
