#pragma once

#include <hopstone/core/detail/lanes/x86.hpp>

// GCC and Clang. Assembly stands where their built-ins differ.

namespace hopstone::detail {

/// Skylake lacks this one instruction. A branch that always goes one way costs less than a second copy of each kernel.
inline bool has_vector_popcount() { return __builtin_cpu_supports("avx512vpopcntdq"); }

/// The four words of AVX2, with twice the registers and with logic of three operands.
template <>
struct lane_ops<isa::avx512> : lane_ops<isa::avx2> {
    HOPSTONE_AVX512 static void begin_count(part& some) {
        if (!has_vector_popcount()) return lane_ops<isa::avx2>::begin_count(some);
        // Volatile, so that it is never moved above the test.
        asm volatile("vpopcntq %0, %0" : "+v"(some));
    }
    HOPSTONE_AVX512 static void end_count(part& some) {
        if (!has_vector_popcount()) lane_ops<isa::avx2>::end_count(some);
    }
};

template <>
struct lane_ops<avx512_whole> {
    using part HOPSTONE_VECTOR_OF(64) = word;
    using bytes HOPSTONE_VECTOR_OF(64) = char;
    using longs HOPSTONE_VECTOR_OF(64) = long long;

    HOPSTONE_AVX512 static void where_empty(part& some) { some = part(some == 0); }
    HOPSTONE_AVX512 static void where_less(part& some, const part& other) { some = part(some < other); }
    HOPSTONE_AVX512 static void multiply(part& some, const part& other) {
        asm("vpmuludq %0, %1, %0" : "+v"(some) : "v"(other));
    }
    HOPSTONE_AVX512 static unsigned occupied(const part& some) {
        constexpr int not_equal = 4;
        unsigned char mask = __builtin_ia32_cmpq512_mask(longs(some), longs{}, not_equal, 0xFF);
        // If GCC sees a comparison being widened, it may spill one byte of the result and then read four back.
        asm("" : "+k"(mask));
        return mask;
    }
    HOPSTONE_AVX512 static bool any(const part& some) { return occupied(some) != 0; }

    HOPSTONE_AVX512 static void begin_count(part& some) {
        if (has_vector_popcount()) {
            asm volatile("vpopcntq %0, %0" : "+v"(some));
        } else {
            some = count_in_halves(some) + count_in_halves(some >> 4);
        }
    }
    HOPSTONE_AVX512 static void end_count(part& some) {
        if (!has_vector_popcount()) some = part(__builtin_ia32_psadbw512(bytes(some), bytes{}));
    }

    /// In a register, since a compressing store to memory is very slow on Zen 4.
    HOPSTONE_AVX512 static void pack(part& some, unsigned keep) {
        some = part(__builtin_ia32_compressdi512_mask(longs(some), longs(some), static_cast<unsigned char>(keep)));
    }
    template <class... Words>
    HOPSTONE_AVX512 static void make(part& some, Words... each) {
        some = part{each...};
    }
    HOPSTONE_AVX512 static void fill(part& some, word each) { some = part{} + each; }

private:
    /// The lower half of each byte looks its count up in a table.
    HOPSTONE_AVX512 static part count_in_halves(const part& some) {
        constexpr word first = 0x0302020102010100;
        constexpr word last = 0x0403030203020201;
        part counts{first, last, first, last, first, last, first, last};
        asm("vpshufb %1, %0, %0" : "+v"(counts) : "v"(some & 0x0F0F0F0F0F0F0F0F));
        return counts;
    }
};

}  // namespace hopstone::detail
