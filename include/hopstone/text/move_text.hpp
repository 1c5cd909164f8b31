#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <hopstone/text/cell_text.hpp>
#include <hopstone/text/detail/matching_moves.hpp>

namespace hopstone::inline v1::detail {

inline std::string join_cells(const variant_info& game, std::span<const cell> cells, char separator) {
    std::string text;
    for (const cell place : cells) {
        if (!text.empty()) text += separator;
        text += cell_name(game, place);
    }
    return text;
}

}  // namespace hopstone::inline v1::detail

namespace hopstone::inline v1 {

/// A whole route: "116-105-82", "4x27x38x15", or "pass" if it is empty. Precondition: its cells are on the board.
template <playable P>
std::string to_string(const P& position, const route& way) {
    if (way.empty()) return "pass";
    const bool captures = position.info().family == family::draughts && !way.jumped().empty();
    return detail::join_cells(position.info(), way.cells(), captures ? 'x' : '-');
}

/// A move by its ends, "32-28" or "28x19", or with its whole route if they fit another of the `legal` moves too.
/// Precondition: it is legal.
template <playable P>
HOPSTONE_NOINLINE std::string to_string(const P& position, const typename P::move_type& move,
                                        std::span<const typename P::move_type> legal) {
    bool shares_ends = false;
    for (const auto& other : legal)
        shares_ends |= other != move && other.from() == move.from() && other.to() == move.to();
    if (move.is_pass() || (move.is_capture() && shares_ends)) return to_string(position, position.path(move));
    const cell ends[] = {move.from(), move.to()};
    return detail::join_cells(position.info(), ends, move.is_capture() ? 'x' : '-');
}

/// The same, but for a capture it finds the legal moves itself.
template <playable P>
std::string to_string(const P& position, const typename P::move_type& move) {
    if (!move.is_capture()) return to_string(position, move, {});
    return to_string(position, move, position.legal_moves());
}

/// The one legal move that a text means. It fails with `syntax`, `no_such_cell` or `too_large` and an offset, with
/// `ambiguous_move`, or with the reason why the move is not legal.
template <playable P>
result<typename P::move_type> parse_move(const P& position, std::string_view text) {
    const result<detail::written_move> written = detail::read_move(position.info(), text);
    if (!written) return written.error();
    const auto moves = detail::matching_moves(position, *written);
    if (moves.empty()) return position.refusal(written->cells);
    if (moves.size() == 1) return moves.front();

    std::string choices;
    for (std::size_t i = 0; i < moves.size() && i < 4; ++i) {
        choices += (i == 0 ? "" : " or ") + to_string(position, position.path(moves[i]));
    }
    return error(errc::ambiguous_move, detail::quote(text), " fits ", moves.size(), " moves: write ", choices);
}

}  // namespace hopstone::inline v1
