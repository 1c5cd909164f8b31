#pragma once

#include <memory>
#include <optional>
#include <utility>

#include <hopstone/protocol/dxp.hpp>

#include <tools/cli/system/channel.hpp>

#include "player.hpp"

namespace hopstone::cli {

/// DXP messages over a connection. Whatever breaks the protocol throws.
class dxp_link {
public:
    dxp_link(std::unique_ptr<channel> peer, bool trace) : peer_(std::move(peer)), trace_(trace) {}

    /// That the peer has gone shows in the next `receive`.
    void send(const dxp::message& message);
    /// The next message but a chat, which is printed. Nothing if the peer has closed the connection.
    std::optional<dxp::message> receive(double seconds);
    /// Tells the peer what is wrong and that no game will follow, and throws.
    [[noreturn]] void abandon(const std::string& reason);

private:
    std::unique_ptr<channel> peer_;
    dxp::decoder decoder_;
    bool trace_;
    bool sent_last_ = false;
};

struct dxp_terms {
    int own_colour;
    /// For each player. Zero is no limit.
    int moves;
    /// How long the peer may be silent.
    double patience;
    bool last_game;
};

/// Plays an agreed game up to the exchange of GAMEEND, and says whether the peer would play another. The game is left
/// unfinished if neither the rules nor a player who gives up has decided it.
bool play_dxp_game(dxp_link& link, any_game& game, player& own, player_clock clock, const dxp_terms& terms);

}  // namespace hopstone::cli
