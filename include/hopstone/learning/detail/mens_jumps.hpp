#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <hopstone/learning/detail/mens_steps.hpp>

namespace hopstone::detail {

/// A fast path for the captures of a player who has only men. It goes hop by hop, and so needs no list of moves.
class mens_jumps {
public:
    /// The board as a man finds it. Short hops keep to every second square, so none lands where a victim stood.
    struct field {
        word prey;
        word empty;
    };

    static bool handles(const draughts::definition& game) {
        return mens_steps::handles(game) && known_to_lanes(game.rules) == game.rules &&
               game.rules.crowning != draughts::crowning::mid_capture;
    }

    mens_jumps(const draughts::definition& game, const hop_numbers& hops)
        : bits_(game.info.board),
          longest_wins_(game.rules.prefers(priority::most_pieces) || game.rules.prefers(priority::highest_value)),
          minds_kings_(!game.rules.men_capture_kings || game.rules.prefers(priority::highest_value) ||
                       game.rules.prefers(priority::most_kings) || game.rules.prefers(priority::kings_earliest)) {
        const topology& board = game.info.board;
        const bool crowning_ends_move = game.rules.crowning == draughts::crowning::ends_move;
        for (const int player : {draughts::white, draughts::black}) {
            line* next = lines_[player];
            for (const direction way : ways_to_capture(game.rules, board.lattice(), player, false)) {
                next->stride = bits_.stride(way);
                for (const cell from : board.cells()) {
                    const auto ahead = board.line(from, way);
                    if (ahead.size() < 2 || (crowning_ends_move && game.crowns(player, from))) continue;
                    next->origins |= bits_.only(from);
                    next->numbers[bits_.bit_of(from)] =
                        static_cast<std::uint16_t>(hops.numbering_of(player)(from, ahead[1]));
                }
                ++next;
            }
        }
    }

    [[nodiscard]] const word_board& bits() const { return bits_; }

    /// Whether it knows all of a player's captures.
    [[nodiscard]] bool applies(const seen_pieces& pieces, int player) const {
        return pieces.king_bits(player) == 0 && (!minds_kings_ || pieces.king_bits(1 - player) == 0);
    }

    static field field_of(const seen_pieces& pieces, int player) {
        const word prey = pieces.piece_bits(1 - player);
        return {prey, ~(prey | pieces.piece_bits(player))};
    }

    /// The squares from which a man could jump.
    [[nodiscard]] HOPSTONE_INLINE word springboards(field now, int player) const {
        word found = 0;
        unrolled<ways>([&]<int Way>() HOPSTONE_INLINE { found |= lines_[player][Way].springboards(now); });
        return found;
    }

    /// Offers the jumps with which the best captures begin, or go on, for the men on these squares.
    HOPSTONE_INLINE void offer(field now, int player, word men, action_list::writer& out) const {
        const jumps_by_way open = jumps_in(now, player);
        const word onward = longest_wins_ ? open.anywhere() : 0;
        int most = 0;
        for_each_bit(men, [&](int at) HOPSTONE_INLINE {
            for_each_bit(open.ways_from(at), [&](int way) HOPSTONE_INLINE {
                const line& taken = lines_[player][way];
                const int length = has(onward, taken.after(at, 2))
                                       ? longest_after({now.prey, now.empty | single<word>(at)}, player, at, taken)
                                       : 0;
                out.last = length > most ? out.first : out.last;
                most = (std::max)(most, length);
                out.add_if(length == most, taken.numbers[at]);
            });
        });
    }

private:
    using priority = draughts::priority;
    static constexpr int ways = 4;

    /// A spare one has no origins.
    struct line {
        unsigned stride = 0;
        word origins = 0;
        /// By the bit of the origin.
        std::uint16_t numbers[64]{};

        [[nodiscard]] int after(int at, unsigned steps) const {
            return static_cast<int>((static_cast<unsigned>(at) + steps * stride) & 63U);
        }
        [[nodiscard]] HOPSTONE_INLINE word springboards(field now) const {
            return origins & word_board::before(now.prey & word_board::before(now.empty, stride), stride);
        }
    };

    struct jumps_by_way {
        word origins[ways];

        [[nodiscard]] word anywhere() const { return origins[0] | origins[1] | origins[2] | origins[3]; }
        [[nodiscard]] HOPSTONE_INLINE word ways_from(int at) const {
            word found = 0;
            unrolled<ways>([&]<int Way>() HOPSTONE_INLINE { found |= (origins[Way] >> at & 1U) << Way; });
            return found;
        }
    };

    [[nodiscard]] HOPSTONE_INLINE jumps_by_way jumps_in(field now, int player) const {
        const line* const own = lines_[player];
        return {
            {own[0].springboards(now), own[1].springboards(now), own[2].springboards(now), own[3].springboards(now)}};
    }

    /// The most jumps that can follow the one from `at`.
    [[nodiscard]] HOPSTONE_NOINLINE int longest_after(field now, int player, int at, const line& taken) const {
        now.prey &= ~single<word>(taken.after(at, 1));
        const int to = taken.after(at, 2);
        int most = 0;
        for_each_bit(jumps_in(now, player).ways_from(to), [&](int way) {
            most = (std::max)(most, 1 + longest_after(now, player, to, lines_[player][way]));
        });
        return most;
    }

    word_board bits_;
    bool longest_wins_;
    bool minds_kings_;
    line lines_[2][ways];
};

}  // namespace hopstone::detail
