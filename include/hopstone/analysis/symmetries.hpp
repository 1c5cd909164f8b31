#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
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

/// The symmetries that keep the seats and the order of turns: four for two players on the star, but no mirror for
/// three.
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

/// All that `symmetries` depends on. A game that was made at run time can be freed, and another take its address, so
/// its name is part of this.
struct symmetry_key {
    const variant_info* game = nullptr;
    std::size_t name_hash = 0;
    bool only_kings = false;
    std::optional<halma::seating> seats{};

    static symmetry_key of(const variant_info& game, const draughts::setup& placed) {
        return {&game, std::hash<std::string_view>()(game.name), placed.kings == placed.occupied()};
    }
    static symmetry_key of(const variant_info& game, const halma::setup& placed) {
        return {&game, std::hash<std::string_view>()(game.name), false, placed.seats};
    }

    friend bool operator==(const symmetry_key&, const symmetry_key&) = default;
};

/// The last few groups that a thread has used. It has no destructor, which some platforms cannot run for a thread.
class symmetry_memory {
public:
    /// `work_out()` gives the group as a vector, if it is not remembered. The span lasts until the next call.
    template <class WorkOut>
    static std::span<const game_symmetry> group_for(const symmetry_key& key, WorkOut work_out) {
        symmetry_memory& own = of_this_thread();
        for (const std::optional<entry>& known : own.entries_) {
            if (known && known->key == key) return {known->group.data(), known->size};
        }
        return own.add(key, work_out(), std::make_index_sequence<largest_group>());
    }

private:
    /// That of kings on a square grid.
    static constexpr std::size_t largest_group = 16;

    struct entry {
        symmetry_key key;
        std::size_t size;
        std::array<game_symmetry, largest_group> group;
    };

    static symmetry_memory& of_this_thread() {
        thread_local symmetry_memory own;
        return own;
    }

    template <std::size_t... Index>
    HOPSTONE_COLD std::span<const game_symmetry> add(const symmetry_key& key, const std::vector<game_symmetry>& group,
                                                     std::index_sequence<Index...> /*all*/) {
        std::optional<entry>& oldest = entries_[added_++ % entries_.size()];
        oldest = entry{key, group.size(), {group[Index % group.size()]...}};
        return {oldest->group.data(), oldest->size};
    }

    std::array<std::optional<entry>, 4> entries_{};
    std::size_t added_ = 0;
};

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

/// The canonical form: one image that represents all symmetric images of a position. Its player to move is the lowest
/// of any image. `group` is the `symmetries` of this or an earlier position, so that they need not be worked out for
/// each call.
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

/// The canonical form under the position's own `symmetries`. Each thread caches the last four groups, and allocates
/// only to work out another.
template <playable P>
P canonical(const P& position) {
    const auto work_out = [&] { return symmetries(position); };
    if constexpr (detail::is_halma_position<P>) {
        const detail::symmetry_key key{.game = &position.info(), .seats = position.seats()};
        return canonical(position, detail::symmetry_memory::group_for(key, work_out));
    } else {
        return position.visit_setup([&](const auto& game, const auto& placed) {
            const auto group =
                detail::symmetry_memory::group_for(detail::symmetry_key::of(game.info, placed), work_out);
            return detail::with_setup(position, detail::least_image(placed, group));
        });
    }
}

}  // namespace hopstone
