#pragma once

#include <cstddef>
#include <span>

#include <hopstone/draughts/detail/best_captures.hpp>

namespace hopstone::inline v1::detail {

/// The depth-first search for captures. Mispredicted branches are its whole cost, so it does not try direction after
/// direction: it gathers all pieces that can be taken next in one bitboard, and branches once, on that.
template <draughts::variant V>
class capture_search {
    using boards = draughts_bitboards<V>;
    using layout = typename boards::layout;
    using bits = typename boards::bits;
    using chain = capture_chain<V>;
    static constexpr draughts::rule_set rules = V::rules;
    static constexpr const draughts::definition& game = boards::game;

public:
    HOPSTONE_INLINE constexpr capture_search(const boards& state, best_captures<V>& found)
        : state_(state), found_(found) {}

    /// Finds the captures of a man, or of a king that does not fly. Precondition: it has one.
    HOPSTONE_INLINE constexpr void from_short_piece(int origin) {
        const bool king = rules.king_capture == draughts::range::one_step && has(state_.kings, origin);
        leave(origin, king ? state_.enemy : state_.prey_of_men());
        jump(origin, chain::from(origin, king));
    }

    /// Finds the captures of a flying king, if it has any.
    HOPSTONE_INLINE constexpr void from_flying_king(int origin) {
        leave(origin, state_.enemy);
        fly_from(origin, chain::from(origin, true), bits{});
    }

private:
    /// Calls `use.operator()<Axis>()` for each line of capture. An axis is the direction on it in which bits ascend.
    template <class Use>
    HOPSTONE_INLINE static constexpr void for_each_axis(Use use) {
        for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
            if constexpr (game.captures_along(Way) && layout::stride(Way) > 0) use.template operator()<Way>();
        });
    }

    static constexpr int axes = rules.capture_lines == draughts::capture_lines::all_eight ? 4 : 2;
    static constexpr int index_of(direction axis) { return static_cast<int>(axis) % 4 / (4 / axes); }

    /// The prey that has an empty square on both sides along an axis.
    template <direction Axis>
    HOPSTONE_INLINE static constexpr bits exposed(const bits& prey, const bits& empty) {
        return prey & layout::template step<Axis>(empty) & layout::template before<Axis>(empty);
    }

    HOPSTONE_INLINE constexpr void leave(int origin, const bits& prey) {
        empty_ = state_.empty() | single<bits>(origin);
        for_each_axis([&]<direction Axis>()
                          HOPSTONE_INLINE { exposed_[index_of(Axis)] = exposed<Axis>(prey, empty_); });
    }

    /// The neighbours that a short piece can take. It never lands where a victim stood, so it does not matter to it
    /// when victims leave.
    [[nodiscard]] HOPSTONE_INLINE constexpr bits short_victims(int at, const chain& so_far) const {
        const bool king = rules.king_capture == draughts::range::one_step && (so_far.by_king || so_far.crowned);
        bits victims{};
        for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
            if constexpr (game.captures_along(Way)) {
                const bits beside = shift<layout::stride(Way)>(single<bits>(at)) & exposed_[index_of(Way)];
                victims |= choose(king || state_.template men_capture<Way>(), beside, bits{});
            }
        });
        return choose(king || !is_crowning(at), victims & ~so_far.captured, bits{});
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr bool is_crowning(int at) const {
        return rules.crowning != draughts::crowning::at_end && has(state_.last_row(), at);
    }

    /// Follows a short piece. Only a fork costs a call.
    HOPSTONE_INLINE constexpr void jump(int at, chain so_far) {
        while (bits victims = short_victims(at, so_far)) {
            for (; without_lowest(victims); victims = without_lowest(victims)) {
                branch(2 * lowest(victims) - at, so_far.taking(lowest(victims), state_));
            }
            at = 2 * lowest(victims) - at;
            so_far = so_far.taking(lowest(victims), state_);
        }
        if constexpr (rules.crowning == draughts::crowning::mid_capture) {
            if (!so_far.by_king && !so_far.crowned && is_crowning(at) && go_on_crowned(at, so_far)) return;
        }
        found_.add(so_far, at);
    }

    HOPSTONE_NOINLINE constexpr void branch(int at, chain so_far) { jump(at, so_far); }

    /// Goes on as a king, and returns whether there was more to take.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr bool go_on_crowned(int at, chain so_far) const {
        capture_search as_king = *this;
        if (!rules.men_capture_kings) as_king.leave(so_far.origin, state_.enemy);
        so_far.crowned = true;
        if constexpr (rules.king_capture == draughts::range::flying) {
            return as_king.fly_from(at, so_far, rules.king_may_reverse ? bits{} : single<bits>(so_far.last_victim));
        } else {
            if (!as_king.short_victims(at, so_far)) return false;
            as_king.branch(at, so_far);
            return true;
        }
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr bits empty_after(const chain& so_far) const {
        return rules.removal == draughts::removal::at_once ? empty_ | so_far.captured : empty_;
    }

    template <direction Axis>
    [[nodiscard]] HOPSTONE_INLINE constexpr bits prey_along(const chain& so_far) const {
        if constexpr (rules.removal == draughts::removal::at_once) {
            return exposed<Axis>(state_.enemy & ~so_far.captured, empty_after(so_far));
        }
        return exposed_[index_of(Axis)] & ~so_far.captured;
    }

    /// The pieces that a king can take next, by axis, and which of them it reaches going up in bits.
    struct targets {
        bits along[axes]{};
        bits upward[axes]{};
    };

    /// Follows a flying king from one square, which may not look through `barred`. Returns whether it can capture.
    HOPSTONE_INLINE constexpr bool fly_from(int at, const chain& so_far, const bits& barred) {
        const bits empty = empty_after(so_far) & ~barred;
        targets next;
        for_each_axis([&]<direction Axis>() HOPSTONE_INLINE {
            const bits up = layout::template sight<Axis>(at, empty);
            next.along[index_of(Axis)] =
                (up | layout::template sight<opposite(Axis)>(at, empty)) & prey_along<Axis>(so_far);
            next.upward[index_of(Axis)] = up;
        });
        return take_each(next, so_far);
    }

    HOPSTONE_INLINE constexpr bool take_each(const targets& next, const chain& so_far) {
        bits any{};
        for (const bits& victims : next.along) any |= victims;
        if (!any) return false;
        for_each_axis([&]<direction Axis>() HOPSTONE_INLINE {
            for_each_bit(next.along[index_of(Axis)], [&](int victim) HOPSTONE_INLINE {
                fly_over<Axis>(victim, has(next.upward[index_of(Axis)], victim), so_far.taking(victim, state_));
            });
        });
        return true;
    }

    /// Looks on from all landings behind a victim at once. So a straight line is followed once, not once from each.
    template <direction Axis>
    HOPSTONE_NOINLINE constexpr void fly_over(int victim, bool upward, chain so_far) {
        const bits empty = empty_after(so_far);
        const bits up = layout::template sight<Axis>(victim, empty);
        const bits down = layout::template sight<opposite(Axis)>(victim, empty);
        const bits ahead = choose(upward, up, down);
        const int stride = (upward ? 1 : -1) * layout::stride(Axis);
        const bits landings =
            rules.landing == draughts::landing::just_behind ? single<bits>(victim + stride) : ahead & empty;

        targets next;
        for_each_axis([&]<direction Turn>() HOPSTONE_INLINE {
            const bits above = Turn == Axis ? up : layout::template seen_from<Turn>(landings, empty);
            const bits below = Turn == Axis ? down : layout::template seen_from<opposite(Turn)>(landings, empty);
            const bits seen = Turn == Axis && !rules.king_may_reverse ? ahead : above | below;
            next.along[index_of(Turn)] = seen & prey_along<Turn>(so_far);
            next.upward[index_of(Turn)] = above;
        });
        if (take_each(next, so_far)) return;

        const bool halted = rules.landing == draughts::landing::just_behind_last_king && has(state_.kings, victim);
        found_.add_line(so_far, victim, stride, halted ? 1 : count(landings));
    }

    const boards& state_;
    best_captures<V>& found_;
    /// With the origin of the piece that is being followed.
    bits empty_{};
    bits exposed_[axes]{};
};

}  // namespace hopstone::inline v1::detail
