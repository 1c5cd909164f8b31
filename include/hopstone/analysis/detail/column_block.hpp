#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <hopstone/draughts/detail/columns/children.hpp>
#include <hopstone/draughts/detail/columns/counts.hpp>
#include <hopstone/draughts/detail/columns/random_children.hpp>
#include <hopstone/draughts/detail/fast/hashing.hpp>

namespace hopstone::detail {

/// Writes a word for each row, which is not empty if the row has a capture.
template <class P>
struct find_captures_in_rows {
    template <isa::tag Isa>
    HOPSTONE_INLINE static void run(Isa /*path*/, const board_rows* rows, int side, word* found) {
        using Lanes = register_lanes<Isa>;
        for (std::size_t first = 0; first < rows->size; first += Lanes::size) {
            const survey<P, Lanes> now(*rows, first, side);
            (now.all_landings() | now.all_kings_victims()).store(found + first);
        }
    }
};

/// For the games that have no columns.
template <class P>
struct column_block {
    explicit column_block(isa::limit /*most*/) {}
    static std::uint64_t hash(const P& position) { return position.hash(); }
};

/// Turns a list of positions into blocks of one side, and the kernels' answers back into lists.
template <plays_in_columns P>
class column_block<P> {
public:
    explicit column_block(isa::limit most) : most_(most) {}

    void count_moves(std::span<const P> positions, std::size_t* counts) {
        for_each_block(positions, [&](auto path, workspace& work) {
            call_kernel<count_rows<P, true>>(path, &std::as_const(work.parents), work.side, &work.queues.chains,
                                             work.by_row);
            for (std::size_t row = 0; row < work.parents.size; ++row) {
                counts[work.index_of[row]] = static_cast<std::size_t>(work.by_row[row]);
            }
        });
    }

    void has_capture(std::span<const P> positions, std::uint8_t* captures) {
        for_each_block(positions, [&](auto path, workspace& work) {
            call_kernel<find_captures_in_rows<P>>(path, &std::as_const(work.parents), work.side, work.by_row);
            for (std::size_t row = 0; row < work.parents.size; ++row) {
                const std::size_t index = work.index_of[row];
                // The columns let a man jump any piece.
                const bool found =
                    work.by_row[row] != 0 && (board::rules.men_capture_kings || positions[index].has_capture());
                captures[index] = found ? 1 : 0;
            }
        });
    }

    /// It hashes every piece as a man, a byte of the board at a time, and then mends the kings.
    static std::uint64_t hash(const P& position) {
        std::uint64_t keys = position.to_move() == draughts::black ? black_to_move_key : 0;
        const word kings = position.king_bits().words()[0];
        const word white = position.bits_of(draughts::white).words()[0];
        const word black = position.bits_of(draughts::black).words()[0];
        unrolled<board_bytes>([&]<int Byte>() HOPSTONE_INLINE {
            keys ^= mens_keys.of[0][Byte][white >> 8 * Byte & 255] ^ mens_keys.of[1][Byte][black >> 8 * Byte & 255];
        });
        for_each_bit(kings, [&](int bit) HOPSTONE_INLINE {
            const auto& by_kind = piece_keys<typename P::variant_type>.of[bit][has(black, bit)];
            keys ^= by_kind[0] ^ by_kind[1];
        });
        return keys;
    }

    void children(std::span<const P> positions, std::vector<P>& found, std::vector<std::size_t>& parents) {
        for_each_block(positions, [&](auto path, workspace& work) {
            work.found = &found;
            work.found_parents = &parents;
            call_kernel<expand_rows<P>>(path, &std::as_const(work.parents), work.side, &work.queues,
                                        static_cast<child_rows*>(&work));
            work.flush();
        });
    }

    /// Takes a number from `dice` for each position in turn.
    void play_randomly(std::span<P> positions, random_source& dice) {
        for (std::size_t first = 0; first < positions.size(); first += board::labels) {
            const std::span<P> some = positions.subspan(first, (std::min)(board::labels, positions.size() - first));
            word thrown[block_rows];
            std::generate_n(thrown, some.size(), [&] { return dice(); });
            for_each_block(some, [&](auto path, workspace& work) {
                const std::size_t size = work.parents.size;
                for (std::size_t row = 0; row < size; ++row) work.by_row[row] = thrown[work.index_of[row]];
                const random_step<P> step{work.parents, work.side, work.by_row, work.rows, work.queues.chains, list};
                call_kernel<choose_children<P>>(path, &step);
                for (std::size_t row = 0; row < size; ++row) {
                    const P child = board::position_at(work.rows, row, work.side ^ 1);
                    P& parent = some[work.index_of[row]];
                    if (child != parent.after_null_move()) parent = child;
                }
            });
        }
    }

private:
    using board = column_board<P>;
    static constexpr int board_bytes = (board::layout::bit_count + 7) / 8;

    struct byte_keys {
        std::uint64_t of[2][static_cast<std::size_t>(board_bytes)][256]{};
    };

    static constexpr byte_keys mens_keys = [] {
        byte_keys made;
        for_each_bit(board::squares, [&](int bit) {
            for (int player = 0; player < 2; ++player) {
                const std::uint64_t key = piece_keys<typename P::variant_type>.of[bit][player][0];
                std::uint64_t* const sets = made.of[player][bit / 8];
                for (int lower = 0; lower < 1 << bit % 8; ++lower) sets[1 << bit % 8 | lower] = sets[lower] ^ key;
            }
        });
        return made;
    }();

    struct workspace final : child_rows {
        /// Each is labelled with its row.
        board_rows parents;
        int side = 0;
        const std::size_t* index_of = nullptr;
        word by_row[block_rows + most_lanes]{};
        move_queues queues;
        std::vector<P>* found = nullptr;
        std::vector<std::size_t>* found_parents = nullptr;

        void take() override {
            const std::size_t size = rows.size;
            const int next_side = side ^ 1;
            found->resize(found->size() + size, P::start());
            found_parents->resize(found->size());
            P* const positions = found->data() + found->size() - size;
            std::size_t* const indices = found_parents->data() + found->size() - size;
            for (std::size_t row = 0; row < size; ++row) {
                positions[row] = board::position_at(rows, row, next_side);
                indices[row] = index_of[board::label_at(rows, row)];
            }
        }
    };

    static void list(const P& position, std::uint64_t /*work_limit*/, typename P::list_type& moves) {
        moves = position.legal_moves();
    }

    /// Calls `use(path, workspace)` for each block. That may change the block's own positions.
    template <class Use>
    void for_each_block(std::span<const P> positions, Use use) {
        if (!work_) work_.reset(new workspace);  // NOLINT(modernize-make-unique): that would clear it.
        workspace& work = *work_;
        for (std::size_t first = 0; first < positions.size(); first += board::labels) {
            std::size_t by_side[2][block_rows];
            std::size_t white = 0;
            std::size_t black = 0;
            for (std::size_t index = first; index < (std::min)(first + board::labels, positions.size()); ++index) {
                by_side[draughts::white][white] = by_side[draughts::black][black] = index;
                black += static_cast<std::size_t>(positions[index].to_move());
                white = index + 1 - first - black;
            }
            for (const int side : {draughts::white, draughts::black}) {
                const std::size_t size = side == draughts::white ? white : black;
                if (size == 0) continue;
                for (std::size_t row = 0; row < size; ++row)
                    board::put(work.parents, row, positions[by_side[side][row]], row);
                work.parents.close(size);
                work.side = side;
                work.index_of = by_side[side];
                work.rows.size = 0;
                with_widest_within(most_, [&](auto path) { use(path, work); });
            }
        }
    }

    isa::limit most_;
    std::unique_ptr<workspace> work_;
};

}  // namespace hopstone::detail
