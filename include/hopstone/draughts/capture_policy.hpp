#pragma once

#include <hopstone/draughts/detail/rules/capturer.hpp>

namespace hopstone::detail {

/// A capturer that only offers the hops that belong to some whole capture.
struct careful_capturer : capturer {
    using capturer::capturer;

    /// A caller's choice of chains may depend on the whole route, so no two are merged.
    void state() const = delete;

    [[nodiscard]] HOPSTONE_NOINLINE constexpr hop_list hops() {
        hop_list found = capturer::hops();
        found.keep_if([&](hop next) {
            push(next);
            const bool leads_on = !capturer::hops().empty() || may_stop();
            pop();
            return leads_on;
        });
        return found;
    }
};

}  // namespace hopstone::detail

namespace hopstone::draughts {

/// The captures of one set-up, hop by hop, for the chain enumerator. It knows nothing of `priority`, which compares
/// whole captures. A king going straight on over two pieces has a route for each square that it can touch between them.
/// Precondition throughout: a route starts on a piece, and has only hops that this gave.
class capture_policy {
public:
    /// Keeps a reference to `game`.
    constexpr capture_policy(const definition& game, const setup& placed) : game_(game), placed_(placed) {}

    /// A `chain_walker`, which keeps a reference to this policy.
    [[nodiscard]] constexpr detail::careful_capturer walker(const route& so_far) const {
        return {game_, placed_, so_far};
    }

    [[nodiscard]] constexpr hop_list hops(const route& so_far) const { return walker(so_far).hops(); }

    [[nodiscard]] constexpr bool may_stop(const route& so_far) const {
        return so_far.jumped().empty() ? hops(so_far).empty() : walker(so_far).may_stop();
    }

    /// Whether the piece is a king at the end of this route. A crowning that ends the move does not count.
    [[nodiscard]] constexpr bool moves_as_king(const route& so_far) const { return walker(so_far).is_king(); }

private:
    const definition& game_;
    setup placed_;
};

/// The move that a whole capture route makes.
constexpr any_move effect_of(const definition& game, const setup& placed, const route& way) {
    if (way.jumped().empty()) return {way.front(), way.back()};
    return detail::capturer(game, placed, way).effect();
}

}  // namespace hopstone::draughts
