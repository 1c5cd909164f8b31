#include <iostream>
#include <stdexcept>

#include <bots/annotate.hpp>
#include <tools/cli/records/record_files.hpp>
#include <tools/cli/system/output_file.hpp>

#include "judge.hpp"
#include "reports.hpp"

namespace hopstone::cli {
namespace {

/// All of a file, so that what cannot be kept shows before any time is spent on it.
std::vector<record> read_whole(const std::string& file, const arguments& given, bool is_replaced) {
    std::vector<record> games;
    for_each_record(file, given, [&](const record& game) {
        const bool is_partial = game.error && game.error->code != errc::syntax;
        if (const std::optional<diagnostic> fault = is_partial ? game.error : encoding_error(game)) {
            print_diagnostic(file, "error", *fault);
            throw std::runtime_error("nothing was analysed");
        }
        if (is_replaced && (game.skipped_line != 0 || game.error)) {
            throw std::runtime_error(in_quotes(file) + " was not written: text on line " +
                                     std::to_string(game.error ? game.error->line : game.skipped_line) +
                                     " might be lost; name another output");
        }
        games.push_back(game);
    });
    if (games.empty()) throw std::runtime_error("nothing was analysed");
    return games;
}

/// What the review of one game found.
struct findings {
    /// Those that offered a choice.
    int moves = 0;
    int unscored = 0;
    std::vector<json> mistakes;
    /// Such as " 12. 32-28?? 15... 19-23?".
    std::string marked;

    void add(const tree_node& node, const any_position& before, const bots::move_review& review) {
        ++moves;
        unscored += review.played.depth == 0 ? 1 : 0;
        if (review.verdict == bots::verdict::sound) return;
        marked += ' ' + std::to_string(node.number) + (node.mid_turn ? "... " : ". ") + node.text +
                  std::string(mark_of(review.verdict));
        mistakes.push_back(json::object({{"number", node.number},
                                         {"player", player_label(before, node.player)},
                                         {"position", to_string(before)},
                                         {"text", to_string(before, review.played.move)},
                                         {"verdict", to_string(review.verdict)},
                                         {"score", review.played.score},
                                         {"best", to_string(before, review.best.move)},
                                         {"best_score", review.best.score},
                                         {"line", line_json(before, review.best)}}));
    }
};

findings review_tree(game_tree& tree, judge& scorer) {
    findings found;
    scorer.new_game(tree.game().value());
    for (const int id : tree.main_line()) {
        const tree_node node = tree.node(id).value();
        const any_position before = tree.position();
        tree.go_to(id).value();
        if (node.kind != node_kind::move || before.count_moves() == 1) continue;
        const bots::move_review review = scorer.review_last_move(tree.game().value());
        bots::annotate(tree, id, review).value();
        found.add(node, before, review);
    }
    if (found.moves > 0 && found.unscored == found.moves) throw std::runtime_error(scorer.name() + " gave no score");
    if (tree.tag("Annotator").empty()) static_cast<void>(tree.set_tag("Annotator", scorer.name()));
    return found;
}

class file_review {
public:
    explicit file_review(const arguments& given) : given_(given), file_(given.operands().front()) {}

    /// Returns the game's new text. What cannot be played stays as it was.
    std::string add(const record& game) {
        std::vector<diagnostic> warnings;
        const std::string name = record_game(given_);
        result<game_tree> tree = load_tree(game, {.game = name, .warnings = &warnings});
        for (const diagnostic& warning : warnings) print_diagnostic(file_, "warning", warning);
        const std::optional<diagnostic> fault = tree ? tree->load_error() : tidy(game, name).error;
        if (fault) print_diagnostic(file_, "error", *fault);
        has_errors_ = has_errors_ || fault || !tree;

        findings found;
        if (tree) {
            if (!scorer_) scorer_.emplace(given_, tree->position().variant(), bots::review_nodes);
            found = review_tree(*tree, *scorer_);
            std::cerr << "Game " << game.number << ": " << found.mistakes.size() << " of " << found.moves
                      << " choices marked"
                      << (found.unscored > 0 ? ", and " + std::to_string(found.unscored) + " had no score" : "")
                      << (found.marked.empty() ? "" : ":") << found.marked << '\n';
        }
        std::string text = tree ? save_tree(*tree).value() : to_string(game);
        if (given_.has("json")) {
            games_.push_back(json::object({{"game", game.number},
                                           {"error", fault ? json(message_with_hint(*fault)) : json(nullptr)},
                                           {"mistakes", found.mistakes},
                                           {"pdn", text}}));
        }
        return text;
    }

    [[nodiscard]] bool has_errors() const { return has_errors_; }
    [[nodiscard]] const std::vector<json>& games() const { return games_; }

private:
    const arguments& given_;
    std::string file_;
    /// It is made for the first game, whose rules the tables must have.
    std::optional<judge> scorer_;
    std::vector<json> games_;
    bool has_errors_ = false;
};

}  // namespace

int review_records(const arguments& given) {
    const std::string& file = given.operands().front();
    const std::string target = given.text("output").value_or("-");
    if (given.has("json") && given.text("output") == "-") {
        throw usage_error("--output - and --json both need standard output");
    }
    refuse_own_output({file});

    output_file output(target);
    const std::vector<record> games = read_whole(file, given, output.is_atomic() && is_same_file(file, target));
    file_review review(given);
    for (const record& game : games) {
        const std::string text = review.add(game);
        if (target != "-" || !given.has("json")) output.write((&game == &games.front() ? "" : "\n") + text);
    }
    output.commit();
    if (given.has("json")) std::cout << json::object({{"games", review.games()}}).text() << '\n';
    return review.has_errors() ? 1 : 0;
}

}  // namespace hopstone::cli
