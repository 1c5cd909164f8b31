#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include <hopstone/draughts/detail/columns/chains.hpp>
#include <hopstone/draughts/detail/columns/double_jumps.hpp>

namespace hopstone::detail {

/// Collects the positions after moves, and hands them on a block at a time, so that it cannot overflow.
class child_rows {
public:
    board_rows rows;

    /// Hands on the rows that are waiting, or the first `end` of them.
    void flush() { flush(rows.size); }
    HOPSTONE_NOINLINE void flush(std::size_t end) {
        rows.close(end);
        if (end != 0) take();
        rows.size = 0;
    }

protected:
    child_rows() = default;
    ~child_rows() = default;

    virtual void take() = 0;
};

/// Where `expand_rows` sorts a block by the work that its rows need.
struct move_queues {
    board_rows quiet;
    /// Their moves are single jumps.
    board_rows jumping;
    chain_queues chains;
};

/// Writes the position after each legal move of a block. Some may be left waiting in `out`.
template <class P>
struct expand_rows {
    template <isa::tag Isa>
    HOPSTONE_INLINE static void run(Isa path, const board_rows* rows, int side, move_queues* queues, child_rows* out) {
        using Lanes = register_lanes<Isa>;
        row_list hard;
        sort<Lanes>(*rows, side, *queues, hard);

        std::size_t end = out->rows.size;
        const auto push = [&](unsigned keep, const board_lanes<Lanes>& child) HOPSTONE_INLINE {
            out->rows.push(end, keep, child.own, child.enemy, child.kings);
            if (end > block_rows - most_lanes) [[unlikely]] {
                out->flush(std::exchange(end, 0));
            }
        };
        for (std::size_t first = 0; first < queues->quiet.size; first += Lanes::size) {
            const survey<P, Lanes> now(queues->quiet, first, side);
            make_steps<0>(now, push);
            make_steps<1>(now, push);
            if constexpr (board::kings_slide) make_slides(now, push);
        }
        for (std::size_t first = 0; first < queues->jumping.size; first += Lanes::size) {
            const survey<P, Lanes> now(queues->jumping, first, side);
            make_jumps<0>(now, push);
            make_jumps<1>(now, push);
        }
        hard.sift<Lanes>([&](const std::uint16_t* listed) HOPSTONE_INLINE {
            const survey<P, Lanes> now(*rows, listed, side);
            double_jumps<P, Lanes> found(now);
            for_each_lane_bit(found.all_moves(),
                              [&](unsigned keep, const Lanes& move) HOPSTONE_INLINE { push(keep, found.after(move)); });
            return found.doubts;
        });
        for_each_capture<P>(
            path, *rows, hard, side, queues->chains,
            [&](const finished_chains<P, Lanes>& found) HOPSTONE_INLINE { found.for_each_child(*rows, side, push); },
            [&](std::size_t row) HOPSTONE_INLINE {
                out->rows.size = end;
                search(*rows, row, side, *out);
                end = out->rows.size;
            });
        out->rows.size = end;
    }

private:
    using board = column_board<P>;

    template <class Lanes>
    HOPSTONE_INLINE static void sort(const board_rows& rows, int side, move_queues& queues, row_list& hard) {
        const std::size_t size = rows.size;
        std::size_t ends[3]{};
        for (std::size_t first = 0; first < size; first += Lanes::size) {
            const survey<P, Lanes> now(rows, first, side);
            const unsigned jumps = now.all_landings().occupied();
            Lanes doubts = now.beyond_single_jumps();
            if (board::kings_fly && now.own_kings.any()) doubts |= now.all_kings_victims();
            const unsigned is_hard = doubts.occupied();
            queues.quiet.push(ends[0], every_lane<Lanes> & ~(is_hard | jumps), now.own, now.enemy, now.kings);
            queues.jumping.push(ends[1], jumps & ~is_hard, now.own, now.enemy, now.kings);
            hard.push<Lanes>(ends[2], is_hard, first);
        }
        queues.quiet.close(ends[0]);
        queues.jumping.close(ends[1]);
        hard.close(ends[2], size);
    }

    template <int Axis, class Lanes, class Push>
    HOPSTONE_INLINE static void make_steps(const survey<P, Lanes>& now, Push push) {
        for_each_lane_bit<2>(now.template steps<Axis>(), [&](unsigned keep, const Lanes& low) HOPSTONE_INLINE {
            push(keep, now.after(low | board::template step<Axis>(low), Lanes{}));
        });
    }

    template <int Axis, class Lanes, class Push>
    HOPSTONE_INLINE static void make_jumps(const survey<P, Lanes>& now, Push push) {
        for_each_lane_bit(now.template jumps<Axis>(), [&](unsigned keep, const Lanes& low) HOPSTONE_INLINE {
            push(keep, now.after(low | board::template step<Axis, 2>(low), board::template step<Axis>(low)));
        });
    }

    template <class Lanes, class Push>
    HOPSTONE_INLINE static void make_slides(const survey<P, Lanes>& now, Push push) {
        for (Lanes kings = now.own_kings; kings.any();) {
            const Lanes from = kings.take_lowest();
            Lanes targets{};
            unrolled<4>([&]<int Way>() HOPSTONE_INLINE { targets |= board::template slide<Way>(from, now.empty); });
            for_each_lane_bit<2>(targets, [&](unsigned keep, const Lanes& to) HOPSTONE_INLINE {
                push(keep, {now.enemy, (now.own ^ from) | to, (now.kings ^ from) | to});
            });
        }
    }

    HOPSTONE_NOINLINE static void search(const board_rows& rows, std::size_t row, int side, child_rows& out) {
        const P parent = board::position_at(rows, row, side);
        for (const auto& move : parent.legal_moves()) {
            board::put(out.rows, out.rows.size++, parent.after_unchecked(move), board::label_at(rows, row));
            if (out.rows.size > block_rows - most_lanes) out.flush();
        }
    }
};

}  // namespace hopstone::detail
