#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "deepening.hpp"
#include "levels.hpp"
#include "table_play.hpp"

namespace hopstone::bots {

/// The bot `search` at any level, and the analyst.
class search_bot final : public bot, public analyst {
public:
    search_bot(std::unique_ptr<tree_search> search, bot_settings settings, const skill& player, std::uint64_t seed)
        : search_(std::move(search)), settings_(std::move(settings)), skill_(player), random_(seed) {}

    choice choose(const any_position& position, std::span<const any_position> earlier, const limits& allowed) override {
        limits all = with_own_limits(allowed);
        budget effort(all);
        const std::vector<any_move> moves = shuffled_moves(position, random_);
        const std::vector<endgames::rated_move> rated = rate_moves(settings_.tables, position, effort);
        if (!rated.empty()) {
            all.on_progress = nullptr;  // The estimates of a search would contradict the tables.
            const choice best = choose_by_tables(position, earlier, rated, effort);
            if (allowed.on_progress) allowed.on_progress(best);
            return within_work_limit(position, best, moves, effort);
        }

        search_->begin(position, earlier, effort, &settings_.tables);
        std::vector<root_move> considered = search_->candidates(moves);
        const auto wins = [&](const any_move& move) { return search_->glance(move) == won; };
        if (const auto winner = std::find_if(moves.begin(), moves.end(), wins); winner != moves.end()) {
            considered = {{*winner}};
        }
        // A caller may make a new bot with the same seed for every move, and its lapses must still vary.
        const random_source luck(random_() ^ position.hash() ^ earlier.size());
        considered = as_seen_by(skill_, position, *search_, std::move(considered), luck);
        return within_work_limit(position, deepen(*search_, considered, effort), moves, effort);
    }

    std::vector<choice> score_moves(const any_position& position, std::span<const any_position> earlier,
                                    const limits& allowed) override {
        budget effort(allowed);
        std::vector<choice> scored;
        for (const endgames::rated_move& rated : rate_moves(settings_.tables, position, effort)) {
            insert_by_score(scored, choice_by_tables(settings_.tables, position, rated, effort));
        }
        if (!scored.empty()) {
            effort.complete_depth(scored.front());
            return scored;
        }

        const any_move_list legal = position.legal_moves();
        std::vector<any_move> moves(legal.begin(), legal.end());
        std::sort(moves.begin(), moves.end());
        search_->begin(position, earlier, effort, &settings_.tables);
        return deepen_all(*search_, moves, effort);
    }

private:
    template <class Number>
    static Number tighter(Number a, Number b) {
        return a == 0 || b == 0 ? a + b : std::min(a, b);
    }

    [[nodiscard]] limits with_own_limits(limits allowed) const {
        allowed.depth = tighter(allowed.depth, tighter(settings_.depth, skill_.depth));
        allowed.nodes = tighter(allowed.nodes, tighter(settings_.nodes, skill_.nodes));
        allowed.seconds = tighter(allowed.seconds, settings_.seconds);
        return allowed;
    }

    /// The tables' first move makes sure progress if it has a distance. Otherwise the search picks among the moves that
    /// keep the result. It does so without the tables, to which those are all the same.
    choice choose_by_tables(const any_position& position, std::span<const any_position> earlier,
                            const std::vector<endgames::rated_move>& rated, budget& effort) {
        choice best = choice_by_tables(settings_.tables, position, rated.front(), effort);
        if (!rated.front().distance) {
            std::vector<root_move> as_good;
            for (const endgames::rated_move& each : rated) {
                if (each.result == rated.front().result) as_good.push_back({each.move});
            }
            search_->begin(position, earlier, effort, nullptr);
            best.move = deepen(*search_, as_good, effort).move;
            best.nodes = effort.nodes();
        }
        return best;
    }

    std::unique_ptr<tree_search> search_;
    bot_settings settings_;
    skill skill_;
    random_source random_;
};

}  // namespace hopstone::bots
