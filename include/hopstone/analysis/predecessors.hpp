#pragma once

#include <optional>
#include <vector>

#include <hopstone/analysis/detail/retreats.hpp>
#include <hopstone/analysis/halma_predecessors.hpp>
#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/draughts/setup.hpp>

namespace hopstone {

/// An earlier position, and the legal move that leads on from it.
template <playable P>
struct predecessor {
    P position;
    typename P::move_type move;
};

namespace detail {

/// Calls `visit(set-up)` with each count of king moves that the player to move can have.
template <class Visitor>
void for_each_streak(const draughts::definition& game, draughts::setup placed, Visitor visit) {
    draughts::king_streak& streak = placed.streak_of(placed.to_move);
    streak = {};
    visit(placed);
    if (placed.men_of(placed.to_move).empty()) return;
    for (int moves = 1; moves <= game.rules.king_streak_limit; ++moves) {
        for (const cell king : placed.kings_of(placed.to_move)) {
            streak = {moves, king};
            visit(placed);
        }
    }
}

/// Calls `visit(earlier set-up, move)` for each way to take back a quiet move, whether or not it was legal.
template <class Visitor>
void for_each_retreat(const draughts::definition& game, const draughts::setup& now, Visitor visit) {
    const topology& board = game.info.board;
    const int mover = 1 - now.to_move;
    const auto take_back = [&](cell from, cell to, bool was_king) {
        draughts::setup before = now;
        before.to_move = mover;
        before.remove(to);
        before.put(from, {.player = mover, .king = was_king});
        for_each_streak(game, before, [&](const draughts::setup& counted) { visit(counted, any_move(from, to)); });
    };
    const auto is_empty = [&](std::optional<cell> place) { return place && !now.occupied().contains(*place); };

    for (const cell to : now.pieces_of(mover)) {
        const bool king = now.kings.contains(to);
        for (const direction way : all_directions) {
            std::optional<cell> from = board.neighbour(to, opposite(way));
            if (!game.moves_along(way) || !is_empty(from)) continue;
            if (game.man_moves(mover, way) && king == game.crowns(mover, to) && !game.crowns(mover, *from)) {
                take_back(*from, to, false);
            }
            for (; king && is_empty(from); from = board.neighbour(*from, opposite(way))) {
                take_back(*from, to, true);
                if (game.rules.king_move == draughts::range::one_step) break;
            }
        }
    }
}

template <playable P, class Visitor>
void visit_predecessors(const P& position, const draughts::definition& game, const draughts::setup& placed,
                        Visitor& visit) {
    for_each_retreat(game, placed, [&](const draughts::setup& earlier, const any_move& retreat) {
        const P before = with_setup(position, earlier);
        for (const auto& move : before.moves_between(retreat.from(), retreat.to())) {
            if (before.after_unchecked(move) == position) visit(before, move);
        }
    });
}

template <playable P, class Visitor>
void visit_predecessors(const P& position, const halma::definition& game, const halma::setup& placed, Visitor& visit) {
    halma::for_each_predecessor(game, placed, [&](const halma::setup& earlier, halma::move made) {
        visit(with_setup(position, earlier), typename P::move_type(made));
    });
}

}  // namespace detail

/// Calls `visit(earlier position, move)` for each position and legal move that lead to this one, once, in no set order:
/// all Halma moves, passes included, and in draughts the moves that capture nothing, crownings included. An earlier
/// position need not be reachable in play. It allocates no more than `legal_moves` does.
template <playable P, class Visitor>
void for_each_predecessor(const P& position, Visitor visit) {
    if constexpr (detail::has_tuned_retreats<P>) {
        using variant = typename P::variant_type;
        if (position.to_move() == draughts::black) {
            detail::retreats<variant, draughts::white>(position).visit_all(visit);
        } else {
            detail::retreats<variant, draughts::black>(position).visit_all(visit);
        }
    } else {
        position.visit_setup(
            [&](const auto& game, const auto& placed) { detail::visit_predecessors(position, game, placed, visit); });
    }
}

/// The predecessors as a list.
template <playable P>
std::vector<predecessor<P>> predecessors(const P& position) {
    std::vector<predecessor<P>> found;
    for_each_predecessor(
        position, [&](const P& earlier, const typename P::move_type& move) { found.push_back({earlier, move}); });
    return found;
}

}  // namespace hopstone
