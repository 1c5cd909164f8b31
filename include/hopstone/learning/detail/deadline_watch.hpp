#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <hopstone/learning/detail/seen_pieces.hpp>
#include <hopstone/play/detail/departures.hpp>
#include <hopstone/runtime/any_game.hpp>

namespace hopstone::detail {

/// Who has left a game of Halma, and how near the others are to the deadline.
class deadline_watch {
public:
    /// For draughts, where nobody leaves a game that goes on.
    deadline_watch() = default;

    /// Precondition: it is a game of Halma, and not over.
    explicit deadline_watch(const any_game& game)
        : deadline_(game.settings().deadline), move_number_(game.move_number()), gone_(departures::in(game)) {
        const halma::definition& rules = *game.position().variant().halma_definition();
        const halma::setup first = *game.start_position().halma_setup();
        for (const int player : first.leavers()) left_[static_cast<std::size_t>(player)] = 1;
        for (const int player : gone_.order) note_leaver(rules, first, player);
        for (int player = 0; player < game.players(); ++player) {
            from_move_[static_cast<std::size_t>(player)] = deadline_ * first.seats.colours_of(player).size();
        }
    }

    [[nodiscard]] const player_order& order() const { return gone_.order; }
    [[nodiscard]] bool has_deadline() const { return deadline_ != 0; }
    [[nodiscard]] bool has_leavers() const { return left_ != decltype(left_){}; }

    /// 1 for the first side to leave, and so on, or 0. Those who had no pegs at the start share the 1.
    [[nodiscard]] std::uint8_t left(int player) const { return left_[static_cast<std::size_t>(player)]; }

    /// As `any_game::turns_to_deadline`. Precondition: there is a deadline, and the player has more turns.
    [[nodiscard]] int turns_to_deadline(int player, int mover) const {
        return (std::max)(0, from_move_[static_cast<std::size_t>(player)] - move_number_ - (player < mover ? 1 : 0));
    }

    /// Does to the position that a move has `reached`, and to its pieces, what a game does. Says if that ends it.
    HOPSTONE_INLINE bool follow(const observation_layout& layout, any_position& reached, seen_pieces& pieces,
                                int mover) {
        const bool is_due = has_deadline() && move_number_ >= from_move_[static_cast<std::size_t>(mover)];
        if (gone_.order.empty() && !(is_due && may_block(layout, reached, pieces, mover))) return false;
        return settle(layout, reached, pieces, mover);
    }

    void pass_turn(int mover, int next) { move_number_ += next <= mover ? 1 : 0; }

private:
    /// Spares most turns a position's whole set-up, which is slow to get.
    static bool may_block(const observation_layout& layout, const any_position& reached, const seen_pieces& pieces,
                          int mover) {
        const halma::definition& rules = *reached.variant().halma_definition();
        const halma::setup placed = pieces.halma_setup(layout);
        for (const int colour : layout.seats.colours_in_play() - layout.seats.colours_of(mover)) {
            if (is_waiting(rules, placed, colour)) return true;
        }
        return false;
    }

    HOPSTONE_NOINLINE bool settle(const observation_layout& layout, any_position& reached, seen_pieces& pieces,
                                  int mover) {
        const bool ends = after_turn(reached, gone_, mover, move_number_, deadline_).has_value();
        if (!gone_.order.contains(mover)) return ends;
        const halma::setup placed = *reached.halma_setup();
        note_leaver(*reached.variant().halma_definition(), placed, mover);
        for (const cell hole : pieces.occupied() - placed.occupied()) pieces.remove(layout, hole);
        return ends;
    }

    void note_leaver(const halma::definition& rules, const halma::setup& placed, int player) {
        const auto place = static_cast<std::uint8_t>(*std::max_element(left_.begin(), left_.end()) + 1);
        for (const int member : side_of(rules, placed, player)) left_[static_cast<std::size_t>(member)] = place;
    }

    int deadline_ = 0;
    int move_number_ = 1;
    /// By player, as is the next.
    std::array<int, max_players> from_move_{};
    std::array<std::uint8_t, max_players> left_{};
    departures gone_;
};

}  // namespace hopstone::detail
