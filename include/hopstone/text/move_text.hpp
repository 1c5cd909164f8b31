#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <hopstone/board/detail/position_members.hpp>
#include <hopstone/text/cell_text.hpp>
#include <hopstone/text/detail/matching_moves.hpp>

namespace hopstone::detail {

/// Whether a route of this game takes what it jumps.
template <playable P>
constexpr bool takes_pieces(const P& position, const route& way) {
    if constexpr (requires { requires jumping::variant<typename P::variant_type>; }) {
        return P::variant_type::rules.captures && !way.jumped().empty();
    } else {
        return position.info().family == family::draughts && !way.jumped().empty();
    }
}

/// Precondition: a piece stands on `from`, and the game is not Halma.
template <playable P>
refuser refuser_of(const P& position, cell from) {
    const piece there = *position.piece_at(from);
    const bool ranked = position.info().family == family::draughts;
    return {position.info(), !ranked ? "piece" : there.king ? "king" : "man", colour_word(there.player)};
}

inline std::string ends_text(const variant_info& game, cell from, cell to, bool captures) {
    const cell ends[] = {from, to};
    return join_cells<std::string>(game, ends, captures ? 'x' : '-');
}

template <class Definition, class Setup, class Move>
void find_paths(const Definition& game, const Setup& placed, std::span<const Move> moves, std::span<route> found) {
    using compact = std::conditional_t<is_halma_setup<Setup>, halma::move, any_move>;
    for (std::size_t i = 0; i < moves.size(); ++i) found[i] = path(game, placed, compact::of_unchecked(moves[i]));
}

template <class Move>
void find_paths(const draughts::definition& game, const draughts::setup& placed, std::span<const Move> moves,
                std::span<route> found) {
    any_move_list captures;
    captures.append(moves);
    captures.keep_if([](const any_move& move) { return move.is_capture(); });
    drop_twins(captures);
    const auto place_of = [&](const any_move& capture) {
        return static_cast<std::size_t>(std::lower_bound(captures.begin(), captures.end(), capture) - captures.begin());
    };
    std::vector<route> ways(captures.size());
    std::vector<bool> known(captures.size());
    for (const cell from : placed.pieces_of(placed.to_move)) {
        for_each_capture_from(game, placed, captures, route(from), [&](std::size_t index, const route& way) {
            if (!known[index]) ways[index] = way;
            known[index] = true;
        });
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
        found[i] = moves[i].is_capture() ? ways[place_of(moves[i])] : route::step(moves[i].from(), moves[i].to());
    }
}

}  // namespace hopstone::detail

namespace hopstone {

/// The `path` of each of these moves, found in one search. Precondition: the moves are legal.
template <playable P>
std::vector<route> paths(const P& position, std::span<const typename P::move_type> moves) {
    std::vector<route> found(moves.size());
    position.visit_setup([&](const auto& game, const auto& placed) { detail::find_paths(game, placed, moves, found); });
    return found;
}

/// A whole route: "116-105-82", "4x27x38x15", or "pass" if it is empty. Precondition: its cells are on the board.
template <playable P>
std::string to_string(const P& position, const route& way) {
    if (way.empty()) return "pass";
    return detail::join_cells<std::string>(position.info(), way.cells(),
                                           detail::takes_pieces(position, way) ? 'x' : '-');
}

/// The move that a route makes, as its ends: "32-28" or "28x19". If several `legal` moves share them, the whole route.
template <playable P>
std::string to_string(const P& position, const route& way, std::span<const typename P::move_type> legal) {
    if (way.empty() || detail::shares_ends(legal, way.front(), way.back())) return to_string(position, way);
    return detail::ends_text(position.info(), way.front(), way.back(), detail::takes_pieces(position, way));
}

/// A legal move as its ends or, if several `legal` moves have those ends, as its whole path.
template <playable P>
HOPSTONE_NOINLINE std::string to_string(const P& position, const typename P::move_type& move,
                                        std::span<const typename P::move_type> legal) {
    if (move.is_pass() || (move.is_capture() && detail::shares_ends(legal, move.from(), move.to()))) {
        return to_string(position, position.path(move));
    }
    return detail::ends_text(position.info(), move.from(), move.to(), move.is_capture());
}

/// A legal move as its ends or, if they are ambiguous, as its whole path. For a capture, this lists the legal moves.
template <playable P>
HOPSTONE_NOINLINE std::string to_string(const P& position, const typename P::move_type& move) {
    if (!move.is_capture()) return to_string(position, move, {});
    return to_string(position, move, position.legal_moves());
}

}  // namespace hopstone

namespace hopstone::detail {

template <playable P>
HOPSTONE_COLD error fits_several(const P& position, std::span<const typename P::move_type> moves,
                                 std::string_view text) {
    const std::vector<route> ways = paths(position, moves.first(moves.size() < 4 ? moves.size() : 4));
    std::string choices;
    for (const route& way : ways) choices.append(choices.empty() ? "" : " or ").append(to_string(position, way));
    const route& first = ways.front();
    const refusal why =
        refuser_of(position, first.front())
            .showing(first.cells(), !first.jumped().empty())
            .because(refusal_reason::ambiguous, {first.front(), first.back()}, static_cast<int>(moves.size()));
    return error(errc::ambiguous_move, quote(text), " fits ", moves.size(), " moves: write ", choices).because(why);
}

template <playable P>
result<typename P::move_type> move_meant(const P& position, const written_move& written, std::string_view text,
                                         std::span<const typename P::move_type> legal = {}) {
    const auto moves = matching_moves(position, written, legal);
    if (moves.empty()) return position.refusal(written.cells);
    // A Halma move is its ends.
    if constexpr (!is_halma_position<P>) {
        if (moves.size() > 1) return fits_several(position, moves, text);
    }
    return moves.front();
}

/// The checks of a route that need no legal moves.
template <playable P>
result<void> check_route(const P& position, const route& way) {
    for (const cell place : way) {
        if (!position.info().board.contains(place)) return no_such_index(position.info(), place);
    }
    if (way.size() == 1) return error(errc::illegal_move, "the route ends where it begins, without a step or a jump");
    if (way.empty() && position.info().family != family::halma) return position.refusal({});
    return {};
}

}  // namespace hopstone::detail

namespace hopstone {

/// The one legal move that a text means. It fails with `syntax`, `no_such_cell` or `too_large` and an offset, with
/// `ambiguous_move`, or with the reason why the move is not legal.
template <playable P>
HOPSTONE_NOINLINE result<typename P::move_type> parse_move(const P& position, std::string_view text) {
    const result<detail::written_move> written = detail::read_move(position.info(), text);
    if (!written) return written.error();
    return detail::move_meant(position, *written, text);
}

/// The route of the move that a text means, through the text's cells. For just the ends, it is the move's `path`.
template <playable P>
result<route> parse_route(const P& position, std::string_view text) {
    const result<typename P::move_type> move = parse_move(position, text);
    if (!move) return move.error();
    return detail::route_as_written(position, *move, detail::read_move(position.info(), text)->cells);
}

}  // namespace hopstone
