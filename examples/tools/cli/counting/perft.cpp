#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>

#include <hopstone/analysis/perft_statistics.hpp>

#include <tools/cli/commands.hpp>
#include <tools/common/json.hpp>
#include <tools/common/perft_flags.hpp>
#include <tools/common/position_flags.hpp>
#include <tools/common/progress_line.hpp>

#include "suite.hpp"

namespace hopstone::cli {
namespace {

struct time_taken {
    double seconds = 0;
    /// Of all threads together.
    double cpu_seconds = 0;
};

struct perft_report {
    any_position position;
    divided_count<any_position> counted{};
    time_taken time{};
    bool divide = false;
    std::optional<std::vector<ply_statistics>> plies{};
};

leaves read_leaves(const arguments& given) {
    const std::string name = given.text("leaves").value_or("count");
    if (name == "count") return leaves::count;
    if (name == "list") return leaves::list;
    if (name == "play") return leaves::play;
    throw usage_error("--leaves is count, list or play, not " + in_quotes(name));
}

isa::limit read_isa_limit(const arguments& given) {
    const std::optional<std::string> name = given.text("isa");
    if (!name) return isa::limit::avx512;
    if (name == isa::portable::name) return isa::limit::portable;
    if (name == isa::avx2::name && isa::avx2::supported()) return isa::limit::avx2;
    if (name == isa::avx512::name && isa::avx512::supported()) return isa::limit::avx512;
    if (name != isa::avx2::name && name != isa::avx512::name) {
        throw usage_error("--isa is portable, avx2 or avx512, not " + in_quotes(*name));
    }
    throw usage_error("--isa: this processor, its system or this build lacks " + *name);
}

/// Counts, and notes the time.
void run_timed(perft_report& report, int depth, const deep_perft_options& chosen) {
    const auto started = std::chrono::steady_clock::now();
    const std::clock_t cpu_started = std::clock();
    report.counted = *deep_perft(report.position, depth, chosen);
    report.time = {std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count(),
                   static_cast<double>(std::clock() - cpu_started) / CLOCKS_PER_SEC};
}

progress_listener listener_for(progress_line& line, const arguments& given) {
    if (!progress_line::is_wanted(given)) return {};
    return [&line](double done) { line.report(done); };
}

double mean_branching(const std::vector<ply_statistics>& plies, std::size_t ply) {
    const std::uint64_t positions = ply == 0 ? 1 : plies[ply - 1].nodes - plies[ply - 1].endings;
    return positions == 0 ? 0 : static_cast<double>(plies[ply].nodes) / static_cast<double>(positions);
}

json statistics_as_json(const std::vector<ply_statistics>& plies) {
    std::vector<json> rows;
    for (std::size_t i = 0; i < plies.size(); ++i) {
        const ply_statistics& ply = plies[i];
        rows.push_back(json::object({{"depth", i + 1},
                                     {"nodes", ply.nodes},
                                     {"captures", ply.captures},
                                     {"crownings", ply.crownings},
                                     {"endings", ply.endings},
                                     {"branching", mean_branching(plies, i)},
                                     {"most_moves", ply.most_moves},
                                     {"chains", std::vector<json>(ply.chains.begin(), ply.chains.end())}}));
    }
    return rows;
}

void print_perft_json(const perft_report& report) {
    std::vector<json::member> members{{"nodes", json::integer(to_string(report.counted.nodes))},
                                      {"seconds", report.time.seconds},
                                      {"cpu_seconds", report.time.cpu_seconds}};
    if (report.divide) {
        const any_move_list legal = report.position.legal_moves();
        std::vector<json> branches;
        for (const auto& [move, nodes] : report.counted.branches) {
            branches.push_back(json::object(
                {{"move", to_string(report.position, move, legal)}, {"nodes", json::integer(to_string(nodes))}}));
        }
        members.emplace_back("divide", branches);
    }
    if (report.plies) members.emplace_back("stats", statistics_as_json(*report.plies));
    std::cout << json::object(members).text() << '\n';
}

void print_statistics(const std::vector<ply_statistics>& plies) {
    const auto print_row = [](const auto& depth, const auto&... columns) {
        std::cout << std::setw(5) << depth;
        ((std::cout << ' ' << std::setw(11) << columns), ...);
    };
    print_row("depth", "nodes", "captures", "crownings", "endings", "branching", "most moves");
    std::cout << "  jumps:moves\n" << std::fixed << std::setprecision(2);
    for (std::size_t i = 0; i < plies.size(); ++i) {
        const ply_statistics& ply = plies[i];
        print_row(i + 1, ply.nodes, ply.captures, ply.crownings, ply.endings, mean_branching(plies, i), ply.most_moves);
        std::cout << ' ';
        for (std::size_t jumps = 0; jumps < ply.chains.size(); ++jumps) {
            if (ply.chains[jumps] != 0) std::cout << ' ' << jumps << ':' << ply.chains[jumps];
        }
        std::cout << '\n';
    }
}

void print_perft_text(const perft_report& report) {
    if (report.divide) {
        const any_move_list legal = report.position.legal_moves();
        for (const auto& [move, nodes] : report.counted.branches) {
            std::cout << to_string(report.position, move, legal) << ' ' << to_string(nodes) << '\n';
        }
    }
    if (report.plies) print_statistics(*report.plies);
    std::cout << to_string(report.counted.nodes) << " nodes in " << std::fixed << std::setprecision(3)
              << report.time.seconds << " s\n";
}

/// Times each row of a table, and checks its count.
int run_suite(const arguments& given, deep_perft_options chosen) {
    const int deepest = given.operands().size() > 1 ? read_depth(given) : max_perft_depth;
    const uint128 most_nodes =
        static_cast<std::uint64_t>(given.integer("max-nodes", 1, INT64_MAX).value_or(2'000'000'000));
    const std::vector<suite_row> rows = read_suite(given);
    std::optional<perft_table> table = make_table(given);
    chosen.table = table ? &*table : nullptr;

    std::vector<json> results;
    uint128 nodes;
    time_taken time;
    int wrong = 0;
    std::size_t too_large = 0;
    std::cout << std::fixed << std::setprecision(4);
    for (const suite_row& row : rows) {
        if (row.depth > deepest) continue;
        if (row.nodes > most_nodes) {
            ++too_large;
            continue;
        }
        perft_report report{.position = row.position};
        run_timed(report, row.depth, chosen);
        const std::string counted = to_string(report.counted.nodes);
        nodes = saturating_add(nodes, report.counted.nodes);
        time = {time.seconds + report.time.seconds, time.cpu_seconds + report.time.cpu_seconds};
        results.push_back(json::object({{"game", row.position.info().name},
                                        {"position", to_string(row.position)},
                                        {"depth", row.depth},
                                        {"nodes", json::integer(counted)},
                                        {"cpu_seconds", report.time.cpu_seconds}}));
        if (!given.has("json")) {
            std::cout << row.position.info().name << '\t' << to_string(row.position) << '\t' << row.depth << '\t'
                      << counted << '\t' << report.time.cpu_seconds << '\n'
                      << std::flush;
        }
        if (!row.nodes || row.nodes == report.counted.nodes) continue;
        ++wrong;
        std::cerr << row.place << ": we count " << counted << ", and the table has " << to_string(*row.nodes) << '\n';
    }
    const std::size_t skipped = rows.size() - results.size();
    if (too_large > 0) {
        std::cerr << "hopstone: " << too_large << (too_large == 1 ? " row" : " rows") << " with more than "
                  << to_string(most_nodes) << " nodes " << (too_large == 1 ? "was" : "were")
                  << " left out and not checked; --max-nodes N raises that limit\n";
    }
    if (results.empty()) throw usage_error("every row of the table is past DEPTH or --max-nodes");
    if (given.has("json")) {
        std::cout << json::object({{"nodes", json::integer(to_string(nodes))},
                                   {"seconds", time.seconds},
                                   {"cpu_seconds", time.cpu_seconds},
                                   {"wrong", wrong},
                                   {"skipped", skipped},
                                   {"rows", results}})
                         .text()
                  << '\n';
    } else {
        std::cout << to_string(nodes) << " nodes in " << time.cpu_seconds
                  << " processor seconds. Rows: " << results.size() << " counted, " << wrong << " wrong, " << skipped
                  << " left out (" << too_large << " with more than " << to_string(most_nodes) << " nodes, "
                  << skipped - too_large << " deeper than DEPTH)\n";
    }
    return wrong == 0 ? 0 : 1;
}

int run_perft(const arguments& given) {
    deep_perft_options chosen{.leaves = read_leaves(given),
                              .routes = given.has("routes"),
                              .threads = read_threads(given),
                              .symmetry = given.has("symmetry"),
                              .isa_limit = read_isa_limit(given)};
    if (chosen.symmetry && read_hash_megabytes(given) == 0)
        throw usage_error("--symmetry needs a table: add --hash MB");
    if (given.has("suite")) return run_suite(given, chosen);
    if (given.operands().size() < 2)
        throw usage_error(given.operands().empty() ? "perft needs GAME" : "perft needs DEPTH");
    if (given.has("max-nodes")) throw usage_error("--max-nodes needs --suite");
    const int depth = read_depth(given);
    perft_report report{.position = read_position(given), .divide = given.has("divide")};
    {
        std::optional<perft_table> table = make_table(given);
        progress_line line;
        chosen.table = table ? &*table : nullptr;
        chosen.progress = listener_for(line, given);
        run_timed(report, depth, chosen);
    }
    if (given.has("stats")) {
        progress_line line;
        report.plies =
            *perft_statistics(report.position, depth, {chosen.routes, chosen.threads, listener_for(line, given)});
    }
    if (given.has("json")) {
        print_perft_json(report);
    } else {
        print_perft_text(report);
    }
    return 0;
}

}  // namespace

command perft_command() {
    return {
        "perft",
        "[GAME] [DEPTH]",
        "Count the move sequences of exactly DEPTH plies.",
        with_position_flags({{"leaves", "MODE", "at the last ply, count (default), list or play the moves"},
                             routes_flag,
                             {"divide", "", "also give the count after each first move"},
                             {"stats", "", "also give captures, crownings, chains and branching by depth (slow)"},
                             threads_flag,
                             hash_flag,
                             {"symmetry", "", "let mirror images share an entry of the table"},
                             {"isa", "NAME", "use no more than portable, avx2 or avx512"},
                             suite_flag,
                             {"max-nodes", "N", "leave out the rows of a suite with more nodes (default 2000000000)"},
                             progress_flag,
                             json_flag}),
        "DEPTH is at most 100, and a count has up to 128 bits. The table compares whole positions, so it is exact.\n"
        "count and play work on many positions at once; list, like a search, on one at a time.\n\n"
        "Only --suite does without GAME and DEPTH. It then times and checks the rows of GAME up to DEPTH, or all "
        "rows.\n"
        "A suite has the columns game, position, depth and nodes, with tabs between them.\n\n"
        "Examples:\n  hopstone perft international 9 --divide\n"
        "  hopstone perft star 9 --threads 2 --hash 1024 --symmetry\n"
        "  hopstone perft --suite benchmarks/positions.tsv --leaves play",
        run_perft};
}

}  // namespace hopstone::cli
