#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include <hopstone/runtime/registry.hpp>

#include <bots/hint.hpp>

#include <support/catch.hpp>

#include "children.hpp"

using namespace hopstone;
using namespace hopstone::test;

namespace {

/// As the bindings play: with a new bot for each move, and here with the same seed each time.
simulated_player asked_anew(const std::string& bot, std::uint64_t seed) {
    return [=](const any_game& game) { return *bots::choose_move(game, bot, seed); };
}

struct match_result {
    int wins = 0;
    int losses = 0;
};

/// A bot's games from the start against `rival_for(seed)`, from each side in turn.
template <class RivalFor>
match_result match_against(const char* game_name, const std::string& bot, int games, RivalFor rival_for) {
    match_result found;
    for (int round = 0; round < games; ++round) {
        const auto seed = static_cast<std::uint64_t>(round);
        const int seat = round % 2;
        simulated_player players[] = {asked_anew(bot, seed), rival_for(seed + 1000)};
        any_game game = *any_game::start(game_name);
        while (!game.is_over() && !game.draw()) {
            REQUIRE(game.plies() < 2000);
            game.play(players[game.to_move() == seat ? 0 : 1](game)).value();
        }
        const player_set winners = game.is_over() ? game.outcome()->winners : player_set{};
        found.wins += winners == player_set{seat};
        found.losses += winners == player_set{1 - seat};
    }
    return found;
}

}  // namespace

TEST_CASE("a child beats level 1 and loses to level 8", "[child]") {
    const auto keen_child = [](std::uint64_t seed) { return halma_child(true, seed); };
    const auto idle_child = [](std::uint64_t seed) { return halma_child(false, seed); };
    CHECK(match_against("international", "search:level=1", 40, draughts_child).losses >= 20);
    CHECK(match_against("english", "search:level=1", 40, draughts_child).losses >= 20);
    CHECK(match_against("chinese-checkers", "search:level=1", 10, keen_child).losses >= 5);
    CHECK(match_against("chinese-checkers", "search:level=1", 20, idle_child).losses >= 10);
    CHECK(match_against("international", "search:level=8", 2, draughts_child).wins == 2);
    CHECK(match_against("chinese-checkers", "search:level=8", 2, keen_child).wins == 2);
}

TEST_CASE("level 1 beats a random player in draughts") {
    const match_result found = match_against("international", "search:level=1", 60,
                                             [](std::uint64_t seed) { return asked_anew("random", seed); });
    CHECK(found.wins > found.losses);
}

TEST_CASE("level 1 heads for its goal, mostly by steps") {
    any_game game = *any_game::start("chinese-checkers");
    int backward = 0;
    int sideways = 0;
    int jumps = 0;
    for (const simulated_player player = asked_anew("search:level=1", 4); !game.is_over();) {
        const any_move move = player(game);
        const int colour = setup_of(game).piece_at(move.from())->colour;
        const int gained =
            rules_of(game).steps_to_tip(colour, move.from()) - rules_of(game).steps_to_tip(colour, move.to());
        backward += gained < 0;
        sideways += gained == 0;
        jumps += !game.position().path(move).jumped().empty();
        game.play(move).value();
    }
    CHECK(game.outcome()->reason == end_reason::home);
    CHECK(backward <= 2);
    CHECK(sideways < static_cast<int>(game.plies()) / 5);
    CHECK(jumps > 2);
    CHECK(jumps < static_cast<int>(game.plies()) / 4);
}

TEST_CASE("every level plays every game, and its seed alone decides the move") {
    for (const any_variant& variant : all_variants()) {
        const any_game game = *any_game::start(variant);
        for (const int level : {1, 4, 7}) {
            INFO(variant.info().name << " at level " << level);
            const std::string bot = bots::with_level("search", level);
            const bots::choice best = *bots::think(game, bot, 9);
            CHECK(game.position().is_legal(best.move));
            CHECK(best.depth > 0);
            const bots::choice again = *bots::think(game, bot, 9, {.seconds = 1e6});
            CHECK((again.move == best.move && again.nodes == best.nodes));
        }
    }
}

TEST_CASE("even level 1 takes a win") {
    for (const auto& [name, text] :
         {std::pair{"star", "S:N61-70:S1-9,19"}, {"breakthrough", "W:W7,46-50:B20"}, {"english", "W:W5,6,14,25:B1"}}) {
        const any_game game = *any_game::parse(name, text);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const bots::choice best = *bots::think(game, "search:level=1", seed);
            const bool can_win = std::ranges::any_of(game.legal_moves(), [&](const any_move& move) {
                return game.position().after_unchecked(move).is_over();
            });
            REQUIRE(can_win);
            CHECK(best.score == bots::won - 1);
        }
    }
}

TEST_CASE("a bot's own limits hold together with those of the call") {
    const any_game game = *any_game::start("international");
    CHECK(bots::think(game, "search:depth=3", 1, {.depth = 5})->depth == 3);
    CHECK(bots::think(game, "search:depth=5", 1, {.depth = 3})->depth == 3);
    CHECK(bots::think(game, "search:level=10,nodes=5000", 1)->nodes < 5100);
}

TEST_CASE("a bot's text is read, or refused with its fault") {
    const bots::bot_settings read = *bots::parse_bot("search:move-time=0.5,level=10,nodes=7,depth=2");
    CHECK((read.name == "search" && read.level == 10 && read.depth == 2 && read.nodes == 7 && read.seconds == 0.5));
    CHECK_FALSE(bots::parse_bot("greedy")->has_limits());

    const std::pair<const char*, const char*> faults[] = {
        {"search:level=11", "level is a whole number from 1 to 10, not \"11\""},
        {"search:level=0", "from 1 to 10, not \"0\""},
        {"search:level=-1", "not \"-1\""},
        {"search:level=2.5", "not \"2.5\""},
        {"search:level=99999999999999999999", "from 1 to 10"},
        {"search:level", "not \"\""},
        {"search:level=1,level=2", "level is given twice"},
        {"search:3", "level=N"},
        {"search:", "level=N"},
        {"search:level=1,", "level=N"},
        {"search:nodes=-5", "nodes is a whole number"},
        {"search:move-time=0", "above zero"},
        {"search:move-time=nan", "above zero"},
        {"greedy:level=3", "only the bot search has levels"},
        {"level=3", "there is no bot \"level=3\""},
        {"", "there is no bot"}};
    for (const auto& [text, fault] : faults) {
        INFO(text);
        const result<bots::bot_settings> refused = bots::parse_bot(text);
        REQUIRE_FALSE(refused);
        CHECK_THAT(refused.error().message(), contains(fault));
        CHECK(bots::make_bot(text, *find_variant("star"), 1) == nullptr);
    }
    CHECK(bots::make_bot({.level = 11}, *find_variant("star"), 1) == nullptr);
}
