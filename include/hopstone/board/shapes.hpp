#pragma once

#include <array>

#include <hopstone/board/lattice.hpp>

namespace hopstone::inline v1 {

/// How a checkered board lies and is numbered, with White at the bottom.
struct checkering {
    /// The bottom left square is not played on.
    bool light_corner = false;
    /// Square 1 is at the bottom right, not at the top left.
    bool numbered_backward = false;
};

/// The dark squares of a draughts board.
template <int Width, int Height = Width, checkering Style = checkering{}>
struct checkered {
    static constexpr auto lattice = hopstone::lattice::checkered;
    static constexpr int width = Width;
    static constexpr int height = Height;
    static constexpr bool numbered_backward = Style.numbered_backward;

    static constexpr bool contains(point place) {
        return ((place.x + Height - 1 - place.y) % 2 == 1) == Style.light_corner;
    }
};

/// All squares of a rectangle.
template <int Width, int Height = Width>
struct grid {
    static constexpr auto lattice = hopstone::lattice::square;
    static constexpr int width = Width;
    static constexpr int height = Height;
    static constexpr std::array<corner, 4> corners{
        {{"NW", {0, 0}}, {"NE", {Width - 1, 0}}, {"SE", {Width - 1, Height - 1}}, {"SW", {0, Height - 1}}}};

    static constexpr bool contains(point /*place*/) { return true; }
};

/// A six-pointed star whose points are triangles of `Side` rows. The usual board is `star<4>`.
template <int Side = 4>
struct star {
    static constexpr auto lattice = hopstone::lattice::triangular;
    static constexpr int width = 6 * Side + 1;
    static constexpr int height = 4 * Side + 1;
    static constexpr std::array<corner, 6> corners{{{"N", {3 * Side, 0}},
                                                    {"NE", {6 * Side, Side}},
                                                    {"SE", {6 * Side, 3 * Side}},
                                                    {"S", {3 * Side, 4 * Side}},
                                                    {"SW", {0, 3 * Side}},
                                                    {"NW", {0, Side}}}};

    static constexpr bool contains(point place) {
        const int aside = detail::magnitude(place.x - 3 * Side);
        const auto in_triangle = [&](int row) { return row <= 3 * Side && aside <= row && (row - aside) % 2 == 0; };
        return in_triangle(place.y) || in_triangle(4 * Side - place.y);
    }
};

/// `Side` by `Side` holes, standing on a tip, in rows of 1, 2, ... `Side` ... 2, 1.
template <int Side>
struct rhombus {
    static constexpr auto lattice = hopstone::lattice::triangular;
    static constexpr int width = 2 * Side - 1;
    static constexpr int height = 2 * Side - 1;
    static constexpr std::array<corner, 2> corners{{{"N", {Side - 1, 0}}, {"S", {Side - 1, 2 * Side - 2}}}};

    static constexpr bool contains(point place) {
        const int to_edge = Side - 1 - detail::magnitude(place.x - Side + 1) - detail::magnitude(place.y - Side + 1);
        return to_edge >= 0 && to_edge % 2 == 0;
    }
};

/// A star with its four side points closed: a rhombus that keeps the star's numbers.
template <int Side = 4>
struct two_pointed_star : star<Side> {
    static constexpr std::array<corner, 2> corners{star<Side>::corners[0], star<Side>::corners[3]};

    static constexpr bool closed(point place) { return !rhombus<2 * Side + 1>::contains({place.x - Side, place.y}); }
};

}  // namespace hopstone::inline v1
