#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include <tools/common/json.hpp>

#include "head_to_head.hpp"
#include "played_game.hpp"
#include "seating.hpp"
#include "statistics.hpp"
#include "tally.hpp"

namespace hopstone::cli {

/// What the games of a match add up to.
class standings {
public:
    /// `names` are in the order of the command line.
    standings(const std::vector<std::string>& names, seating seats, const std::optional<sprt>& test);

    /// Precondition: it is the next round.
    void add(const played_game& played);

    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] std::int64_t repeated_games() const { return games_ - std::ssize(distinct_games_); }
    [[nodiscard]] bool has_verdict() const { return test_ && test_->verdict(pairs()); }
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
    /// Of two entrants.
    struct pairing {
        std::size_t first;
        std::size_t second;
        /// The first one's.
        cli::tally tally{};
        head_to_head evidence{};
    };

    /// Precondition: there are two entrants.
    [[nodiscard]] const pentanomial& pairs() const { return pairings_.front().evidence.pairs(); }
    [[nodiscard]] std::string statistics_lines() const;
    [[nodiscard]] std::string pairing_lines() const;

    std::vector<entrant> entrants_;
    seating seats_;
    /// Empty if more than two play at a time.
    std::vector<pairing> pairings_;
    std::optional<sprt> test_;
    std::int64_t games_ = 0;
    std::int64_t adjudicated_ = 0;
    std::vector<json> forfeits_;
    std::unordered_set<std::uint64_t> distinct_games_;
};

}  // namespace hopstone::cli
