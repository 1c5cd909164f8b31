#pragma once

#include <hopstone/halma/detail/layout.hpp>
#include <hopstone/halma/move.hpp>

namespace hopstone::inline v1::detail {

/// All moves of a player, as sets: for each direction the pegs that can step, and for each peg where it can jump to.
template <shape Shape>
struct move_sets {
    using layout = halma_layout<Shape>;
    using bits = typename layout::bits;
    using holes = typename layout::holes;

    holes steppers[layout::directions];
    holes jumpers;
    /// In each plane, where its first jumper can land, where its second can, and so on. A few more may be written.
    holes landings[layout::bit_count + 4];

    [[nodiscard]] HOPSTONE_INLINE constexpr int size() const {
        int total = 0;
        unrolled<4 * layout::directions>([&]<int Set>()
                                             HOPSTONE_INLINE { total += count(steppers[Set / 4].plane[Set % 4]); });
        for (int plane = 0; plane < 4; ++plane) {
            for (int i = count(jumpers.plane[plane]); i > 0; --i) total += count(landings[i - 1].plane[plane]);
        }
        return total;
    }

    /// Writes the moves, and returns their end.
    HOPSTONE_INLINE constexpr halma::move* write(halma::move* next) const {
        unrolled<4 * layout::directions>([&]<int Set>() HOPSTONE_INLINE {
            for_each_bit(steppers[Set / 4].plane[Set % 4],
                         [&](int bit) HOPSTONE_INLINE { *next++ = steps.of[Set][bit]; });
        });
        unrolled<4>([&]<int Plane>() HOPSTONE_INLINE {
            const holes* reached = landings;
            for_each_bit(jumpers.plane[Plane], [&](int origin) HOPSTONE_INLINE {
                const cell from = layout::cell_at(Plane, origin);
                for_each_bit((reached++)->plane[Plane],
                             [&](int bit) HOPSTONE_INLINE { *next++ = {from, layout::cell_at(Plane, bit)}; });
            });
        });
        return next;
    }

    /// The move that `write` puts after `rank` others. Precondition: `rank < size()`.
    [[nodiscard]] HOPSTONE_INLINE constexpr halma::move nth(int rank) const {
        for (int set = 0; set < 4 * layout::directions; ++set) {
            const bits& pegs = steppers[set / 4].plane[set % 4];
            if (rank < count(pegs)) return steps.of[set][nth_bit(pegs, rank)];
            rank -= count(pegs);
        }
        for (int plane = 0;; ++plane) {
            const holes* reached = landings;
            for (bits pegs = jumpers.plane[plane]; pegs; pegs = without_lowest(pegs)) {
                const bits& ends = (reached++)->plane[plane];
                if (rank < count(ends))
                    return {layout::cell_at(plane, lowest(pegs)), layout::cell_at(plane, nth_bit(ends, rank))};
                rank -= count(ends);
            }
        }
    }

private:
    struct step_table {
        halma::move of[4 * layout::directions][layout::bit_count]{};
    };

    /// By direction and plane, as in `steppers`, and then by bit.
    static constexpr step_table steps = [] {
        step_table made;
        for (int set = 0; set < 4 * layout::directions; ++set) {
            const int way = set / 4;
            const int plane = set % 4;
            const int beside = layout::neighbour_plane(plane, way);
            const int by = layout::neighbour_shift(plane, way);
            for_each_bit(layout::table.can_step[way].plane[plane], [&](int bit) {
                made.of[set][bit] = {layout::cell_at(plane, bit), layout::cell_at(beside, bit + by)};
            });
        }
        return made;
    }();
};

}  // namespace hopstone::inline v1::detail
