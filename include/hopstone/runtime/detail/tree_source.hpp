#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <hopstone/record/load.hpp>
#include <hopstone/runtime/detail/record_variant.hpp>
#include <hopstone/runtime/detail/tree_builder.hpp>
#include <hopstone/runtime/detail/tree_cursor.hpp>

namespace hopstone::detail {

/// What a game tree is made of.
struct tree_source {
    /// Neither if the record has no valid start.
    std::optional<tree_cursor> cursor{};
    std::optional<node_store> nodes{};
    record head{};
    std::vector<diagnostic> warnings{};
    std::optional<diagnostic> error{};
};

inline tree_source read_tree(const record& game, const any_position& usual, const replay_terms& terms) {
    if (game.error) return {.warnings = game.warnings, .error = game.error};
    replayer<any_position> source(game, usual, terms);
    tree_source made;
    if (source.has_start()) {
        made.head = source.tidy_head();
        if (!terms.is_known) state_guess(made.head, usual.info().name);
        for (record_tag& tag : made.head.tags) tag.value = plain_tag_value(tag.value);
        made.cursor.emplace(source.state(), source.settings(), source.layout());
        tree_builder builder(game.items, source.last_set_up());
        source.transcribe(builder);
        made.nodes = std::move(builder).nodes();
    }
    made.warnings = std::move(source.notes().warnings);
    made.error = std::move(source.notes().error);
    return made;
}

/// A fault of syntax does not keep a tree from loading, since the record still holds all its text.
inline result<tree_source> load_tree_source(record source, const load_options& chosen, const game_catalogue& games) {
    if (source.error && (source.error->code != errc::syntax || (source.items.empty() && source.tags.empty()))) {
        return placed_error(*source.error);
    }
    if (const std::optional<diagnostic> fault = encoding_error(source)) return placed_error(*fault);
    const std::optional<diagnostic> syntax = std::exchange(source.error, std::nullopt);
    tree_source read = with_game_of(source, chosen.game, games, read_tree);
    if (syntax && (!read.error || (read.nodes && syntax->line <= read.error->line))) read.error = syntax;
    if (chosen.warnings != nullptr) {
        chosen.warnings->insert(chosen.warnings->end(), read.warnings.begin(), read.warnings.end());
    }
    if (!read.nodes) return placed_error(*read.error);
    return read;
}

}  // namespace hopstone::detail
