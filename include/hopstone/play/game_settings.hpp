#pragma once

namespace hopstone::inline v1 {

/// What a game needs to know at its start that a position does not say.
struct game_settings {
    /// Halma: the turns, of all players together, after which the game ends. Zero is no limit.
    int turn_limit = 0;
    /// Draughts: the plies already on the leading draw count, as in a FEN's H field.
    int draw_plies = 0;
    /// The number of the first move, as in a FEN's F field.
    int move_number = 1;

    friend constexpr bool operator==(const game_settings&, const game_settings&) = default;
};

}  // namespace hopstone::inline v1
