#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include <hopstone/board/cell.hpp>
#include <hopstone/board/lattice.hpp>

namespace hopstone {

/// A board as data: which points of a box are cells. Cells are numbered from 1, row by row from the top left.
///
/// A shape may also have `corners`, an array of `corner` in clockwise order, which Halma needs, and `options`, a
/// `board_options`.
template <class S>
concept shape = requires(point place) {
    { S::lattice } -> std::convertible_to<lattice>;
    { S::width } -> std::convertible_to<int>;
    { S::height } -> std::convertible_to<int>;
    { S::contains(place) } -> std::same_as<bool>;
};

/// A place in a drawing, from the top left. Neighbours in a row of a square or triangular board are one unit apart.
struct drawing_point {
    double x = 0;
    double y = 0;
};

namespace detail {

/// All that a shape says, but which points are cells.
struct outline {
    hopstone::lattice lattice;
    int width;
    int height;
    bool numbered_backward = false;
    std::span<const corner> corners{};
};

enum class ground : std::uint8_t { none, closed, open };

struct topology_maker;

}  // namespace detail

/// The cells of a board and their neighbours. `topology_of<Shape>` makes one at compile time. Nothing here allocates.
/// Precondition, except for `contains`: each cell is on the board.
class topology {
public:
    static constexpr int max_points = 1280;

    [[nodiscard]] constexpr hopstone::lattice lattice() const { return lattice_; }
    [[nodiscard]] constexpr int width() const { return width_; }
    [[nodiscard]] constexpr int height() const { return height_; }
    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr const cell_set& cells() const { return cells_; }
    [[nodiscard]] constexpr bool contains(cell place) const { return place.index() < size_; }
    [[nodiscard]] constexpr std::span<const corner> corners() const { return corners_; }

    /// The number that players know a cell by. It is `index() + 1` unless the board has closed cells.
    [[nodiscard]] constexpr int number_of(cell place) const { return numbers_[place.index()]; }
    [[nodiscard]] constexpr int highest_number() const { return highest_number_; }
    [[nodiscard]] constexpr std::optional<cell> cell_numbered(int number) const {
        return found(number >= 1 && number <= highest_number_ ? by_number_[number - 1] : 0);
    }

    [[nodiscard]] constexpr point point_of(cell place) const { return places_[place.index()]; }
    [[nodiscard]] constexpr std::optional<cell> cell_at(point place) const { return found(number_at(place)); }

    /// The cells that lie in one direction, nearest first, up to the edge or a gap in the board.
    [[nodiscard]] constexpr std::span<const cell> line(cell from, direction way) const {
        const stretch ahead = stretches_[from.index()][static_cast<int>(way)];
        return {lines_[static_cast<int>(way)] + ahead.own + 1, ahead.length};
    }

    [[nodiscard]] constexpr std::optional<cell> neighbour(cell place, direction way) const {
        if (toward(place, way) == place) return std::nullopt;
        return toward(place, way);
    }

    /// The neighbour, or the cell itself at an edge. This lets a caller avoid a branch.
    [[nodiscard]] constexpr cell toward(cell place, direction way) const {
        return neighbours_[place.index()][static_cast<int>(way)];
    }

    /// The cells whose neighbour in direction `way` is in `cells`.
    [[nodiscard]] HOPSTONE_INLINE constexpr cell_set before(const cell_set& cells, direction way) const {
        const strides& moved = strides_[static_cast<int>(way)];
        if (size_ > 64 || !moved.irregular.empty()) return before_in_general(cells, way);
        const detail::word some = detail::bits_of(cells).words[0];
        // A byte suits both the standard's `rotr` and that of older libc++, whose count is unsigned.
        const auto shifted = [&](int kind) { return std::rotr(some, static_cast<std::uint8_t>(moved.by[kind])); };
        return detail::cells_of({{(shifted(0) & moved.from[0].words[0]) | (shifted(1) & moved.from[1].words[0])}});
    }

    /// The direction in which `to` lies from `from`, if they are different cells on one line.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::optional<direction> direction_between(cell from, cell to) const {
        const point gap = point_of(to) - point_of(from);
        for (const direction way : all_directions) {
            const point step = detail::offset(lattice_, way);
            const bool along = gap.x * step.y == gap.y * step.x && gap.x * step.x + gap.y * step.y > 0;
            if (along && detail::has_direction(lattice_, way)) return way;
        }
        return std::nullopt;
    }

    /// The fewest steps between two cells on an empty, unbounded lattice; diagonal steps only on a checkered one.
    [[nodiscard]] constexpr int distance(cell from, cell to) const {
        const point gap = point_of(to) - point_of(from);
        const int across = detail::magnitude(gap.x);
        const int down = detail::magnitude(gap.y);
        if (across <= down) return down;
        return lattice_ == lattice::triangular ? (across + down) / 2 : across;
    }

    /// Where to draw the middle of a cell, in a picture of `drawing_size()` with half a unit of margin.
    [[nodiscard]] constexpr drawing_point centre_of(cell place) const { return drawn(point_of(place), 0.5); }
    [[nodiscard]] constexpr drawing_point drawing_size() const { return drawn({width_ - 1, height_ - 1}, 1.0); }

    /// Hit-testing: the cell under a point of that picture. There is none on a light square or off the board.
    [[nodiscard]] constexpr std::optional<cell> cell_near(drawing_point place) const {
        std::optional<cell> nearest;
        // Squared distances: at most to the corner of a hole's hexagon, or to the side of a square.
        double least = lattice_ == lattice::triangular ? 1.0 / 3 : 0.25;
        for (const cell each : cells_) {
            const double across = (centre_of(each).x - place.x) * (centre_of(each).x - place.x);
            const double down = (centre_of(each).y - place.y) * (centre_of(each).y - place.y);
            const double gap = lattice_ == lattice::triangular ? across + down : across > down ? across : down;
            if (across <= least && gap <= least) {
                least = gap;
                nearest = std::optional(each);
            }
        }
        return nearest;
    }

private:
    friend class board_view;

    /// Where a cell stands in `lines_`, and how many follow it on its line.
    struct stretch {
        std::uint8_t own;
        std::uint8_t length;
    };

    /// In most boards a step changes a cell's index by one of two amounts, so a whole set can be shifted.
    struct strides {
        int by[2];
        detail::bits_for<max_cells> from[2];
        cell_set irregular;
    };

    friend detail::topology_maker;

    template <class GroundAt>
    constexpr topology(const detail::outline& box, GroundAt ground_at)
        : lattice_(box.lattice), width_(box.width), height_(box.height), corners_(box.corners) {
        for (int i = 0; i < width_ * height_; ++i) {
            const int slot = box.numbered_backward ? width_ * height_ - 1 - i : i;
            const point place{slot % width_, slot / width_};
            const detail::ground there = ground_at(place);
            if (there != detail::ground::none) ++highest_number_;
            if (there != detail::ground::open) continue;
            const cell added(size_);
            places_[size_] = place;
            numbers_[size_] = static_cast<std::uint16_t>(highest_number_);
            cells_.insert(added);
            for (cell& beside : neighbours_[size_]) beside = added;
            by_point_[slot] = by_number_[highest_number_ - 1] = static_cast<std::uint16_t>(++size_);
        }
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr cell_set before_in_general(const cell_set& cells, direction way) const {
        const strides& moved = strides_[static_cast<int>(way)];
        auto found = detail::cells_of((detail::shift_down(detail::bits_of(cells), moved.by[0]) & moved.from[0]) |
                                      (detail::shift_down(detail::bits_of(cells), moved.by[1]) & moved.from[1]));
        for (const cell place : moved.irregular) {
            if (cells.contains(toward(place, way))) found.insert(place);
        }
        return found;
    }

    /// Lays the lines of a direction and of its opposite. Compilers limit the steps of a constant expression, and each
    /// call costs dozens, so this and its two helpers work on plain integers.
    constexpr void lay_lines(direction heading, bool numbered_backward) {
        const int way = static_cast<int>(heading);
        const point step = detail::offset(lattice_, heading);
        int laid = 0;
        int line[max_cells]{};
        bool on_a_line[max_cells]{};
        for (int i = 0; i < size_; ++i) {
            // Every step leads right or down, so from the top left a line is met at its first cell.
            const int first = numbered_backward ? size_ - 1 - i : i;
            if (on_a_line[first]) continue;
            int length = 0;
            for (int x = places_[first].x, y = places_[first].y; x >= 0 && x < width_ && y < height_;
                 x += step.x, y += step.y) {
                const int index = by_point_[y * width_ + x] - 1;
                if (index < 0) break;
                line[length++] = index;
                on_a_line[index] = true;
            }
            lay_line(way, line, length, laid);
            laid += length;
        }
    }

    constexpr void lay_line(int way, const int* line, int length, int start) {
        const int back = (way + 4) % 8;
        for (int i = 0; i < length; ++i) {
            const int index = line[i];
            const int left = length - 1 - i;
            const cell here(index);
            lines_[way][start + i] = lines_[back][start + left] = here;
            stretches_[index][way] = {static_cast<std::uint8_t>(start + i), static_cast<std::uint8_t>(left)};
            stretches_[index][back] = {static_cast<std::uint8_t>(start + left), static_cast<std::uint8_t>(i)};
            if (i > 0) neighbours_[line[i - 1]][way] = here;
            if (left == 0) continue;
            neighbours_[line[i + 1]][back] = here;
            add_stride(strides_[way], strides_[back], index, line[i + 1]);
        }
    }

    static constexpr void add_stride(strides& ahead, strides& back, int from, int to) {
        const int by = to - from;
        const int kind = ahead.by[0] == by || ahead.by[0] == 0 ? 0 : 1;
        if (ahead.by[kind] == 0 && by > -64 && by < 64) {
            ahead.by[kind] = by;
            back.by[kind] = -by;
        }
        if (ahead.by[kind] == by) {
            ahead.from[kind].words[from / 64] |= detail::word{1} << from % 64;
            back.from[kind].words[to / 64] |= detail::word{1} << to % 64;
        } else {
            ahead.irregular.insert(cell(from));
            back.irregular.insert(cell(to));
        }
    }

    /// One more than the index of the cell there, or zero.
    [[nodiscard]] constexpr int number_at(point place) const {
        const bool inside = place.x >= 0 && place.x < width_ && place.y >= 0 && place.y < height_;
        return inside ? by_point_[place.y * width_ + place.x] : 0;
    }

    static constexpr std::optional<cell> found(int index_plus_one) {
        if (index_plus_one == 0) return std::nullopt;
        return cell(index_plus_one - 1);
    }

    [[nodiscard]] constexpr drawing_point drawn(point place, double margin) const {
        constexpr double row_height = 0.8660254037844386;  // Of an equilateral triangle.
        if (lattice_ == lattice::triangular) return {place.x * 0.5 + margin, place.y * row_height + margin};
        return {place.x + margin, place.y + margin};
    }

    hopstone::lattice lattice_;
    int width_;
    int height_;
    int size_ = 0;
    int highest_number_ = 0;
    cell_set cells_;
    std::span<const corner> corners_;
    point places_[max_cells]{};
    std::uint16_t numbers_[max_cells]{};
    std::uint16_t by_number_[max_points]{};
    std::uint16_t by_point_[max_points]{};
    /// By direction, all lines end to end.
    cell lines_[8][max_cells]{};
    stretch stretches_[max_cells][8]{};
    cell neighbours_[max_cells][8]{};
    strides strides_[8]{};
};

namespace detail {

/// Makes a topology in two stages, so that each can be a constant expression with its own allowance of steps.
struct topology_maker {
    template <class GroundAt>
    static constexpr topology place_cells(const outline& box, GroundAt ground_at) {
        return {box, ground_at};
    }

    static constexpr topology join_cells(const outline& box, topology board) {
        for (const direction way : {direction::east, direction::south_east, direction::south, direction::south_west}) {
            if (has_direction(box.lattice, way)) board.lay_lines(way, box.numbered_backward);
        }
        return board;
    }

    template <class GroundAt>
    static constexpr topology make(const outline& box, GroundAt ground_at) {
        return join_cells(box, place_cells(box, ground_at));
    }
};

/// How many points of a shape have an even `x + y`, and how many an odd one.
template <shape Shape>
constexpr std::array<int, 2> points_by_parity() {
    std::array<int, 2> counts{};
    for (int y = 0; y < Shape::height; ++y) {
        for (int x = 0; x < Shape::width; ++x) {
            if (Shape::contains({x, y})) ++counts[(x + y) % 2 == 0 ? 0 : 1];
        }
    }
    return counts;
}

template <shape Shape>
constexpr board_options options_of_board() {
    static_assert(
        !requires { &Shape::closed; } && !requires { &Shape::numbered_backward; },
        "closed and numbered_backward belong in a board's options, as in: static constexpr hopstone::board_options "
        "options{.numbered_backward = true};");
    if constexpr (requires { &Shape::options; }) {
        static_assert(std::is_same_v<decltype(&Shape::options), const board_options*>,
                      "a board's options are written: static constexpr hopstone::board_options options{...};");
        return Shape::options;
    } else {
        return {};
    }
}

template <shape Shape>
constexpr std::span<const corner> corners_of_board() {
    if constexpr (requires { Shape::corners; }) {
        return Shape::corners;
    } else {
        return {};
    }
}

template <shape Shape>
constexpr topology checked_topology() {
    constexpr auto points = points_by_parity<Shape>();
    static_assert(Shape::width * Shape::height <= topology::max_points, "a board's box has at most 1280 points");
    static_assert(points[0] + points[1] >= 2 && points[0] + points[1] <= max_cells, "a board has 2 to 256 cells");
    static_assert(Shape::lattice == lattice::square || points[0] == 0 || points[1] == 0,
                  "on a checkered or triangular lattice, x + y must be even for all cells or odd for all");

    constexpr outline box{Shape::lattice, Shape::width, Shape::height, options_of_board<Shape>().numbered_backward,
                          corners_of_board<Shape>()};
    constexpr topology cells = topology_maker::place_cells(box, [closed = options_of_board<Shape>().closed](point at) {
        return !Shape::contains(at) ? ground::none : closed(at) ? ground::closed : ground::open;
    });
    return topology_maker::join_cells(box, cells);
}

}  // namespace detail

template <shape Shape>
inline constexpr topology topology_of = detail::checked_topology<Shape>();

}  // namespace hopstone
