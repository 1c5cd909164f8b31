#pragma once

#include <bit>

#include <hopstone/core/detail/lanes.hpp>
#include <hopstone/draughts/detail/fast/bitboards.hpp>
#include <hopstone/draughts/detail/fast/handled.hpp>

namespace hopstone::detail {

/// Whether `lane_moves` can serve a game. It needs diagonals, and a board of one word with room for a step off its end.
template <draughts::variant V>
inline constexpr bool moves_in_lanes =
    known_to_lanes(V::rules) == V::rules && V::board::lattice == lattice::checkered &&
    draughts_layout<typename V::board>::bit_count + draughts_layout<typename V::board>::stride(direction::south_east) <=
        64;

/// A position in each lane.
template <class Lanes>
struct lane_boards {
    Lanes own;
    Lanes enemy;
    Lanes kings;
    /// All bits where White is to move, and none elsewhere.
    Lanes white;
};

/// The moves of several positions at once, with no branch on what they hold. It knows quiet moves, single jumps and
/// men's double jumps. A position with anything more is in doubt, and left to the generator.
template <draughts::variant V, class Lanes>
class lane_moves {
    using layout = draughts_layout<typename V::board>;
    using priority = draughts::priority;
    static constexpr draughts::rule_set rules = V::rules;
    static constexpr int longest_diagonal = V::board::width < V::board::height ? V::board::width : V::board::height;

public:
    /// Opposite directions are two apart.
    static constexpr int strides[4] = {layout::stride(direction::north_east), layout::stride(direction::south_east),
                                       layout::stride(direction::south_west), layout::stride(direction::north_west)};
    /// How far a king can slide before the last step of a quiet move, and before or after a jump.
    static constexpr int move_reach = rules.king_move == draughts::range::flying ? longest_diagonal - 2 : 0;
    static constexpr int capture_reach = rules.king_capture == draughts::range::flying ? longest_diagonal - 3 : 0;

    /// Moves of one kind, by direction, with one bit for each.
    struct by_way {
        Lanes way[4]{};

        [[nodiscard]] HOPSTONE_INLINE Lanes all() const { return way[0] | way[1] | way[2] | way[3]; }
    };

    /// By their last squares.
    by_way quiet;
    by_way mens_jumps;
    Lanes empty;

    /// Finds the men's quiet moves and first jumps.
    HOPSTONE_INLINE explicit lane_moves(const lane_boards<Lanes>& now)
        : empty(~(now.own | now.enemy) & layout::table.squares), now_(now) {
        const Lanes men = now.own & ~now.kings;
        unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
            const Lanes forward = strides[Way] < 0 ? now.white : ~now.white;
            quiet.way[Way] = step<Way>(men & forward) & empty;
            springboards_.way[Way] = step<Way, -1>(exposed<Way>());
            if constexpr (!rules.men_capture_backward) springboards_.way[Way] &= forward;
            mens_jumps.way[Way] = step<Way, 2>(men & springboards_.way[Way]);
        });
    }

    [[nodiscard]] HOPSTONE_INLINE Lanes last_row() const {
        return choose(now_.white, Lanes(layout::table.top_row), Lanes(layout::table.bottom_row));
    }

    /// Adds the kings' quiet moves, and returns the pieces that they can jump.
    HOPSTONE_INLINE by_way add_kings() {
        const Lanes kings = now_.own & now_.kings;
        by_way victims;
        unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
            quiet.way[Way] |= step<Way>(slide<Way, move_reach>(kings)) & empty;
            victims.way[Way] = step<Way>(slide<Way, capture_reach>(kings)) & exposed<Way>();
        });
        return victims;
    }

    /// Where a man's jump is not the whole of a legal move, or may not be.
    [[nodiscard]] HOPSTONE_INLINE Lanes beyond_single_jumps() const {
        return (mens_jumps.all() & springboards_.all()) | special(mens_jumps.all(), mens_jumps.all().where_empty());
    }

    /// The number of legal moves in each lane whose `doubts` stay empty.
    HOPSTONE_INLINE Lanes count(Lanes& doubts) {
        // A double jump is known by its second victim, so two men must not meet on the way.
        const Lanes(&first)[4] = mens_jumps.way;
        const Lanes goes_on = springboards_.all();
        doubts =
            goes_on & (((first[0] | first[1]) & (first[2] | first[3])) | (first[0] & first[1]) | (first[2] & first[3]));
        by_way second_victims;
        Lanes touched = mens_jumps.all();
        unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
            second_victims.way[Way] = step<Way>(mens_jumps.all() & springboards_.way[Way]);
            const Lanes ends = step<Way>(second_victims.way[Way]);
            doubts |= ends & all_but_back<Way>(springboards_);
            touched |= ends;
        });

        by_way kings_jumps;
        if ((now_.own & now_.kings).any()) {
            const by_way victims = add_kings();
            unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
                kings_jumps.way[Way] = slide<Way, capture_reach>(step<Way>(victims.way[Way]));
            });
            unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
                doubts |= step<Way>(slide<Way, capture_reach>(all_but_back<Way>(kings_jumps))) & exposed<Way>();
            });
        }
        const Lanes no_capture = (mens_jumps.all() | kings_jumps.all()).where_empty();
        doubts |= special(touched, no_capture);

        constexpr bool longest_first = rules.prefers(priority::most_pieces) || rules.prefers(priority::highest_value);
        const Lanes singles_allowed = longest_first ? second_victims.all().where_empty() : ~Lanes{};
        Lanes legal[4];
        unrolled<4>([&]<int Way>() HOPSTONE_INLINE {
            const Lanes singles = (longest_first ? first[Way] : first[Way] & ~goes_on) | kings_jumps.way[Way];
            legal[Way] = (quiet.way[Way] & no_capture) | (singles & singles_allowed) | second_victims.way[Way];
        });
        return Lanes::count_bits(legal);
    }

private:
    template <int Way, int Squares = 1>
    HOPSTONE_INLINE static Lanes step(const Lanes& squares) {
        return squares.template shifted<Squares * strides[Way]>();
    }

    template <int Way>
    HOPSTONE_INLINE static Lanes all_but_back(const by_way& sets) {
        return sets.way[Way] | sets.way[(Way + 1) % 4] | sets.way[(Way + 3) % 4];
    }

    /// The enemy pieces with an empty square behind them.
    template <int Way>
    [[nodiscard]] HOPSTONE_INLINE Lanes exposed() const {
        return now_.enemy & step<Way, -1>(empty);
    }

    /// Some squares, and the empty ones that a king reaches from them.
    template <int Way, int Reach>
    [[nodiscard]] HOPSTONE_INLINE Lanes slide(Lanes squares) const {
        Lanes open = empty;
        unrolled<static_cast<int>(std::bit_width(static_cast<unsigned>(Reach)))>([&]<int Doubled>() HOPSTONE_INLINE {
            squares |= open & step<Way, 1 << Doubled>(squares);
            open &= step<Way, 1 << Doubled>(open);
        });
        return squares;
    }

    /// Doubts about the rules that only some games have. `touched` are the squares where men land.
    [[nodiscard]] HOPSTONE_INLINE Lanes special([[maybe_unused]] const Lanes& touched,
                                                [[maybe_unused]] const Lanes& no_capture) const {
        constexpr bool of_kings =
            (rules.priority != priority::free_choice && rules.priority != priority::most_pieces) ||
            !rules.men_capture_kings || rules.landing != draughts::landing::anywhere || rules.king_may_reverse;
        // The last row can end a chain that would go on, or the reverse.
        constexpr bool of_last_row = rules.crowning == draughts::crowning::mid_capture ||
                                     (rules.crowning == draughts::crowning::ends_move && rules.men_capture_backward);
        Lanes doubts{};
        if constexpr (of_kings) doubts |= now_.kings & ~no_capture;
        if constexpr (of_last_row) doubts |= touched & last_row();
        if constexpr (rules.objective == draughts::objective::first_to_crown) doubts |= now_.kings;
        return doubts;
    }

    lane_boards<Lanes> now_;
    /// The squares from which a man could jump.
    by_way springboards_;
};

}  // namespace hopstone::detail
