#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/play/status.hpp>
#include <hopstone/runtime/registry.hpp>

#include <support/catch.hpp>

#include "halma_players.hpp"

using namespace hopstone;
using namespace hopstone::test;

namespace {

struct halma_table {
    const char* game;
    const char* seats;
};

constexpr halma_table halma_tables[] = {{"chinese-checkers", "S,N"},
                                        {"chinese-checkers", "S+SW,N+NE"},
                                        {"chinese-checkers", "SE+S+SW,NW+N+NE"},
                                        {"chinese-checkers", "S,NW,NE"},
                                        {"chinese-checkers", "S+N,SW+NE,NW+SE"},
                                        {"chinese-checkers", "SW,NW,NE,SE"},
                                        {"chinese-checkers", "S,SW,NW,N,NE,SE"},
                                        {"star-15", "S,N"},
                                        {"star-long", "S,N"},
                                        {"halma-8", "SE,NW"},
                                        {"halma-10", "SE,NW"},
                                        {"halma", "SE,NW"},
                                        {"halma", "SE,SW,NW,NE"}};

/// Player 0's first colour, the opponent who gets in its way, and the rings of holes round the far end of its goal.
struct contest {
    explicit contest(const halma_table& table) : start(*any_game::start(table.game, {.seats = table.seats})) {}

    any_game start;
    const topology& board = start.info().board;
    halma::seating seats = setup_of(start).seats;
    int colour = seats.colours_of(0).front();
    int facing = rules_of(start).opposite(colour);
    bool faces_itself = seats.colours_of(0).contains(facing);
    int rival = seats.colours_in_play().contains(facing) && !faces_itself ? seats.owner_of(facing) : 1;

    cell_set goal = goal_of(start, colour);
    cell_set tip{target_of(start, colour)};
    cell_set doorstep = around(board, goal);
    cell_set mouth = goal & around(board, doorstep);
};

std::string report_on(const any_game& game) {
    return status_text(game) + " at move " + std::to_string(game.move_number()) + ": " + to_string(game.position());
}

/// `player_for(number)` makes each one. No turn limit helps the game to end.
template <class PlayerFor>
any_game played_out(any_game game, PlayerFor player_for) {
    std::vector<simulated_player> players;
    for (int number = 0; number < game.players(); ++number) players.push_back(player_for(number));
    while (!game.is_over()) {
        if (game.move_number() == 1000) FAIL("the game does not end: " << report_on(game));
        game.play(players[static_cast<std::size_t>(game.to_move())](game)).value();
    }
    return game;
}

/// The bot is player 0. The rival holds these posts, and any others hold the tips of their homes.
any_game against_blockers(const contest& at, const char* bot, const cell_set& posts) {
    return played_out(with_posts_taken(at.start, at.rival, posts), [&](int player) {
        if (player == 0) return bot_player(bot, at.start, 1);
        return holder(
            player == at.rival ? posts : cell_set{rules_of(at.start).tip(at.seats.colours_of(player).front())}, 7);
    });
}

/// Whether a colour still has a peg that is more than three steps from its goal.
bool is_on_the_way(const any_game& game, int colour) {
    const cell_set pegs = setup_of(game).pegs_of(colour);
    return std::any_of(pegs.begin(), pegs.end(),
                       [&](cell peg) { return nearest(game.info().board, peg, goal_of(game, colour)) > 3; });
}

/// Whether one of the player's pegs stands in the goal of an opponent who has brought all pegs up to their goals.
bool keeps_someone_waiting(const any_game& game, int player) {
    const halma::setup placed = setup_of(game);
    for (int other = 0; other < game.players(); ++other) {
        bool is_blocked = false;
        bool has_arrived = other != player && game.contenders().contains(other);
        for (const int colour : placed.seats.colours_of(other)) {
            is_blocked = is_blocked || !(goal_of(game, colour) & placed.pieces_of(player)).empty();
            has_arrived = has_arrived && !is_on_the_way(game, colour);
        }
        if (is_blocked && has_arrived) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("bots play each other home, and none is put out") {
    const halma_table table = halma_tables[GENERATE(range(std::size_t{0}, std::size(halma_tables)))];
    const char* const bot = GENERATE("greedy", "search", "search:level=1", "search:level=5");
    const any_game start = contest(table).start;
    const any_game game =
        played_out(start, [&](int player) { return bot_player(bot, start, static_cast<std::uint64_t>(player)); });
    INFO(table.game << ' ' << table.seats << ' ' << bot << ": " << report_on(game));
    CHECK(game.outcome()->reason == end_reason::home);
    for (int player = 0; player < game.players(); ++player) CHECK_FALSE(game.why_left(player));
}

TEST_CASE("the lowest level is not put out by quicker players") {
    const halma_table table = halma_tables[GENERATE(range(std::size_t{0}, std::size(halma_tables)))];
    const any_game start = contest(table).start;
    const int slow = GENERATE(0, 1);
    const any_game game = played_out(
        start, [&](int player) { return bot_player(player == slow ? "search:level=1" : "search", start, 3); });
    INFO(table.game << ' ' << table.seats << ", player " << slow << ": " << report_on(game));
    CHECK(game.outcome()->reason == end_reason::home);
    for (int player = 0; player < game.players(); ++player) CHECK_FALSE(game.why_left(player));
}

TEST_CASE("the bots beat campers and walls") {
    const halma_table table = halma_tables[GENERATE(range(std::size_t{0}, std::size(halma_tables)))];
    const char* const bot = GENERATE("greedy", "search", "search:level=1", "search:level=5");
    const contest at(table);
    const cell_set beside_tip = around(at.board, at.tip);
    const std::pair<const char*, cell_set> blockers[] = {
        {"stays at the tip", at.tip},
        {"stays with all but one", at.goal - cell_set{at.mouth.front()}},
        {"seals the tip", beside_tip | around(at.board, at.tip | beside_tip)},
        {"walls the entrance", at.mouth | at.doorstep},
        {"builds a wall outside", at.doorstep | around(at.board, at.goal | at.doorstep)}};
    for (const auto& each : blockers) {
        const any_game game = against_blockers(at, bot, each.second);
        INFO(table.game << ' ' << table.seats << ' ' << bot << " against one who " << each.first << ": "
                        << report_on(game));
        CHECK_FALSE(game.why_left(0));
        // A wall that is there from the start also keeps the facing colour at home, far behind everybody.
        const bool is_walled_in = at.faces_itself && (each.second & at.goal).empty();
        CHECK((game.outcome()->winners == player_set{0} || is_walled_in));
    }
}

TEST_CASE("the bots let out a peg that they have shut in") {
    const halma_table table = halma_tables[GENERATE(range(std::size_t{0}, std::size(halma_tables)))];
    const char* const bot = GENERATE("greedy", "search", "search:level=1", "search:level=5");
    const contest at(table);
    // The rest of the bot's goals are full, and the rival's other pegs have all their way to go.
    halma::setup placed = setup_of(at.start);
    const auto bring = [&](int colour, const cell_set& holes) {
        while (!(holes - placed.pegs_of(colour)).empty()) {
            placed.exchange((holes - placed.pegs_of(colour)).front(), (placed.pegs_of(colour) - holes).front());
        }
    };
    for (const int colour : at.seats.colours_of(0)) bring(colour, goal_of(at.start, colour));
    bring(at.seats.colours_of(at.rival).front(), cell_set{at.doorstep.front()});
    placed.exchange(at.doorstep.front(), at.tip.front());
    const any_game start = *any_game::from(*at.start.position().variant().from(placed));
    REQUIRE(start.blocking(at.rival).empty());

    const any_game game =
        played_out(start, [&](int player) { return bot_player(player == 0 ? bot : "search", start, 1); });
    INFO(table.game << ' ' << table.seats << ' ' << bot << ": " << report_on(game));
    CHECK(game.outcome()->reason == end_reason::home);
    CHECK((setup_of(game).pieces_of(at.rival) & at.goal).empty());
    for (int player = 0; player < game.players(); ++player) CHECK_FALSE(game.why_left(player));
}

TEST_CASE("a slow beginner is never put out while the opponent is still on the way") {
    const halma_table table = halma_tables[GENERATE(range(std::size_t{0}, std::size(halma_tables)))];
    const int wasted = GENERATE(0, 25, 40);
    const bool front_first = GENERATE(false, true);
    const bool against_bot = GENERATE(false, true);
    CAPTURE(table.game, table.seats, wasted, front_first, against_bot);

    const any_game start = contest(table).start;
    any_game game = played_out(start, [&](int player) {
        if (against_bot && player == 0) return bot_player("greedy", start, 1);
        return beginner(wasted, front_first, static_cast<std::uint64_t>(player));
    });
    // Back through the game, to each move that put its player out.
    while (!game.history().empty()) {
        const int mover = game.history().back().player;
        const bool was_put_out = game.why_left(mover).has_value();
        game.undo();
        if (!was_put_out) continue;
        INFO(report_on(game));
        CHECK(keeps_someone_waiting(game, mover));
    }
}
