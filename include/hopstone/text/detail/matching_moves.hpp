#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include <hopstone/draughts/detail/explain/paths.hpp>
#include <hopstone/halma/detail/explain/paths.hpp>
#include <hopstone/jumping/detail/rules.hpp>
#include <hopstone/text/detail/written_move.hpp>

namespace hopstone::detail {

// The route of a move that passes the written cells, if one does.

constexpr std::optional<route> route_along(const draughts::definition& game, const draughts::setup& placed,
                                           const any_move& move, std::span<const cell> written) {
    if (!move.is_capture()) return std::nullopt;
    return route_through(game, placed, move, route(move.from()), written.subspan(1, written.size() - 2));
}

constexpr std::optional<route> route_along(const halma::definition& game, const halma::setup& placed,
                                           const any_move& /*move*/, std::span<const cell> written) {
    const route way = jumps_through(game, placed, written);
    return way.size() == written.size() ? std::optional(way) : std::nullopt;
}

template <class = void>
constexpr std::optional<route> route_along(const jumping::definition& game, const jumping::setup& placed,
                                           const any_move& move, std::span<const cell> written) {
    std::optional<route> found;
    for_each_route(game, placed, move, [&](const route& way) {
        if (std::equal(way.begin(), way.end(), written.begin(), written.end())) found = way;
        return found ? flow::stop : flow::go_on;
    });
    return found;
}

enum class fit : std::uint8_t { none, with_gaps, exact };

/// Draughts players leave out squares, so any route will do that passes the written ones in order.
constexpr fit fit_of(const draughts::definition& game, const draughts::setup& placed, const any_move& move,
                     std::span<const cell> written) {
    const std::span<const cell> via = written.subspan(1, written.size() - 2);
    if (!move.is_capture()) return via.empty() ? fit::exact : fit::none;
    if (!via.empty() && !route_through(game, placed, move, route(move.from()), via)) return fit::none;
    return static_cast<int>(via.size()) + 1 == move.capture_count() ? fit::exact : fit::with_gaps;
}

/// A move of Halma or of a jumping game is written as its ends or as its whole route.
template <class Definition, class Setup>
constexpr fit fit_of(const Definition& game, const Setup& placed, const any_move& move, std::span<const cell> written) {
    if (route_along(game, placed, move, written)) return fit::exact;
    return written.size() == 2 ? fit::with_gaps : fit::none;
}

/// The canonical route, unless the written cells show another. Precondition: the move is legal.
template <playable P>
route route_as_written(const P& position, const typename P::move_type& move, std::span<const cell> written) {
    if (written.size() <= 2) return position.path(move);
    const std::optional<route> way = position.visit_setup(
        [&](const auto& game, const auto& placed) { return route_along(game, placed, move, written); });
    return way ? *way : position.path(move);
}

/// Of moves with the written ends, one whose whole route the text gives rules out the others, and `x` or `-` only
/// matters if it tells two moves apart.
template <class Definition, class Setup, class List>
constexpr void keep_fittest(const Definition& game, const Setup& placed, const written_move& written, List& moves) {
    int best = 1;
    List fittest;
    for (const auto& move : moves) {
        const fit found = fit_of(game, placed, move, written.cells);
        const int merit =
            found == fit::none ? 0 : static_cast<int>(found) + (move.is_capture() == written.says_capture ? 2 : 0);
        if (merit > best) fittest.clear();
        if (merit >= best) fittest.push_back(move);
        best = (std::max)(best, merit);
    }
    moves = fittest;
}

/// Every legal move that a text can mean, perhaps none. `legal` are the legal moves, if the caller has them.
template <playable P>
constexpr auto matching_moves(const P& position, const written_move& written,
                              std::span<const typename P::move_type> legal = {}) {
    using move_type = typename P::move_type;
    using list_type = decltype(position.moves_between(cell{}, cell{}));
    if (written.cells.empty()) {
        list_type passes;
        position.for_each_move([&](const move_type& move) {
            if (move.is_pass()) passes.push_back(move);
            return flow::stop;
        });
        return passes;
    }

    const cell from = written.cells.front();
    const cell to = written.cells[written.cells.size() - 1];
    list_type moves = legal.empty() ? position.moves_between(from, to) : list_type{};
    for (const move_type& move : legal) {
        if (move.from() == from && move.to() == to) moves.push_back(move);
    }
    if (moves.size() > 1 || written.cells.size() > 2) {
        position.visit_setup([&](const auto& game, const auto& placed) { keep_fittest(game, placed, written, moves); });
    }
    return moves;
}

}  // namespace hopstone::detail
