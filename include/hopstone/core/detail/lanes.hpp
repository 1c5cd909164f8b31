#pragma once

#include <cstddef>
#include <cstring>
#include <utility>

#include <hopstone/core/detail/lanes/portable.hpp>

#if defined(HOPSTONE_HAS_AVX2) && defined(HOPSTONE_HAS_GNU_VECTORS)
#include <hopstone/core/detail/lanes/x86.hpp>
#elif defined(HOPSTONE_HAS_AVX2)
#include <hopstone/core/detail/lanes/x86_intrinsics.hpp>
#elif defined(HOPSTONE_HAS_NEON)
#include <hopstone/core/detail/lanes/neon.hpp>
#elif defined(HOPSTONE_HAS_WASM_SIMD)
#include <hopstone/core/detail/lanes/wasm.hpp>
#endif
#ifdef HOPSTONE_HAS_AVX512
#include <hopstone/core/detail/lanes/x86_avx512.hpp>
#endif

namespace hopstone::detail {

template <isa::tag Isa, class = std::make_integer_sequence<int, 32 / sizeof(typename lane_ops<Isa>::part)>>
class lanes;

/// Words that are worked on at once: the vocabulary in which every vector kernel is written. Use it only inside
/// `call_kernel`, through functions that are `HOPSTONE_INLINE`. All that tells lanes apart needs four, in vectors.
///
/// `I` runs over its registers. Each operation expands that itself, since kernels take several times as long to compile
/// if it goes through helpers.
template <isa::tag Isa, int... I>
class lanes<Isa, std::integer_sequence<int, I...>> {
    using ops = lane_ops<Isa>;
    using part = typename ops::part;
    static constexpr int parts = sizeof...(I);
    static constexpr int part_words = words_in<part>;

public:
    static constexpr int size = parts * part_words;

    /// Uninitialised, like a word; `lanes{}` is empty.
    lanes() = default;
    // Not trivial, so that it is passed in the same way whatever instruction set a function is compiled for.
    HOPSTONE_INLINE lanes(const lanes& other) : part_{other.part_[I]...} {}
    HOPSTONE_INLINE lanes& operator=(const lanes& other) {  // NOLINT(bugprone-unhandled-self-assignment)
        ((part_[I] = other.part_[I]), ...);
        return *this;
    }
    ~lanes() = default;

    /// The same in every lane.
    HOPSTONE_INLINE lanes(word each) {
        if constexpr (part_words >= 4) ops::fill(part_[0], each);
        if constexpr (part_words == 2) ((part_[I] = part{each, each}), ...);
        if constexpr (part_words == 1) ((part_[I] = each), ...);
    }

    HOPSTONE_INLINE lanes(word a, word b, word c, word d) {
        [[maybe_unused]] const word all[]{a, b, c, d};
        if constexpr (part_words == 4) ops::make(part_[0], a, b, c, d);
        if constexpr (part_words == 2) ((part_[I] = part{all[2 * I], all[2 * I + 1]}), ...);
    }

    HOPSTONE_INLINE static lanes load(const void* words) {
        lanes loaded;
        (std::memcpy(&loaded.part_[I], static_cast<const char*>(words) + I * sizeof(part), sizeof(part)), ...);
        return loaded;
    }

    /// Lane `i` gets `word_for(i)`.
    template <class WordFor>
    HOPSTONE_INLINE static lanes gather(WordFor word_for) {
        static_assert(parts == 1);
        lanes made;
        [&]<int... Lane>(std::integer_sequence<int, Lane...>) HOPSTONE_INLINE {
            if constexpr (part_words >= 4) {
                ops::make(made.part_[0], word_for(Lane)...);
            } else {
                made.part_[0] = part{word_for(Lane)...};
            }
        }(std::make_integer_sequence<int, size>());
        return made;
    }

    /// In halves, which does not stall on what has just been written in halves.
    HOPSTONE_INLINE static lanes load_halves(const void* low, const void* high) {
        lanes loaded;
        if constexpr (part_words == 4) {
            ops::join(loaded.part_[0], low, high);
        } else {
            std::memcpy(&loaded.part_[0], low, 2 * sizeof(word));
            std::memcpy(&loaded.part_[1], high, 2 * sizeof(word));
        }
        return loaded;
    }

    HOPSTONE_INLINE void store(void* words) const {
        (store_part(part_[I], static_cast<char*>(words) + I * sizeof(part)), ...);
    }

    /// Stores the lanes that have a bit in `keep` side by side, and may write anything after them up to `size` words.
    HOPSTONE_INLINE void store_packed(word* words, [[maybe_unused]] unsigned keep) const {
        static_assert(parts == 1);
        part packed = part_[0];
        if constexpr (part_words >= 4) ops::pack(packed, keep);
        store_part(packed, words);
        if constexpr (part_words == 2) words[keep & 1] = packed[1];
    }

#define HOPSTONE_LANEWISE(sign)                                                  \
    HOPSTONE_INLINE lanes& operator sign##=(const lanes & other) {               \
        ((part_[I] = part_[I] sign other.part_[I]), ...);                        \
        return *this;                                                            \
    }                                                                            \
    HOPSTONE_INLINE friend lanes operator sign(const lanes& a, const lanes& b) { \
        lanes made;                                                              \
        ((made.part_[I] = a.part_[I] sign b.part_[I]), ...);                     \
        return made;                                                             \
    }

    HOPSTONE_LANEWISE(&)
    HOPSTONE_LANEWISE(|)
    HOPSTONE_LANEWISE(^)
    HOPSTONE_LANEWISE(+)
    HOPSTONE_LANEWISE(-)
    // Precondition: each count is under 64.
    HOPSTONE_LANEWISE(<<)
    HOPSTONE_LANEWISE(>>)
#undef HOPSTONE_LANEWISE

    HOPSTONE_INLINE lanes operator~() const {
        lanes made;
        ((made.part_[I] = ~part_[I]), ...);
        return made;
    }

    /// Moves every bit up by `Offset`, or down if that is negative.
    template <int Offset>
    [[nodiscard]] HOPSTONE_INLINE lanes shifted() const {
        lanes made;
        if constexpr (Offset >= 0) ((made.part_[I] = part_[I] << Offset), ...);
        if constexpr (Offset < 0) ((made.part_[I] = part_[I] >> -Offset), ...);
        return made;
    }

    [[nodiscard]] HOPSTONE_INLINE lanes shifted_up(int by) const {
        lanes made;
        ((made.part_[I] = part_[I] << by), ...);
        return made;
    }

    /// Lane `i` gets what lane `i ^ By` has.
    template <int By>
    [[nodiscard]] HOPSTONE_INLINE lanes exchanged() const {
        lanes made;
        ((made.part_[I] = part_[I ^ By / part_words]), ...);
        if constexpr (part_words == 4) ops::template exchange<By>(made.part_[0]);
        if constexpr (part_words == 2 && By % 2 == 1) ((made.part_[I] = part{made.part_[I][1], made.part_[I][0]}), ...);
        return made;
    }

    /// `one` in the lanes where `mask` has all bits, and `other` where it has none.
    HOPSTONE_INLINE friend lanes choose(const lanes& mask, const lanes& one, const lanes& other) {
        return other ^ ((one ^ other) & mask);
    }

    // `lane_ops` gives the meaning of the rest.

    [[nodiscard]] HOPSTONE_INLINE lanes where_empty() const {
        lanes made = *this;
        (ops::where_empty(made.part_[I]), ...);
        return made;
    }
    [[nodiscard]] HOPSTONE_INLINE lanes where_less(const lanes& other) const {
        lanes made = *this;
        (ops::where_less(made.part_[I], other.part_[I]), ...);
        return made;
    }
    [[nodiscard]] HOPSTONE_INLINE lanes times(const lanes& other) const {
        lanes made = *this;
        (ops::multiply(made.part_[I], other.part_[I]), ...);
        return made;
    }

    [[nodiscard]] HOPSTONE_INLINE word top_bits() const {
        return ((ops::top_bits(part_[I]) << (I * part_words)) | ...);
    }

    /// A bit for each lane that is not empty.
    [[nodiscard]] HOPSTONE_INLINE unsigned occupied() const {
        if constexpr (part_words == 8) {
            return ops::occupied(part_[0]);
        } else {
            return static_cast<unsigned>(where_empty().top_bits()) ^ ((1U << size) - 1);
        }
    }

    /// The lowest set bit of each lane, which it removes.
    HOPSTONE_INLINE lanes take_lowest() {
        const lanes before = *this;
        *this &= before - 1;
        return before ^ *this;
    }

    [[nodiscard]] HOPSTONE_INLINE bool any() const {
        const part all = (part_[I] | ...);
        return ops::any(all);
    }

    /// The set bits of each lane, summed over several sets.
    template <std::size_t Count>
    HOPSTONE_INLINE static lanes count_bits(const lanes (&sets)[Count]) {
        lanes total{};
        unrolled<Count>([&]<int Set>() HOPSTONE_INLINE { total.add_count_of(sets[Set]); });
        (ops::end_count(total.part_[I]), ...);
        return total;
    }

    [[nodiscard]] HOPSTONE_INLINE word sum() const {
        const lanes pairs = *this + exchanged<2>();
        word words[4];
        pairs.store(words);
        return words[0] + words[1];
    }

    /// Calls `visit(word)` for each lane.
    template <class Visit>
    HOPSTONE_INLINE void for_each(Visit visit) const {
        word words[size];
        store(words);
        unrolled<size>([&]<int Lane>() HOPSTONE_INLINE { visit(words[Lane]); });
    }

private:
    /// The copy lets the register stay one.
    HOPSTONE_INLINE static void store_part(const part& some, void* to) {
        const part stored = some;
        std::memcpy(to, &stored, sizeof stored);
    }

    HOPSTONE_INLINE void add_count_of(const lanes& some) {
        lanes counted = some;
        (ops::begin_count(counted.part_[I]), ...);
        *this += counted;
    }

    part part_[sizeof...(I)];
};

/// As many as the widest register holds, which on the portable path is one word. It is for kernels whose lanes are all
/// alike, and keeps their code equally short on every instruction set.
template <isa::tag Isa>
using register_lanes =
    lanes<std::conditional_t<std::is_same_v<Isa, isa::avx512>, avx512_whole, Isa>, std::integer_sequence<int, 0>>;

}  // namespace hopstone::detail
