#pragma once

#include <string>

#include <hopstone/text/detail/svg_painter.hpp>
#include <hopstone/text/diagram_options.hpp>
#include <hopstone/text/position_text.hpp>

namespace hopstone {

/// The board as a whole SVG document, which can also stand inside an HTML page: it has no ids, styles or scripts.
/// In Halma each goal is tinted in the colour whose goal it is.
template <playable P>
std::string svg(const P& position, const diagram_options& chosen = {}) {
    return position.visit_setup([&](const auto& game, const auto& placed) {
        const detail::scene shown(game, placed, chosen);
        return detail::svg_painter(shown, to_string(position)).paint();
    });
}

}  // namespace hopstone
