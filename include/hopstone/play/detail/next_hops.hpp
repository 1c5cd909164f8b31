#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include <hopstone/draughts/detail/explain/refusal.hpp>
#include <hopstone/halma/detail/explain/refusal.hpp>
#include <hopstone/jumping/detail/rules.hpp>

// Which hops can come next in a half-entered move, for move entry and for batches. Precondition throughout: `so_far` is
// a piece and perhaps some jumps that begin a legal move, and `own` are the piece's legal moves in the canonical order.

namespace hopstone::detail {

struct continuations {
    /// Each cell that can come next, and the piece jumped to get there; for a step, that cell again.
    hop_list next{};
    /// The move that is made by stopping here, if that is legal.
    std::optional<any_move> complete;
};

/// Keeps the hops after which a walker can come to a place where it may stop. Precondition: if it may not stop
/// here and has a hop, it can come to such a place.
template <chain_walker Walker>
hop_list hops_that_lead_on(Walker& walker) {
    hop_list hops = walker.hops();
    if (hops.size() == 1 && !walker.may_stop()) return hops;
    chain_walk walk;
    const auto arrive = [&] { return walker.may_stop() ? finding::enough : finding::nothing; };
    hops.keep_if([&](hop next) {
        walker.push(next);
        const bool leads_on = walker.may_stop() || walk.run(walker, arrive) == finding::enough;
        walker.pop();
        return leads_on;
    });
    return hops;
}

template <class = void>
continuations next_hops(const draughts::definition& game, const draughts::setup& placed, const route& so_far,
                        std::span<const any_move> own) {
    route_finder piece(game, placed, own, so_far);
    continuations found{hops_that_lead_on(piece), {}};
    if (so_far.size() > 1 && piece.may_stop()) found.complete = std::optional(piece.effect());
    for (const any_move& move : so_far.size() == 1 ? own : own.first(0)) {
        if (!move.is_capture()) found.next.push_back({move.to(), move.to()});
    }
    return found;
}

/// The jumps of a peg whose move may end on `ends`. It can have millions of routes, so this asks where each jump can
/// still lead, and walks none.
inline continuations next_jumps(jumper peg, const cell_set& ends) {
    continuations found{peg.hops(), {}};
    found.next.keep_if([&](hop next) {
        if (ends.contains(next.to)) return true;
        peg.push(next);
        const cell_set reached = peg.reach();
        peg.pop();
        return !(reached & ends).empty();
    });
    const route& so_far = peg.so_far();
    if (so_far.size() > 1 && ends.contains(so_far.back())) found.complete = any_move(so_far.front(), so_far.back());
    return found;
}

template <class = void>
continuations next_hops(const halma::definition& game, const halma::setup& placed, const route& so_far,
                        std::span<const any_move> own) {
    cell_set ends;
    for (const any_move& move : own) ends.insert(move.to());
    continuations found = next_jumps({game, placed.occupied(), so_far}, ends);
    for (const any_move& move : so_far.size() == 1 ? own : own.first(0)) {
        if (is_step(game, halma::move::of_unchecked(move))) found.next.push_back({move.to(), move.to()});
    }
    return found;
}

constexpr bool begins_with(const route& way, const route& start) {
    return way.size() >= start.size() && std::equal(start.begin(), start.end(), way.begin());
}

template <class = void>
continuations next_hops(const jumping::definition& game, const jumping::setup& placed, const route& so_far,
                        std::span<const any_move> /*own*/) {
    continuations found;
    const std::size_t size = so_far.size();
    for_each_way(game, placed, [&](const route& way) {
        if (!begins_with(way, so_far)) return;
        if (way.size() == size) {
            found.complete = std::optional(effect_of(game, way));
            return;
        }
        const hop next{way.jumped().empty() ? way[size] : way.jumped()[size - 1], way[size]};
        if (!found.next.contains(next)) found.next.push_back(next);
    });
    return found;
}

// These keep those of `own` that can still be made.

template <class = void>
void keep_reachable(const draughts::definition& game, const draughts::setup& placed, const route& so_far,
                    any_move_list& own) {
    if (so_far.size() == 1) return;
    any_move_list open;
    for_each_capture_from(game, placed, own, so_far,
                          [&](std::size_t index, const route& /*way*/) { open.push_back(own[index]); });
    drop_twins(open);
    own = open;
}

template <class = void>
void keep_reachable(const halma::definition& game, const halma::setup& placed, const route& so_far,
                    any_move_list& own) {
    const cell_set reached = jumper(game, placed.occupied(), so_far).reach();
    if (so_far.size() > 1) own.keep_if([&](const any_move& move) { return reached.contains(move.to()); });
}

template <class = void>
void keep_reachable(const jumping::definition& game, const jumping::setup& placed, const route& so_far,
                    any_move_list& own) {
    own.clear();
    for_each_way(game, placed, [&](const route& way) {
        if (begins_with(way, so_far)) own.push_back(effect_of(game, way));
    });
    drop_twins(own);
}

// Halma's refusals have no use for the list of legal moves.

constexpr error why_not(const halma::definition& game, const halma::setup& placed, std::span<const any_move> /*legal*/,
                        std::span<const cell> holes) {
    return why_not(game, placed, holes);
}

constexpr refuser refuser_for(const halma::definition& game, const halma::setup& placed,
                              std::span<const any_move> /*legal*/, cell from) {
    return refuser_for(game, placed, from);
}

}  // namespace hopstone::detail
