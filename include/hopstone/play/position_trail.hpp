#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <hopstone/core/concepts.hpp>
#include <hopstone/play/detail/grow.hpp>

namespace hopstone {

template <playable P>
class game_state;

namespace detail {
struct course_access;
}

/// The hashes of those positions in a line of play that could occur again. A `game_state` needs them to count
/// repetitions. Before a state adds a position, it truncates the trail to its own ply, so one trail serves a whole
/// depth-first search. Finding a repetition takes constant time.
class position_trail {
public:
    /// Reserves memory for this many positions.
    void reserve(std::size_t positions) {
        steps_.reserve(positions);
        latest_.reserve(positions + first_buckets);
    }

private:
    template <playable P>
    friend class game_state;
    friend detail::course_access;

    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t first_buckets = 16;

    struct step {
        std::uint64_t hash;
        /// The step before it in its bucket.
        std::uint32_t earlier;
        int occurrences;
    };

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(steps_.size()); }
    [[nodiscard]] std::uint64_t last_hash() const { return steps_.back().hash; }

    /// Says how often the position has now stood.
    int push(std::uint64_t hash) {
        if (steps_.size() >= 2 * latest_.size()) add_buckets();
        std::uint32_t& latest = bucket_of(hash);
        std::uint32_t same = latest;
        while (same != none && steps_[same].hash != hash) same = steps_[same].earlier;
        detail::push_sparingly(steps_, {hash, latest, same == none ? 1 : steps_[same].occurrences + 1});
        latest = size() - 1;
        return steps_.back().occurrences;
    }

    void shrink_to(std::uint32_t steps) {
        for (; size() > steps; steps_.pop_back()) bucket_of(last_hash()) = steps_.back().earlier;
    }

    std::uint32_t& bucket_of(std::uint64_t hash) {
        return latest_[static_cast<std::uint32_t>(hash) & (latest_.size() - 1)];
    }

    HOPSTONE_NOINLINE void add_buckets() {
        latest_.assign(latest_.empty() ? first_buckets : 2 * latest_.size(), none);
        for (std::uint32_t index = 0; index < size(); ++index) {
            steps_[index].earlier = std::exchange(bucket_of(steps_[index].hash), index);
        }
    }

    std::vector<step> steps_;
    /// By bucket, its last step.
    std::vector<std::uint32_t> latest_;
};

}  // namespace hopstone
