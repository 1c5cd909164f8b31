#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <hopstone/runtime/any_game.hpp>

#include <bots/bot.hpp>

namespace hopstone::cli {

/// The openings of a match, which depend on nothing but these arguments.
class opening_source {
public:
    /// Each opening is the next game of `book`, round and round, and then so many random plies. If `may_lengthen`,
    /// there are more of those once they lead to nothing new. Precondition: the book is not empty.
    opening_source(std::vector<any_game> book, int plies, bool may_lengthen, std::uint64_t seed);

    /// As far as can be, a position that has not been given yet, and in which the random plies have cost nobody a man.
    any_game next();
    /// It counts as given.
    void avoid(const any_position& opened) { used_.insert(opened.hash()); }

private:
    any_game with_random_plies(any_game game);
    int balance_of(const any_position& position);

    std::vector<any_game> book_;
    std::size_t given_ = 0;
    std::uint64_t work_limit_;
    int plies_;
    int most_plies_;
    std::unique_ptr<bots::bot> mover_;
    std::unique_ptr<bots::bot> judge_;
    std::unordered_set<std::uint64_t> used_;
    std::unordered_map<std::uint64_t, int> balances_;
};

}  // namespace hopstone::cli
