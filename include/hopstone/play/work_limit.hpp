#pragma once

#include <cstdint>

#include <hopstone/core/position.hpp>
#include <hopstone/draughts/detail/rules/moves.hpp>
#include <hopstone/halma/detail/rules/moves.hpp>
#include <hopstone/jumping/detail/rules.hpp>

namespace hopstone {

/// Fails with `too_large` if finding the position's moves means trying more than `limit` hops, and takes no longer than
/// that itself. Zero is no limit. Whatever else is asked of a position costs at most a few such searches.
template <playable P>
constexpr result<void> check_work(const P& position, std::uint64_t limit) {
    const auto within = [&](const auto& game, const auto& placed) { return detail::is_within(game, placed, limit); };
    if (limit == 0 || position.visit_setup(within)) return {};
    return detail::too_much_work(limit);
}

}  // namespace hopstone
