#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <hopstone/halma/detail/fast/forward.hpp>
#include <hopstone/halma/position.hpp>

// Forward moves, for searches that consider no others. A move is forward if it lowers its peg's `rows_to_go`.

namespace hopstone {

/// The sum of `definition::rows_to_go` over a player's pegs. Precondition: there is such a player.
template <halma::variant V>
constexpr int rows_to_go(const position<V>& now, int player) {
    int total = 0;
    for (const int colour : now.seats().colours_of(player)) {
        now.pegs_of(colour).for_each([&](cell peg) { total += detail::rows_of<V>.of[colour].rows[peg.index()]; });
    }
    return total;
}

/// By how much a move lowers the mover's `rows_to_go`. Precondition: the move is legal.
template <halma::variant V>
constexpr int rows_gained(const position<V>& now, halma::move played) {
    const int colour = detail::state_access::of(now).colour_at(played.from(), now.seats().colours_of(now.to_move()));
    const auto& rows = detail::rows_of<V>.of[colour].rows;
    return rows[played.from().index()] - rows[played.to().index()];
}

namespace detail {

/// Whether the sets of one colour hold all legal moves and no others.
template <halma::variant V>
bool races_in_sets(const position<V>& now) {
    const peg_state<V>& state = state_access::of(now);
    return !state.is_over() && !state.needs_rule_book() && !state.may_swap() &&
           now.seats().colours_of(now.to_move()).size() == 1;
}

template <halma::variant V, class Use>
auto with_forward_sets(const position<V>& now, Use use) {
    const int colour = now.seats().colours_of(now.to_move()).front();
    return isa::with_best(
        [&](auto path) { return call_kernel<forward_kernel<V>>(path, &state_access::of(now), colour, use); });
}

}  // namespace detail

/// The legal moves that gain rows, in no set order. There may be none in a game that is not over.
template <halma::variant V>
typename position<V>::list_type forward_moves(const position<V>& now) {
    typename position<V>::list_type moves;
    if (detail::races_in_sets(now)) {
        const auto write = [out = moves.data()]<class Isa>(Isa /*path*/, const auto& found) HOPSTONE_INLINE {
            return static_cast<std::size_t>(
                detail::move_writer<typename V::board, V::rules.jump>::template write<Isa>(found, out) - out);
        };
        moves.set_size(detail::with_forward_sets(now, write));
    } else {
        moves = now.legal_moves();
        moves.keep_if([&](halma::move listed) { return rows_gained(now, listed) > 0; });
    }
    return moves;
}

template <halma::variant V>
std::size_t count_forward_moves(const position<V>& now) {
    if (!detail::races_in_sets(now)) return forward_moves(now).size();
    const auto count = [](auto /*path*/, const auto& found) HOPSTONE_INLINE { return found.size(); };
    return static_cast<std::size_t>(detail::with_forward_sets(now, count));
}

/// A uniformly random forward move, if there is one.
template <halma::variant V, random_generator Generator>
std::optional<halma::move> random_forward_move(const position<V>& now, Generator& random) {
    const std::uint64_t drawn = detail::draw(random);
    halma::move picked = halma::move::pass();
    if (detail::races_in_sets(now)) {
        picked = detail::with_forward_sets(
            now, [drawn](auto /*path*/, const auto& found) HOPSTONE_INLINE { return found.pick(drawn); });
    } else if (const auto moves = forward_moves(now); !moves.empty()) {
        picked = moves[static_cast<std::size_t>(detail::below(drawn, static_cast<int>(moves.size())))];
    }
    return picked.is_pass() ? std::nullopt : std::optional(picked);
}

}  // namespace hopstone
