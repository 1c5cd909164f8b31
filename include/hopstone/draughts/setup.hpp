#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <type_traits>

#include <hopstone/core/options.hpp>
#include <hopstone/core/result.hpp>
#include <hopstone/draughts/definition.hpp>

namespace hopstone::draughts {

/// The quiet moves that one king has made in a row, in games with a `king_streak_limit`.
struct king_streak {
    int moves = 0;
    /// Where that king stands, if `moves` is not zero.
    cell king{};

    friend constexpr bool operator==(const king_streak&, const king_streak&) = default;
};

/// Pieces on a board, free to edit. `position::from` checks it. Nothing here allocates.
struct setup {
    /// The men and kings of `white` and of `black`.
    std::array<cell_set, 2> pieces{};
    cell_set kings{};
    int to_move = white;
    std::array<king_streak, 2> streaks{};

    [[nodiscard]] constexpr const cell_set& pieces_of(int player) const { return pieces[player == white ? 0 : 1]; }
    [[nodiscard]] constexpr cell_set men_of(int player) const { return pieces_of(player) - kings; }
    [[nodiscard]] constexpr cell_set kings_of(int player) const { return pieces_of(player) & kings; }
    [[nodiscard]] constexpr cell_set occupied() const { return pieces[white] | pieces[black]; }
    constexpr king_streak& streak_of(int player) { return streaks[player == white ? 0 : 1]; }
    [[nodiscard]] constexpr king_streak streak_of(int player) const { return streaks[player == white ? 0 : 1]; }

    [[nodiscard]] constexpr std::optional<piece> piece_at(cell place) const {
        if (!occupied().contains(place)) return std::nullopt;
        const int player = pieces[white].contains(place) ? white : black;
        return piece{player, player, kings.contains(place)};
    }

    /// Puts a piece on a square, in place of any other. Its `colour` is not read.
    constexpr void put(cell place, piece added) {
        remove(place);
        pieces[added.player == white ? 0 : 1].insert(place);
        if (added.king) kings.insert(place);
    }

    constexpr void remove(cell place) {
        pieces[white].erase(place);
        pieces[black].erase(place);
        kings.erase(place);
    }

    friend constexpr bool operator==(const setup&, const setup&) = default;
};

/// The men on their rows, and the first player to move.
constexpr setup starting_setup(const definition& game) {
    setup start{.to_move = game.rules.first_player};
    for (const cell place : game.info.board.cells()) {
        for (const int player : {white, black}) {
            const int row = game.rows_behind(player, place) - game.rules.empty_back_rows;
            if (row >= 0 && row < game.starting_rows()) start.put(place, {.player = player});
        }
    }
    return start;
}

/// Checks that a set-up is a valid position. Fails with `bad_position` or `no_such_cell`. Any number of pieces is
/// allowed.
constexpr result<void> validate(const definition& game, const setup& placed) {
    const auto refuse = [](auto... parts) { return error(errc::bad_position, parts...); };
    const auto name = [&](cell place) { return detail::cell_name(game.info, place); };
    const topology& board = game.info.board;

    if (placed.to_move != white && placed.to_move != black) return refuse("there is no player ", placed.to_move);
    if (const cell_set outside = (placed.occupied() | placed.kings) - board.cells(); !outside.empty()) {
        return detail::no_such_index(game.info, outside.front());
    }
    if (const cell_set shared = placed.pieces[white] & placed.pieces[black]; !shared.empty()) {
        return refuse("square ", name(shared.front()), " holds both a white and a black piece");
    }
    if (const cell_set ownerless = placed.kings - placed.occupied(); !ownerless.empty()) {
        return refuse("the king on ", name(ownerless.front()), " has no colour");
    }
    for (const int player : {white, black}) {
        for (const cell man : placed.men_of(player)) {
            if (!game.crowns(player, man)) continue;
            return refuse(detail::colour_word(player), "'s man on ", name(man),
                          " stands on its last row, so it must be a king");
        }
        const king_streak streak = placed.streak_of(player);
        if (streak.moves < 0 || streak.moves > game.rules.king_streak_limit) {
            return refuse(detail::colour_word(player), " has a count of ", streak.moves, " king moves, but ",
                          game.info.name, " counts up to ", game.rules.king_streak_limit);
        }
        if (streak.moves > 0 && !placed.kings_of(player).contains(streak.king)) {
            return refuse(detail::colour_word(player), "'s count of king moves names a square without such a king");
        }
    }
    return {};
}

}  // namespace hopstone::draughts

namespace hopstone::detail {

/// Refuses the options that only Halma has.
constexpr result<void> check_options(const draughts::definition& game, const options& chosen) {
    const auto refuse = [&](auto... parts) { return error(errc::bad_options, game.info.name, parts...); };
    if (chosen.players != 0 && chosen.players != 2) return refuse(" is for 2 players, not ", chosen.players);
    if (chosen.colours_each != 0 && chosen.colours_each != 1) {
        return refuse(" gives each player 1 colour, not ", chosen.colours_each);
    }
    if (!chosen.seats.empty()) return refuse(" has no seats to choose");
    if (chosen.house != house_rules{}) return refuse(" has no house rules to choose");
    if (chosen.turn_limit != 0) return refuse(" has draw rules, not a turn limit");
    return {};
}

/// For `if constexpr` in code that serves every family. An `any_position` is no position of either.
template <class Setup>
concept is_draughts_setup = std::same_as<std::remove_cvref_t<Setup>, draughts::setup>;

template <class P>
concept is_draughts_position = draughts::variant<typename P::variant_type>;

}  // namespace hopstone::detail
