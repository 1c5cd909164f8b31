#pragma once

#include <hopstone/core/concepts.hpp>

namespace hopstone::inline v1::detail {

/// The way back from `visit_setup`: a position of the same game as `like`. Precondition: the set-up is valid.
template <playable P, class Setup>
P with_setup([[maybe_unused]] const P& like, const Setup& placed) {
    if constexpr (requires { like.variant(); }) {
        return *like.variant().from(placed);
    } else {
        return *P::from(placed);
    }
}

}  // namespace hopstone::inline v1::detail
