#pragma once

#include <optional>

#include <hopstone/chain/enumerator.hpp>
#include <hopstone/halma/setup.hpp>

namespace hopstone::inline v1::halma {

/// The jumps of one set-up, hop by hop, for the chain enumerator. A route visits no hole twice, since a loop changes
/// nothing. House rules are not applied: they judge where a move ends.
class jump_policy {
public:
    /// Keeps a reference to `game`.
    constexpr jump_policy(const definition& game, const setup& placed) : game_(game), occupied_(placed.occupied()) {}

    [[nodiscard]] constexpr hop_list hops(const route& so_far) const {
        hop_list found = hops_from(so_far.back(), so_far.front());
        found.keep_if([&](hop next) {
            for (const cell visited : so_far) {
                if (visited == next.to) return false;
            }
            return true;
        });
        return found;
    }

    [[nodiscard]] constexpr bool may_stop(const route& /*so_far*/) const { return true; }

    /// Every jump from `at` by the peg that has left `origin`.
    [[nodiscard]] constexpr hop_list hops_from(cell at, cell origin) const {
        const cell_set pegs = occupied_ - cell_set{origin};
        hop_list found;
        for (const direction way : all_directions) {
            if (const auto next = hop_along(at, way, pegs)) found.push_back(*next);
        }
        return found;
    }

    /// Where a route can still lead, its last hole included.
    [[nodiscard]] constexpr cell_set reach(const route& so_far) const {
        cell_set barred;
        for (const cell visited : so_far) barred.insert(visited);
        cell_set reached{so_far.back()};
        for (cell_set open = reached; !open.empty();) {
            const cell at = open.front();
            open.erase(at);
            for (const hop next : hops_from(at, so_far.front())) {
                if (barred.contains(next.to) || reached.contains(next.to)) continue;
                reached.insert(next.to);
                open.insert(next.to);
            }
        }
        return reached;
    }

private:
    [[nodiscard]] constexpr std::optional<hop> hop_along(cell at, direction way, const cell_set& pegs) const {
        const topology& board = game_.info.board;
        int gap = 0;
        auto over = board.neighbour(at, way);
        for (; over && !pegs.contains(*over); over = board.neighbour(*over, way), ++gap) {
            if (game_.rules.jump == jump::adjacent) return std::nullopt;
        }
        auto to = over;
        for (; to && gap >= 0; --gap) {
            to = board.neighbour(*to, way);
            if (to && pegs.contains(*to)) return std::nullopt;
        }
        if (!to) return std::nullopt;
        return hop{*over, *to};
    }

    const definition& game_;
    cell_set occupied_;
};

}  // namespace hopstone::inline v1::halma
