#pragma once

#include <cstdint>
#include <optional>

#include <hopstone/board/detail/position_members.hpp>
#include <hopstone/draughts/detail/rules/effect.hpp>
#include <hopstone/draughts/detail/rules/moves.hpp>
#include <hopstone/halma/detail/rules/moves.hpp>

namespace hopstone::detail {

/// A position under any rules, played by its family's rule book. It has what `position_model_for` and `perft` need.
template <class Definition, class Setup>
class plain_position : public position_members<plain_position<Definition, Setup>> {
public:
    using list_type = any_move_list;

    /// Keeps a pointer to `game`. Precondition: the set-up is valid.
    plain_position(const Definition& game, const Setup& placed) : game_(&game), placed_(placed) {
        settle(game, placed_);
    }

    [[nodiscard]] const Setup& setup() const { return placed_; }
    template <class Use>
    auto visit_setup(Use use) const {
        return use(*game_, placed_);
    }
    [[nodiscard]] const variant_info& info() const { return game_->info; }
    [[nodiscard]] cell_set pieces_of(int player) const { return placed_.pieces_of(player); }
    [[nodiscard]] int players() const { return players_in(placed_); }
    [[nodiscard]] int to_move() const { return placed_.to_move; }
    [[nodiscard]] std::optional<piece> piece_at(cell place) const { return placed_.piece_at(place); }
    [[nodiscard]] int count_kings(int player) const { return kings_in(placed_, player); }
    [[nodiscard]] int count_men(int player) const { return placed_.pieces_of(player).size() - count_kings(player); }

    [[nodiscard]] any_move_list legal_moves() const { return detail::legal_moves(*game_, placed_); }
    [[nodiscard]] any_move_list moves_by_route() const { return detail::legal_moves(*game_, placed_, true); }
    [[nodiscard]] bool has_move() const { return detail::has_move(*game_, placed_); }
    [[nodiscard]] bool has_capture() const { return detail::has_capture(*game_, placed_); }
    [[nodiscard]] player_set winners() const { return has_move() ? player_set{} : detail::winners(*game_, placed_); }
    [[nodiscard]] std::uint64_t hash() const { return hash_of(placed_); }

    [[nodiscard]] HOPSTONE_NOINLINE plain_position after_unchecked(const any_move& played) const {
        plain_position next = *this;
        make_move(*game_, next.placed_, played);
        return next;
    }

    [[nodiscard]] plain_position with(const Setup& placed) const { return {*game_, placed}; }

    friend bool operator==(const plain_position& a, const plain_position& b) { return a.placed_ == b.placed_; }

private:
    static int players_in(const draughts::setup& /*placed*/) { return 2; }
    static int players_in(const halma::setup& placed) { return placed.seats.players(); }
    static int kings_in(const draughts::setup& placed, int player) { return placed.kings_of(player).size(); }
    static int kings_in(const halma::setup& /*placed*/, int /*player*/) { return 0; }

    const Definition* game_;
    Setup placed_;
};

}  // namespace hopstone::detail
