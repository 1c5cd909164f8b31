#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "deepening.hpp"

namespace hopstone::bots {

class random_bot final : public bot {
public:
    explicit random_bot(std::uint64_t seed) : random_(seed) {}

    choice choose(const any_position& position, std::span<const any_position> /*earlier*/,
                  const limits& allowed) override {
        // `random_move` is quicker, but which move it draws may differ between processors.
        const std::vector<any_move> moves = shuffled_moves(position, random_);
        budget effort(allowed);
        return within_work_limit(position, {moves.front()}, moves, effort);
    }

private:
    random_source random_;
};

/// Makes the move that looks best at a glance. Only the score that it reports takes the answer into account.
class greedy_bot final : public bot {
public:
    greedy_bot(std::unique_ptr<tree_search> search, std::uint64_t seed) : search_(std::move(search)), random_(seed) {}

    choice choose(const any_position& position, std::span<const any_position> earlier, const limits& allowed) override {
        limits shallow = allowed;
        shallow.depth = 1;
        budget effort(shallow);
        search_->begin(position, earlier, effort, nullptr);
        const std::vector<any_move> moves = shuffled_moves(position, random_);
        const root_move best = best_at_a_glance(*search_, without_likings(moves));
        return within_work_limit(position, deepen(*search_, {best}, effort), moves, effort);
    }

private:
    std::unique_ptr<tree_search> search_;
    random_source random_;
};

}  // namespace hopstone::bots
