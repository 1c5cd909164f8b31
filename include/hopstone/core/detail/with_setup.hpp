#pragma once

#include <hopstone/core/concepts.hpp>

namespace hopstone::detail {

/// The way back from `visit_setup`: a position of the same game as `like`.
template <playable P, class Setup>
result<P> checked_setup(const P& /*like*/, const Setup& placed) {
    return P::from(placed);
}

/// Precondition: the set-up is valid.
template <playable P, class Setup>
P with_setup(const P& like, const Setup& placed) {
    if constexpr (requires { P::from_unchecked(placed); }) {
        return P::from_unchecked(placed);
    } else {
        return *checked_setup(like, placed);
    }
}

}  // namespace hopstone::detail
