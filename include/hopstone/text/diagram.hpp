#pragma once

#include <string>

#include <hopstone/text/detail/text_painter.hpp>
#include <hopstone/text/diagram_options.hpp>

namespace hopstone {

/// The board in ASCII, each line ending in a newline. Draughts men are `w` and `b`, and kings `W` and `B`; Halma
/// colours have a legend. `[ ]` is a marked cell. A route shows `*` where it landed, `x` where it captured and `( )`
/// at its end.
template <playable P>
HOPSTONE_NOINLINE std::string diagram(const P& position, const diagram_options& chosen = {}) {
    return position.visit_setup([&](const auto& game, const auto& placed) {
        const detail::scene shown(game, placed, chosen);
        return detail::text_painter(shown).paint();
    });
}

}  // namespace hopstone
