#include <hopstone/record/line.hpp>
#include <hopstone/runtime/registry.hpp>

#include <bots/annotate.hpp>
#include <support/catch.hpp>

using namespace hopstone;
using bots::verdict;
using test::contains;

namespace {

verdict verdict_of(int played, int best, family kind = family::draughts) {
    return bots::compare_moves({.move = {}, .depth = 1, .score = played}, {.move = {}, .depth = 1, .score = best}, kind)
        .verdict;
}

any_game game_after(std::string_view name, std::string_view moves) {
    any_game game = any_game::from(find_variant(name)->start()).value();
    play_line(game, moves).value();
    return game;
}

bots::move_review review_of(const any_game& game, std::size_t index) {
    return bots::review_move(*bots::make_analyst(game.position().variant()), game, index, {.depth = 6}).value();
}

/// White's second move allows the Haarlem shot, which wins two men.
constexpr std::string_view haarlem = "32-28 18-23 37-32 23-29 33x24";

}  // namespace

TEST_CASE("a verdict goes by what the move does to the player's chances") {
    CHECK(verdict_of(-20, 0) == verdict::sound);
    CHECK(verdict_of(-40, 0) == verdict::inaccuracy);
    CHECK(verdict_of(-70, 0) == verdict::mistake);
    CHECK(verdict_of(-100, 0) == verdict::blunder);
    CHECK(verdict_of(0, bots::won_by_tables) == verdict::blunder);
    CHECK(verdict_of(4 - bots::won, 0) == verdict::blunder);
    CHECK(verdict_of(bots::won - 30, bots::won - 1) == verdict::sound);
    CHECK(verdict_of(400, bots::won - 5) == verdict::sound);
    CHECK(verdict_of(-600, -400) == verdict::sound);

    CHECK(verdict_of(-200, 0, family::halma) == verdict::sound);
    CHECK(verdict_of(-4500, -4000, family::halma) == verdict::mistake);
    CHECK(verdict_of(4000, bots::won - 3, family::halma) == verdict::sound);
    CHECK(verdict_of(2 - bots::won, bots::won - 1, family::halma) == verdict::blunder);
}

TEST_CASE("scores read as people write them") {
    CHECK(bots::score_text(0) == "0.00");
    CHECK(bots::score_text(-5) == "-0.05");
    CHECK(bots::score_text(1230) == "+12.30");
    CHECK(bots::score_text(bots::won - 5) == "wins in 5");
    CHECK(bots::score_text(3 - bots::won_by_tables) == "loses by the tables");
}

TEST_CASE("a review finds the move that allows a shot, and not the shot") {
    any_game game = game_after("international", haarlem);
    const bots::move_review trapped = review_of(game, 2);
    CHECK(trapped.verdict == verdict::blunder);
    REQUIRE(!trapped.played.line.empty());
    CHECK(trapped.played.line.front() == game.history()[3].move);
    CHECK(trapped.best.move != trapped.played.move);
    CHECK(review_of(game, 3).best.move == game.history()[3].move);
    for (const std::size_t sound : {0U, 1U, 3U, 4U}) CHECK(review_of(game, sound).verdict == verdict::sound);

    game.resign(draughts::white).value();
    const auto judge = bots::make_analyst(game.position().variant());
    for (const std::size_t no_move : {5U, 6U}) {
        CHECK(bots::review_move(*judge, game, no_move).error().code() == errc::not_available);
    }
}

TEST_CASE("a move that a draw count ends the game with scores as a draw") {
    // White is two kings up, and only the man's move restarts the count.
    any_game game = any_game::parse(*find_variant("english:king-moves=1"), "W:WK29,K30,K31,28:BK1").value();
    const std::vector<bots::choice> scored =
        bots::score_moves(*bots::make_analyst(game.position().variant()), game, {.depth = 1});
    REQUIRE(scored.size() == game.legal_moves().size());
    CHECK(to_string(game.position(), scored[0].move) == "28-24");
    CHECK(scored[1].score == 0);
    game.play("29-25").value();
    CHECK(review_of(game, 0).verdict == verdict::blunder);
}

TEST_CASE("an annotation only adds to a tree, and only once") {
    const bots::move_review review = review_of(game_after("international", haarlem), 2);
    game_tree tree =
        load_tree("[GameType \"20\"] 1. 32-28 18-23 2. {so} 37-32 {Oh [%emt 0:00:03]} {dear} $14 (2. 28-22) 23-29 *")
            .value();
    const int node = tree.main_line().at(2);
    tree_node expected = tree.node(node).value();
    tree.to_end();
    const int cursor = tree.cursor();
    REQUIRE(bots::annotate(tree, node, review));
    expected.mark = "??";
    CHECK(tree.node(node).value() == expected);
    CHECK(tree.cursor() == cursor);

    const std::vector<int> lines = tree.node(expected.parent.value())->children;
    REQUIRE(lines.size() == 3);
    CHECK(tree.node(lines[1])->text == "28-22");
    CHECK_THAT(tree.node(lines[2])->comment_before, contains("Blunder (-"));

    const std::string saved = save_tree(tree).value();
    game_tree again = load_tree(saved).value();
    REQUIRE(bots::annotate(again, again.main_line().at(2), review));
    CHECK(save_tree(again).value() == saved);
    CHECK(bots::annotate(tree, game_tree::root, review).error().code() == errc::not_available);
}

TEST_CASE("an author's own mark stays") {
    const bots::move_review review = review_of(game_after("international", haarlem), 2);
    for (const std::string mark : {"!?", " $5"}) {
        game_tree tree = load_tree("[GameType \"20\"] 1. 32-28 18-23 2. 37-32" + mark + " *").value();
        REQUIRE(bots::annotate(tree, tree.main_line().back(), review));
        CHECK_THAT(save_tree(tree).value(), contains("37-32" + mark) && contains("Blunder") && !contains("??"));
    }
}
