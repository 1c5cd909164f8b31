#include <string>

#include <rules/helpers.hpp>

using namespace hopstone;

TEST_CASE("a position is written in one way, and read in many") {
    const auto rewritten = [](const char* game, const char* text) { return to_string(test::position(game, text)); };
    CHECK(rewritten("international", "B:W50:B") == "B:W50:B");
    CHECK(rewritten("international", "W:B1-3,K20:W33,K31-32.") == "W:WK31,K32,33:B1,2,3,K20");
    CHECK(rewritten("international", " w : w 031, k32 : b 07 :H0:F1\r\n") == "W:W31,K32:B7");
    CHECK(rewritten("russian", "W:W29:BK1") == "W:Wa1:BKb8");
    CHECK(rewritten("english", "B:Wa1:Bb8") == "B:W29:B1");
    CHECK(rewritten("italian", "W:Wh1:Ba8") == "W:W32:B1");
    CHECK(rewritten("spanish", "W:Wh1:Ba8") == "W:W1:B32");
    CHECK(rewritten("star", "n:s112-121:n1-10") == "N:N1,2,3,4,5,6,7,8,9,10:S112,113,114,115,116,117,118,119,120,121");
}

TEST_CASE("a move is read as people write it") {
    const any_position start = find_variant("international")->start();
    for (const char* text : {"32-28", " 32 - 28 ", "32\342\200\22328", "3228", "d4-e5"}) {
        INFO(text);
        CHECK(to_string(start, *parse_move(start, text)) == "32-28");
    }
    const any_position capture = test::position("russian", "W:Wc3:Bd4,f6");
    for (const char* text : {"c3xg7", "c3:g7", "C3:E5:G7", "c3-g7", "c3g7", "22x8"}) {
        INFO(text);
        CHECK(to_string(capture, capture.path(*parse_move(capture, text))) == "c3xe5xg7");
    }
}

TEST_CASE("two captures with the same ends are told apart by their routes") {
    const any_position two_ways = test::position("international", "W:WK4:B13,20,32,37");
    CHECK(test::moves_of(two_ways) == test::texts{"4x27x38x15", "4x31x42x15"});
    test::check_refused(test::verdict(parse_move(two_ways, "4x15")), "ambiguous_move", "4x27x38x15");
    test::check_refused(test::verdict(parse_move(two_ways, "4x15")), "ambiguous_move", "4x31x42x15");
    CHECK(to_string(test::played(two_ways, "4x27x15")) == "B:WK15:B37");
}

TEST_CASE("a round trip is one move, and reads either way round") {
    const any_position ring = test::position("international", "W:WK2:B7,8,17,18");
    CHECK(test::moves_of(ring) == test::texts{"2x2"});
    CHECK(*parse_move(ring, "2x11x22x13x2") == *parse_move(ring, "2x13x22x11x2"));
    CHECK(to_string(test::played(ring, "2x2")) == "B:WK2:B");
}

TEST_CASE("a Halma move is its ends or a true route") {
    const any_position ladder = test::played(find_variant("star")->start(), "114-106 10-19");
    CHECK(*parse_move(ladder, "112-114-94") == *parse_move(ladder, "112-94"));
    CHECK(to_string(ladder, ladder.path(*parse_move(ladder, "112-94"))) == "112-114-94");
    CHECK_FALSE(parse_move(ladder, "112-61-94"));
}
