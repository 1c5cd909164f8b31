#pragma once

#include <iosfwd>
#include <string>

#include <hopstone/core/position.hpp>
#include <hopstone/text/draughts_text.hpp>
#include <hopstone/text/halma_text.hpp>
#include <hopstone/text/jumping_text.hpp>

namespace hopstone {

/// A draughts FEN or a Halma position text, which `position::parse` reads back.
template <playable P>
HOPSTONE_NOINLINE std::string to_string(const P& position) {
    return position.visit_setup([](const auto& game, const auto& placed) { return to_string(game, placed); });
}

/// A player as written in position texts: "W" or "B" in draughts, and colours such as "S" or "N+NE" in Halma.
/// Precondition: there is such a player.
template <playable P>
std::string player_label(const P& position, int player) {
    return position.visit_setup([&](const auto& game, const auto& placed) {
        if constexpr (detail::is_halma_setup<decltype(placed)>) {
            return detail::seat_label(game, placed.seats.colours_of(player));
        } else {
            return std::string(player == draughts::white ? "W" : "B");
        }
    });
}

/// A player's name for people to read: "White" or "Black" in draughts, and colours such as "S" or "N+NE" in Halma.
/// Precondition: there is such a player.
template <playable P>
std::string player_name(const P& position, int player) {
    if (position.info().family != family::halma) return std::string(detail::colour_word(player));
    return player_label(position, player);
}

/// Writes `to_string(position)`.
template <class Traits, playable P>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const P& position) {
    return out << to_string(position);
}

// Do not call these two. They replace a compiler's long list of overloads with one line that names the mistake.

template <class T, class... Rest>
std::string to_string(const result<T>& /*unchecked*/, const Rest&... /*rest*/) {
    static_assert(detail::unwrapped<result<T>>, "a result may hold an error: test it, then pass *result");
    return {};
}

template <playable P, class T>
std::string to_string(const P& /*position*/, const result<T>& unchecked) {
    return to_string(unchecked);
}

}  // namespace hopstone
