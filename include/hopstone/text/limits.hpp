#pragma once

#include <cstddef>

#include <hopstone/board/detail/cell_reader.hpp>

namespace hopstone {

/// The longest position text that the library reads. The longest that it writes has about 1,000 bytes.
inline constexpr std::size_t max_position_bytes = detail::longest_position_text;

}  // namespace hopstone
