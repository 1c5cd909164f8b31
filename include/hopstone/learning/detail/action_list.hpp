#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include <hopstone/core/detail/bits.hpp>
#include <hopstone/core/random.hpp>

namespace hopstone::detail {

/// The legal actions of one game, a bit for each, in memory that its slot owns.
class action_list {
public:
    explicit action_list(std::span<word> bits) : bits_(bits) {}

    void clear() const { std::fill(bits_.begin(), bits_.end(), 0); }
    /// Precondition, here and for `contains`: the batch has such an action.
    HOPSTONE_INLINE void add(int action, bool wanted = true) const { word_of(action) |= single<word>(action, wanted); }
    [[nodiscard]] HOPSTONE_INLINE bool contains(int action) const { return has(word_of(action), action); }

    [[nodiscard]] bool empty() const {
        word any = 0;
        for (const word some : bits_) any |= some;
        return any == 0;
    }

    /// One of them, each as likely as another, or 0 if there is none.
    [[nodiscard]] int pick(random_source& random) const {
        int size = 0;
        for (const word some : bits_) size += count(some);
        int rank = below(random(), size);
        if (size == 0) return 0;
        std::size_t index = 0;
        for (; rank >= count(bits_[index]); ++index) rank -= count(bits_[index]);
        word some = bits_[index];
        for (; rank > 0; --rank) some = without_lowest(some);
        return static_cast<int>(64 * index) + lowest(some);
    }

    /// Writes 1 or 0 for every action. A loop over the legal ones alone would be mispredicted in each word.
    HOPSTONE_INLINE void write(std::span<std::uint8_t> mask) const {
        const std::size_t whole_words = mask.size() / 64;
        for (std::size_t index = 0; index < whole_words; ++index) spread(bits_[index], &mask[64 * index]);
        if (whole_words == bits_.size()) return;
        std::uint8_t rest[64];
        spread(bits_.back(), rest);
        std::copy_n(rest, mask.size() % 64, &mask[64 * whole_words]);
    }

private:
    static constexpr auto bytes_by_bits = [] {
        std::array<std::array<std::uint8_t, 8>, 256> made{};
        for (unsigned bits = 0; bits < 256; ++bits) {
            for (unsigned bit = 0; bit < 8; ++bit) made[bits][bit] = bits >> bit & 1;
        }
        return made;
    }();

    HOPSTONE_INLINE static void spread(word some, std::uint8_t* out) {
        unrolled<8>([&]<int Byte>() HOPSTONE_INLINE {
            std::memcpy(out + 8 * Byte, bytes_by_bits[some >> 8 * Byte & 255].data(), 8);
        });
    }

    [[nodiscard]] word& word_of(int action) const { return bits_[static_cast<std::size_t>(action) / 64]; }

    std::span<word> bits_;
};

}  // namespace hopstone::detail
