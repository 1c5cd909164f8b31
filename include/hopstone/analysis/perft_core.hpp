#pragma once

#include <cstdint>
#include <type_traits>

#include <hopstone/core/concepts.hpp>
#include <hopstone/core/isa.hpp>
#include <hopstone/core/result.hpp>

// `perft`, without the column generator that draughts needs. halma.hpp includes this, and all else perft.hpp.

namespace hopstone {

inline constexpr int max_perft_depth = 100;

/// What `perft` does at the last ply. The count is the same, but not the time.
enum class leaves : std::uint8_t {
    count,  ///< Counts the moves, of many positions at once.
    list,   ///< Writes the list that a bot would get, for one position at a time.
    play,   ///< Makes every position, many at once.
};

struct perft_options {
    hopstone::leaves leaves = leaves::count;
    /// Counts every route of a capture, as the published English figures do.
    bool routes = false;
    /// Lower it to measure a narrower instruction set.
    isa::limit isa_limit = isa::limit::avx512;
};

namespace detail {

constexpr bool is_perft_depth(int depth) { return depth >= 0 && depth <= max_perft_depth; }

HOPSTONE_COLD constexpr error bad_perft_depth(int depth) {
    return error(errc::too_large, "the depth is 0 to ", max_perft_depth, ", not ", depth);
}

template <class P>
HOPSTONE_NOINLINE constexpr auto perft_moves(const P& position, bool routes) {
    return routes ? position.moves_by_route() : position.legal_moves();
}

template <class P>
concept lists_positions = requires { typename P::position_list; };

template <class P>
concept counts_replies = requires(const P& position) { position.count_replies(); };

/// If this is an incomplete type, include analysis/perft.hpp.
template <class P>
class column_perft;

template <class P>
inline constexpr bool counts_in_columns = false;

template <lists_positions P>
inline constexpr bool counts_in_columns<P> = column_perft<P>::is_available;

template <lists_positions P>
HOPSTONE_NOINLINE constexpr auto perft_positions(const P& position) {
    return position.next_positions();
}

template <class List>
HOPSTONE_INLINE constexpr std::uint64_t use_list(const List& leaves) {
    if (!std::is_constant_evaluated()) keep(leaves.data());
    return leaves.size();
}

/// Makes sure that a list, and if need be each position after it, is really worked out.
template <class P, class List>
HOPSTONE_INLINE constexpr std::uint64_t use_leaves(const P& position, const List& moves, bool play) {
    if (std::is_constant_evaluated()) return moves.size();
    keep(moves.data());
    if (play) {
        for (const auto& move : moves) keep_value(position.after_unchecked(move));
    }
    return moves.size();
}

/// The last two plies, one position at a time. With AVX2 all that it calls is compiled into it, as in a program built
/// for that.
template <bool Play>
struct leaf_kernel {
    template <isa::tag Isa, lists_positions P>
    HOPSTONE_INLINE static constexpr std::uint64_t run(Isa path, const P* position) {
        std::uint64_t nodes = 0;
        for (const P& next : perft_positions(*position)) {
            if constexpr (Play) {
                typename P::position_list leaves;
                next.append_next_positions(leaves, within(path));
                nodes += use_list(leaves);
            } else {
                nodes += use_list(next.legal_moves(within(path)));
            }
        }
        return nodes;
    }
};

template <bool Play, class P>
constexpr std::uint64_t last_two_plies(const P& position, isa::limit most) {
    return with_best_within(most, [&](auto path) {
        if constexpr (lists_positions<P>) {
            return call_kernel<leaf_kernel<Play>>(path, &position);
        } else {
            std::uint64_t nodes = 0;
            for (const auto& move : perft_moves(position, false)) {
                const P next = position.after_unchecked(move);
                nodes += use_leaves(next, next.legal_moves(path), Play);
            }
            return nodes;
        }
    });
}

/// Under this depth, setting up the columns takes longer than they save.
inline constexpr int least_depth_in_columns = 3;

/// With `leaves::count`. It is apart, so that a program that only counts compiles no kernel for lists.
template <class P>
constexpr std::uint64_t count_nodes(const P& position, int depth, isa::limit most) {
    if constexpr (counts_in_columns<P>) {
        if (!std::is_constant_evaluated() && depth >= least_depth_in_columns) {
            return column_perft<P>::run(position, depth, true, most);
        }
    } else if constexpr (counts_replies<P>) {
        const auto count_replies = [&](auto path) { return position.count_replies(path); };
        // Halma floods in vectors, which gain from AVX-512's logic. Lists of captures do not.
        if constexpr (lists_positions<P>) {
            if (depth == 2) return with_best_within(most, count_replies);
        } else {
            if (depth == 2) return with_widest_within(most, count_replies);
        }
    }
    const auto moves = position.legal_moves();
    if (depth == 1) return moves.size();
    std::uint64_t nodes = 0;
    for (const auto& move : moves) nodes += count_nodes(position.after_unchecked(move), depth - 1, most);
    return nodes;
}

template <class P>
constexpr std::uint64_t count_nodes(const P& position, int depth, perft_options chosen) {
    const bool play = chosen.leaves == leaves::play;
    if constexpr (counts_in_columns<P>) {
        if (!std::is_constant_evaluated() && depth >= least_depth_in_columns && play && !chosen.routes) {
            return column_perft<P>::run(position, depth, false, chosen.isa_limit);
        }
    } else if constexpr (counts_replies<P>) {
        if (depth == 2 && play && !chosen.routes) return last_two_plies<true>(position, chosen.isa_limit);
    }
    if constexpr (counts_replies<P>) {
        if (depth == 2 && !play && !chosen.routes) return last_two_plies<false>(position, chosen.isa_limit);
    }
    const auto moves = perft_moves(position, chosen.routes);
    if (depth == 1) return use_leaves(position, moves, play);
    std::uint64_t nodes = 0;
    for (const auto& move : moves) nodes += count_nodes(position.after_unchecked(move), depth - 1, chosen);
    return nodes;
}

}  // namespace detail

/// The number of move sequences of exactly `depth` plies. A finished game has no moves, and draws are ignored.
/// A depth outside 0 to `max_perft_depth` is raised as reading a failed result is (see `bad_result`). In draughts it
/// reserves about 140 KB a ply, and uses little of that.
template <playable P>
HOPSTONE_NOINLINE constexpr std::uint64_t perft(const P& position, int depth) {
    if (!detail::is_perft_depth(depth)) detail::raise(detail::bad_perft_depth(depth));
    return depth == 0 ? 1 : detail::count_nodes(position, depth, isa::limit::avx512);
}

template <playable P>
constexpr std::uint64_t perft(const P& position, int depth, perft_options chosen) {
    if (depth == 0 || !detail::is_perft_depth(depth)) return perft(position, depth);
    if (chosen.leaves == leaves::count && !chosen.routes) return detail::count_nodes(position, depth, chosen.isa_limit);
    return detail::count_nodes(position, depth, chosen);
}

}  // namespace hopstone
