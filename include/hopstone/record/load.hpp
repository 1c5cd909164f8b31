#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/play/game.hpp>
#include <hopstone/record/reader.hpp>
#include <hopstone/record/replay.hpp>

namespace hopstone {

struct load_options {
    /// The name of the variant to read the record as, whatever its tags say.
    std::string_view game{};
    /// When loading text: refuse what PDN 3.0 does not allow.
    bool strict = false;
    /// Receives a warning for each thing that was mended or guessed. If this is null, `load_game` refuses a record with
    /// a capture that stays ambiguous, a false claim of a draw, or moves before a set-up.
    std::vector<diagnostic>* warnings = nullptr;
    /// When loading text: as in `read_options`. The loaded game keeps this limit.
    std::uint64_t work_limit = default_work_limit;
};

namespace detail {

inline error placed_error(const diagnostic& fault) {
    if (fault.line == 0) return error(fault.code, fault.message);
    return error(fault.code, "game ", fault.game, ", line ", fault.line, ": ", fault.message);
}

inline result<record> only_record(std::string_view text, const load_options& chosen) {
    record_reader reader(std::string(text), {.strict = chosen.strict, .work_limit = chosen.work_limit});
    std::optional<record> first = reader.next();
    if (!first) return error(errc::syntax, "the text holds no game");
    if (const std::optional<record> second = reader.next()) {
        return error(errc::syntax, "the text holds more than one game: the second begins on line ", second->line);
    }
    return std::move(*first);
}

/// If the players went on past a draw rule, the game enforces no draws, so that it can be played through again.
/// Precondition: the replayer has checked the line's moves and events.
template <playable P>
result<basic_game<P>> game_along(const main_line<P>& line) {
    result<basic_game<P>> made = basic_game<P>::from(line.start, line.settings);
    if (!made) return made;
    auto written = line.routes.begin();
    std::size_t ply = 0;
    const auto play_up_to = [&](std::size_t end) {
        for (; ply < end; ++ply) {
            if (made->state().is_stopped()) made->enforce_draws(false);
            const bool has_route = written != line.routes.end() && written->ply == ply;
            made->play_unchecked(line.moves[ply], has_route ? std::span((written++)->cells) : std::span<const cell>());
        }
    };
    for (const recorded_event& event : line.events) {
        play_up_to(event.ply);
        if (made->state().is_stopped()) made->enforce_draws(false);
        if (auto done = made->apply({made->history().size(), event.kind, event.player}); !done) return done.error();
    }
    play_up_to(line.moves.size());
    return made;
}

/// The game of a main line, with what the tags of `source` say of its end.
template <playable P>
result<basic_game<P>> game_of(const main_line<P>& line, const record& source, game_origin origin) {
    result<basic_game<P>> made = game_along(line);
    if (!made) return made;
    basic_game<P>& played = *made;
    // Players who ignored a draw rule, as the Result shows, keep their game open.
    const bool says_draw = source.tag("Result").empty() || origin.stated_winners == player_set{};
    if (played.draw() && !says_draw) played.enforce_draws(false);
    for (const std::string_view name : {"Result", "ResultFormat", "OriginalResult", "Termination", "Ranks"}) {
        if (const record_tag* tag = source.find_tag(name))
            origin.kept.result.push_back({std::string(name), tag->value});
    }
    origin.kept.events = played.history().size();
    origin.kept.end_hash = played.position().hash();
    played.set_origin(std::make_shared<const game_origin>(std::move(origin)));

    const record_tag* tag = source.find_tag("ClockState");
    if (tag == nullptr || tag->value.empty()) return made;
    const result<game_clock> clock = parse_clock(tag->value);
    const result<void> set = clock ? played.set_clock(*clock) : clock.error();
    if (!set)
        return placed_error({source.number, tag->line, set.error().code(), "ClockState: " + set.error().message()});
    return made;
}

/// Adds the warnings to the caller's list or, without one, refuses what a game would lose or guess.
inline result<void> pass_on(const record& source, std::vector<diagnostic>& warnings, std::size_t earlier_plies,
                            const load_options& chosen) {
    if (earlier_plies != 0) {
        const std::string text = "a game cannot hold the moves before a set-up, of which there are " +
                                 std::to_string(earlier_plies) + "; a game tree can";
        warnings.push_back({source.number, source.line, errc::not_available, text});
    }
    for (const diagnostic& each : warnings) {
        if (chosen.warnings != nullptr) {
            chosen.warnings->push_back(each);
        } else if (each.code == errc::ambiguous_move || each.code == errc::not_available) {
            return placed_error(each);
        }
    }
    return {};
}

template <playable P>
result<basic_game<P>> game_of(const record& source, replay_report<P> report, const load_options& chosen) {
    const result<void> accepted = pass_on(source, report.warnings, report.origin.earlier_plies, chosen);
    if (report.error) return placed_error(*report.error);
    if (!accepted) return accepted.error();
    report.origin.warnings = std::move(report.warnings);
    return game_of(*report.main_line, source, std::move(report.origin));
}

}  // namespace detail

/// Loads the main line of a record as a game, whose `origin()` says what was left out. An error gives the record's
/// number and the line of the file. A record whose tags name another variant is refused, unless `chosen.game` is given.
template <variant V>
result<game<V>> load_game(const record& source, const load_options& chosen = {}) {
    const result<std::string> name = detail::game_to_play(source, chosen.game);
    if (!name) return name.error();
    const bool is_named = detail::same_letters(*name, V::name) || detail::same_letters(source.tag("Variant"), V::name);
    if (!name->empty() && !is_named && !detail::rules_for(detail::definition_for<V>(), *name, source)) {
        return error(errc::unknown_game, "the record is of ", detail::quote(*name), ", not of ", V::name);
    }
    return detail::game_of(
        source, detail::replay_as(source, detail::usual_start<V>(), detail::terms_for<V>(source, chosen.game)), chosen);
}

/// Loads the text of a file that holds exactly one record.
template <variant V>
result<game<V>> load_game(std::string_view text, const load_options& chosen = {}) {
    const result<record> source = detail::only_record(text, chosen);
    if (!source) return source.error();
    return load_game<V>(*source, chosen);
}

}  // namespace hopstone
