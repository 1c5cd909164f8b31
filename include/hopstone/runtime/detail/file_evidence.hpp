#pragma once

#include <cstddef>
#include <map>
#include <string>

#include <hopstone/runtime/detail/game_evidence.hpp>

namespace hopstone::detail {

/// What the records of one file say about those among them that name no game. Each votes for all that it may be.
class file_evidence {
public:
    struct ballot {
        /// None if the record needs no help.
        game_set games{};
        /// Later records may change what it is taken for.
        bool waits = false;
    };

    explicit file_evidence(const game_catalogue& games) : games_(&games) {}

    ballot add(const record& source) {
        const result<std::string> stated = stated_game(source);
        if (source.error || !stated || !source.tag("LikelyVariant").empty()) return {};
        if (!stated->empty() && !is_doubtful(*stated, source)) {
            vote(games_->named(*stated), full_vote);
            return {};
        }

        const record_signs signs(source);
        if (!signs.has_moves) {
            if (signs.large_board) vote(games_->large, full_vote);
            // A few pieces on a large board may all stand on low numbers, so only many such problems count.
            if (signs.small_problem) vote(games_->all - games_->large, 1);
            return {signs.large_board ? games_->large : games_->all, true};
        }
        // Such moves soon tell their own game, and trying each as all games would make a plain file slow.
        if (signs.large_board && large_games_tried_ == enough_large_games) return {games_->large, false};
        large_games_tried_ += signs.large_board ? 1 : 0;
        const game_set fitting = game_trials(source, *games_).fitting;
        vote(fitting, full_vote);
        return {prefer(games_->all, fitting), (fitting & games_->standard).size() != 1};
    }

    /// Gives a record its `likely_games`: those of its ballot that no other of them outvotes.
    void advise(record& source, ballot cast) {
        if (cast.games.empty()) return;
        const auto [answer, is_new] = answers_.try_emplace(cast.games);
        for (const int game : is_new ? cast.games : game_set{}) {
            if (!is_outvoted(game, cast.games)) answer->second.insert(game);
        }
        const game_set likely = prefer(answer->second, games_->standard);
        // A record that was not tried can tell more by itself than a choice of several does.
        if (!cast.waits && likely.size() != 1) return;
        for (const int game : likely) source.likely_games.push_back(games_->name(game));
    }

private:
    static constexpr std::size_t full_vote = 20;
    static constexpr std::size_t enough_large_games = 8;

    void vote(game_set games, std::size_t weight) {
        votes_[games] += weight;
        answers_.clear();
    }

    // Ten to one is enough, since a slip can make a game fit other rules than its own.
    [[nodiscard]] bool is_outvoted(int game, game_set rivals) const {
        for (const int rival : rivals) {
            std::size_t own = 0;
            std::size_t against = 0;
            for (const auto& [games, weight] : votes_) {
                if (games.contains(game) != games.contains(rival)) (games.contains(game) ? own : against) += weight;
            }
            if (against > 0 && against >= 10 * own) return true;
        }
        return false;
    }

    const game_catalogue* games_;
    std::map<game_set, std::size_t> votes_;
    /// For each ballot since the last vote, the games that are not outvoted.
    std::map<game_set, game_set> answers_;
    std::size_t large_games_tried_ = 0;
};

}  // namespace hopstone::detail
