#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <hopstone/core/result.hpp>
#include <hopstone/halma/definition.hpp>

namespace hopstone::detail {

/// Says why these players cannot sit at this game, if so.
constexpr result<void> check_seats(const halma::definition& game, std::span<const halma::colour_set> players) {
    const auto refuse = [](auto... parts) { return error(errc::bad_options, parts...); };
    if (players.empty()) return refuse("nobody is seated");
    halma::colour_set taken;
    for (const halma::colour_set own : players) {
        if (own.empty()) return refuse("a player has no colour");
        for (const int colour : own) {
            if (colour >= game.corner_count()) return refuse(game.info.name, " has no colour number ", colour);
            const std::string_view name = game.colour_name(colour);
            if (!game.colours().contains(colour)) return refuse(game.info.name, " is not played with colour ", name);
            if (taken.contains(colour)) return refuse("colour ", name, " is seated twice");
            taken.insert(colour);
        }
    }
    for (const int one : taken) {
        for (const int other : taken) {
            if (one >= other || (game.home(one, taken.size()) & game.home(other, taken.size())).empty()) continue;
            return refuse("the camps of ", game.colour_name(one), " and ", game.colour_name(other), " overlap");
        }
    }
    return {};
}

}  // namespace hopstone::detail

namespace hopstone::halma {

/// Who plays which colours, in turn order. Player 0 has the first colour in play, clockwise from `first_colour()`.
class seating {
public:
    /// A seating with no players.
    constexpr seating() = default;

    /// Seats players in this turn order, and numbers them as above. Fails with `bad_options`.
    HOPSTONE_COLD static constexpr result<seating> of(const definition& game, std::span<const colour_set> players) {
        if (auto valid = detail::check_seats(game, players); !valid) return valid.error();
        std::size_t first = 0;
        for (std::size_t i = 1; i < players.size(); ++i) {
            if (clockwise_place(game, players[i]) < clockwise_place(game, players[first])) first = i;
        }
        seating made;
        for (std::size_t i = 0; i < players.size(); ++i) {
            made.colours_[made.players_++] = players[(first + i) % players.size()];
            made.in_play_ |= players[i];
        }
        return made;
    }

    [[nodiscard]] constexpr int players() const { return players_; }
    /// Precondition: there is such a player.
    [[nodiscard]] constexpr colour_set colours_of(int player) const { return colours_[player]; }
    [[nodiscard]] constexpr colour_set colours_in_play() const { return in_play_; }

    /// Precondition: the colour is in play.
    [[nodiscard]] constexpr int owner_of(int colour) const {
        int player = 0;
        while (player + 1 < players_ && !colours_[player].contains(colour)) ++player;
        return player;
    }

    [[nodiscard]] constexpr int next(int player) const { return player + 1 == players_ ? 0 : player + 1; }

    /// The colours of each player.
    [[nodiscard]] constexpr std::span<const colour_set> by_player() const { return {colours_, players_}; }

    friend constexpr bool operator==(const seating&, const seating&) = default;

private:
    static constexpr int clockwise_place(const definition& game, colour_set colours) {
        int place = 0;
        while (!colours.contains((game.first_colour() + place) % game.corner_count())) ++place;
        return place;
    }

    colour_set colours_[max_players]{};
    colour_set in_play_;
    std::uint8_t players_ = 0;
};

}  // namespace hopstone::halma

namespace hopstone::detail {

/// The other player whose colours are just those opposite this player's, if there is one.
constexpr std::optional<int> across_from(const halma::definition& game, const halma::seating& seats, int player) {
    halma::colour_set across;
    for (const int colour : seats.colours_of(player)) across.insert(game.opposite(colour));
    const int other = seats.owner_of(across.front());
    return other != player && seats.colours_of(other) == across ? std::optional(other) : std::nullopt;
}

}  // namespace hopstone::detail
