#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include <hopstone/runtime/records.hpp>

#include <tools/cli/commands.hpp>
#include <tools/common/json.hpp>

#include "record_files.hpp"
#include "spool.hpp"

namespace hopstone::cli {
namespace {

/// Warnings are printed as they come, in JSON too, so that memory does not grow with them.
class replay_tally {
public:
    explicit replay_tally(bool as_json) : as_json_(as_json) {
        if (as_json_) std::cout << R"({"warnings": [)";
    }

    void add(const std::string& file, const record& game, const replay_report<any_position>& report) {
        if (game.number != 0) ++games_;
        for (const diagnostic& warning : report.warnings) {
            if (as_json_) std::cout << (warnings_ == 0 ? "" : ", ") << to_json(file, warning);
            if (!as_json_) print_diagnostic(file, "warning", warning);
            ++warnings_;
        }
        if (report.error) {
            if (as_json_) error_list_.append((errors_ == 0 ? "" : ", ") + to_json(file, *report.error));
            if (!as_json_) print_diagnostic(file, "error", *report.error);
            if (errors_++ == 0) first_error_ = {file, *report.error};
        } else {
            ++legal_;
            plies_ += report.plies;
        }
    }

    /// Returns the exit status.
    [[nodiscard]] int finish() const {
        if (as_json_) {
            std::cout << R"(], "errors": [)";
            error_list_.print();
            std::cout << R"(], "games": )" << games_ << R"(, "legal": )" << legal_ << R"(, "plies": )" << plies_
                      << "}\n";
            if (errors_ != 0) print_diagnostic(first_error_.first, "error", first_error_.second);
        } else {
            std::cout << counted(games_, "game", "games") << ", " << legal_ << " legal, "
                      << counted(plies_, "ply", "plies") << ", " << counted(errors_, "error", "errors") << ", "
                      << counted(warnings_, "warning", "warnings") << '\n';
        }
        return errors_ == 0 ? 0 : 1;
    }

private:
    static std::string to_json(const std::string& file, const diagnostic& fault) {
        return json::object({{"file", file},
                             {"game", fault.game},
                             {"line", fault.line},
                             {"code", to_string(fault.code)},
                             {"message", message_with_hint(fault)}})
            .text();
    }

    static std::string counted(std::uint64_t count, const char* one, const char* many) {
        return std::to_string(count) + ' ' + (count == 1 ? one : many);
    }

    bool as_json_;
    std::uint64_t games_ = 0;
    std::uint64_t legal_ = 0;
    std::uint64_t plies_ = 0;
    std::uint64_t warnings_ = 0;
    std::uint64_t errors_ = 0;
    spool error_list_;
    std::pair<std::string, diagnostic> first_error_;
};

int replay_files(const arguments& given) {
    const std::string name = record_game(given);
    refuse_own_output(given.operands());
    replay_tally tally(given.has("json"));
    for (const std::string& file : given.operands()) {
        for_each_record(file, given, [&](const record& game) { tally.add(file, game, replay(game, name)); });
    }
    return tally.finish();
}

}  // namespace

command replay_command() {
    return {"replay",
            "FILE...",
            "Check every move of PDN or Halma game files.",
            {record_game_flag, strict_flag, encoding_flag, work_limit_flag, json_flag},
            "A FILE of - is standard input. A record that names no game is read as the game that fits it and the\n"
            "rest of its file. The exit status is 1 if any game has an error.\n\n"
            "Example:\n  hopstone replay games.pdn --game english",
            replay_files};
}

}  // namespace hopstone::cli
