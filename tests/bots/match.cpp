#include <csignal>
#include <map>
#include <set>
#include <utility>

#include <hopstone/record/clock.hpp>
#include <hopstone/record/reader.hpp>
#include <hopstone/record/writer.hpp>

#include "programs.hpp"

using namespace hopstone;
using test::contains;

namespace {

const std::string patient = " --move-time 200 --timeout 200";

std::string mock(const std::string& fault) { return "'sh \"$MOCK\" " + fault + "'"; }

/// The four random plies that a match of two begins with.
std::string opening_of(const record& game) {
    std::string opening;
    for (std::size_t ply = 0; ply < 4; ++ply) opening += game.items.at(ply).text + ' ';
    return opening;
}

}  // namespace

TEST_CASE("an engine that misbehaves forfeits each game, and leaves nothing running") {
    const std::pair<std::string, std::string> cases[] = {
        {mock("illegal") + patient, "Mock played the illegal move"},
        {mock("no-move") + patient, "Mock answered without a move (it said: out of ideas)"},
        {mock("dies") + patient + " --grace 200", "Mock died: it exited with status 3"},
        {mock("floods") + patient, "Mock flooded its output"},
        {mock("long-line") + patient, "Mock flooded its output"},
        {mock("hangs") + " --timeout 200 --move-time 0.01 --grace 0.04",
         "Mock ran out of time: no `done` within 0.05 s"},
        {mock("hangs") + " --timeout 200 --time 0.02 --increment 0.01 --grace 0", "no `done` within 0.03 s"},
    };
    for (const auto& each : cases) {
        INFO(each.first);
        const test::workplace place;
        CHECK_THAT(place.run("hopstone match international --games 2 --record match.pdn --json random " + each.first),
                   contains(R"("name": "random", "wins": 2)") && contains(R"("losses": 2, "forfeits": 2)") &&
                       contains("status 0"));
        CHECK_THAT(place.file("match.pdn"),
                   contains(each.second) && contains("[Result \"2-0\"]") && contains("[Result \"0-2\"]"));
    }
}

TEST_CASE("engines do not outlive a referee that is killed") {
    for (const int signal : {SIGTERM, SIGKILL}) {
        const test::workplace place;
        cli::child_process referee =
            place.start("echo $$; exec hopstone match international random " + mock("hangs") + patient);
        const int id = std::stoi(test::read_until(referee, ""));
        REQUIRE_THAT(test::read_until(referee, "thinking"), contains("thinking"));
        REQUIRE(kill(id, signal) == 0);
        // The output only ends when all who inherited it have.
        CHECK(test::read_until(referee).empty() == (signal == SIGKILL));
    }
}

TEST_CASE("the others play on when one of several forfeits") {
    const test::workplace place;
    CHECK_THAT(place.run("hopstone match star 'hopstone hub' search " + mock("illegal") +
                         " --depth 1 --timeout 200 --games 3 --record match.pdn --json"),
               contains(R"("name": "Mock", "wins": 0, "draws": 0, "losses": 3, "forfeits": 3, "points": 0)") &&
                   contains("first home") && !contains(R"("player": "Hopstone")"));
    CHECK_THAT(place.run("hopstone replay match.pdn --json"), contains(R"("games": 3, "legal": 3)"));
}

TEST_CASE("an engine's name stays text") {
    const test::workplace place;
    CHECK_THAT(
        place.run("hopstone match international random --games 1 --record match.pdn " + mock("rude-name") + patient),
        contains("] { [31m\uFFFD \xC3\xA9") && !contains("\x1B"));
    CHECK_THAT(place.run("hopstone replay match.pdn --strict --json"), contains(R"("games": 1, "legal": 1)"));
}

TEST_CASE("a match rotates the seats, follows its seed and adds to its record") {
    const test::workplace place;
    const std::string match = "hopstone match english greedy random --games 4 --record match.pdn ";
    const std::string first = place.run(match + "--seed 7");
    CHECK_THAT(first, contains("Game 1 of 4 (White greedy, Black random)") &&
                          contains("Game 2 of 4 (White random, Black greedy)") && contains("Elo difference"));
    CHECK(place.run(match + "--seed 7") == first);
    CHECK(place.run(match + "--seed 8") != first);
    CHECK_THAT(place.run("hopstone replay match.pdn --strict --json"), contains(R"("games": 12, "legal": 12)"));
}

TEST_CASE("a match writes no file unless it is asked to") {
    const test::workplace place;
    CHECK_THAT(place.run("hopstone match english random random --games 1"), contains("status 0"));
    CHECK_THAT(place.run("hopstone match english random random --record - --json"), contains("status 2"));
    CHECK(place.run("ls") == "status 0\n");
}

TEST_CASE("the template and the Hub engine play whole games of both families") {
    for (const std::string game :
         {"international", "frisian", "russian", "star --rule stay-in-goal,no-foreign-camps"}) {
        INFO(game);
        CHECK_THAT(test::workplace().run("hopstone match " + game +
                                         " my-bot 'hopstone hub' --depth 2 --timeout 200 --games 2 --json"),
                   contains(R"("name": "my-bot")") && contains(R"("forfeits": [])"));
    }
}

TEST_CASE("a match that cannot be played is refused before it starts") {
    const test::workplace place;
    CHECK_THAT(place.run("hopstone match international random"), contains("status 2"));
    CHECK_THAT(place.run("hopstone match star random random --players 3"), contains("seats 3 players, not 2"));
    CHECK_THAT(place.run("hopstone match star random random random random random"), contains("five"));
    CHECK_THAT(place.run("hopstone match star random search:dept=3"), contains("dept=3") && contains("status 2"));
    CHECK_THAT(place.run("hopstone match star random random --record no/such.pdn"),
               contains("cannot write") && !contains("Game 1"));
    CHECK(place.run("ls") == "status 0\n");
}

TEST_CASE("an engine that fails its first handshake stops the match") {
    const std::pair<std::string, std::string> cases[] = {
        {"./absent --grace 200" + patient, "./absent died: it exited with status 127"},
        {mock("other-game") + patient, "Mock does not play international"},
        {mock("silent") + " --timeout 0.05", "no `wait` within 0.05 s"},
        {mock("only-one") + " --concurrency 2 --grace 0" + patient, "died"},
    };
    for (const auto& each : cases) {
        INFO(each.first);
        const test::workplace place;
        CHECK_THAT(place.run("hopstone match international --record match.pdn --json random " + each.first),
                   contains("player 2, ") && contains(each.second) && contains("status 1") && !contains("Game 1") &&
                       !contains("wins"));
        CHECK_THAT(place.run("ls"), !contains("match.pdn"));
    }
}

TEST_CASE("an engine that fails a later handshake forfeits") {
    CHECK_THAT(test::workplace().run("hopstone match international --games 2 --grace 0 --json random " +
                                     mock("only-one") + patient),
               contains(R"("game": 2, "player": "Mock", "reason": "died)") && contains("status 0"));
}

TEST_CASE("a parameter that an engine does not list or take is warned of, once") {
    const std::string match = "hopstone match english random 'hopstone hub' --depth 1 --timeout 200 --concurrency 2 ";
    const std::string shown = test::workplace().run(match + "--param 2:hash=4");
    const std::string warning =
        R"(Hopstone does not list the parameter "hash", and may ignore it. It lists rules, variant)";
    CHECK_THAT(shown, contains(warning) && contains("status 0"));
    CHECK(shown.find(warning) == shown.rfind(warning));
    CHECK_THAT(test::workplace().run(match + "--param 2:rules=nonsense"), contains("Hopstone said on starting: "));
    CHECK_THAT(test::workplace().run(match + "--param 2:variant=english"), !contains("warning"));
}

TEST_CASE("overruns within the grace are counted, and records keep scores, times and the time control") {
    const std::pair<std::string, std::string> cases[] = {{"--move-time 0.002", "0d0.002"},
                                                         {"--time 0.001 --increment 0.001", "0.001+0.001"}};
    for (const auto& each : cases) {
        const test::workplace place;
        const std::string match = "hopstone match international " + mock("slow") +
                                  " greedy --position W:W28:B23 --games 2 --grace 200 --timeout 200 --record m.pdn " +
                                  each.first;
        CHECK_THAT(place.run(match + " --json"), contains(R"("score": 0.5, "overruns": 1,)") &&
                                                     contains("Mock overran its time on 1 move") &&
                                                     !contains("greedy overran") && contains(R"("forfeits": [])"));
        CHECK_THAT(place.run(match + " --resume"), contains("Mock overran its time on 1 move") && !contains("Game 1"));

        const record first = *record_reader(place.file("m.pdn")).next();
        CHECK(first.tag("ExactTimeControl") == each.second);
        REQUIRE(first.items.size() == 2);
        CHECK_THAT(first.items[1].text, contains("[%score -1.25] [%depth 7]"));
        const std::vector<clock_time> times = clock_times(first.items[1].text);
        REQUIRE(times.size() == (each.first.starts_with("--time") ? 2 : 1));
        CHECK(times.back().command == "emt");
        CHECK(times.back().seconds >= 0.05);
    }
}

TEST_CASE("repeated games are warned of, and are no evidence") {
    // The first mover takes the last piece, so all games are one.
    CHECK_THAT(test::workplace().run("hopstone match international random greedy --position W:W28:B23 --games 40 "
                                     "--sprt 0,200 --json"),
               contains(R"("games": 40)") && contains(R"("pentanomial": [0, 0, 1, 0, 0], "repeated_games": 39)") &&
                   contains("warning: 39 of 40 games repeated") && contains(R"("elo": 0, "elo_error": 631.)") &&
                   contains(R"("verdict": null)"));
}

TEST_CASE("a sequential test stops at its verdict, or at the last game") {
    // With nothing but losses the ratio is ln((1 - s1) / (1 - s0)) a pair. For 0 and 100 Elo that is -0.3287, which
    // takes 9 pairs to pass -ln(19), and 5 to pass ln(0.2 / 0.95). With wins it is ln(s1 / s0) = 0.2470, which
    // takes 12.
    const test::workplace place;
    const std::string loser = " " + mock("illegal") + " ";
    const std::string match = "hopstone match international --sprt 0,100 --json --grace 0" + patient;
    CHECK_THAT(place.run(match + loser + "random"),
               contains(R"({"games": 18,)") && contains(R"("llr": -2.95)") && contains(R"("verdict": "H0")"));
    CHECK_THAT(place.run(match + loser + "random --beta 0.2"), contains(R"({"games": 10,)"));
    CHECK_THAT(place.run(match + " random" + loser + "--concurrency 3"),
               contains(R"({"games": 24,)") && contains(R"("verdict": "H1")") && contains("status 0"));
    CHECK_THAT(place.run(match + " random" + loser + "--games 7"),
               contains(R"({"games": 7,)") && contains(R"("llr": 0.74)") && contains(R"("verdict": null)"));
    for (const std::string bad : {"5", "5,5", "5,0", "a,b", "0,nan", "0,5 --alpha 0.7"}) {
        CHECK_THAT(place.run("hopstone match english random random --sprt " + bad), contains("status 2"));
    }
    CHECK_THAT(place.run("hopstone match star random random random --sprt 0,5"), contains("two players, not 3"));
}

TEST_CASE("games are played at once, with the results of one after another") {
    const test::workplace place;
    const std::string match = "hopstone match russian search my-bot --nodes 200 --timeout 200 --games 9 --json";
    CHECK(place.run(match + " --concurrency 4") == place.run(match));

    // Each of these only moves once another is thinking too.
    CHECK_THAT(place.run("hopstone match international " + mock("sociable") + ' ' + mock("sociable") +
                         " --position W:W28:B23 --games 2 --concurrency 2 --grace 0 --json" + patient),
               contains(R"("forfeits": [])"));
}

TEST_CASE("an interrupted match says how far it got") {
    const test::workplace place;
    cli::child_process referee = place.start("echo $$; exec hopstone match international random " + mock("tires") +
                                             " --position W:W28:B23 --record m.pdn --json" + patient);
    const int id = std::stoi(test::read_until(referee, ""));
    REQUIRE_THAT(test::read_until(referee, "thinking"), contains("Game 3"));
    REQUIRE(kill(id, SIGTERM) == 0);
    CHECK_THAT(test::read_until(referee), contains("Interrupted after 3 of 10 games") && contains(R"({"games": 3,)") &&
                                              contains(R"("forfeits": [], "interrupted": true)"));
    CHECK(referee.end(240) == "was ended by signal " + std::to_string(SIGTERM));
    CHECK_THAT(place.run("hopstone replay m.pdn --strict --json"), contains(R"("games": 3, "legal": 3)"));
}

TEST_CASE("a signal ends a match that is busy where it asks for none") {
    // Nobody reads this pipe, so the referee soon blocks while it writes a game.
    const test::workplace place;
    cli::child_process referee = place.start(
        "mkfifo full; exec 3<>full; echo $$; exec hopstone match international random random --games 9999 --record "
        "full");
    const int id = std::stoi(test::read_until(referee, ""));
    REQUIRE_THAT(test::read_until(referee, "Game 1 "), contains("Game 1 "));
    while (referee.read_line(cli::in_seconds(2)).status == cli::child_process::status::ok) continue;
    REQUIRE(kill(id, SIGTERM) == 0);
    CHECK(referee.end(240) == "was ended by signal " + std::to_string(SIGTERM));
}

TEST_CASE("a signal ends a match in the middle of a bot's long move") {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const test::workplace place;
        cli::child_process referee = place.start(
            "echo $$; exec hopstone match international 'hopstone hub' search:depth=90 --depth 1 --timeout 200 "
            "--trace");
        const int id = std::stoi(test::read_until(referee, ""));
        REQUIRE_THAT(test::read_until(referee, "Hopstone > done"), contains("done"));
        REQUIRE(kill(id, signal) == 0);
        CHECK_THAT(test::read_until(referee), contains("Interrupted after 0 of 10 games"));
        CHECK(referee.end(240) == "was ended by signal " + std::to_string(signal));
    }
}

TEST_CASE("a resumed match ends as one that was never stopped") {
    for (const std::string& players : {std::string("english search greedy"), std::string("star greedy random search"),
                                       "frisian random " + mock("illegal")}) {
        INFO(players);
        const test::workplace place;
        const std::string match = "hopstone match " + players + " --nodes 50 --timeout 200 --json 2>log ";
        const std::string whole = place.run(match + "--games 6");
        CHECK_THAT(place.run(match + "--games 2 --record m.pdn --resume"), contains("status 0"));
        CHECK_THAT(place.run(match + "--games 1 --record m.pdn"), contains("status 0"));
        CHECK_THAT(place.run(match + "--games 1 --record m.pdn --seed 2"), contains("status 0"));
        CHECK(place.run(match + "--games 6 --record m.pdn --resume") == whole);
        CHECK_THAT(place.file("log"), contains("Resuming after 1 of 6") && !contains("Game 1 "));
        CHECK(place.run(match + "--games 6 --record m.pdn --resume") == whole);
        CHECK_THAT(place.run("hopstone replay m.pdn --json"), contains(R"("games": 9, "legal": 9)"));
    }
}

TEST_CASE("an engine can have limits of its own") {
    const test::workplace place;
    const std::string match =
        "hopstone match english my-bot 'hopstone hub' --depth 1 --timeout 200 --games 1 --record m.pdn ";
    CHECK_THAT(place.run(match + "--limits 2:depth=3,nodes=500 --trace"),
               contains("Hopstone < level depth=3 nodes=500\n") && !contains("Hopstone < level depth=1") &&
                   contains(" < level depth=1\n") && contains("status 0"));
    CHECK_THAT(place.file("m.pdn"), contains(R"([BlackLevel "depth=3 nodes=500"])") && !contains("WhiteLevel"));
    CHECK_THAT(place.run(match + "--resume --limits 2:depth=2"), contains("no game in") && contains("status 1"));
    for (const std::string bad : {"depth=3", "3:depth=3", "1:dept=3", "1:depth=0", "1:increment=1", "1:depth"}) {
        CHECK_THAT(place.run(match + "--limits " + bad), contains("--limits") && contains("status 2"));
    }
    CHECK_THAT(place.run("hopstone match english search:depth=1 greedy --limits 1:depth=2"), contains("status 2"));

    // The referee holds it to its own time, and not to that of the match.
    CHECK_THAT(place.run("hopstone match international " + mock("hangs") +
                         " greedy --games 1 --grace 0 --limits 1:move-time=0.01" + patient),
               contains("no `done` within 0.01 s"));
}

TEST_CASE("in a round robin each pair plays each opening from both sides") {
    const test::workplace place;
    REQUIRE_THAT(place.run("hopstone match english random greedy search my-bot --depth 1 --timeout 200 --games 4 "
                           "--record m.pdn --json"),
                 contains(R"({"games": 24,)") && contains(R"({"first": "greedy", "second": "search", "wins")"));
    std::map<std::string, std::set<std::string>> seatings;
    record_reader reader(place.file("m.pdn"));
    while (const std::optional<record> game = reader.next()) {
        CHECK(game->tag("White") != game->tag("Black"));
        seatings[opening_of(*game)].insert(std::string(game->tag("White")) + '/' + std::string(game->tag("Black")));
    }
    REQUIRE(seatings.size() == 2);
    for (const auto& each : seatings) CHECK(each.second.size() == 4 * 3);
}

TEST_CASE("a round robin gives each result to the two who played") {
    // The first mover takes the last piece, but this engine forfeits instead.
    const test::workplace place;
    const std::string match = "hopstone match international " + mock("illegal") +
                              " random greedy --position W:W28:B23 --grace 0" + patient + " --games ";
    CHECK_THAT(
        place.run(match + "2 --json"),
        contains(R"("Mock", "wins": 0, "draws": 0, "losses": 4, "forfeits": 2,)") &&
            contains(R"("greedy", "wins": 3, "draws": 0, "losses": 1, "forfeits": 0,)") &&
            contains(R"("first": "Mock", "second": "greedy", "wins": 0, "draws": 0, "losses": 2,)") &&
            contains(R"("first": "random", "second": "greedy", "wins": 1, "draws": 0, "losses": 1, "elo": 0,)") &&
            contains(R"("repeated_games": 1,)"));
    CHECK_THAT(place.run(match + "1"), contains("(White Mock") && contains("(White random") &&
                                           contains("(White greedy") && contains("random against greedy: +1 =0 -0"));
}

TEST_CASE("a round robin is the same if it is played at once, or resumed after any game") {
    const test::workplace place;
    const std::string match = "hopstone match russian search greedy my-bot --nodes 50 --timeout 200 --games 3 --json ";
    const std::string whole = place.run(match + "--record whole.pdn 2>log");
    REQUIRE_THAT(whole, contains(R"({"games": 9,)"));
    CHECK(place.run(match + "--concurrency 4 2>log") == whole);
    const std::string games = place.file("whole.pdn");
    for (std::size_t end = games.find("[Event", 1); end != std::string::npos; end = games.find("[Event", end + 1)) {
        place.write("m.pdn", games.substr(0, end));
        CHECK(place.run(match + "--record m.pdn --resume --concurrency 2 2>log") == whole);
        CHECK_THAT(place.file("log"), !contains("Game 1 "));
    }
}

TEST_CASE("a record of another match, or one that is cut off, is not resumed") {
    const test::workplace place;
    const std::string match = "hopstone match english random greedy --record m.pdn ";
    REQUIRE_THAT(place.run(match + "--games 2"), contains("status 0"));
    const std::string whole = place.file("m.pdn");
    for (const std::string other : {"--seed 2", "--depth 2", "--opening 5", "--play 11-15"}) {
        CHECK_THAT(place.run(match + "--resume " + other), contains("no game in \"m.pdn\"") && contains("status 1"));
        CHECK(place.file("m.pdn") == whole);
    }
    const std::size_t second = whole.rfind("[Event");
    for (const std::size_t size : {second + 10, whole.find("[Date", second), whole.rfind('%'), whole.rfind(" 9. ")}) {
        place.write("m.pdn", whole.substr(0, size));
        CHECK_THAT(place.run(match + "--resume"), contains("cannot resume: m.pdn:") && contains("status 1"));
        CHECK(place.file("m.pdn") == whole.substr(0, size));
    }
    CHECK_THAT(place.run("hopstone match english random greedy --resume"), contains("status 2"));
}

TEST_CASE("a match goes on from the openings of its record, which another release may have drawn otherwise") {
    const test::workplace place;
    const std::string match = "hopstone match english random random --games ";
    REQUIRE_THAT(place.run(match + "1 --record own.pdn; " + match + "1 --record other.pdn --seed 2"),
                 contains("status 0"));
    const record own = *record_reader(place.file("own.pdn")).next();
    record other = *record_reader(place.file("other.pdn")).next();
    REQUIRE(opening_of(own) != opening_of(other));
    other.set_tag("MatchId", std::string(own.tag("MatchId")));
    place.write("m.pdn", to_string(other));

    CHECK_THAT(place.run(match + "3 --record m.pdn --resume"),
               contains("Resuming after 1 of 3") && contains("status 0"));
    record_reader reader(place.file("m.pdn"));
    CHECK(opening_of(reader.next().value()) == opening_of(other));
    CHECK(opening_of(reader.next().value()) == opening_of(other));
    CHECK(opening_of(reader.next().value()) != opening_of(other));
}

TEST_CASE("a match that 1.1 played under other rules goes on under them") {
    const std::pair<std::string, std::string> cases[] = {
        {"star", "--rule no-blocking,leavers-come-off --deadline 30 --turn-limit 8"},
        {"spanish", "--position W:WK18:B15"}};
    for (const auto& each : cases) {
        const test::workplace place;
        const std::string stored =
            test::read_file(test::source_file("tests/compat/1.1/samples/match-" + each.first + ".pdn"));
        place.write("m.pdn", stored);
        const std::string command =
            "hopstone match " + each.first + " greedy greedy --depth 1 --record m.pdn --resume " + each.second;
        CHECK_THAT(place.run(command + " --games 2"), contains("Resuming after 1 of 2") && contains("status 0"));
        CHECK_THAT(place.run(command + " --games 3"), contains("Resuming after 2 of 3") && contains("status 0"));
        REQUIRE(place.file("m.pdn").starts_with(stored));
        CHECK_THAT(place.file("m.pdn").substr(stored.size()),
                   contains(each.first == "star" ? "fair-play" : "standstill=0"));
    }
}

TEST_CASE("a Halma match needs no turn limit where the rules end every game") {
    const test::workplace place;
    CHECK_THAT(place.run("hopstone match halma-8 random random --games 1 --record -"),
               contains("no_progress") && !contains("TurnLimit"));
    CHECK_THAT(place.run("hopstone match star-strict random random --games 1 --record -"),
               contains("[TurnLimit \"400\"]"));
}

TEST_CASE("a game that reaches the work limit is drawn, with a warning") {
    const std::string players =
        " international 'hopstone hub --bot random' 'hopstone hub --bot random' --work-limit 1 --timeout 200 ";
    for (const std::string& command : {"match" + players + "--games 2", "play" + players}) {
        CHECK_THAT(test::workplace().run("hopstone " + command),
                   contains("a game was declared drawn") && contains("--work-limit 0") && contains("status 0"));
    }
}

TEST_CASE("no game is added to a record that is cut off, wherever the cut is") {
    const test::workplace place;
    const std::string match =
        "hopstone match international random greedy --position W:W28:B23 --record m.pdn --games 2";
    REQUIRE_THAT(place.run(match), contains("status 0"));
    const std::string whole = place.file("m.pdn");
    const std::size_t second = whole.rfind("[Event");
    for (std::size_t size = 1; size < whole.find_last_not_of('\n'); ++size) {
        // One tag stands for all, and the first game's for a file that holds nothing else.
        if ((size > 4 && size <= second) || (size > whole.find("[Date", second) && size < whole.rfind("]\n\n")))
            continue;
        const std::string cut = whole.substr(0, size);
        INFO(cut);
        place.write("m.pdn", cut);
        CHECK_THAT(place.run(match + (size % 2 == 0 || size < second + 7 ? " --resume" : "")),
                   contains("cannot ") && contains("m.pdn") && contains("status 1") && !contains("Resuming"));
        CHECK(place.file("m.pdn") == cut);
    }
}

TEST_CASE("games are added to UTF-8, and to nothing else") {
    using namespace std::string_literals;
    const test::workplace place;
    const std::string match = "hopstone match english random random --games 1 --record m.pdn";
    for (const std::string& other : {"\xFF\xFE*\0"s, "\xFE\xFF\0*"s, "*\0\n\0"s, "\0*\0\n"s, "\0\0\xFE\xFF\0\0\0*"s,
                                     "[White \"Zo\xEB\"]\n*\n"s, std::string(100'000, '\n') + "{\xC8\xE2} *"}) {
        place.write("m.pdn", other);
        CHECK_THAT(place.run(match),
                   contains("cannot add to \"m.pdn\"") && contains("status 1") && !contains("Game 1"));
        CHECK(place.file("m.pdn") == other);
    }
    place.write("m.pdn", "\xEF\xBB\xBF[White \"Zo\xC3\xAB \xEF\xBF\xBD\"]\r\n1. 32-28 *");
    CHECK_THAT(place.run(match + "; hopstone replay m.pdn --json"), contains(R"("games": 2, "legal": 2)"));
}
