#pragma once

#include <hopstone/chain/route.hpp>

namespace hopstone::inline v1 {

/// What `diagram` and `svg` show besides the pieces. Cells that the board lacks are ignored.
struct diagram_options {
    /// Each cell's number, or the files and ranks of an algebraic board.
    bool numbers = true;
    /// ANSI colours for a terminal. An SVG always has colours.
    bool colour = false;
    /// The board as the player opposite sees it.
    bool flipped = false;
    /// Cells to point out, such as `move_entry::next()`.
    cell_set marked{};
    /// A route to trace, such as `game::last_route()` or `move_entry::path()`.
    route last_move{};
};

}  // namespace hopstone::inline v1
