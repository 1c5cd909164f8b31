#pragma once

#include <cstddef>
#include <string_view>

#include <hopstone/board/detail/cell_reader.hpp>
#include <hopstone/halma/setup.hpp>

// Reads the text of a Halma position.

namespace hopstone::detail {

/// Each of these colours as a player of its own, clockwise from `first`.
constexpr seat_list clockwise_seats(const halma::definition& game, halma::colour_set colours, int first) {
    seat_list list;
    for (int i = 0; i < game.corner_count(); ++i) {
        const int colour = (first + i) % game.corner_count();
        if (colours.contains(colour)) list.seats[list.size++] = {colour};
    }
    return list;
}

/// Reads the pegs of a colour that is not yet `listed`, and returns it. That of a player who has left has none.
constexpr result<int> read_pegs(const halma::definition& game, scanner& text, halma::colour_set listed,
                                halma::setup& placed) {
    const std::size_t start = text.offset();
    const result<int> colour = read_colour(game, text);
    if (!colour) return colour;
    if (listed.contains(*colour)) {
        return error(errc::bad_position, "colour ", game.colour_name(*colour), " is listed twice").at(start);
    }
    if ((placed.house | game.rules.house).leavers_come_off && (text.at_end() || scanner(text).take(":"))) return colour;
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

constexpr result<void> check_same_seats(const halma::definition& game, const halma::seating& seats,
                                        const options& chosen) {
    if (chosen.seats.empty()) return check_options(seats, chosen);
    const result<halma::setup> asked = starting_setup(game, chosen);
    if (!asked) return asked.error();
    if (asked->seats == seats) return {};
    return error(errc::bad_options, "the position has other seats than ", quote(chosen.seats));
}

constexpr result<halma::setup> read_setup(const halma::definition& game, std::string_view written,
                                          const options& chosen) {
    if (written.size() > longest_position_text) return position_too_long();
    scanner text(written);
    result<seat_list> turn = read_seats(game, text);
    if (!turn) return turn.error();
    if (!text.take(":")) return text.expected("':' and each colour's pegs, as in S:N1-10:S112-121,");

    halma::setup placed{.house = chosen.house};
    halma::colour_set colours;
    bool has_finishers = false;
    do {
        const result<int> colour = read_pegs(game, text, colours, placed);
        if (!colour) return colour.error();
        colours.insert(*colour);
        has_finishers = text.take(":done=");
    } while (!has_finishers && text.take(":"));

    const int mover = turn->seats[0].front();
    if (turn->size == 1 && turn->seats[0].size() == 1) *turn = clockwise_seats(game, colours | turn->seats[0], mover);
    const result<halma::seating> seats = halma::seating::of(game, turn->players());
    if (!seats) return seats.error();
    placed.seats = *seats;
    placed.to_move = seats->owner_of(mover);
    const halma::colour_set unlisted = seats->colours_in_play() - colours;
    if (!unlisted.empty() && (placed.house | game.rules.house).leavers_come_off) {
        return error(errc::bad_position, "colour ", game.colour_name(unlisted.front()), " is seated, but not listed");
    }

    if (has_finishers) {
        if (auto order = read_finishers(game, text, placed); !order) return order.error();
    }
    if (!text.at_end()) return text.expected("',' or ':'");
    if (auto agreed = check_same_seats(game, *seats, chosen); !agreed) return agreed.error();
    return placed;
}

}  // namespace hopstone::detail
