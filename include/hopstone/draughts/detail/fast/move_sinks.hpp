#pragma once

#include <cstddef>

#include <hopstone/draughts/move.hpp>

// The generator hands over moves as sets, to a sink that counts them or lists them:
//
//     steps<Way, Kings>(origins)     each of these men, or kings, steps one square
//     jumps<Way>(origins)            each jumps its neighbour
//     slides<Axis>(from, down, up)   a king slides to each of so many squares either way
//     chain(code)                    one longer capture, which is the only one

namespace hopstone::detail {

template <draughts::variant V>
struct counting_sink {
    using bits = typename draughts_layout<typename V::board>::bits;

    int moves = 0;

    template <direction Way, bool Kings>
    HOPSTONE_INLINE constexpr void steps(const bits& origins) {
        moves += count(origins);
    }
    template <direction Way>
    HOPSTONE_INLINE constexpr void jumps(const bits& origins) {
        moves += count(origins);
    }
    template <direction Axis>
    HOPSTONE_INLINE constexpr void slides(int /*from*/, int down, int up) {
        moves += down + up;
    }
    HOPSTONE_INLINE constexpr void chain(const move_code<V>& /*only*/) { ++moves; }
    [[nodiscard]] HOPSTONE_INLINE constexpr std::size_t size() const { return static_cast<std::size_t>(moves); }
};

/// Writes whole rounds of moves, whether or not there are enough to fill them: a loop that ran once for each move would
/// mispredict its end nearly every time.
template <draughts::variant V>
class listing_sink {
    using layout = draughts_layout<typename V::board>;
    using bits = typename layout::bits;
    using move = draughts::move<V>;
    using code = move_code<V>;

public:
    /// It may fill this many slots past the last move.
    static constexpr std::size_t slack = 9;

    HOPSTONE_INLINE constexpr explicit listing_sink(move* out) : first_(out), next_(out) {}

    template <direction Way, bool Kings>
    HOPSTONE_INLINE constexpr void steps(const bits& origins) {
        write<4>(origins, short_moves<Way, 1>);
    }

    template <direction Way>
    HOPSTONE_INLINE constexpr void jumps(const bits& origins) {
        write<1>(origins, short_moves<Way, 2>);
    }

    template <direction Axis>
    HOPSTONE_INLINE constexpr void slides(int from, int down, int up) {
        line<Axis>(code::make(from, from), down, down + up);
    }

    HOPSTONE_INLINE constexpr void chain(const code& only) { *next_++ = move_access::make<V>(only); }

    /// Writes `length` moves like `model` that end on a line through its end: `behind` of them on the way there.
    template <direction Way>
    HOPSTONE_INLINE constexpr void line(code model, int behind, int length) {
        const code* const offsets = &line_offsets<Way>.of[farthest] - behind;
        constexpr int round = sizeof(move) == sizeof(word) ? 8 : 2;
        code first[round];
        unrolled<round>([&]<int Index>() HOPSTONE_INLINE { first[Index] = model.farther(offsets[Index]); });
        unrolled<round>([&]<int Index>() HOPSTONE_INLINE { next_[Index] = move_access::make<V>(first[Index]); });
        if constexpr (farthest == round + 1) {
            next_[round] = move_access::make<V>(model.farther(offsets[round]));
        } else if constexpr (farthest > round) {
            for (int i = round; i < length; ++i) next_[i] = move_access::make<V>(model.farther(offsets[i]));
        }
        next_ += length;
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr std::size_t size() const {
        return static_cast<std::size_t>(next_ - first_);
    }

private:
    static constexpr int farthest = layout::longest_line - 1;

    struct offset_table {
        code of[2 * farthest + slack];
    };

    /// From far back on a line to far ahead, leaving out the middle. Any king's moves on it are a stretch of these.
    template <direction Way>
    static constexpr offset_table line_offsets = [] {
        offset_table made{};
        int squares = -farthest;
        for (code& offset : made.of) {
            offset = code::extension(squares * layout::stride(Way));
            squares += squares == -1 ? 2 : 1;
        }
        return made;
    }();

    /// By origin.
    struct move_table {
        move from[8 * sizeof(bits)]{};
    };

    /// Steps, or with `Squares` = 2, jumps.
    template <direction Way, int Squares>
    static constexpr move_table short_moves = [] {
        constexpr int stride = layout::stride(Way);
        move_table made;
        for_each_bit(layout::template inside<Way>, [&](int from) {
            const bits captured = Squares == 2 ? single<bits>(from + stride) : bits{};
            made.from[from] = move_access::make<V>(code::make(from, from + Squares * stride, captured));
        });
        return made;
    }();

    template <int Round>
    HOPSTONE_INLINE constexpr void write(const bits& origins, const move_table& moves) {
        move* slot = next_;
        next_ += count(origins);
        padded_bits<bits, layout::bit_count, Round> left(origins);
        do {
            unrolled<Round>([&]<int Index>() HOPSTONE_INLINE { slot[Index] = moves.from[left.pop()]; });
            slot += Round;
        } while (slot < next_);
    }

    move* first_;
    move* next_;
};

}  // namespace hopstone::detail
