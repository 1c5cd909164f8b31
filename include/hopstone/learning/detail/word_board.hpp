#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <hopstone/draughts/detail/fast/layout.hpp>

namespace hopstone::detail {

/// A board of draughts in one word, as `draughts_layout` has it, but at run time.
class word_board {
public:
    /// If the board does not fit, its squares share bits.
    explicit word_board(const topology& board)
        : width_(board.width()),
          lattice_(board.lattice()),
          fits_(bit_at({board.width() - 1, board.height() - 1}) < 64) {
        for (const cell place : board.cells()) {
            const int bit = bit_at(board.point_of(place)) % 64;
            bits_[static_cast<std::size_t>(place.index())] = static_cast<std::uint8_t>(bit);
        }
    }

    [[nodiscard]] bool fits() const { return fits_; }
    [[nodiscard]] int bit_of(cell place) const { return bits_[static_cast<std::size_t>(place.index())]; }
    [[nodiscard]] word only(cell place) const { return single<word>(bit_of(place)); }

    /// What `before` takes for a direction.
    [[nodiscard]] unsigned stride(direction way) const { return static_cast<unsigned>(bit_at(offset(lattice_, way))); }

    /// The bits that lie one stride before these, with no regard for the edges. GCC makes more of `std::rotr`.
    HOPSTONE_INLINE static word before(word bits, unsigned stride) {
        return bits >> (stride & 63U) | bits << ((0U - stride) & 63U);
    }

private:
    [[nodiscard]] int bit_at(point place) const { return draughts_bit(lattice_, width_, place); }

    int width_;
    lattice lattice_;
    bool fits_;
    std::array<std::uint8_t, max_cells> bits_{};
};

}  // namespace hopstone::detail
