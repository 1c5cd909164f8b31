#include "referee.hpp"

#include <algorithm>
#include <ctime>

#include <hopstone/play/status.hpp>

#include <tools/cli/game_report.hpp>

namespace hopstone::cli {
namespace {

/// Returns whether it has ended the game. Precondition: that is not over.
bool adjudicate_by(const tables::endgame_tables& stored, any_game& game) {
    const std::optional<tables::value> known = stored.probe(game.position());
    if (!known) return false;
    if (*known == tables::value::draw) {
        game.agree_draw().value();
        return true;
    }
    if (!played_out(game, stored).position().is_over()) return false;
    game.resign(*known == tables::value::loss ? game.to_move() : 1 - game.to_move()).value();
    return true;
}

}  // namespace

any_game read_table(const arguments& given, int players, bool must_end) {
    const bool halma = variant_named(given.operands().front()).info().family == family::halma;
    const bool seated = given.has("players") || given.has("seats") || given.has("position");
    const arguments table = halma && !seated ? given.with("players", std::to_string(players)) : given;
    any_game game = read_game(table);
    if (!halma || !must_end || given.has("turn-limit")) return game;
    const bool ends_by_itself =
        game.settings().deadline != 0 && game.position().variant().halma_definition()->rules.stall_rounds != 0;
    if (ends_by_itself) return game;

    int turn_limit = game.plies();
    for (int each = 0; each < game.players(); ++each) {
        // After a deadline the others need time to come in.
        const int pegs = game.position().pieces_of(each).size();
        turn_limit += std::max(20 * pegs, game.turns_to_deadline(each).value_or(0) + 6 * pegs);
    }
    return read_game(table.with("turn-limit", std::to_string(turn_limit)));
}

referee_report play_out(any_game& game, std::vector<seat> seats, std::uint64_t seed,
                        const std::optional<tables::endgame_tables>& stored) {
    referee_report report{std::vector<conduct>(seats.size())};
    const auto attempt = [&](int number, const auto& act) {
        conduct& own = report.seats[static_cast<std::size_t>(number)];
        try {
            act(seats[static_cast<std::size_t>(number)], own);
        } catch (const forfeit& fault) {
            own.forfeit = fault.what();
            if (!game.is_over() && game.contenders().contains(number)) fault.put_out(game, number);
        }
    };
    random_source seeds(seed);
    for (int number = 0; number < game.players(); ++number) {
        attempt(number, [&](seat& taken, conduct&) { taken.player.new_game(game, seeds()); });
    }
    for (adjudicate(game); !game.is_over(); adjudicate(game)) {
        report.is_adjudicated = stored && adjudicate_by(*stored, game);
        if (report.is_adjudicated) break;
        attempt(game.to_move(), [&](seat& taken, conduct& own) {
            report.why_drawn = play_or_draw(game, taken.clock.ask(taken.player, game));
            if (report.why_drawn) return;
            const move_note& note = report.notes.emplace_back(taken.clock.last_move());
            if (note.overrun < 0.001) return;  // Hub's times go no finer.
            ++own.overruns;
            own.longest_overrun = std::max(own.longest_overrun, note.overrun);
        });
    }
    return report;
}

std::string name_tag(const any_game& game, int player) {
    if (game.info().family == family::draughts) return player_name(game.position(), player);
    return "Player" + std::to_string(1 + (player - game.start_position().to_move() + game.players()) % game.players());
}

std::vector<record_tag> player_tags(const any_game& game, const std::vector<std::string>& names) {
    const std::time_t now = std::time(nullptr);
    char date[16] = "";
    std::strftime(date, sizeof date, "%Y.%m.%d", std::localtime(&now));

    std::vector<record_tag> tags{{"Date", date}};
    for (int number = 0; number < game.players(); ++number) {
        tags.push_back({name_tag(game, number), names[static_cast<std::size_t>(number)]});
    }
    return tags;
}

}  // namespace hopstone::cli
