#pragma once

#include <cstdint>

#include <hopstone/core/position.hpp>
#include <hopstone/draughts/detail/rules/moves.hpp>
#include <hopstone/halma/detail/rules/moves.hpp>
#include <hopstone/jumping/detail/rules.hpp>

// The work limit is the number of hops that the search for one position's moves may try. Zero is no limit.

namespace hopstone {

namespace detail {

/// A brief search says nothing about a limit as low as its own hops.
inline constexpr std::uint64_t above_any_brief_search = 20'000;

/// Only chains that take pieces, or that a user's policy allows, can be many.
template <playable P>
constexpr bool may_be_slow(const P& position, std::uint64_t work_limit) {
    return work_limit != 0 && (position.info().family == family::jumping || position.has_capture());
}

/// Lists the moves, unless that may take a long search.
template <playable P>
constexpr bool list_if_brief(const P& position, typename P::list_type& moves) {
    if constexpr (requires { brief_search::list(position, moves); }) {
        return brief_search::list(position, moves);
    } else {
        if (may_be_slow(position, 1)) return false;
        moves = position.legal_moves();
        return true;
    }
}

template <playable P>
HOPSTONE_COLD constexpr bool list_by_rule_book(const P& position, bool by_route, std::uint64_t work_limit,
                                               typename P::list_type& moves) {
    any_move_list found;
    const auto find = [&](const auto& game, const auto& placed) {
        return find_moves(game, placed, by_route, work_limit, found);
    };
    if (!position.visit_setup(find)) return false;
    for (const any_move& move : found) moves.push_back(P::move_type::of_unchecked(move));
    return true;
}

/// Fills an empty list with the legal moves, unless finding them passes the limit. The tuned search finds those of all
/// ordinary positions. It gives up on any other after a few hundred steps, and the rule book then counts as it lists.
template <playable P>
HOPSTONE_INLINE constexpr bool list_within(const P& position, std::uint64_t work_limit, typename P::list_type& moves) {
    if (work_limit >= above_any_brief_search && list_if_brief(position, moves)) return true;
    if (may_be_slow(position, work_limit)) return list_by_rule_book(position, false, work_limit, moves);
    moves = position.legal_moves();
    return true;
}

}  // namespace detail

/// `position.legal_moves()`, or `too_large` as soon as the search for them passes the limit. It is for code that walks
/// through positions which nobody has checked, as a bot's search does.
template <playable P>
constexpr result<typename P::list_type> legal_moves_within(const P& position,
                                                           std::uint64_t work_limit = default_work_limit) {
    result<typename P::list_type> moves = typename P::list_type{};
    if (!detail::list_within(position, work_limit, *moves)) moves = detail::too_much_work(work_limit);
    return moves;
}

/// `position.moves_by_route()` under the limit. A position within the limit can still have millions of routes, so this
/// search may try twice as many hops.
template <playable P>
constexpr result<typename P::list_type> moves_by_route_within(const P& position,
                                                              std::uint64_t work_limit = default_work_limit) {
    if (!detail::may_be_slow(position, work_limit)) return position.moves_by_route();
    typename P::list_type moves;
    const std::uint64_t twice = work_limit < ~work_limit ? 2 * work_limit : 0;
    if (!detail::list_by_rule_book(position, true, twice, moves)) return detail::too_much_work(work_limit);
    return moves;
}

/// Fails as `legal_moves_within` does. Paths, texts and refusals of a position that passes cost at most a few such
/// searches.
template <playable P>
constexpr result<void> check_work(const P& position, std::uint64_t work_limit = default_work_limit) {
    typename P::list_type moves;
    if (!detail::may_be_slow(position, work_limit) || detail::list_within(position, work_limit, moves)) return {};
    return detail::too_much_work(work_limit);
}

}  // namespace hopstone
