#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include <hopstone/runtime/any_game.hpp>

#include <bots/bot.hpp>

// Simulated Halma players for any board: blockers, beginners, and the bots themselves.

namespace hopstone::test {

using simulated_player = std::function<any_move(const any_game&)>;

inline const halma::definition& rules_of(const any_game& game) { return *game.position().variant().halma_definition(); }

inline halma::setup setup_of(const any_game& game) { return *game.position().halma_setup(); }

inline cell_set goal_of(const any_game& game, int colour) {
    return rules_of(game).goal(colour, setup_of(game).colour_count());
}

inline cell target_of(const any_game& game, int colour) { return rules_of(game).tip(rules_of(game).opposite(colour)); }

/// The holes beside these.
inline cell_set around(const topology& board, const cell_set& holes) {
    cell_set found;
    for (const direction way : all_directions) found |= board.before(holes, way);
    return found - holes;
}

/// The legal move of the least cost, and of those any one.
template <class Cost>
any_move cheapest(const any_position& position, random_source& random, Cost cost) {
    any_move_list moves = position.legal_moves();
    std::sort(moves.begin(), moves.end());
    any_move best = moves.front();
    int least = 1 << 30;
    for (const any_move& move : moves) {
        const int rated = move.is_pass() ? 0 : 1000 * cost(move) + static_cast<int>(random() % 1000);
        if (rated >= least) continue;
        least = rated;
        best = move;
    }
    return best;
}

inline int nearest(const topology& board, cell from, const cell_set& holes) {
    int least = 100;
    for (const cell hole : holes) least = std::min(least, board.distance(from, hole));
    return least;
}

/// Holds some posts, and sends the nearest spare peg to any that it lacks. Its other moves do no more than use a turn.
inline simulated_player holder(const cell_set& posts, std::uint64_t seed) {
    return [posts, random = random_source(seed)](const any_game& game) mutable {
        const topology& board = game.info().board;
        const cell_set wanted = posts - setup_of(game).occupied();
        return cheapest(game.position(), random, [&](const any_move& move) {
            if (posts.contains(move.from())) return 1000;
            return wanted.empty() ? 0
                                  : 10 * nearest(board, move.to(), wanted) - 9 * nearest(board, move.from(), wanted);
        });
    };
}

/// Jumps only when no step leads forward, and wastes a share of its turns on steps that gain nothing. With
/// `front_first` it takes one peg all the way before it starts the next, so its last pegs leave home very late.
inline simulated_player beginner(int wasted_in_hundred, bool front_first, std::uint64_t seed) {
    return [=, random = random_source(seed)](const any_game& game) mutable {
        const topology& board = game.info().board;
        const halma::setup placed = setup_of(game);
        const bool wastes = static_cast<int>(random() % 100) < wasted_in_hundred;
        return cheapest(game.position(), random, [&](const any_move& move) {
            const int colour = placed.piece_at(move.from())->colour;
            const int left = rules_of(game).steps_to_tip(colour, move.from());
            const int gained = left - rules_of(game).steps_to_tip(colour, move.to());
            const bool is_step = board.distance(move.from(), move.to()) == 1;
            if (is_step && (wastes ? gained == 0 : gained > 0)) return front_first ? left : 0;
            return gained > 0 ? 100 : gained == 0 ? 200 : 300;
        });
    };
}

inline simulated_player bot_player(std::string_view name, const any_game& start, std::uint64_t seed) {
    const std::shared_ptr<bots::bot> bot = bots::make_bot(name, start.position().variant(), seed);
    return [bot, earlier = std::vector<any_position>()](const any_game& game) mutable {
        const any_move move = bot->choose(game.position(), earlier, {.nodes = 300}).move;
        earlier.push_back(game.position());
        return move;
    };
}

/// Puts a player's pegs on the posts that are free, so that it need not win a race to block.
inline any_game with_posts_taken(const any_game& game, int player, const cell_set& posts) {
    halma::setup placed = setup_of(game);
    for (const cell post : posts - placed.occupied()) {
        const cell_set spare = placed.pieces_of(player) - posts;
        if (!spare.empty()) placed.exchange(post, spare.front());
    }
    return *any_game::from(*game.position().variant().from(placed));
}

}  // namespace hopstone::test
