#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "bot.hpp"

namespace hopstone::bots {

/// Keeps one search within its limits, which must outlive it.
class budget {
public:
    explicit budget(const limits& allowed) : allowed_(allowed), seconds_(allowed.seconds) {
        if (allowed.depth == 0 && allowed.nodes == 0 && seconds_ == 0 && !allowed.should_stop) seconds_ = 1;
    }

    /// Counts a node, and says whether the search must end.
    bool spend() {
        ++nodes_;
        if (allowed_.nodes != 0 && nodes_ >= std::max(allowed_.nodes, granted_nodes_)) spent_ = true;
        if (nodes_ % 256 == 0) look_at_clock();
        return spent_;
    }

    /// A search for long captures can take as long as thousands of nodes.
    void spend_on_captures(int most_victims) {
        if (most_victims >= 10) nodes_ += 256;
        if (most_victims >= 4) look_at_clock();
    }

    [[nodiscard]] std::uint64_t work_limit() const { return allowed_.work_limit; }
    [[nodiscard]] bool is_spent() const { return spent_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    /// For work that counts no nodes, and should leave some time for a search.
    [[nodiscard]] bool is_half_spent() const {
        return past(seconds_ / 2) || (allowed_.should_stop && allowed_.should_stop());
    }

    /// A depth takes longer than all those before it, so none is begun in the second half of the time.
    [[nodiscard]] bool allows(int depth) const {
        return !spent_ && (allowed_.depth == 0 || depth <= allowed_.depth) && (depth == 1 || !past(seconds_ / 2));
    }

    /// A move that is forced needs a search only for its score.
    [[nodiscard]] bool is_enough_for_forced_move() const { return allowed_.depth == 0 && nodes_ >= 1000; }

    void complete_depth(const choice& best) {
        granted_nodes_ = 0;
        if (allowed_.on_progress) allowed_.on_progress(best);
    }

private:
    using clock = std::chrono::steady_clock;

    void look_at_clock() {
        if (past(seconds_) || (allowed_.should_stop && allowed_.should_stop())) spent_ = true;
    }

    [[nodiscard]] bool past(double seconds) const {
        return seconds > 0 && std::chrono::duration<double>(clock::now() - started_).count() >= seconds;
    }

    const limits& allowed_;
    double seconds_;
    clock::time_point started_ = clock::now();
    std::uint64_t nodes_ = 0;
    /// The first depth may have so many, whatever the limit.
    std::uint64_t granted_nodes_ = 4096;
    bool spent_ = false;
};

}  // namespace hopstone::bots
