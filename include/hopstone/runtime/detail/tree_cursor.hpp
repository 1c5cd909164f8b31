#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <hopstone/record/detail/set_up.hpp>
#include <hopstone/record/replay.hpp>
#include <hopstone/runtime/any_game.hpp>
#include <hopstone/runtime/detail/node_store.hpp>

namespace hopstone::detail {

/// The positions of a tree, which its nodes do not hold. It keeps a few on the way to one node, and plays from those.
/// Precondition everywhere: the node is legal.
class tree_cursor {
public:
    using state = game_state<any_position>;

    tree_cursor(const state& start, const game_settings& settings, record_layout layout)
        : kept_{{0, start}}, now_{0, start}, settings_(settings), layout_(layout) {}

    [[nodiscard]] const state& start() const { return kept_.front().line; }
    [[nodiscard]] const game_settings& settings() const { return settings_; }
    [[nodiscard]] record_layout layout() const { return layout_; }
    [[nodiscard]] int node() const { return now_.node; }
    [[nodiscard]] const state& now() const { return now_.line; }

    void go_to(const node_store& nodes, int target) {
        std::vector<int> steps;
        const stop& known = nearest(nodes, target, steps);
        if (&known != &now_) {
            now_ = known;
            while (kept_.back().node != now_.node) kept_.pop_back();
            since_kept_ = 0;
        }
        for (const int id : steps) {
            apply(nodes, now_.node = id, now_.line);
            if (++since_kept_ < spacing) continue;
            kept_.push_back(now_);
            since_kept_ = 0;
        }
    }

    [[nodiscard]] state state_at(const node_store& nodes, int target) const {
        std::vector<int> steps;
        state line = nearest(nodes, target, steps).line;
        for (const int id : steps) apply(nodes, id, line);
        return line;
    }

    /// From the last set-up on. Its `end` is not filled in.
    [[nodiscard]] main_line<any_position> line_to(const node_store& nodes, int target, game_origin& origin) const {
        std::vector<int> steps;
        for (; target != 0 && nodes[target].kind != node_kind::setup; target = nodes[target].parent) {
            steps.push_back(target);
        }
        state start = state_at(nodes, nodes[target].parent);
        const game_settings settings = target != 0 ? set_up(nodes.step(target), start) : settings_;
        main_line<any_position> played{start.position(), settings};
        std::for_each(steps.rbegin(), steps.rend(), [&](int id) { add_step(played, origin, nodes.step(id)); });
        return played;
    }

private:
    /// A step back plays half as many moves, on average.
    static constexpr std::size_t spacing = 128;

    struct stop {
        int node;
        state line;
    };

    void apply(const node_store& nodes, int id, state& line) const {
        const record_step step = nodes.step(id);
        if (step.kind == node_kind::setup) {
            set_up(step, line);
        } else {
            line.apply({event_kind_of(step.kind), step.player, step.move});
        }
    }

    /// Returns the settings of the game that begins there.
    game_settings set_up(const record_step& step, state& line) const {
        set_up_notes said;
        const options chosen{.house = line.position().halma_setup().value_or(halma::setup{}).house};
        const any_position placed = *set_up_position(line.position(), step.text, false, layout_, chosen, said);
        game_settings settings = settings_;
        settings.draw_plies = said.draw_plies.value_or(0);
        settings.move_number = step.number;
        line = state(placed, settings, layout_.starter);
        line.enforce_draws(false);
        return settings;
    }

    /// The last known stop above the target, and the steps from there.
    const stop& nearest(const node_store& nodes, int target, std::vector<int>& steps) const {
        // Ids fall on the way up.
        auto kept = kept_.rbegin();
        for (; target != now_.node; target = nodes[target].parent) {
            while (kept->node > target) ++kept;
            if (kept->node == target) break;
            steps.push_back(target);
        }
        std::reverse(steps.begin(), steps.end());
        return target == now_.node ? now_ : *kept;
    }

    std::vector<stop> kept_;
    stop now_;
    std::size_t since_kept_ = 0;
    game_settings settings_;
    record_layout layout_;
};

}  // namespace hopstone::detail
