#pragma once

#include <hopstone/core/detail/bits.hpp>
#include <hopstone/core/isa.hpp>

// Four bitboards in an AVX2 register. This uses the compilers' vector extension, because <immintrin.h> alone would add
// half a second to every file that uses the library.

#ifdef HOPSTONE_X86_PATHS
namespace hopstone::inline v1::detail::avx2 {

using lanes = word __attribute__((vector_size(32)));

HOPSTONE_AVX2 inline lanes load(const void* four_words) {
    lanes loaded;
    __builtin_memcpy(&loaded, four_words, sizeof loaded);
    return loaded;
}

HOPSTONE_AVX2 inline void store(lanes some, void* four_words) { __builtin_memcpy(four_words, &some, sizeof some); }

/// Moves every bit up by `offset`, or down if that is negative.
HOPSTONE_AVX2 inline lanes shift(lanes some, int offset) { return offset >= 0 ? some << offset : some >> -offset; }

HOPSTONE_AVX2 inline bool any(lanes some) {
    using operand = long long __attribute__((vector_size(32)));
    return __builtin_ia32_ptestz256(reinterpret_cast<operand>(some), reinterpret_cast<operand>(some)) == 0;
}

/// All bits in the lanes that are empty, and none in the others.
HOPSTONE_AVX2 inline lanes where_empty(lanes some) { return reinterpret_cast<lanes>(some == 0); }

/// A bit for each lane whose highest bit is set.
HOPSTONE_AVX2 inline word lane_mask(lanes some) {
    using operand = double __attribute__((vector_size(32)));
    return static_cast<word>(__builtin_ia32_movmskpd256(reinterpret_cast<operand>(some)));
}

/// The set bits of each lane, summed over several registers. Each half byte looks its count up in a table.
template <int Count>
HOPSTONE_AVX2 lanes count_bits(const lanes (&sets)[Count]) {
    using bytes = char __attribute__((vector_size(32)));
    constexpr bytes table{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                          0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    constexpr word low_halves = 0x0F0F0F0F0F0F0F0F;
    bytes sums{};
#pragma GCC unroll 8
    for (const lanes set : sets) {
        sums += __builtin_ia32_pshufb256(table, reinterpret_cast<bytes>(set & low_halves)) +
                __builtin_ia32_pshufb256(table, reinterpret_cast<bytes>((set >> 4) & low_halves));
    }
    return reinterpret_cast<lanes>(__builtin_ia32_psadbw256(sums, bytes{}));
}

/// Writes 16 bytes, each from the place among 16 others that `order` gives.
HOPSTONE_AVX2 inline void shuffle(const void* from, const void* order, void* to) {
    using bytes = char __attribute__((vector_size(16)));
    bytes some;
    bytes places;
    __builtin_memcpy(&some, from, sizeof some);
    __builtin_memcpy(&places, order, sizeof places);
    some = __builtin_ia32_pshufb128(some, places);
    __builtin_memcpy(to, &some, sizeof some);
}

HOPSTONE_AVX2 inline word sum(lanes some) { return some[0] + some[1] + some[2] + some[3]; }

}  // namespace hopstone::inline v1::detail::avx2
#endif
