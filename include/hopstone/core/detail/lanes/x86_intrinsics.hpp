#pragma once

#include <immintrin.h>

#include <hopstone/core/detail/lanes/pack_orders.hpp>
#include <hopstone/core/detail/lanes/portable.hpp>

// AVX2 for MSVC, which has no operators on vectors.

namespace hopstone::detail {

template <>
struct lane_ops<isa::avx2> {
    struct part {
        __m256i all;

        friend part operator&(const part& a, const part& b) { return {_mm256_and_si256(a.all, b.all)}; }
        friend part operator|(const part& a, const part& b) { return {_mm256_or_si256(a.all, b.all)}; }
        friend part operator^(const part& a, const part& b) { return {_mm256_xor_si256(a.all, b.all)}; }
        friend part operator+(const part& a, const part& b) { return {_mm256_add_epi64(a.all, b.all)}; }
        friend part operator-(const part& a, const part& b) { return {_mm256_sub_epi64(a.all, b.all)}; }
        friend part operator<<(const part& a, const part& b) { return {_mm256_sllv_epi64(a.all, b.all)}; }
        friend part operator>>(const part& a, const part& b) { return {_mm256_srlv_epi64(a.all, b.all)}; }
        friend part operator<<(const part& a, int by) { return {_mm256_slli_epi64(a.all, by)}; }
        friend part operator>>(const part& a, int by) { return {_mm256_srli_epi64(a.all, by)}; }
        friend part operator~(const part& a) { return {_mm256_xor_si256(a.all, _mm256_set1_epi64x(-1))}; }
    };

    static void where_empty(part& some) { some.all = _mm256_cmpeq_epi64(some.all, _mm256_setzero_si256()); }
    static void where_less(part& some, const part& other) { some.all = _mm256_cmpgt_epi64(other.all, some.all); }
    static void multiply(part& some, const part& other) { some.all = _mm256_mul_epu32(some.all, other.all); }
    static word top_bits(const part& some) {
        return static_cast<word>(_mm256_movemask_pd(_mm256_castsi256_pd(some.all)));
    }
    static bool any(const part& some) { return _mm256_testz_si256(some.all, some.all) == 0; }

    static void begin_count(part& some) {
        const __m256i table =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const part low{_mm256_set1_epi8(15)};
        some.all = _mm256_add_epi8(_mm256_shuffle_epi8(table, (some & low).all),
                                   _mm256_shuffle_epi8(table, (some >> 4 & low).all));
    }
    static void end_count(part& some) { some.all = _mm256_sad_epu8(some.all, _mm256_setzero_si256()); }

    static void shuffle(const void* from, const void* order, void* to) {
        _mm_storeu_si128(static_cast<__m128i*>(to), _mm_shuffle_epi8(half_at(from), half_at(order)));
    }

    static void pack(part& some, unsigned keep) {
        const __m256i order = _mm256_load_si256(reinterpret_cast<const __m256i*>(pack_orders.of[keep]));
        some.all = _mm256_permutevar8x32_epi32(some.all, order);
    }
    static void join(part& some, const void* low, const void* high) {
        some.all = _mm256_set_m128i(half_at(high), half_at(low));
    }
    template <int By>
    static void exchange(part& some) {
        some.all = _mm256_permute4x64_epi64(some.all, By | (By ^ 1) << 2 | (By ^ 2) << 4 | (By ^ 3) << 6);
    }
    static void make(part& some, word a, word b, word c, word d) {
        some.all = _mm256_setr_epi64x(as_signed(a), as_signed(b), as_signed(c), as_signed(d));
    }
    static void fill(part& some, word each) { some.all = _mm256_set1_epi64x(as_signed(each)); }

private:
    static long long as_signed(word bits) { return static_cast<long long>(bits); }
    static __m128i half_at(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }
};

}  // namespace hopstone::detail
