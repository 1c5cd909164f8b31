#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/core/result.hpp>
#include <hopstone/record/detail/tidy_writer.hpp>
#include <hopstone/runtime/detail/node_notes.hpp>

namespace hopstone::detail {

/// Writes the nodes of a tree as a record's items. tree_builder.hpp does the reverse.
class tree_writer {
public:
    /// Keeps both references. Once lines were moved or removed, a guess that rested on later moves might load as
    /// another.
    tree_writer(const node_store& nodes, tidy_writer& out, bool is_reshaped)
        : nodes_(nodes), out_(out), is_reshaped_(is_reshaped) {}

    /// Adds the items to a record of tags. Fails with `too_large` if a reader would refuse the whole.
    result<record> write(record head) && {
        for (write_notes(0); !lines_.empty(); go_on()) {
            if (lines_.size() <= max_variation_depth + 1) continue;
            return error(errc::too_large, "more than ", max_variation_depth, " variations inside one another");
        }
        head.items = std::move(out_).items();
        if (auto fits = check_size(head); !fits) return fits.error();
        return head;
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

    [[nodiscard]] bool is_move(int id) const { return id != 0 && nodes_[id].kind == node_kind::move; }

    void go_on() {
        line& now = lines_.back();
        if (now.variation != 0) return open_variation(std::exchange(now.variation, nodes_[now.variation].next_sibling));
        const int following = nodes_.next(now.at);
        if (!std::exchange(now.is_past, true) && !is_move(following)) {
            now.variation = following != 0 ? nodes_[following].next_sibling : nodes_[now.at].first_child;
        } else if (following == 0) {
            write_notes(now.at, note_kind::comment_after_variations);
            lines_.pop_back();
            if (!lines_.empty()) out_.keep({item_kind::variation_end});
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
        const bool only_seems_to_repeat = !outer.is_past && is_same_step(nodes_.step(first), nodes_.step(outer.at)) &&
                                          !is_move(nodes_.next(outer.at));
        lines_.push_back({.last_move = outer.is_past ? outer.last_move : 0});
        out_.keep({item_kind::variation_start});
        write_notes_before(first);
        if (outer.is_past && outer.last_move != 0) {
            std::vector<int> repeated{outer.at};
            while (repeated.back() != outer.last_move) repeated.push_back(nodes_[repeated.back()].parent);
            std::for_each(repeated.rbegin(), repeated.rend(), [&](int id) { write_step(id, true); });
        }
        write_node(first);
        if (only_seems_to_repeat && nodes_.next(first) != 0 && out_.last_kind() == item_kind::move) announce();
    }

    void write_node(int id) {
        line& now = lines_.back();
        const node_kind kind = nodes_[id].kind;
        now = {id, kind == node_kind::move ? id : kind == node_kind::setup ? 0 : now.last_move};
        write_step(id, is_reshaped_);
        write_notes(id);
    }

    void write_step(int id, bool has_other_sequel) {
        record_step step = nodes_.step(id);
        if (nodes_[id].is_legal) {
            if (is_move(id) && has_other_sequel && !step.is_first_guess) step.text = {};
            return out_.play(step);
        }
        const bool is_event = !is_move(id) && step.kind != node_kind::setup;
        const item_kind kind = is_event ? item_kind::comment : is_move(id) ? item_kind::move : item_kind::setup;
        out_.keep({kind, std::string(step.text), 0, step.number, step.mid_turn, is_event});
    }

    void announce() { out_.keep({item_kind::comment, std::string(before_command)}); }

    // A comment after a variation belongs to what follows. All else needs to be told, unless it begins a variation.
    void write_notes_before(int id) {
        bool is_first = true;
        for (const note& each : nodes_.notes(id)) {
            const bool is_nag = each.kind == note_kind::nag_before;
            if (!is_nag && each.kind != note_kind::comment_before) continue;
            const item_kind last = out_.last_kind();
            const bool is_clear = last == item_kind::variation_start || (last == item_kind::variation_end && !is_nag);
            if (std::exchange(is_first, false) && !is_clear) announce();
            out_.keep({is_nag ? item_kind::nag : item_kind::comment, each.text});
        }
    }

    void write_notes(int id, note_kind kind) {
        for (const note& each : nodes_.notes(id)) {
            if (each.kind == kind)
                out_.keep({kind == note_kind::mark ? item_kind::strength : item_kind::comment, each.text});
        }
    }

    void write_notes(int id) {
        write_notes(id, note_kind::mark);
        for (const note& each : nodes_.notes(id)) {
            const bool is_due = each.kind == note_kind::comment || (is_comment(each) && nodes_.next(id) != 0);
            if (is_due || each.kind == note_kind::nag)
                out_.keep({is_due ? item_kind::comment : item_kind::nag, each.text});
        }
    }

    const node_store& nodes_;
    tidy_writer& out_;
    bool is_reshaped_;
    std::vector<line> lines_ = std::vector<line>(1);
};

}  // namespace hopstone::detail
