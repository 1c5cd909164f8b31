#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include <hopstone/record/detail/replayer.hpp>
#include <hopstone/record/detail/tidy_writer.hpp>
#include <hopstone/record/replay_report.hpp>

namespace hopstone {
namespace detail {

/// Notes an event, or the route or the guess of a move. Most moves have neither.
template <playable P>
HOPSTONE_NOINLINE void add_details(main_line<P>& line, game_origin& origin, const record_step& step) {
    const std::size_t ply = line.moves.size();
    if (step.kind != node_kind::move)
        return line.events.push_back({event_kind_of(step.kind), step.player, ply, step.line});
    if (!step.cells.empty()) line.routes.push_back({ply, {step.cells.begin(), step.cells.end()}});
    if (step.text.empty()) return;
    origin.kept.guesses.push_back({ply + line.events.size(), step.move, std::string(step.text), step.is_first_guess});
}

/// Precondition: the step is a move or an event.
template <playable P>
HOPSTONE_INLINE inline void add_step(main_line<P>& line, game_origin& origin, const record_step& step) {
    if (!step.text.empty() || !step.cells.empty()) add_details(line, origin, step);
    if (step.kind == node_kind::move) line.moves.push_back(P::move_type::of_unchecked(step.move));
}

/// Keeps the main line, and counts the variations and annotations.
template <playable P>
class line_collector final : public record_visitor {
public:
    line_collector(const replayer<P>& source, replay_report<P>& report) : source_(source), report_(report) {
        restart();
    }

    void play(const record_step& step) override {
        if (depth_ > 0) return;
        if (step.kind == node_kind::setup) return restart();
        add_step(*report_.main_line, report_.origin, step);
    }

    void keep(const record_item& item) override {
        if (opens_variation(item)) {
            ++depth_;
            ++report_.origin.variations;
        } else if (item.kind == item_kind::variation_end) {
            --depth_;
        } else if (!is_step_item(item)) {
            ++report_.origin.annotations;
        }
    }

private:
    HOPSTONE_NOINLINE void restart() {
        constexpr std::size_t usual_plies = 160;
        report_.origin.earlier_plies = source_.plies();
        report_.origin.kept.guesses.clear();
        report_.main_line = main_line<P>{source_.state().position(), source_.settings()};
        report_.main_line->moves.reserve(usual_plies);
    }

    const replayer<P>& source_;
    replay_report<P>& report_;
    int depth_ = 0;
};

template <playable P>
replay_report<P> replay_as(const record& game, const P& usual, const replay_terms& terms) {
    replay_report<P> report{.warnings = game.warnings, .error = game.error};
    if (game.error) return report;
    replayer<P> source(game, usual, terms);
    if (source.has_start()) {
        line_collector<P> collector(source, report);
        source.check(collector);
        report.main_line->end = source.state().position();
    }
    report.plies = source.plies();
    report.warnings = std::move(source.notes().warnings);
    report.error = std::move(source.notes().error);
    report.origin.is_guess = !terms.is_known;
    report.origin.stated_winners = stated_winners(game, source.start(), source.layout());
    report.origin.kept.starter = source.layout().starter;
    return report;
}

template <playable P>
record tidy_as(const record& game, const P& usual, const replay_terms& terms) {
    if (game.error) return game;
    replayer<P> source(game, usual, terms);
    record out{
        .number = game.number, .line = game.line, .skipped_line = game.skipped_line, .work_limit = game.work_limit};
    if (source.has_start()) {
        out.tags = source.tidy_head().tags;
        tidy_writer writer(usual.info(), source.layout(), source.last_set_up());
        source.transcribe(writer);
        out.items = std::move(writer).items();
    }
    if (const result<void> fits = check_size(out); !fits) add_error(source.notes(), game.line, fits.error());
    if (source.notes().error) out = game;
    if (!terms.is_known) out.likely_games = game.likely_games;
    out.warnings = std::move(source.notes().warnings);
    out.error = std::move(source.notes().error);
    return out;
}

/// Setting up and validating the start takes as long as thirty plies.
template <variant V>
const position<V>& usual_start() {
    static const position<V> start = position<V>::start();
    return start;
}

/// A record keeps the rules by which it was played, although the defaults of `V` may have changed since.
template <variant V>
replay_terms terms_for(const record& source, std::string_view chosen = {}) {
    const result<std::string> name = halma::variant<V> ? game_to_play(source, chosen) : std::string();
    if (!name || name->empty()) return {};
    return {.borrowed = rules_for(definition_for<V>(), *name, source).value_or(borrowed_rules{})};
}

}  // namespace detail

/// Checks a record by playing it under the rules of `V`, whichever variant its tags name. A draw rule does not stop it.
template <variant V>
replay_report<hopstone::position<V>> replay(const record& game) {
    return detail::replay_as(game, detail::usual_start<V>(), detail::terms_for<V>(game));
}

/// Rewrites a record as PDN 3.0 asks: the tags name the variant, the moves are numbered afresh, and a capture gives
/// only its ends unless they are ambiguous. The result has the warnings and the error of `replay`. If there is an
/// error, the tags and items are unchanged.
template <variant V>
record tidy(const record& game) {
    return detail::tidy_as(game, detail::usual_start<V>(), detail::terms_for<V>(game));
}

}  // namespace hopstone
