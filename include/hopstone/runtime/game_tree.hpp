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

#include <hopstone/record/line.hpp>
#include <hopstone/record/tree_node.hpp>
#include <hopstone/runtime/detail/tree_cursor.hpp>
#include <hopstone/runtime/detail/tree_source.hpp>
#include <hopstone/runtime/detail/tree_tags.hpp>
#include <hopstone/runtime/detail/tree_writer.hpp>
#include <hopstone/runtime/records.hpp>

namespace hopstone {

/// A game with its variations, annotations and tags, and a cursor. A failed call changes nothing. Calls allocate.
///
/// A node is named by its id, which stays the same through all edits and is never used again. A call fails with
/// `not_available` for an id that the tree lacks, and with `too_large` past the limits of a record.
/// As in a record, play may go on past a draw rule. A tree that was moved from may only be assigned to or destroyed.
class game_tree {
public:
    /// The node of the starting position.
    static constexpr int root = 0;

    /// A tree whose main line is the game's history, with the cursor at its end. The tags are as for `to_record`.
    template <playable P>
    static result<game_tree> from(const basic_game<P>& played, std::vector<record_tag> tags = {}) {
        record source = to_record(played, std::move(tags));
        source.work_limit = played.settings().work_limit;
        if (const std::optional<diagnostic> fault = encoding_error(source)) return detail::placed_error(*fault);
        detail::replay_terms terms{.is_known = source.find_tag("LikelyVariant") == nullptr};
        terms.borrowed.blocking = played.settings().blocking;
        detail::tree_source read = detail::read_tree(source, any_position(played.position()).variant().start(), terms);
        if (read.error) return detail::placed_error(*read.error);
        game_tree made(std::move(read));
        made.to_end();
        return made;
    }

    /// For `load_tree`. Precondition: the source has nodes.
    explicit game_tree(detail::tree_source source)
        : head_(std::move(source.head)),
          nodes_(*std::move(source.nodes)),
          cursor_(*std::move(source.cursor)),
          stated_end_(nodes_.end_of_line(root, true)),
          main_fault_(nodes_.next(nodes_.end_of_line(root))),
          load_error_(std::move(source.error)),
          load_warnings_(std::move(source.warnings)) {
        head_.work_limit = cursor_.settings().work_limit;
    }

    /// The first fault of a damaged record. What could not be played is kept as nodes of text.
    [[nodiscard]] const std::optional<diagnostic>& load_error() const { return load_error_; }
    /// What was mended or guessed.
    [[nodiscard]] const std::vector<diagnostic>& load_warnings() const { return load_warnings_; }

    // Nodes

    /// The number of nodes, the root included.
    [[nodiscard]] std::size_t size() const { return nodes_.live_nodes(); }

    result<tree_node> node(int id) const {
        if (auto known = check(id); !known) return known.error();
        const detail::stored_node& stored = nodes_[id];
        tree_node out{.id = id, .children = nodes_.children(id), .kind = stored.kind, .player = stored.player};
        if (id != root) out.parent = stored.parent;
        if (const int following = nodes_.next(id); following != 0) out.next = following;
        const detail::record_step step = nodes_.step(id);
        if (!stored.is_legal || stored.kind == node_kind::setup) out.text = step.text;
        if (stored.is_legal && stored.kind == node_kind::move) out.text = spell(step);
        out.number = stored.number;
        out.mid_turn = stored.mid_turn;
        out.is_legal = stored.is_legal;
        const bool has_colours = position().info().family == family::draughts;
        detail::describe_notes(nodes_.notes(id), !has_colours ? '\0' : out.player == draughts::white ? 'W' : 'B', out);
        return out;
    }

    /// The ids of the main line after the root, up to its first illegal node.
    [[nodiscard]] std::vector<int> main_line() const {
        std::vector<int> ids;
        for (int id = nodes_.next_legal(root); id != 0; id = nodes_.next_legal(id)) ids.push_back(id);
        return ids;
    }

    /// The position after a node. This and `route_at` fail as `go_to` does.
    result<any_position> position_at(int id) const {
        if (auto legal = check_legal(id); !legal) return legal.error();
        return cursor_.state_at(nodes_, id).position();
    }

    /// The route of a node's move, as it was entered. Empty for a pass and for a node that is not a move.
    result<route> route_at(int id) const {
        if (auto legal = check_legal(id); !legal) return legal.error();
        if (nodes_[id].kind != node_kind::move) return route();
        const detail::record_step step = nodes_.step(id);
        return detail::route_as_written(cursor_.state_at(nodes_, nodes_[id].parent).position(), step.move, step.cells);
    }

    // The cursor

    [[nodiscard]] int cursor() const { return cursor_.node(); }
    [[nodiscard]] const any_position& position() const { return cursor_.now().position(); }
    /// Whether the game is over at the cursor.
    [[nodiscard]] bool is_over() const { return cursor_.now().is_over(); }
    [[nodiscard]] any_move_list legal_moves() const { return is_over() ? any_move_list{} : position().legal_moves(); }

    /// The game up to the cursor, from the last set-up on. Fails if the record's ClockState tag is not valid.
    result<any_game> game() const {
        static const record no_tags;
        const bool goes_on = nodes_.next(cursor()) != 0;
        const record& stated = cursor() == stated_end_ && !goes_on ? head_ : no_tags;
        game_origin origin{
            .is_guess = head_.find_tag("LikelyVariant") != nullptr,
            .stated_winners = detail::stated_winners(stated, cursor_.start().position(), cursor_.layout()),
            .kept = {.starter = cursor_.layout().starter}};
        const auto line = cursor_.line_to(nodes_, cursor(), origin);
        result<any_game> made = detail::game_of(line, stated, std::move(origin));
        // Where the players went on, no draw rule has ended the game.
        if (made && goes_on && made->state().is_stopped()) made->enforce_draws(false);
        return made;
    }

    /// Fails with `illegal_move` for a node that is only text.
    result<void> go_to(int id) {
        result<void> legal = check_legal(id);
        if (legal) cursor_.go_to(nodes_, id);
        return legal;
    }

    /// Moves the cursor to the next node of its line. Returns false if there is none, as `back` does at the root.
    bool forward() {
        const int following = nodes_.next_legal(cursor());
        if (following != 0) cursor_.go_to(nodes_, following);
        return following != 0;
    }

    bool back() { return cursor() != root && go_to(nodes_[cursor()].parent).has_value(); }
    void to_start() { cursor_.go_to(nodes_, root); }
    /// Moves the cursor to the last legal node of its line.
    void to_end() { cursor_.go_to(nodes_, nodes_.end_of_line(cursor())); }

    // Adding lines. Each call moves the cursor to the child that it describes, adding it if need be, and returns its
    // id. A new child continues the line or, if the line already goes on, begins its last variation. These calls fail
    // as the same calls of a game do.

    result<int> play(const any_move& played) {
        if (is_over()) return game_over();
        if (const result<any_position> reached = position().after(played); !reached) return reached.error();
        return add_move(played, {});
    }

    result<int> play(std::string_view text) { return play_text(turned(text)); }

    result<int> play(const route& way) {
        if (is_over()) return game_over();
        if (auto whole = detail::check_route(position(), way); !whole) return whole.error();
        return play_text(to_string(position(), way));
    }

    /// Plays all the moves of a text, which is read as by `parse_line`. If one fails, none is played.
    result<int> add_line(std::string_view text) {
        const auto line = detail::read_line(position(), turned(text), cursor_.settings().work_limit);
        if (!line) return line.error();
        detail::tree_cursor::state trial = cursor_.now();
        for (std::size_t i = 0; i < line->size(); ++i) {
            if (trial.is_stopped()) return error(errc::game_over, "move ", i + 1, " follows the end of the game");
            trial.play((*line)[i].move);
        }
        if (auto room = check_room(line->size(), 0); !room) return room.error();
        for (const auto& [move, written] : *line) follow(move, written);
        return cursor();
    }

    result<int> resign(int player) { return add_event(event_kind::resignation, player); }
    result<int> lose_on_time(int player) { return add_event(event_kind::timeout, player); }
    result<int> lose_by_absence(int player) { return add_event(event_kind::absence, player); }
    result<int> offer_draw(int player) { return add_event(event_kind::draw_offer, player); }
    result<int> decline_draw(int player) { return add_event(event_kind::draw_refusal, player); }
    result<int> agree_draw() { return add_event(event_kind::agreed_draw, position().to_move()); }

    result<int> claim_draw() {
        if (is_over()) return game_over();
        result<any_game> played = game();
        if (!played) return played.error();
        played->enforce_draws(false);
        if (auto claimed = played->claim_draw(); !claimed) return claimed.error();
        return add_event(event_kind::claimed_draw, position().to_move());
    }

    // Ordering and removing lines. The first three fail as `go_to` does.

    /// Moves the variation in which a node lies one place up. Fails with `not_available` in the main line.
    result<void> promote(int id) {
        if (auto legal = check_legal(id); !legal) return legal;
        const int first = nodes_.first_of_variation(id);
        if (first == root) return error(errc::not_available, "node ", id, " is in the main line already");
        nodes_.move_up(first, false);
        reshaped();
        return {};
    }

    /// Makes the main line pass through a node.
    result<void> promote_to_main(int id) {
        if (auto legal = check_legal(id); !legal) return legal;
        for (int first = nodes_.first_of_variation(id); first != root; first = nodes_.first_of_variation(first)) {
            nodes_.move_up(first, true);
        }
        reshaped();
        return {};
    }

    /// Moves a node one place down among its siblings. Fails with `not_available` if no legal one comes next.
    result<void> demote(int id) {
        if (auto legal = check_legal(id); !legal) return legal;
        const int later = nodes_[id].next_sibling;
        if (later == 0 || !nodes_[later].is_legal) return error(errc::not_available, "no line comes after node ", id);
        return promote(later);
    }

    /// Deletes a node and all that follows it. If the cursor was among them, it goes to the node's parent.
    result<void> remove(int id) {
        if (auto known = check(id); !known) return known;
        if (id == root) return error(errc::not_available, "the root cannot be removed");
        int above = cursor();
        while (above > id) above = nodes_[above].parent;
        if (above == id) cursor_.go_to(nodes_, nodes_[id].parent);
        nodes_.remove(id);
        reshaped();
        return {};
    }

    // Annotations. An empty value removes the annotation. A comment stays text, even if it looks like a command.

    result<void> set_comment(int id, std::string_view text) {
        return edit_notes(id, [&](auto& notes) { detail::replace_comment(notes, text); });
    }

    /// Fails with `not_available` for the root.
    result<void> set_comment_before(int id, std::string_view text) {
        if (id == root) return error(errc::not_available, "nothing comes before the root");
        return set_note(id, detail::note_kind::comment_before, detail::stored_comment(text));
    }

    /// Fails with `syntax` unless the mark is one or two of '!' and '?', bare or in parentheses, and with
    /// `not_available` for a node that is not a move.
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

    /// The tags that say how the game ended change with the main line.
    [[nodiscard]] std::vector<record_tag> tags() const { return head().tags; }
    /// The value of a tag, or an empty string if there is no such tag.
    [[nodiscard]] std::string tag(std::string_view name) const { return std::string(head().tag(name)); }

    /// Fails with `syntax` for a name that PDN cannot hold, and `not_available` for a tag of the variant or the start.
    result<void> set_tag(std::string_view name, std::string_view value) {
        std::string text = detail::plain_tag_value(value);
        if (auto valid = detail::check_new_tag(head_, name, text); !valid) return valid;
        head_ = head();
        stated_end_ = nodes_.end_of_line(root, true);
        head_.set_tag(detail::plain_tag_name(name), std::move(text));
        if (position().info().family == family::draughts && detail::same_letters(name, "Result")) {
            detail::state_score(head_, detail::find_game_type(position().info().name));
        }
        return {};
    }

    friend result<record> to_record(const game_tree& tree);

private:
    result<void> check(int id) const {
        if (nodes_.contains(id)) return {};
        return error(errc::not_available, "the tree has no node ", id);
    }

    result<void> check_legal(int id) const {
        if (!nodes_.contains(id) || nodes_[id].is_legal) return check(id);
        return error(errc::illegal_move, detail::quote(nodes_.step(id).text), " is only text: its line is not legal");
    }

    result<void> check_room(std::size_t nodes, std::size_t bytes) const {
        constexpr int most_ids = 2'000'000'000;
        const bool fits = size() + nodes <= max_record_items && nodes_.note_bytes() + bytes <= max_record_bytes;
        if (fits && nodes_.size() < most_ids) return {};
        return error(errc::too_large, "a tree has at most ", max_record_items, " nodes and ", max_record_bytes,
                     " bytes");
    }

    [[nodiscard]] error game_over() const { return error(detail::game_over(position().info())); }

    // No edit makes the main line illegal: the text at the end of a variation stays a variation.
    void reshaped() {
        is_reshaped_ = true;
        if (const int end = nodes_.end_of_line(root); nodes_.next(end) != main_fault_) nodes_.end_line(end);
    }

    [[nodiscard]] std::string spell(const detail::record_step& step) const {
        return cursor_.layout().spell(position().info(), step.move, step.cells);
    }

    /// In a game of numbered squares, named ones are the record's, whose board may be mirrored.
    [[nodiscard]] std::string turned(std::string_view text) const {
        const variant_info& game = position().info();
        return game.algebraic ? std::string(text) : cursor_.layout().turned(game, std::string(text));
    }

    // The tags follow the main line. A Result that did not come from the moves stays until one does.
    [[nodiscard]] record head() const {
        record out = head_;
        const any_position& start = cursor_.start().position();
        // Without a FEN tag, a first set-up would load as the start.
        if (nodes_[nodes_.next_legal(root)].kind == node_kind::setup && out.tag("FEN").empty() &&
            out.tag("LikelyVariant").empty()) {
            out.set_tag("FEN", start.visit_setup([&](const auto& game, const auto& placed) {
                return detail::set_up_text(game, placed, cursor_.layout(), {});
            }));
        }
        if (nodes_.end_of_line(root, true) == stated_end_) return out;

        out.set_tag("ClockState", "");
        if (out.find_tag("EndReason") != nullptr) {
            for (const std::string_view name : {"EndReason", "Termination", "Ranks"}) out.set_tag(name, "");
            out.set_tag("Result", "*");
        }
        game_origin unused;
        result<any_game> played = detail::game_along(cursor_.line_to(nodes_, nodes_.end_of_line(root), unused));
        if (played) played->enforce_draws(true);
        if (played && played->is_over()) detail::state_end(out, start, cursor_.layout(), *played->outcome());
        return out;
    }

    result<int> play_text(std::string_view text) {
        if (is_over()) return game_over();
        const result<detail::written_move> written = detail::read_move(position().info(), text);
        const result<any_move> played = written ? detail::move_meant(position(), *written, text) : written.error();
        if (!played) return played.error();
        return add_move(*played, written->cells);
    }

    result<int> add_move(const any_move& played, std::span<const cell> written) {
        const std::uint64_t limit = cursor_.settings().work_limit;
        if (auto quick = check_work(position().after_unchecked(played), limit); !quick) return quick.error();
        if (auto room = check_room(1, 0); !room) return room.error();
        return follow(played, written);
    }

    // Without a route of its own, a move is whichever child makes it.
    int follow(const any_move& played, std::span<const cell> written) {
        const std::vector<cell> shown = detail::cells_to_show(position(), played, written);
        return step_to({.player = position().to_move(), .move = played, .cells = shown}, written.size() <= 2);
    }

    result<int> add_event(event_kind kind, int player) {
        const event_kind checked = kind == event_kind::claimed_draw ? event_kind::agreed_draw : kind;
        if (auto possible = cursor_.now().check({checked, player}); !possible) return possible.error();
        if (auto room = check_room(1, 0); !room) return room.error();
        const std::string text = detail::command_text(kind, player_label(position(), player));
        return step_to({.kind = detail::node_kind_of(kind), .player = player, .text = text}, false);
    }

    int step_to(detail::record_step step, bool by_any_route) {
        step.number = cursor_.now().move_number();
        step.mid_turn = !cursor_.now().opens_round();
        int last = 0;
        for (const int child : nodes_.children(cursor())) {
            detail::record_step known = nodes_.step(last = child);
            if (by_any_route) known.cells = step.cells;
            if (!nodes_[child].is_legal || !detail::is_same_step(known, step)) continue;
            cursor_.go_to(nodes_, child);
            return child;
        }
        cursor_.go_to(nodes_, nodes_.add(cursor(), nodes_.next(cursor()) != 0 ? last : 0, step, true));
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
            if (!detail::is_utf8(each.text)) return error(errc::syntax, detail::quote(each.text), " is not UTF-8");
            after += each.text.size();
        }
        if (auto room = after > before ? check_room(0, after - before) : result<void>(); !room) return room;
        nodes_.set_notes(id, std::move(notes));
        return {};
    }

    /// The tags, and no items.
    record head_;
    detail::node_store nodes_;
    detail::tree_cursor cursor_;
    /// The last node of the main line that `head_` describes.
    int stated_end_;
    /// The first node of text in the main line that was loaded, or zero.
    int main_fault_;
    /// Lines were moved or removed.
    bool is_reshaped_ = false;
    std::optional<diagnostic> load_error_;
    std::vector<diagnostic> load_warnings_;
};

/// Loads all of a record, with the cursor at the root. What cannot be played stays in its place as text, and gives a
/// `load_error` if it is in the main line. Fails if the record's variant is unknown, its start is not valid, part of it
/// was not read, or it is not UTF-8.
template <detail::some_variants Games = default_variants>
result<game_tree> load_tree(const record& source, const load_options& chosen = {}) {
    result<detail::tree_source> read = detail::load_tree_source(source, chosen, detail::catalogue_of<Games>());
    if (!read) return read.error();
    return game_tree(*std::move(read));
}

/// Loads the text of a file that holds exactly one record.
template <detail::some_variants Games = default_variants>
result<game_tree> load_tree(std::string_view text, const load_options& chosen = {}) {
    const result<record> source = detail::only_record(text, chosen);
    if (!source) return source.error();
    return load_tree<Games>(*source, chosen);
}

/// The tree as a record. Fails with `too_large` if it is past the limits of a record.
inline result<record> to_record(const game_tree& tree) {
    const record out = tree.head();
    detail::tidy_writer writer(tree.position().info(), tree.cursor_.layout(),
                               {.number = tree.nodes_[game_tree::root].number, .text = out.tag("FEN")});
    return detail::tree_writer(tree.nodes_, writer, tree.is_reshaped_).write(out);
}

/// The text of a file, from which `load_tree` makes the same tree again, except for the ids and the cursor.
inline result<std::string> save_tree(const game_tree& tree) {
    const result<record> whole = to_record(tree);
    if (!whole) return whole.error();
    return to_string(*whole);
}

}  // namespace hopstone
