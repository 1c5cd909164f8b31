#pragma once

#include <optional>
#include <string>

#include <hopstone/play/game.hpp>
#include <hopstone/record/detail/game_type.hpp>
#include <hopstone/record/detail/set_up.hpp>
#include <hopstone/record/record.hpp>
#include <hopstone/text/house_text.hpp>

// The tags that say how a game began and ended.
namespace hopstone::inline v1::detail {

/// The first player's score comes first, so in English draughts "1-0" is a win for Black.
inline void state_outcome(record& out, const draughts::definition& game, const draughts::setup& /*start*/,
                          const outcome& ended) {
    const std::optional<game_type> type = find_game_type(game.info.name);
    const bool two_points = type && type->two_points;
    if (ended.winners.empty()) return out.set_tag("Result", two_points ? "1-1" : "1/2-1/2");
    if (ended.winners.contains(game.rules.first_player)) return out.set_tag("Result", two_points ? "2-0" : "1-0");
    out.set_tag("Result", two_points ? "0-2" : "0-1");
}

/// Scores and ranks are in the order of the Seats tag.
inline void state_outcome(record& out, const halma::definition& /*game*/, const halma::setup& start,
                          const outcome& ended) {
    std::string scores;
    std::string ranks;
    for (int i = 0, player = start.to_move; i < start.seats.players(); ++i, player = start.seats.next(player)) {
        scores.append(i == 0 ? "" : "-").append(ended.is_draw() ? "1/2" : ended.winners.contains(player) ? "1" : "0");
        ranks.append(i == 0 ? "" : ",").append(std::to_string(ended.rank_of(player)));
    }
    out.set_tag("Result", scores);
    if (start.seats.players() > 2) out.set_tag("Ranks", ranks);
}

inline void state_start(record& out, const draughts::definition& game, const draughts::setup& start,
                        const game_settings& settings) {
    const bool counted = settings != game_settings{};
    std::string fen = counted || start != starting_setup(game) ? to_string(game, start) : "";
    out.set_tag("FEN", counted ? with_counters(fen, settings.draw_plies, settings.move_number) : fen);
}

inline void state_start(record& out, const halma::definition& game, const halma::setup& start,
                        const game_settings& settings) {
    const std::string seats = halma::seats_text(game, start);
    const result<halma::setup> usual = halma::starting_setup(game, {.seats = seats});
    const bool is_usual = usual && usual->pegs == start.pegs && settings.move_number == 1;
    out.set_tag("Seats", seats);
    out.set_tag("HouseRules", hopstone::to_string(start.house));
    out.set_tag("TurnLimit", settings.turn_limit != 0 ? std::to_string(settings.turn_limit) : "");
    out.set_tag("FEN", is_usual ? "" : to_string(game, start));
    out.set_tag("Ranks", "");
}

}  // namespace hopstone::inline v1::detail
