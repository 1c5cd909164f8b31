#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <hopstone/play/work_limit.hpp>

#include "tree_search.hpp"

// The root of a search, which is the same in both families.

namespace hopstone::bots {

/// The legal moves in an order that depends on the generator alone. `std::shuffle` differs between platforms.
inline std::vector<any_move> shuffled_moves(const any_position& position, random_source& random) {
    const any_move_list legal = position.legal_moves();
    std::vector<any_move> moves(legal.begin(), legal.end());
    std::sort(moves.begin(), moves.end());
    for (std::size_t left = moves.size(); left > 1; --left) {
        std::swap(moves[left - 1], moves[static_cast<std::size_t>(random() % left)]);
    }
    return moves;
}

/// The choice, unless a game would refuse it for the work limit, and another of the moves is found that it accepts.
inline choice within_work_limit(const any_position& position, const choice& best, const std::vector<any_move>& moves,
                                budget& effort) {
    const auto is_within = [&](const any_move& move, std::uint64_t limit) {
        return check_work(position.after_unchecked(move), limit).has_value();
    };
    if (is_within(best.move, effort.work_limit())) return best;

    // Each refusal costs the whole limit, so all moves first get a share of it, and then all of it as time allows.
    const std::uint64_t share = std::max<std::uint64_t>(1, effort.work_limit() / moves.size());
    for (const any_move& move : moves) {
        if (is_within(move, share)) return {.move = move, .nodes = best.nodes};
    }
    for (const any_move& move : moves) {
        effort.spend_on_captures(max_cells);
        if (effort.spend()) break;
        if (is_within(move, effort.work_limit())) return {.move = move, .nodes = best.nodes};
    }
    return best;
}

/// Searches one depth after another, the best move so far first. Of equal moves, the earliest is chosen.
inline choice deepen(tree_search& search, const std::vector<root_move>& moves, budget& effort) {
    choice best{moves.front().move};
    std::size_t best_index = 0;
    for (int depth = 1; depth <= search.deepest() && effort.allows(depth); ++depth) {
        const auto consider = [&](std::size_t index, int to_beat) {
            const int found = search.score(moves[index].move, depth, to_beat);
            if (effort.is_spent() || found <= to_beat) return;
            best = {moves[index].move, depth, found, 0, search.line()};
            best_index = index;
        };
        const std::size_t favourite = best_index;
        consider(favourite, -unbounded);
        for (std::size_t index = 0; index < moves.size() && !effort.is_spent(); ++index) {
            const int as_good = best.score + moves[best_index].liking - moves[index].liking;
            if (index != favourite) consider(index, index < best_index ? as_good - 1 : as_good);
        }
        best.nodes = effort.nodes();
        if (effort.is_spent()) break;
        effort.complete_depth(best);
        if (is_decided(best.score) || (moves.size() == 1 && effort.is_enough_for_forced_move())) break;
    }
    return best;
}

/// Keeps a list best first, and equal moves in the order in which they came.
inline void insert_by_score(std::vector<choice>& scored, choice added) {
    const auto is_worse = [&](const choice& each) { return each.score < added.score; };
    const auto place = std::find_if(scored.begin(), scored.end(), is_worse);
    scored.insert(place, std::move(added));
}

/// As `deepen`, with an exact score for every move. A depth that is cut short is dropped, so that scores compare.
inline std::vector<choice> deepen_all(tree_search& search, const std::vector<any_move>& moves, budget& effort) {
    std::vector<choice> scored;
    scored.reserve(moves.size());
    for (const any_move& move : moves) scored.push_back({move});

    for (int depth = 1; depth <= search.deepest() && effort.allows(depth); ++depth) {
        std::vector<choice> deeper;
        for (const choice& each : scored) {
            const int found = search.score(each.move, depth, -unbounded);
            if (effort.is_spent()) break;
            insert_by_score(deeper, {each.move, depth, found, 0, search.line()});
        }
        if (effort.is_spent()) break;
        scored = std::move(deeper);
        scored.front().nodes = effort.nodes();
        effort.complete_depth(scored.front());
        if (std::all_of(scored.begin(), scored.end(), [](const choice& each) { return is_decided(each.score); })) break;
    }
    for (choice& each : scored) each.nodes = effort.nodes();
    return scored;
}

}  // namespace hopstone::bots
