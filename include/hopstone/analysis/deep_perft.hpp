#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include <hopstone/analysis/detail/subtrees.hpp>
#include <hopstone/analysis/perft_table.hpp>
#include <hopstone/analysis/symmetries.hpp>

// Perft on several threads, with a table of transpositions and 128-bit totals. Link with the system's thread library.

namespace hopstone {

struct deep_perft_options {
    hopstone::leaves leaves = leaves::count;
    bool routes = false;
    int threads = 1;
    /// Without a table every node is visited.
    perft_table* table = nullptr;
    /// The images of a position under the game's symmetries share an entry of the table.
    bool symmetry = false;
    progress_listener progress{};
    isa::limit isa_limit = isa::limit::avx512;
};

template <playable P>
struct divided_count {
    struct branch {
        typename P::move_type move;
        uint128 nodes;
    };

    uint128 nodes;
    /// By first move, in the canonical order. Empty at depth 0.
    std::vector<branch> branches;
};

namespace detail {

/// Counts subtrees, on any number of threads at once. A count that does not fit is `uint128::max()`.
template <playable P>
class subtree_counter {
public:
    subtree_counter(const P& root, const deep_perft_options& chosen)
        : plain_{chosen.leaves, chosen.routes, chosen.isa_limit},
          least_stored_(root.info().family == family::halma ? 2 : 4) {
        if (chosen.table == nullptr) return;
        store_ = root.visit_setup(
            [&](const auto& game, const auto& placed) { return chosen.table->open(game, placed, chosen.routes); });
        if (chosen.symmetry) group_ = symmetries(root);
    }

    [[nodiscard]] uint128 count(const P& position, int depth) const {
        if (!store_ || depth < least_stored_) return perft(position, depth, plain_);
        const position_key key = position.visit_setup([&](const auto& game, const auto& placed) {
            return group_.empty() ? position_key(game, placed) : position_key(game, least_image(placed, group_));
        });
        if (const std::optional<uint128> known = store_->find(key.words(), depth)) return *known;
        const uint128 nodes = depth == least_stored_ ? perft(position, depth, plain_) : count_below(position, depth);
        store_->save(key.words(), depth, nodes);
        return nodes;
    }

private:
    [[nodiscard]] uint128 count_below(const P& position, int depth) const {
        uint128 nodes;
        for (const auto& move : perft_moves(position, plain_.routes)) {
            nodes = saturating_add(nodes, count(position.after_unchecked(move), depth - 1));
            if (nodes == (uint128::max)()) break;
        }
        return nodes;
    }

    perft_options plain_;
    /// A shallower subtree is counted sooner than it is looked up.
    int least_stored_;
    std::optional<count_store> store_;
    std::vector<game_symmetry> group_;
};

constexpr error count_overflow() { return error(errc::too_large, "the count does not fit in 128 bits"); }

}  // namespace detail

/// The count of `perft`, in total and for each first move. Fails with `too_large` past `max_perft_depth`,
/// `max_perft_threads` or 128 bits. Apart from the table it needs about a megabyte, and for each thread a stack and the
/// memory of `perft`.
template <playable P>
result<divided_count<P>> deep_perft(const P& position, int depth, const deep_perft_options& chosen = {}) {
    if (auto valid = detail::check_perft_limits(depth, chosen.threads); !valid) return valid.error();
    if (depth == 0) return divided_count<P>{1, {}};

    divided_count<P> counted;
    detail::subtrees<P> work(chosen.threads, chosen.progress);
    auto moves = detail::perft_moves(position, chosen.routes);
    std::sort(moves.begin(), moves.end());
    for (const auto& move : moves) {
        if (counted.branches.empty() || counted.branches.back().move != move) counted.branches.push_back({move, 0});
        work.add({position.after_unchecked(move), depth - 1, counted.branches.size() - 1, 1});
    }
    work.divide(chosen.routes, [](const detail::subtree<P>& /*passed*/) {});

    const detail::subtree_counter<P> counter(position, chosen);
    work.run([&](const detail::subtree<P>& part) { return counter.count(part.position, part.depth); },
             [&](const detail::subtree<P>& part, uint128 nodes) {
                 counted.branches[part.label].nodes += nodes;
                 counted.nodes = saturating_add(counted.nodes, nodes);
             });
    if (counted.nodes == (uint128::max)()) return detail::count_overflow();
    return counted;
}

}  // namespace hopstone
