#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <vector>

#include "budget.hpp"

namespace hopstone::bots {

/// More than any score.
inline constexpr int unbounded = 2 * won;

/// A move that a bot considers. It plays the one whose score and `liking` add up to most, and reports the score alone.
struct root_move {
    any_move move;
    int liking = 0;
    /// In Halma, whether the player is better off after it than before.
    bool leads_on = true;
};

inline std::vector<root_move> without_likings(const std::vector<any_move>& moves) {
    std::vector<root_move> all;
    all.reserve(moves.size());
    for (const any_move& move : moves) all.push_back({move});
    return all;
}

/// The best line that has been found from each ply of a search.
class main_lines {
public:
    void forget(int ply) { at(ply).clear(); }

    /// A move has proved best, and the next ply has its answer.
    void note(int ply, const any_move& move) {
        const std::vector<any_move>& answer = at(ply + 1);
        std::vector<any_move>& line = at(ply);
        line.assign(1, move);
        line.insert(line.end(), answer.begin(), answer.end());
    }

    [[nodiscard]] const std::vector<any_move>& from(int ply) { return at(ply); }

private:
    std::vector<any_move>& at(int ply) {
        if (std::ssize(lines_) <= ply) lines_.resize(static_cast<std::size_t>(ply) + 1);
        return lines_[static_cast<std::size_t>(ply)];
    }

    std::vector<std::vector<any_move>> lines_;
};

/// The part of a search that differs between the families: all that lies below the root.
class tree_search {
public:
    virtual ~tree_search() = default;

    /// The other calls are about this position, which must outlive them, as must `effort` and any `tables`.
    virtual void begin(const any_position& root, std::span<const any_position> earlier, budget& effort,
                       const endgames* tables) = 0;

    /// Those of the legal moves that a player should consider, most promising first.
    [[nodiscard]] virtual std::vector<root_move> candidates(const std::vector<any_move>& moves) const = 0;

    /// How good a move looks with no thought for the answer: `won` if it wins.
    [[nodiscard]] virtual int glance(const any_move& move) const = 0;

    /// A move's score, which need only be exact above `to_beat`, and means nothing once the effort is spent.
    virtual int score(const any_move& move, int depth, int to_beat) = 0;

    /// The moves that are expected after the one that was scored last.
    virtual const std::vector<any_move>& line() = 0;

    [[nodiscard]] virtual int deepest() const = 0;
};

/// Of equal moves, the earliest. Precondition: there is one.
inline root_move best_at_a_glance(const tree_search& search, std::vector<root_move> moves) {
    for (root_move& each : moves) each.liking += search.glance(each.move);
    return *std::max_element(moves.begin(), moves.end(),
                             [](const root_move& a, const root_move& b) { return a.liking < b.liking; });
}

}  // namespace hopstone::bots
