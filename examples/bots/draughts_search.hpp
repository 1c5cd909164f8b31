#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <hopstone/play/work_limit.hpp>

#include "draughts_evaluation.hpp"
#include "tree_search.hpp"

namespace hopstone::bots {

/// Alpha-beta with a hash table, for one draughts game. `P` is its typed position, which is
/// quicker, or `any_position`. Both play the same moves.
template <playable P>
class draughts_search final : public tree_search {
    using move_type = typename P::move_type;
    using list_type = typename P::list_type;

public:
    explicit draughts_search(const draughts::definition& game)
        : game_(game), cells_(game.info.board.size()), evaluate_(game) {}

    void begin(const any_position& root, std::span<const any_position> earlier, budget& effort,
               const endgames* tables) override {
        root_ = &root;
        effort_ = &effort;
        tables_ = tables != nullptr && tables->pieces() > 0 ? tables : nullptr;
        std::fill(cutoffs_.begin(), cutoffs_.end(), 0);
        path_.clear();
        for (const any_position& seen : earlier.last(std::min(earlier.size(), memory))) path_.push_back(seen.hash());
        path_.push_back(root.hash());
    }

    [[nodiscard]] std::vector<root_move> candidates(const std::vector<any_move>& moves) const override {
        return without_likings(moves);
    }

    [[nodiscard]] int glance(const any_move& move) const override {
        const any_position next = root_->after_unchecked(move);
        return next.winners().contains(root_->to_move()) ? won : -evaluate_(next);
    }

    int score(const any_move& move, int depth, int to_beat) override {
        // A short search is over sooner than a large table is cleared. What the small one held is lost.
        table_.resize(std::max<std::size_t>(table_.size(), effort_->nodes() < 4096 ? 1U << 10 : 1U << 18));
        return score_of(typed(*root_), move_type::of_unchecked(move), depth - 1, 0, to_beat, unbounded);
    }

    const std::vector<any_move>& line() override { return lines_.from(1); }

    [[nodiscard]] int deepest() const override { return max_ply / 2; }

private:
    static constexpr int max_ply = 96;
    /// How many of the game's last positions a repetition is looked for in.
    static constexpr std::size_t memory = 32;

    /// The score of a position past the work limit. It is high for the player to move, so the other steers clear.
    static constexpr int too_many_captures = won / 4;

    struct entry {
        std::uint64_t hash = 0;
        int score = 0;
        /// An index into `legal_moves()`.
        std::uint16_t best = 0;
        std::int8_t depth = 0;
        bool at_least : 1 = false;
        bool at_most : 1 = false;
    };

    static P typed(const any_position& position) {
        if constexpr (std::is_same_v<P, any_position>) {
            return position;
        } else {
            return P::from_unchecked(*position.draughts_setup());
        }
    }

    /// The score of a move, for the player who makes it. `path_` ends with the position's hash.
    int score_of(const P& position, const move_type& move, int depth, int ply, int alpha, int beta) {
        const std::uint64_t hash = position.hash_after(path_.back(), move);
        const bool repeats = !move.is_capture() && std::find(path_.begin(), path_.end(), hash) != path_.end();
        lines_.forget(ply + 1);
        if (effort_->spend() || repeats) return 0;
        path_.push_back(hash);
        const int score = -search(position.after_unchecked(move), depth, ply + 1, -beta, -alpha);
        path_.pop_back();
        return score;
    }

    /// Fails past the work limit.
    result<list_type> moves_of(const P& position) {
        result<list_type> moves = legal_moves_within(position, effort_->work_limit());
        int most_victims = moves ? 0 : max_cells;
        if (moves) {
            for (const move_type& move : *moves) most_victims = std::max(most_victims, move.capture_count());
        }
        effort_->spend_on_captures(most_victims);
        return moves;
    }

    static bool settles(const entry& known, int alpha, int beta) {
        return (known.at_least && (known.at_most || known.score >= beta)) || (known.at_most && known.score <= alpha);
    }

    [[nodiscard]] std::optional<int> probe(const P& position) const {
        if (tables_ == nullptr) return std::nullopt;
        const auto pieces_of = [&](int player) { return position.count_men(player) + position.count_kings(player); };
        if (pieces_of(draughts::white) + pieces_of(draughts::black) > tables_->pieces()) return std::nullopt;
        if constexpr (std::is_same_v<P, any_position>) {
            return tables_->probe(game_, *position.draughts_setup());
        } else {
            return tables_->probe(game_, position.setup());
        }
    }

    /// A piece that is attacked may be as good as lost, so at the horizon its player gets one more ply to save it.
    static bool must_answer_threat(const P& position) {
        return position.has_capture(1 - position.to_move()) && !position.has_capture();
    }

    int search(const P& position, int depth, int ply, int alpha, int beta) {
        if (!position.has_move()) return position.winners().contains(position.to_move()) ? won - ply : ply - won;
        if (const std::optional<int> known = probe(position)) return *known * (won_by_tables - ply);
        if (depth < 0 || ply >= max_ply || (depth == 0 && !must_answer_threat(position))) {
            return settle(position, depth, ply, alpha, beta);
        }

        const std::uint64_t hash = path_.back();
        entry& slot = table_[static_cast<std::size_t>(hash % table_.size())];
        const entry known = slot.hash == hash ? slot : entry{};
        // A win is scored by its distance from the root, which differs from one visit to the next.
        // The main line has a wide window, and is searched so that it comes out whole.
        const bool is_main = beta - alpha > 1;
        if (known.depth >= depth && !is_decided(known.score) && !is_main && settles(known, alpha, beta))
            return known.score;

        const result<list_type> listed = moves_of(position);
        if (!listed) return too_many_captures;
        const list_type& moves = *listed;
        const int next_depth = moves.size() == 1 ? depth : depth - 1;  // A forced move is free.
        int best = -unbounded;
        std::size_t best_index = 0;
        for (const auto& [promise, index] : ordered(moves, known)) {
            const int to_beat = std::max(alpha, best);
            // After the first move, a narrow window is enough to show that most others are no better.
            const bool first = best == -unbounded;
            int score = score_of(position, moves[index], next_depth, ply, to_beat, first ? beta : to_beat + 1);
            if (!first && score > to_beat && score < beta) {
                score = score_of(position, moves[index], next_depth, ply, to_beat, beta);
            }
            if (effort_->is_spent()) return 0;
            if (score <= best) continue;
            best = score;
            best_index = index;
            if (is_main) lines_.note(ply, moves[index]);
            if (best >= beta) break;
        }
        if (best >= beta) cutoffs_of(moves[best_index]) += depth * depth;
        slot = {hash,         best,       static_cast<std::uint16_t>(best_index), static_cast<std::int8_t>(depth),
                best > alpha, best < beta};
        return best;
    }

    /// Plays out the captures that are pending, since a count of material means little before that.
    int settle(const P& position, int depth, int ply, int alpha, int beta) {
        const bool quiet = ply >= max_ply || !position.has_capture();
        int best = -unbounded;
        if (quiet || !game_.rules.compulsory_capture) best = evaluate_(position);
        if (quiet) return best;
        result<list_type> listed = moves_of(position);
        if (!listed) return too_many_captures;
        list_type& captures = *listed;
        captures.keep_if([](const move_type& move) { return move.is_capture(); });
        std::sort(captures.begin(), captures.end());
        for (const move_type& capture : captures) {
            if (best >= beta || effort_->is_spent()) break;
            const int score = score_of(position, capture, depth, ply, std::max(alpha, best), beta);
            if (score > best && beta - alpha > 1) lines_.note(ply, capture);
            best = std::max(best, score);
        }
        return best;
    }

    struct candidate {
        std::int64_t promise;
        std::size_t index;
    };

    /// The hash table's move, then those that refuted most elsewhere. Ties go by the canonical order, so that a
    /// search is the same whatever order the generator lists moves in.
    move_list<candidate, 64> ordered(const list_type& moves, const entry& known) {
        move_list<candidate, 64> order;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            order.push_back({known.depth > 0 && index == known.best ? INT64_MAX : cutoffs_of(moves[index]), index});
        }
        std::sort(order.begin(), order.end(), [&](const candidate& a, const candidate& b) {
            return a.promise != b.promise ? a.promise > b.promise : moves[a.index] < moves[b.index];
        });
        return order;
    }

    std::int64_t& cutoffs_of(const move_type& move) {
        if constexpr (std::is_same_v<P, any_position>) {
            return cutoffs_[static_cast<std::size_t>(move.from().index() * cells_ + move.to().index())];
        } else {
            return cutoffs_[static_cast<std::size_t>(move.index())];
        }
    }

    const draughts::definition& game_;
    int cells_;
    draughts_evaluation evaluate_;
    std::vector<entry> table_;
    /// By a move's ends. No board has twice as many bits as cells.
    std::vector<std::int64_t> cutoffs_ = std::vector<std::int64_t>(static_cast<std::size_t>(4 * cells_ * cells_));
    main_lines lines_;
    /// The hashes of the game's last positions and of the line being searched.
    std::vector<std::uint64_t> path_;
    const any_position* root_ = nullptr;
    budget* effort_ = nullptr;
    const endgames* tables_ = nullptr;
};

}  // namespace hopstone::bots
