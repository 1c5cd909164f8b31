#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/play/game.hpp>
#include <hopstone/record/detail/events.hpp>
#include <hopstone/record/detail/set_up.hpp>
#include <hopstone/record/detail/tidy_writer.hpp>
#include <hopstone/record/writer.hpp>

namespace hopstone::inline v1 {
namespace detail {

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

}  // namespace detail

/// The record of a game up to its present position; what was undone is left out. `tags` adds names, dates and the
/// like, and a Result for a game that is not over. The tags that describe the game itself replace any of the same name.
template <playable P>
record to_record(const basic_game<P>& played, std::vector<record_tag> tags = {}) {
    detail::tidy_writer writer;
    record& out = writer.game;
    out.tags = std::move(tags);
    std::erase_if(out.tags, [](const record_tag& tag) { return tag.value.empty(); });
    if (out.tag("Result").empty()) out.set_tag("Result", "*");
    writer.begin(played.info());

    const std::optional<outcome> ended = played.outcome();
    played.start_position().visit_setup([&](const auto& game, const auto& start) {
        detail::state_start(out, game, start, played.settings());
        if (ended) detail::state_outcome(out, game, start, *ended);
    });
    if (ended && out.tag("Termination").empty()) out.set_tag("Termination", std::string(to_string(ended->reason)));

    detail::move_numbering counter(played.start_position(), played.settings().move_number);
    for (std::size_t i = 0; i < played.history().size(); ++i) {
        const auto& event = played.history()[i];
        const P& position = played.position_at(i);
        if (event.kind == event_kind::move) {
            writer.move(position, event.move, counter);
        } else {
            writer.copy({item_kind::comment, detail::event_comment(position, event.kind, event.player)});
        }
        const int next = played.position_at(i + 1).to_move();
        if (event.kind == event_kind::move || next != position.to_move()) counter.pass_turn_to(next);
    }
    return std::move(out);
}

/// A game as the text of a file, from which `load_game` makes the same game again.
template <playable P>
std::string save_game(const basic_game<P>& played, std::vector<record_tag> tags = {}) {
    return to_string(to_record(played, std::move(tags)));
}

}  // namespace hopstone::inline v1
