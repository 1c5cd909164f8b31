#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

#include <hopstone/core/options.hpp>
#include <hopstone/halma/detail/rules/seat_reader.hpp>
#include <hopstone/halma/detail/rules/standard_seats.hpp>

namespace hopstone::halma {

/// The players who have finished, first place first.
class finish_order {
public:
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr const std::uint8_t* begin() const { return players_; }
    [[nodiscard]] constexpr const std::uint8_t* end() const { return players_ + size_; }

    [[nodiscard]] constexpr bool contains(int player) const {
        for (const int finished : *this) {
            if (finished == player) return true;
        }
        return false;
    }

    /// Adds a player who is not yet in it. Precondition: `0 <= player < max_players`.
    constexpr void push_back(int player) {
        if (!contains(player) && size_ < max_players) players_[size_++] = static_cast<std::uint8_t>(player);
    }

    friend constexpr bool operator==(const finish_order&, const finish_order&) = default;

private:
    std::uint8_t players_[max_players]{};
    std::uint8_t size_ = 0;
};

/// Players and pegs, free to edit. `position::from` checks it. Nothing here allocates.
/// Precondition throughout: `0 <= colour < max_players`, and a player is seated.
struct setup {
    seating seats{};
    /// By colour.
    std::array<cell_set, max_players> pegs{};
    int to_move = 0;
    house_rules house{};
    /// Only read under `play_on` or `teams`, where the order cannot be seen from the pegs.
    finish_order finished{};

    constexpr cell_set& pegs_of(int colour) { return pegs[static_cast<std::size_t>(colour)]; }
    [[nodiscard]] constexpr const cell_set& pegs_of(int colour) const { return pegs[static_cast<std::size_t>(colour)]; }

    [[nodiscard]] constexpr cell_set pieces_of(int player) const {
        cell_set all;
        for (const int colour : seats.colours_of(player)) all |= pegs_of(colour);
        return all;
    }

    [[nodiscard]] constexpr cell_set occupied() const {
        cell_set all;
        for (const cell_set& colour : pegs) all |= colour;
        return all;
    }

    [[nodiscard]] constexpr std::optional<piece> piece_at(cell place) const {
        for (const int colour : seats.colours_in_play()) {
            if (pegs_of(colour).contains(place)) return piece{seats.owner_of(colour), colour};
        }
        return std::nullopt;
    }

    /// Puts a peg in a hole, in place of any other. Only its `colour` is read.
    constexpr void put(cell place, piece added) {
        remove(place);
        pegs_of(added.colour).insert(place);
    }

    constexpr void remove(cell place) {
        for (cell_set& colour : pegs) colour.erase(place);
    }

    /// What a move does: the two holes exchange what they hold.
    constexpr void exchange(cell one, cell other) {
        for (cell_set& colour : pegs) {
            if (colour.contains(one) == colour.contains(other)) continue;
            const bool leaves_one = colour.contains(one);
            colour.erase(leaves_one ? one : other);
            colour.insert(leaves_one ? other : one);
        }
    }

    /// The players whose pegs have come off under `leavers_come_off`. They keep their seats, and their turns are
    /// skipped.
    [[nodiscard]] constexpr player_set leavers() const {
        player_set gone;
        for (int player = 0; house.leavers_come_off && player < seats.players(); ++player) {
            if (pieces_of(player).empty()) gone.insert(player);
        }
        return gone;
    }

    /// How many colours are in play, which decides the size of the camps.
    [[nodiscard]] constexpr int colour_count() const { return seats.colours_in_play().size(); }

    friend constexpr bool operator==(const setup&, const setup&) = default;
};

/// The seats that the options ask for, with every peg at home. Fails with `bad_options`, or `syntax` in the seats.
HOPSTONE_COLD constexpr result<setup> starting_setup(const definition& game, const options& chosen = {}) {
    detail::seat_list written;
    if (!chosen.seats.empty()) {
        detail::scanner text(chosen.seats);
        const auto read = detail::read_seats(game, text);
        if (!read) return read.error();
        if (!text.at_end()) return text.expected("',' or '+' between seats");
        written = *read;
    }
    const auto seats = written.size != 0 ? seating::of(game, written.players())
                                         : detail::standard_seats(game, chosen.players != 0 ? chosen.players : 2,
                                                                  chosen.colours_each != 0 ? chosen.colours_each : 1);
    if (!seats) return seats.error();
    if (auto valid = detail::check_options(*seats, chosen); !valid) return valid.error();

    setup start{.seats = *seats, .house = chosen.house};
    if (written.size != 0) start.to_move = seats->owner_of(written.seats[0].front());
    for (const int colour : seats->colours_in_play()) start.pegs_of(colour) = game.home(colour, start.colour_count());
    return start;
}

}  // namespace hopstone::halma

namespace hopstone::detail {

constexpr result<void> validate_pegs(const halma::definition& game, const halma::setup& placed) {
    const auto refuse = [](auto... parts) { return error(errc::bad_position, parts...); };
    if (const cell_set outside = placed.occupied() - game.info.board.cells(); !outside.empty()) {
        return no_such_index(game.info, outside.front());
    }
    cell_set taken;
    for (int colour = 0; colour < max_players; ++colour) {
        const cell_set& pegs = placed.pegs_of(colour);
        if (!placed.seats.colours_in_play().contains(colour)) {
            if (pegs.empty()) continue;
            if (colour >= game.corner_count()) return refuse(game.info.name, " has no colour number ", colour);
            return refuse("colour ", game.colour_name(colour), " has pegs but no player");
        }
        if (const cell_set shared = pegs & taken; !shared.empty()) {
            return refuse(cell_noun(game.info), ' ', cell_name(game.info, shared.front()), " holds two pegs");
        }
        const int wanted = game.pegs(placed.colour_count());
        const bool may_lack =
            pegs.empty() ? placed.leavers().contains(placed.seats.owner_of(colour)) : placed.house.fewer_pegs;
        if (pegs.size() > wanted || (pegs.size() < wanted && !may_lack)) {
            return refuse("colour ", game.colour_name(colour), " has ", pegs.size(),
                          pegs.size() == 1 ? " peg" : " pegs", ", and needs ", wanted);
        }
        taken |= pegs;
    }
    return {};
}

constexpr result<void> validate_leavers(const halma::definition& game, const halma::setup& placed) {
    const player_set gone = placed.leavers();
    for (const int player : gone) {
        const auto refuse = [&](std::string_view why) {
            const int colour = placed.seats.colours_of(player).front();
            return error(errc::bad_position, "colour ", game.colour_name(colour), " has no pegs, ", why);
        };
        if (placed.finished.contains(player)) return refuse("and cannot have finished");
        if (placed.house.teams && !gone.contains(*across_from(game, placed.seats, player)))
            return refuse("and partners leave together");
        if (placed.seats.players() - gone.size() <= (placed.house.teams ? 2 : 1))
            return refuse("and that leaves nobody to play against");
    }
    return {};
}

/// For `if constexpr` in code that serves every family. An `any_position` is no position of either.
template <class Setup>
concept is_halma_setup = std::same_as<std::remove_cvref_t<Setup>, halma::setup>;

template <class P>
concept is_halma_position = halma::variant<typename P::variant_type>;

/// For the fast paths that are no members of a position.
struct state_access {
    template <class Position>
    static constexpr auto& of(Position& whole) {
        return whole.state_;
    }

    /// A position with just the set-up's house rules, so that one generator can serve games that differ in those.
    /// Precondition: the set-up is valid and settled.
    template <class Position>
    static constexpr Position make(const halma::setup& placed) {
        return Position(placed);
    }
};

}  // namespace hopstone::detail

namespace hopstone::halma {

/// Checks that a set-up is a valid position. Fails with `bad_position`, `bad_options` or `no_such_cell`.
constexpr result<void> validate(const definition& game, const setup& placed) {
    const int players = placed.seats.players();
    if (auto valid = detail::check_seats(game, placed.seats.by_player()); !valid) return valid;
    if (placed.to_move < 0 || placed.to_move >= players) {
        return error(errc::bad_position, "there is no player ", placed.to_move, " to move");
    }
    for (const int player : placed.finished) {
        if (player >= players) return error(errc::bad_position, "there is no player ", player, " to have finished");
    }
    for (int player = 0; placed.house.teams && player < players; ++player) {
        if (players >= 4 && detail::across_from(game, placed.seats, player)) continue;
        return error(errc::bad_options, "teams need four or six players, each with a partner opposite");
    }
    setup whole = placed;
    whole.house = placed.house | game.rules.house;
    if (auto valid = detail::validate_pegs(game, whole); !valid) return valid;
    return detail::validate_leavers(game, whole);
}

}  // namespace hopstone::halma
