// What a record states is kept, what a game cannot hold is told, and a guess is never saved as a fact.

#include <string>
#include <vector>

#include <hopstone/record/clock.hpp>

#include "trees.hpp"

using namespace hopstone;
using namespace hopstone::test;

TEST_CASE("a stated result is saved again until play goes on") {
    any_game played = *load_game(read_case("won-by-resignation"));
    const auto saved = [&] { return std::string(to_record(played).tag("Result")); };
    CHECK((!played.is_over() && saved() == "2-0"));
    CHECK((!recorded_result_of(played)->reason && recorded_result_of(played)->winners == player_set{draughts::white}));
    CHECK(to_record(played, {{"Result", "1-1"}}).tag("Result") == "1-1");
    played.undo();
    CHECK(saved() == "*");
    played.redo();
    CHECK(saved() == "2-0");
    played.play("37-32").value();
    CHECK((saved() == "*" && !recorded_result_of(played)));

    CHECK(to_record(*load_game<draughts::english>("[Result \"0-0\"] 11-15")).tag("Result") == "0-0");
    CHECK(to_record(*load_game("[Variant \"star\"] [Result \"0-1\"] 116-105")).tag("Result") == "0-1");
    CHECK(to_record(*load_game("[GameType \"20\"] [Result \"4-6\"] 32-28")).tag("OriginalResult") == "4-6");
}

TEST_CASE("a game says what it leaves out") {
    const any_game played = *load_game("[GameType \"20\"] 1. 32-28! {good} (1. 33-28 {too}) 19-23 *");
    CHECK((played.origin()->annotations == 3 && played.origin()->variations == 1 && !played.origin()->is_guess));

    const std::string parted = "[GameType \"20\"] 1. 32-28 19-23 /FEN \"W:W31:B1\"/ 31-27 *";
    CHECK_THAT(load_game(parted).error().message(), contains("moves before a set-up"));
    std::vector<diagnostic> warnings;
    CHECK(load_game(parted, {.warnings = &warnings})->origin()->earlier_plies == 2);
    CHECK(warnings.size() == 1);
}

TEST_CASE("a guessed game is saved as a guess, and loads as that again") {
    const auto [text, name] = GENERATE(table<std::string, std::string>({
        {"[FEN \"W:W22,K6:BK18,K15\"] 1-0", "english"},
        {"1. 32-28 19-23 *", "international"},
        {"[FEN \"W:W31:B1\"] 1. 31-26 *", "international"},
    }));
    const any_game played = *load_game(text);
    CHECK(played.origin()->is_guess);
    for (const std::string& saved : {save_game(played), *save_tree(*load_tree(text)),
                                     *save_tree(*game_tree::from(played)), save_game(*load_tree(text)->game())}) {
        CAPTURE(saved);
        CHECK_THAT(saved, !contains("GameType") && !contains("[Variant"));
        const any_game again = *load_game(saved);
        CHECK((again.info().name == name && again.origin()->is_guess));
        CHECK_THAT(to_string(tidy(read_one(saved), name)), contains("GameType") && !contains("Likely"));
    }
}

TEST_CASE("a guessed capture and a guessed player stay open") {
    const std::string text = "[GameType \"20\"] [FEN \"W:WK4:B13,20,32,37\"] 1. 4x15 *";
    std::vector<diagnostic> warnings;
    CHECK(moves_of(to_record(*load_game(text, {.warnings = &warnings}))) == "4x15");
    game_tree tree = *load_tree(text);
    CHECK(body_of(tree) == "1. 4x15 *");
    tree.to_end();
    CHECK(moves_of(to_record(*tree.game())) == "4x15");
    tree.play(tree.legal_moves().front()).value();
    CHECK((shape_of(*load_tree(*save_tree(tree))) == shape_of(tree)));

    CHECK(tidy(read_one("[GameType \"20\"] [FEN \"?:W31:B1\"] *")).tag("FEN") == "?:W31:B1");
    CHECK(tidy(read_one("[GameType \"20\"] [FEN \"?:W31:B1\"] 1-6 *")).tag("FEN") == "B:W31:B1");
}

TEST_CASE("draw offers are saved, in games and trees") {
    any_game played = *any_game::start("star", {.players = 3});
    played.offer_draw(0).value();
    played.decline_draw(2).value();
    for (const int player : {1, 2, 0}) played.offer_draw(player).value();
    const any_game loaded = *load_game(save_game(played), {.strict = true});
    CHECK((loaded == played && loaded.outcome()->reason == end_reason::agreed_draw));

    game_tree tree = *game_tree::from(played);
    CHECK((tree.node(2)->kind == node_kind::draw_refusal && tree.node(2)->player == 2 && *tree.game() == played));
    tree.go_to(1).value();
    CHECK(tree.decline_draw(0).error().code() == errc::not_available);
    tree.offer_draw(1).value();
    check_same_after_saving(tree);
    CHECK(replay(read_one("[GameType \"20\"] {[%drawrefusal W]} *")).error->code == errc::not_available);
}

TEST_CASE("a game's clock is saved exactly") {
    any_game played = *any_game::start("international");
    played.start_clock({60'500, 0, 3000}, 1000).value();
    played.tick(5250).value();
    played.play("32-28").value();
    played.tick(6000).value();
    const std::string text = save_game(played);
    CHECK_THAT(text, contains("[TimeControl \"61+3\"]\n[ExactTimeControl \"60.5d3\"]"));
    CHECK(load_game(text)->clock() == played.clock());
    CHECK(game_tree::from(played)->game()->clock() == played.clock());
    CHECK_THAT(load_game("[GameType \"20\"]\n[ClockState \"soon\"] *").error().message(),
               contains("line 2: ClockState"));
}

TEST_CASE("a claim of a draw is checked against the rules") {
    const std::string claim = " {[%draw claimed]} ";
    const std::string kings = "[GameType \"21\"] [FEN \"W:WK29:BK4\"] ";
    const std::string round = "29-25 4-8 25-29 8-4 ";
    const auto [text, is_just] = GENERATE_COPY(table<std::string, bool>({
        {"[GameType \"20\"] 32-28" + claim, false},
        {"[Variant \"star\"] 116-105" + claim, false},
        {"[GameType \"21\"] [FEN \"W:WK1:BK32:H78\"] 1-5" + claim, false},
        {"[GameType \"21\"] [FEN \"W:WK1:BK32:H79\"] 1-5" + claim, true},
        {kings + round + claim, false},
        {kings + round + round + claim, true},
        // A variation neither adds to the repetitions of its outer line nor takes from them, but may end one.
        {kings + "29-25 (" + round + round + ") 4-8 25-29 8-4" + claim, false},
        {kings + "29-25 4-8 25-29 (25-22 8-11) 8-4 (8-12 /FEN \"W:WK1:BK32\"/ 1-5 32-28) " + round + claim, true},
        {kings + round + "29-25 4-8 25-29 8-11 (8-4" + claim + ')', true},
        {kings + round + "29-25 4-8 25-29 8-4 (8-11" + claim + ')', false},
        {kings + round + "/FEN \"W:WK29:BK4\"/ " + round + claim, false},
    }));
    CAPTURE(text);
    const auto report = replay(read_one(text));
    CHECK_FALSE(report.error);
    CHECK(report.warnings.size() == (is_just ? 0 : 1));
    CHECK_THAT(warnings_of(report), contains(is_just ? "" : "no rule allows a draw to be claimed"));
    game_tree tree = *load_tree(text);
    check_same_after_saving(tree);
    tree.to_end();
    CHECK(tree.game());
}

TEST_CASE("a false claim is a comment, and the game goes on") {
    const std::string text = "[GameType \"20\"]\n1. 32-28\n{[%draw claimed]} 19-23 *";
    CHECK(warnings_of(replay(read_one(text))).starts_with("3: no rule"));
    CHECK(load_game(text).error().code() == errc::not_available);
    std::vector<diagnostic> warnings;
    const any_game played = *load_game(text, {.warnings = &warnings});
    CHECK((played.plies() == 2 && !played.is_over() && warnings.size() == 1));
    CHECK(load_tree(text)->node(1)->comment == "[%draw claimed]");
    CHECK(load_game("[GameType \"20\"] 1. 32-28 (1. 33-28 {[%draw claimed]}) (1. 31-27 {[%drawrefusal W]}) *"));
}

TEST_CASE("an EndReason or Ranks tag that the rules contradict is a warning") {
    const std::string open = "[GameType \"20\"] 32-28 ";
    const std::string won = "[GameType \"20\"] [FEN \"W:W33,45:B29\"] 33x24 ";
    const std::string drawn = "[GameType \"20\"] [FEN \"W:WK46,50:BK1,2\"] " + repeat("46-41 1-6 41-46 6-1 ", 2);
    const std::string three = "[Variant \"star\"] [Seats \"S,NW,NE\"] {[%resign NW]} {[%resign S]} ";
    const auto [tag, moves, words] = GENERATE_COPY(table<std::string, std::string, std::string>({
        {"EndReason \"no_pieces\"", open, "EndReason \"no_pieces\" is not how the game ends. By the rules it is not"},
        {"EndReason \"drawn_by_rule\"", open, "not over"},
        {"EndReason \"claimed_draw\"", open, "not over"},
        {"EndReason \"turn_limit\"", "[Variant \"star\"] 116-105", "not over"},
        {"EndReason \"timeout\"", won, "Black has no pieces left"},
        {"EndReason \"timeout\"", open + "{[%resign B]}", "Black resigned"},
        {"EndReason \"drawn_by_rule\"", drawn + "2-0", "the Result \"2-0\" is not how the game ends. Draw"},
        {"Ranks \"1,2,3\"", three, "the Ranks \"1,2,3\" is not"},
        {"EndReason \"resignation\"", open + "2-0", ""},
        {"EndReason \"resignation\"", drawn + "2-0", ""},
        {"EndReason \"no_pieces\"", won, ""},
        {"EndReason \"drawn_by_rule\"", drawn + "1-1", ""},
        {"EndReason \"rain\"", won, ""},
        {"Ranks \"2,3,1\"", three, ""},
    }));
    CAPTURE(tag, moves);
    const auto report = replay(read_one('[' + tag + "] " + moves));
    CHECK_FALSE(report.error);
    CHECK(report.warnings.size() == (words.empty() ? 0 : 1));
    CHECK_THAT(warnings_of(report), contains(words));
}
