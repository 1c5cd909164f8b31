#pragma once

#include <cstdint>

#include <hopstone/board/any_move.hpp>
#include <hopstone/core/random.hpp>
#include <hopstone/draughts/setup.hpp>

// What a move does, who has won, and the hash of it all. Precondition throughout: the set-up is valid.

namespace hopstone::detail {

/// A count of king moves only runs while that king is on the board, and its side has men.
constexpr void settle(const draughts::definition& /*game*/, draughts::setup& placed) {
    for (const int player : {draughts::white, draughts::black}) {
        draughts::king_streak& streak = placed.streak_of(player);
        if (streak.moves == 0 || !placed.kings_of(player).contains(streak.king) || placed.men_of(player).empty()) {
            streak = {};
        }
    }
}

/// Precondition: the move is legal.
constexpr void make_move(const draughts::definition& game, draughts::setup& placed, const any_move& move) {
    const int mover = placed.to_move;
    const bool was_king = placed.kings.contains(move.from());
    placed.pieces[mover == draughts::white ? 1 : 0] -= move.captured();
    placed.kings -= move.captured();
    placed.remove(move.from());
    placed.put(move.to(),
               {.player = mover, .king = was_king || move.crowns_in_passing() || game.crowns(mover, move.to())});
    placed.to_move = 1 - mover;
    if (game.rules.king_streak_limit == 0) return;

    draughts::king_streak& streak = placed.streak_of(mover);
    const int earlier = streak.king == move.from() ? streak.moves : 0;
    streak = {was_king && !move.is_capture() ? earlier + 1 : 0, move.to()};
    settle(game, placed);
}

/// Precondition: there is no legal move.
constexpr player_set winners(const draughts::definition& game, const draughts::setup& placed) {
    const int mover = placed.to_move;
    switch (game.rules.objective) {
        case draughts::objective::first_without_move: return {mover};
        case draughts::objective::first_to_crown:
            return {!placed.kings.empty() && placed.kings_of(1 - mover).empty() ? mover : 1 - mover};
        default: return {1 - mover};
    }
}

// docs/reference/promises.md lists the features' numbers.

inline constexpr std::uint64_t black_to_move_key = hash_key(4096);

constexpr std::uint64_t piece_key(int player, bool king, cell place) {
    return hash_key(256 * (2 * player + (king ? 1 : 0)) + place.index());
}

constexpr std::uint64_t streak_key(int player, const draughts::king_streak& streak) {
    return streak.moves == 0 ? 0 : hash_key(8192 + 256 * (2 * streak.moves + player) + streak.king.index());
}

constexpr std::uint64_t hash_of(const draughts::setup& placed) {
    std::uint64_t hash = placed.to_move == draughts::black ? black_to_move_key : 0;
    for (const int player : {draughts::white, draughts::black}) {
        for (const cell place : placed.pieces_of(player))
            hash ^= piece_key(player, placed.kings.contains(place), place);
        hash ^= streak_key(player, placed.streak_of(player));
    }
    return hash;
}

}  // namespace hopstone::detail
