#pragma once

#include <string>
#include <string_view>

#include <hopstone/board/detail/cell_reader.hpp>
#include <hopstone/core/concepts.hpp>

namespace hopstone {

/// A cell's name in the variant's notation, such as "32" or "c3". Precondition: the cell is on the board.
inline std::string to_string(const variant_info& game, cell place) {
    return std::string(std::string_view(detail::cell_name(game, place)));
}

/// Reads a number or, in any variant of draughts, a name such as "c3" with White at the bottom.
/// Fails with `syntax` or `no_such_cell`.
constexpr result<cell> parse_cell(const variant_info& game, std::string_view name) {
    detail::scanner text(name);
    const result<cell> found = detail::read_cell(game, text);
    if (found && !text.at_end()) return text.expected("nothing more");
    return found;
}

/// These two overloads use the position's variant.
template <playable P>
std::string to_string(const P& position, cell place) {
    return to_string(position.info(), place);
}

template <playable P>
constexpr result<cell> parse_cell(const P& position, std::string_view name) {
    return parse_cell(position.info(), name);
}

}  // namespace hopstone
