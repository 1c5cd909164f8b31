#pragma once

#include <hopstone/core/detail/lanes/pack_orders.hpp>
#include <hopstone/core/detail/lanes/portable.hpp>

// GCC and Clang. These are their built-ins, because <immintrin.h> alone would add half a second to every file.

// GCC for Windows cannot align the stack to more than 16 bytes (GCC bug 54412), so nothing here asks GCC to. Clang must
// keep the full alignment, since it assumes that of every reference to a vector, whatever the type says.
#ifdef __clang__
#define HOPSTONE_VECTOR_OF(bytes) [[gnu::vector_size(bytes)]]
#else
#define HOPSTONE_VECTOR_OF(bytes) [[gnu::vector_size(bytes), gnu::aligned(16)]]
#endif

namespace hopstone::detail {

template <>
struct lane_ops<isa::avx2> {
    using part HOPSTONE_VECTOR_OF(32) = word;
    using bytes HOPSTONE_VECTOR_OF(32) = char;
    using halves HOPSTONE_VECTOR_OF(32) = int;
    using longs HOPSTONE_VECTOR_OF(32) = long long;
    using reals HOPSTONE_VECTOR_OF(32) = double;

    HOPSTONE_AVX2 static void where_empty(part& some) { some = part(some == 0); }
    HOPSTONE_AVX2 static void where_less(part& some, const part& other) { some = part(longs(some) < longs(other)); }
    HOPSTONE_AVX2 static void multiply(part& some, const part& other) {
        some = part(__builtin_ia32_pmuludq256(halves(some), halves(other)));
    }
    HOPSTONE_AVX2 static word top_bits(const part& some) {
        return static_cast<word>(__builtin_ia32_movmskpd256(reals(some)));
    }
    HOPSTONE_AVX2 static bool any(const part& some) { return __builtin_ia32_ptestz256(longs(some), longs(some)) == 0; }

    /// Each half byte looks its count up in a table.
    HOPSTONE_AVX2 static void begin_count(part& some) {
        constexpr bytes table{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                              0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
        constexpr word low = 0x0F0F0F0F0F0F0F0F;
        some = part(__builtin_ia32_pshufb256(table, bytes(some & low)) +
                    __builtin_ia32_pshufb256(table, bytes(some >> 4 & low)));
    }
    HOPSTONE_AVX2 static void end_count(part& some) { some = part(__builtin_ia32_psadbw256(bytes(some), bytes{})); }

    HOPSTONE_AVX2 static void shuffle(const void* from, const void* order, void* to) {
        using sixteen = char __attribute__((vector_size(16)));
        sixteen some;
        sixteen places;
        __builtin_memcpy(&some, from, sizeof some);
        __builtin_memcpy(&places, order, sizeof places);
        some = __builtin_ia32_pshufb128(some, places);
        __builtin_memcpy(to, &some, sizeof some);
    }

    // Only a register of four words needs the rest.
    HOPSTONE_AVX2 static void pack(part& some, unsigned keep) {
        halves order;
        __builtin_memcpy(&order, pack_orders.of[keep], sizeof order);
        some = part(__builtin_ia32_permvarsi256(halves(some), order));
    }
    HOPSTONE_AVX2 static void join(part& some, const void* low, const void* high) {
        using pair = word __attribute__((vector_size(16)));
        pair first;
        pair second;
        __builtin_memcpy(&first, low, sizeof first);
        __builtin_memcpy(&second, high, sizeof second);
#if __has_builtin(__builtin_shufflevector)
        some = __builtin_shufflevector(first, second, 0, 1, 2, 3);
#else
        some = part{first[0], first[1], second[0], second[1]};
#endif
    }
    template <int By>
    HOPSTONE_AVX2 static void exchange(part& some) {
#if __has_builtin(__builtin_shufflevector)
        some = __builtin_shufflevector(some, some, By, By ^ 1, By ^ 2, By ^ 3);
#else
        some = __builtin_shuffle(some, part{By, By ^ 1, By ^ 2, By ^ 3});
#endif
    }
    HOPSTONE_AVX2 static void make(part& some, word a, word b, word c, word d) { some = part{a, b, c, d}; }
    HOPSTONE_AVX2 static void fill(part& some, word each) { some = part{each, each, each, each}; }
};

}  // namespace hopstone::detail
