#include <algorithm>
#include <iostream>

#include <tools/common/json.hpp>
#include <tools/common/program.hpp>
#include <tools/common/progress_line.hpp>

#include "endings.hpp"
#include "rhombus.hpp"

namespace hopstone::solve {
namespace {

using cli::json, cli::usage_error;

void run_rhombus(const cli::arguments& given) {
    const auto size = static_cast<int>(cli::to_integer("SIZE", given.operands()[1], smallest_rhombus, largest_rhombus));
    const int most_pegs = std::min(most_rhombus_pegs, size * (size - 1) / 2);
    const auto pegs = static_cast<int>(cli::to_integer("PEGS", given.operands()[2], 1, most_pegs));
    const auto [half, start] = solve_rhombus(size, pegs);

    // What the second player wins with the move, the first wins without it.
    const std::uint64_t wins = half.won + half.lost;
    const char* const winner = start == verdict::won ? "first" : start == verdict::lost ? "second" : "neither";
    if (given.has("json")) {
        std::cout << json::object({{"positions", 2 * half.positions},
                                   {"wins", wins},
                                   {"draws", 2 * half.drawn()},
                                   {"illegal", 2 * half.illegal},
                                   {"winner", winner}})
                         .text()
                  << '\n';
    } else {
        std::cout << 2 * half.positions << " positions: " << wins << " wins for each player, " << 2 * half.drawn()
                  << " draws, " << 2 * half.illegal << " illegal\nFrom the start, " << winner << " player wins.\n";
    }
}

int run(const cli::arguments& given) {
    const std::string& use = given.operands()[0];
    if (given.has("output") && use != "tables") throw usage_error("--output is only for tables");
    const auto run_use = use == "tables"    ? run_tables
                         : use == "verify"  ? run_verify
                         : use == "rhombus" ? run_rhombus
                                            : run_ending;
    run_use(given);
    return 0;
}

}  // namespace
}  // namespace hopstone::solve

int main(int argc, char** argv) {
    return hopstone::cli::run_program(
        {"solve",
         "JOB ARGUMENT ARGUMENT",
         "Build and check endgame tables for draughts, or solve a small board of Chinese checkers.",
         {{"output", "DIR", "the folder for the tables; those that it has already are kept"},
          {"threads", "N", "work on draughts with N threads (default: one for each processor)"},
          {"memory", "MB", "refuse tables that need more memory than this (default: what the machine has)"},
          hopstone::cli::progress_flag,
          hopstone::cli::json_flag},
         "Jobs:\n"
         "  tables GAME PIECES   build all endings of up to so many pieces; run it again to go on after a stop\n"
         "  verify GAME DIR      check every value in a folder against the position's successors\n"
         "  GAME WHITE BLACK     count the results of one ending; a K is a king and an M a man\n"
         "  rhombus SIZE PEGS    solve Chinese checkers on SIZE by SIZE holes with PEGS pegs each\n\n"
         "Examples:\n  hopstone-solve tables english 4 --output english-tables\n"
         "  hopstone-solve verify english english-tables\n  hopstone-solve english KK KM\n  hopstone-solve rhombus 7 2",
         hopstone::solve::run},
        {argv + 1, argv + argc});
}
