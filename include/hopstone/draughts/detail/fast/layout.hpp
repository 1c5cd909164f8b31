#pragma once

#include <bit>
#include <cstdint>

#include <hopstone/board/topology.hpp>
#include <hopstone/core/detail/bits.hpp>

namespace hopstone::detail {

/// Where the squares of a draughts board lie in a bitboard.
///
/// Rows follow each other from the top. On a checkered board an unused bit after every second row makes each step the
/// same shift everywhere, and catches diagonal steps off the side. Other steps that would wrap round are masked.
constexpr int draughts_bit(lattice kind, int width, point place) {
    return kind == lattice::checkered ? (place.x + ((width + 1) | 1) * place.y) / 2 : place.x + width * place.y;
}

template <shape Shape>
struct draughts_layout {
    static constexpr const topology& board = topology_of<Shape>;
    static constexpr int bit_count =
        draughts_bit(Shape::lattice, Shape::width, {Shape::width - 1, Shape::height - 1}) + 1;
    using bits = bits_for<bit_count>;
    static constexpr int longest_line = Shape::width > Shape::height ? Shape::width : Shape::height;

    static constexpr int bit_at(point place) { return draughts_bit(Shape::lattice, Shape::width, place); }
    static constexpr int stride(direction way) { return bit_at(offset(Shape::lattice, way)); }

    struct tables {
        std::uint8_t bit_of[max_cells]{};
        cell cell_at[(bit_count + 63) / 64 * 64]{};
        bits squares{};
        bits top_row{};
        bits bottom_row{};
        /// By direction, the squares that have a neighbour there.
        bits inside[8]{};
    };

    static constexpr tables table = [] {
        tables made;
        for (const cell place : board.cells()) {
            const point at = board.point_of(place);
            const int bit = bit_at(at);
            made.bit_of[place.index()] = static_cast<std::uint8_t>(bit);
            made.cell_at[bit] = place;
            made.squares |= single<bits>(bit);
            if (at.y == 0) made.top_row |= single<bits>(bit);
            if (at.y == Shape::height - 1) made.bottom_row |= single<bits>(bit);
            for (int way = 0; way < 8; ++way) {
                if (board.neighbour(place, static_cast<direction>(way))) made.inside[way] |= single<bits>(bit);
            }
        }
        return made;
    }();

    static constexpr int bit_of(cell place) { return table.bit_of[place.index()]; }
    static constexpr cell cell_at(int bit) { return table.cell_at[bit]; }

    /// Where a player's men are crowned. White is player 0.
    HOPSTONE_INLINE static constexpr bits last_row(int player) {
        return player == 0 ? table.top_row : table.bottom_row;
    }

    static constexpr bits bits_of(const cell_set& cells) {
        bits made{};
        for (const cell place : cells) made |= single<bits>(bit_of(place));
        return made;
    }

    static constexpr cell_set cells_of(const bits& squares) {
        cell_set made;
        for_each_bit(squares, [&](int bit) { made.insert(cell_at(bit)); });
        return made;
    }

    template <direction Way>
    static constexpr bits inside = table.inside[static_cast<int>(Way)];

    /// A shift can carry a square over the edge to another square.
    template <direction Way>
    static constexpr bool wraps = static_cast<bool>(shift<stride(Way)>(table.squares & ~inside<Way>) & table.squares);

    /// Moves squares some way along a line, with no regard for the edges. Where the unused bits can catch a step off
    /// the top, this rotates, which x86 can do without first copying the operand.
    template <direction Way, int Squares = 1>
    HOPSTONE_INLINE static constexpr bits advance(const bits& squares) {
        if constexpr (bit_count + stride(Way) <= 64 && bit_count - stride(Way) <= 64) {
            constexpr int by = Squares * stride(Way) & 63;
            return std::rotl(squares, by);
        } else {
            return shift<Squares * stride(Way)>(squares);
        }
    }

    /// The neighbours of some squares. The result may hold unused bits, so mask it before stepping on.
    template <direction Way>
    HOPSTONE_INLINE static constexpr bits step(const bits& squares) {
        return advance<Way>(wraps<Way> ? squares & inside<Way> : squares);
    }

    /// The squares whose neighbour is one of these.
    template <direction Way>
    HOPSTONE_INLINE static constexpr bits before(const bits& squares) {
        return step<opposite(Way)>(squares);
    }

    /// Some pieces, and every empty square that they can slide to (a Kogge-Stone fill).
    template <direction Way, int Farthest = longest_line - 1>
    HOPSTONE_INLINE static constexpr bits slide(bits pieces, bits empty) {
        if constexpr (wraps<Way>) empty &= inside<opposite(Way)>;
        pieces |= empty & advance<Way>(pieces);
        empty &= advance<Way>(empty);
        pieces |= empty & advance<Way, 2>(pieces);
        empty &= advance<Way, 2>(empty);
        pieces |= empty & advance<Way, 4>(pieces);
        if constexpr (Farthest > 7) pieces |= empty & advance<Way, 4>(empty) & advance<Way, 8>(pieces);
        return pieces;
    }

    /// What kings on some squares see: the empty squares in a direction, and the first occupied ones. It may miss the
    /// last square of a line, where nothing can be taken.
    template <direction Way>
    HOPSTONE_INLINE static constexpr bits seen_from(const bits& squares, const bits& empty) {
        return step<Way>(slide<Way, longest_line - 3>(squares, empty));
    }

    /// Those of some pieces that have an empty square on both sides along an axis.
    template <direction Axis>
    HOPSTONE_INLINE static constexpr bits exposed(const bits& pieces, const bits& empty) {
        return pieces & step<Axis>(empty) & before<Axis>(empty);
    }
};

}  // namespace hopstone::detail
