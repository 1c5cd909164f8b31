#include <cstddef>
#include <iostream>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <hopstone/runtime/records.hpp>

#include <tools/cli/commands.hpp>
#include <tools/cli/system/output_file.hpp>
#include <tools/common/json.hpp>

#include "record_files.hpp"

namespace hopstone::cli {
namespace {

/// Item by item, because nested `json` values would copy a variation once for each level.
void write_body(output_file& output, const record& game) {
    bool first = true;
    for (const record_item& item : game.items) {
        if (item.kind != item_kind::variation_end && !first) output.write(", ");
        first = item.kind == item_kind::variation_start;
        const auto add = [&](std::string_view key) { output.write(json::object({{key, item.text}}).text()); };
        switch (item.kind) {
            case item_kind::move: add("move"); break;
            case item_kind::strength: add("strength"); break;
            case item_kind::nag: add("nag"); break;
            case item_kind::comment: add("comment"); break;
            case item_kind::setup: add("setup"); break;
            case item_kind::variation_start: output.write(R"({"variation": [)"); break;
            case item_kind::variation_end: output.write("]}"); break;
        }
    }
}

/// From the last set-up on, as texts that can be played from the line's start.
std::vector<json> main_moves(const record& game, const main_line<any_position>& line) {
    std::vector<std::string> texts;
    int depth = 0;
    for (const record_item& item : game.items) {
        depth += (item.kind == item_kind::variation_start ? 1 : 0) - (item.kind == item_kind::variation_end ? 1 : 0);
        if (depth == 0 && item.kind == item_kind::setup) texts.clear();
        if (depth == 0 && item.kind == item_kind::move) texts.push_back(item.text);
    }
    // A record of draughts may name the squares of a mirrored board, which only a reader of records understands.
    any_position position = line.start;
    for (std::size_t ply = 0; position.info().family == family::draughts && ply < line.moves.size(); ++ply) {
        if (!parse_move(position, texts.at(ply))) texts[ply] = to_string(position, line.moves[ply]);
        position = position.after_unchecked(line.moves[ply]);
    }
    return {texts.begin(), texts.end()};
}

/// A result that only the Result tag gives has the reason "stated". Precondition: the record has no error.
json outcome_of(const record& game) {
    std::vector<diagnostic> warnings;
    const result<any_game> played = load_game(game, {.warnings = &warnings});
    const std::optional<recorded_result> ended = played ? recorded_result_of(*played) : std::nullopt;
    if (!ended) return nullptr;
    std::vector<json> winners;
    for (const int player : ended->winners) winners.emplace_back(player_label(played->position(), player));
    return json::object({{"reason", ended->reason ? to_string(*ended->reason) : "stated"}, {"winners", winners}});
}

/// Precondition: the record is tidy, and has no error.
void write_json_line(output_file& output, const std::string& file, const record& game) {
    std::vector<json::member> tags;
    std::set<std::string> names;
    for (const record_tag& tag : game.tags) {
        // JSON has each key once.
        std::string name = tag.name;
        while (!names.insert(name).second) name += '_';
        tags.emplace_back(*names.find(name), tag.value);
    }
    const bool is_stated = !game.tag("GameType").empty() || !game.tag("Variant").empty();
    const main_line<any_position> line = *replay(game).main_line;
    const json object = json::object({{"file", file},
                                      {"number", game.number},
                                      {"line", game.line},
                                      {"game", line.start.info().name},
                                      {"guessed", !is_stated},
                                      {"tags", json::object(tags)},
                                      {"start", to_string(line.start)},
                                      {"moves", main_moves(game, line)},
                                      {"end", to_string(line.end)},
                                      {"outcome", outcome_of(game)}});
    output.write(std::string_view(object.text()).substr(0, object.text().size() - 1));
    output.write(R"(, "body": [)");
    write_body(output, game);
    output.write("]}\n");
}

bool wants_json_lines(const arguments& given, std::string_view output) {
    const bool by_name = output.ends_with(".jsonl") || output.ends_with(".ndjson");
    const std::string format = given.text("to").value_or(by_name ? "jsonl" : "pdn");
    if (format != "pdn" && format != "jsonl") throw usage_error("--to is pdn or jsonl, not " + in_quotes(format));
    return format == "jsonl";
}

/// What has become of the records so far.
struct conversion {
    std::size_t written = 0;
    std::size_t bad = 0;
    bool all_read = true;
    /// In an input that is also the output.
    std::size_t lost_line = 0;

    /// Why the output should not replace a file, or nothing.
    [[nodiscard]] std::optional<std::string> objection(bool skips) const {
        if (written == 0 || !all_read) return "";
        if (skips) return std::nullopt;
        if (bad != 0) return "; --skip-bad writes the games that have no error";
        if (lost_line == 0) return std::nullopt;
        return ": text on line " + std::to_string(lost_line) +
               " would be lost; name another output, or give --skip-bad to leave it out";
    }
};

int convert_files(const arguments& given) {
    const std::string name = record_game(given);
    const std::string target = given.text("output").value_or("-");
    const bool json_lines = wants_json_lines(given, target);
    refuse_own_output(given.operands());

    output_file output(target);
    conversion done;
    for (const std::string& file : given.operands()) {
        const bool is_replaced = output.is_atomic() && is_same_file(file, target);
        for_each_record(file, given, [&](const record& game) {
            record clean = tidy(game, name);
            // No output could have the right letters. That is no game to skip, either: the rest of the file is the
            // same.
            const std::optional<diagnostic> misread = encoding_error(game);
            if (misread && !is_cut_off(game)) {
                std::erase_if(clean.warnings, [&](const diagnostic& each) { return each.message == misread->message; });
                clean.error = misread;
            }
            for (const diagnostic& warning : clean.warnings) print_diagnostic(file, "warning", warning);
            if (clean.error) {
                print_diagnostic(file, "error", *clean.error);
                done.all_read = done.all_read && !misread && !is_cut_off(game);
                ++done.bad;
                return;
            }
            if (is_replaced && done.lost_line == 0) done.lost_line = game.skipped_line;
            if (json_lines) {
                write_json_line(output, file, clean);
            } else {
                output.write((done.written == 0 ? "" : "\n") + to_string(clean));
            }
            ++done.written;
        });
    }

    const std::optional<std::string> objection = done.objection(given.has("skip-bad"));
    if (objection && output.is_atomic()) throw std::runtime_error(in_quotes(target) + " was not written" + *objection);
    output.commit();
    if (done.bad != 0) std::cerr << "hopstone: " << done.written << " written, " << done.bad << " left out\n";
    return objection ? 1 : 0;
}

}  // namespace

command convert_command() {
    return {"convert",
            "FILE...",
            "Write game files again as clean PDN or as JSON Lines.",
            {{"output", "FILE", "write this file, and not standard output; it may be one of the inputs"},
             {"to", "FORMAT", "pdn or jsonl (default: jsonl if the output ends in .jsonl, else pdn)"},
             {"skip-bad", "", "leave out the games that have an error and the text that is skipped, and succeed"},
             record_game_flag,
             strict_flag,
             encoding_flag,
             work_limit_flag},
            "A FILE of - is standard input. The output file is only replaced once all of it is written, and not at\n"
            "all if a game has an error or it would lose text of its own, unless --skip-bad is given.\n\n"
            "Example:\n  hopstone convert old.pdn --game russian --output clean.pdn",
            convert_files};
}

}  // namespace hopstone::cli
