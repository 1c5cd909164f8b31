#pragma once

#include <hopstone/board/view.hpp>
#include <hopstone/core/concepts.hpp>
#include <hopstone/halma/setup.hpp>

namespace hopstone {

namespace detail {

template <class Definition, class Setup>
constexpr board_view view_from(const Definition& game, const Setup& /*placed*/, int player) {
    const board_view usual(game.info.board);
    return player == 0 ? usual : usual.flipped();
}

/// Of several colours side by side, the middle one comes to the bottom.
constexpr board_view view_from(const halma::definition& game, const halma::setup& placed, int player) {
    const halma::colour_set own = placed.seats.colours_of(player);
    const int corners = game.corner_count();
    int turns = 0;
    for (int i = 0, most = -1; i < corners; ++i) {
        const int colour = (game.first_colour() + i) % corners;
        const int beside = (own & halma::colour_set{(colour + 1) % corners, (colour + corners - 1) % corners}).size();
        if (!own.contains(colour) || beside <= most) continue;
        most = beside;
        turns = -i;
    }
    return board_view(game.info.board, turns * board_view::full_turn(game.info.board) / corners);
}

}  // namespace detail

/// The view with a player's home at the bottom; on a Halma grid, at the bottom right. Fails with `not_available` if
/// there is no such player.
template <playable P>
constexpr result<board_view> view_from(const P& position, int player) {
    if (player < 0 || player >= position.players()) return error(errc::not_available, "there is no player ", player);
    return position.visit_setup(
        [&](const auto& game, const auto& placed) { return detail::view_from(game, placed, player); });
}

}  // namespace hopstone
