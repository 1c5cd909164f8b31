#include "match_record.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <sstream>

#include <hopstone/runtime/records.hpp>
#include <hopstone/text/detail/stored_rules.hpp>
#include <hopstone/text/printable.hpp>

#include <tools/cli/records/record_files.hpp>
#include <tools/cli/system/input_file.hpp>

namespace hopstone::cli {
namespace {

std::int64_t milliseconds(double seconds) { return std::llround(1000 * std::max(0.0, seconds)); }

std::string comment_of(const move_note& note) {
    std::string text;
    if (note.score) text += "[%score " + hub::number_text(*note.score) + "] ";
    if (note.depth > 0) text += "[%depth " + std::to_string(note.depth) + "] ";
    if (note.left_on_clock) text += clock_comment(milliseconds(*note.left_on_clock)) + ' ';
    return text + clock_comment(milliseconds(note.seconds), "emt");
}

std::string level_text(const hub::level& level) { return hub::to_string(to_message(level)).substr(sizeof "level"); }

std::vector<record_tag> time_tags(const match_terms& terms) {
    const hub::level& level = terms.level;
    if (!terms.is_timed || (!level.time && level.move_time <= 0)) return {{"TimeControl", "-"}};
    if (!level.time) return time_control_tags({.delay_ms = milliseconds(level.move_time)});
    return time_control_tags({milliseconds(*level.time), milliseconds(level.increment)});
}

template <class Visit>
void for_each_logged(const std::string& file, Visit visit) {
    record_reader reader(open_input(file));
    while (const std::optional<record> game = reader.next()) {
        if (is_cut_off(*game)) throw std::runtime_error("cannot read " + in_quotes(file) + ": " + game->error->message);
        visit(*game);
    }
}

[[noreturn]] void refuse_to_resume(const std::string& file, const record& game, const std::string& cause) {
    throw std::runtime_error(printable("cannot resume: " + file + ':' + std::to_string(game.line) + ": " + cause));
}

referee_report report_in(const record& source, const any_game& game) {
    referee_report report{.is_adjudicated = source.tag("Termination") == "adjudication"};
    for (int seat = 0; seat < game.players(); ++seat) {
        conduct own{std::string(source.tag(name_tag(game, seat) + "Forfeit"))};
        std::istringstream(std::string(source.tag(name_tag(game, seat) + "Overruns"))) >> own.overruns >>
            own.longest_overrun;
        report.seats.push_back(own);
    }
    return report;
}

/// Ends the id of a match whose game has changed since 1.1, so that no match of that release passes for it.
constexpr std::string_view new_rules_mark = "-2";

/// In Halma the meaning of a deadline and of house rules has changed too.
bool has_changed_since_1_1(const variant_info& game) {
    const result<detail::stored_rules> then = detail::rules_of_1_1(game.name, "", false);
    return game.family == family::halma || (then && then->game != game.name);
}

std::string_view without_changes(std::string_view rule_text) { return rule_text.substr(0, rule_text.find(':')); }

}  // namespace

std::string match_id(std::uint64_t digest, const variant_info& game) {
    return std::to_string(digest) + std::string(has_changed_since_1_1(game) ? new_rules_mark : "");
}

std::optional<match_of_1_1> find_match_of_1_1(const arguments& given, const std::string& file) {
    if (!given.has("resume") || !std::filesystem::exists(file)) return std::nullopt;
    const result<any_variant> today = find_variant(given.operands().front());
    if (!today || !has_changed_since_1_1(today->info())) return std::nullopt;
    const std::string_view name = without_changes(today->info().name);

    // Only its first game has the tags of that release, if the match has been resumed before.
    std::optional<record> opener;
    for_each_logged(file, [&](const record& each) {
        if (each.tag("MatchId").empty() || each.tag("Round") != "1") return;
        const result<any_game> loaded = load_game(each);
        if (loaded && without_changes(loaded->info().name) == name) opener = each;
    });
    if (!opener || opener->tag("MatchId").ends_with(new_rules_mark)) return std::nullopt;

    std::string house;
    for (const std::string& list : given.all("rule")) house += list + ',';
    const result<detail::stored_rules> then =
        detail::rules_of_1_1(given.operands().front(), house, given.has("deadline"));
    if (!then) return std::nullopt;
    const std::string spelt(opener->tag("Variant").empty() ? name : opener->tag("Variant"));
    return match_of_1_1{given.for_game(then->game, to_string(then->house)),
                        spelt + ' ' + std::string(opener->tag("HouseRules"))};
}

std::string forfeits_text(const played_game& played, const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const std::string& reason = played.report.seats[seat].forfeit;
        if (!reason.empty()) text += (text.empty() ? "" : "; ") + names[seat] + ' ' + reason;
    }
    return text;
}

record to_match_record(const played_game& played, const std::vector<std::string>& names,
                       const std::vector<std::optional<hub::level>>& own_levels, const match_terms& terms) {
    std::vector<record_tag> tags{{"Event", "Hopstone match"}, {"Round", std::to_string(played.round + 1)}};
    for (const record_tag& tag : player_tags(played.game, names)) tags.push_back(tag);
    for (const record_tag& tag : time_tags(terms)) tags.push_back(tag);
    tags.insert(tags.end(),
                {{"Level", level_text(terms.level)}, {"MatchId", terms.id}, {"Forfeit", forfeits_text(played, names)}});
    const bool resigned = played.game.outcome()->reason == end_reason::resignation;
    if (resigned && !forfeits_text(played, names).empty()) tags.push_back({"Termination", "rules infraction"});
    if (played.report.is_adjudicated) tags.push_back({"Termination", "adjudication"});
    for (int seat = 0; seat < played.game.players(); ++seat) {
        const conduct& own = played.report.seats[static_cast<std::size_t>(seat)];
        tags.push_back({name_tag(played.game, seat) + "Forfeit", own.forfeit});
        if (const std::optional<hub::level>& level = own_levels[static_cast<std::size_t>(seat)]) {
            tags.push_back({name_tag(played.game, seat) + "Level", level_text(*level)});
        }
        if (own.overruns == 0) continue;
        tags.push_back({name_tag(played.game, seat) + "Overruns",
                        std::to_string(own.overruns) + ' ' + hub::number_text(own.longest_overrun)});
    }

    record game = to_record(played.game, tags);
    const std::vector<move_note>& notes = played.report.notes;
    auto next_note = std::ssize(notes) - played.game.plies();  // The opening has none.
    for (const record_item& item : std::exchange(game.items, {})) {
        game.items.push_back(item);
        if (item.kind != item_kind::move || next_note++ < 0) continue;
        game.items.push_back({item_kind::comment, comment_of(notes[static_cast<std::size_t>(next_note - 1)])});
    }
    return game;
}

void read_match_record(const std::string& file, const std::string& id, std::string_view game,
                       const std::function<void(const played_game&)>& visit) {
    if (!std::filesystem::exists(file)) return;
    const std::string remedy = ". Delete it and any later games of this match, and they will be played again";
    std::size_t first = 0;
    record last;
    for_each_logged(file, [&](const record& each) {
        if (each.tag("MatchId") == id && (first == 0 || each.tag("Round") == "1")) first = each.number;
        last = each;
    });
    if (last.number == 0) return;
    // What is added would become part of it.
    if (last.error || last.items.empty()) refuse_to_resume(file, last, "this game is cut off or damaged" + remedy);
    if (first == 0) {
        throw std::runtime_error("cannot resume: no game in " + in_quotes(file) +
                                 " was played with this game, players, limits, openings, tables and seed");
    }

    std::int64_t round = 0;
    for_each_logged(file, [&](const record& each) {
        if (each.number < first || each.tag("MatchId") != id) return;
        if (each.tag("Round") != std::to_string(round + 1)) {
            refuse_to_resume(file, each, "this game is not round " + std::to_string(round + 1) + remedy);
        }
        const result<any_game> loaded = load_game(each, {.game = game});
        if (!loaded) refuse_to_resume(file, each, loaded.error().message() + remedy);
        if (!loaded->is_over()) refuse_to_resume(file, each, "this game is cut off" + remedy);
        visit({round++, *loaded, report_in(each, *loaded)});
    });
}

}  // namespace hopstone::cli
