#include "review.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "deepening.hpp"
#include "hint.hpp"

namespace hopstone::bots {
namespace {

verdict verdict_for_loss(double loss, double inaccuracy, double mistake, double blunder) {
    return loss >= blunder      ? verdict::blunder
           : loss >= mistake    ? verdict::mistake
           : loss >= inaccuracy ? verdict::inaccuracy
                                : verdict::sound;
}

/// The share of the points that a score promises, on a logistic curve. A lead of one man, or ten steps, gives 0.84.
double expected_points(int score, family kind) {
    const double scale = kind == family::draughts ? 60 : 600;
    return 1 / (1 + std::exp(-std::clamp(score / scale, -50.0, 50.0)));
}

verdict verdict_for(int played, int best, family kind) {
    // A step that is lost in a race is worth pointing out, however far ahead or behind its player is.
    if (kind == family::halma && !is_decided(played) && !is_decided(best)) {
        return verdict_for_loss(best - played, 300, 500, 800);
    }
    // A slower win is no mistake, and nor is one more man in a game that is lost.
    return verdict_for_loss(expected_points(best, kind) - expected_points(played, kind), 0.13, 0.22, 0.32);
}

}  // namespace

std::string_view to_string(verdict judged) {
    constexpr std::string_view names[] = {"sound", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(judged)];
}

std::string_view mark_of(verdict judged) {
    constexpr std::string_view marks[] = {"", "?!", "?", "??"};
    return marks[static_cast<std::size_t>(judged)];
}

std::string score_text(int score) {
    if (is_decided(score)) {
        const std::optional<int> plies = plies_to_end(score);
        return (score > 0 ? "wins " : "loses ") + (plies ? "in " + std::to_string(*plies) : "by the tables");
    }
    const int size = std::abs(score);
    const std::string sign = score > 0 ? "+" : score < 0 ? "-" : "";
    return sign + std::to_string(size / 100) + (size % 100 < 10 ? ".0" : ".") + std::to_string(size % 100);
}

move_review compare_moves(const choice& played, const choice& best, family kind) {
    if (played.depth == 0 || best.depth == 0 || best.score <= played.score) return {verdict::sound, played, played};
    return {verdict_for(played.score, best.score, kind), played, best};
}

any_game game_before(any_game game, std::size_t index) {
    while (game.history().size() > index) game.undo();
    if (game.draw()) game.enforce_draws(false);
    return game;
}

std::optional<int> result_for(const any_game& game, int player) {
    const std::optional<outcome> ended = game.outcome();
    if (!ended && game.why_left(player)) return -1;
    if (!ended) return game.draws_enforced() && game.draw() ? std::optional(0) : std::nullopt;
    return ended->winners.contains(player) ? 1 : ended->is_draw() && ended->rank_of(player) == 1 ? 0 : -1;
}

std::vector<choice> score_moves(analyst& judge, const any_game& game, limits allowed) {
    if (game.is_over()) return {};
    allowed.work_limit = game.settings().work_limit;
    std::vector<choice> scored;
    any_game trial = game_before(game, game.history().size());
    for (choice& each : judge.score_moves(game.position(), earlier_positions(game), allowed)) {
        if (trial.play(each.move)) {
            const std::optional<int> ended = result_for(trial, game.to_move());
            if (ended && !trial.position().is_over()) each = {each.move, each.depth, *ended * (won - 1), each.nodes};
            trial.undo();
        }
        insert_by_score(scored, std::move(each));
    }
    return scored;
}

result<move_review> review_move(analyst& judge, const any_game& game, std::size_t index, limits allowed) {
    if (index >= game.history().size() || game.history()[index].kind != event_kind::move) {
        return error(errc::not_available, "event ", index, " of the game is no move");
    }
    if (allowed.depth == 0 && allowed.nodes == 0 && allowed.seconds == 0) allowed.nodes = review_nodes;
    const std::vector<choice> scored = score_moves(judge, game_before(game, index), std::move(allowed));
    const any_move move = game.history()[index].move;
    const auto played = std::find_if(scored.begin(), scored.end(), [&](const choice& c) { return c.move == move; });
    if (played == scored.end()) return error(errc::not_available, "the analyst has not scored event ", index);
    return compare_moves(*played, scored.front(), game.info().family);
}

}  // namespace hopstone::bots
