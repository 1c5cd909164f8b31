#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/core/result.hpp>
#include <hopstone/record/detail/node_notes.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone::detail {

/// Makes a record's items of the nodes of a tree. tree_reader.hpp does the reverse.
class tree_writer {
public:
    /// Keeps a reference.
    explicit tree_writer(const node_store& nodes) : nodes_(nodes) {}

    result<std::vector<record_item>> write() && {
        lines_.emplace_back();
        write_notes(0);
        while (!lines_.empty()) {
            if (lines_.size() > max_variation_depth + 1) {
                return error(errc::too_large, "more than ", max_variation_depth, " variations inside one another");
            }
            go_on();
        }
        return std::move(items_);
    }

private:
    /// A line that is written up to `at`.
    struct line {
        int at = 0;
        int last_move = 0;
        /// The next variation to write here, with its later siblings.
        int variation = 0;
        /// The alternatives to `at` are done, and those to what follows it have begun.
        bool is_past = false;
    };

    [[nodiscard]] int next(int id) const { return nodes_.next(id, lines_.size() == 1); }
    [[nodiscard]] bool is_move(int id) const { return id != 0 && nodes_[id].kind == node_kind::move; }

    void go_on() {
        line& now = lines_.back();
        if (now.variation != 0) return open_variation(std::exchange(now.variation, nodes_[now.variation].next_sibling));
        const int following = next(now.at);
        if (!std::exchange(now.is_past, true) && !is_move(following)) {
            now.variation = following != 0 ? nodes_[following].next_sibling : nodes_[now.at].first_child;
        } else if (following == 0) {
            close_line();
        } else {
            write_notes_before(following);
            write_node(following);
            if (is_move(following)) now.variation = nodes_[following].next_sibling;
        }
    }

    // PDN has alternatives only to moves. One to an event, or to the end, repeats the line from its last move on.
    void open_variation(int first) {
        const line outer = lines_.back();
        // A second line with that very move would read as such a repetition, unless a comment breaks it.
        const bool only_seems_to_repeat =
            !outer.is_past && nodes_.text(first) == nodes_.text(outer.at) && !is_move(next(outer.at));
        lines_.push_back({.last_move = outer.is_past ? outer.last_move : 0});
        add({item_kind::variation_start});
        write_notes_before(first);
        if (outer.is_past && outer.last_move != 0) {
            std::vector<int> repeated{outer.at};
            while (repeated.back() != outer.last_move) repeated.push_back(nodes_[repeated.back()].parent);
            std::for_each(repeated.rbegin(), repeated.rend(), [&](int id) { write_step(id); });
        }
        write_node(first);
        if (only_seems_to_repeat && next(first) != 0 && items_.back().kind == item_kind::move)
            add({item_kind::comment, std::string(before_command)});
    }

    void close_line() {
        for (note& each : nodes_.notes(lines_.back().at)) {
            if (each.kind == note_kind::comment_after_variations) add({item_kind::comment, std::move(each.text)});
        }
        lines_.pop_back();
        if (!lines_.empty()) add({item_kind::variation_end});
    }

    void write_node(int id) {
        line& now = lines_.back();
        const node_kind kind = nodes_[id].kind;
        now = {id, kind == node_kind::move ? id : kind == node_kind::setup ? 0 : now.last_move};
        write_step(id);
        write_notes(id);
    }

    void write_step(int id) {
        const stored_node& node = nodes_[id];
        record_item item{.text = std::string(nodes_.text(id))};
        if (node.kind != node_kind::move) {
            item.is_event = node.kind != node_kind::setup;
            item.kind = item.is_event ? item_kind::comment : item_kind::setup;
        } else if (!node.is_legal || !node.mid_turn || interrupted_) {
            item.number = node.number;
            item.mid_turn = node.mid_turn;
        }
        add(std::move(item));
    }

    // A comment after a variation belongs to what follows. All else needs to be told, unless it begins a variation.
    void write_notes_before(int id) {
        bool is_first = true;
        for (note& each : nodes_.notes(id)) {
            const bool is_nag = each.kind == note_kind::nag_before;
            if (!is_nag && each.kind != note_kind::comment_before) continue;
            const item_kind last = items_.empty() ? item_kind::move : items_.back().kind;
            const bool is_clear = last == item_kind::variation_start || (last == item_kind::variation_end && !is_nag);
            if (std::exchange(is_first, false) && !is_clear) add({item_kind::comment, std::string(before_command)});
            add({is_nag ? item_kind::nag : item_kind::comment, std::move(each.text)});
        }
    }

    void write_notes(int id) {
        std::vector<note> notes = nodes_.notes(id);
        for (note& each : notes) {
            if (each.kind == note_kind::mark) add({item_kind::strength, std::move(each.text)});
        }
        for (note& each : notes) {
            if (each.kind == note_kind::nag) add({item_kind::nag, std::move(each.text)});
            if (each.kind == note_kind::comment || (is_comment(each) && next(id) != 0)) {
                add({item_kind::comment, std::move(each.text)});
            }
        }
    }

    void add(record_item item) {
        if (item.kind != item_kind::strength && item.kind != item_kind::nag)
            interrupted_ = item.kind != item_kind::move;
        items_.push_back(std::move(item));
    }

    const node_store& nodes_;
    std::vector<line> lines_;
    std::vector<record_item> items_;
    /// The next move needs its number again.
    bool interrupted_ = true;
};

}  // namespace hopstone::detail
