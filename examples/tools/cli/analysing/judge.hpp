#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <bots/review.hpp>
#include <tools/cli/playing/perfect_play.hpp>
#include <tools/cli/playing/player.hpp>

namespace hopstone::cli {

/// Scores moves for `analyse`: by --tables where they reach, and otherwise by --engine or the built-in search.
/// Every member throws if the engine fails.
class judge {
public:
    /// The built-in search gets `nodes` for each position unless the flags give a limit.
    judge(const arguments& given, const any_variant& game, std::uint64_t nodes);

    /// Comes before any question about a game.
    void new_game(const any_game& game);

    /// Every legal move. Where the tables hold the position, they are in the order of `rate_moves`.
    std::vector<bots::choice> score_moves(const any_game& game);
    /// Precondition: the game's last event is a move.
    bots::move_review review_last_move(const any_game& game);

    [[nodiscard]] std::string name() const { return engine_ ? engine_->name() : "Hopstone"; }
    [[nodiscard]] const std::optional<tables::endgame_tables>& tables() const { return tables_; }
    /// Whether the tables or the built-in search score the moves of this position.
    [[nodiscard]] bool needs_no_engine(const any_position& position) const;

private:
    bots::choice best_move(const any_game& game, int forced_plies);
    bots::choice score_move(any_game game, const any_move& move, int forced_plies = 0);
    bots::choice ask_engine(const any_game& game);
    [[noreturn]] void fail(const forfeit& fault) const;

    std::optional<tables::endgame_tables> tables_;
    hub::level level_;
    engine_settings settings_;
    std::unique_ptr<player> engine_;
    std::unique_ptr<bots::analyst> analyst_;
    /// The search after a move that was played is also the one before the next.
    std::optional<std::pair<any_game, bots::choice>> last_search_;
};

}  // namespace hopstone::cli
