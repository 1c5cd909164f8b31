#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <variant>

#include <hopstone/analysis/setup_index.hpp>
#include <hopstone/core/detail/with_setup.hpp>

namespace hopstone {

namespace detail {

constexpr bool same_material(const halma::setup& a, const halma::setup& b) {
    for (int colour = 0; colour < max_players; ++colour) {
        if (a.pegs_of(colour).size() != b.pegs_of(colour).size()) return false;
    }
    return a.seats == b.seats && a.house == b.house;
}

constexpr bool same_material(const draughts::setup& a, const draughts::setup& b) {
    for (const int player : {draughts::white, draughts::black}) {
        if (a.men_of(player).size() != b.men_of(player).size()) return false;
        if (a.kings_of(player).size() != b.kings_of(player).size()) return false;
    }
    return true;
}

}  // namespace detail

template <playable P, rank_type Rank = std::uint64_t>
class position_index;

/// The index of all positions with the men and kings of this one, or with its seats and house rules. It allocates its
/// tables. Fails with `too_large` if they are too many for `Rank`, which may be `uint128`, and with `not_available`
/// under the house rules `play_on` and `teams`, or once a player has left.
template <rank_type Rank = std::uint64_t, playable P>
result<position_index<P, Rank>> index_like(const P& like);

/// A perfect index: it numbers all valid positions with some material, with any player to move, from 0 and without a
/// gap. `index_like` makes one. docs/reference/analysis.md gives the order, which will not change.
template <playable P, rank_type Rank>
class position_index {
public:
    /// Each player to move has an equal share, player 0 first.
    [[nodiscard]] Rank size() const {
        return std::visit([](const auto& setups) { return setups.size(); }, setups_);
    }

    /// Fails with `bad_position` for another game or material, and with `not_available`
    /// while a count of king moves runs.
    result<Rank> rank(const P& position) const {
        if (&position.info() != &like_.info()) {
            return error(errc::bad_position, "the index is for ", like_.info().name, ", not ", position.info().name);
        }
        return position.visit_setup([&]<class Setup>(const auto& /*game*/, const Setup& placed) -> result<Rank> {
            if (!has_material_of(placed)) {
                return error(errc::bad_position, "the position has other pieces, seats or house rules than the index");
            }
            if constexpr (detail::is_draughts_setup<Setup>) {
                if (placed.streaks[0].moves + placed.streaks[1].moves != 0) {
                    return error(errc::not_available, "an index leaves out counts of king moves");
                }
            }
            return std::get<setup_index<Setup, Rank>>(setups_).rank(placed);
        });
    }

    /// Fails with `too_large` from `size()` on.
    result<P> unrank(Rank number) const {
        if (number >= size()) {
            return error(errc::too_large, "the index has ", to_string(uint128(size())), " positions, so no rank ",
                         to_string(uint128(number)));
        }
        return like_.visit_setup([&]<class Setup>(const auto& /*game*/, const Setup& /*placed*/) {
            return detail::with_setup(like_, std::get<setup_index<Setup, Rank>>(setups_).unrank(number));
        });
    }

private:
    template <rank_type Wanted, playable Like>
    friend result<position_index<Like, Wanted>> index_like(const Like& like);

    template <class Setup>
    position_index(const P& like, setup_index<Setup, Rank> setups) : like_(like), setups_(std::move(setups)) {}

    template <class Setup>
    [[nodiscard]] bool has_material_of(const Setup& placed) const {
        return like_.visit_setup([&]<class Own>(const auto& /*game*/, const Own& own) {
            if constexpr (std::is_same_v<Own, Setup>) {
                return detail::same_material(own, placed);
            } else {
                return false;
            }
        });
    }

    P like_;
    std::variant<setup_index<draughts::setup, Rank>, setup_index<halma::setup, Rank>> setups_;
};

template <rank_type Rank, playable P>
result<position_index<P, Rank>> index_like(const P& like) {
    return like.visit_setup([&]<class Setup>(const auto& game, const Setup& placed) -> result<position_index<P, Rank>> {
        auto setups = setup_index<Setup, Rank>::of(game, placed);
        if (!setups) return setups.error();
        return position_index<P, Rank>(like, *std::move(setups));
    });
}

}  // namespace hopstone
