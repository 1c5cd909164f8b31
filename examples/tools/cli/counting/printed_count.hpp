#pragma once

#include <optional>
#include <string_view>

#include <hopstone/analysis/uint128.hpp>

namespace hopstone::cli {

/// The node count in what another program printed: the last whole number that stands by the word "nodes", as in
/// "12 nodes" or "Nodes searched: 12", or else the last whole number. Commas may group its digits in threes.
std::optional<uint128> printed_count(std::string_view output);

}  // namespace hopstone::cli
