#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "halma_evaluation.hpp"
#include "tree_search.hpp"

namespace hopstone::bots {

/// Alpha-beta over the most promising moves, for one Halma game and any seating. Looking several of its own turns
/// ahead is what makes it build ladders. A lone opponent is expected to answer as well as it can, and each of several
/// opponents to make its longest move, so that six players cost little more than two.
class halma_search final : public tree_search {
public:
    explicit halma_search(const halma::definition& game) : game_(game), evaluate_(game) {}

    void begin(const any_position& root, std::span<const any_position> earlier, budget& effort,
               const endgames* /*tables*/) override {
        root_ = &root;
        effort_ = &effort;
        player_ = root.to_move();
        const auto placed = *root.halma_setup();
        side_ = side_of(game_, placed, player_);
        half_a_turn_ = evaluate_.half_a_turn(placed);
        stood_.clear();
        for (const any_position& seen : earlier.last(std::min(earlier.size(), memory))) {
            if (seen.to_move() == player_) stood_.push_back(seen.pieces_of(player_));
        }
    }

    [[nodiscard]] std::vector<root_move> candidates(const std::vector<any_move>& moves) const override {
        const auto placed = *root_->halma_setup();
        // A search that sees a loss coming would block to put it off, and be put out for that.
        const auto makes_way = [&](const any_move& move) { return evaluate_.makes_way(placed, move); };
        const bool must_make_way = std::any_of(moves.begin(), moves.end(), makes_way);
        const int standing = evaluate_(placed, player_);
        const int hindrance = evaluate_.hindrance(placed, player_);

        // Of moves that come to the same in the end, the one that gains most now must be played, or it may never be.
        std::multimap<int, root_move> by_gain;
        for (const any_move& move : moves) {
            if (must_make_way && !makes_way(move)) continue;
            const any_position next = root_->after_unchecked(move);
            // Going back to where the pegs have already stood gets dearer each time, which breaks deadlocks.
            const auto returns = static_cast<int>(std::count(stood_.begin(), stood_.end(), next.pieces_of(player_)));
            const auto reached = *next.halma_setup();
            const int liking = hindrance - evaluate_.hindrance(reached, player_) - 150 * returns;
            const bool leads_on = evaluate_(reached, player_) + liking > standing;
            by_gain.emplace(-evaluate_.gain(placed, move), root_move{move, liking, leads_on});
        }
        std::vector<root_move> ranked;
        ranked.reserve(by_gain.size());
        for (const auto& each : by_gain) ranked.push_back(each.second);
        return ranked;
    }

    [[nodiscard]] int glance(const any_move& move) const override {
        const auto placed = *root_->after_unchecked(move).halma_setup();
        if (ranked_players(game_, placed).contains(player_)) return won;
        return evaluate_(placed, player_) - evaluate_.hindrance(placed, player_);
    }

    int score(const any_move& move, int depth, int to_beat) override {
        // Every line ends just after a move of the player's own, when the others are half a turn behind. A turn that
        // no earlier move has prepared gains less.
        head_start_ = depth == 1 ? half_a_turn_ * 2 / 3 : half_a_turn_;
        return search(root_->after_unchecked(move), (depth - 1) * root_->players(), 1, to_beat, unbounded);
    }

    const std::vector<any_move>& line() override { return lines_.from(1); }

    [[nodiscard]] int deepest() const override { return 12; }

private:
    /// How many of the game's last positions are remembered.
    static constexpr std::size_t memory = 240;
    /// How many moves are tried in a position below the root.
    static constexpr std::size_t width = 12;

    /// Scores are for `player_`, whoever is to move.
    int search(const any_position& position, int plies_left, int ply, int alpha, int beta) {
        lines_.forget(ply);
        if (effort_->spend()) return 0;
        const auto placed = *position.halma_setup();
        if (!placed.finished.empty()) {
            // Under `play_on` the game goes on, and the best place that is left counts as a win.
            const halma::finish_order places = ranked_players(game_, placed);
            if (places.contains(player_)) return won - ply - one_place * (places.size() - side_.size());
            if (position.is_over()) return ply - won;
        }
        if (plies_left == 0) return evaluate_(placed, player_) - head_start_;

        const bool own_turn = side_.contains(position.to_move());
        const bool has_choice = position.to_move() == player_ || position.players() == 2;
        int best = own_turn ? -unbounded : unbounded;
        for (const candidate& tried : most_promising(position, placed, has_choice ? width : 1)) {
            const int score =
                search(position.after_unchecked({tried.from, tried.to}), plies_left - 1, ply + 1, alpha, beta);
            if (own_turn ? score > best : score < best) lines_.note(ply, {tried.from, tried.to});
            best = own_turn ? std::max(best, score) : std::min(best, score);
            if (own_turn) alpha = std::max(alpha, best);
            if (!own_turn) beta = std::min(beta, best);
            if (alpha >= beta) break;
        }
        return best;
    }

    struct candidate {
        int gain;
        cell from;
        cell to;
    };

    [[nodiscard]] move_list<candidate, 256> most_promising(const any_position& position, const halma::setup& placed,
                                                           std::size_t wanted) const {
        move_list<candidate, 256> found;
        for (const any_move& move : position.legal_moves()) {
            found.push_back({evaluate_.gain(placed, move), move.from(), move.to()});
        }
        const std::size_t kept = std::min(wanted, found.size());
        std::partial_sort(found.begin(), found.begin() + kept, found.end(), [](const candidate& a, const candidate& b) {
            if (a.gain != b.gain) return a.gain > b.gain;
            return a.from != b.from ? a.from < b.from : a.to < b.to;
        });
        found.set_size(kept);
        return found;
    }

    const halma::definition& game_;
    halma_evaluation evaluate_;
    main_lines lines_;
    int player_ = 0;
    player_set side_;
    int half_a_turn_ = 0;
    int head_start_ = 0;
    /// Where the player's pegs stood at its last turns.
    std::vector<cell_set> stood_;
    const any_position* root_ = nullptr;
    budget* effort_ = nullptr;
};

}  // namespace hopstone::bots
