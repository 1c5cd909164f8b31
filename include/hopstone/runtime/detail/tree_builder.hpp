#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/record/detail/items.hpp>
#include <hopstone/runtime/detail/node_notes.hpp>

namespace hopstone::detail {

/// Makes nodes of all that a record holds. tree_writer.hpp does the reverse.
class tree_builder final : public record_visitor {
public:
    /// It looks ahead in the items of the record that it will be told.
    tree_builder(std::span<const record_item> items, const record_step& start) : nodes_(start) {
        std::vector<bool> outer;
        bool none = true;
        for (std::size_t index = items.size(); index-- > 0;) {
            const record_item& item = items[index];
            if (item.kind == item_kind::variation_end) outer.push_back(std::exchange(none, true));
            if (is_step(item)) none = item.kind != item_kind::move;
            if (item.kind != item_kind::variation_start) continue;
            no_move_follows_.push_back(none = outer.empty() || outer.back());
            if (!outer.empty()) outer.pop_back();
        }
    }

    void play(const record_step& step) override { add(step, true); }

    void keep(const record_item& item) override {
        const std::string text = item.kind == item_kind::setup ? plain_set_up(item.text) : plain_comment(item.text);
        if (is_step(item)) {
            const node_kind kind = item.kind == item_kind::move    ? node_kind::move
                                   : item.kind == item_kind::setup ? node_kind::setup
                                                                   : node_kind_of(event_in(item)->kind);
            return add({.kind = kind, .number = item.number, .mid_turn = item.mid_turn, .text = ascii::trim(text)},
                       false);
        }
        if (lines_.back().repeated > 0) stop_repeating();
        if (item.kind == item_kind::variation_start) return open_variation();
        if (item.kind != item_kind::variation_end) return add_note(item.kind, text);
        if (lines_.size() > 1) close_line();
    }

    node_store nodes() && {
        for (; !lines_.empty(); close_line()) stop_repeating();
        return std::move(nodes_);
    }

private:
    struct line {
        int at = 0;
        /// The nodes from the last move on, to which a variation here is an alternative. With none, it goes on from
        /// `at`.
        std::vector<int> since_move{};
        /// It is a variation that has no node yet.
        bool is_new = false;
        /// Comments now belong to what follows.
        bool looks_ahead = false;
        /// PDN has alternatives only to moves. One to an event, or to the end, first repeats the outer line's
        /// `since_move`. So many steps have done that.
        bool may_repeat = false;
        std::size_t repeated = 0;
        std::vector<note> own{};
        std::vector<note> waiting{};
    };

    /// A caller may have marked any comment as an event.
    static bool is_step(const record_item& item) { return changes_position(item) || event_in(item).has_value(); }

    [[nodiscard]] const std::vector<int>& outer_steps() const { return lines_[lines_.size() - 2].since_move; }

    void add(const record_step& step, bool is_legal) {
        line& now = lines_.back();
        if (now.may_repeat && now.repeated == outer_steps().size()) {
            now = {outer_steps().back(), outer_steps(), true, true, false, 0, {}, std::move(now.waiting)};
        } else if (now.may_repeat && is_same_step(nodes_.step(outer_steps()[now.repeated]), step)) {
            ++now.repeated;
            return;
        }
        stop_repeating();
        append(step, is_legal);
    }

    // What seemed to repeat the outer line is a line of its own after all.
    void stop_repeating() {
        const std::size_t steps = lines_.back().repeated;
        for (std::size_t i = 0; i < steps; ++i)
            append(nodes_.step(outer_steps()[i]), nodes_[outer_steps()[i]].is_legal);
    }

    void append(const record_step& step, bool is_legal) {
        line& now = lines_.back();
        const node_kind kind = step.kind;
        keep_notes(now);
        const int after = now.is_new ? last_child_[slot(now.at)] : 0;
        const int id = nodes_.add(now.at, after, step, is_legal);
        nodes_.set_notes(id, std::move(now.waiting));
        if (now.is_new && after == 0) nodes_.end_line(now.at);
        if (now.is_new || last_child_[slot(now.at)] == 0) last_child_[slot(now.at)] = id;
        last_child_.push_back(0);
        now = {id, std::move(now.since_move)};
        if (kind == node_kind::move || kind == node_kind::setup) now.since_move.clear();
        if (kind == node_kind::move || !now.since_move.empty()) now.since_move.push_back(id);
        is_announced_ = false;
    }

    void add_note(item_kind kind, const std::string& text) {
        line& now = lines_.back();
        if (kind == item_kind::strength) {
            if (!now.is_new) now.own.push_back({note_kind::mark, text});
        } else if (kind == item_kind::nag) {
            const bool leads = now.is_new || !now.waiting.empty() || (now.looks_ahead && is_announced_);
            (leads ? now.waiting : now.own).push_back({leads ? note_kind::nag_before : note_kind::nag, text});
        } else if (text == before_command) {
            now.looks_ahead = is_announced_ = true;
        } else if (now.looks_ahead) {
            now.waiting.push_back({note_kind::comment_before, text});
        } else {
            now.own.push_back({note_kind::comment, text});
        }
    }

    void open_variation() {
        line& now = lines_.back();
        const bool has_move = !now.since_move.empty();
        const int at = has_move ? nodes_[now.since_move.front()].parent : now.at;
        now.looks_ahead = true;
        lines_.push_back(
            {at, {}, true, true, has_move && no_move_follows_.back(), 0, {}, std::exchange(now.waiting, {})});
        no_move_follows_.pop_back();
    }

    void close_line() {
        line ended = std::move(lines_.back());
        lines_.pop_back();
        if (ended.is_new) {
            lines_.back().waiting = std::move(ended.waiting);
            return;
        }
        for (note& each : ended.waiting) {
            each.kind = each.kind == note_kind::nag_before ? note_kind::nag : note_kind::comment_after_variations;
            ended.own.push_back(std::move(each));
        }
        keep_notes(ended);
    }

    void keep_notes(const line& now) {
        if (now.own.empty()) return;
        std::vector<note> all = nodes_.notes(now.at);
        all.insert(all.end(), now.own.begin(), now.own.end());
        nodes_.set_notes(now.at, std::move(all));
    }

    static std::size_t slot(int id) { return static_cast<std::size_t>(id); }

    /// For each variation to come, the last first: the line that it interrupts does not go on with a move.
    std::vector<bool> no_move_follows_;
    node_store nodes_;
    std::vector<int> last_child_{0};
    std::vector<line> lines_ = std::vector<line>(1);
    /// By `before_command`, since the last step.
    bool is_announced_ = false;
};

}  // namespace hopstone::detail
