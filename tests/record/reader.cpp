#include <sstream>
#include <string>
#include <vector>

#include <hopstone/record/clock.hpp>
#include <hopstone/record/detail/game_type.hpp>

#include "helpers.hpp"

using namespace hopstone;
using namespace hopstone::test;

TEST_CASE("standard move text reads in both modes without a warning") {
    const auto [text, moves] = GENERATE(table<std::string, std::string>({
        {"1. 32-28 19-23 1/2-1/2", "32-28 19-23"},
        {"1.32-28 1-18 2. 1-10 1-1", "32-28 1-18 1-10"},
        {"[Date \"13-01-1996\"] 32-28 {19-23 * (} *", "32-28"},
        {"01. 06-11 1- 7 2. 4 x 15\nx 24", "06-11 1-7 4x15x24"},
        {"1.a3b4 c7:e5:g3 2-0", "a3b4 c7:e5:g3"},
        {"1. ... 7-12 2... 8-13 3. ... {the end} *", "7-12 8-13"},
        {"1.\n32-28 % 19-23\n18-23", "32-28 18-23"},
        {"32-28!? 19-23(?) ((18-23) 17-22 $902) *", "32-28 19-23 18-23 17-22"},
        {"{only a comment} *", ""},
        {"[Variant \"star\"] 1. 116-105-82 pass *", "116-105-82 pass"},
    }));
    const record game = read_one(text, {.strict = GENERATE(false, true)});
    CAPTURE(text);
    CHECK(moves_of(game) == moves);
    CHECK(error_of(game).empty());
    CHECK(warnings_of(game).empty());
}

TEST_CASE("what the lenient reader mends, the strict one refuses on the same line") {
    const auto [body, moves, warning] = GENERATE(table<std::string, std::string, std::string>({
        {"1. 11-15 8-11Redlostontime *", "11-15 8-11", "stray text \"Redlostontime\""},
        {"1. 32-28 . 1-0", "32-28", "stray text \".\""},
        {"1. 32-28, 19-23; 2. 28x19+ *", "32-28 19-23 28x19", "stray text \",\""},
        {"1. 32-28 13-01-1996 19-23 *", "32-28 19-23", "stray text \"13-01-1996\""},
        {"1. - - 2. - - 1/2-1/2", "", "stray text \"- -\""},
        {"1. 32-28 - 2. 33-29 *", "32-28 33-29", "stray text \"-\""},
        {"1. 0-2", "", "move number 1 has no move"},
        {"1. {best} 32-28 *", "32-28", "move number 1 is parted"},
        {"1. 28X19 C3-D4 *", "28x19 c3-d4", "a move is not written in plain"},
        {"1. 32\u201328 23\u00D732 \u04413-d4 *", "32-28 23x32 c3-d4", "a move is not written in plain"},
        {"1.\u00A032-28\u200919-23 *", "32-28 19-23", "a dash, cross, quote, space"},
        {"1\u2026 19-23 *", "19-23", "an ellipsis"},
        {"1. 32-28 \u00BD\u2013\u00BD", "32-28", "a draw is not written"},
        {"1. 32-28 { a { b } 19-23 } 18-23 *", "32-28 18-23", "a comment has braces"},
        {"1. 32-28* 19-23 *", "32-28 19-23", ""},
        {"1. 32-28 (33-29 2-0) 19-23 *", "32-28 33-29 19-23", "a result stands inside"},
        {"1. 32-28 () 19-23 *", "32-28 19-23", "a variation is empty"},
        {"1. 32-28 [%clk 0:01:00] *", "32-28", "a command stands outside"},
        {"[site \"b\"] 32-28 *", "32-28", "a tag's name"},
    }));
    CAPTURE(body);
    const std::string text = "[Event \"a\"]\n" + body;
    const record game = read_one(text);
    CHECK(moves_of(game) == moves);
    CHECK(error_of(game).empty());
    CHECK_THAT(warnings_of(game), contains("2: " + warning));
    // To the standard, a glued * just ends the game.
    if (!warning.empty()) CHECK(error_of(read_all(text, {.strict = true}).front()).starts_with("2: "));
}

TEST_CASE("the strict reader knows only the standard's moves") {
    const std::string move = GENERATE("115-106", "32-28-23", "pass", "i1-j2", "0-5");
    CHECK_THAT(error_of(read_one("1. " + move, {.strict = true})), contains("not a move of the standard"));
}

TEST_CASE("a damaged game gets an error, and the next one is read whole") {
    const auto [body, message] = GENERATE(table<std::string, std::string>({
        {"1. 32-28 {oops 19-23 *", "a comment is never closed"},
        {"1. 32-28 (33-29 19-23 *", "a variation is never closed"},
        {"1. 32-28 19- *", "\"19-\" is not a move"},
        {"1. 32-28 I9-23 Z9-23 *", "\"Z9-23\" is not a move"},
        {"1. e4 e5 2. Nf3 *", "\"e4\" is not a move"},
        {"1. 3228 1923 *", "\"3228\" is not a move"},
        {"1. 32-28 /FEN W:W1:B2/ *", "a set-up is not written"},
    }));
    CAPTURE(body);
    const auto games = read_all("[Event \"a\"] *\n[Event \"b\"]\n" + body + "\n[Event \"c\"]\n1. 31-27 {fine} *");
    REQUIRE(games.size() == 3);
    CHECK_THAT(error_of(games[1]), contains("3: " + message));
    CHECK(games[1].error->game == 2);
    CHECK(error_of(games[2]).empty());
    CHECK(games[2].line == 4);
    CHECK(to_string(games[2]) == "[Event \"c\"]\n\n1. 31-27 {fine} *\n");
}

TEST_CASE("a title is not a game") {
    const std::string title =
        GENERATE("My games", "Round 1-5", "1-5 May 2020", "Club games (part 1", "*** 10x10 club ***",
                 "Smith - Jones 1-0", "Season 1996-1997\n=====", "2. Bundesliga", "13-01-1996",
                 "# saved 2024-03-01 17:20", "\u041F\u0430\u0440\u0442\u0438\u0438");
    const std::string game = GENERATE("[Event \"a\"]\n\n1. 32-28 *\n", "1. 32-28 *\n");
    CAPTURE(title, game);
    const record read = read_one(title + "\n" + game);
    CHECK(to_string(read) == game);
    CHECK(error_of(read).empty());
    CHECK_THAT(warnings_of(read), contains("1: text outside any game"));
    CHECK(error_of(read_one(title + "\n" + game, {.strict = true})).starts_with("1: "));
    CHECK(to_string(read_one(game + title)) == game);
}

TEST_CASE("games are told apart") {
    const auto [text, count] = GENERATE(table<std::string, std::size_t>({
        {"", 0},
        {" \n% nothing\n", 0},
        {"32-28 * 33-29 1-0 31-27", 3},
        {"1. 32-28 19-23\n\n1. 33-29 18-22 2. 31-26\n\n1. 31-27 17-21", 3},
        {"1. 32-28\n\n1. ... 19-23", 1},
        {"32-28\n[Event \"a\"] 33-29\n[Event \"b\"]", 3},
        {"[Event \"a\"]\n[Site \"b\"]\n[Event \"c\"]\n[Site \"d\"]", 2},
        {"[FEN \"W:W31:B1\"]\n\n[FEN \"W:W32:B1\"]", 2},
        {"[Event \"a\"]\n\n[Site \"b\"]\n\n32-28", 1},
        {"[Event \"a\"] {remark}\n[Site \"b\"] 32-28", 1},
        {"32-28 1-0 *\n\x1A", 1},
    }));
    CAPTURE(text);
    CHECK(read_all(text).size() == count);
}

TEST_CASE("text without a game is an error") {
    CHECK(error_of(read_one("Dear Ann,\nno games today.")) == "1: the text holds no game");
}

TEST_CASE("comments between games are kept") {
    const auto games = read_all("{first}\n[Event \"a\"] 32-28 1-0 {resigns}\n{second}\n[Event \"b\"] *\n{last}");
    REQUIRE(games.size() == 2);
    CHECK_THAT(to_string(games[0]), contains("{first} 32-28 {resigns} *"));
    CHECK_THAT(to_string(games[1]), contains("{second} {last} *"));
}

TEST_CASE("tag values") {
    const auto [text, value, mended] = GENERATE(table<std::string, std::string, bool>({
        {R"([White   "a \"b\" [c] {d} %e" ])", R"(a "b" [c] {d} %e)", false},
        {"[White \"A \u2013 \u201CB\u201D\"]", "A \u2013 \u201CB\u201D", false},
        {R"([White "The "Big" one"])", R"(The "Big" one)", true},
        {R"([White "C:\"])", R"(C:\)", true},
        {"[White \u201CAnn\u201D]", "Ann", true},
        {"[White Ann Lee]", "Ann Lee", true},
        {"[White 'Ann']", "Ann", true},
        {"[White \"Ann]", "Ann", true},
        {"[White \"Ann\"", "Ann", true},
    }));
    CAPTURE(text);
    const record game = read_one(text + "\n[Black \"Bob\"]\n32-28 *");
    CHECK(game.tag("white") == value);
    CHECK(game.tag("Black") == "Bob");
    CHECK(game.warnings.size() == (mended ? 1 : 0));
}

TEST_CASE("the score goes into the Result tag") {
    CHECK(read_one("32-28 0-2").tag("Result") == "0-2");
    CHECK(read_one("[Result \"*\"] 32-28 1-0").tag("Result") == "1-0");
    CHECK(read_one("[Result \"2-0\"] 32-28 1-0").warnings.empty());

    const record disputed = read_one("[Result \"0-1\"] 32-28 1-0");
    CHECK(disputed.tag("Result") == "0-1");
    CHECK_THAT(warnings_of(disputed), contains("the tag counts"));

    const std::string score = GENERATE("4-9", "1+ - 1-", "1 1/2 - 1/2", "1.01-0.99");
    CHECK(moves_of(read_one("[Result \"" + score + "\"] 1. 32-28 4-9 2. 33-29 " + score + "\n")) == "32-28 4-9 33-29");
}

TEST_CASE("a stream is read as it is needed") {
    std::istringstream stream(repeat("[Event \"a\"]\n1. 32-28 19-23 *\n", 10'000));
    record_reader reader(stream);
    CHECK(reader.next()->number == 1);
    CHECK(reader.next()->line == 3);
    CHECK(stream.good());
}

TEST_CASE("clock commands") {
    CHECK(clock_times("good [%eval 1:00:00][%clk 1:02:03] [%egt 0:0:9.5] [%clock w0:00:10 B0:01:00] [%emt soon]") ==
          std::vector<clock_time>{
              {"clk", 0, false, 3723}, {"egt", 0, false, 9.5}, {"clock", 'W', false, 10}, {"clock", 'B', true, 60}});
}

TEST_CASE("GameType") {
    CHECK(detail::parse_game_type("20")->game == "international");
    CHECK(detail::parse_game_type("25,W,8,8,A0,0")->game == "russian");
    CHECK(detail::parse_game_type("97")->game == "frysk");
    CHECK(detail::parse_game_type("0").error().code() == errc::unknown_game);
    CHECK(detail::parse_game_type("draughts").error().code() == errc::syntax);
    CHECK(detail::find_game_type("russian")->capture_separator == ':');
    CHECK_FALSE(detail::find_game_type("star"));
}
