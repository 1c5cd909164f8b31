#include <string>

#include <hopstone/runtime/records.hpp>

#include "trees.hpp"

using namespace hopstone;
using namespace hopstone::test;

namespace {

std::string nested(std::size_t depth) { return "32-28" + repeat("(32-28", depth) + repeat(")", depth); }

std::string many_tags(std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) text += "[T" + std::to_string(i) + " \"\"]\n";
    return text;
}

void check_limit(const std::string& within, const std::string& beyond) {
    const auto games = read_all(within + " *\n" + beyond + " *\n[Event \"next\"] 31-27 *");
    REQUIRE(games.size() == 3);
    CHECK(error_of(games[0]).empty());
    REQUIRE(games[1].error);
    CHECK(games[1].error->code == errc::too_large);
    CHECK(to_string(games[2]) == "[Event \"next\"]\n\n31-27 *\n");
}

}  // namespace

TEST_CASE("past a limit a game is refused, and the next is read") {
    check_limit(nested(max_variation_depth), nested(max_variation_depth + 1));
    check_limit(many_tags(max_record_tags), many_tags(max_record_tags + 1));

    const std::string longest(max_token_bytes - 2, 'a');
    check_limit("32-28 {" + longest + "}", "32-28 {" + longest + "a}");
}

TEST_CASE("what is written is within the limits of the reader") {
    const record full = read_one(many_tags(max_record_tags) + "/FEN \"W:W31:B1\"/ 2-0");
    const record back = read_one(to_string(tidy(full, "killer")));
    CHECK(error_of(back).empty());
    CHECK(back.tags.size() == max_record_tags + 4);

    const std::string longest = repeat("\u9AD8", max_token_bytes / 2);
    record made = full;
    made.set_tag("Surplus", "kept");
    made.set_tag("T0", longest);
    made.items = {{item_kind::comment, longest}};
    const record cut = read_one(to_string(made));
    CHECK(error_of(cut).empty());
    std::string comments;
    for (const record_item& item : cut.items) comments += item.text;
    CHECK((comments == "[T0 \"" + longest + "\"]" + longest));
    CHECK(cut.tag("Surplus") == "kept");

    made.set_tag("T0", "");
    made.set_tag("Second", "also kept");
    CHECK(read_one(to_string(made)).items.at(0).text == "[Second \"also kept\"]");

    made.items.assign(max_record_bytes / longest.size() + 1, {item_kind::comment, longest});
    CHECK(tidy(made, "killer").error->code == errc::too_large);
}

TEST_CASE("a game's warnings are capped") {
    const record game = read_one("[Event \"a\"]" + repeat(" 32-28 oops", 500));
    CHECK(game.warnings.size() == max_record_warnings + 1);
    CHECK_THAT(game.warnings.back().message, contains("left out"));
}

// If each bracket were to look at all the spaces again, this would take the best part of an hour.
TEST_CASE("a damaged tag is read in one pass") {
    const record game =
        read_one("[Event \"x\"" + std::string(400'000, ' ') + 'y' + std::string(400'000, ']') + "\n32-28 *");
    CHECK(game.tag("Event") == "x");
    CHECK(moves_of(game) == "32-28");
}

TEST_CASE("the effort to settle ambiguous captures is in proportion to the record") {
    const auto with_depth = [](std::size_t depth) {
        return warnings_of(replay(read_one("[FEN \"W:WK4:B13,20,32,37\"] 4x15" + repeat("(4x15", depth) +
                                           repeat("{}", 5000) + repeat(")", depth))));
    };
    CHECK_THAT(with_depth(20), !contains("too many"));
    CHECK_THAT(with_depth(90), contains("too many ambiguous captures"));
}

TEST_CASE("a record has the work limit unless its reader lifts it") {
    CHECK(load_game("[GameType \"20\"] 1. 32-28 *")->settings().work_limit == default_work_limit);
    const std::string text = "[GameType \"20\"] [FEN \"B:W28,50:B19,13,44\"] 1... 19-23 {reached} 2. 28x8 *";
    CHECK(load_game(text, {.work_limit = 0}));
    const game_tree tree = *load_tree(text, {.work_limit = 2});
    CHECK((tree.load_error()->code == errc::too_large && tree.main_line().empty() && tree.size() == 3));
}

TEST_CASE("the work limit holds for either player of a FEN that names none") {
    const std::string text =
        "[Variant \"frisian:board=16\"] [FEN \"?:BK121:W9-16,25-32,41-48,57-64,73-80,89-96,105-112\"] 1. 121x4 *";
    CHECK(replay(read_one(text)).error->code == errc::too_large);
}
