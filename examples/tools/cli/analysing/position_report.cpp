#include <algorithm>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <stdexcept>
#include <tuple>

#include <hopstone/play/status.hpp>

#include <tools/cli/game_report.hpp>

#include "judge.hpp"
#include "reports.hpp"

namespace hopstone::cli {
namespace {

struct analysed_move {
    bots::choice choice;
    /// For the mover, if it is certain.
    std::optional<tables::value> result;
    /// The rule that draws the game before that win or loss, if both sides play the best moves.
    std::optional<draw_rule> drawn_by;
};

std::optional<tables::value> as_value(std::optional<int> result) {
    return result ? std::optional(static_cast<tables::value>(*result)) : std::nullopt;
}

/// The draughts search tries every defence. In Halma it tries the likeliest, so it only proves a loss on the next move.
bool is_proof(const any_game& game, int score) {
    return bots::is_decided(score) && (game.info().family == family::draughts || score == 2 - bots::won);
}

std::optional<draw_rule> rule_in_the_way(any_game game, const std::vector<any_move>& line, const judge& scorer) {
    for (const any_move& move : line) {
        if (game.draw() || !game.play(move)) break;
    }
    if (scorer.tables()) game = played_out(std::move(game), *scorer.tables());
    return game.position().is_over() ? std::nullopt : game.draw();
}

analysed_move with_result(const any_game& game, const bots::choice& scored, const judge& scorer) {
    any_game next = game;
    if (!next.play(scored.move)) return {scored, std::nullopt, std::nullopt};
    std::optional<tables::value> result = as_value(bots::result_for(next, game.to_move()));
    if (result) return {scored, result, next.position().is_over() ? std::nullopt : next.draw()};

    if (const auto answer = scorer.tables() ? scorer.tables()->probe(next.position()) : std::nullopt) {
        result = -*answer;
    } else if (scorer.needs_no_engine(game.position()) && is_proof(game, scored.score)) {
        result = scored.score > 0 ? tables::value::win : tables::value::loss;
    }
    const bool is_decisive = result && result != tables::value::draw;
    return {scored, result, is_decisive ? rule_in_the_way(std::move(next), scored.line, scorer) : std::nullopt};
}

/// Best first, and equal moves in the judge's order. Those that an engine gave no score come last.
std::vector<analysed_move> analyse_moves(const any_game& game, judge& scorer) {
    std::multimap<std::tuple<bool, int, int>, analysed_move, std::greater<>> ranked;
    for (const bots::choice& scored : scorer.score_moves(game)) {
        const analysed_move move = with_result(game, scored, scorer);
        // A draw rule is bad for the winner and good for the loser.
        const int rescue = !move.drawn_by ? 0 : scored.score > 0 ? -1 : 1;
        ranked.emplace(std::tuple(scored.depth > 0, scored.score, rescue), move);
    }
    std::vector<analysed_move> moves;
    for (const auto& each : ranked) moves.push_back(each.second);
    if (!moves.empty() && moves.front().choice.depth == 0) throw std::runtime_error(scorer.name() + " gave no score");
    return moves;
}

/// One winning move settles it. Otherwise all must be known.
std::optional<tables::value> result_of(const any_game& game, const std::vector<analysed_move>& moves) {
    if (moves.empty()) return as_value(bots::result_for(game, game.to_move()));
    std::optional<tables::value> best;
    bool all_known = true;
    for (const analysed_move& each : moves) {
        best = std::max(best, each.result);
        all_known = all_known && each.result;
    }
    return all_known || best == tables::value::win ? best : std::nullopt;
}

json result_json(std::optional<tables::value> result) { return result ? json(to_string(*result)) : json(nullptr); }

void print_json(const any_game& game, const std::vector<analysed_move>& moves) {
    std::vector<json> listed;
    for (const analysed_move& each : moves) {
        const bots::choice& scored = each.choice;
        listed.push_back(json::object({{"text", to_string(game.position(), scored.move)},
                                       {"score", scored.depth > 0 ? json(scored.score) : json(nullptr)},
                                       {"result", result_json(each.result)},
                                       {"drawn_by", each.drawn_by ? json(to_string(*each.drawn_by)) : json(nullptr)},
                                       {"depth", scored.depth},
                                       {"line", line_json(game.position(), scored)}}));
    }
    std::vector<json::member> members = state_members(game);
    members.emplace_back("result", result_json(result_of(game, moves)));
    members.emplace_back("moves", listed);
    std::cout << json::object(members).text() << '\n';
}

std::string score_cell(const analysed_move& each) {
    if (each.result == tables::value::draw) return "draws";
    return each.choice.depth > 0 ? bots::score_text(each.choice.score) : "no score";
}

void print_moves(const any_game& game, const std::vector<analysed_move>& moves) {
    constexpr std::size_t plies_shown = 8;
    std::cout << to_string(game.position()) << '\n' << state_lines(game);
    if (moves.empty()) return;
    if (const std::optional<tables::value> known = result_of(game, moves)) {
        std::cout << "\nA " << to_string(*known) << " for " << player_name(game.position(), game.to_move())
                  << (known != tables::value::draw && moves.front().drawn_by ? ", but for the draw rules:\n" : ":\n");
    } else {
        std::cout << "\nAt depth " << moves.front().choice.depth << ", in "
                  << (game.info().family == family::draughts ? "men" : "steps") << ":\n";
    }

    std::size_t move_width = 0;
    std::size_t score_width = 0;
    for (const analysed_move& each : moves) {
        move_width = std::max(move_width, to_string(game.position(), each.choice.move).size());
        score_width = std::max(score_width, score_cell(each).size());
    }
    for (const analysed_move& each : moves) {
        std::cout << "  " << std::left << std::setw(static_cast<int>(move_width + 2))
                  << to_string(game.position(), each.choice.move) << std::right
                  << std::setw(static_cast<int>(score_width)) << score_cell(each);
        const std::vector<std::string> line = line_texts(game.position(), each.choice);
        for (std::size_t ply = 0; ply < std::min(line.size(), plies_shown); ++ply) {
            std::cout << (ply == 0 ? "  " : " ") << line[ply];
        }
        if (each.drawn_by) std::cout << "  (drawn: " << describe(*each.drawn_by) << ')';
        std::cout << '\n';
    }
}

}  // namespace

int analyse_position(const arguments& given) {
    constexpr std::uint64_t usual_nodes = 1'000'000;
    any_game game = read_game(given);
    // A draw that has not been claimed is only named, and so, as in `moves`, is one that holds before any move.
    if (game.draw() && (game.plies() == 0 || !game.is_over())) game.enforce_draws(false);
    judge scorer(given, game.position().variant(), usual_nodes);
    scorer.new_game(game);
    const std::vector<analysed_move> moves = analyse_moves(game, scorer);
    (given.has("json") ? print_json : print_moves)(game, moves);
    return 0;
}

}  // namespace hopstone::cli
