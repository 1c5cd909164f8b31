// What servers, other programs and typists write.

#include <string>

#include "trees.hpp"

using namespace hopstone;
using namespace hopstone::test;

TEST_CASE("a null move or a result in mid-game is an error, and does not split the game") {
    const std::string head = "[GameType \"20\"]\n";
    const std::string text =
        GENERATE_COPY(read_case("null-move-splits-game"), head + "1. 0-0 20-25 2. 34-30 *", head + "1. 31-27 0-0 *",
                      head + "1. 31-27 0-0 {[%clk 0:01:00]}\n2. 34-30 *", head + "31-27 0-0 34-30 2-0",
                      head + "1. 31-27 0-0! 2. 34-30 *", head + "1. 31-27 0-0 $1 2. 34-30 *",
                      head + "1. 0-0 1... 20-25 *", head + "1. 31-27 0-0 (1... 20-25) 2. 34-30 *",
                      head + "1. 31-27 1-1 2. 34-30 *", std::string("1. c3-d4 0-0 2. a3-b4 *"));
    CAPTURE(text);
    const record game = read_one(text, {.strict = GENERATE(false, true)});
    CHECK_THAT(error_of(game), contains("is not a move, and the game goes on"));
}

TEST_CASE("0-0 that ends a game is its result") {
    const auto games = read_all("1. 32-28 0-0\n1. 31-27 0-0\n[Result \"0-0\"] 1. 32-28 0-0 *\n[Event \"a\"] 0-0");
    REQUIRE(games.size() == 4);
    for (const record& game : games) CHECK((game.tag("Result") == "0-0" && !game.error));
}

TEST_CASE("a server's algebraic game is scored from White's side, from any start") {
    const std::string text =
        GENERATE(read_case("setup-flips-winner"), "[Variant \"pool\"] [FEN \"B:Wd4,a1:Bf6\"] 1... f6-e5 2. d4xf6 1-0",
                 "[Variant \"American\"] /FEN \"W:We3,a1:Bf4\"/ 1-0");
    const record clean = read_one(tidied(text));
    CHECK(clean.tag("GameType").ends_with(",W,8,8,A0,0"));
    CHECK(clean.tag("Result") == "1-0");
    CHECK(warnings_of(replay(clean)).empty());
    CHECK(recorded_result_of(*load_game(clean))->winners == player_set{draughts::white});
    CHECK(to_record(*load_game(text)).tag("Result") == "0-1");
}

TEST_CASE("a Result that the board or an event contradicts is a warning") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {read_case("result-against-board"), "White wins: Black has no pieces left"},
        {"[GameType \"20\"] [FEN \"W:W33,45:B29\"] 33x24 1-1", "White wins"},
        {"[GameType \"21\"] [FEN \"B:W18:B14\"] 14x23 0-1", "Black wins"},
        {"[GameType \"98\"] [FEN \"W:W33,45:B29\"] 33x24 2-0", "Black wins"},
        {"[GameType \"20\"] 32-28 {[%resign W]} 2-0", "White resigned"},
        {"[Variant \"star\"] [Result \"1-0\"] {[%resign S]} *", "N wins"},
    }));
    const auto report = replay(read_one(text, {.strict = true}));
    CHECK_FALSE(report.error);
    CHECK_THAT(warnings_of(report), contains("is not how the game ends") && contains(cause));
    CHECK(replay(read_one("[GameType \"20\"] [FEN \"W:W33,45:B29\"] 33x24 2-0")).warnings.empty());
}

TEST_CASE("squares of the other colour mean the mirrored board") {
    const record spanish = read_one(tidied(read_case("spanish-dark-corner")), {.strict = true});
    CHECK(spanish.tag("GameType") == "24,W,8,8,A0,0");
    CHECK(moves_of(spanish) == "c3-d4 f6-e5 d4xf6 g7xe5");
    CHECK(replay(spanish).warnings.empty());
    CHECK(*load_game(spanish) == *load_game("[Variant \"Spanish\"] f3-e4 c6-d5 e4xc6 b7xd5"));

    const std::string italian = "[GameType \"22,W,8,8,A0,0\"]\n[FEN \"W:Wc3:Bh8,Kd4\"]\n\n1. c3-b4 *\n";
    CHECK(tidied(italian) == italian);
    CHECK(replay(read_one("[GameType \"23,W,8,8,A0,1\"] 1. b3-a4 cd5")).plies == 2);
    CHECK_THAT(error_of(replay(read_one("[Variant \"Spanish\"] c3-d4 f6-e5 a3-b4"))), contains("d4xf6"));
    CHECK(replay(read_one("[GameType \"25\"] 1. b3-a4")).error->code == errc::no_such_cell);

    game_tree tree = load_tree(spanish).value();
    tree.to_end();
    CHECK(tree.node(tree.play("a3-b4").value())->text == "a3-b4");
    check_same_after_saving(tree);
}

TEST_CASE("GameType 41 is Russian draughts on ten files") {
    const any_game played = *load_game(read_case("spantsiretti"));
    CHECK((played.info().name == "russian:board=10x8" && played.plies() == 2));
    CHECK(tidied(read_case("spantsiretti")) == read_case("spantsiretti"));
    CHECK(to_record(played).tag("GameType") == "41");
    CHECK(load_game("[GameType \"41,W,10,8,A0,0\"] 1. i3-j4 *", {.strict = true}));
    CHECK(load_game("[Variant \"Spantsiretti\"] 1. i3-j4 *"));
}

TEST_CASE("a capture may name its victims") {
    CHECK(moves_of(tidy(read_one(read_case("turkish-victim-notation")))) == "e3-e4 e6-e5 e4xe8");
    const record one = tidy(read_one("[GameType \"20\"] 32-28 19-23 28x23"));
    CHECK(moves_of(one) == "32-28 19-23 28x19");
    CHECK_THAT(warnings_of(one), contains("names the captured pieces"));
    CHECK(moves_of(tidy(read_one("[GameType \"30\"] [FEN \"W:WKa1:Ba4,h8\"] a1xa4 h8-g8 a6-b6"))) ==
          "a1xa6 h8-g8 a6-b6");
    CHECK(replay(read_one("[GameType \"30\"] e3-e4 e6-e5 e4xe5")).error);
}

TEST_CASE("the jumps of a capture may be written one by one, with any sign") {
    const std::string head = "[GameType \"21\"] [FEN \"B:W15,24,29:B10\"] 1. ";
    const std::string text = GENERATE_COPY(read_case("split-jumps-with-dashes"), head + "10x19 19-28 29-25",
                                           head + "10-19 {[%clk 0:01:00]} 2. 19x28 29-25");
    const record clean = tidy(read_one(text));
    CHECK(moves_of(clean) == "10x28 29-25");
    CHECK_THAT(warnings_of(clean), contains("written as several moves"));
    CHECK(clean.items.size() == read_one(text).items.size() - 1);
}

TEST_CASE("a short word where a move number is due is that number") {
    const auto report = replay(read_one(read_case("move-number-typo")));
    CHECK((report.plies == 7 && !report.error));
    CHECK_THAT(warnings_of(report), contains("move number 3 is written as \"3m\""));

    const std::string number = GENERATE("3/", "m3", "3,", "3>", "3..,", "3m.", "3l", "3'", "3:", "3-");
    CAPTURE(number);
    const auto other = replay(read_one("[GameType \"20\"] 1. 33-28 18-23 2. 39-33 12-18 " + number + " 44-39 7-12 *"));
    CHECK((other.plies == 6 && !other.error && !other.warnings.empty()));
    CHECK(read_one("[GameType \"20\"] 1. 33-28 2m 18-23 *").error);
    CHECK(moves_of(read_one("[GameType \"20\"] 1. 12- 3-14 4: 27:38 *")) == "12-3-14 4:27:38");
}

TEST_CASE("an error speaks the notation of its move") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {read_case("algebraic-error-in-numbers"), "for example d4xf6"},
        {"[GameType \"21,W,8,8,A0,0\"] c3-d2", "square d2 is occupied"},
        {"[GameType \"25\"] 22-18 11-15 21-17", "for example 18x11"},
        {"[GameType \"21\"] [FEN \"W:We3,e3:Bf4\"] *", "square e3 is listed twice"},
        {"[Variant \"Spanish\"] [FEN \"W:We3,e3:Bf4\"] *", "square e3 is listed twice"},
    }));
    CHECK_THAT(error_of(replay(read_one(text))), contains(words));
}

TEST_CASE("Chinese Checkers is chinese-checkers") {
    CHECK(load_game("[Variant \"Chinese Checkers\"] 1. 116-105 *")->info().name == "chinese-checkers");
}

TEST_CASE("a game that plays on past a repetition can be played again from its start") {
    const std::string text =
        "[GameType \"20\"] [FEN \"W:WK46,50:BK1,2\"] " + repeat("46-41 1-6 41-46 6-1 ", 2) + "50-45 2-8 *";
    const any_game loaded = *load_game(text);
    any_game again = loaded;
    while (again.undo()) continue;
    for (const any_move& move : loaded.moves()) REQUIRE(again.play(move));

    game_tree tree = *load_tree(text);
    do {
        CHECK_FALSE(tree.game()->is_over());
    } while (tree.forward());
}
