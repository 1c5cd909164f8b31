#include "dxp_game.hpp"

#include <chrono>
#include <iostream>
#include <thread>

#include "referee.hpp"

namespace hopstone::cli {

void dxp_link::send(const dxp::message& message) {
    // Some clients lose the second of two messages that arrive in one read.
    if (std::exchange(sent_last_, true)) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const std::string bytes = *dxp::encode(message);
    if (trace_) std::cerr << "peer < " << bytes.c_str() << '\n';
    static_cast<void>(peer_->write(bytes, in_seconds(10)));
}

std::optional<dxp::message> dxp_link::receive(double seconds) {
    for (const deadline until = in_seconds(seconds);;) {
        while (const std::optional<result<dxp::message>> message = decoder_.next()) {
            sent_last_ = false;
            if (!*message) abandon("the peer sent a bad message: " + message->error().message());
            if (trace_) std::cerr << "peer > " << dxp::encode(**message)->c_str() << '\n';
            const auto* const said = std::get_if<dxp::chat>(&**message);
            if (said == nullptr) return **message;
            std::cerr << "The peer says: " << said->text << '\n';
        }
        const std::optional<std::string> bytes = peer_->read(until);
        if (!bytes || deadline::clock::now() > until)
            abandon("the peer did not answer in " + hub::number_text(seconds) + " s");
        if (bytes->empty()) return std::nullopt;
        decoder_.feed(*bytes);
    }
}

void dxp_link::abandon(const std::string& reason) {
    send(dxp::chat{reason});
    send(dxp::game_end{dxp::ending::unknown, true});
    throw std::runtime_error(reason);
}

namespace {

class dxp_game {
public:
    dxp_game(dxp_link& link, any_game& game, const dxp_terms& terms) : link_(link), game_(game), terms_(terms) {}

    bool play(player& own, player_clock& clock) {
        game_.enforce_draws(false);  // The peer may count differently, and we may only end a game on our turn.
        while (!ended_) {
            if (game_.to_move() == terms_.own_colour) {
                take_turn(own, clock);
            } else {
                await_turn();
            }
        }
        game_.enforce_draws(true);
        return another_welcome_;
    }

private:
    void take_turn(player& own, player_clock& clock) {
        adjudicate(game_);
        if (game_.is_over() || (terms_.moves > 0 && game_.plies() >= 2 * terms_.moves)) return announce_end();
        try {
            const auto started = std::chrono::steady_clock::now();
            const any_move move = clock.ask(own, game_);
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
            link_.send(dxp::write_move(move, static_cast<int>(taken.count())));
            game_.play(move).value();
        } catch (const forfeit& fault) {
            std::cerr << own.name() << ' ' << fault.what() << '\n';
            game_.resign(terms_.own_colour).value();
            announce_end();
        }
    }

    void announce_end() {
        dxp::ending reason = dxp::ending::unknown;
        if (const std::optional<outcome> ended = game_.outcome()) {
            reason = ended->is_draw()                             ? dxp::ending::draw
                     : ended->winners.contains(terms_.own_colour) ? dxp::ending::i_win
                                                                  : dxp::ending::i_lose;
        }
        link_.send(dxp::game_end{reason, terms_.last_game});
        ended_ = true;
        while (const std::optional<dxp::message> message = link_.receive(terms_.patience)) {
            if (const auto* const end = std::get_if<dxp::game_end>(&*message)) {
                another_welcome_ = !end->no_more_games;
                return;
            }
            if (!std::holds_alternative<dxp::back_request>(*message))
                link_.abandon("the peer did not confirm the end of the game");
            link_.send(dxp::back_reply{dxp::back_answer::declined});
        }
    }

    void await_turn() {
        const std::optional<dxp::message> message = link_.receive(terms_.patience);
        if (!message) {
            if (!game_.is_over()) throw std::runtime_error("the peer closed the connection during a game");
            ended_ = true;
        } else if (const auto* const sent = std::get_if<dxp::move>(&*message)) {
            const result<any_move> move = dxp::read_move(game_.position(), *sent);
            if (!move) link_.abandon("the peer played an illegal move: " + move.error().message());
            game_.play(*move).value();
        } else if (const auto* const end = std::get_if<dxp::game_end>(&*message)) {
            confirm(*end);
        } else if (const auto* const back = std::get_if<dxp::back_request>(&*message)) {
            link_.send(dxp::back_reply{go_back(*back) ? dxp::back_answer::accepted : dxp::back_answer::declined});
        } else {
            link_.abandon("the peer sent a message that has no place in a game");
        }
    }

    /// A peer is believed when it gives up, but not when it claims more than the rules give it.
    void confirm(const dxp::game_end& end) {
        link_.send(dxp::game_end{dxp::ending::unknown, terms_.last_game});
        if (!game_.is_over() && end.reason == dxp::ending::i_lose) game_.resign(1 - terms_.own_colour).value();
        adjudicate(game_);
        ended_ = true;
        another_welcome_ = !end.no_more_games;
    }

    bool go_back(const dxp::back_request& request) {
        const int ply = 2 * (request.move_number - 1) + request.to_move - game_.start_position().to_move();
        if (ply < 0 || ply > game_.plies()) return false;
        while (game_.plies() > ply) game_.undo();
        return true;
    }

    dxp_link& link_;
    any_game& game_;
    const dxp_terms& terms_;
    bool ended_ = false;
    bool another_welcome_ = false;
};

}  // namespace

bool play_dxp_game(dxp_link& link, any_game& game, player& own, player_clock clock, const dxp_terms& terms) {
    return dxp_game(link, game, terms).play(own, clock);
}

}  // namespace hopstone::cli
