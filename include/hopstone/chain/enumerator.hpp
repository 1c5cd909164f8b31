#pragma once

#include <concepts>

#include <hopstone/chain/detail/chain_walk.hpp>
#include <hopstone/chain/route.hpp>
#include <hopstone/core/flow.hpp>
#include <hopstone/core/move_list.hpp>

// The jump-chain enumerator walks routes one hop at a time, for any game that can say which hops there are.

namespace hopstone {

using hop_list = move_list<hop, 64>;

/// A game's jumping rules in one position: `draughts::capture_policy`, `halma::jump_policy` or your own. `hops` returns
/// the possible next hops of a route, and every route must come to an end. `may_stop` says whether a route of one hop
/// or more is a whole move. If a policy also has `walker(route)`, the enumerator uses the `chain_walker` that this
/// returns.
template <class P>
concept chain_policy = requires(const P& policy, const route& so_far) {
    { policy.hops(so_far) } -> std::same_as<hop_list>;
    { policy.may_stop(so_far) } -> std::same_as<bool>;
};

/// Jumping rules as an incremental state: one piece in mid-chain, which makes and takes back one hop at a time.
template <class W>
concept chain_walker = requires(W& walker, hop next) {
    { walker.so_far() } -> std::same_as<const route&>;
    { walker.hops() } -> std::same_as<hop_list>;
    { walker.may_stop() } -> std::same_as<bool>;
    walker.push(next);
    walker.pop();
};

namespace detail {

template <chain_policy Policy>
struct policy_walker {
    const Policy& policy;
    route way;

    [[nodiscard]] constexpr const route& so_far() const { return way; }
    [[nodiscard]] constexpr hop_list hops() const { return policy.hops(way); }
    [[nodiscard]] constexpr bool may_stop() const { return policy.may_stop(way); }
    constexpr void push(hop next) { way.push_back(next); }
    constexpr void pop() { way.pop_back(); }
};

template <chain_policy Policy>
constexpr auto walker_of(const Policy& policy, const route& start) {
    if constexpr (requires {
                      { policy.walker(start) } -> chain_walker;
                  }) {
        return policy.walker(start);
    } else {
        return policy_walker<Policy>{policy, start};
    }
}

}  // namespace detail

/// Calls `visit(route)` for every chain that begins with `start`, depth first. A hop is only followed if
/// `wanted(route)` holds for the route that it ends.
template <chain_policy Policy, class Wanted, class Visitor>
constexpr flow for_each_chain(const Policy& policy, const route& start, Wanted wanted, Visitor visit) {
    auto walker = detail::walker_of(policy, start);
    using detail::finding;
    const route& so_far = walker.so_far();
    const auto offer = [&] {
        if (so_far.jumped().empty() || !walker.may_stop()) return finding::nothing;
        return detail::call_visitor(visit, so_far) == flow::stop ? finding::enough : finding::something;
    };
    const auto arrive = [&] { return wanted(so_far) ? offer() : finding::wrong_way; };
    const bool stopped = offer() == finding::enough || detail::chain_walk().run(walker, arrive) == finding::enough;
    return stopped ? flow::stop : flow::go_on;
}

/// Calls `visit(route)` for every chain from `origin`.
template <chain_policy Policy, class Visitor>
constexpr flow for_each_chain(const Policy& policy, cell origin, Visitor visit) {
    return for_each_chain(policy, route(origin), [](const route& /*any*/) { return true; }, visit);
}

}  // namespace hopstone
