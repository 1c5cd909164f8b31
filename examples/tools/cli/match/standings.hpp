#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include <tools/common/json.hpp>

#include "played_game.hpp"
#include "statistics.hpp"
#include "tally.hpp"

namespace hopstone::cli {

/// What the games of a match add up to.
class standings {
public:
    /// `names` are in the order of the command line.
    standings(const std::vector<std::string>& names, const std::optional<sprt>& test);

    /// Precondition: it is the next round.
    void add(const played_game& played);

    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] std::int64_t repeated_games() const { return games_ - std::ssize(distinct_games_); }
    [[nodiscard]] bool has_verdict() const { return test_ && test_->verdict(pairs_); }
    [[nodiscard]] std::vector<std::string> names_by_seat(std::int64_t round) const;

    /// Such as "Points 3.5 2.5".
    [[nodiscard]] std::string running_score() const;
    /// Whole lines.
    [[nodiscard]] std::string table() const;
    [[nodiscard]] std::vector<json::member> json_members() const;
    /// What a reader of the table should know: repeated games and overruns.
    [[nodiscard]] std::vector<std::string> cautions() const;

private:
    struct entrant {
        std::string name;
        cli::tally tally{};
        std::int64_t overruns = 0;
        double longest_overrun = 0;
    };
    struct first_of_pair {
        std::uint64_t digest;
        double points;
    };

    void add_to_pair(std::uint64_t digest, double points);
    [[nodiscard]] std::optional<double> elo() const;
    [[nodiscard]] std::optional<double> margin() const { return elo() ? elo_margin(pairs_) : std::nullopt; }
    [[nodiscard]] std::string statistics_lines() const;

    std::vector<entrant> entrants_;
    std::optional<sprt> test_;
    std::int64_t games_ = 0;
    std::vector<json> forfeits_;
    std::unordered_set<std::uint64_t> distinct_games_;

    /// A pair that repeats another move for move is no new evidence, and is not among these.
    pentanomial pairs_{};
    std::unordered_set<std::uint64_t> distinct_pairs_;
    std::optional<first_of_pair> unpaired_;
};

}  // namespace hopstone::cli
