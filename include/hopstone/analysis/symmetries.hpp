#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <hopstone/board/symmetry.hpp>
#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/draughts/setup.hpp>
#include <hopstone/halma/position.hpp>

namespace hopstone {

/// A symmetry of the board, and the exchange of players and colours with which it leaves the rules as they are.
struct game_symmetry {
    symmetry board;
    /// What each player and each colour becomes.
    std::array<int, max_players> players{0, 1, 2, 3, 4, 5};
    std::array<int, max_players> colours{0, 1, 2, 3, 4, 5};

    [[nodiscard]] constexpr int player(int before) const { return players[static_cast<std::size_t>(before)]; }
    [[nodiscard]] constexpr int colour(int before) const { return colours[static_cast<std::size_t>(before)]; }
};

}  // namespace hopstone

namespace hopstone::draughts {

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

}  // namespace hopstone::draughts

namespace hopstone::detail {

/// The symmetries that lay every camp on a camp, with where they take each colour.
inline std::vector<game_symmetry> camp_symmetries(const halma::definition& game, int in_play) {
    std::vector<game_symmetry> all;
    for (const symmetry& board : hopstone::symmetries(game.info.board)) {
        game_symmetry found{board};
        int laid = 0;
        for (const int colour : game.colours()) {
            int image = -1;
            for (const int other : game.colours()) {
                if (board(game.home(colour, in_play)) == game.home(other, in_play) &&
                    board(game.goal(colour, in_play)) == game.goal(other, in_play)) {
                    image = other;
                }
            }
            found.colours[static_cast<std::size_t>(colour)] = image;
            laid += image >= 0 ? 1 : 0;
        }
        if (laid == game.colours().size()) all.push_back(found);
    }
    return all;
}

/// Says where one of those takes each player, and whether it lays every seat on a seat, in the same order.
constexpr bool reseat(const halma::seating& seats, game_symmetry& by) {
    int seat = seats.owner_of(by.colour(seats.colours_of(0).front()));
    for (int player = 0; player < seats.players(); ++player, seat = seats.next(seat)) {
        halma::colour_set images;
        for (const int colour : seats.colours_of(player)) images.insert(by.colour(colour));
        if (images != seats.colours_of(seat)) return false;
        by.players[static_cast<std::size_t>(player)] = seat;
    }
    return true;
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// Those that keep the seats and the order of turns: four for two players on the star, but no mirror for three.
inline std::vector<game_symmetry> symmetries(const definition& game, const setup& placed) {
    std::vector<game_symmetry> all;
    for (game_symmetry& by : detail::camp_symmetries(game, placed.colour_count())) {
        if (detail::reseat(placed.seats, by)) all.push_back(by);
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

}  // namespace hopstone::halma

namespace hopstone::detail {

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

constexpr bool is_identity(const game_symmetry& by) {
    return by.board.degrees() == 0 && !by.board.mirrored() && by.player(0) == 0;
}

template <class Setup>
constexpr Setup least_image(const Setup& placed, std::span<const game_symmetry> group) {
    Setup least = placed;
    for (const game_symmetry& by : group) {
        if (is_identity(by) || by.player(placed.to_move) > least.to_move) continue;
        if (const Setup image = transformed(placed, by); precedes(image, least)) least = image;
    }
    return least;
}

/// The same on the planes. The first colour nearly always settles it, so only the least image is made whole.
/// Precondition: the state `is_regular()`, and the group has the identity first.
template <halma::variant V>
position<V> least_image(position<V> placed, std::span<const game_symmetry> group) {
    const auto image_of = [&](int colour, const game_symmetry& by) {
        int source = 0;
        while (by.colour(source) != colour) ++source;
        cell_set image;
        halma_layout<typename V::board>::for_each_cell(state_access::of(placed).holes_of_colour(source),
                                                       [&](cell peg) HOPSTONE_INLINE { image.insert(by.board(peg)); });
        return image;
    };
    const auto is_less = [&](const game_symmetry& a, const game_symmetry& b) {
        if (a.player(placed.to_move()) != b.player(placed.to_move()))
            return a.player(placed.to_move()) < b.player(placed.to_move());
        for (const int colour : placed.seats().colours_in_play()) {
            if (const auto order = image_of(colour, a) <=> image_of(colour, b); std::is_neq(order))
                return std::is_lt(order);
        }
        return false;
    };
    const auto least = std::min_element(group.begin(), group.end(), is_less);
    if (least != group.begin()) state_access::of(placed).transform(*least);
    return placed;
}

/// The `symmetries` of a usual seating, worked out once, or none for another.
template <halma::variant V>
std::span<const game_symmetry> usual_symmetries(const position<V>& like) {
    static const auto known = [] {
        std::vector<std::pair<halma::seating, std::vector<game_symmetry>>> made;
        for (int players = 2; players <= max_players; ++players) {
            for (int each = 1; players * each <= max_players; ++each) {
                const auto start = starting_setup(halma::definition_of<V>, {.players = players, .colours_each = each});
                if (start) made.emplace_back(start->seats, symmetries(halma::definition_of<V>, *start));
            }
        }
        return made;
    }();
    for (const auto& [seats, group] : known) {
        if (seats == like.seats()) return group;
    }
    return {};
}

}  // namespace hopstone::detail

namespace hopstone {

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
    if constexpr (detail::is_halma_position<P>) {
        const bool is_plain =
            detail::state_access::of(position).is_regular() && !group.empty() && detail::is_identity(group.front());
        if (is_plain) return detail::least_image(position, group);
    }
    return position.visit_setup([&](const auto& /*game*/, const auto& placed) {
        return detail::with_setup(position, detail::least_image(placed, group));
    });
}

/// The same under the position's own `symmetries`. It allocates them, but only once for a typed Halma game in a usual
/// seating.
template <playable P>
P canonical(const P& position) {
    if constexpr (detail::is_halma_position<P>) {
        if (const auto group = detail::usual_symmetries(position); !group.empty()) return canonical(position, group);
    }
    return canonical(position, symmetries(position));
}

}  // namespace hopstone
