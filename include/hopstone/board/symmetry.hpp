#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include <hopstone/board/any_move.hpp>
#include <hopstone/board/topology.hpp>

namespace hopstone {

/// A rotation or reflection that maps a board onto itself.
class symmetry {
public:
    /// Reflects left and right if `mirrored`, and then rotates clockwise by `degrees`. Empty if that does not map the
    /// board onto itself.
    static constexpr std::optional<symmetry> of(const topology& board, int degrees, bool mirrored = false) {
        const int notch = board.lattice() == lattice::triangular ? 60 : 90;
        if (degrees % notch != 0) return std::nullopt;
        symmetry made((degrees % 360 + 360) % 360, mirrored);

        const auto moved = [&](cell place) {
            point to = board.point_of(place) - board.point_of(cell(0));
            if (mirrored) to.x = -to.x;
            for (int turned = 0; turned < made.degrees_; turned += notch) {
                to = notch == 60 ? point{(to.x - 3 * to.y) / 2, (to.x + to.y) / 2} : point{-to.y, to.x};
            }
            return to;
        };
        const point shift = top_left(board, [&](cell place) { return board.point_of(place); }) - top_left(board, moved);
        for (const cell place : board.cells()) {
            const std::optional<cell> image = board.cell_at(moved(place) + shift);
            if (!image) return std::nullopt;
            made.images_[static_cast<std::size_t>(place.index())] = *image;
        }
        return made;
    }

    /// From 0 to 359.
    [[nodiscard]] constexpr int degrees() const { return degrees_; }
    [[nodiscard]] constexpr bool mirrored() const { return mirrored_; }

    /// Precondition, here and below: the cells are on the board.
    constexpr cell operator()(cell place) const { return images_[static_cast<std::size_t>(place.index())]; }

    constexpr cell_set operator()(const cell_set& cells) const {
        cell_set images;
        for (const cell place : cells) images.insert((*this)(place));
        return images;
    }

    constexpr any_move operator()(const any_move& move) const {
        if (move.is_pass()) return move;
        return {(*this)(move.from()), (*this)(move.to()), (*this)(move.captured()), move.crowns_in_passing()};
    }

    friend constexpr bool operator==(const symmetry&, const symmetry&) = default;

private:
    constexpr symmetry(int degrees, bool mirrored) : degrees_(degrees), mirrored_(mirrored) {}

    template <class PointOf>
    static constexpr point top_left(const topology& board, PointOf point_of) {
        point least = point_of(cell(0));
        for (const cell place : board.cells()) {
            least = {(std::min)(least.x, point_of(place).x), (std::min)(least.y, point_of(place).y)};
        }
        return least;
    }

    std::array<cell, max_cells> images_{};
    int degrees_;
    bool mirrored_;
};

/// All symmetries of a board, the identity first: 12 for a star, 8 for a square grid, 4 for a draughts board.
/// Allocates.
inline std::vector<symmetry> symmetries(const topology& board) {
    std::vector<symmetry> all;
    for (const bool mirrored : {false, true}) {
        for (int degrees = 0; degrees < 360; degrees += 30) {
            if (const std::optional<symmetry> found = symmetry::of(board, degrees, mirrored)) all.push_back(*found);
        }
    }
    return all;
}

}  // namespace hopstone
