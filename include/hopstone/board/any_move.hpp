#pragma once

#include <compare>
#include <cstddef>

#include <hopstone/board/cell.hpp>
#include <hopstone/core/move_list.hpp>

namespace hopstone::inline v1 {

/// A move of any game, as its effect on the board. The compact moves of each family convert to it.
class any_move {
public:
    /// Uninitialised, like an `int`.
    any_move() = default;
    constexpr any_move(cell from, cell to, const cell_set& captured = {}, bool crowns_in_passing = false)
        : captured_(captured.all()), from_(from), to_(to), crowns_in_passing_(crowns_in_passing) {}

    /// What a Halma player does who cannot move.
    static constexpr any_move pass() { return {cell(0), cell(0)}; }

    [[nodiscard]] constexpr cell from() const { return from_; }
    [[nodiscard]] constexpr cell to() const { return to_; }
    [[nodiscard]] constexpr cell_set captured() const { return cell_set::of(captured_); }
    [[nodiscard]] constexpr int capture_count() const { return detail::count(captured_); }
    [[nodiscard]] constexpr bool is_capture() const { return static_cast<bool>(captured_); }
    [[nodiscard]] constexpr bool is_pass() const { return *this == pass(); }
    /// A man is crowned on the way, and ends on another row.
    [[nodiscard]] constexpr bool crowns_in_passing() const { return crowns_in_passing_; }

    friend constexpr bool operator==(const any_move&, const any_move&) = default;

    /// The canonical order: by origin, then destination, then captured cells.
    friend constexpr std::strong_ordering operator<=>(const any_move& a, const any_move& b) {
        if (a.from_ != b.from_) return a.from_ <=> b.from_;
        if (a.to_ != b.to_) return a.to_ <=> b.to_;
        if (a.captured() != b.captured()) return a.captured() <=> b.captured();
        return a.crowns_in_passing_ <=> b.crowns_in_passing_;
    }

private:
    detail::bits_for<max_cells> captured_;  // A `cell_set` would clear itself in every unused slot of a list.
    cell from_;
    cell to_;
    bool crowns_in_passing_;
};

using any_move_list = move_list<any_move, 128>;

}  // namespace hopstone::inline v1

template <>
struct std::hash<hopstone::any_move> {
    std::size_t operator()(const hopstone::any_move& value) const noexcept {
        auto mixed = static_cast<std::size_t>(value.from().index() * hopstone::max_cells + value.to().index());
        for (const hopstone::cell victim : value.captured())
            mixed = mixed * 65599 + static_cast<std::size_t>(victim.index());
        return mixed;
    }
};
