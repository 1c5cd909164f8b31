#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include <hopstone/runtime/game_tree.hpp>

#include "review.hpp"

namespace hopstone::bots {

/// The plies of a better line that are written after its first move. The search is less and less sure of later ones.
inline constexpr std::size_t plies_of_better_line = 7;

/// Adds the better line, with both scores in its comments. Precondition: the cursor is at the position of the review.
inline result<void> add_better_line(game_tree& tree, const move_review& review) {
    const std::size_t nodes_before = tree.size();
    const result<int> first = tree.play(review.best.move);
    if (!first) return first.error();
    // The record has that line already, from its author or from an earlier review.
    if (tree.size() == nodes_before) return {};

    for (std::size_t ply = 0; ply < std::min(review.best.line.size(), plies_of_better_line); ++ply) {
        if (!tree.play(review.best.line[ply])) break;
    }
    std::string reason = std::string(to_string(review.verdict)) + " (" + score_text(review.played.score) + ").";
    reason.front() = static_cast<char>(reason.front() - 'a' + 'A');
    if (auto noted = tree.set_comment_before(*first, reason + " Better is"); !noted) return noted;
    return tree.set_comment(*first, score_text(review.best.score));
}

/// Writes the review of the move at `node` into a tree: a mark, and the better line as a variation. It does nothing for
/// a sound move. It only adds: the author's own mark, comments and lines stay as they are, and so does the cursor.
/// Fails with `not_available` if the node is no legal move, and as the tree's own calls do.
inline result<void> annotate(game_tree& tree, int node, const move_review& review) {
    const result<tree_node> played = tree.node(node);
    if (!played) return played.error();
    if (played->kind != node_kind::move || !played->is_legal) {
        return error(errc::not_available, "node ", node, " is no legal move");
    }
    if (review.verdict == verdict::sound) return {};

    const int cursor = tree.cursor();
    result<void> done = tree.go_to(played->parent.value_or(game_tree::root));
    if (done) done = add_better_line(tree, review);
    static_cast<void>(tree.go_to(cursor));

    // The glyphs $1 to $6 are the marks under another name.
    const bool is_marked = !played->mark.empty() || std::any_of(played->nags.begin(), played->nags.end(),
                                                                [](int n) { return n >= 1 && n <= 6; });
    return !done || is_marked ? done : tree.set_mark(node, mark_of(review.verdict));
}

}  // namespace hopstone::bots
