#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <hopstone/runtime/any_position.hpp>

#include "arguments.hpp"

// What every command that takes a GAME has in common.

namespace hopstone::cli {

inline constexpr flag work_limit_flag{"work-limit", "N", "refuse a position whose moves take more than N hops to find"};

/// Zero if there is none.
std::uint64_t read_work_limit(const arguments& given);

/// --position, --players, --colours, --seats, --rule, --turn-limit, --deadline and --play, and then a command's own
/// flags.
std::vector<flag> with_position_flags(const std::vector<flag>& own);

/// An unknown name is a `usage_error`.
any_variant variant_named(std::string_view name);

/// The game of the first operand, as the flags but --play set it up.
any_position read_start(const arguments& given);

/// The same after the moves of --play, for counting: no draw, turn limit or deadline applies.
any_position read_position(const arguments& given);

}  // namespace hopstone::cli
