#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tools/common/arguments.hpp>

#include "openings.hpp"
#include "seating.hpp"

namespace hopstone::cli {

/// A game that is still to be played.
struct fixture {
    /// From 0.
    std::int64_t round;
    any_game opened;
    std::uint64_t seed;
};

/// The games of a match, as its flags decide them. Each opening is played by every pairing, once in each rotation of
/// its seats.
class schedule {
public:
    /// `rules` stand for the game and its house rules in the digest, unless they are empty.
    schedule(const arguments& given, int entrants, std::string rules,
             const std::function<void(const std::string&)>& warn);

    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] const any_game& start() const { return start_; }
    [[nodiscard]] const seating& seats() const { return seats_; }
    /// Of all that decides the openings and the seeds.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    /// Nothing after the last.
    std::optional<fixture> next();
    /// Passes over the next game, which has been played already, unless there is none. Which random openings count as
    /// level depends on the release's search, so the game's own opening takes the place of the planned one.
    bool skip(any_game played);

private:
    any_game start_;
    seating seats_;
    random_source seeds_;
    std::int64_t games_;
    std::uint64_t digest_;
    std::optional<opening_source> openings_;
    any_game opened_;
    std::int64_t round_ = 0;
};

}  // namespace hopstone::cli
