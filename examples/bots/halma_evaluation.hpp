#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include <hopstone/runtime/any_position.hpp>

namespace hopstone::bots {

/// Judges positions of one Halma game by the work that each player has left. A step forward is worth about 100.
class halma_evaluation {
public:
    explicit halma_evaluation(const halma::definition& game) : game_(game) {
        for (const cell place : game.info.board.cells()) {
            for (const direction way : all_directions) {
                if (const auto beside = game.info.board.neighbour(place, way))
                    neighbours_[place.index()].insert(*beside);
            }
        }
        for (const int colour : game.colours()) {
            for (const cell place : game.info.board.cells()) {
                costs_[0][colour][place.index()] = work_out_cost(colour, place, 2);
                costs_[1][colour][place.index()] = work_out_cost(colour, place, 3);
            }
        }
    }

    /// How far a player's side is ahead of the average opponent. Precondition: the position is of this game.
    [[nodiscard]] int operator()(const halma::setup& placed, int player) const {
        const player_set side = side_of(game_, placed, player);
        int own = 0;
        int others = 0;
        for (const int colour : placed.seats.colours_in_play()) {
            // Only under fair play does walling a peg in bring the end nearer.
            const int work = work_left(placed, colour) + (has_fair_play(placed) ? walled_in(placed, colour) : 0);
            (side.contains(placed.seats.owner_of(colour)) ? own : others) += work;
        }
        const int opponents = placed.seats.players() - placed.leavers().size() - side.size();
        return others * side.size() / std::max(1, opponents) - own;
    }

    /// What stands between a player's side and an orderly finish. It is no part of a score, because the opponents
    /// should get no credit for causing it.
    [[nodiscard]] int hindrance(const halma::setup& placed, int player) const {
        const player_set side = side_of(game_, placed, player);
        int work = 0;
        for (const int colour : placed.seats.colours_in_play()) {
            if (!side.contains(placed.seats.owner_of(colour))) continue;
            work += to_clear_goal(placed, colour) + (has_fair_play(placed) ? 0 : walled_in(placed, colour));
        }
        return work;
    }

    /// Half of what a turn of the player to move usually gains, which is less as the pegs near their goal.
    [[nodiscard]] int half_a_turn(const halma::setup& placed) const {
        int work = 0;
        for (const int colour : placed.seats.colours_of(placed.to_move)) work += work_left(placed, colour);
        return std::clamp(work / (3 * std::max(1, placed.pieces_of(placed.to_move).size())), 0, 250);
    }

    /// A quick guess at what a move achieves: most for a long jump, and more for a peg that is far behind.
    [[nodiscard]] int gain(const halma::setup& placed, const any_move& move) const {
        for (const int colour : placed.seats.colours_of(placed.to_move)) {
            if (!placed.pegs_of(colour).contains(move.from())) continue;
            const int* const costs = costs_of(placed, colour);
            return costs[move.from().index()] - costs[move.to().index()];
        }
        return 0;
    }

    /// Whether a move takes a peg towards the way out of a goal before which an opponent's pegs have all gathered.
    [[nodiscard]] bool makes_way(const halma::setup& placed, const any_move& move) const {
        if (has_fair_play(placed) || placed.house.swap) return false;
        const player_set side = side_of(game_, placed, placed.to_move);
        for (const int colour : placed.seats.colours_in_play()) {
            cell_set nearby = game_.goal(colour, placed.colour_count());
            if (!nearby.contains(move.from()) || side.contains(placed.seats.owner_of(colour))) continue;
            for (int ring = 0; ring < 3; ++ring) nearby |= beside(nearby);
            if (placed.pegs_of(colour).empty() || !(placed.pegs_of(colour) - nearby).empty()) continue;
            if (game_.steps_to_tip(colour, move.to()) > game_.steps_to_tip(colour, move.from())) return true;
        }
        return false;
    }

private:
    [[nodiscard]] const int* costs_of(const halma::setup& placed, int colour) const {
        return costs_[placed.colour_count() > 2 ? 1 : 0][colour];
    }

    /// 4 at the tip, and down to 1 on the way out.
    [[nodiscard]] int depth_in_home(int colour, cell place) const {
        return std::max(1, 4 - game_.info.board.distance(game_.tip(colour), place));
    }

    [[nodiscard]] int work_out_cost(int colour, cell place, int colours_in_play) const {
        const topology& board = game_.info.board;
        const auto tip_of = [&](int corner) { return board.corners()[static_cast<std::size_t>(corner)].tip; };
        const point target = tip_of(game_.opposite(colour));
        const point gap = board.point_of(place) - target;
        const point axis = tip_of(colour) - target;
        const int length = board.distance(*board.cell_at(target), *board.cell_at(tip_of(colour)));

        // In half steps. On a grid a straight step and a diagonal one both count, but the diagonal for more.
        const int ahead = board.lattice() == lattice::square ? std::abs(gap.x) + std::abs(gap.y)
                                                             : 2 * board.distance(*board.cell_at(target), place);
        const int aside = std::abs(axis.x * gap.y - axis.y * gap.x) / length;

        // Leave no straggler: the further back a peg is, the more its steps count.
        const int cost = 35 * ahead + 8 * ahead * ahead / length;
        // Fill the goal from the back and from the sides, which keeps its mouth open.
        if (game_.goal(colour, colours_in_play).contains(place)) return cost - 3 * aside;
        // Clear the home from the back, and go through the centre, where the ladders are.
        const int at_home = game_.home(colour, colours_in_play).contains(place) ? 40 * depth_in_home(colour, place) : 0;
        return cost + 60 + at_home + 2 * aside * aside + 4 * aside;
    }

    /// A peg that stays in another colour's goal while that fills gets walled in, or puts its player out for blocking.
    [[nodiscard]] int walled_in(const halma::setup& placed, int colour) const {
        int work = 0;
        for (const int other : placed.seats.colours_in_play()) {
            const cell_set& goal = game_.goal(other, placed.colour_count());
            const cell_set trespassers = goal & placed.pegs_of(colour);
            if (other == colour || trespassers.empty()) continue;
            const int arrived = (goal & placed.pegs_of(other)).size();
            for (const cell peg : trespassers) work += 50 * arrived * depth_in_home(game_.opposite(other), peg);
        }
        return work;
    }

    [[nodiscard]] bool has_fair_play(const halma::setup& placed) const {
        return game_.rules.fair_play || placed.house.fair_play;
    }

    /// The work of getting other colours' pegs out of a colour's goal.
    [[nodiscard]] int to_clear_goal(const halma::setup& placed, int colour) const {
        const cell_set& pegs = placed.pegs_of(colour);
        const cell_set& goal = game_.goal(colour, placed.colour_count());
        cell_set intruders = (goal & placed.occupied()) - pegs;
        if (intruders.empty()) return 0;

        const cell_set opposing = intruders & opposing_pegs(game_, placed, placed.seats.owner_of(colour));
        int work = 0;
        if (placed.house.swap) {
            // A swap helps the other peg on its way too, and must still be worth making.
            for (const cell peg : opposing) work += 250 * depth_in_home(game_.opposite(colour), peg);
        }
        if (placed.house.swap || has_fair_play(placed)) intruders -= opposing;
        // A peg that is shut in cannot leave and does not count as blocking, so the goal would never be filled.
        const cell_set passage = goal | beside(goal);
        if ((passage & pegs).empty()) return work;
        for (const cell peg : intruders) work += 400 * way_out(colour, passage, pegs, peg).to_clear;
        return work;
    }

    struct corridor {
        /// The steps that the pegs in it must take to leave it at its outer end.
        int to_clear = 0;
        int length = 0;
    };

    /// The line of outward steps from a hole through a colour's `passage` that is easiest to clear of `walls`.
    [[nodiscard]] corridor way_out(int colour, const cell_set& passage, const cell_set& walls, cell from) const {
        std::optional<corridor> best;
        for (const cell next : neighbours_[from.index()]) {
            if (game_.steps_to_tip(colour, next) <= game_.steps_to_tip(colour, from)) continue;
            if (!passage.contains(next)) return {};
            corridor tried = way_out(colour, passage, walls, next);
            ++tried.length;
            if (walls.contains(next)) tried.to_clear += tried.length;
            if (tried.to_clear == 0) return tried;
            if (!best || tried.to_clear < best->to_clear) best = tried;
        }
        return best.value_or(corridor{});
    }

    [[nodiscard]] cell_set beside(const cell_set& holes) const {
        cell_set found;
        for (const cell hole : holes) found |= neighbours_[hole.index()];
        return found;
    }

    [[nodiscard]] int work_left(const halma::setup& placed, int colour) const {
        const cell_set& pegs = placed.pegs_of(colour);
        if (pegs.empty()) return 0;
        const int* const costs = costs_of(placed, colour);
        int work = 0;
        for (const cell peg : pegs) work += costs[peg.index()];

        const cell_set& goal = game_.goal(colour, placed.colour_count());

        // The last pegs must find the holes that are left, which may lie to one side.
        constexpr int last_pegs = 3;
        constexpr int sight = 6;
        const cell_set outside = pegs - goal;
        if (outside.size() > last_pegs) return work;
        const cell_set vacant = goal - (placed.house.swap ? pegs : placed.occupied());
        int saved = sight * (last_pegs - outside.size());
        for (const cell peg : outside) {
            int nearest = sight;
            for (const cell hole : vacant) nearest = std::min(nearest, game_.info.board.distance(peg, hole));
            saved += sight - nearest;
        }
        return work - 30 * saved;
    }

    const halma::definition& game_;
    cell_set neighbours_[max_cells];
    /// What a peg of a colour has left to do from each hole, with two colours in play and with more.
    int costs_[2][max_players][max_cells]{};
};

}  // namespace hopstone::bots
