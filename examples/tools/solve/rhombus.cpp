#include "rhombus.hpp"

#include <hopstone/analysis/halma_predecessors.hpp>
#include <hopstone/analysis/setup_index.hpp>
#include <hopstone/analysis/symmetries.hpp>
#include <hopstone/board/shapes.hpp>

namespace hopstone::solve {
namespace {

template <int Size = smallest_rhombus>
const topology& rhombus_of(int size) {
    if constexpr (Size < largest_rhombus) {
        if (size > Size) return rhombus_of<Size + 1>(size);
    }
    return topology_of<rhombus<Size>>;
}

/// Precondition: player 0 is to move.
verdict examine_pegs(const halma::definition& game, const halma::setup& placed) {
    if (halma::all_colours_home(game, placed, 0)) return verdict::illegal;
    if (halma::all_colours_home(game, placed, 1)) return verdict::newly_lost;

    // The one house rule bars only moves into the opponent's goal, which is the mover's home.
    const int colour = game.first_colour();
    const cell_set& home = game.home(colour, 2);
    const halma::peg_moves pegs(game, placed);
    int moves = 0;
    for (const cell from : placed.pegs_of(colour)) {
        for (const cell to : pegs.reachable(from)) {
            if (!home.contains(to) || !halma::house_objection(game, placed, {from, to})) ++moves;
        }
    }
    return undecided(std::max(moves, 1));  // A player who cannot move passes.
}

}  // namespace

rhombus_solution solve_rhombus(int size, int pegs) {
    const halma::definition game({"rhombus", "", family::halma, rhombus_of(size)},
                                 {.pegs = pegs, .house = {.no_finishing_opponents = true}});
    const halma::setup start = halma::settled(game, *halma::starting_setup(game));
    const auto index = *setup_index<halma::setup>::of(game, start);

    // The table holds player 0's half of the index. Turned round, a position is player 1's to move, so that its
    // predecessors lie in that half again.
    const std::vector<game_symmetry> group = symmetries(game, start);
    const game_symmetry half_turn =
        *std::find_if(group.begin(), group.end(), [](const game_symmetry& by) { return by.player(0) == 1; });

    const table verdicts = retrograde(
        index.size() / 2, [&](std::uint64_t rank) { return examine_pegs(game, index.unrank(rank)); },
        [&](std::uint64_t rank, auto visit) {
            const halma::setup turned = halma::settled(game, transformed(index.unrank(rank), half_turn));
            for_each_predecessor(
                game, turned, [&](const halma::setup& earlier, halma::move /*made*/) { visit(index.rank(earlier)); });
        });
    return {tally::of(verdicts, verdicts.size()), verdicts[index.rank(start)]};
}

}  // namespace hopstone::solve
