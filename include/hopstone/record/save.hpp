#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/record/clock.hpp>
#include <hopstone/record/detail/game_tags.hpp>
#include <hopstone/record/detail/tidy_writer.hpp>
#include <hopstone/record/replay_report.hpp>
#include <hopstone/record/writer.hpp>

namespace hopstone {
namespace detail {

/// Sets the tags that give the variant and the start, and returns the layout that those tags describe.
inline record_layout state_start(record& out, const draughts::definition& game, const draughts::setup& start,
                                 const game_settings& settings) {
    out.set_tag("FEN", "");
    const record_layout layout = stated_layout(out, game);
    state_game(out, game, start, layout, settings);
    draughts::setup usual = starting_setup(game);
    usual.to_move = layout.starter;
    const bool counted = settings != game_settings{};
    const set_up_notes counts =
        counted ? set_up_notes{true, settings.draw_plies, settings.move_number} : set_up_notes{};
    if (counted || start != usual) out.set_tag("FEN", set_up_text(game, start, layout, counts));
    return layout;
}

inline record_layout state_start(record& out, const halma::definition& game, const halma::setup& start,
                                 const game_settings& settings) {
    state_game(out, game, start, {}, settings);
    const result<halma::setup> usual = halma::starting_setup(game, {.seats = out.tag("Seats")});
    const bool is_usual = usual && usual->pegs == start.pegs && settings.move_number == 1;
    out.set_tag("FEN", is_usual ? "" : to_string(game, start));
    out.set_tag("Ranks", "");
    return {0, game.info.algebraic};
}

/// Writes a Result that the loaded record stated but its moves did not reach. The new starter's score comes first.
inline void restate_result(record& out, const game_origin& origin, const variant_info& game, record_layout layout) {
    for (const record_tag& tag : origin.kept.result) {
        if (tag.name == "Result" || out.find_tag(tag.name) == nullptr) out.set_tag(tag.name, tag.value);
    }
    if (game.family != family::draughts) return;
    if (origin.stated_winners && !origin.stated_winners->empty() && layout.starter != origin.kept.starter) {
        const std::string_view score = out.tag("Result");
        out.set_tag("Result", {score.rbegin(), score.rend()});
    }
    state_score(out, find_game_type(game.name));
}

inline void state_clock(record& out, const std::optional<game_clock>& clock) {
    if (clock && out.tag("TimeControl").empty()) {
        for (record_tag& tag : time_control_tags(clock->control())) out.set_tag(tag.name, std::move(tag.value));
    }
    out.set_tag("ClockState", clock ? to_string(*clock) : "");
}

/// Whether a loaded game still has the events of its record. With `more`, further events may follow them.
template <playable P>
bool is_as_loaded(const basic_game<P>& played, bool more = false) {
    const game_origin* origin = played.origin();
    if (origin == nullptr || played.history().size() < origin->kept.events) return false;
    return (more || played.history().size() == origin->kept.events) &&
           played.position_at(origin->kept.events).hash() == origin->kept.end_hash;
}

template <playable P>
std::vector<record_item> items_of(const basic_game<P>& played, record_layout layout, std::string_view fen) {
    game_state<P> state(played.start_position(), played.settings(), layout.starter);
    tidy_writer writer(played.info(), layout, {.number = state.move_number(), .text = fen});
    const game_origin none;
    std::span guesses = (played.origin() != nullptr ? *played.origin() : none).kept.guesses;
    const bool has_same_sequel = is_as_loaded(played, true);
    for (std::size_t i = 0; i < played.history().size(); ++i) {
        const auto& event = played.history()[i];
        record_step step{node_kind_of(event.kind), event.player, state.move_number(), !state.opens_round()};
        const bool is_move = event.kind == event_kind::move;
        const std::string text =
            is_move ? played.text_at(i) : command_text(event.kind, player_label(state.position(), event.player));
        const written_move written = is_move ? *read_move(played.info(), text) : written_move{};
        if (is_move) step.move = event.move;
        if (!is_move) step.text = text;
        if (written.cells.size() > 2) step.cells = written.cells;
        if (!guesses.empty() && guesses.front().event == i) {
            const auto& guess = guesses.front();
            if (guess.move == step.move && (guess.is_first || has_same_sequel)) step.text = guess.text;
            guesses = guesses.subspan(1);
        }
        writer.play(step);
        state.apply(event);
    }
    return std::move(writer).items();
}

}  // namespace detail

/// The record of a game up to its current position, without the events that were undone. `tags` adds names, dates and
/// the like, and may give a Result for a game that is not over. The tags that the library writes replace any of the
/// same name. A loaded game keeps its record's Result until play goes on, and a guess is still written as a guess.
template <playable P>
record to_record(const basic_game<P>& played, std::vector<record_tag> tags = {}) {
    std::erase_if(tags, [](const record_tag& tag) { return tag.value.empty(); });
    record out = detail::tidy_tags(std::move(tags));
    const bool has_result = out.find_tag("Result") != nullptr;
    const result<std::string> named = detail::stated_game(out);
    if (!has_result) out.set_tag("Result", "*");
    const detail::record_layout layout = played.start_position().visit_setup(
        [&](const auto& game, const auto& start) { return detail::state_start(out, game, start, played.settings()); });
    if (played.origin() != nullptr && played.origin()->is_guess && !(named && *named == played.info().name)) {
        detail::state_guess(out, played.info().name);
    }
    if (const std::optional<outcome> ended = played.outcome()) {
        detail::state_end(out, played.start_position(), layout, *ended);
    } else if (!has_result && detail::is_as_loaded(played)) {
        detail::restate_result(out, *played.origin(), played.info(), layout);
    }
    detail::state_clock(out, played.clock());
    out.items = detail::items_of(played, layout, out.tag("FEN"));
    return out;
}

/// How a game ended: on the board, by an event such as a resignation, or only according to its record's Result tag.
struct recorded_result {
    /// Nothing if only the Result tag says that the game ended.
    std::optional<end_reason> reason{};
    /// Empty for a draw.
    player_set winners{};
};

/// Nothing unless the game is over, or was loaded from a record with a Result and has not changed since.
template <playable P>
std::optional<recorded_result> recorded_result_of(const basic_game<P>& played) {
    if (const std::optional<outcome> ended = played.outcome()) return recorded_result{ended->reason, ended->winners};
    if (!detail::is_as_loaded(played) || !played.origin()->stated_winners) return std::nullopt;
    return recorded_result{std::nullopt, *played.origin()->stated_winners};
}

/// A game as the text of a file, from which `load_game` makes the same game again.
template <playable P>
std::string save_game(const basic_game<P>& played, std::vector<record_tag> tags = {}) {
    return to_string(to_record(played, std::move(tags)));
}

}  // namespace hopstone
