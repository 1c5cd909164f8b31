#pragma once

#include <optional>

#include <hopstone/chain/route.hpp>

namespace hopstone {

/// What `diagram` and `svg` show besides the pieces. Cells that the board lacks are ignored.
struct diagram_options {
    /// Show each cell's number, or the files and ranks of an algebraic board.
    bool numbers = true;
    /// ANSI colours for a terminal. An SVG always has colours.
    bool colour = false;
    /// Turn the board round, as the opposite player sees it.
    bool flipped = false;
    /// Cells to highlight, such as `move_entry::next()`.
    cell_set marked{};
    /// A route to trace, such as `game::last_route()` or `move_entry::path()`.
    route last_move{};
    /// The player whose side is at the bottom, as in `view_from`. It is ignored if there is no such player.
    std::optional<int> seat{};
};

}  // namespace hopstone
