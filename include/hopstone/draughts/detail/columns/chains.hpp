#pragma once

#include <cstddef>

#include <hopstone/draughts/detail/columns/survey.hpp>

namespace hopstone::detail {

/// The captures of up to 64 positions, each of which is one bit of a mask. All chains grow together, a jump at a time.
///
/// A flying king's landing squares behind a victim are one set, so going straight on is one route. Two routes can then
/// be the same move only from four victims on, and such positions are left to the search of one position.
struct chain_queues {
    static constexpr std::size_t group = 64;
    static constexpr int most_jumps = 3;

    /// A row is a piece on its way: where it may have landed, the enemy pieces that it has not jumped, and the squares
    /// that it may use. The label of `prey` is its position's place in the group.
    enum : int { landings, prey, empty };
    using rows = columns<3>;

    /// By the number of jumps less one, and for men and then kings. Those past `most_jumps` only show who has any.
    rows chains[most_jumps + 1][2];
    /// By the number of jumps less one, the positions whose chains of that length are not their moves.
    word outdone[most_jumps];
    /// The positions that are left to the search.
    word searched;
};

/// Fills `chain_queues` from the rows of one group. Precondition: each row has a capture, or a man next to a king that
/// it may not take.
template <class P>
struct grow_chains {
    template <isa::tag Isa>
    HOPSTONE_INLINE static void run(Isa /*path*/, chain_queues* all, const board_rows* rows,
                                    const std::uint16_t* listed, std::size_t size, int side) {
        using Lanes = register_lanes<Isa>;
        level<Lanes> next(all->chains[0], side);
        next.start(*rows, listed, size);
        all->searched = next.close();

        for (int jumps = 1; jumps <= all->most_jumps; ++jumps) {
            next = level<Lanes>(all->chains[jumps], side);
            next.template extend<false>(all->chains[jumps - 1][0]);
            next.template extend<true>(all->chains[jumps - 1][1]);
            all->searched |= next.close();
            all->outdone[jumps - 1] = next.parents();
        }
        all->searched = (all->searched | all->outdone[all->most_jumps - 1]) & ~word{0} >> (all->group - size);
        for (word& outdone : all->outdone) outdone = all->searched | (board::longest_first ? outdone : 0);
    }

private:
    using board = column_board<P>;
    using rows = chain_queues::rows;
    static constexpr draughts::rule_set rules = board::rules;

    template <class Lanes>
    struct chain {
        Lanes at;
        Lanes prey;
        Lanes empty;

        [[nodiscard]] HOPSTONE_INLINE Lanes parent() const {
            return Lanes(1) << prey.template shifted<-board::label_shift>();
        }
    };

    /// Writes the chains of one length.
    template <class Lanes>
    class level {
    public:
        HOPSTONE_INLINE level(rows (&queues)[2], int side) : queues_(queues), side_(side) {}

        /// Makes the first jumps.
        HOPSTONE_INLINE void start(const board_rows& from, const std::uint16_t* listed, std::size_t size) {
            Lanes place = Lanes::gather([](int lane) { return static_cast<word>(lane); });
            for (std::size_t first = 0; first < size; first += Lanes::size, place += Lanes::size) {
                const survey<P, Lanes> now(from, listed + first, side_);
                const Lanes prey = now.enemy | place.template shifted<board::label_shift>();
                const auto lifted = [&](const Lanes& piece)
                                        HOPSTONE_INLINE { return chain<Lanes>{piece, prey, now.empty | piece}; };
                if constexpr (board::kings_need_search) {
                    searched_ |= Lanes(1) << place & ~now.all_kings().where_empty();
                } else {
                    for (Lanes kings = now.own_kings; kings.any();) jump<true>(lifted(kings.take_lowest()));
                }
                Lanes men = now.men & (now.jumpers[0] | now.jumpers[1] | now.jumpers[2] | now.jumpers[3]);
                while (men.any()) jump<false>(lifted(men.take_lowest()));
            }
        }

        /// Adds a jump to each chain in every way. Where any capture will do, a chain that goes on is emptied.
        template <bool Kings>
        HOPSTONE_INLINE void extend([[maybe_unused]] rows& from) {
            if constexpr (!Kings || !board::kings_need_search) {
                for (std::size_t row = 0; row < from.size; row += Lanes::size) {
                    const chain<Lanes> now{Lanes::load(from.column[chain_queues::landings] + row),
                                           Lanes::load(from.column[chain_queues::prey] + row),
                                           Lanes::load(from.column[chain_queues::empty] + row)};
                    const Lanes ends = jump<Kings>(now).where_empty();
                    parents_ |= now.parent() & ~ends;
                    if (!board::longest_first) (now.at & ends).store(from.column[chain_queues::landings] + row);
                }
            }
        }

        /// Returns the positions that only the search can judge: all, if a queue may have lost a chain.
        HOPSTONE_INLINE word close() {
            queues_[0].close(ends_[0]);
            queues_[1].close(ends_[1]);
            return ends_[0] < block_rows && ends_[1] < block_rows ? union_of(searched_) : ~word{0};
        }

        /// The positions of the chains that `extend` has made.
        [[nodiscard]] HOPSTONE_INLINE word parents() const { return union_of(parents_); }

    private:
        /// Returns the victims.
        template <bool Kings>
        HOPSTONE_INLINE Lanes jump(const chain<Lanes>& now) {
            if constexpr (Kings && board::kings_fly) {
                return jump_from_afar(now);
            } else {
                return jump_neighbour<Kings>(now);
            }
        }

        template <bool Kings>
        HOPSTONE_INLINE Lanes jump_neighbour(const chain<Lanes>& now) {
            const Lanes last_row = board::layout::last_row(side_);
            const Lanes at = !Kings && board::last_row_matters ? now.at & ~last_row : now.at;
            Lanes victims{};
            Lanes landings{};
            unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
                if (!Kings && !rules.men_capture_backward && !board::is_forward(Way, side_)) return;
                const Lanes victim = board::template step<Way>(at) & exposed<Way>(now);
                victims |= victim;
                landings |= board::template step<Way>(victim);
            });
            // Round one piece, the lowest victim belongs to the lowest landing square.
            Lanes left = victims;
            unsigned keep = left.occupied();
            do {
                const Lanes victim = left.take_lowest();
                const Lanes landing = landings.take_lowest();
                if constexpr (!Kings && rules.crowning == draughts::crowning::mid_capture) {
                    const unsigned crowned = (landing & last_row).occupied();
                    if (crowned != 0) push<true>(crowned, now, victim, landing);
                    if constexpr (board::kings_need_search)
                        searched_ |= now.parent() & ~(landing & last_row).where_empty();
                    keep ^= crowned;
                }
                push<Kings>(keep, now, victim, landing);
            } while ((keep = left.occupied()) != 0);
            return victims;
        }

        HOPSTONE_INLINE Lanes jump_from_afar(const chain<Lanes>& now) {
            Lanes victims[4];
            unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
                victims[Way] =
                    board::template step<Way>(board::template fly<Way>(now.at, now.empty)) & exposed<Way>(now);
            });
            const Lanes all = (victims[0] | victims[1]) | (victims[2] | victims[3]);
            Lanes left = all;
            for (unsigned keep = 0; (keep = left.occupied()) != 0;) {
                const Lanes victim = left.take_lowest();
                Lanes landings{};
                unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
                    landings |= board::template fly<Way>(board::template step<Way>(victim & victims[Way]), now.empty);
                });
                push<true>(keep, now, victim, landings);
            }
            return all;
        }

        template <int Way>
        HOPSTONE_INLINE static Lanes exposed(const chain<Lanes>& now) {
            return now.prey & board::template step<Way, -1>(now.empty);
        }

        /// A full queue stays full.
        template <bool Kings>
        HOPSTONE_INLINE void push(unsigned keep, const chain<Lanes>& now, const Lanes& victim, const Lanes& landings) {
            std::size_t& end = ends_[Kings];
            queues_[Kings].push(end, keep, landings, now.prey ^ victim, now.empty);
            end = end < block_rows ? end : block_rows;
        }

        HOPSTONE_INLINE static word union_of(const Lanes& sets) {
            word all = 0;
            sets.for_each([&](word each) HOPSTONE_INLINE { all |= each; });
            return all;
        }

        Lanes parents_{};
        Lanes searched_{};
        rows* queues_;
        std::size_t ends_[2]{};
        int side_;
    };
};

/// Chains that have ended, one in each lane.
template <class P, class Lanes>
struct finished_chains {
    const chain_queues::rows& queue;
    std::size_t first;
    const std::uint16_t* group;
    /// Where each is a legal move.
    Lanes landings;
    bool by_kings;

    [[nodiscard]] HOPSTONE_INLINE Lanes column(int index) const { return Lanes::load(queue.column[index] + first); }

    /// The row of the block in which a lane's chain began.
    [[nodiscard]] HOPSTONE_INLINE std::size_t parent(int lane) const {
        return group[(queue.column[chain_queues::prey] + first)[lane] >> column_board<P>::label_shift];
    }

    /// Calls `visit(keep, child)` with the position after each move, in the lanes that have a bit in `keep`.
    template <class Visit>
    HOPSTONE_INLINE void for_each_child(const board_rows& rows, int side, Visit visit) const {
        using board = column_board<P>;
        const auto of_parent = [&](int index) HOPSTONE_INLINE {
            return Lanes::gather([&](int lane) HOPSTONE_INLINE { return rows.column[index][parent(lane)]; });
        };
        const Lanes others = of_parent(0) & ~column(chain_queues::empty);
        const Lanes prey = column(chain_queues::prey) & board::squares;
        const Lanes kings = of_parent(2) & (others | prey | ~board::squares);
        const Lanes crowning = by_kings ? ~word{0} : board::layout::last_row(side);
        for_each_lane_bit(landings, [&](unsigned keep, const Lanes& to) HOPSTONE_INLINE {
            visit(keep, board_lanes<Lanes>{prey, others | to, kings | (to & crowning)});
        });
    }
};

/// Finds the captures of the listed rows. It hands them to `take(finished_chains)`, but for those of each position that
/// it hands to `search(row)`. The precondition is that of `grow_chains`.
template <class P, isa::tag Isa, class Take, class Search>
HOPSTONE_INLINE inline void for_each_capture(Isa path, const board_rows& rows, const row_list& listed, int side,
                                             chain_queues& all, Take take, Search search) {
    using Lanes = register_lanes<Isa>;
    for (std::size_t first = 0; first < listed.size; first += all.group) {
        const std::uint16_t* group = listed.row + first;
        const std::size_t size = listed.size - first < all.group ? listed.size - first : all.group;
        call_kernel<grow_chains<P>>(path, &all, &rows, group, size, side);
        for (int queue = 0; queue < 2 * all.most_jumps; ++queue) {
            const chain_queues::rows& chains = all.chains[queue / 2][queue % 2];
            const Lanes outdone = all.outdone[queue / 2];
            if ((~all.outdone[queue / 2] << (all.group - size)) == 0) continue;
            for (std::size_t row = 0; row < chains.size; row += Lanes::size) {
                finished_chains<P, Lanes> found{chains, row, group, {}, queue % 2 == 1};
                const Lanes place = found.column(all.prey).template shifted<-column_board<P>::label_shift>();
                found.landings = found.column(all.landings) & ((outdone >> place & 1) - 1);
                take(found);
            }
        }
        for_each_bit(all.searched, [&](int place) HOPSTONE_INLINE { search(std::size_t{group[place]}); });
    }
}

}  // namespace hopstone::detail
