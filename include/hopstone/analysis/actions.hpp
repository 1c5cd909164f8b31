#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <hopstone/board/any_move.hpp>
#include <hopstone/board/variant_info.hpp>
#include <hopstone/core/concepts.hpp>

// Moves as numbers, for code that learns. The numbers are stable, and no two legal moves of a position share one.
//
// On a board of n cells a move is `from.index() * n + to.index()`, which makes a Halma pass 0. Where several captures
// have the same ends, only the first in canonical order gets that number. All the others of the position, in canonical
// order, get n * n, n * n + 1 and so on. Only those captures, and `legal_actions`, allocate.

namespace hopstone::inline v1 {
namespace detail {

constexpr int pairs_of_cells(const variant_info& game) { return game.board.size() * game.board.size(); }

constexpr int number_of_ends(const variant_info& game, cell from, cell to) {
    return from.index() * game.board.size() + to.index();
}

/// The legal moves that have the ends of an earlier one, in canonical order.
template <playable P>
std::vector<typename P::move_type> moves_with_taken_ends(const P& position) {
    auto moves = position.legal_moves();
    std::sort(moves.begin(), moves.end());
    std::vector<typename P::move_type> later;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (moves[i].from() == moves[i - 1].from() && moves[i].to() == moves[i - 1].to()) later.push_back(moves[i]);
    }
    return later;
}

}  // namespace detail

/// The room that `action_count` leaves, in draughts, for captures whose ends are taken.
inline constexpr int spare_actions = 512;

/// The size of a policy or mask for a game. Only a position with more than `spare_actions` captures can number a move
/// past it.
constexpr int action_count(const variant_info& game) {
    return detail::pairs_of_cells(game) + (game.family == family::draughts ? spare_actions : 0);
}

/// The number of a move. Precondition: it is legal.
template <playable P>
int action_of(const P& position, const typename P::move_type& move) {
    const int by_ends = detail::number_of_ends(position.info(), move.from(), move.to());
    if (!move.is_capture()) return by_ends;
    const auto alike = position.moves_between(move.from(), move.to());
    if (*std::min_element(alike.begin(), alike.end()) == move) return by_ends;
    const auto later = detail::moves_with_taken_ends(position);
    const auto place = std::lower_bound(later.begin(), later.end(), move) - later.begin();
    return detail::pairs_of_cells(position.info()) + static_cast<int>(place);
}

/// The legal move that has this number, or `illegal_move`.
template <playable P>
result<typename P::move_type> move_of_action(const P& position, int action) {
    const int cells = position.info().board.size();
    if (action >= cells * cells) {
        const auto later = detail::moves_with_taken_ends(position);
        if (const auto place = static_cast<std::size_t>(action - cells * cells); place < later.size()) {
            return later[place];
        }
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

}  // namespace hopstone::inline v1
