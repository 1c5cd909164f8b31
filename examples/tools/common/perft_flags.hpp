#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include <hopstone/analysis/deep_perft.hpp>

#include "arguments.hpp"

// What the programs that count nodes have in common.

namespace hopstone::cli {

inline constexpr flag routes_flag{"routes", "", "count every route of a capture, as the published English figures do"};
inline constexpr flag threads_flag{"threads", "N", "count on N threads (default 1)"};
inline constexpr flag hash_flag{"hash", "MB", "keep the counts of positions seen in a table of this size (default 0)"};

/// The second operand.
inline int read_depth(const arguments& given) {
    return static_cast<int>(to_integer("DEPTH", given.operands()[1], 0, max_perft_depth));
}

inline int read_threads(const arguments& given) {
    return static_cast<int>(given.integer("threads", 1, max_perft_threads).value_or(1));
}

inline std::int64_t read_hash_megabytes(const arguments& given) {
    return given.integer("hash", 0, perft_table::max_megabytes).value_or(0);
}

/// None without --hash.
inline std::optional<perft_table> make_table(const arguments& given) {
    const std::int64_t megabytes = read_hash_megabytes(given);
    if (megabytes == 0) return std::nullopt;
    result<perft_table> table = perft_table::with_megabytes(static_cast<std::uint64_t>(megabytes));
    if (!table) throw usage_error("--hash: " + table.error().message());
    return *std::move(table);
}

}  // namespace hopstone::cli
