#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <hopstone/draughts/detail/columns/children.hpp>
#include <hopstone/draughts/detail/columns/counts.hpp>

namespace hopstone::detail {

/// Perft, a block at a time. Each ply collects positions until it has a block, which then goes down to the leaves.
template <class P>
class column_perft {
public:
    static constexpr bool is_available = plays_in_columns<P>;

    /// Unless it `counts` the last ply, it writes every leaf. Precondition: `depth > 0`.
    HOPSTONE_NOINLINE static std::uint64_t run(const P& root, int depth, bool counts, isa::limit most) {
        column_perft walk{counts, most};
        const std::unique_ptr<ply[]> memory(new ply[static_cast<std::size_t>(depth) + 1]);
        ply* const plies = memory.get();
        for (int made = 0; made <= depth; ++made) {
            plies[made].walk = &walk;
            plies[made].depth_left = depth - made;
            plies[made].side = (root.to_move() + made) % 2;
        }
        column_board<P>::put(plies->rows, plies->rows.size++, root);
        for (int made = 0; made <= depth; ++made) plies[made].flush();
        return walk.nodes_;
    }

private:
    struct ply final : child_rows {
        column_perft* walk;
        int depth_left;
        int side;
        move_queues queues;

        void take() override {
            if (depth_left == 0) {
                walk->nodes_ += rows.size;
                return;
            }
            with_widest_within(walk->most_, [this](auto path) {
                const board_rows* block = &rows;
                if (depth_left == 1 && walk->counts_) {
                    walk->nodes_ += call_kernel<count_rows<P>>(path, block, side, &queues.chains, nullptr);
                } else {
                    call_kernel<expand_rows<P>>(path, block, side, &queues, static_cast<child_rows*>(this + 1));
                }
            });
        }
    };

    column_perft(bool counts, isa::limit most) : counts_(counts), most_(most) {}

    bool counts_;
    isa::limit most_;
    std::uint64_t nodes_ = 0;
};

}  // namespace hopstone::detail
