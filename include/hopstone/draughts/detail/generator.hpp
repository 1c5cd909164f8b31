#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <hopstone/core/isa.hpp>
#include <hopstone/draughts/detail/capture_search.hpp>
#include <hopstone/draughts/detail/move_sinks.hpp>
#include <hopstone/draughts/detail/reply_counter.hpp>

namespace hopstone::inline v1::detail {

/// Finds the moves of a draughts position. Quiet moves and single jumps are found for all pieces at once and handed to
/// a sink as sets; only longer captures, and those of flying kings, need `capture_search`.
template <draughts::variant V>
class draughts_generator {
    using boards = draughts_bitboards<V>;
    using layout = typename boards::layout;
    using bits = typename boards::bits;
    using move = draughts::move<V>;
    using priority = draughts::priority;
    static constexpr draughts::rule_set rules = V::rules;
    static constexpr const draughts::definition& game = boards::game;
    static constexpr bool kings_fly = rules.king_capture == draughts::range::flying;

    template <class Use>
    HOPSTONE_INLINE static constexpr void for_each_capture_direction(Use use) {
        for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
            if constexpr (game.captures_along(Way)) use.template operator()<Way>();
        });
    }

    /// At most one piece can arrive on a square from each direction, which bounds quiet moves and single jumps alike.
    static constexpr std::size_t most_arrivals() {
        int arrivals = 0;
        for (const direction way : all_directions) {
            if (game.captures_along(way)) arrivals += count(layout::table.inside[static_cast<int>(way)]);
        }
        return static_cast<std::size_t>(arrivals);
    }

public:
    /// The least room that `write` may be given.
    static constexpr std::size_t room = (rules.compulsory_capture ? 1 : 2) * most_arrivals() + listing_sink<V>::slack;

    /// Returns the number of moves written, or `no_room`. Precondition: `out.size() >= room`.
    struct write {
        template <isa::tag Isa>
        HOPSTONE_INLINE static constexpr std::size_t run(Isa path, const boards* state, std::span<move> out,
                                                         same_effect routes) {
            boards local = state->copy();
            listing_sink<V> sink(out.data());
            const bits attackers = generate(local, sink);
            if (!attackers) return sink.size();
            return plus(sink.size(), find_chains(path, local, attackers, out.subspan(sink.size()), routes));
        }
    };

    /// Returns the number of moves, or `no_room` if only a longer list can tell.
    struct tally {
        template <isa::tag Isa>
        HOPSTONE_INLINE static constexpr std::size_t run(Isa path, const boards* state) {
            counting_sink<V> sink;
            const bits attackers = generate(*state, sink);
            if (!attackers) return sink.size();
            move scratch[room];
            return plus(sink.size(), find_chains(path, *state, attackers, scratch, same_effect::merge));
        }
    };

    /// Returns the move that 64 random bits choose, or nothing if there is none or if it takes a search to tell.
    struct pick {
        template <isa::tag Isa>
        HOPSTONE_INLINE static constexpr std::optional<move> run(Isa /*path*/, const boards* state,
                                                                 std::uint64_t drawn) {
            picking_sink<V> sink;
            if (generate(*state, sink) || sink.size() == 0) return std::nullopt;
            return sink.pick(drawn);
        }
    };

    static constexpr bool has_capture(const boards& state) {
        if (state.won_by_crowning()) return false;
        return any_jumpers(state, men_of(state), short_kings(state)) || flying_attackers(state);
    }

    static constexpr bool has_move(const boards& state) {
        bits movers{};
        for_each_direction([&]<direction Way>() HOPSTONE_INLINE { movers |= steppers<Way>(state); });
        return !state.won_by_crowning() && (movers || has_capture(state));
    }

    /// Whether a piece can step or slide from one bit to another, leaving captures aside.
    static constexpr bool is_quiet_move(const boards& state, int from, int to) {
        const bool slides = rules.king_move == draughts::range::flying && has(state.kings, from);
        bits targets{};
        for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
            if constexpr (game.moves_along(Way)) {
                const bits mover = steppers<Way>(state) & single<bits>(from);
                targets |=
                    slides ? layout::template slide<Way>(mover, state.empty()) : layout::template step<Way>(mover);
            }
        });
        return !state.won_by_crowning() && has(targets & state.empty(), to);
    }

private:
    HOPSTONE_INLINE static constexpr bits men_of(const boards& state) { return state.own & ~state.kings; }
    HOPSTONE_INLINE static constexpr bits short_kings(const boards& state) {
        return kings_fly ? bits{} : state.own & state.kings;
    }

    /// The men and kings that have a quiet move in one direction.
    template <direction Way>
    HOPSTONE_INLINE static constexpr bits steppers([[maybe_unused]] const boards& state) {
        if constexpr (game.moves_along(Way)) {
            constexpr bool for_white = game.man_moves(draughts::white, Way);
            constexpr bool for_black = game.man_moves(draughts::black, Way);
            const bits men = choose(state.player == draughts::white ? for_white : for_black, men_of(state), bits{});
            return (men | state.free_kings()) & layout::template before<Way>(state.empty());
        }
        return {};
    }

    /// The squares from which a short jump in one direction takes one of `prey`.
    template <direction Way>
    HOPSTONE_INLINE static constexpr bits springboards(const boards& state, const bits& prey) {
        return layout::template before<Way>(prey & layout::template before<Way>(state.empty()));
    }

    /// Those of some men and short kings that can jump in one direction.
    template <direction Way>
    HOPSTONE_INLINE static constexpr bits jumpers(const boards& state, const bits& men, const bits& kings) {
        const bits able = choose(state.template men_capture<Way>(), men, bits{});
        if constexpr (rules.men_capture_kings) return (able | kings) & springboards<Way>(state, state.enemy);
        return (able & springboards<Way>(state, state.prey_of_men())) | (kings & springboards<Way>(state, state.enemy));
    }

    HOPSTONE_INLINE static constexpr bits any_jumpers(const boards& state, const bits& men, const bits& kings) {
        bits found{};
        for_each_capture_direction([&]<direction Way>() HOPSTONE_INLINE { found |= jumpers<Way>(state, men, kings); });
        return found;
    }

    /// The king itself if it can capture by flying, or else nothing.
    HOPSTONE_INLINE static constexpr bits if_flying_attacker([[maybe_unused]] const boards& state,
                                                             [[maybe_unused]] int king) {
        bits victims{};
        if constexpr (kings_fly) {
            for_each_capture_direction([&]<direction Way>() HOPSTONE_INLINE {
                victims |=
                    layout::template sight<Way>(king, state.empty()) & layout::template before<Way>(state.empty());
            });
        }
        return choose(static_cast<bool>(victims & state.enemy), single<bits>(king), bits{});
    }

    static constexpr bits flying_attackers(const boards& state) {
        bits found{};
        for_each_bit(state.own & state.kings,
                     [&](int king) HOPSTONE_INLINE { found |= if_flying_attacker(state, king); });
        return found;
    }

    /// Hands over the kings' quiet moves and returns `flying_attackers`, since one look along the rays gives both.
    template <class Sink>
    HOPSTONE_INLINE static constexpr bits king_moves(const boards& state, Sink& sink) {
        const bits empty = state.empty();
        if constexpr (rules.king_move == draughts::range::flying) {
            bits attackers{};
            for_each_bit(state.own & state.kings, [&](int king) HOPSTONE_INLINE {
                const bits open = choose(!boards::has_streaks || has(state.free_kings(), king), empty, bits{});
                attackers |= if_flying_attacker(state, king);
                for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
                    if constexpr (game.moves_along(Way))
                        sink.template ray<Way>(king, count(layout::template sight<Way>(king, empty) & open));
                });
            });
            return attackers;
        } else {
            if (!(state.own & state.kings)) return {};
            for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
                if constexpr (game.moves_along(Way))
                    sink.template steps<Way>(state.free_kings() & layout::template before<Way>(empty));
            });
            return kings_fly ? flying_attackers(state) : bits{};
        }
    }

    template <int Player, class Sink>
    HOPSTONE_INLINE static constexpr void man_moves(const boards& state, Sink& sink) {
        for_each_direction([&]<direction Way>() HOPSTONE_INLINE {
            if constexpr (game.man_moves(Player, Way))
                sink.template steps<Way>(men_of(state) & layout::template before<Way>(state.empty()));
        });
    }

    /// Whether the short pieces' captures are all single jumps, and all as good as each other. A second jump is never
    /// back over the first victim, as the origin still counts as occupied.
    HOPSTONE_INLINE static constexpr bool only_single_jumps(const boards& state, const bits& attackers) {
        bits men{};
        bits kings{};
        bits victims{};
        for_each_capture_direction([&]<direction Way>() HOPSTONE_INLINE {
            constexpr int stride = layout::stride(Way);
            men |= shift<2 * stride>(jumpers<Way>(state, men_of(state), bits{}));
            kings |= shift<2 * stride>(jumpers<Way>(state, bits{}, short_kings(state)));
            victims |= shift<stride>(jumpers<Way>(state, men_of(state), short_kings(state)));
        });
        bits doubts = any_jumpers(state, men, kings);
        if constexpr (rules.crowning == draughts::crowning::mid_capture) doubts |= men & state.last_row();
        if constexpr (rules.priority != priority::free_choice && rules.priority != priority::most_pieces) {
            doubts |= (attackers | victims) & state.kings;
        }
        return !doubts;
    }

    /// Hands over all moves but the captures that need a search, and returns the pieces that have those.
    template <class Sink>
    HOPSTONE_INLINE static constexpr bits generate(const boards& state, Sink& sink) {
        if (state.won_by_crowning()) return {};
        const bits short_attackers = any_jumpers(state, men_of(state), short_kings(state));
        const bits fliers = king_moves(state, sink);
        const bits attackers = short_attackers | fliers;

        if (attackers && rules.compulsory_capture) {
            sink.clear();
        } else if (state.player == draughts::white) {
            man_moves<draughts::white>(state, sink);
        } else {
            man_moves<draughts::black>(state, sink);
        }
        if (!attackers || fliers || !only_single_jumps(state, short_attackers)) return attackers;

        for_each_capture_direction([&]<direction Way>() HOPSTONE_INLINE {
            sink.template jumps<Way>(jumpers<Way>(state, men_of(state), short_kings(state)));
        });
        return {};
    }

    struct search {
        template <isa::tag Isa>
        HOPSTONE_INLINE static constexpr std::size_t run(Isa /*path*/, const boards* state, bits attackers,
                                                         std::span<move> out, same_effect routes) {
            best_captures<V> found(*state, out, routes);
            capture_search<V> chains(*state, found);
            const bits fliers = kings_fly ? attackers & state->kings : bits{};
            for_each_bit(attackers ^ fliers, [&](int origin) HOPSTONE_INLINE { chains.from_short_piece(origin); });
            if constexpr (kings_fly)
                for_each_bit(fliers, [&](int origin) HOPSTONE_INLINE { chains.from_flying_king(origin); });
            return found.size();
        }
    };

    /// Writes the best captures of some attackers, and returns their number or `no_room`.
    template <isa::tag Isa>
    HOPSTONE_INLINE static constexpr std::size_t find_chains(Isa path, const boards& state, const bits& attackers,
                                                             std::span<move> out, same_effect routes) {
        boards copy = state.copy();
        return call_kernel<search>(path, static_cast<const boards*>(&copy), attackers, out, routes);
    }

    HOPSTONE_INLINE static constexpr std::size_t plus(std::size_t quiet, std::size_t captures) {
        return rules.compulsory_capture || captures == no_room ? captures : quiet + captures;
    }
};

}  // namespace hopstone::inline v1::detail
