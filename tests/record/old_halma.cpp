// Halma records that release 1.1 wrote keep the rules by which they were played.

#include <string>
#include <vector>

#include "trees.hpp"

using namespace hopstone;
using namespace hopstone::test;

namespace {

std::vector<record> samples(const std::string& name) {
    return read_all(read_file(source_file("tests/compat/1.1/samples/" + name + ".pdn")));
}

/// The text itself, and all the ways to write it again.
std::vector<std::string> forms_of(const record& source) {
    return {to_string(source), save_game(*load_game(source)), to_string(tidy(source)), *save_tree(*load_tree(source)),
            *save_tree(*game_tree::from(*load_game(source)))};
}

}  // namespace

TEST_CASE("an old Halma record ends as its tags say, however it is saved again") {
    for (const std::string name : {"halma-rules", "swaps-match", "ten-pegs"}) {
        for (const record& source : samples(name)) {
            const any_game first = *load_game(source);
            for (const std::string& text : forms_of(source)) {
                CAPTURE(text);
                CHECK((text == to_string(source) || read_one(text).tag("HalmaRecord") == "3"));
                const any_game loaded = *load_game(text);
                CHECK((loaded == first));
                CHECK(loaded.origin()->warnings.empty());
                CHECK((loaded.is_over() ? to_string(loaded.outcome()->reason) : "") == source.tag("EndReason"));
                if (loaded.is_over()) CHECK(to_record(loaded).tag("Ranks") == source.tag("Ranks"));
            }
        }
    }
}

TEST_CASE("the old rules are those of each name") {
    const std::vector<record> games = samples("halma-rules");
    CHECK(load_game(games.at(0))->outcome()->count == 9);
    CHECK(load_game(games.at(1))->event_at(0).swaps);
    CHECK(load_game(games.at(3))->position().count_men(1) == 10);
    CHECK(load_game(games.at(6))->info().name.starts_with("star:fair-play=yes"));
    CHECK(load_game(games.at(0), {.game = "halma-8"})->is_over());
    CHECK_FALSE(load_game("[Variant \"halma-8\"] 1. 40-31 4-13 2. 54-4 *")->is_over());
}

TEST_CASE("a typed game opens an old record under its rules, and saves them") {
    const std::vector<record> games = samples("halma-rules");
    const auto check = [&]<class V>(V /*variant*/, const record& source) {
        const game<V> typed = *load_game<V>(source);
        const any_game named = *load_game(source);
        CAPTURE(save_game(typed), save_game(named));
        CHECK(to_string(typed.position()) == to_string(named.position()));
        CHECK(typed.outcome() == named.outcome());
        CHECK((*load_game<V>(save_game(typed)) == typed));
        CHECK(load_game<V>(save_game(named))->outcome() == named.outcome());
        for (const std::string& text :
             {save_game(typed), to_string(tidy<V>(source)), *save_tree(*game_tree::from(typed))}) {
            CHECK(load_game(text)->outcome() == named.outcome());
            CHECK(to_string(load_game(text)->position()) == to_string(named.position()));
        }
    };
    check(halma::halma_8{}, games.at(0));
    check(halma::star{}, games.at(2));
    check(halma::star{}, games.at(3));
}

TEST_CASE("stray Halma tags do not change a record of draughts") {
    const std::string house = GENERATE("none such", "play-on", "all-home");
    const std::string text = "[HalmaRecord \"2\"] [HouseRules \"" + house + "\"] [GameType \"20\"] 1. 32-28 *";
    const any_game plain = *load_game("[GameType \"20\"] 1. 32-28 *");
    CHECK((*load_game(text) == plain));
    CHECK((*load_game(text, {.game = "international"}) == plain));
    CHECK((*load_game(tidied(text)) == plain));
    CHECK(load_game<draughts::international>(text)->plies() == 1);
}
