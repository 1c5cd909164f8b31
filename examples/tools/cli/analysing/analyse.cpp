#include <filesystem>

#include <hopstone/runtime/registry.hpp>

#include <tools/cli/commands.hpp>
#include <tools/cli/playing/player.hpp>
#include <tools/cli/records/record_files.hpp>
#include <tools/common/position_flags.hpp>

#include "reports.hpp"

namespace hopstone::cli {
namespace {

constexpr flag flags_for_files[] = {
    {"output", "FILE", "write the annotated games here, and not to standard output; it may be the input"},
    record_game_flag,
    encoding_flag,
};

/// A name that is neither a game nor a file is taken for what it looks like, so that the error is the right one.
bool names_a_file(const std::string& operand) {
    if (find_variant(operand)) return false;
    std::error_code absent;
    return operand == "-" || std::filesystem::exists(operand, absent) || operand.find_first_of("./\\") != operand.npos;
}

int run_analyse(const arguments& given) {
    if (!names_a_file(given.operands().front())) {
        variant_named(given.operands().front());
        for (const flag& each : flags_for_files) {
            if (given.has(each.name)) throw usage_error("--" + std::string(each.name) + " is for a FILE of records");
        }
        return analyse_position(given);
    }
    for (const flag& each : with_position_flags({})) {
        if (each.name == work_limit_flag.name || !given.has(each.name)) continue;
        throw usage_error("--" + std::string(each.name) + " is for a GAME, and " + in_quotes(given.operands().front()) +
                          " is none");
    }
    return review_records(given);
}

}  // namespace

command analyse_command() {
    std::vector<flag> own{
        {"depth", "N", "search depth: plies in draughts, a player's own turns in Halma"},
        {"nodes", "N", "positions for each search (default 1000000, or 200000 for each move of a record)"},
        {"move-time", "S", "seconds for each search (default 0.1 with --engine)"},
        {"tables", "DIR", "endgame tables, which give exact results"},
        {"engine", "PLAYER", "ask a Hub engine's command line, or a bot such as search:level=5"},
        {"param", "1:NAME=VALUE", "set a parameter of the engine; may be repeated"},
        grace_flag,
        timeout_flag,
        trace_flag,
    };
    own.insert(own.end(), std::begin(flags_for_files), std::end(flags_for_files));
    own.push_back(json_flag);
    return {"analyse",
            "GAME|FILE",
            "Score every move of a position, or mark the mistakes in game files.",
            with_position_flags(own),
            "Scores are for the player to move. The games of a FILE are written again with ?!, ? or ?? after each\n"
            "mistake, and the better line as a variation. A FILE of - is standard input.\n\n"
            "Examples:\n"
            "  hopstone analyse international --play \"32-28 19-23\" --depth 8\n"
            "  hopstone analyse english --position W:WK29,K30:BK1 --tables english-tables\n"
            "  hopstone analyse games.pdn --engine \"./scan hub\" --move-time 0.5 --output reviewed.pdn",
            run_analyse};
}

}  // namespace hopstone::cli
