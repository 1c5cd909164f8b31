#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

#include <hopstone/core/detail/lanes.hpp>
#include <hopstone/draughts/detail/fast/bitboards.hpp>
#include <hopstone/draughts/detail/fast/move_sinks.hpp>
#include <hopstone/draughts/detail/fast/sight_lines.hpp>

namespace hopstone::detail {

/// Whether a position is four words, which a step or a jump changes in a way that its squares decide.
template <draughts::variant V>
inline constexpr bool fits_lanes =
    sizeof(draughts_bitboards<V>) == 4 * sizeof(word) && !draughts_bitboards<V>::has_streaks;

/// Writes the position after each move, as the parent and a table entry.
template <draughts::variant V, isa::tag Isa>
class successor_sink {
    using boards = draughts_bitboards<V>;
    using layout = typename boards::layout;
    using four = lanes<Isa>;

public:
    /// It may fill `listing_sink::slack` more positions than there are.
    HOPSTONE_INLINE successor_sink(const boards& parent, void* positions)
        : parent_(parent),
          passed_(parent.enemy, parent.own, parent.kings, static_cast<word>(parent.player ^ 1)),
          first_(static_cast<change*>(positions)),
          next_(first_) {}

    template <direction Way, bool Kings>
    HOPSTONE_INLINE void steps(word origins) {
        change* slot = next_;
        next_ += count(origins);
        padded_bits<word, layout::bit_count, 4> left(origins);
        do {
            unrolled<4>([&]<int Index>() HOPSTONE_INLINE {
                (passed_ ^ four::load(&step_changes<Way, Kings>.from[left.pop()])).store(slot + Index);
            });
            slot += 4;
        } while (slot < next_);
    }

    /// The table changes the kings on all three squares of a jump, and a mask picks those that it should. A man stands
    /// short of its last row, and so does what it jumps.
    template <direction Way>
    HOPSTONE_INLINE void jumps(word origins) {
        const four of_man = passed_ | four::load(&pieces_and_last_row.from[parent_.player]);
        change* slot = next_;
        next_ += count(origins);
        padded_bits<word, layout::bit_count, 1> left(origins);
        do {
            const int from = left.pop();
            const bool by_king = V::rules.king_capture == draughts::range::one_step && has(parent_.kings, from);
            const four mask = by_king ? four(~word{0}, ~word{0}, parent_.kings | ~parent_.enemy, 0) : of_man;
            (passed_ ^ (mask & four::load(&jump_changes<Way>.from[from]))).store(slot);
        } while (++slot < next_);
    }

    HOPSTONE_INLINE void chain(const move_code<V>& only) { new (next_++) boards(parent_.after(only)); }

    template <direction Axis>
    HOPSTONE_INLINE void slides(int from, int down, int up) {
        const change* const changes = slide_changes<Axis>.all + slide_changes<Axis>.first_ahead[from] - down;
        unrolled<farthest>([&]<int Index>()
                               HOPSTONE_INLINE { (passed_ ^ four::load(changes + Index)).store(next_ + Index); });
        next_ += down + up;
    }

    [[nodiscard]] HOPSTONE_INLINE std::size_t size() const { return static_cast<std::size_t>(next_ - first_); }

private:
    /// To the words of the next position, in which the mover is the enemy.
    struct change {
        word own;
        word enemy;
        word kings;
        word player;
    };

    template <std::size_t Bits>
    struct alignas(32) change_table {
        change from[Bits]{};
    };

    /// By player.
    static constexpr change_table<2> pieces_and_last_row{
        {{~word{0}, ~word{0}, layout::table.top_row, 0}, {~word{0}, ~word{0}, layout::table.bottom_row, 0}}};

    static constexpr int farthest = layout::longest_line - 1;

    struct alignas(32) slide_table {
        change all[(layout::board.size() + 1) * farthest]{};
        std::uint16_t first_ahead[64]{};
    };

    /// For each square in turn, a king's moves to all others on its line. Those that it can make are a stretch of them.
    template <direction Axis>
    static constexpr slide_table slide_changes = [] {
        using lines = sight_lines<V>;
        slide_table made;
        std::uint16_t size = 0;
        for_each_bit(layout::table.squares, [&](int from) {
            const auto add = [&](int to) {
                const word ends = single<word>(from) | single<word>(to);
                made.all[size++] = {0, ends, ends, 0};
            };
            for_each_bit(lines::table.ray[from][lines::way_of(opposite(Axis))], add);
            made.first_ahead[from] = size;
            for_each_bit(lines::table.ray[from][lines::way_of(Axis)], add);
        });
        return made;
    }();

    template <direction Way, bool Kings>
    static constexpr auto step_changes = [] {
        const int rise = offset(V::board::lattice, Way).y;
        const word crowning = rise < 0 ? layout::table.top_row : rise > 0 ? layout::table.bottom_row : 0;
        change_table<64> made;
        for_each_bit(layout::template inside<Way>, [&](int from) {
            const word to = single<word>(from + layout::stride(Way));
            made.from[from] = {0, single<word>(from) | to, Kings ? single<word>(from) | to : to & crowning, 0};
        });
        return made;
    }();

    template <direction Way>
    static constexpr auto jump_changes = [] {
        change_table<64> made;
        for_each_bit(layout::template inside<Way>, [&](int from) {
            const word victim = single<word>(from + layout::stride(Way));
            const word ends = single<word>(from) | single<word>(from + 2 * layout::stride(Way));
            made.from[from] = {victim, ends, victim | ends, 0};
        });
        return made;
    }();

    const boards& parent_;
    four passed_;
    change* first_;
    change* next_;
};

}  // namespace hopstone::detail
