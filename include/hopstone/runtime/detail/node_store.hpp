#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/play/detail/grow.hpp>
#include <hopstone/record/detail/visitor.hpp>

namespace hopstone::detail {

enum class note_kind : std::uint8_t { comment_before, nag_before, mark, nag, comment, comment_after_variations };

struct note {
    note_kind kind;
    std::string text;
};

/// The root has the id 0, which in a link also means none. A child's id is higher than its parent's.
struct stored_node {
    int parent = 0;
    int first_child = 0;
    int next_sibling = 0;
    int number = 0;
    /// Its index among the store's `extras_`, or zero: a quiet move without notes needs only its ends.
    std::uint32_t extra = 0;
    cell from{};
    cell to{};
    node_kind kind = node_kind::start;
    std::uint8_t player = 0;
    bool mid_turn : 1 = false;
    /// If not, it has only a text and a number, as they were written.
    bool is_legal : 1 = true;
    bool is_first_guess : 1 = false;
    /// Even its first child is a variation.
    bool ends_line : 1 = false;
    bool is_removed : 1 = false;
};

/// The shape, the steps and the notes of a game tree. It knows no rules.
class node_store {
public:
    explicit node_store(const record_step& start) { push(0, start, true); }

    [[nodiscard]] bool contains(int id) const { return id >= 0 && id < size() && !(*this)[id].is_removed; }
    /// With the removed nodes, whose ids are not used again.
    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] std::size_t live_nodes() const { return nodes_.size() - removed_; }
    [[nodiscard]] std::size_t note_bytes() const { return note_bytes_; }

    const stored_node& operator[](int id) const { return nodes_[static_cast<std::size_t>(id)]; }

    /// These two last until the next change.
    [[nodiscard]] const std::vector<note>& notes(int id) const { return extras_[(*this)[id].extra].notes; }
    [[nodiscard]] record_step step(int id) const {
        const stored_node& node = (*this)[id];
        const extra& more = extras_[node.extra];
        const any_move move = more.capture.is_capture() ? more.capture : any_move(node.from, node.to);
        return {node.kind,  node.player, node.number, node.mid_turn,      move,
                more.cells, more.text,   0,           node.is_first_guess};
    }

    [[nodiscard]] std::vector<int> children(int id) const {
        std::vector<int> found;
        for (int child = (*this)[id].first_child; child != 0; child = (*this)[child].next_sibling)
            found.push_back(child);
        return found;
    }

    /// The child that carries a line on.
    [[nodiscard]] int next(int id) const { return (*this)[id].ends_line ? 0 : (*this)[id].first_child; }

    [[nodiscard]] int next_legal(int id) const { return (*this)[next(id)].is_legal ? next(id) : 0; }

    /// The last legal node of the line through `id` or, with `past_text`, its very last.
    [[nodiscard]] int end_of_line(int id, bool past_text = false) const {
        while ((past_text ? next(id) : next_legal(id)) != 0) id = next(id);
        return id;
    }

    /// The root if the node is in the main line.
    [[nodiscard]] int first_of_variation(int id) const {
        while (id != 0 && next((*this)[id].parent) == id) id = (*this)[id].parent;
        return id;
    }

    /// Adds a node after its sibling `after`, or with none, as the one that carries its parent's line on.
    int add(int parent, int after, const record_step& step, bool is_legal) {
        const int id = push(parent, step, is_legal);
        at(id).next_sibling = std::exchange(after != 0 ? at(after).next_sibling : at(parent).first_child, id);
        if (after == 0) at(parent).ends_line = false;
        return id;
    }

    void end_line(int id) { at(id).ends_line = true; }

    /// Moves a node one place up among its siblings, or to the first place. The first then carries the line on.
    void move_up(int id, bool to_front) {
        std::vector<int> lines = children((*this)[id].parent);
        const auto place = std::find(lines.begin(), lines.end(), id);
        std::rotate(to_front || place == lines.begin() ? lines.begin() : place - 1, place, place + 1);
        set_children((*this)[id].parent, lines);
    }

    void set_notes(int id, std::vector<note> notes) {
        for (const note& each : this->notes(id)) note_bytes_ -= each.text.size();
        for (const note& each : notes) note_bytes_ += each.text.size();
        if (!notes.empty() || at(id).extra != 0) extra_of(id).notes = std::move(notes);
    }

    /// With all below it. A legal sibling takes its place. Precondition: it is not the root.
    void remove(int id) {
        const int parent = (*this)[id].parent;
        const bool was_next = next(parent) == id;
        const bool ended = was_next || (*this)[parent].ends_line;
        std::vector<int> others = children(parent);
        std::erase(others, id);
        set_children(parent, others);
        at(parent).ends_line = ended;
        const auto legal = std::find_if(others.begin(), others.end(), [&](int each) { return (*this)[each].is_legal; });
        if (was_next && legal != others.end()) move_up(*legal, true);

        for (std::vector<int> doomed{id}; !doomed.empty(); ++removed_) {
            const int gone = doomed.back();
            doomed.pop_back();
            for (const int child : children(gone)) doomed.push_back(child);
            set_notes(gone, {});
            at(gone).is_removed = true;
        }
    }

private:
    struct extra {
        any_move capture = any_move::pass();
        std::vector<cell> cells{};
        std::string text{};
        std::vector<note> notes{};
    };

    stored_node& at(int id) { return nodes_[static_cast<std::size_t>(id)]; }

    void set_children(int id, std::span<const int> children) {
        int* link = &at(id).first_child;
        for (const int child : children) link = &at(*link = child).next_sibling;
        *link = 0;
        at(id).ends_line = false;
    }

    extra& extra_of(int id) {
        if (at(id).extra != 0) return extras_[at(id).extra];
        at(id).extra = static_cast<std::uint32_t>(extras_.size());
        return extras_.emplace_back();
    }

    // The step may point into this store, so it is copied before anything grows.
    int push(int parent, const record_step& step, bool is_legal) {
        extra more{step.move, {step.cells.begin(), step.cells.end()}, std::string(step.text)};
        push_sparingly(nodes_, {parent, 0, 0, step.number, 0, step.move.from(), step.move.to(), step.kind,
                                static_cast<std::uint8_t>(step.player), step.mid_turn, is_legal, step.is_first_guess});
        if (more.capture.is_capture() || !more.cells.empty() || !more.text.empty())
            extra_of(size() - 1) = std::move(more);
        return size() - 1;
    }

    std::vector<stored_node> nodes_;
    std::vector<extra> extras_ = std::vector<extra>(1);
    std::size_t note_bytes_ = 0;
    std::size_t removed_ = 0;
};

}  // namespace hopstone::detail
