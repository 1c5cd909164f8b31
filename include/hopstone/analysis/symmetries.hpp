#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include <hopstone/board/symmetry.hpp>
#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/draughts/setup.hpp>
#include <hopstone/halma/setup.hpp>

namespace hopstone::inline v1 {

/// A symmetry of the board, and the exchange of players and colours with which it leaves the rules as they are.
struct game_symmetry {
    symmetry board;
    /// What each player and each colour becomes.
    std::array<int, max_players> players{0, 1, 2, 3, 4, 5};
    std::array<int, max_players> colours{0, 1, 2, 3, 4, 5};

    [[nodiscard]] constexpr int player(int before) const { return players[static_cast<std::size_t>(before)]; }
    [[nodiscard]] constexpr int colour(int before) const { return colours[static_cast<std::size_t>(before)]; }
};

}  // namespace hopstone::inline v1

namespace hopstone::inline v1::draughts {

/// Men must keep their direction, so turning the board over exchanges the colours. Once only kings are left, every
/// symmetry of the board holds, with and without that exchange.
inline std::vector<game_symmetry> symmetries(const definition& game, const setup& placed) {
    std::vector<game_symmetry> all;
    for (const symmetry& board : hopstone::symmetries(game.info.board)) {
        for (const int first : {white, black}) {
            bool keeps_rows = true;
            for (const cell place : game.info.board.cells()) {
                keeps_rows = keeps_rows && game.rows_behind(first, board(place)) == game.rows_behind(white, place);
            }
            if (keeps_rows || placed.kings == placed.occupied()) {
                all.push_back({board, {first, 1 - first}, {first, 1 - first}});
            }
        }
    }
    return all;
}

constexpr setup transformed(const setup& placed, const game_symmetry& by) {
    setup image{.kings = by.board(placed.kings), .to_move = by.player(placed.to_move)};
    for (const int player : {white, black}) {
        image.pieces[static_cast<std::size_t>(by.player(player))] = by.board(placed.pieces_of(player));
        const king_streak streak = placed.streak_of(player);
        if (streak.moves != 0) image.streak_of(by.player(player)) = {streak.moves, by.board(streak.king)};
    }
    return image;
}

}  // namespace hopstone::inline v1::draughts

namespace hopstone::inline v1::detail {

/// Where a symmetry takes each colour, if it lays every camp on a camp and every seat on a seat, in the same order.
inline std::optional<game_symmetry> reseated(const halma::definition& game, const halma::seating& seats,
                                             const symmetry& board) {
    game_symmetry found{board};
    const int in_play = seats.colours_in_play().size();
    for (const int colour : game.colours()) {
        int image = -1;
        for (const int other : game.colours()) {
            if (board(game.home(colour, in_play)) == game.home(other, in_play) &&
                board(game.goal(colour, in_play)) == game.goal(other, in_play)) {
                image = other;
            }
        }
        if (image < 0) return std::nullopt;
        found.colours[static_cast<std::size_t>(colour)] = image;
    }

    int seat = seats.owner_of(found.colour(seats.colours_of(0).front()));
    for (int player = 0; player < seats.players(); ++player, seat = seats.next(seat)) {
        halma::colour_set images;
        for (const int colour : seats.colours_of(player)) images.insert(found.colour(colour));
        if (images != seats.colours_of(seat)) return std::nullopt;
        found.players[static_cast<std::size_t>(player)] = seat;
    }
    return found;
}

}  // namespace hopstone::inline v1::detail

namespace hopstone::inline v1::halma {

/// Those that keep the seats and the order of turns: four for two players on the star, but no mirror for three.
inline std::vector<game_symmetry> symmetries(const definition& game, const setup& placed) {
    std::vector<game_symmetry> all;
    for (const symmetry& board : hopstone::symmetries(game.info.board)) {
        if (const auto found = detail::reseated(game, placed.seats, board)) all.push_back(*found);
    }
    return all;
}

constexpr setup transformed(const setup& placed, const game_symmetry& by) {
    setup image{.seats = placed.seats, .to_move = by.player(placed.to_move), .house = placed.house};
    for (const int colour : placed.seats.colours_in_play()) {
        image.pegs_of(by.colour(colour)) = by.board(placed.pegs_of(colour));
    }
    for (const int player : placed.finished) image.finished.push_back(by.player(player));
    return image;
}

}  // namespace hopstone::inline v1::halma

namespace hopstone::inline v1::detail {

// The order in which the canonical form is the least. Stored tables rely on it.

constexpr bool precedes(const draughts::setup& a, const draughts::setup& b) {
    const auto order = [](const draughts::setup& placed) {
        const auto& streaks = placed.streaks;
        return std::tie(placed.to_move, placed.pieces[0], placed.pieces[1], placed.kings, streaks[0].moves,
                        streaks[0].king, streaks[1].moves, streaks[1].king);
    };
    return order(a) < order(b);
}

constexpr bool precedes(const halma::setup& a, const halma::setup& b) {
    if (a.to_move != b.to_move) return a.to_move < b.to_move;
    for (const int colour : a.seats.colours_in_play()) {
        if (a.pegs_of(colour) != b.pegs_of(colour)) return a.pegs_of(colour) < b.pegs_of(colour);
    }
    return std::lexicographical_compare(a.finished.begin(), a.finished.end(), b.finished.begin(), b.finished.end());
}

template <class Setup>
constexpr Setup least_image(const Setup& placed, std::span<const game_symmetry> group) {
    Setup least = placed;
    for (const game_symmetry& by : group) {
        const bool identity = by.board.degrees() == 0 && !by.board.mirrored() && by.player(0) == 0;
        if (identity || by.player(placed.to_move) > least.to_move) continue;
        if (const Setup image = transformed(placed, by); precedes(image, least)) least = image;
    }
    return least;
}

}  // namespace hopstone::inline v1::detail

namespace hopstone::inline v1 {

/// The symmetries that hold for a position and for all that can follow it, the identity first.
template <playable P>
std::vector<game_symmetry> symmetries(const P& position) {
    return position.visit_setup([](const auto& game, const auto& placed) { return symmetries(game, placed); });
}

/// The image of a position. `by.board(move)` is the image of a move. Precondition: the symmetry holds for it.
template <playable P>
P transformed(const P& position, const game_symmetry& by) {
    return position.visit_setup([&](const auto& /*game*/, const auto& placed) {
        return detail::with_setup(position, transformed(placed, by));
    });
}

/// The one image that stands for all images of a position. It has the lowest player to move that any has.
/// `group` is the `symmetries` of this or an earlier position, which saves working them out for each.
template <playable P>
P canonical(const P& position, std::span<const game_symmetry> group) {
    return position.visit_setup([&](const auto& /*game*/, const auto& placed) {
        return detail::with_setup(position, detail::least_image(placed, group));
    });
}

/// The same under the position's own `symmetries`, which it allocates.
template <playable P>
P canonical(const P& position) {
    return canonical(position, symmetries(position));
}

}  // namespace hopstone::inline v1
