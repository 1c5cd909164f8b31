#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <hopstone/draughts/detail/fast/layout.hpp>

namespace hopstone::detail {
struct bitboard_access;
}

namespace hopstone::draughts {

/// A set of squares in the generator's own bit layout, so that a position converts to and from it at no cost. A bit
/// that stands for no square is never set.
template <shape Shape>
class bitboard {
    using layout = detail::draughts_layout<Shape>;
    using bits = typename layout::bits;

public:
    /// Every square's bit is below this.
    static constexpr int bit_count = layout::bit_count;
    /// Lowest first.
    using word_array = std::array<std::uint64_t, detail::words_in<bits>>;

    /// Gives bit numbers, lowest first.
    class iterator {
    public:
        using value_type = int;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() = default;
        constexpr int operator*() const { return detail::lowest(left_); }
        constexpr iterator& operator++() { return *this = iterator(detail::without_lowest(left_)); }
        constexpr iterator operator++(int) { return std::exchange(*this, iterator(detail::without_lowest(left_))); }
        friend constexpr bool operator==(const iterator&, const iterator&) = default;

    private:
        friend bitboard;
        constexpr explicit iterator(const bits& left) : left_(left) {}
        bits left_{};
    };

    /// Empty.
    constexpr bitboard() = default;

    static constexpr bitboard all() { return bitboard(layout::table.squares); }
    /// Cells that the board lacks are left out.
    static constexpr bitboard of(const cell_set& cells) {
        return bitboard(layout::bits_of(cells & layout::board.cells()));
    }
    /// Precondition: the bit is a square's.
    static constexpr bitboard of_bit(int bit) { return bitboard(detail::single<bits>(bit)); }
    /// Bits that are no squares are left out.
    static constexpr bitboard of_words(const word_array& words) {
        bits made{};
        std::size_t next = 0;
        detail::for_each_word(made, [&](std::uint64_t& part) { part = words[next++]; });
        return bitboard(made & layout::table.squares);
    }

    /// Precondition: the cell is on the board, or the bit is a square's.
    static constexpr int bit_of(cell place) { return layout::bit_of(place); }
    static constexpr cell cell_at(int bit) { return layout::cell_at(bit); }
    /// What a step adds to a bit's number.
    static constexpr int stride(direction way) { return layout::stride(way); }

    [[nodiscard]] constexpr word_array words() const {
        word_array made{};
        std::size_t next = 0;
        detail::for_each_word(bits_, [&](std::uint64_t part) { made[next++] = part; });
        return made;
    }

    [[nodiscard]] constexpr cell_set cells() const { return layout::cells_of(bits_); }
    [[nodiscard]] constexpr bool empty() const { return !bits_; }
    [[nodiscard]] constexpr int size() const { return detail::count(bits_); }
    [[nodiscard]] constexpr bool contains(cell place) const {
        return layout::board.contains(place) && has_bit(bit_of(place));
    }
    /// Precondition: `0 <= bit < bit_count`.
    [[nodiscard]] constexpr bool has_bit(int bit) const { return detail::has(bits_, bit); }
    [[nodiscard]] constexpr iterator begin() const { return iterator(bits_); }
    [[nodiscard]] constexpr iterator end() const { return {}; }

    /// Each square's neighbour, if it has one that way.
    template <direction Way>
    [[nodiscard]] constexpr bitboard shifted() const {
        return bitboard(layout::template step<Way>(bits_) & layout::table.squares);
    }

    constexpr bitboard& operator&=(const bitboard& other) { return *this = *this & other; }
    constexpr bitboard& operator|=(const bitboard& other) { return *this = *this | other; }
    constexpr bitboard& operator^=(const bitboard& other) { return *this = *this ^ other; }
    constexpr bitboard& operator-=(const bitboard& other) { return *this = *this - other; }
    friend constexpr bitboard operator&(const bitboard& a, const bitboard& b) { return bitboard(a.bits_ & b.bits_); }
    friend constexpr bitboard operator|(const bitboard& a, const bitboard& b) { return bitboard(a.bits_ | b.bits_); }
    friend constexpr bitboard operator^(const bitboard& a, const bitboard& b) { return bitboard(a.bits_ ^ b.bits_); }
    friend constexpr bitboard operator-(const bitboard& a, const bitboard& b) { return bitboard(a.bits_ & ~b.bits_); }
    friend constexpr bitboard operator~(const bitboard& a) { return all() ^ a; }
    friend constexpr bool operator==(const bitboard&, const bitboard&) = default;

private:
    friend detail::bitboard_access;

    constexpr explicit bitboard(const bits& squares) : bits_(squares) {}

    bits bits_{};
};

}  // namespace hopstone::draughts

namespace hopstone::detail {

struct bitboard_access {
    template <class Shape>
    HOPSTONE_INLINE static constexpr const auto& bits(const draughts::bitboard<Shape>& whole) {
        return whole.bits_;
    }

    template <class Shape, class Bits>
    HOPSTONE_INLINE static constexpr draughts::bitboard<Shape> make(const Bits& squares) {
        return draughts::bitboard<Shape>(squares);
    }
};

}  // namespace hopstone::detail
