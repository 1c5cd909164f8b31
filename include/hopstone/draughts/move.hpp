#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include <hopstone/board/any_move.hpp>
#include <hopstone/draughts/bitboard.hpp>
#include <hopstone/draughts/definition.hpp>

namespace hopstone::detail {

/// A move in bit numbers.
template <class Bits>
struct spread_move {
    Bits victims;
    std::uint8_t origin;
    std::uint8_t target;
    bool crowned;

    HOPSTONE_INLINE static constexpr spread_move make(int from, int to, const Bits& captured = {},
                                                      bool crowns = false) {
        return {captured, static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), crowns};
    }
    /// What `farther` takes to move the end of a move by so many bits.
    static constexpr spread_move extension(int bits) { return make(0, bits); }
    [[nodiscard]] HOPSTONE_INLINE constexpr spread_move farther(const spread_move& by) const {
        return make(origin, target + by.target, victims, crowned);
    }
    [[nodiscard]] constexpr int from() const { return origin; }
    [[nodiscard]] constexpr int to() const { return target; }
    [[nodiscard]] constexpr Bits captured() const { return victims; }
    [[nodiscard]] constexpr bool crowns() const { return crowned; }

    friend constexpr bool operator==(const spread_move&, const spread_move&) = default;
};

/// The same in one word. From the bottom: six bits of origin, 51 of victims, one for crowning, and six of destination.
/// The victims are moved up by `VictimShift`.
template <int VictimShift>
struct packed_move {
    static constexpr int victim_shift = VictimShift;
    static constexpr int crowning_bit = 57;
    static constexpr int target_shift = 58;
    static constexpr word victim_mask = single<word>(crowning_bit) - 64;

    word packed;

    HOPSTONE_INLINE static constexpr packed_move make(int from, int to, word captured = 0, bool crowns = false) {
        return {static_cast<word>(from) + shift<victim_shift>(captured) + (static_cast<word>(crowns) << crowning_bit) +
                (static_cast<word>(to) << target_shift)};
    }
    static constexpr packed_move extension(int bits) { return make(0, bits); }
    [[nodiscard]] HOPSTONE_INLINE constexpr packed_move farther(packed_move by) const { return {packed + by.packed}; }
    [[nodiscard]] constexpr int from() const { return static_cast<int>(packed & 63); }
    [[nodiscard]] constexpr int to() const { return static_cast<int>(packed >> target_shift); }
    [[nodiscard]] constexpr word captured() const { return shift<-victim_shift>(packed & victim_mask); }
    [[nodiscard]] constexpr bool crowns() const { return has(packed, crowning_bit); }

    friend constexpr bool operator==(const packed_move&, const packed_move&) = default;
};

/// A piece on the rim of the board is often safe, which leaves room to pack a move into one word.
template <draughts::variant V>
constexpr auto smallest_move() {
    using layout = draughts_layout<typename V::board>;
    constexpr auto exposed = [] {
        typename layout::bits squares{};
        for (const direction way : all_directions) {
            if (!draughts::definition_of<V>.captures_along(way)) continue;
            squares |=
                layout::table.inside[static_cast<int>(way)] & layout::table.inside[static_cast<int>(opposite(way))];
        }
        return squares;
    }();
    if constexpr (layout::bit_count > 64) {
        return spread_move<typename layout::bits>{};
    } else if constexpr (exposed == 0 || highest(exposed) - lowest(exposed) >= 51) {
        return spread_move<word>{};
    } else {
        return packed_move<(lowest(exposed) >= 6 && highest(exposed) < 57 ? 0 : 6 - lowest(exposed))>{};
    }
}

template <draughts::variant V>
using move_code = decltype(smallest_move<V>());

struct move_access;

}  // namespace hopstone::detail

namespace hopstone::draughts {

/// A move as its effect: origin, destination and captured pieces. `position::path` gives its route.
template <variant V>
class move {
    using layout = detail::draughts_layout<typename V::board>;

public:
    /// Uninitialised, like an `int`.
    move() = default;

    /// The compact form of a move, if this board can have it at all.
    static constexpr std::optional<move> of(const any_move& wanted) {
        const move made = of_unchecked(wanted);
        return any_move(made) == wanted ? std::optional(made) : std::nullopt;
    }

    /// Precondition: `of` would give a move.
    static constexpr move of_unchecked(const any_move& wanted) {
        return move(detail::move_code<V>::make(layout::bit_of(wanted.from()), layout::bit_of(wanted.to()),
                                               layout::bits_of(wanted.captured()), wanted.crowns_in_passing()));
    }

    [[nodiscard]] constexpr cell from() const { return layout::cell_at(code_.from()); }
    [[nodiscard]] constexpr cell to() const { return layout::cell_at(code_.to()); }
    [[nodiscard]] constexpr cell_set captured() const { return layout::cells_of(code_.captured()); }
    /// The origin, destination and captured pieces as bits of a `bitboard`.
    [[nodiscard]] constexpr int from_bit() const { return code_.from(); }
    [[nodiscard]] constexpr int to_bit() const { return code_.to(); }
    [[nodiscard]] constexpr bitboard<typename V::board> captured_bits() const {
        return detail::bitboard_access::make<typename V::board>(code_.captured());
    }

    [[nodiscard]] constexpr int capture_count() const { return detail::count(code_.captured()); }
    [[nodiscard]] constexpr bool is_capture() const { return static_cast<bool>(code_.captured()); }
    [[nodiscard]] constexpr bool is_pass() const { return false; }
    /// Whether a man is crowned in mid-capture, and ends the move on another row.
    [[nodiscard]] constexpr bool crowns_in_passing() const { return code_.crowns(); }

    /// An index for a search's history table, below `index_count`. Captures with the same origin and destination share
    /// one.
    [[nodiscard]] constexpr int index() const { return code_.from() * layout::bit_count + code_.to(); }
    static constexpr int index_count = layout::bit_count * layout::bit_count;

    constexpr operator any_move() const { return {from(), to(), captured(), crowns_in_passing()}; }

    friend constexpr bool operator==(const move&, const move&) = default;
    /// The canonical order: by origin, then destination, then captured squares.
    friend constexpr std::strong_ordering operator<=>(const move& a, const move& b) {
        return any_move(a) <=> any_move(b);
    }

private:
    friend detail::move_access;

    constexpr explicit move(detail::move_code<V> code) : code_(code) {}

    detail::move_code<V> code_;
};

}  // namespace hopstone::draughts

namespace hopstone::detail {

/// Turns a move into its code and back.
struct move_access {
    template <class V>
    HOPSTONE_INLINE static constexpr const move_code<V>& code(const draughts::move<V>& whole) {
        return whole.code_;
    }

    template <class V>
    HOPSTONE_INLINE static constexpr draughts::move<V> make(const move_code<V>& code) {
        return draughts::move<V>(code);
    }
};

}  // namespace hopstone::detail

template <class V>
struct std::hash<hopstone::draughts::move<V>> {
    std::size_t operator()(const hopstone::draughts::move<V>& value) const noexcept {
        return std::hash<hopstone::any_move>()(value);
    }
};
