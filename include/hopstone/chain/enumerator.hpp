#pragma once

#include <concepts>

#include <hopstone/chain/route.hpp>
#include <hopstone/core/flow.hpp>
#include <hopstone/core/move_list.hpp>

// The jump-chain enumerator walks routes one hop at a time, for any game that can say which hops there are. It is
// plain and slow beside the generators, which only want a chain's effect, and so it also serves to check them.

namespace hopstone::inline v1 {

using hop_list = move_list<hop, 64>;

/// A game's jumping rules in one position: `draughts::capture_policy`, `halma::jump_policy` or your own.
/// `hops` gives the ways to go on, and must run out at last. `may_stop` is asked after one hop or more.
template <class P>
concept chain_policy = requires(const P& policy, const route& so_far) {
    { policy.hops(so_far) } -> std::same_as<hop_list>;
    { policy.may_stop(so_far) } -> std::same_as<bool>;
};

namespace detail {

template <class Policy, class Wanted, class Visitor>
HOPSTONE_NOINLINE constexpr flow extend_chain(const Policy& policy, route& so_far, Wanted& wanted, Visitor& visit) {
    if (!so_far.jumped().empty() && policy.may_stop(so_far) && call_visitor(visit, so_far) == flow::stop) {
        return flow::stop;
    }
    for (const hop next : policy.hops(so_far)) {
        so_far.push_back(next);
        if (wanted(std::as_const(so_far)) && extend_chain(policy, so_far, wanted, visit) == flow::stop)
            return flow::stop;
        so_far.pop_back();
    }
    return flow::go_on;
}

}  // namespace detail

/// Calls `visit(route)` for every chain that begins with `start`, depth first. A hop is only followed if
/// `wanted(route)` holds for the route that it ends.
template <chain_policy Policy, class Wanted, class Visitor>
constexpr flow for_each_chain(const Policy& policy, route start, Wanted wanted, Visitor visit) {
    return detail::extend_chain(policy, start, wanted, visit);
}

/// Calls `visit(route)` for every chain from `origin`.
template <chain_policy Policy, class Visitor>
constexpr flow for_each_chain(const Policy& policy, cell origin, Visitor visit) {
    return for_each_chain(policy, route(origin), [](const route& /*any*/) { return true; }, visit);
}

}  // namespace hopstone::inline v1
