#include <algorithm>
#include <cstdlib>
#include <vector>

#include <hopstone/runtime/registry.hpp>

#include <bots/hint.hpp>

#include <support/catch.hpp>

using namespace hopstone;

namespace {

int score_at_depth(const any_game& game, int depth) { return bots::think(game, "search", 1, {.depth = depth})->score; }

}  // namespace

TEST_CASE("an exchange is level at every depth, from either side") {
    any_game game = *any_game::start("international");
    // White takes a man, and Black takes one back.
    for (const char* const move : {"32-28", "19-23", "28x19", "14x23"}) {
        game.play(move).value();
        for (int depth = 1; depth <= 4; ++depth) CHECK(std::abs(score_at_depth(game, depth)) < 30);
        CHECK(std::abs(bots::think(game, "greedy", 1)->score) < 30);
    }
}

TEST_CASE("a man that cannot be saved counts as lost at depth 1") {
    // 39-33 attacks the man on 29, which has only 34 to go to, and is taken there.
    const any_game game = *any_game::parse("international", "W:W38,39,40,42,44,45:B1,2,3,4,5,29");
    for (int depth = 1; depth <= 4; ++depth) CHECK(score_at_depth(game, depth) > 70);
}

TEST_CASE("a win's score counts its plies") {
    // 28-22 17x28 33x13 takes Black's last men.
    any_game game = *any_game::parse("international", "W:W27,28,33,39,46:B17,18");
    for (const int expected : {bots::won - 3, 2 - bots::won, bots::won - 1}) {
        const bots::choice best = *bots::think(game, "search", 1, {.depth = 6});
        CHECK(best.score == expected);
        CHECK(bots::plies_to_end(best.score) == static_cast<int>(best.line.size()) + 1);
        game.play(best.move).value();
    }
    CHECK_FALSE(bots::plies_to_end(250));
    CHECK((bots::is_decided(3 - bots::won_by_tables) && !bots::plies_to_end(bots::won_by_tables)));
}

TEST_CASE("what one Halma player is ahead, the other is behind") {
    for (const char* const name : {"chinese-checkers", "star:swap=yes", "star:fair-play=yes", "halma-8"}) {
        for (int depth = 1; depth <= 2; ++depth) {
            INFO(name << " at depth " << depth);
            any_game game = *any_game::start(name);
            CHECK(std::abs(score_at_depth(game, depth)) < 500);
            // Each score is cancelled by the next, but for what one ply more reveals.
            constexpr int plies = 30;
            int sum = 0;
            for (int ply = 0; ply < plies; ++ply) {
                const bots::choice best = *bots::think(game, "search", 1, {.depth = depth});
                sum += best.score;
                game.play(best.move).value();
            }
            CHECK(std::abs(sum / plies) < 100);
        }
    }
}

TEST_CASE("the analyst scores every move as a search of it alone does") {
    for (const char* const name : {"international", "english", "turkish", "star"}) {
        INFO(name);
        any_game game = *any_game::start(name);
        for (int ply = 0; ply < 9; ++ply) game.play(*bots::choose_move(game, "random", 3)).value();
        const any_position& position = game.position();
        const std::vector<bots::choice> scored =
            bots::make_analyst(position.variant())->score_moves(position, {}, {.depth = 2});

        std::vector<any_move> moves;
        for (const bots::choice& each : scored) {
            moves.push_back(each.move);
            any_position now = *position.after(each.move);
            for (const any_move& move : each.line) now = now.after(move).value();
            CHECK(each.depth == 2);
            if (position.info().family == family::halma) continue;
            const any_position next = position.after_unchecked(each.move);
            // A forced answer costs no depth, so only the others compare with a search that begins one ply later.
            if (next.count_moves() == 1) continue;
            CHECK(each.score == -bots::make_bot("search", next.variant(), 1)->choose(next, {}, {.depth = 1}).score);
        }
        CHECK(std::ranges::is_permutation(moves, position.legal_moves()));
        CHECK(std::ranges::is_sorted(scored, std::ranges::greater{}, &bots::choice::score));
        CHECK(scored.front().score == score_at_depth(game, 2));
    }
}

TEST_CASE("the analyst gives all moves the same depth, however it is stopped") {
    const any_position start = find_variant("international")->start();
    for (const bots::limits& allowed :
         {bots::limits{.nodes = 1}, {.nodes = 3000}, {.should_stop = [] { return true; }}}) {
        const std::vector<bots::choice> scored = bots::make_analyst(start.variant())->score_moves(start, {}, allowed);
        REQUIRE(scored.size() == 9);
        CHECK(scored.front().depth > 0);
        for (const bots::choice& each : scored) CHECK(each.depth == scored.front().depth);
    }
}
