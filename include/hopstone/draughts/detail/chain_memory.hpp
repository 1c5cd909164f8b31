#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include <hopstone/core/detail/compiler.hpp>
#include <hopstone/core/random.hpp>

namespace hopstone::inline v1::detail {

/// Stirs one more number into a fingerprint.
constexpr std::uint64_t stir(std::uint64_t fingerprint, std::uint64_t added) {
    return random_source(random_source(fingerprint)() ^ added)();
}

/// The partial captures that a search has been through. A king can take the same pieces in many orders, and what
/// follows need only be searched once. Ordinary searches end before `patience` runs out, and so allocate nothing.
///
/// It keeps 64-bit fingerprints, so the longest search known has one chance in 10^11 to mistake one for another.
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

    [[nodiscard]] constexpr bool contains(std::uint64_t fingerprint) const {
        return slots_ != nullptr && slot_for(fingerprint) != 0;
    }

    /// Returns whether it is new. With no more memory to be had it forgets it, which only costs time.
    HOPSTONE_NOINLINE constexpr bool insert(std::uint64_t fingerprint) {
        if (contains(fingerprint)) return false;
        if (4 * used_ < 3 * size_ || grow()) {
            slot_for(fingerprint) = fingerprint;
            ++used_;
        }
        return true;
    }

private:
    /// 64 MiB.
    static constexpr std::size_t most_slots = std::size_t{1} << 23;

    /// Where it is, or else the empty slot where it belongs.
    [[nodiscard]] constexpr std::uint64_t& slot_for(std::uint64_t fingerprint) const {
        auto index = static_cast<std::size_t>(fingerprint & (size_ - 1));
        while (slots_[index] != 0 && slots_[index] != fingerprint) index = (index + 1) & (size_ - 1);
        return slots_[index];
    }

    constexpr bool grow() {
        if (std::is_constant_evaluated() || size_ == most_slots) return false;
        const std::size_t size = size_ == 0 ? 8192 : 2 * size_;
        auto* const larger = new (std::nothrow) std::uint64_t[size]();
        if (larger == nullptr) return false;
        const std::uint64_t* const old = std::exchange(slots_, larger);
        for (std::size_t left = std::exchange(size_, size); left > 0; --left) {
            if (old[left - 1] != 0) slot_for(old[left - 1]) = old[left - 1];
        }
        delete[] old;
        return true;
    }

    std::int64_t patience_;
    std::uint64_t* slots_ = nullptr;
    std::size_t size_ = 0;
    std::size_t used_ = 0;
};

}  // namespace hopstone::inline v1::detail
