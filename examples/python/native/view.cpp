#include <hopstone/text/seat_view.hpp>

#include "module.hpp"

namespace hopstone::python {
namespace {

/// Python's `BoardView`.
struct named_view {
    any_variant game;
    board_view view;
};

}  // namespace

void bind_view(nb::module_& module, nb::class_<board_game>& board) {
    nb::class_<named_view>(module, "BoardView", "Where to draw, from the top left. Neighbours are one unit apart.")
        .def_prop_ro("width", [](const named_view& self) { return self.view.width(); })
        .def_prop_ro("height", [](const named_view& self) { return self.view.height(); })
        .def(
            "centre",
            [](const named_view& self, nb::handle square) {
                const drawing_point centre = self.view.centre(cell_from(self.game.info(), square));
                return nb::make_tuple(centre.x, centre.y);
            },
            "square"_a)
        .def(
            "square_near",
            [](const named_view& self, double x, double y) {
                const std::optional<cell> found = self.view.cell_near({x, y});
                return found ? std::optional(to_string(self.game.info(), *found)) : std::nullopt;
            },
            "x"_a, "y"_a, "The square under a pointer, or None.");

    board.def(
        "view_from",
        [](const board_game& self, int player) {
            return named_view{self.position().variant(), *view_from(self.position(), player)};
        },
        "player"_a, "The BoardView with a player's home at the bottom.");
}

}  // namespace hopstone::python
