#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <hopstone/core/detail/compiler.hpp>

// Types that describe a batch's observations and actions.

namespace hopstone {

/// A run of bytes in an observation.
struct observation_part {
    std::string_view name;
    std::size_t offset;
    std::size_t size;
};

/// A symmetry of the game, as two permutations. Item `i` of an image is item `observations[i]` of the observation, or
/// item `actions[i]` of the mask or policy.
struct batch_symmetry {
    std::vector<std::int32_t> observations;
    std::vector<std::int32_t> actions;

    friend bool operator==(const batch_symmetry&, const batch_symmetry&) = default;
};

}  // namespace hopstone
