#include <algorithm>
#include <cstddef>

#include "programs.hpp"

using namespace hopstone;
using test::contains;

namespace {

std::string ask(cli::child_process& engine, const std::string& lines, const std::string& answer) {
    REQUIRE(engine.write_line(lines, test::in_good_time()));
    return test::read_until(engine, answer);
}

}  // namespace

TEST_CASE("the Hub engine answers ping and stop while it thinks") {
    const test::workplace place;
    cli::child_process engine = place.start("exec hopstone hub");
    CHECK_THAT(ask(engine, "hub", "wait"), contains("id name=Hopstone") && contains("values=\"normal "));
    CHECK(ask(engine, "nonsense a=b\nset-param name=book value=false\ninit", "ready") == "ready\n");

    for (const std::string search : {"go analyze", "level infinite\ngo think",
                                     "level depth=1\nlevel infinite\ngo analyze", "level move-time=0.001\ngo ponder"}) {
        CHECK_THAT(ask(engine, "pos start\n" + search, "info depth=6"), !contains("done"));
        CHECK_THAT(ask(engine, "ping", "pong"), !contains("done"));
        CHECK_THAT(ask(engine, search.ends_with("ponder") ? "ponder-hit" : "stop", "done"), contains("done move=3"));
    }
    static_cast<void>(ask(engine, "level infinite\ngo think\nquit", "\n"));
    CHECK(engine.end(240) == "exited with status 0");
}

TEST_CASE("the Hub engine keeps to its limits when it analyses") {
    const test::workplace place;
    cli::child_process engine = place.start("exec hopstone hub");
    for (const std::string level : {"level depth=3", "level infinite\nlevel depth=3"}) {
        CHECK_THAT(ask(engine, "pos start\n" + level + "\ngo analyze", "done"),
                   contains("depth=3") && !contains("depth=4") && contains("done move=3"));
    }
    for (const std::string level : {"level nodes=100", "level move-time=0.01", "level time=0.1"}) {
        CHECK_THAT(ask(engine, level + "\ngo analyze", "done"), contains("done move=3"));
    }
}

TEST_CASE("a game of the Hub engine does not depend on those before it") {
    const test::workplace place;
    for (const std::string game : {"english", "star --turn-limit 40"}) {
        const std::string match =
            "hopstone match " + game + " 'hopstone hub' 'hopstone hub --bot random' --depth 2 --timeout 200 --games 6";
        const std::string one_at_a_time = place.run(match);
        CHECK_THAT(one_at_a_time, contains("Game 6 of 6"));
        CHECK(place.run(match + " --concurrency 3") == one_at_a_time);
    }
}

TEST_CASE("the Hub engine plays from the position that it is given") {
    const test::workplace place;
    cli::child_process engine = place.start("exec hopstone hub");
    CHECK_THAT(ask(engine, "pos start moves=\"32-28 19-23\"\r\nlevel depth=2\r\ngo think\r", "done"),
               contains("done move=28x19x23\n"));
    CHECK_THAT(ask(engine, "set-param name=variant value=star\npos pos=S:N61-70:S1-9,19\ngo think", "done"),
               contains("score=99.9") && contains("done move=19-10\n"));
}

TEST_CASE("the Hub engine reports its whole main line") {
    const test::workplace place;
    cli::child_process engine = place.start("exec hopstone hub");
    const std::string answer = ask(engine, "pos start\nlevel depth=6\ngo think", "done");
    const std::string line = answer.substr(answer.rfind("pv=\""));
    CHECK(std::count(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(line.find('\n')), ' ') >= 5);
}

TEST_CASE("the Hub engine refuses bad input, and goes on") {
    const test::workplace place;
    cli::child_process engine = place.start("exec hopstone hub");
    CHECK_THAT(ask(engine, "pos start moves=\"32-28 32-27\"\ngo think", "done"),
               contains("error message=\"move 2 of the list") && contains("\ndone\n"));
    CHECK_THAT(ask(engine, "pos pos=B:W50:B\ngo think", "done"), contains("the game is over"));
    CHECK_THAT(ask(engine, "set-param name=variant value=chess", "error"), contains("there is no game 'chess'"));
    CHECK_THAT(ask(engine, "level depth=deep", "error"), contains("depth is a number"));
    CHECK_THAT(ask(engine, std::string(1'100'000, 'x'), "error"), contains("at most 1048576 bytes"));
    CHECK(ask(engine, "ping", "pong") == "pong\n");

    cli::child_process limited = place.start("exec hopstone hub --work-limit 1");
    CHECK_THAT(ask(limited, "pos pos=W:W32,38:B23 moves=32-28\ngo think", "done"),
               contains("error message=\"move 1 of the list") && contains("\ndone\n"));
}

TEST_CASE("the Hub engine leaves when its input ends") {
    CHECK_THAT(test::workplace().run("printf 'level infinite\\ngo think' | hopstone hub"),
               contains("done move=") && contains("status 0"));
}

TEST_CASE("the command's bots take a level and endgame tables") {
    const test::workplace place;
    const std::string tables =
        " --tables " + test::for_shell(test::source_file("tests/compat/tables-1/samples/english"));
    // The king in the single corner is trapped by 15-11 alone.
    const std::string ask_for_move =
        R"(printf 'set-param name=variant value=english\npos pos=W:WK15:BK4\ngo think\n' | )";
    CHECK_THAT(place.run(ask_for_move + "hopstone hub --bot search:level=1" + tables),
               contains("score=90 ") && contains("done move=15-11"));
    CHECK_THAT(
        place.run("hopstone play english search:level=1 search:level=1 --position W:WK15:BK4" + tables + " </dev/null"),
        contains("15-11") && contains("White wins"));

    CHECK_THAT(place.run("printf 'go think\\n' | hopstone hub" + tables),
               contains("error message=") && !contains("done move"));
    CHECK_THAT(place.run("hopstone hub --game russian" + tables + " </dev/null"),
               contains("--tables") && !contains("status 0"));
    for (const std::string command : {"hub --bot", "play english", "match english random"}) {
        CHECK_THAT(place.run("hopstone " + command + " search:level=11 </dev/null"),
                   contains("from 1 to 10") && contains("status 2"));
    }
}
