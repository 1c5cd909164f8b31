#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/record/detail/tree_tags.hpp>
#include <hopstone/record/detail/tree_writer.hpp>
#include <hopstone/record/line.hpp>
#include <hopstone/record/tree_node.hpp>
#include <hopstone/runtime/detail/tree_cursor.hpp>
#include <hopstone/runtime/detail/tree_source.hpp>
#include <hopstone/runtime/records.hpp>

namespace hopstone {

/// A game with its variations, annotations and tags, and a cursor. A refusal changes nothing. All of it allocates.
///
/// A node is named by its id, which stays the same through all edits and is never used again. A call fails with
/// `not_available` for an id that the tree lacks, and with `too_large` past the limits of a record.
/// As in a record, a draw rule ends no line. A tree that was moved from may only be assigned to or destroyed.
class game_tree {
public:
    /// The node of the starting position.
    static constexpr int root = 0;

    /// The game's history is the main line, and the cursor is at its end. The tags are as for `to_record`.
    template <playable P>
    static result<game_tree> from(const basic_game<P>& played, std::vector<record_tag> tags = {}) {
        record source = to_record(played, std::move(tags));
        source.work_limit = played.settings().work_limit;
        detail::tree_source read = detail::read_tree(source, any_position(played.position()).variant());
        if (read.error) return detail::placed_error(*read.error);
        game_tree made(std::move(read));
        made.to_end();
        return made;
    }

    /// The fault at which a damaged record was cut short.
    [[nodiscard]] const std::optional<diagnostic>& load_error() const { return load_error_; }
    /// What was mended or guessed.
    [[nodiscard]] const std::vector<diagnostic>& load_warnings() const { return load_warnings_; }

    // Nodes

    /// How many there are, with the root.
    [[nodiscard]] std::size_t size() const { return nodes_.live_nodes(); }

    result<tree_node> node(int id) const {
        if (auto known = check(id); !known) return known.error();
        const detail::stored_node& stored = nodes_[id];
        tree_node out{.id = id, .children = nodes_.children(id), .kind = stored.kind, .player = stored.player};
        if (id != root) out.parent = stored.parent;
        if (const int following = next(id); following != 0) out.next = following;
        const bool has_text = stored.kind == node_kind::move || stored.kind == node_kind::setup || !stored.is_legal;
        if (has_text) out.text = nodes_.text(id);
        out.number = stored.number;
        out.mid_turn = stored.mid_turn;
        out.is_legal = stored.is_legal;
        const bool has_colours = position().info().family == family::draughts;
        detail::describe_notes(nodes_.notes(id), !has_colours ? '\0' : out.player == draughts::white ? 'W' : 'B', out);
        return out;
    }

    /// The nodes after the root.
    [[nodiscard]] std::vector<int> main_line() const {
        std::vector<int> ids;
        for (int id = nodes_.next(root, true); id != 0; id = nodes_.next(id, true)) ids.push_back(id);
        return ids;
    }

    /// The position after a node. This and `route_at` fail as `go_to` does.
    result<any_position> position_at(int id) const {
        if (auto legal = check_legal(id); !legal) return legal.error();
        return cursor_.state_at(nodes_, id).at;
    }

    /// The route of a node's move, as it was entered. Empty for a pass and for what is no move.
    result<route> route_at(int id) const {
        if (auto legal = check_legal(id); !legal) return legal.error();
        if (nodes_[id].kind != node_kind::move) return route();
        return parse_route(cursor_.state_at(nodes_, nodes_[id].parent).at, nodes_.text(id));
    }

    // The cursor

    [[nodiscard]] int cursor() const { return cursor_.node(); }
    [[nodiscard]] const any_position& position() const { return cursor_.now().at; }
    /// Whether nothing can follow the cursor.
    [[nodiscard]] bool is_over() const { return cursor_.now().is_over(); }
    [[nodiscard]] any_move_list legal_moves() const { return is_over() ? any_move_list{} : position().legal_moves(); }

    /// The game up to the cursor, from the last set-up on. Fails if the record claims a draw that no rule gives.
    result<any_game> game() const {
        result<any_game> made = game_at(cursor());
        if (made && cursor() == stated_end_) detail::heed_result(*made, head_);
        return made;
    }

    /// Fails with `illegal_move` for a node that is only text.
    result<void> go_to(int id) {
        result<void> legal = check_legal(id);
        if (legal) cursor_.go_to(nodes_, id);
        return legal;
    }

    /// One node on in the cursor's line. It says whether there was one, as does `back`.
    bool forward() {
        const int following = nodes_.next(cursor(), true);
        if (following != 0) cursor_.go_to(nodes_, following);
        return following != 0;
    }

    bool back() { return cursor() != root && go_to(nodes_[cursor()].parent).has_value(); }
    void to_start() { cursor_.go_to(nodes_, root); }
    /// The end of the cursor's line.
    void to_end() { cursor_.go_to(nodes_, end_of_line(cursor())); }

    // Adding lines. Each call goes to the child that it describes, and returns its id. A new one carries the line on
    // if nothing else does, and is else its last variation. They fail as those of a game do.

    result<int> play(const any_move& played) {
        if (is_over()) return game_over();
        if (const result<any_position> reached = position().after(played); !reached) return reached.error();
        return add_move(played, {});
    }

    result<int> play(std::string_view text) {
        if (is_over()) return game_over();
        const result<any_move> played = parse_move(position(), text);
        if (!played) return played.error();
        return add_move(*played, detail::read_move(position().info(), text)->cells);
    }

    result<int> play(const route& way) {
        if (is_over()) return game_over();
        if (auto whole = detail::check_route(position(), way); !whole) return whole.error();
        return play(to_string(position(), way));
    }

    /// Plays all the moves of a text such as `parse_line` takes, or none.
    result<int> add_line(std::string_view text) {
        detail::tree_cursor::state trial = cursor_.now();
        std::vector<std::pair<any_move, std::vector<cell>>> moves;
        const auto try_out = [&](const any_move& move, std::span<const cell> written) -> result<any_position> {
            if (trial.stopped) return error(errc::game_over, "move ", moves.size() + 1, " follows the end of the game");
            moves.emplace_back(move, std::vector<cell>(written.begin(), written.end()));
            trial.play(move);
            return trial.at;
        };
        if (auto legal = detail::read_line(position(), text, trial.settings.work_limit, try_out); !legal) {
            return legal.error();
        }
        if (auto room = check_room(moves.size(), 0); !room) return room.error();
        for (const auto& [move, written] : moves) follow(move, written);
        return cursor();
    }

    result<int> resign(int player) { return leave(event_kind::resignation, player); }
    result<int> lose_on_time(int player) { return leave(event_kind::timeout, player); }
    result<int> lose_by_absence(int player) { return leave(event_kind::absence, player); }
    result<int> agree_draw() { return add_event(event_kind::agreed_draw, position().to_move()); }

    result<int> claim_draw() {
        if (is_over()) return game_over();
        result<any_game> played = game_at(cursor());
        if (!played) return played.error();
        played->enforce_draws(false);
        if (auto claimed = played->claim_draw(); !claimed) return claimed.error();
        return add_event(event_kind::claimed_draw, position().to_move());
    }

    // Ordering and removing lines. The first three fail as `go_to` does.

    /// Moves the variation in which a node lies one place up. Fails with `not_available` in the main line.
    result<void> promote(int id) {
        if (auto legal = check_legal(id); !legal) return legal;
        const int first = first_of_variation(id);
        if (first == root) return error(errc::not_available, "node ", id, " is in the main line already");
        std::vector<int> lines = nodes_.children(nodes_[first].parent);
        const auto place = std::find(lines.begin(), lines.end(), first);
        if (place != lines.begin()) std::iter_swap(place, place - 1);
        nodes_.set_children(nodes_[first].parent, lines);
        return {};
    }

    /// Makes the main line pass through a node.
    result<void> promote_to_main(int id) {
        if (auto legal = check_legal(id); !legal) return legal;
        for (int first = first_of_variation(id); first != root; first = first_of_variation(first)) {
            std::vector<int> lines = nodes_.children(nodes_[first].parent);
            const auto place = std::find(lines.begin(), lines.end(), first);
            std::rotate(lines.begin(), place, place + 1);
            nodes_.set_children(nodes_[first].parent, lines);
        }
        return {};
    }

    /// Moves a node one place down among its siblings. Fails with `not_available` if no legal one comes next.
    result<void> demote(int id) {
        if (auto legal = check_legal(id); !legal) return legal;
        const int later = nodes_[id].next_sibling;
        if (later == 0 || !nodes_[later].is_legal) return error(errc::not_available, "no line comes after node ", id);
        return promote(later);
    }

    /// Deletes a node and all that follows it. A cursor in there goes to its parent.
    result<void> remove(int id) {
        if (auto known = check(id); !known) return known;
        if (id == root) return error(errc::not_available, "the root cannot be removed");
        int above = cursor();
        while (above > id) above = nodes_[above].parent;
        if (above == id) cursor_.go_to(nodes_, nodes_[id].parent);
        nodes_.remove(id);
        return {};
    }

    // Annotations. An empty value removes one. Text stays text, whatever command it looks like.

    result<void> set_comment(int id, std::string_view text) {
        return edit_notes(id, [&](auto& notes) { detail::replace_comment(notes, text); });
    }

    /// Fails with `not_available` for the root.
    result<void> set_comment_before(int id, std::string_view text) {
        if (id == root) return error(errc::not_available, "nothing comes before the root");
        return set_note(id, detail::note_kind::comment_before, detail::stored_comment(text));
    }

    /// Fails with `syntax` unless it is one or two of '!' and '?', bare or in parentheses, and with `not_available` for
    /// what is no move.
    result<void> set_mark(int id, std::string_view mark) {
        const bool is_wrapped = mark.size() > 2 && mark.front() == '(' && mark.back() == ')';
        const std::string_view signs = is_wrapped ? mark.substr(1, mark.size() - 2) : mark;
        if (signs.size() > 2 || signs.find_first_not_of("!?") != std::string_view::npos) {
            return error(errc::syntax, "a mark is one or two of ! and ?, not ", detail::quote(mark));
        }
        if (nodes_.contains(id) && nodes_[id].kind != node_kind::move) {
            return error(errc::not_available, "node ", id, " is no move, and takes no mark");
        }
        return set_note(id, detail::note_kind::mark, std::string(mark));
    }

    /// Fails with `bad_options` for a glyph outside 0 to 255.
    result<void> set_nags(int id, std::span<const int> nags) {
        for (const int nag : nags) {
            if (nag < 0 || nag > 255) return error(errc::bad_options, "a glyph runs from 0 to 255, and is not ", nag);
        }
        if (nags.size() > 256) return error(errc::too_large, "a node has at most 256 glyphs");
        return edit_notes(id, [&](auto& notes) {
            detail::replace_notes(notes, detail::note_kind::nag_before, {});
            detail::replace_notes(notes, detail::note_kind::nag, {});
            for (const int nag : nags)
                notes.insert(std::find_if(notes.begin(), notes.end(), detail::is_comment),
                             {detail::note_kind::nag, std::to_string(nag)});
        });
    }

    /// Fails with `bad_options` below zero and past `max_clock_ms`.
    result<void> set_clock_ms(int id, std::optional<std::int64_t> ms) {
        if (auto valid = detail::check_duration("a player's time", ms.value_or(0)); !valid) return valid;
        return edit_notes(id, [&](auto& notes) { detail::replace_clock(notes, ms); });
    }

    // Tags

    /// Those that tell how the game ended follow the main line.
    [[nodiscard]] std::vector<record_tag> tags() const { return head().tags; }
    /// Empty if there is none.
    [[nodiscard]] std::string tag(std::string_view name) const { return std::string(head().tag(name)); }

    /// Fails with `syntax` for a name that PDN cannot hold, and `not_available` for a tag that says what is played.
    result<void> set_tag(std::string_view name, std::string_view value) {
        std::string text = printable(value);
        if (auto valid = detail::check_new_tag(head_, name, text); !valid) return valid;
        head_ = head();
        stated_end_ = end_of_line(root);
        head_.set_tag(detail::tag_name({std::string(name), {}}), std::move(text));
        if (position().info().family == family::draughts) {
            detail::state_score(head_, detail::find_game_type(position().info().name));
        }
        return {};
    }

    friend result<game_tree> load_tree(const record& source, const load_options& chosen);
    friend result<record> to_record(const game_tree& tree);

private:
    /// Precondition: it has a start.
    explicit game_tree(detail::tree_source source)
        : head_{.tags = std::move(source.tags), .work_limit = source.start->settings.work_limit},
          nodes_(std::move(source.nodes)),
          cursor_(*source.start),
          speller_(source.speller),
          stated_end_(end_of_line(root)),
          load_error_(std::move(source.error)),
          load_warnings_(std::move(source.warnings)) {
        nodes_.describe_root(position().to_move(), source.start->counter.number(), !source.start->counter.opens());
    }

    result<void> check(int id) const {
        if (nodes_.contains(id)) return {};
        return error(errc::not_available, "the tree has no node ", id);
    }

    result<void> check_legal(int id) const {
        if (!nodes_.contains(id) || nodes_[id].is_legal) return check(id);
        return error(errc::illegal_move, detail::quote(nodes_.text(id)), " is only text: its variation is not legal");
    }

    result<void> check_room(std::size_t nodes, std::size_t bytes) const {
        constexpr int most_ids = 2'000'000'000;
        const bool fits = size() + nodes <= max_record_items && nodes_.live_bytes() + bytes <= max_record_bytes;
        if (fits && nodes_.size() < most_ids) return {};
        return error(errc::too_large, "a tree has at most ", max_record_items, " nodes and ", max_record_bytes,
                     " bytes");
    }

    [[nodiscard]] error game_over() const { return error(detail::game_over(position().info())); }

    [[nodiscard]] int end_of_line(int id) const {
        while (nodes_.next(id, true) != 0) id = nodes_.next(id, true);
        return id;
    }

    /// The root if the node is in the main line.
    [[nodiscard]] int first_of_variation(int id) const {
        while (id != root && nodes_.next(nodes_[id].parent, false) == id) id = nodes_[id].parent;
        return id;
    }

    [[nodiscard]] int next(int id) const {
        const int following = nodes_.next(id, false);
        const bool is_text = following != 0 && nodes_[id].is_legal && !nodes_[following].is_legal;
        return is_text && first_of_variation(id) == root ? 0 : following;
    }

    result<any_game> game_at(int id) const { return detail::game_along(cursor_.line_to(nodes_, id), 0); }

    [[nodiscard]] record head() const {
        record out = head_;
        const int end = end_of_line(root);
        if (end == stated_end_) return out;
        if (const result<any_game> played = game_at(end)) detail::restate_end(out, *played);
        return out;
    }

    result<int> add_move(const any_move& played, std::span<const cell> written) {
        const std::uint64_t limit = cursor_.now().settings.work_limit;
        if (auto quick = check_work(position().after_unchecked(played), limit); !quick) return quick.error();
        if (auto room = check_room(1, 0); !room) return room.error();
        return follow(played, written);
    }

    // Without a route of its own, a move is whichever child makes it.
    int follow(const any_move& played, std::span<const cell> written) {
        const std::string text =
            speller_.spell(position().info(), detail::text_as_written(position(), played, written));
        const auto makes_it = [&](std::string_view own) { return *parse_move(position(), own) == played; };
        return step_to(node_kind::move, position().to_move(), text,
                       [&](std::string_view own) { return own == text || (written.size() <= 2 && makes_it(own)); });
    }

    result<int> leave(event_kind kind, int player) {
        if (is_over()) return game_over();
        if (player < 0 || player >= position().players())
            return error(errc::not_available, "there is no player ", player);
        if (!cursor_.now().playing().contains(player)) {
            return error(errc::not_available, player_label(position(), player), " is no longer playing");
        }
        return add_event(kind, player);
    }

    result<int> add_event(event_kind kind, int player) {
        if (is_over()) return game_over();
        if (auto room = check_room(1, 0); !room) return room.error();
        detail::state_version_for(head_, kind);
        return step_to(static_cast<node_kind>(kind), player, detail::event_item(position(), kind, player).text,
                       [](std::string_view /*own*/) { return true; });
    }

    template <class Test>
    int step_to(node_kind kind, int player, std::string_view text, Test is_same) {
        int last = 0;
        for (const int child : nodes_.children(cursor())) {
            const detail::stored_node& known = nodes_[child];
            if (known.is_legal && known.kind == kind && known.player == player && is_same(nodes_.text(child))) {
                cursor_.go_to(nodes_, child);
                return child;
            }
            last = child;
        }
        const detail::move_numbering& counter = cursor_.now().counter;
        const detail::stored_node added{.parent = cursor(),
                                        .number = counter.number(),
                                        .kind = kind,
                                        .player = static_cast<std::uint8_t>(player),
                                        .mid_turn = !counter.opens()};
        cursor_.go_to(nodes_, nodes_.add(added, nodes_.next(cursor(), true) != 0 ? last : 0, text));
        return cursor();
    }

    result<void> set_note(int id, detail::note_kind kind, const std::string& text) {
        return edit_notes(id, [&](auto& notes) { detail::replace_notes(notes, kind, text); });
    }

    template <class Edit>
    result<void> edit_notes(int id, Edit edit) {
        if (auto known = check(id); !known) return known;
        std::vector<detail::note> notes = nodes_.notes(id);
        std::size_t before = 0;
        for (const detail::note& each : notes) before += each.text.size();
        edit(notes);
        std::size_t after = 0;
        for (const detail::note& each : notes) {
            if (each.text.size() + 2 > max_token_bytes) {
                return error(errc::too_large, "a comment has at most ", max_token_bytes - 2, " bytes");
            }
            after += each.text.size();
        }
        if (auto room = after > before ? check_room(0, after - before) : result<void>(); !room) return room;
        nodes_.set_notes(id, notes);
        return {};
    }

    /// The tags, and no items.
    record head_;
    detail::node_store nodes_;
    detail::tree_cursor cursor_;
    detail::move_speller speller_;
    /// The end of the main line of which `head_` tells.
    int stated_end_;
    std::optional<diagnostic> load_error_;
    std::vector<diagnostic> load_warnings_;
};

/// All of a record, with the cursor at the root. A damaged one gives its good beginning, and a `load_error`.
/// It fails only if the record has no game or no start.
inline result<game_tree> load_tree(const record& source, const load_options& chosen) {
    detail::tree_source read = detail::read_tree(source, chosen.game);
    if (chosen.warnings != nullptr) {
        chosen.warnings->insert(chosen.warnings->end(), read.warnings.begin(), read.warnings.end());
    }
    if (!read.start) return detail::placed_error(*read.error);
    return game_tree(std::move(read));
}

inline result<game_tree> load_tree(const record& source) { return load_tree(source, {}); }

/// The same for the bytes of a file that holds exactly one game.
inline result<game_tree> load_tree(std::string_view text, const load_options& chosen = {}) {
    const result<record> source = detail::only_record(text, chosen);
    if (!source) return source.error();
    return load_tree(*source, chosen);
}

/// Fails with `too_large` if a reader would refuse it.
inline result<record> to_record(const game_tree& tree) {
    result<std::vector<record_item>> items = detail::tree_writer(tree.nodes_).write();
    if (!items) return items.error();
    record out = tree.head();
    out.items = std::move(*items);
    detail::check_size(out);
    if (out.error) return detail::placed_error(*out.error);
    return out;
}

/// The text of a file, from which `load_tree` makes the same tree again, but for its ids and its cursor.
/// docs/game-tree.md has two exceptions: an alternative to an illegal move, and a leading set-up.
inline result<std::string> save_tree(const game_tree& tree) {
    const result<record> whole = to_record(tree);
    if (!whole) return whole.error();
    return to_string(*whole);
}

}  // namespace hopstone
