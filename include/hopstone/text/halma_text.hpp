#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <hopstone/halma/setup.hpp>
#include <hopstone/text/cell_text.hpp>
#include <hopstone/text/limits.hpp>

// Halma positions as text: TURN:COLOUR holes:COLOUR holes..., and under `play_on` or `teams` :done=COLOUR,...

namespace hopstone::detail {

/// Each of these colours as a player of its own, clockwise from `first`.
constexpr seat_list clockwise_seats(const halma::definition& game, halma::colour_set colours, int first) {
    seat_list list;
    for (int i = 0; i < game.corners(); ++i) {
        const int colour = (first + i) % game.corners();
        if (colours.contains(colour)) list.seats[list.size++] = {colour};
    }
    return list;
}

/// Reads the pegs of one colour, and returns it.
constexpr result<int> read_pegs(const halma::definition& game, scanner& text, halma::setup& placed) {
    const std::size_t start = text.offset();
    const result<int> colour = read_colour(game, text);
    if (!colour) return colour;
    if (!placed.pegs_of(*colour).empty()) {
        return error(errc::bad_position, "colour ", game.colour_name(*colour), " is listed twice").at(start);
    }
    cell_set taken = placed.occupied();
    do {
        if (auto item = read_cell_range(game.info, text, placed.pegs_of(*colour), taken); !item) return item.error();
    } while (text.take(","));
    return colour;
}

constexpr result<void> read_finishers(const halma::definition& game, scanner& text, halma::setup& placed) {
    const std::size_t start = text.offset();
    if (const house_rules house = placed.house | game.rules.house; !house.play_on && !house.teams) {
        return error(errc::bad_position, "a finishing order needs the house rule play-on or teams").at(start);
    }
    const result<seat_list> finishers = read_seats(game, text);
    if (!finishers) return finishers.error();
    for (const halma::colour_set colours : finishers->players()) {
        const int player = placed.seats.owner_of(colours.front());
        if (placed.seats.colours_of(player) != colours) {
            return error(errc::bad_position, "the finishing order names someone who is not seated").at(start);
        }
        placed.finished.push_back(player);
    }
    return {};
}

constexpr result<void> check_seats(const halma::definition& game, const halma::seating& seats, const options& chosen) {
    if (chosen.seats.empty()) return validate(seats, chosen);
    const result<halma::setup> asked = starting_setup(game, chosen);
    if (!asked) return asked.error();
    if (asked->seats == seats) return {};
    return error(errc::bad_seating, "the position has other seats than ", quote(chosen.seats));
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// Reads a position such as "S:N1-10:S112-121", without asking whether the pegs can stand so. The options add house
/// rules; the text says who sits where, and the options may only agree.
constexpr result<setup> parse_setup(const definition& game, std::string_view written, const options& chosen = {}) {
    if (written.size() > max_position_bytes) return detail::position_too_long();
    detail::scanner text(written);
    result<detail::seat_list> turn = detail::read_seats(game, text);
    if (!turn) return turn.error();
    if (!text.take(":")) return text.expected("':' and each colour's pegs, as in S:N1-10:S112-121,");

    setup placed{.house = chosen.house};
    colour_set colours;
    bool has_finishers = false;
    do {
        const result<int> colour = detail::read_pegs(game, text, placed);
        if (!colour) return colour.error();
        colours.insert(*colour);
        has_finishers = text.take(":done=");
    } while (!has_finishers && text.take(":"));

    const int mover = turn->seats[0].front();
    if (turn->size == 1 && turn->seats[0].size() == 1)
        *turn = detail::clockwise_seats(game, colours | turn->seats[0], mover);
    const result<seating> seats = seating::of(game, turn->players());
    if (!seats) return seats.error();
    placed.seats = *seats;
    placed.to_move = seats->owner_of(mover);

    if (has_finishers) {
        if (auto order = detail::read_finishers(game, text, placed); !order) return order.error();
    }
    if (!text.at_end()) return text.expected("',' or ':'");
    if (auto agreed = detail::check_seats(game, *seats, chosen); !agreed) return agreed.error();
    return placed;
}

/// A player's colours, such as "S" or "SE+S+SW": clockwise, from the end of the widest gap between them.
inline std::string player_label(const definition& game, const setup& placed, int player) {
    const colour_set own = placed.seats.colours_of(player);
    const auto gap_before = [&](int colour) {
        int gap = 1;
        while (!own.contains((colour + game.corners() - gap) % game.corners())) ++gap;
        return gap;
    };
    const detail::seat_list round = detail::clockwise_seats(game, own, game.first_colour());
    int first = round.seats[0].front();
    for (const colour_set one : round.players())
        first = gap_before(one.front()) > gap_before(first) ? one.front() : first;

    std::string label;
    const detail::seat_list ordered = detail::clockwise_seats(game, own, first);
    for (const colour_set one : ordered.players()) {
        if (!label.empty()) label += '+';
        label += game.colour_name(one.front());
    }
    return label;
}

/// The players in turn order from the one to move, such as "S+SW,N+NE": the form that `options::seats` takes.
inline std::string seats_text(const definition& game, const setup& placed) {
    std::string text = player_label(game, placed, placed.to_move);
    for (int player = placed.seats.next(placed.to_move); player != placed.to_move; player = placed.seats.next(player)) {
        text += ',' + player_label(game, placed, player);
    }
    return text;
}

/// Holes ascend, without ranges. House rules are not written.
inline std::string to_string(const definition& game, const setup& placed) {
    const colour_set colours = placed.seats.colours_in_play();
    const auto each_alone = seating::of(game, detail::clockwise_seats(game, colours, 0).players());
    const bool usual = each_alone && *each_alone == placed.seats;
    std::string text = usual ? player_label(game, placed, placed.to_move) : seats_text(game, placed);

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
        text += player_label(game, placed, player);
    }
    return text;
}

}  // namespace hopstone::halma
