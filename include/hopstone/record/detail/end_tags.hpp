#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <hopstone/play/status.hpp>
#include <hopstone/record/detail/layout.hpp>
#include <hopstone/record/detail/score.hpp>

// The tags that say how a game ended: writing them, reading them, and checking them against the rules.
namespace hopstone::detail {

/// The players in the order of the Result tag. In draughts the starter comes first, so in English draughts "1-0" is a
/// win for Black. In Halma it is the order of the Seats tag.
template <playable P>
move_list<int, max_players> score_order(const P& start, record_layout layout) {
    move_list<int, max_players> order;
    const int first = start.info().family == family::draughts ? layout.starter : start.to_move();
    for (int i = 0; i < start.players(); ++i) order.push_back((first + i) % start.players());
    return order;
}

constexpr std::string_view termination_for(end_reason reason) {
    switch (reason) {
        case end_reason::turn_limit:
        case end_reason::no_progress: return "adjudication";
        case end_reason::timeout: return "time forfeit";
        case end_reason::absence: return "abandoned";
        case end_reason::blocking: return "rules infraction";
        default: return "normal";
    }
}

/// Termination has PGN's few words, so the finer reason has a tag of its own.
template <playable P>
void state_end(record& out, const P& start, record_layout layout, const outcome& ended) {
    std::string scores;
    std::string ranks;
    for (const int player : score_order(start, layout)) {
        const char* const points = ended.is_draw() ? "1/2" : ended.winners.contains(player) ? "1" : "0";
        scores.append(scores.empty() ? "" : "-").append(points);
        ranks.append(ranks.empty() ? "" : ",").append(std::to_string(ended.rank_of(player)));
    }
    const std::optional<game_type> type = find_game_type(start.info().name);
    const bool two_points = (type && type->two_points) || !out.tag("ResultFormat").empty();
    if (two_points && start.info().family == family::draughts) scores = find_score(scores)->two_points;
    out.set_tag("Result", scores);
    if (start.players() > 2) out.set_tag("Ranks", ranks);
    if (out.tag("Termination").empty()) out.set_tag("Termination", std::string(termination_for(ended.reason)));
    out.set_tag("EndReason", std::string(to_string(ended.reason)));
}

/// The winners by the Result tag, who are none for a draw. Nothing if it gives neither winners nor a draw.
template <playable P>
std::optional<player_set> stated_winners(const record& source, const P& start, record_layout layout) {
    std::string_view scores = source.tag("Result");
    if (start.info().family == family::draughts) scores = find_score(scores).value_or(unknown_score).one_point;
    player_set winners;
    bool is_drawn = false;
    for (const int player : score_order(start, layout)) {
        const std::string_view points = ascii::take_field(scores, "-");
        if (points != "0" && points != "1" && points != "1/2") return std::nullopt;
        if (points == "1") winners.insert(player);
        is_drawn = is_drawn || points == "1/2";
    }
    return scores.empty() && is_drawn == winners.empty() ? std::optional(winners) : std::nullopt;
}

/// The reason that the EndReason tag names, if any.
inline std::optional<end_reason> stated_reason(const record& source) {
    const std::string_view name = ascii::trim(source.tag("EndReason"));
    for (int number = 1; !name.empty() && number <= static_cast<int>(end_reason::no_progress); ++number) {
        if (to_string(static_cast<end_reason>(number)) == name) return static_cast<end_reason>(number);
    }
    return std::nullopt;
}

constexpr bool is_draw_by_rule(std::optional<end_reason> reason) {
    return reason == end_reason::claimed_draw || reason == end_reason::drawn_by_rule;
}

/// Adds a warning to `notes` for each of these tags of `source` that the end of its main line contradicts.
/// Precondition: if the record states a draw by rule, `end` has counted towards the draw rules.
template <playable P>
void check_end_tags(record& notes, const record& source, const P& start, record_layout layout,
                    const game_state<P>& end) {
    const std::optional<end_reason> reason = stated_reason(source);
    std::optional<outcome> ended = end.outcome();
    if (!ended && is_draw_by_rule(reason) && end.draw()) ended = outcome_of(end.position(), {}, *reason, end.draw());

    const auto contradict = [&](std::string_view name) {
        const std::string truth = ended ? verdict(end.position(), *ended) + ": " + cause(end.position(), *ended)
                                        : "By the rules it is not over";
        add_warning(
            notes, source.find_tag(name)->line,
            error(errc::syntax, "the ", name, ' ', quote(source.tag(name)), " is not how the game ends. ", truth));
    };
    if (!ended) {
        // These happen off the board, so the tag may be the only sign of them.
        const bool is_players_choice = reason == end_reason::resignation || reason == end_reason::agreed_draw ||
                                       reason == end_reason::timeout || reason == end_reason::absence;
        if (reason && !is_players_choice) contradict("EndReason");
        return;
    }
    if (stated_winners(source, start, layout).value_or(ended->winners) != ended->winners) contradict("Result");
    if (reason.value_or(ended->reason) != ended->reason) contradict("EndReason");
    if (const std::string_view ranks = ascii::trim(source.tag("Ranks")); !ranks.empty() && start.players() > 2) {
        record right;
        state_end(right, start, layout, *ended);
        if (ranks != right.tag("Ranks")) contradict("Ranks");
    }
}

}  // namespace hopstone::detail
