#include <chrono>
#include <iomanip>
#include <iostream>

#include <hopstone/analysis/perft_statistics.hpp>

#include <tools/cli/commands.hpp>
#include <tools/common/json.hpp>
#include <tools/common/perft_flags.hpp>
#include <tools/common/position_flags.hpp>
#include <tools/common/progress_line.hpp>

namespace hopstone::cli {
namespace {

struct perft_report {
    any_position position;
    divided_count<any_position> counted{};
    double seconds = 0;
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
                                      {"seconds", report.seconds}};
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
    std::cout << to_string(report.counted.nodes) << " nodes in " << std::fixed << std::setprecision(3) << report.seconds
              << " s\n";
}

int run_perft(const arguments& given) {
    const int depth = read_depth(given);
    deep_perft_options chosen{.leaves = read_leaves(given),
                              .routes = given.has("routes"),
                              .threads = read_threads(given),
                              .symmetry = given.has("symmetry")};
    if (chosen.symmetry && read_hash_megabytes(given) == 0)
        throw usage_error("--symmetry needs a table: add --hash MB");
    perft_report report{.position = read_position(given), .divide = given.has("divide")};
    {
        std::optional<perft_table> table = make_table(given);
        progress_line line;
        chosen.table = table ? &*table : nullptr;
        chosen.progress = listener_for(line, given);
        const auto started = std::chrono::steady_clock::now();
        report.counted = *deep_perft(report.position, depth, chosen);
        report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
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
        "GAME DEPTH",
        "Count the move sequences of exactly DEPTH plies.",
        with_position_flags({{"leaves", "MODE", "at the last ply, count (default), list or play the moves"},
                             routes_flag,
                             {"divide", "", "also give the count after each first move"},
                             {"stats", "", "also give captures, crownings, chains and branching by depth (slow)"},
                             threads_flag,
                             hash_flag,
                             {"symmetry", "", "let mirror images share an entry of the table"},
                             progress_flag,
                             json_flag}),
        "DEPTH is at most 100, and a count has up to 128 bits. The table compares whole positions, so it is exact.\n\n"
        "Examples:\n  hopstone perft international 9 --divide\n"
        "  hopstone perft star 9 --threads 2 --hash 1024 --symmetry",
        run_perft};
}

}  // namespace hopstone::cli
