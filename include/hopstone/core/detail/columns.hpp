#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <hopstone/core/detail/lanes.hpp>

// Queues for kernels that keep a row of words in each lane. A kernel holds a queue's `end` itself while it writes, so
// that it stays in a register.

namespace hopstone::detail {

inline constexpr std::size_t block_rows = 512;
/// The most lanes of any register. Every queue has space for that many after its last row.
inline constexpr std::size_t most_lanes = 8;

template <class Lanes>
inline constexpr unsigned every_lane = (1U << Lanes::size) - 1;

/// The set bits of `keep`. Narrow registers are those of processors that may be slow to count them.
template <class Lanes>
HOPSTONE_INLINE inline std::size_t lanes_in(unsigned keep) {
    return Lanes::size <= 2 ? keep - keep / 2 : static_cast<std::size_t>(std::popcount(keep));
}

/// Takes the sets of all lanes apart together. It calls `visit(keep, bit)` with the next bit of each set, where `keep`
/// has a bit for each lane that had one left, and may have none. The end is often mispredicted, so for large sets it
/// pays to look for it only after every `Round` calls.
template <int Round = 1, class Lanes, class Visit>
HOPSTONE_INLINE inline void for_each_lane_bit(const Lanes& sets, Visit visit) {
    Lanes left = sets;
    do {
        unrolled<Round>([&]<int>() HOPSTONE_INLINE {
            const unsigned keep = left.occupied();
            visit(keep, left.take_lowest());
        });
    } while (left.occupied() != 0);
}

/// Rows of `Width` words, stored column by column, so that one load gives a word of several rows.
template <int Width>
struct columns {
    alignas(64) word column[Width][block_rows + most_lanes];
    std::size_t size = 0;

    /// Writes the lanes that have a bit in `keep`. Precondition: `end <= block_rows`.
    template <class Lanes, class... More>
    HOPSTONE_INLINE void push(std::size_t& end, unsigned keep, const Lanes& first, const More&... more) {
        int index = 0;
        first.store_packed(column[0] + end, keep);
        (more.store_packed(column[++index] + end, keep), ...);
        end += lanes_in<Lanes>(keep);
    }

    /// Sets the size, and fills up the last register with empty rows.
    void close(std::size_t end) {
        for (auto& each : column) std::memset(each + end, 0, most_lanes * sizeof(word));
        size = end;
    }
};

/// Some rows of a block, by number. Listing a row costs one narrow store, where copying it costs a wide one a column.
struct row_list {
    std::uint16_t row[block_rows + most_lanes];
    std::size_t size;

    /// Lists `first + lane` for the lanes that have a bit in `keep`.
    template <class Lanes>
    HOPSTONE_INLINE void push(std::size_t& end, unsigned keep, std::size_t first) {
        for (int lane = 0; lane < Lanes::size; lane += 4) {
            const unsigned some = Lanes::size <= 4 ? keep : keep >> lane & 15;
            word four = 0;
            std::memcpy(&four, lanes_by_bits[some], sizeof four);
            four += (first + static_cast<std::size_t>(lane)) * 0x0001000100010001;
            std::memcpy(row + end, &four, sizeof four);
            end += lanes_in<Lanes>(some);
        }
    }

    /// Sets the size, and fills up the last register with the number of an empty row.
    void close(std::size_t end, std::size_t empty_row) {
        for (std::size_t lane = 0; lane < most_lanes; ++lane) row[end + lane] = static_cast<std::uint16_t>(empty_row);
        size = end;
    }

    /// Calls `handle(rows)` for each register of rows, and then keeps only those whose lanes it returns not empty.
    template <class Lanes, class Handle>
    HOPSTONE_INLINE void sift(Handle handle) {
        row_list places;
        std::size_t end = 0;
        for (std::size_t first = 0; first < size; first += Lanes::size) {
            places.push<Lanes>(end, handle(static_cast<const std::uint16_t*>(row + first)).occupied(), first);
        }
        const std::size_t empty_row = row[size];
        for (std::size_t kept = 0; kept < end; ++kept) row[kept] = row[places.row[kept]];
        close(end, empty_row);
    }

private:
    static constexpr std::uint16_t lanes_by_bits[16][4]{{},     {0},       {1},       {0, 1},      {2},    {0, 2},
                                                        {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                                        {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
};

/// A column's words for a register of listed rows.
template <class Lanes>
HOPSTONE_INLINE inline Lanes gather(const word* column, const std::uint16_t* listed) {
    return Lanes::gather([&](int lane) HOPSTONE_INLINE { return column[listed[lane]]; });
}

template <class Lanes>
HOPSTONE_INLINE inline void scatter(word* column, const std::uint16_t* listed, const Lanes& words) {
    words.for_each([&](word each) HOPSTONE_INLINE { column[*listed++] = each; });
}

}  // namespace hopstone::detail
