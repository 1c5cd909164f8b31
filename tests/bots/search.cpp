#include <algorithm>
#include <memory>
#include <vector>

#include <hopstone/runtime/any_game.hpp>

#include <bots/bot.hpp>
#include <bots/deepening.hpp>
#include <bots/hint.hpp>
#include <bots/time_plan.hpp>

#include <support/catch.hpp>

using namespace hopstone;

namespace {

/// Plays a game out. `rival`, if there is one, moves for all but the first player.
outcome play_with_bots(any_game game, const bots::limits& allowed, bots::bot* rival = nullptr,
                       const char* bot = "search") {
    const std::unique_ptr<bots::bot> searcher = bots::make_bot(bot, game.position().variant(), 1);
    std::vector<any_position> earlier;
    while (!game.is_over() && !game.draw()) {
        if (game.plies() > 1500) FAIL("the game does not end: " << to_string(game.position()));
        bots::bot& mover = rival != nullptr && game.to_move() != 0 ? *rival : *searcher;
        const any_move move = mover.choose(game.position(), earlier, allowed).move;
        earlier.push_back(game.position());
        game.play(move).value();
    }
    return game.outcome().value_or(outcome{end_reason::claimed_draw});
}

std::string choice_in(const char* name, const char* game, const char* text, int depth) {
    const any_position position = *find_variant(game)->parse(text);
    return to_string(position,
                     bots::make_bot(name, position.variant(), 1)->choose(position, {}, {.depth = depth}).move);
}

}  // namespace

TEST_CASE("a search's main line is legal and as deep as the search, typed or not") {
    std::vector<std::vector<any_move>> lines;
    for (const char* name : {"international", "international:king-moves=40", "english", "chinese-checkers"}) {
        any_position now = find_variant(name)->start();
        const bots::choice best = bots::make_bot("search", now.variant(), 1)->choose(now, {}, {.depth = 4});
        CHECK(best.line.size() >= 3);
        now = *now.after(best.move);
        for (const any_move& move : best.line) now = now.after(move).value();
        lines.push_back(best.line);
    }
    CHECK(lines[0] == lines[1]);
}

TEST_CASE("the searching bot beats the random one in every game") {
    for (const any_variant& game : all_variants()) {
        INFO(game.info().name);
        const any_game start = *any_game::start(game, {.turn_limit = game.info().family == family::halma ? 160 : 0});
        CHECK(play_with_bots(start, {.nodes = 400}, bots::make_bot("random", game, 2).get()).winners == player_set{0});
    }
}

TEST_CASE("the draughts search gives a man to take two") {
    // 28-22 17x28 33x22x13 takes Black's last men.
    CHECK(choice_in("search", "international", "W:W27,28,33,39,46:B17,18", 2) == "28-22");
}

TEST_CASE("the Halma bots take the move that finishes") {
    for (const char* const name : {"greedy", "search"}) {
        CHECK(choice_in(name, "star", "S:N61-70:S1-9,19", 3) == "19-10");
    }
}

TEST_CASE("bots finish a game in every star seating without a turn limit") {
    const options seatings[] = {{2, 1},
                                {2, 2},
                                {2, 3},
                                {3, 1},
                                {3, 2},
                                {4, 1},
                                {6, 1},
                                {.seats = "S"},
                                {.seats = "S+N,NE"},
                                {.players = 4, .house = {.teams = true}},
                                {.players = 3, .house = {.play_on = true}},
                                {.players = 6, .house = {.stay_in_goal = true, .no_foreign_camps = true}}};
    for (const options& chosen : seatings) {
        for (const char* const name : {"star", "star-strict", "star:fair-play=yes", "star:swap=yes"}) {
            INFO(name << ' ' << chosen.players << 'x' << chosen.colours_each << ' ' << chosen.seats);
            for (const char* const bot : {"search", "search:level=1"}) {
                INFO(bot);
                CHECK(play_with_bots(*any_game::start(name, chosen), {.nodes = 200}, nullptr, bot).reason ==
                      end_reason::home);
            }
        }
    }
}

TEST_CASE("a bot is shown the positions that a game went through, also where a player left") {
    any_game game = *any_game::start("star", {.players = 3});
    std::vector<any_position> seen;
    for (int event = 0; event < 12; ++event) {
        seen.push_back(game.position());
        (event == 2 ? game.offer_draw(0) : event == 7 ? game.resign(1) : game.play(game.legal_moves().front())).value();
        CHECK(bots::earlier_positions(game) == seen);
    }
    CHECK(bots::earlier_positions(game, 2) == std::vector(seen.end() - 2, seen.end()));
}

TEST_CASE("no bot chooses a move that leads past the work limit, if it has another") {
    // After 32-28 Black's capture has two hops.
    const any_game game = *any_game::parse("international", "W:W32,38,50:B23", {.work_limit = 1});
    const any_move too_much = *parse_move(game.position(), "32-28");
    REQUIRE(any_game(game).play(too_much).error().code() == errc::too_large);
    for (const std::string_view name : bots::bot_names) {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            CHECK(*bots::choose_move(game, name, seed, {.nodes = 1 + seed % 2 * 500}) != too_much);
        }
    }
}

TEST_CASE("a bot tries the whole work limit on its other moves, until it is told to stop") {
    // Black's king has a capture after both moves, and more routes after the first.
    const any_position position = *find_variant("international")->parse("W:W7,8,17,18,45:BK2");
    const std::vector<any_move> moves{*parse_move(position, "45-40"), *parse_move(position, "7-1")};
    std::uint64_t limit = 1;
    while (!check_work(position.after_unchecked(moves[1]), limit)) ++limit;
    REQUIRE(limit > 1);
    REQUIRE_FALSE(check_work(position.after_unchecked(moves[0]), limit));
    for (const bool stops : {false, true}) {
        const bots::limits allowed{.should_stop = [stops] { return stops; }, .work_limit = limit};
        bots::budget effort(allowed);
        CHECK(bots::within_work_limit(position, {moves[0]}, moves, effort).move == moves[stops ? 0 : 1]);
    }
}

TEST_CASE("a search counts a position past the work limit as much work, and asks whether to stop") {
    // After 5-10 White has a capture of two hops.
    const any_position position = *find_variant("international")->parse("B:WK46:B5,19,28");
    int asked = 0;
    const bots::limits allowed{.depth = 1, .should_stop = [&] { return ++asked < 0; }, .work_limit = 1};
    const bots::choice best = bots::make_bot("search", position.variant(), 1)->choose(position, {}, allowed);
    CHECK(asked > 0);
    CHECK(best.nodes > 256);
}

TEST_CASE("a search keeps to its limits, and repeats itself") {
    for (const char* const name : {"international", "star"}) {
        const any_position start = find_variant(name)->start();
        const auto ask = [&](const bots::limits& allowed) {
            return bots::make_bot("search", start.variant(), 5)->choose(start, {}, allowed);
        };
        CHECK(ask({.nodes = 3000}).nodes < 3100);
        CHECK(ask({.nodes = 3000}).move == ask({.nodes = 3000}).move);
        CHECK(start.is_legal(ask({.nodes = 1}).move));
        CHECK(start.is_legal(ask({.seconds = 0.001}).move));
        CHECK(ask({.should_stop = [] { return true; }}).nodes < 1000);

        std::vector<int> depths;
        CHECK(ask({.depth = 3, .on_progress = [&](const bots::choice& best) { depths.push_back(best.depth); }}).depth ==
              3);
        CHECK(depths == std::vector{1, 2, 3});
    }
    CHECK(bots::make_bot("clever", *find_variant("star"), 1) == nullptr);
}

TEST_CASE("a bot never plans to use up its clock") {
    CHECK(bots::limits_for({.move_time = 2}).seconds == 2);
    CHECK(bots::limits_for({.time = 60}).seconds == 2);
    CHECK(bots::limits_for({.time = 10, .moves = 1}).seconds == 5);
    CHECK(bots::limits_for({.time = 0, .increment = 1}).seconds == 0.5);
    CHECK(bots::limits_for({.time = 0}).seconds == 0.001);
}
