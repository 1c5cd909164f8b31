#pragma once

#include <string>
#include <string_view>

#include <hopstone/halma/detail/position_reader.hpp>
#include <hopstone/halma/setup.hpp>
#include <hopstone/text/cell_text.hpp>
#include <hopstone/text/limits.hpp>

// Halma positions as text: TURN:COLOUR holes:COLOUR holes..., and under `play_on` or `teams` :done=COLOUR,...

namespace hopstone::detail {

/// A player's colours, such as "S" or "SE+S+SW": clockwise, from the end of the widest gap between them.
inline std::string seat_label(const halma::definition& game, halma::colour_set own) {
    const auto gap_before = [&](int colour) {
        int gap = 1;
        while (!own.contains((colour + game.corner_count() - gap) % game.corner_count())) ++gap;
        return gap;
    };
    const seat_list round = clockwise_seats(game, own, game.first_colour());
    int first = round.seats[0].front();
    for (const halma::colour_set one : round.players())
        first = gap_before(one.front()) > gap_before(first) ? one.front() : first;

    std::string label;
    const seat_list ordered = clockwise_seats(game, own, first);
    for (const halma::colour_set one : ordered.players()) {
        if (!label.empty()) label += '+';
        label += game.colour_name(one.front());
    }
    return label;
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// Reads a position such as "S:N1-10:S112-121", without checking that it is legal. The options add house rules. The
/// text gives the seats, which the options must not contradict. It fails as `position::parse` does, and never
/// allocates.
constexpr result<setup> parse_setup(const definition& game, std::string_view written, const options& chosen = {}) {
    return detail::read_setup(game, written, chosen);
}

/// The players in turn order from the one to move, such as "S+SW,N+NE": the form that `options::seats` takes.
inline std::string seats_text(const definition& game, const setup& placed) {
    std::string text = detail::seat_label(game, placed.seats.colours_of(placed.to_move));
    for (int player = placed.seats.next(placed.to_move); player != placed.to_move; player = placed.seats.next(player)) {
        text += ',' + detail::seat_label(game, placed.seats.colours_of(player));
    }
    return text;
}

/// Writes a position text, with holes in ascending order and no ranges. House rules are not written.
inline std::string to_string(const definition& game, const setup& placed) {
    const colour_set colours = placed.seats.colours_in_play();
    const auto each_alone = seating::of(game, detail::clockwise_seats(game, colours, 0).players());
    const bool usual = each_alone && *each_alone == placed.seats;
    std::string text =
        usual ? detail::seat_label(game, placed.seats.colours_of(placed.to_move)) : seats_text(game, placed);

    for (const int colour : colours) {
        text += ':';
        text += game.colour_name(colour);
        for (const cell peg : placed.pegs_of(colour)) {
            if (peg != placed.pegs_of(colour).front()) text += ',';
            text += detail::cell_name(game.info, peg);
        }
    }
    if (!placed.house.play_on && !placed.house.teams) return text;
    for (const int player : placed.finished) {
        text += player == *placed.finished.begin() ? ":done=" : ",";
        text += detail::seat_label(game, placed.seats.colours_of(player));
    }
    return text;
}

}  // namespace hopstone::halma
