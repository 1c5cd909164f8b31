#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>

#include <hopstone/draughts/detail/fast/by_rule_book.hpp>
#include <hopstone/draughts/detail/fast/lane_moves.hpp>
#include <hopstone/draughts/detail/fast/successor_sink.hpp>

// Kernels for the positions after a position's moves. `P` is a `position<V>`, which is nothing but its bitboards.

namespace hopstone::detail {

template <draughts::variant V, class Isa>
inline constexpr bool has_successor_sink =
    has_vectors<Isa> && fits_lanes<V> && std::is_same_v<generator_for<V>, draughts_generator<V>>;

/// Returns the number of positions written, or `no_room`. Precondition: `out` has the generator's `room`.
template <draughts::variant V>
struct write_successors {
    using generator = draughts_generator<V>;

    template <isa::tag Isa, class P>
    HOPSTONE_INLINE static std::size_t run(Isa path, const P* from, const draughts_bitboards<V>* state, P* out) {
        const draughts_bitboards<V> local = state->copy();
        successor_sink<V, Isa> sink(local, out);
        const word attackers = generator::generate(local, sink);
        if (!attackers) return sink.size();

        draughts::move<V> captures[generator::room];
        const std::size_t quiet = V::rules.compulsory_capture ? 0 : sink.size();
        const std::size_t size =
            generator::find_chains(path, local, attackers, {captures, generator::room - quiet}, same_effect::merge);
        if (size == no_room) return no_room;
        for (std::size_t i = 0; i < size; ++i) new (out + quiet + i) P(from->after_unchecked(captures[i]));
        return quiet + size;
    }
};

/// The sum of `count_moves()`, four positions at a time.
template <draughts::variant V>
struct count_in_lanes {
    template <isa::tag Isa, class P>
    HOPSTONE_INLINE static std::uint64_t run(Isa path, const P* all, std::size_t size) {
        using four = lanes<Isa>;
        // Empty boards, which have no moves, fill up the last four.
        const std::size_t whole = size - size % 4;
        word last[4][4]{};
        for (std::size_t i = whole; i < size; ++i) four::load(all + i).store(last[i - whole]);

        four totals{};
        std::uint64_t others = 0;
        for (std::size_t first = 0; first < size; first += 64) {
            // Doubts are gathered, so that a branch is mispredicted once for each and not twice.
            word doubted = 0;
            for (std::size_t next = first; next < size && next < first + 64; next += 4) {
                four doubts;
                const four counts =
                    lane_moves<V, four>(gather<Isa>(next < whole ? static_cast<const void*>(all + next) : last))
                        .count(doubts);
                const four sure = doubts.where_empty();
                totals += counts & sure;
                doubted |= (sure.top_bits() ^ 15) << (next - first);
            }
            for_each_bit(doubted, [&](int index) HOPSTONE_INLINE {
                others += all[first + static_cast<std::size_t>(index)].count_moves(path);
            });
        }
        return totals.sum() + others;
    }

private:
    /// Turns four positions on their side.
    template <isa::tag Isa>
    HOPSTONE_INLINE static lane_boards<lanes<Isa>> gather(const void* positions) {
        using four = lanes<Isa>;
        const auto half = [positions](std::size_t index)
                              HOPSTONE_INLINE { return static_cast<const char*>(positions) + 16 * index; };
        four rows[4];
        unrolled<2>([&]<int Half>() HOPSTONE_INLINE {
            const four even = four::load_halves(half(Half), half(4 + Half));
            const four odd = four::load_halves(half(2 + Half), half(6 + Half));
            rows[2 * Half] = even.template interleaved<0>(odd);
            rows[2 * Half + 1] = even.template interleaved<1>(odd);
        });
        return {rows[0], rows[1], rows[2], rows[3].where_empty()};
    }
};

}  // namespace hopstone::detail
