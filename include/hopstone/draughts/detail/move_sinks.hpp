#pragma once

#include <cstddef>
#include <cstdint>

#include <hopstone/core/random.hpp>
#include <hopstone/draughts/move.hpp>

// The generator hands over moves as sets, to a sink that counts them, lists them or picks one:
//
//     steps<Way>(origins)       each of these pieces steps one square
//     jumps<Way>(origins)       each jumps its neighbour
//     ray<Way>(from, length)    a king slides to each of the next `length` squares
//     clear()                   forget it all, because a capture is compulsory

namespace hopstone::inline v1::detail {

template <draughts::variant V>
struct counting_sink {
    using bits = typename draughts_layout<typename V::board>::bits;

    int moves = 0;

    template <direction Way>
    HOPSTONE_INLINE constexpr void steps(const bits& origins) {
        moves += count(origins);
    }
    template <direction Way>
    HOPSTONE_INLINE constexpr void jumps(const bits& origins) {
        moves += count(origins);
    }
    template <direction Way>
    HOPSTONE_INLINE constexpr void ray(int /*from*/, int length) {
        moves += length;
    }
    HOPSTONE_INLINE constexpr void clear() { moves = 0; }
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
    static constexpr std::size_t slack = 8;

    HOPSTONE_INLINE constexpr explicit listing_sink(move* out) : first_(out), next_(out) {}

    template <direction Way>
    HOPSTONE_INLINE constexpr void steps(const bits& origins) {
        write<4>(origins, short_moves<Way, 1>);
    }

    template <direction Way>
    HOPSTONE_INLINE constexpr void jumps(const bits& origins) {
        write<1>(origins, short_moves<Way, 2>);
    }

    template <direction Way>
    HOPSTONE_INLINE constexpr void ray(int from, int length) {
        line(code::make(from, from), layout::stride(Way), length);
    }

    /// Writes `length` moves like `model`, each of which ends `stride` bits beyond the one before.
    HOPSTONE_INLINE constexpr void line(code model, int stride, int length) {
        constexpr int round = sizeof(move) == sizeof(word) ? 8 : 2;
        unrolled<round>([&]<int Index>() HOPSTONE_INLINE { next_[Index] = move(model.farther((Index + 1) * stride)); });
        if constexpr (layout::longest_line - 1 > round) {
            for (int i = round; i < length; ++i) next_[i] = move(model.farther((i + 1) * stride));
        }
        next_ += length;
    }

    HOPSTONE_INLINE constexpr void clear() { next_ = first_; }
    [[nodiscard]] HOPSTONE_INLINE constexpr std::size_t size() const {
        return static_cast<std::size_t>(next_ - first_);
    }

private:
    static constexpr int last_bit = 8 * sizeof(bits) - 1;

    /// By origin.
    struct move_table {
        move from[last_bit + 1]{};
    };

    /// Steps, or with `Squares` = 2, jumps.
    template <direction Way, int Squares>
    static constexpr move_table short_moves = [] {
        constexpr int stride = layout::stride(Way);
        move_table made;
        for_each_bit(layout::template inside<Way>, [&](int from) {
            const bits captured = Squares == 2 ? single<bits>(from + stride) : bits{};
            made.from[from] = move(code::make(from, from + Squares * stride, captured));
        });
        return made;
    }();

    template <int Round>
    HOPSTONE_INLINE constexpr void write(bits origins, const move_table& moves) {
        move* slot = next_;
        next_ += count(origins);
        do {
            unrolled<Round>([&]<int Index>() HOPSTONE_INLINE {
                // The extra bit keeps the compiler from making a branch of the empty set.
                slot[Index] = moves.from[lowest(origins | single<bits>(last_bit))];
                origins = without_lowest(origins);
            });
            slot += Round;
        } while (slot < next_);
    }

    move* first_;
    move* next_;
};

/// Remembers the sets, so that only the chosen move is ever made.
template <draughts::variant V>
class picking_sink {
    using layout = draughts_layout<typename V::board>;
    using bits = typename layout::bits;
    using code = move_code<V>;

public:
    HOPSTONE_INLINE constexpr picking_sink() { earlier_[0] = 0; }

    template <direction Way>
    HOPSTONE_INLINE constexpr void steps(const bits& origins) {
        add({origins, layout::stride(Way), 1}, count(origins));
    }
    template <direction Way>
    HOPSTONE_INLINE constexpr void jumps(const bits& origins) {
        add({origins, layout::stride(Way), 2}, count(origins));
    }
    template <direction Way>
    HOPSTONE_INLINE constexpr void ray(int from, int length) {
        add({single<bits>(from), layout::stride(Way), 0}, length);
    }
    HOPSTONE_INLINE constexpr void clear() { size_ = 0; }
    [[nodiscard]] HOPSTONE_INLINE constexpr int size() const { return earlier_[size_]; }

    /// Precondition: there is a move.
    [[nodiscard]] HOPSTONE_INLINE constexpr draughts::move<V> pick(std::uint64_t drawn) const {
        int rank = below(drawn, size());
        int index = 0;
        for (int i = 1; i < size_; ++i) index += static_cast<int>(earlier_[i] <= rank);
        rank -= earlier_[index];

        const group& chosen = groups_[index];
        const int from = nth_bit(chosen.origins, chosen.squares == 0 ? 0 : rank);
        const int to = from + chosen.stride * (chosen.squares == 0 ? rank + 1 : chosen.squares);
        return draughts::move<V>(
            code::make(from, to, choose(chosen.squares == 2, single<bits>(from + chosen.stride), bits{})));
    }

private:
    struct group {
        bits origins;
        int stride;
        /// How far each piece goes; zero for a ray.
        int squares;
    };

    HOPSTONE_INLINE constexpr void add(const group& added, int moves) {
        groups_[size_] = added;
        earlier_[size_ + 1] = earlier_[size_] + moves;
        ++size_;
    }

    static constexpr auto capacity = static_cast<std::size_t>(4 * layout::board.size() + 16);
    group groups_[capacity];
    /// The moves in all groups before each.
    int earlier_[capacity + 1];
    int size_ = 0;
};

}  // namespace hopstone::inline v1::detail
