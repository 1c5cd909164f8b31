#pragma once

#include <cstdint>
#include <string_view>

#include <hopstone/board/topology.hpp>
#include <hopstone/core/error.hpp>

namespace hopstone {

enum class family : std::uint8_t { draughts, halma, jumping };

constexpr std::string_view to_string(family kind) {
    return kind == family::draughts ? "draughts" : kind == family::halma ? "halma" : "jumping";
}

/// The facts about a variant that do not depend on its rules.
struct variant_info {
    std::string_view name;
    std::string_view description;
    hopstone::family family;
    const topology& board;
    /// Cells are written as "c3", not as numbers.
    bool algebraic = false;
};

namespace detail {

/// Precondition: the cell is on the board.
constexpr fixed_text<4> cell_name(const variant_info& game, cell place) {
    if (!game.algebraic) return fixed_text<4>::join(game.board.number_of(place));
    const point at = game.board.point_of(place);
    return fixed_text<4>::join(static_cast<char>('a' + at.x), game.board.height() - at.y);
}

constexpr std::string_view cell_noun(const variant_info& game) {
    return game.board.lattice() == lattice::triangular ? "hole" : "square";
}

HOPSTONE_COLD constexpr error no_such_index(const variant_info& game, cell place) {
    return error(errc::no_such_cell, game.name, " has no ", cell_noun(game), " of index ", place.index());
}

}  // namespace detail

}  // namespace hopstone
