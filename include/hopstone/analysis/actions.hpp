#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <hopstone/board/any_move.hpp>
#include <hopstone/board/variant_info.hpp>
#include <hopstone/core/concepts.hpp>

// Moves as action numbers, for machine learning. The numbers are stable, and no two legal moves of a position share
// one.
//
// On a board of n cells a move is `from.index() * n + to.index()`, which makes a Halma pass 0. Where several captures
// have the same ends, only the first in canonical order gets that number. All the others of the position, in canonical
// order, get n * n, n * n + 1 and so on. Only those captures, and `legal_actions`, allocate.

namespace hopstone {
namespace detail {

constexpr int pairs_of_cells(const variant_info& game) { return game.board.size() * game.board.size(); }

constexpr int number_of_ends(const variant_info& game, cell from, cell to) {
    return from.index() * game.board.size() + to.index();
}

template <playable P>
typename P::list_type sorted_moves(const P& position) {
    typename P::list_type moves = position.legal_moves();
    std::sort(moves.begin(), moves.end());
    return moves;
}

}  // namespace detail

/// The room that `action_count` leaves, in draughts, for captures whose ends are taken.
inline constexpr int spare_actions = 512;

/// The size of a policy or mask for a game. Only a position with more than `spare_actions` captures can number a move
/// past it.
constexpr int action_count(const variant_info& game) {
    return detail::pairs_of_cells(game) + (game.family == family::draughts ? spare_actions : 0);
}

/// The number of each move, with no search. Precondition: they are all the legal ones, in the canonical order.
template <playable P>
std::vector<int> action_numbers(const P& position, std::span<const typename P::move_type> legal) {
    std::vector<int> actions;
    actions.reserve(legal.size());
    int spare = detail::pairs_of_cells(position.info());
    for (std::size_t i = 0; i < legal.size(); ++i) {
        const bool taken = i > 0 && legal[i].from() == legal[i - 1].from() && legal[i].to() == legal[i - 1].to();
        actions.push_back(taken ? spare++ : detail::number_of_ends(position.info(), legal[i].from(), legal[i].to()));
    }
    return actions;
}

/// The number of a move. Precondition: it is legal.
template <playable P>
int action_of(const P& position, const typename P::move_type& move) {
    const int by_ends = detail::number_of_ends(position.info(), move.from(), move.to());
    if (!move.is_capture()) return by_ends;
    const auto alike = position.moves_between(move.from(), move.to());
    if (*std::min_element(alike.begin(), alike.end()) == move) return by_ends;
    const auto legal = detail::sorted_moves(position);
    const auto place = std::lower_bound(legal.begin(), legal.end(), move) - legal.begin();
    return action_numbers(position, legal)[static_cast<std::size_t>(place)];
}

/// The legal move that has this number, or `illegal_move`.
template <playable P>
result<typename P::move_type> move_of_action(const P& position, int action) {
    const int cells = position.info().board.size();
    if (action >= cells * cells) {
        const auto legal = detail::sorted_moves(position);
        const std::vector<int> actions = action_numbers(position, legal);
        const auto found = std::find(actions.begin(), actions.end(), action);
        if (found != actions.end()) return legal[static_cast<std::size_t>(found - actions.begin())];
    } else if (action == 0 && position.info().family == family::halma) {
        if (const auto moves = position.legal_moves(); !moves.empty() && moves.front().is_pass()) return moves.front();
    } else if (action >= 0) {
        const auto alike = position.moves_between(cell(action / cells), cell(action % cells));
        if (!alike.empty()) return *std::min_element(alike.begin(), alike.end());
    }
    return error(errc::illegal_move, "no legal move has the action number ", action);
}

/// The numbers of all legal moves, in ascending order.
template <playable P>
std::vector<int> legal_actions(const P& position) {
    const auto moves = position.legal_moves();
    std::vector<int> actions;
    actions.reserve(moves.size());
    for (const auto& move : moves) actions.push_back(detail::number_of_ends(position.info(), move.from(), move.to()));
    std::sort(actions.begin(), actions.end());
    int spare = detail::pairs_of_cells(position.info());
    std::generate(std::unique(actions.begin(), actions.end()), actions.end(), [&] { return spare++; });
    return actions;
}

}  // namespace hopstone
