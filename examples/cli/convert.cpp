#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <hopstone/runtime/records.hpp>

#include "json.hpp"
#include "output_file.hpp"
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

/// From the last set-up on.
std::vector<json> main_moves(const record& game) {
    std::vector<json> moves;
    int depth = 0;
    for (const record_item& item : game.items) {
        depth += (item.kind == item_kind::variation_start ? 1 : 0) - (item.kind == item_kind::variation_end ? 1 : 0);
        if (depth == 0 && item.kind == item_kind::setup) moves.clear();
        if (depth == 0 && item.kind == item_kind::move) moves.emplace_back(item.text);
    }
    return moves;
}

/// Precondition: the record is tidy, and has no error.
void write_json_line(output_file& output, const std::string& file, const record& game) {
    std::vector<json::member> tags;
    for (const record_tag& tag : game.tags) {
        if (&tag == game.find_tag(tag.name)) tags.emplace_back(tag.name, tag.value);
    }
    const main_line<any_position> line = *replay(game).main_line;
    const json object = json::object({{"file", file},
                                      {"number", game.number},
                                      {"line", game.line},
                                      {"game", line.start.info().name},
                                      {"tags", json::object(tags)},
                                      {"start", to_string(line.start)},
                                      {"moves", main_moves(game)},
                                      {"end", to_string(line.end)}});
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

/// A wrong guess is harmless to `replay`, but here its letters are written for good.
void warn_of_guess(const std::string& file, code_page page) {
    const std::string name = "windows-" + std::to_string(static_cast<int>(page));
    print_diagnostic(file, "warning",
                     {.message = "it is not UTF-8, and is read as " + name + "; --encoding names another"});
}

int convert_files(const arguments& given) {
    const std::string name = record_game(given);
    const std::string target = given.text("output").value_or("-");
    const bool json_lines = wants_json_lines(given, target);

    output_file output(target);
    std::size_t written = 0;
    std::size_t bad = 0;
    bool all_read = true;
    for (const std::string& file : given.operands()) {
        const std::optional<code_page> guessed = for_each_record(file, given, [&](const record& game) {
            const record clean = tidy(game, name);
            for (const diagnostic& warning : clean.warnings) print_diagnostic(file, "warning", warning);
            if (clean.error) {
                print_diagnostic(file, "error", *clean.error);
                all_read = all_read && game.number != 0;
                ++bad;
                return;
            }
            if (json_lines) {
                write_json_line(output, file, clean);
            } else {
                output.write((written == 0 ? "" : "\n") + to_string(clean));
            }
            ++written;
        });
        if (guessed) warn_of_guess(file, *guessed);
    }

    const bool succeeded = written != 0 && (bad == 0 || (given.has("skip-bad") && all_read));
    if (!succeeded && output.is_atomic()) {
        std::cerr << "hopstone: " << in_quotes(target) << " was not written"
                  << (all_read && written != 0 ? "; --skip-bad writes the games that have no error\n" : "\n");
        return 1;
    }
    output.commit();
    if (bad != 0) std::cerr << "hopstone: " << written << " written, " << bad << " left out\n";
    return succeeded ? 0 : 1;
}

}  // namespace

command convert_command() {
    return {"convert",
            "FILE...",
            "Write game files again as clean PDN or as JSON Lines.",
            {{"output", "FILE", "write this file, and not standard output; it may be one of the inputs"},
             {"to", "FORMAT", "pdn or jsonl (default: jsonl if the output ends in .jsonl, else pdn)"},
             {"skip-bad", "", "leave out the games that have an error, and succeed"},
             record_game_flag,
             strict_flag,
             encoding_flag},
            "A FILE of - is standard input. The output file is only replaced once all of it is written, and not at\n"
            "all if a game has an error, unless --skip-bad is given.\n\n"
            "Example:\n  hopstone convert old.pdn --game russian --output clean.pdn",
            convert_files};
}

}  // namespace hopstone::cli
