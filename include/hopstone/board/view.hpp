#pragma once

#include <algorithm>
#include <optional>

#include <hopstone/board/topology.hpp>

namespace hopstone {

/// A rotated board, as a player at one of its sides sees it. The view keeps a reference to the board.
class board_view {
public:
    /// Turns clockwise by so many sixths of a circle on a triangular lattice, and by quarters on any other.
    HOPSTONE_NOINLINE constexpr explicit board_view(const topology& board, int turns = 0)
        : board_(&board), turns_((turns % full_turn(board) + full_turn(board)) % full_turn(board)) {
        // The board's own frame has room for its closed cells, and a half turn keeps it.
        const point last{board.width() - 1, board.height() - 1};
        point low = turned(turns_ == 0 ? point{} : last);
        point high = low + last;
        if (2 * turns_ % full_turn(board) != 0) {
            low = high = turned(board.point_of(cell(0)));
            for (const cell place : board.cells()) {
                const point at = turned(board.point_of(place));
                low = {(std::min)(low.x, at.x), (std::min)(low.y, at.y)};
                high = {(std::max)(high.x, at.x), (std::max)(high.y, at.y)};
            }
        }
        low_ = low;
        far_ = high - low;
    }

    static constexpr int full_turn(const topology& board) { return board.lattice() == lattice::triangular ? 6 : 4; }

    [[nodiscard]] constexpr int turns() const { return turns_; }
    /// As the player opposite sees it.
    [[nodiscard]] constexpr board_view flipped() const { return board_view(*board_, turns_ + full_turn(*board_) / 2); }

    // As in `topology`, in whole columns and rows.
    [[nodiscard]] constexpr int columns() const { return far_.x + 1; }
    [[nodiscard]] constexpr int rows() const { return far_.y + 1; }
    [[nodiscard]] constexpr point point_of(cell place) const { return turned(board_->point_of(place)) - low_; }
    [[nodiscard]] constexpr std::optional<cell> cell_at(point shown) const {
        const point gap = shown + low_;
        if (board_->lattice() == lattice::triangular && (gap.x + gap.y) % 2 != 0) return std::nullopt;
        return board_->cell_at(board_->point_of(cell(0)) +
                               rotated(gap, (full_turn(*board_) - turns_) % full_turn(*board_)));
    }

    // As in `topology`, in a drawing with half a unit of margin.
    [[nodiscard]] constexpr double width() const { return board_->drawn(far_, 1.0).x; }
    [[nodiscard]] constexpr double height() const { return board_->drawn(far_, 1.0).y; }
    [[nodiscard]] constexpr drawing_point centre(cell place) const { return board_->drawn(point_of(place), 0.5); }

    /// The cell under a pointer, if there is one.
    [[nodiscard]] constexpr std::optional<cell> cell_near(drawing_point shown) const {
        const drawing_point here = centre(cell(0));
        drawing_point gap{shown.x - here.x, shown.y - here.y};
        const drawing_point turn =
            full_turn(*board_) == 6 ? drawing_point{0.5, board_->drawn({0, 1}, 0).y} : drawing_point{0, 1};
        for (int i = 0; i < turns_; ++i) gap = {gap.x * turn.x + gap.y * turn.y, gap.y * turn.x - gap.x * turn.y};
        const drawing_point there = board_->centre_of(cell(0));
        return board_->cell_near({there.x + gap.x, there.y + gap.y});
    }

private:
    /// About the first cell, since a sixth of a turn is whole only from cell to cell.
    [[nodiscard]] constexpr point turned(point place) const {
        return rotated(place - board_->point_of(cell(0)), turns_);
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr point rotated(point gap, int turns) const {
        if (2 * turns == full_turn(*board_)) return point{} - gap;
        for (int i = 0; i < turns; ++i) {
            gap = full_turn(*board_) == 6 ? point{(gap.x - 3 * gap.y) / 2, (gap.x + gap.y) / 2} : point{-gap.y, gap.x};
        }
        return gap;
    }

    const topology* board_;
    int turns_;
    point low_;
    point far_;
};

}  // namespace hopstone
