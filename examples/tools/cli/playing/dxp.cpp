#include <iostream>

#include <hopstone/play/status.hpp>
#include <hopstone/record/save.hpp>

#include <tools/cli/commands.hpp>
#include <tools/cli/records/record_log.hpp>
#include <tools/common/position_flags.hpp>

#include "dxp_game.hpp"
#include "referee.hpp"

namespace hopstone::cli {
namespace {

constexpr double for_ever = 1e9;

any_variant read_dxp_variant(const arguments& given) {
    const any_variant game = variant_named(given.text("game").value_or("international"));
    if (game.info().family == family::draughts && game.info().board.size() == 50) return game;
    throw usage_error("DXP is for draughts on 10x10, not for " + std::string(game.info().name));
}

/// What `connect` asks for first.
dxp::game_request read_request(const arguments& given, const any_variant& game) {
    const std::string side = given.text("side").value_or("white");
    if (side != "white" && side != "black") throw usage_error("--side is white or black, not " + in_quotes(side));
    dxp::game_request request{.follower = side == "white" ? draughts::black : draughts::white,
                              .minutes = static_cast<double>(given.integer("minutes", 1, 999).value_or(1)),
                              .moves = static_cast<int>(given.integer("moves", 0, 999).value_or(0))};
    if (const std::optional<std::string> text = given.text("position")) {
        request.start = game.parse(*text)->draughts_setup();
    }
    return request;
}

/// A series of games with one peer. Its flags are all read before any connection is made.
class dxp_session {
public:
    explicit dxp_session(const arguments& given)
        : variant_(read_dxp_variant(given)),
          first_request_(read_request(given, variant_)),
          level_(read_level(given, {})),
          settings_(read_engine_settings(given, 1, 1)),
          own_(make_player(given.operands().size() > 1 ? given.operands()[1] : "search", settings_)),
          games_(given.integer("games", 1, 1'000'000'000)),
          seeds_(static_cast<std::uint64_t>(given.integer("seed", 0, INT64_MAX).value_or(1))),
          log_(given.text("record").value_or("")) {}

    void initiate(dxp_link link) {
        games_ = games_.value_or(1);
        for (dxp::game_request request = first_request_;; request.follower = 1 - request.follower) {
            any_game game = *set_up(request);
            request.name = own_name();
            link.send(request);
            const std::optional<dxp::message> answer = link.receive(60);
            const auto* const reply = answer ? std::get_if<dxp::game_reply>(&*answer) : nullptr;
            if (reply == nullptr) link.abandon("the peer did not answer the request for a game");
            if (reply->answer != dxp::game_answer::accepted) {
                const char* const reasons[] = {"", "this version of DXP", "this game", "any game"};
                throw std::runtime_error(std::string("the peer does not want ") +
                                         reasons[static_cast<int>(reply->answer)]);
            }
            if (!play(link, game, request, 1 - request.follower, reply->name)) return;
        }
    }

    void follow(dxp_link link) {
        while (const std::optional<dxp::message> message = link.receive(for_ever)) {
            if (const auto* const end = std::get_if<dxp::game_end>(&*message)) {
                if (end->no_more_games) return;
                continue;
            }
            const auto* const request = std::get_if<dxp::game_request>(&*message);
            if (request == nullptr) link.abandon("the peer did not ask for a game");
            result<any_game> game =
                request->version == 1 ? set_up(*request) : error(errc::syntax, "DXP has no version ", request->version);
            const dxp::game_answer refusal =
                request->version == 1 ? dxp::game_answer::not_this_game : dxp::game_answer::wrong_version;
            link.send(dxp::game_reply{own_name(), game ? dxp::game_answer::accepted : refusal});
            if (!game) std::cerr << "Refused a game: " << game.error().message() << '\n';
            if (game && !play(link, *game, *request, request->follower, request->name)) return;
        }
    }

private:
    result<any_game> set_up(const dxp::game_request& request) {
        const result<any_position> first = request.start ? variant_.from(*request.start) : variant_.start();
        result<any_game> game = first ? any_game::from(*first) : first.error();
        try {
            if (game) own_->new_game(*game, seeds_());
        } catch (const forfeit& fault) {
            throw std::runtime_error(own_->name() + ' ' + fault.what());
        }
        return game;
    }

    [[nodiscard]] std::string own_name() const { return "Hopstone: " + own_->name(); }

    /// Says whether another game is to follow.
    bool play(dxp_link& link, any_game& game, const dxp::game_request& request, int colour, const std::string& peer) {
        const bool last = ++played_ == games_;
        const double seconds = 60 * request.minutes;
        const hub::level agreed =
            seconds > 0 ? hub::level{.time = seconds, .moves = request.moves} : hub::level{.move_time = 1};
        const player_clock clock(level_ != hub::level{} ? level_ : agreed, settings_);
        std::vector<std::string> names{own_->name(), peer};
        if (colour == draughts::black) std::swap(names[0], names[1]);

        bool welcome = false;
        try {
            welcome = play_dxp_game(link, game, *own_, clock,
                                    {colour, request.moves, seconds > 0 ? seconds + 60 : for_ever, last});
        } catch (const std::runtime_error&) {
            log_.append(to_record(game, player_tags(game, names)));
            throw;
        }
        log_.append(to_record(game, player_tags(game, names)));
        std::cout << "Game " << played_ << " (White " << names[0] << ", Black " << names[1] << "), " << game.plies()
                  << " plies. " << (game.is_over() ? status_text(game) : "Ended without a result") << '\n'
                  << std::flush;
        return welcome && !last;
    }

    any_variant variant_;
    dxp::game_request first_request_;
    hub::level level_;
    engine_settings settings_;
    std::unique_ptr<player> own_;
    std::optional<std::int64_t> games_;
    random_source seeds_;
    record_log log_;
    std::int64_t played_ = 0;
};

int run_dxp(const arguments& given) {
    const std::string& role = given.operands()[0];
    if (role != "listen" && role != "connect") throw usage_error("dxp needs listen or connect, not " + in_quotes(role));
    for (const char* const name : {"side", "minutes", "moves", "position"}) {
        if (role == "listen" && given.has(name))
            throw usage_error("--" + std::string(name) + " is for the end that connects");
    }
    const std::string host = given.text("host").value_or("127.0.0.1");
    const int port =
        static_cast<int>(given.integer("port", role == "listen" ? 0 : 1, 65535).value_or(dxp::default_port));
    dxp_session session(given);
    if (role == "connect") {
        session.initiate({connect_to(host, port, in_seconds(20)), given.has("trace")});
    } else {
        const auto announce = [&](int chosen) {
            std::cout << "Listening on " << host << ", port " << chosen << '\n' << std::flush;
        };
        session.follow({accept_on(host, port, announce), given.has("trace")});
    }
    return 0;
}

}  // namespace

command dxp_command() {
    return {"dxp",
            "listen|connect [PLAYER]",
            "Play 10x10 draughts against another program over DXP.",
            with_player_flags({
                {"host", "ADDRESS", "where to listen or connect (default 127.0.0.1, this machine alone)"},
                {"port", "N", "default 27531; listen on 0 to be given a free one"},
                {"game", "GAME", "the rules, which DXP does not send (default international)"},
                {"games", "N", "stop after N games (default: connect asks for one, listen plays on)"},
                {"record", "FILE", "append each game to this file"},
                {"side", "COLOUR", "connect: white (default) or black in the first game, and then in turns"},
                {"minutes", "N", "connect: each player's time (default 1)"},
                {"moves", "N", "connect: end a game after N moves each (default: no limit)"},
                {"position", "FEN", "connect: start here"},
            }),
            "PLAYER is as in `hopstone match`, and search by default. It plays by the agreed clock unless limits are "
            "given.\n\n"
            "Example, in two terminals:\n  hopstone dxp listen\n  hopstone dxp connect build/my-bot --games 2",
            run_dxp};
}

}  // namespace hopstone::cli
