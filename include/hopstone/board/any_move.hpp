#pragma once

#include <compare>
#include <cstddef>
#include <optional>

#include <hopstone/board/cell.hpp>
#include <hopstone/board/move_mistakes.hpp>
#include <hopstone/core/move_list.hpp>

namespace hopstone {

/// A move of any game, as its effect on the board. The compact moves of each family convert to it.
class any_move {
public:
    /// Uninitialised, like an `int`.
    any_move() = default;
    constexpr any_move(cell from, cell to, const cell_set& captured = {}, bool crowns_in_passing = false)
        : captured_(detail::bits_of(captured)),
          rest_(static_cast<detail::word>(from.index() << 16 | to.index() << 8 | (crowns_in_passing ? 1 : 0))) {}

    /// What a Halma player does who cannot move.
    static constexpr any_move pass() { return {cell(0), cell(0)}; }

    /// These two match the conversions of the compact move types, for generic code.
    static constexpr std::optional<any_move> of(const any_move& wanted) { return wanted; }
    static constexpr any_move of_unchecked(const any_move& wanted) { return wanted; }

    [[nodiscard]] constexpr cell from() const { return cell(static_cast<int>(rest_ >> 16)); }
    [[nodiscard]] constexpr cell to() const { return cell(static_cast<int>(rest_ >> 8 & 255)); }
    [[nodiscard]] constexpr cell_set captured() const { return detail::cells_of(captured_); }
    [[nodiscard]] constexpr int capture_count() const { return detail::count(captured_); }
    [[nodiscard]] constexpr bool is_capture() const { return static_cast<bool>(captured_); }
    [[nodiscard]] constexpr bool is_pass() const { return *this == pass(); }
    /// Whether a man is crowned in mid-capture, and ends the move on another row.
    [[nodiscard]] constexpr bool crowns_in_passing() const { return (rest_ & 1) != 0; }

    friend constexpr bool operator==(const any_move&, const any_move&) = default;

    /// The canonical order: by origin, then destination, then captured cells.
    friend constexpr std::strong_ordering operator<=>(const any_move& a, const any_move& b) {
        if (a.rest_ >> 8 != b.rest_ >> 8 || a.captured_ == b.captured_) return a.rest_ <=> b.rest_;
        return a.captured() <=> b.captured();
    }

private:
    detail::bits_for<max_cells> captured_;  // A `cell_set` would clear itself in every unused slot of a list.
    /// The ends and the crowning. Written as separate bytes, they would stall each copy that follows.
    detail::word rest_;
};

using any_move_list = move_list<any_move, 128>;

}  // namespace hopstone

template <>
struct std::hash<hopstone::any_move> {
    std::size_t operator()(const hopstone::any_move& value) const noexcept {
        auto mixed = static_cast<std::size_t>(value.from().index() * hopstone::max_cells + value.to().index());
        for (const hopstone::cell victim : value.captured())
            mixed = mixed * 65599 + static_cast<std::size_t>(victim.index());
        return mixed;
    }
};
