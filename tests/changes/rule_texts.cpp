#include <string>

#include <hopstone/analysis/actions.hpp>
#include <hopstone/text/detail/stored_rules.hpp>
#include <hopstone/text/svg.hpp>
#include <play/helpers.hpp>
#include <support/files.hpp>

namespace hopstone::test {
namespace {

std::string name_of(const std::string& text) { return std::string(find_variant(text)->info().name); }

TEST_CASE("a game has one name, however its changes are typed") {
    const std::string name = "english:compulsory-capture=no,men-capture-backward=yes";
    for (const char* typed : {"english:men-capture-backward=yes,compulsory-capture=no",
                              " English : Men_Capture_Backward = true , compulsory\xE2\x80\x93"
                              "capture=NO, rows=0,\n"}) {
        CHECK(name_of(typed) == name);
        CHECK(*find_variant(typed) == *find_variant(name));
    }
    CHECK(*find_variant("russian:board=8,priority=free-choice") == *find_variant("russian"));
    CHECK(name_of("brazilian:priority=with-king+most-pieces,rows=2") ==
          "brazilian:rows=2,priority=most-pieces+with-king");
    CHECK(name_of("star:pegs=6,board=3x3") == "star:board=3,pegs=6");
}

TEST_CASE("a rule set as a value is the game of its text") {
    draughts::rule_set rules = draughts::english::rules;
    rules.men_capture_backward = true;
    CHECK(*make_variant(rules, {.width = 8}) == *find_variant("english:men-capture-backward=yes"));
    CHECK(*make_variant(halma::rule_set{}, {board_shape::star, 4}) == *find_variant("star"));
    CHECK(*make_variant(halma::rule_set{.fair_play = true}, {board_shape::star, 4}) ==
          *find_variant("star:fair-play=yes"));
    check_refused(verdict(make_variant({.king_streak_limit = 10}, {})), "bad_options",
                  "king-streak-limit takes a whole number from 0 to 9");
    check_refused(verdict(make_variant({}, {board_shape::star, 4})), "bad_options", "shape takes checkered or grid");
    check_refused(verdict(make_variant({}, {.width = 2'000'000'000})), "bad_options", "out of range");
    check_refused(verdict(make_variant(halma::rule_set{.house = {.teams = true}}, {board_shape::star, 4})),
                  "bad_options", "teams");
}

TEST_CASE("a bad change is named, with the choices") {
    const auto refused = [](const char* text, const char* beginning, const char* part) {
        check_refused(verdict(find_variant(text)), beginning, part);
    };
    refused("englsh:rows=2", "unknown_game", "no game \"englsh\"; did you mean english? Choose from: international");
    refused("english:rows=2,men-capture-backwards=yes", "bad_options at 15", "no option \"men-capture-backwards\"");
    refused("english:jump=symmetric", "bad_options", "standstill-of-seven one-piece-each");
    refused("english:removal=never", "bad_options at 16", "removal takes after-move or at-once, not \"never\"");
    refused("english:repetition=1", "bad_options", "repetition takes no or yes");
    refused("english:repetition", "bad_options", "repetition takes no or yes");
    refused("english:rows=-1", "bad_options", "from 0 to 8");
    refused("english:king-moves=99999999999999999999", "bad_options", "from 0 to 65535");
    refused("english:rows=2,rows=3", "bad_options", "rows is set twice");
    refused("english:rows=2 king-moves=3", "bad_options", "not \"2 king-moves=3\"");
    refused("english:=2", "syntax at 8", "an option");
    refused("english:priority=free-choice+with-king", "bad_options",
            "free-choice, or joined with '+' any of highest-value");
    refused("english:rows=5", "bad_options", "within its half");
    refused("english:king-may-reverse=yes", "bad_options", "king-may-reverse=yes needs removal=at-once");
    refused("english:landing=just-behind", "bad_options", "king-capture=one-step needs landing=anywhere");
    refused("frisian:priority=highest-value+most-pieces", "bad_options", "not both");
    refused("russian:objective=first-to-crown", "bad_options", "crowning=at-end or ends-move");
    refused("international:capture-may-stop=yes", "bad_options", "priority=free-choice");
    refused("russian:board=17x8", "bad_options", "each side from 3 to 16, not \"17x8\"");
    refused("turkish:light-corner=yes", "bad_options", "shape=checkered");
    refused("star:board=7", "bad_options", "1 to 6");
    refused("star:board=4x5", "bad_options", "one number");
    refused("halma:board=17x16", "bad_options", "272 squares, and a board has at most 256");
    refused("star:pegs=70", "bad_options", "overlap");
    refused("star:teams=yes", "bad_options", "house rule");
    check_refused(verdict(find_variant("star:" + std::string(5000, ' '))), "too_large", "4096 bytes");
}

TEST_CASE("every value that the list of options offers is taken, or refused for a contradiction") {
    for (const char* game : {"pool", "halma-8"}) {
        for (const rule_option& option : rule_options(*find_variant(game))) {
            std::vector<std::string> values(option.values.begin(), option.values.end());
            if (values.empty()) values = {std::to_string(option.least), std::to_string(option.most)};
            CHECK((option.value == option.default_value && !option.help.empty()));
            for (const std::string& value : values) {
                const std::string text = std::string(game) + ':' + std::string(option.name) + '=' + value;
                const result<any_variant> changed = find_variant(text);
                INFO(text << ' ' << verdict(changed));
                REQUIRE((changed || !changed.error().offset()));
                for (const rule_option& now : changed ? rule_options(*changed) : std::vector<rule_option>{}) {
                    const bool same =
                        now.name == option.name ? now.value.starts_with(value) : now.value == now.default_value;
                    REQUIRE((same || (option.name == "shape" && now.name == "board")));
                }
            }
        }
    }
}

TEST_CASE("the manual and the list of options have each other's names") {
    const std::string manual =
        read_file(source_file("docs/reference/rule-options.md")) + read_file(source_file("docs/reference/draws.md"));
    std::string listed;
    for (const char* game : {"international", "star"}) {
        for (const rule_option& option : rule_options(*find_variant(game))) {
            CHECK_THAT(manual, contains("`" + std::string(option.name) + "`"));
            listed += '`' + std::string(option.name) + '`';
        }
    }
    // The reference has every member of the rule sets, since it is checked against the headers.
    for (const std::string& line : split(read_file(source_file("docs/reference/variants.md")), '\n')) {
        if (!line.starts_with("| `rule_set` |") && !line.starts_with("| `draw_rules` |")) continue;
        for (std::string member : split(line.substr(line.find('|', 1) + 1), ' ')) {
            std::replace(member.begin(), member.end(), '_', '-');
            member = member.substr(0, member.find(','));
            if (member.starts_with('`') && member != "`draws`" && member != "`house`")
                CHECK_THAT(listed, contains(member));
        }
    }
}

TEST_CASE("changes that spell another named game give its moves, by its generator") {
    const auto counts_as = [](const char* text, const char* named) {
        INFO(text);
        CHECK(perft(find_variant(text)->start(), 4) == perft(find_variant(named)->start(), 4));
        const detail::position_model* own =
            &detail::menu_of(default_variants{}).model_for(detail::read_rule_text(text)->spec);
        CHECK(own == &detail::menu_of(default_variants{}).model_for(detail::read_rule_text(named)->spec));
        CHECK(own !=
              &detail::menu_of(default_variants{}).model_for(detail::read_rule_text("russian:board=10x8")->spec));
    };
    counts_as("international:board=12", "canadian");
    counts_as("frisian:rows=1,king-moves=7", "frysk");
    counts_as("pool:men-capture-backward=no,king-move=one-step,king-capture=one-step", "english");
    counts_as("star:fair-play=yes,swap=yes,no-blocking=no,stall-rounds=9", "star");
    counts_as("star:jump=symmetric,play-on=yes", "star-long");
    CHECK(verdict(find_variant("star:play-on=yes")->parse("S:N1-10:S112")) ==
          "bad_position: colour S has 1 peg, and needs 10");
    CHECK(find_variant("star:play-on=yes")->start().halma_setup()->house.play_on);
}

TEST_CASE("a game is found by its usual names, and a wrong name gets the nearest") {
    CHECK(name_of("draughts") == "international");
    CHECK(name_of("Checkers") == "english");
    CHECK(name_of("american:rows=2") == "english:rows=2");
    for (const char* typed : {"stern-halma", "Stern Halma", "Chinese Checkers", " chinese_checkers "}) {
        CHECK(name_of(typed) == "chinese-checkers");
    }
    CHECK(name_of("Halma 8") == "halma-8");
    const auto suggests = [](const char* typed, const std::string& name) {
        check_refused(verdict(find_variant(typed)), "unknown_game", "did you mean " + name + '?');
    };
    suggests("chinese", "chinese-checkers");
    suggests("Chinese Chequers", "chinese-checkers");
    suggests("drafts", "international");
    suggests("rusian:rows=2", "russian");
    suggests("hallma-10", "halma-10");
    CHECK(find_variant("").error().code() == errc::unknown_game);
}

TEST_CASE("rules that 1.1 stored mean what they meant") {
    const auto today = [](const char* name, const char* house = "", bool has_deadline = false) {
        return detail::rules_of_1_1(name, house, has_deadline)->game;
    };
    CHECK(today("star") == "star:fair-play=yes,no-blocking=no,leavers-come-off=no");
    CHECK(today("star-strict") == "star-strict:leavers-come-off=no");
    CHECK(today("star-81") == "star-81:no-blocking=no,leavers-come-off=no");
    CHECK(today("chinese-checkers", "all-home,swap,no-blocking,leavers-come-off") ==
          "chinese-checkers:swap=yes,blocking-turns=0,stall-rounds=0");
    CHECK(today("chinese-checkers:all-home=no") ==
          "chinese-checkers:fair-play=yes,swap=yes,blocking-turns=0,stall-rounds=0");
    CHECK(today("halma-8:fair-play=no", "", true) == "halma-8:leavers-come-off=no,blocking-turns=0,stall-rounds=0");
    CHECK(today("star", "all-home") == "star:no-blocking=no,leavers-come-off=no");
    CHECK(today("spanish") == "spanish:standstill=0,three-kings-on-diagonal=0");
    CHECK(today("english:rows=2") == "english:rows=2");
    CHECK(today("honeycomb") == "honeycomb");
    CHECK(name_of("star:all-home=yes") == today("star", "all-home"));
    CHECK(game_after(today("chinese-checkers"), "").settings().deadline == 240);
}

TEST_CASE("a capture that may stop early can end after each jump") {
    const std::string game = "pool:capture-may-stop=yes";
    CHECK(moves_of(position(game, "W:W30:B26,18")) == texts{"30x23", "30x14"});
    CHECK(moves_of(position(game, "W:WK29:B22,19")) ==
          texts{"29x18", "29x15", "29x11", "29x8", "29x4", "29x24", "29x28"});

    const any_position start = position(game, "W:W30:B26,18");
    move_entry entry(start);
    for (const char* name : {"30", "23"}) REQUIRE(entry.click(cell_of(start, name)));
    CHECK(to_string(start, entry.move().value()) == "30x23");
    CHECK(names_of(start, entry.next()) == "14");
    CHECK(names_of(start, entry.destinations()) == "14 23");
}

TEST_CASE("a changed game has a history, its own draws, action numbers and a picture") {
    any_game game = game_after("russian:board=10x8,king-moves=4", "W:WKa1:BKj6", "a1-c3 j6-i7 c3-b2");
    CHECK(game.countdown() == draw_countdown{draw_rule::king_moves, 1});
    const any_move move = *parse_move(game.position(), "i7-j8");
    CHECK(*move_of_action(game.position(), action_of(game.position(), move)) == move);
    REQUIRE(game.play(move));
    CHECK(game.outcome()->count == 4);
    CHECK_THAT(svg(game.position()), contains("<title>russian:board=10x8,king-moves=4</title>"));
    CHECK(game.undo());
    CHECK_FALSE(game.is_over());
}

TEST_CASE("the pool never runs out, frees what nobody uses, and keeps what a position refers to") {
    detail::game_pool pool(3, 4);
    const auto add = [&](int plies) {
        const detail::changed_game game =
            *detail::read_rule_text("russian:board=6,king-moves=" + std::to_string(plies));
        return any_variant(*pool.find_or_add(game, detail::menu_of(default_variants{}).model_for(game.spec)));
    };
    const std::string_view first = add(1).info().name;
    const detail::changed_game contradiction = *detail::read_rule_text("english:rows=5");
    CHECK_FALSE(pool.find_or_add(contradiction, detail::menu_of(default_variants{}).model_for(contradiction.spec)));
    for (int plies = 2; plies < 10; ++plies) add(plies);
    const any_position held = add(10).start();

    for (int plies = 11; plies < 1000; ++plies) add(plies);
    CHECK(pool.size() < 20);
    CHECK(first == "russian:board=6x6,king-moves=1");
    CHECK(held.variant() == add(10));
    CHECK(held.variant().draughts_definition()->rules.draws.king_moves == 10);
    CHECK(held.legal_moves().size() == 5);
}

}  // namespace
}  // namespace hopstone::test
