#include "judge.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <bots/time_plan.hpp>

namespace hopstone::cli {
namespace {

/// The inverse of `bots::hub_score`, whose scale is Scan's.
int score_from_hub(double men) {
    const auto size = static_cast<int>(std::lround(100 * std::min(std::abs(men), 100.0)));
    const int score = size > 9000   ? bots::won - (10'000 - size)
                      : size > 8000 ? bots::won_by_tables - (9000 - size)
                                    : size;
    return men < 0 ? -score : score;
}

}  // namespace

judge::judge(const arguments& given, const any_variant& game, std::uint64_t nodes)
    : tables_(read_tables(given, game)),
      level_(read_level(given, given.has("engine") ? hub::level{.move_time = 0.1} : hub::level{.nodes = nodes})),
      settings_(read_engine_settings(given, 1, 1)) {
    if (const std::optional<std::string> engine = given.text("engine")) {
        engine_ = make_player(*engine, settings_);
    } else if (given.has("param")) {
        throw usage_error("--param needs --engine");
    }
}

void judge::new_game(const any_game& game) {
    analyst_ = bots::make_analyst(game.position().variant(), tables_ ? bots::endgames(*tables_) : bots::endgames());
    last_search_.reset();
    if (!engine_) return;
    if (game.players() > 2) {
        throw usage_error("--engine only scores games of two players, and this one has " +
                          std::to_string(game.players()));
    }
    try {
        engine_->new_game(game, 1);
    } catch (const forfeit& fault) {
        fail(fault);
    }
}

bool judge::needs_no_engine(const any_position& position) const {
    return !engine_ || (tables_ && tables_->probe(position));
}

std::vector<bots::choice> judge::score_moves(const any_game& game) {
    if (needs_no_engine(game.position())) return bots::score_moves(*analyst_, game, bots::limits_for(level_));
    any_move_list legal = game.legal_moves();
    std::sort(legal.begin(), legal.end());
    std::vector<bots::choice> scored;
    for (const any_move& move : legal) scored.push_back(score_move(game, move));
    return scored;
}

bots::move_review judge::review_last_move(const any_game& game) {
    const std::size_t index = game.history().size() - 1;
    if (needs_no_engine(game.position_at(index))) {
        return bots::review_move(*analyst_, game, index, bots::limits_for(level_)).value();
    }
    const any_game before = bots::game_before(game, index);
    const any_move played = game.history()[index].move;
    const bots::choice best = best_move(before, 0);
    if (best.move == played) return {bots::verdict::sound, best, best};
    // An engine's scores swing from one depth to the next, so both moves get a search of the same kind.
    const bots::choice better = score_move(before, best.move);
    return bots::compare_moves(score_move(before, played), better, game.info().family);
}

/// Engines play a forced move without a search, so it is played for them. A line of nothing else need not end.
bots::choice judge::best_move(const any_game& game, int forced_plies) {
    constexpr int most_forced_plies = 20;
    if (needs_no_engine(game.position())) return score_moves(game).front();
    const any_move_list legal = game.legal_moves();
    if (legal.size() == 1 && forced_plies < most_forced_plies) return score_move(game, legal.front(), forced_plies + 1);
    if (!last_search_ || last_search_->first != game) last_search_.emplace(game, ask_engine(game));
    return last_search_->second;
}

/// Hub cannot ask for the score of a given move, so this asks for the best answer to it.
bots::choice judge::score_move(any_game game, const any_move& move, int forced_plies) {
    const int mover = game.to_move();
    if (!game.play(move)) return {move};
    if (const std::optional<int> ended = bots::result_for(game, mover)) return {move, 1, *ended * (bots::won - 1)};

    const bots::choice answer = best_move(game, forced_plies);
    bots::choice scored{move, answer.depth, game.to_move() == mover ? answer.score : -answer.score, 0, {answer.move}};
    if (bots::is_decided(scored.score)) scored.score -= scored.score > 0 ? 1 : -1;
    scored.line.insert(scored.line.end(), answer.line.begin(), answer.line.end());
    return scored;
}

bots::choice judge::ask_engine(const any_game& game) {
    player_clock clock(level_, settings_);
    try {
        const any_move move = clock.ask(*engine_, game);
        const move_note& note = clock.last_move();
        if (!note.score) return {move};
        return {move, std::max(1, note.depth), score_from_hub(*note.score), 0, note.line};
    } catch (const forfeit& fault) {
        fail(fault);
    }
}

void judge::fail(const forfeit& fault) const { throw std::runtime_error("--engine: " + name() + ' ' + fault.what()); }

}  // namespace hopstone::cli
