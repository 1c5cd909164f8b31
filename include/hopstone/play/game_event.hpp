#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <hopstone/board/any_move.hpp>
#include <hopstone/chain/route.hpp>

namespace hopstone {

/// The numbers are stable; new kinds go at the end.
enum class event_kind : std::uint8_t {
    move,
    resignation,
    agreed_draw,
    claimed_draw,
    timeout,
    absence,
    draw_offer,  ///< A player offers a draw, or joins an offer. The last one to join ends the game.
    draw_refusal,
};

/// The kind's name as it is spelt in C++, such as "agreed_draw".
constexpr std::string_view to_string(event_kind kind) {
    switch (kind) {
        case event_kind::move: return "move";
        case event_kind::resignation: return "resignation";
        case event_kind::agreed_draw: return "agreed_draw";
        case event_kind::claimed_draw: return "claimed_draw";
        case event_kind::timeout: return "timeout";
        case event_kind::absence: return "absence";
        case event_kind::draw_offer: return "draw_offer";
        case event_kind::draw_refusal: return "draw_refusal";
    }
    return "unknown";
}

/// The kind with that name, for events that arrive as text.
constexpr std::optional<event_kind> parse_event_kind(std::string_view name) {
    for (int number = 0; number <= static_cast<int>(event_kind::draw_refusal); ++number) {
        if (to_string(static_cast<event_kind>(number)) == name) return static_cast<event_kind>(number);
    }
    return std::nullopt;
}

/// What a player did: one entry of a game's history.
template <class Move>
struct game_event {
    event_kind kind;
    /// Who did it; for an agreed or claimed draw, who was to move.
    int player;
    /// Only for `event_kind::move`.
    Move move{};

    friend constexpr bool operator==(const game_event&, const game_event&) = default;
};

/// An event with all its effects, for a client to animate and for another game to `apply`. `apply` reads only the first
/// four members, so a server need send no more.
struct event_report {
    /// How many events came before it.
    std::size_t index = 0;
    event_kind kind = event_kind::move;
    int player = 0;
    /// The move's text, with its whole route unless that is the canonical one. Empty if the event is not a move.
    std::string text{};

    /// A pass if the event is not a move. `captured()` gives the captured pieces.
    any_move move = any_move::pass();
    /// Its `jumped()` are the pieces that were jumped, in order.
    hopstone::route route{};
    /// A man became a king.
    bool crowns = false;
    /// The peg that stood on `move.to()` went to `move.from()`.
    bool swaps = false;
    /// Who left the game: a player who gave up or was put out for blocking, and a partner.
    player_set left{};
    /// The holes from which their pegs came off, after the move if there was one.
    cell_set came_off{};
};

/// What the sender of a move expects of the game. The game refuses the move if either member is set and wrong.
struct turn_claim {
    /// Whose move it is.
    std::optional<int> player{};
    /// How many events the game has had.
    std::optional<std::size_t> after{};
};

}  // namespace hopstone
