#pragma once

#include <bit>
#include <cstdint>

#include <hopstone/draughts/detail/fast/lane_moves.hpp>

namespace hopstone::detail {

/// Random games of draughts, one in each lane. It chooses and makes quiet moves and men's single jumps with no
/// branch.
template <draughts::variant V, class Lanes>
class lane_games {
    using moves = lane_moves<V, Lanes>;

public:
    /// Makes a uniformly random move in each lane, by `dice` of 32 bits. Returns the lanes that it leaves as they are,
    /// since they have no move, or one that it does not know.
    HOPSTONE_INLINE static Lanes play(lane_boards<Lanes>& now, const Lanes& dice) {
        moves found(now);
        const Lanes is_hard = ~(found.add_kings().all() | found.beyond_single_jumps()).where_empty();
        const Lanes is_quiet = found.mens_jumps.all().where_empty();
        Lanes ends[4];
        Lanes through[4];
        unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
            ends[Way] = (found.quiet.way[Way] & is_quiet) | found.mens_jumps.way[Way];
            const Lanes one_set[]{ends[Way]};
            through[Way] = (Way == 0 ? Lanes{} : through[Way == 0 ? 0 : Way - 1]) + Lanes::count_bits(one_set);
        });

        // The move's number settles its direction, and its rank among the moves that go that way.
        const Lanes number = dice.times(through[3]).template shifted<-32>();
        Lanes chosen = ends[3];
        Lanes skipped = through[2];
        Lanes back = turn_back(3);
        unrolled<3>([&]<int Step>() HOPSTONE_INLINE {
            constexpr int way = 2 - Step;
            const Lanes earlier = number.where_less(through[way]);
            chosen = choose(earlier, ends[way], chosen);
            skipped = choose(earlier, way == 0 ? Lanes{} : through[way == 0 ? 0 : way - 1], skipped);
            back = choose(earlier, Lanes(turn_back(way)), back);
        });
        const Lanes stays = is_hard | through[3].where_empty();
        const Lanes to = nth_bit_of(chosen, number - skipped) & ~stays;
        const Lanes victim = rotated(to, back) & now.enemy;
        const Lanes from = piece_behind(to | victim, found.empty, back) & now.own;

        const Lanes stays_man = (from & now.kings).where_empty();
        const Lanes mover = now.own ^ from ^ to;
        const Lanes other = now.enemy ^ victim;
        now.kings = (now.kings & ~(from | victim)) | (to & (~stays_man | found.last_row()));
        now.own = choose(stays, mover, other);
        now.enemy = choose(stays, other, mover);
        now.white ^= ~stays;
        return stays;
    }

private:
    /// The rotation that takes a step back.
    static constexpr word turn_back(int way) { return static_cast<word>(-moves::strides[way] & 63); }

    HOPSTONE_INLINE static Lanes rotated(const Lanes& squares, const Lanes& by) {
        return squares << by | squares >> ((Lanes{} - by) & 63);
    }

    HOPSTONE_INLINE static Lanes nth_bit_of(Lanes bits, Lanes rank) {
        do {
            unrolled<6>([&]<int Below>() HOPSTONE_INLINE { bits &= bits + Lanes(Below).where_less(rank); });
            const Lanes more = Lanes(6).where_less(rank);
            rank = (rank - 6) & more;
        } while (rank.any());
        return bits & (Lanes{} - bits);
    }

    /// Walks back over empty squares, and gives all that it sees.
    HOPSTONE_INLINE static Lanes piece_behind(Lanes trail, Lanes open, const Lanes& back) {
        Lanes by = back;
        unrolled<static_cast<int>(std::bit_width(static_cast<unsigned>(moves::move_reach)))>(
            [&]<int>() HOPSTONE_INLINE {
                trail |= open & rotated(trail, by);
                open &= rotated(open, by);
                by = (by + by) & 63;
            });
        return rotated(trail, back);
    }
};

}  // namespace hopstone::detail
