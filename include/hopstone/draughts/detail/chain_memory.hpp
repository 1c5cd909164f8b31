#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include <hopstone/core/detail/bits.hpp>
#include <hopstone/core/random.hpp>

namespace hopstone::inline v1::detail {

/// Stirs one more number into a hash.
constexpr word stir(word hash, word added) { return random_source(random_source(hash)() ^ added)(); }

/// The partial captures that a search has been through. A piece can take the same victims in many orders, and what
/// follows need only be searched once. Ordinary searches end before it `is_needed`, and so allocate nothing.
///
/// For each set of victims it marks where the piece has stood. A set is known by a 64-bit hash, so the longest search
/// known has less than one chance in a million to mistake one for another.
class chain_memory {
public:
    HOPSTONE_INLINE constexpr explicit chain_memory(bool wanted = true) : patience_(wanted ? 4096 : INT64_MAX) {}
    chain_memory(const chain_memory&) = delete;
    chain_memory& operator=(const chain_memory&) = delete;
    HOPSTONE_INLINE constexpr ~chain_memory() {
        if (slots_ != nullptr) delete[] slots_;  // The test saves a call.
    }

    /// Counts a step of the search, and says whether it has gone on long enough to be worth remembering.
    HOPSTONE_INLINE constexpr bool is_needed() { return --patience_ < 0; }

    [[nodiscard]] constexpr word marks(word hash) const { return slots_ != nullptr ? slot_for(hash).marks : 0; }

    /// Adds some marks, and returns those that are new. With no more memory to be had it starts afresh, which only
    /// costs time.
    HOPSTONE_NOINLINE constexpr word mark(word hash, word added) {
        if (4 * used_ >= 3 * size_ && !grow()) clear();
        if (slots_ == nullptr || added == 0) return added;
        slot& found = slot_for(hash);
        used_ += found.marks == 0 ? 1 : 0;
        found.hash = hash;
        return added & ~std::exchange(found.marks, found.marks | added);
    }

    constexpr void clear() {
        for (std::size_t i = 0; i < size_; ++i) slots_[i] = {};
        used_ = 0;
    }

private:
    /// Empty without a mark.
    struct slot {
        word hash;
        word marks;
    };

    /// 64 MiB.
    static constexpr std::size_t most_slots = std::size_t{1} << 22;

    /// Where it is, or else the empty slot where it belongs.
    [[nodiscard]] constexpr slot& slot_for(word hash) const {
        auto index = static_cast<std::size_t>(hash & (size_ - 1));
        while (slots_[index].marks != 0 && slots_[index].hash != hash) index = (index + 1) & (size_ - 1);
        return slots_[index];
    }

    HOPSTONE_COLD constexpr bool grow() {
        if (std::is_constant_evaluated() || size_ == most_slots) return false;
        const std::size_t size = size_ == 0 ? 4096 : 2 * size_;
        slot* const larger = new (std::nothrow) slot[size]();
        if (larger == nullptr) return false;
        const slot* const old = std::exchange(slots_, larger);
        for (std::size_t left = std::exchange(size_, size); left > 0; --left) {
            if (old[left - 1].marks != 0) slot_for(old[left - 1].hash) = old[left - 1];
        }
        delete[] old;
        return true;
    }

    std::int64_t patience_;
    slot* slots_ = nullptr;
    std::size_t size_ = 0;
    std::size_t used_ = 0;
};

}  // namespace hopstone::inline v1::detail
