#pragma once

#include <compare>
#include <optional>

#include <hopstone/board/any_move.hpp>

namespace hopstone::halma {

/// A peg's origin and destination, or a pass. `position::path` gives a route.
class move {
public:
    /// Uninitialised, like an `int`.
    move() = default;
    constexpr move(cell from, cell to) : from_(from), to_(to) {}

    /// Legal only for a player who has no other move.
    static constexpr move pass() { return {cell(0), cell(0)}; }

    /// The compact form of a move, if Halma can have it at all.
    static constexpr std::optional<move> of(const any_move& wanted) {
        const move made = of_unchecked(wanted);
        return any_move(made) == wanted ? std::optional(made) : std::nullopt;
    }

    /// Precondition: `of` would give a move.
    static constexpr move of_unchecked(const any_move& wanted) { return {wanted.from(), wanted.to()}; }

    [[nodiscard]] constexpr cell from() const { return from_; }
    [[nodiscard]] constexpr cell to() const { return to_; }
    [[nodiscard]] constexpr bool is_pass() const { return *this == pass(); }

    // As in draughts, for generic code.
    [[nodiscard]] constexpr cell_set captured() const { return {}; }
    [[nodiscard]] constexpr int capture_count() const { return 0; }
    [[nodiscard]] constexpr bool is_capture() const { return false; }
    [[nodiscard]] constexpr bool crowns_in_passing() const { return false; }

    /// An index for a search's history table, below the square of the board's number of cells.
    [[nodiscard]] constexpr int index(int cells) const { return from_.index() * cells + to_.index(); }

    constexpr operator any_move() const { return {from_, to_}; }

    /// The canonical order: by origin, then destination.
    friend constexpr std::strong_ordering operator<=>(const move&, const move&) = default;

private:
    cell from_;
    cell to_;
};

}  // namespace hopstone::halma

template <>
struct std::hash<hopstone::halma::move> {
    std::size_t operator()(const hopstone::halma::move& value) const noexcept {
        return std::hash<hopstone::any_move>()(value);
    }
};
