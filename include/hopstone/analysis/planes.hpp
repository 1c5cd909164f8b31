#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include <hopstone/draughts/setup.hpp>
#include <hopstone/halma/setup.hpp>

// A position as input planes for a neural network. The layout is stable. Each plane is the board's bounding box, row by
// row from the top left, with a cell at `topology::point_of`.
//
//              draughts                                      Halma
//   first      White's men and kings, Black's men and kings  the pegs of each corner's colour
//   last - 2   the cells of the board                        the same
//   last - 1   the pieces of the player to move              the same
//   last       on a king, its count of moves in a row        the goals of the player to move

namespace hopstone {

struct plane_shape {
    int planes;
    int height;
    int width;

    [[nodiscard]] constexpr std::size_t size() const { return static_cast<std::size_t>(planes * height * width); }

    friend constexpr bool operator==(const plane_shape&, const plane_shape&) = default;
};

constexpr plane_shape plane_shape_of(const variant_info& game) {
    const int kinds_of_piece = game.family == family::draughts ? 4 : static_cast<int>(game.board.corners().size());
    return {kinds_of_piece + 3, game.board.height(), game.board.width()};
}

namespace detail {

/// Fills one plane after another.
class plane_writer {
public:
    constexpr plane_writer(const topology& board, std::span<float> planes) : board_(board), rest_(planes) {}

    constexpr void mark(cell place, int value) {
        const point at = board_.point_of(place);
        rest_[static_cast<std::size_t>(at.y * board_.width() + at.x)] = static_cast<float>(value);
    }

    constexpr void add_plane(const cell_set& cells) {
        for (const cell place : cells) mark(place, 1);
        rest_ = rest_.subspan(static_cast<std::size_t>(board_.height() * board_.width()));
    }

private:
    const topology& board_;
    std::span<float> rest_;
};

constexpr void write_planes(const draughts::definition& game, const draughts::setup& placed, plane_writer& out) {
    for (const int player : {draughts::white, draughts::black}) {
        out.add_plane(placed.men_of(player));
        out.add_plane(placed.kings_of(player));
    }
    out.add_plane(game.info.board.cells());
    out.add_plane(placed.pieces_of(placed.to_move));
    for (const draughts::king_streak& streak : placed.streaks) {
        if (streak.moves != 0) out.mark(streak.king, streak.moves);
    }
}

constexpr void write_planes(const halma::definition& game, const halma::setup& placed, plane_writer& out) {
    for (int colour = 0; colour < game.corner_count(); ++colour) out.add_plane(placed.pegs_of(colour));
    out.add_plane(game.info.board.cells());
    out.add_plane(placed.pieces_of(placed.to_move));
    cell_set goals;
    for (const int colour : placed.seats.colours_of(placed.to_move)) {
        goals |= game.goal(colour, placed.colour_count());
    }
    out.add_plane(goals);
}

}  // namespace detail

/// Writes the first `plane_shape_of(position.info()).size()` numbers of `planes`, or fails with `too_large`.
template <playable P>
constexpr result<void> write_planes(const P& position, std::span<float> planes) {
    const std::size_t size = plane_shape_of(position.info()).size();
    if (planes.size() < size) {
        return error(errc::too_large, "the planes have ", size, " numbers, and the buffer holds ", planes.size());
    }
    std::fill_n(planes.begin(), size, 0.0F);
    detail::plane_writer out(position.info().board, planes);
    position.visit_setup([&](const auto& game, const auto& placed) { detail::write_planes(game, placed, out); });
    return {};
}

}  // namespace hopstone
