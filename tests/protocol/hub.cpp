#include <string>

#include <hopstone/protocol/hub.hpp>
#include <hopstone/runtime/registry.hpp>

#include <support/catch.hpp>

using namespace hopstone;

namespace {

hub::level level_in(const std::string& line) { return *hub::parse_level(*hub::parse_message(line)); }

}  // namespace

TEST_CASE("a Hub line is a command with values and flags") {
    const hub::message line = *hub::parse_message("  id name=Scan\tauthor=\"A B=C\" empty=\"\" spaced = 3 flag\r\n");
    CHECK(line ==
          hub::message{"id", {{"name", "Scan"}, {"author", "A B=C"}, {"empty", ""}, {"spaced", "3"}, {"flag"}}});
    CHECK(line.has("flag"));
    CHECK_FALSE(line.has("version"));
    CHECK(line.value("author") == "A B=C");
    CHECK(to_string(line) == "id name=Scan author=\"A B=C\" empty=\"\" spaced=3 flag");
    CHECK(hub::parse_message(" \r")->command.empty());
    CHECK(hub::parse_message("\xEF\xBB\xBFhub")->command == "hub");
    CHECK(*hub::parse_message(" \xEF\xBB\xBF \xEF\xBB\xBFhub") == hub::message{"hub"});
}

TEST_CASE("text cannot break out of a Hub line") {
    const hub::message sent{"id", {{"name", "x\" y=1\nquit"}, {"a b\n", "\x1B"}}};
    CHECK(to_string(sent) == "id name=\"x' y=1 quit\" a_b_=\" \"");

    // Next line, a line separator, an override of the writing direction, and a byte that is not UTF-8.
    const std::string wide = "a\xC2\x85\xE2\x80\xA8\xE2\x80\xAE\xFF\u00E9";
    CHECK(to_string(hub::message{wide, {{"name", wide}}}) == "a___\uFFFD\u00E9 name=\"a   \uFFFD\u00E9\"");
    CHECK(hub::parse_message("id name=" + wide)->value("name") == "a   \uFFFD\u00E9");
}

TEST_CASE("a bad Hub line is refused with its place") {
    CHECK(hub::parse_message("pos moves=\"32-28").error().offset() == 10U);
    CHECK(hub::parse_message("go a=b=c").error().offset() == 6U);
    CHECK(hub::parse_message("=3").error().code() == errc::syntax);
    CHECK(hub::parse_message(std::string(hub::max_line_bytes, 'a')));
    CHECK(hub::parse_message(std::string(hub::max_line_bytes + 1, 'a')).error().code() == errc::too_large);

    std::string many = "go";
    for (std::size_t i = 0; i < hub::max_arguments; ++i) many += " a";
    CHECK(hub::parse_message(many));
    CHECK(hub::parse_message(many + " a").error().code() == errc::too_large);
}

TEST_CASE("Hub levels are read and written") {
    CHECK(level_in("level moves=75 time=600.5 inc=.25 other=x") ==
          hub::level{.time = 600.5, .increment = 0.25, .moves = 75});
    CHECK(level_in("level depth=9 nodes=1e6 move-time=1e-05") ==
          hub::level{.depth = 9, .nodes = 1'000'000, .move_time = 1e-5});
    CHECK(level_in("level infinite").infinite);
    CHECK(level_in("level time=-0.5 inc=1").time == -0.5);
    CHECK(level_in("level depth=99999999999999").depth == 1'000'000'000);
    for (const char* const line :
         {"level depth", "level depth=-1", "level time=nan", "level inc=1s", "level time=1e999"}) {
        CHECK_FALSE(hub::parse_level(*hub::parse_message(line)));
    }
    CHECK(to_string(to_message(hub::level{.time = 0.0, .increment = 0.1, .moves = 40})) ==
          "level moves=40 time=0 inc=0.1");
    CHECK(to_string(to_message(hub::level{.depth = 3, .move_time = 1e-5})) == "level depth=3 move-time=0.001");
    CHECK(hub::number_text(-120.0504) == "-120.05");
    CHECK(hub::number_text(-1e300) == "-1000000000000000");
}

TEST_CASE("a Hub position has a letter for each square") {
    const any_variant game = *find_variant("international");
    CHECK(hub::write_position(game.start()) ==
          'W' + std::string(20, 'b') + std::string(10, 'e') + std::string(20, 'w'));
    CHECK(to_string(*hub::read_position(game, "BWb" + std::string(46, 'e') + "wB")) == "B:WK1,49:B2,K50");
    CHECK(*hub::read_position(game, "W:W31-50:B1-20") == game.start());
    CHECK_THAT(hub::read_position(game, "Wbbb").error().message(), test::contains("51 letters, not 4"));
    CHECK(hub::read_position(game, "Wex" + std::string(48, 'e')).error().offset() == 2U);
    CHECK(hub::read_position(game, "Ww" + std::string(49, 'e')).error().code() == errc::bad_position);
    CHECK(to_string(*hub::read_position<draughts::english>("BWb" + std::string(30, 'e'))) == "B:WK1:B2");
    CHECK(hub::variant_value("antidraughts") == "losing");
    CHECK(hub::game_name("normal") == "international");
    CHECK(hub::game_name("star") == "star");
}

TEST_CASE("a Hub capture lists its victims in any order, and is no route") {
    const any_position position = *find_variant("international")->parse("W:WK4:B13,20,32,37");
    const any_move over_32 = *parse_move(position, "4x27x38x15");
    CHECK(hub::write_move(position, over_32) == "4x15x13x20x32");
    CHECK(*hub::read_move(position, "4x15x32x13x20") == over_32);
    CHECK(*hub::read_move(position, "04x15x20x37x13") == *parse_move(position, "4x31x42x15"));
    CHECK(hub::read_move(position, "4x15").error().code() == errc::ambiguous_move);
    CHECK(hub::read_move(position, "4x15x13x20").error().code() == errc::illegal_move);
    CHECK(hub::read_move(position, "4x15x51").error().code() == errc::no_such_cell);
    CHECK_FALSE(hub::read_move(position, "4x27x38x15"));
    CHECK_FALSE(hub::read_move(position, "4-10"));
}

TEST_CASE("positions and moves of every game pass through Hub's text") {
    random_source random(6);
    for (const any_variant& game : all_variants()) {
        INFO(game.info().name);
        any_position position = game.start();
        for (int ply = 0; ply < 60 && position.has_move(); ++ply) {
            const std::string text = hub::write_position(position);
            const any_position read = *hub::read_position(game, text);
            REQUIRE((read.to_move() == position.to_move() && read.pieces_of(0) == position.pieces_of(0) &&
                     read.pieces_of(1) == position.pieces_of(1) && hub::write_position(read) == text));
            const any_move move = *position.random_move(random);
            REQUIRE(*hub::read_move(position, hub::write_move(position, move)) == move);
            position = position.after_unchecked(move);
        }
    }
}
