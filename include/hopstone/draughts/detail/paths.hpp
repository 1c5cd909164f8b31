#pragma once

#include <cstddef>

#include <hopstone/board/any_move.hpp>
#include <hopstone/draughts/capture_policy.hpp>

// The routes that explain a move.

namespace hopstone::inline v1::detail {

/// Whether a route touches down just behind its victim wherever it keeps to one line, as PDN writes a capture.
constexpr bool is_canonical(const draughts::definition& game, const route& way) {
    const topology& board = game.info.board;
    for (std::size_t i = 1; i + 1 < way.size(); ++i) {
        const direction in = *board.direction_between(way[i - 1], way[i]);
        const direction out = *board.direction_between(way[i], way[i + 1]);
        if ((out == in || out == opposite(in)) && board.neighbour(way.jumped()[i - 1], in) != way[i]) return false;
    }
    return true;
}

/// Whether one of two equally long routes meets a king where the other, so far alike, meets a man.
constexpr bool meets_kings_earlier(const cell_set& kings, const route& one, const route& other) {
    for (std::size_t i = 0; i < one.jumped().size(); ++i) {
        const bool king = kings.contains(one.jumped()[i]);
        if (king != kings.contains(other.jumped()[i])) return king;
    }
    return false;
}

template <class Wanted, class Visitor>
constexpr flow for_each_capture_route(const draughts::definition& game, const draughts::setup& placed,
                                      const any_move& capture, Wanted wanted, Visitor& visit) {
    const draughts::capture_policy policy(game, placed);
    const cell_set victims = capture.captured();

    // A ring of pieces can be taken either way round, and then only the way that meets its kings first is legal.
    // So a first walk looks for that way, and a second visits those that are as good.
    route best;
    for (bool looking = game.rules.prefers(draughts::priority::kings_earliest);; looking = false) {
        const flow ended = for_each_chain(
            policy, route(capture.from()),
            [&](const route& way) { return victims.contains(way.jumped().back()) && wanted(way); },
            [&](const route& way) {
                if (effect_of(game, placed, way) != capture || meets_kings_earlier(placed.kings, best, way))
                    return flow::go_on;
                if (!looking) return call_visitor(visit, way);
                best = way;
                return flow::go_on;
            });
        if (!looking) return ended;
    }
}

/// Calls `visit(route)` for every way to make a move. Precondition: it is legal.
template <class Visitor>
constexpr flow for_each_route(const draughts::definition& game, const draughts::setup& placed, const any_move& move,
                              Visitor visit) {
    if (!move.is_capture()) return call_visitor(visit, route::step(move.from(), move.to()));
    return for_each_capture_route(game, placed, move, [](const route& /*any*/) { return true; }, visit);
}

/// One canonical route of a move. Precondition: it is legal.
constexpr route path(const draughts::definition& game, const draughts::setup& placed, const any_move& move) {
    route found = route::step(move.from(), move.to());
    const auto take_first = [&](const route& way) {
        found = way;
        return flow::stop;
    };
    const auto canonical = [&](const route& way) { return is_canonical(game, way); };
    if (move.is_capture()) for_each_capture_route(game, placed, move, canonical, take_first);
    return found;
}

}  // namespace hopstone::inline v1::detail
