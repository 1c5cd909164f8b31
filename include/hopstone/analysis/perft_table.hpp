#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <type_traits>

#include <hopstone/analysis/detail/count_store.hpp>
#include <hopstone/analysis/detail/position_key.hpp>

namespace hopstone {

namespace detail {
template <playable P>
class subtree_counter;
}

/// The memory in which `deep_perft` keeps the counts of positions that it has seen. It compares whole positions, so
/// no collision can spoil a count. It serves one call at a time, and a later call under the same rules gains from it.
class perft_table {
public:
    /// 16 TiB.
    static constexpr std::uint64_t max_megabytes = std::uint64_t{1} << 24;

    /// A megabyte is 2^20 bytes. Most systems supply the memory only as it is used. Fails with `too_large`.
    static result<perft_table> with_megabytes(std::uint64_t megabytes) {
        if (megabytes < 1 || megabytes > max_megabytes) {
            return error(errc::too_large, "a table has 1 to ", max_megabytes, " MB, not ", megabytes);
        }
        const std::uint64_t words = (megabytes << 20) / sizeof(atomic_word);
        perft_table made;
        made.size_ = static_cast<std::size_t>(words);
        if (made.size_ == words) {
            made.memory_.reset(static_cast<atomic_word*>(std::calloc(made.size_, sizeof(atomic_word))));
        }
        if (!made.memory_)
            return error(errc::too_large, "there is not enough memory for a table of ", megabytes, " MB");
        return made;
    }

private:
    template <playable P>
    friend class detail::subtree_counter;

    using atomic_word = std::atomic<detail::word>;

    /// All that a count depends on and a key leaves out.
    struct rules {
        /// A game that was made at run time can be freed, and another take its address, so its name counts too.
        const variant_info* game = nullptr;
        std::string name{};
        halma::seating seats{};
        house_rules house{};
        bool routes = false;

        friend bool operator==(const rules&, const rules&) = default;
    };

    struct release {
        void operator()(atomic_word* memory) const { std::free(memory); }
    };

    perft_table() = default;

    /// Forgets all that was counted under other rules.
    template <class Definition, class Setup>
    detail::count_store open(const Definition& game, const Setup& placed, bool routes) {
        rules wanted{.game = &game.info, .name = std::string(game.info.name), .routes = routes};
        if constexpr (detail::is_halma_setup<Setup>) {
            wanted.seats = placed.seats;
            wanted.house = placed.house;
        }
        const std::span memory(memory_.get(), size_);
        if (rules_.game != nullptr && rules_ != wanted) {
            for (atomic_word& part : memory) part.store(0, std::memory_order_relaxed);
        }
        rules_ = wanted;
        return {memory, detail::position_key(game, placed).words().size()};
    }

    std::unique_ptr<atomic_word, release> memory_;
    std::size_t size_ = 0;
    rules rules_;
};

}  // namespace hopstone
