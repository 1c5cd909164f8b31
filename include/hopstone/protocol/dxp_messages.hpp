#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include <hopstone/draughts/setup.hpp>

// The messages of DXP, the DamExchange Protocol, which is for the 10x10 board. The initiator asks for games, and the
// follower answers. Players are `draughts::white` and `draughts::black`.

namespace hopstone::dxp {

inline constexpr int default_port = 27531;
/// Without the NUL that ends a message.
inline constexpr std::size_t max_message_bytes = 127;

/// GAMEREQ.
struct game_request {
    /// Up to 32 ASCII characters are sent.
    std::string name{};
    int follower = draughts::black;
    /// For each player, up to 999. A fraction, which some programs read, must fit in three characters.
    double minutes = 0;
    /// For each player, up to 999. Zero is no limit.
    int moves = 0;
    /// The starting position, which has not been validated, or nothing for the usual start.
    std::optional<draughts::setup> start{};
    int version = 1;

    friend bool operator==(const game_request&, const game_request&) = default;
};

enum class game_answer : std::uint8_t { accepted, wrong_version, not_this_game, no_games };

/// GAMEACC.
struct game_reply {
    std::string name{};
    game_answer answer = game_answer::accepted;

    friend bool operator==(const game_reply&, const game_reply&) = default;
};

/// MOVE.
struct move {
    /// The time that the move took, up to 9999.
    int seconds = 0;
    cell from{};
    cell to{};
    /// Up to 20 squares.
    cell_set captured{};

    friend bool operator==(const move&, const move&) = default;
};

/// How a game ended, from the sender's side.
enum class ending : std::uint8_t { unknown, i_lose, draw, i_win };

/// GAMEEND. A player sends it on their own turn, and the opponent confirms with a GAMEEND whose reason is `unknown`.
struct game_end {
    ending reason = ending::unknown;
    bool no_more_games = false;

    friend bool operator==(const game_end&, const game_end&) = default;
};

/// CHAT.
struct chat {
    /// Up to 126 ASCII characters are sent.
    std::string text{};

    friend bool operator==(const chat&, const chat&) = default;
};

/// BACKREQ: asks to go back to where `to_move` was about to make this move.
struct back_request {
    /// From 1 to 999. It goes up after Black's move.
    int move_number = 1;
    int to_move = draughts::white;

    friend bool operator==(const back_request&, const back_request&) = default;
};

enum class back_answer : std::uint8_t { accepted, not_supported, declined };

/// BACKACC.
struct back_reply {
    back_answer answer = back_answer::accepted;

    friend bool operator==(const back_reply&, const back_reply&) = default;
};

using message = std::variant<game_request, game_reply, move, game_end, chat, back_request, back_reply>;

}  // namespace hopstone::dxp
