#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

#include <hopstone/runtime/detail/game_evidence.hpp>

// Works out which game a record is, and does a job on it as that game.
namespace hopstone::detail {

/// A `Report` is a `replay_report`, a `record` or a `tree_source`. A job passes on the error of a record that has one.
template <class Report>
using record_job = Report (*)(const record& source, const any_position& usual, const replay_terms& terms);

template <class Report>
Report refusal_of(record source, std::size_t line, const error& cause, const game_catalogue& games,
                  record_job<Report> job) {
    add_error(source, line, cause);
    return job(source, games.start(0), {});
}

/// Those of several possible games that a record's notation and board suggest.
inline game_set likeliest(game_set left, const record& source, const record_signs& signs, const game_catalogue& games) {
    if (left.size() == 1 || (!signs.has_moves && first_set_up(source).empty())) return left;
    left = prefer(left, is_algebraic(source) ? games.algebraic : games.all - games.algebraic);
    if (!signs.small_problem) return left;
    return prefer(prefer(left, games.all - games.large), games.named("english") | games.named("russian"));
}

/// `doubt` says why the tags do not settle the game.
template <class Report>
Report with_unnamed_game(const record& source, const game_catalogue& games, const std::string& doubt,
                         record_job<Report> job) {
    const record_signs signs(source);
    game_set likely;
    for (const std::string& name : source.likely_games) likely |= games.named(name);

    game_set left;
    bool is_proved = false;
    const auto choose_among = [&](game_set possible) {
        is_proved = possible.size() == 1 && !(signs.small_problem && games.large.contains(possible.front()));
        left = likeliest(possible, source, signs, games);
    };
    // Trying every game is slow. It is spared where the answer is at hand, or could only matter to a GameType.
    const bool tries_first =
        !likely.empty() || !signs.has_moves || (signs.moves_show_board && !std::same_as<Report, record>);
    choose_among(likely.empty() ? prefer(games.all, games.standard) : likely);
    Report report = tries_first ? job(source, games.start(left.front()), {.is_known = is_proved}) : Report{};
    if (!tries_first || report.error) {
        const bool needs_job = !tries_first || likely.size() == 1;
        const int tried = left.front();
        const auto [fitting, best] = game_trials(source, games);
        choose_among(prefer(prefer(fitting.empty() ? best : fitting, likely), games.standard));
        if (needs_job || left.front() != tried)
            report = job(source, games.start(left.front()), {.is_known = is_proved && !fitting.empty()});
    }

    const std::string_view name = games.start(left.front()).info().name;
    if (report.error) {
        report.error->message += " (" + doubt + ", and fits " + std::string(name) + " best)";
    } else if (name != "international" && signs.has_moves && left.size() > 1) {
        std::string names;
        for (const int game : left) names.append(names.empty() ? "" : ", ").append(games.name(game));
        return refusal_of(source, source.line, error(errc::unknown_game, doubt, ", and fits several: ", names), games,
                          job);
    } else if (name != "international" || !signs.moves_show_board) {  // The standard's default needs no warning.
        const char* const grounds = is_proved ? ", the only one that fits it and its file" : ", which is a guess";
        report.warnings.push_back({source.number, source.line, errc::unknown_game,
                                   doubt + ", and is read as " + std::string(name) + grounds});
    }
    return report;
}

/// Does a job on a record, as the game of that name or, without one, the record's own.
template <class Report>
Report with_game_of(const record& source, std::string_view chosen, const game_catalogue& games,
                    record_job<Report> job) {
    if (source.error) return job(source, games.start(0), {});
    result<std::string> name = game_to_play(source, chosen);
    // A user's own variant spells out its rules too, but only for programs that lack it.
    if (chosen.empty() && !games.own.empty()) {
        for (const int own : games.named(source.tag("Variant")) & games.own) name = games.name(own);
    }
    // A guess that was saved is made again.
    const record_tag* guess = name && name->empty() ? source.find_tag("LikelyVariant") : nullptr;
    if (guess != nullptr) name = guess->value;
    if (name && name->empty()) return with_unnamed_game(source, games, "the record names no game", job);

    const result<any_position> usual = name ? games.start_of(*name) : name.error();
    if (!usual) {
        const record_tag* tag = source.find_tag(!stated_game(source)                 ? "GameType"
                                                : source.tag("VariantRules").empty() ? "Variant"
                                                                                     : "VariantRules");
        return refusal_of(source, tag != nullptr && chosen.empty() ? tag->line : source.line, usual.error(), games,
                          job);
    }
    Report report = job(source, *usual, {.is_known = guess == nullptr});
    if (guess != nullptr) {
        const std::string text =
            "the record names no game, and is read as " + std::string(usual->info().name) + ", which is a guess";
        report.warnings.push_back({source.number, guess->line, errc::unknown_game, text});
    }
    if (!report.error || !chosen.empty() || guess != nullptr || !is_doubtful(*name, source)) return report;
    return with_unnamed_game(source, games, "the record's GameType seems wrong", job);
}

}  // namespace hopstone::detail
