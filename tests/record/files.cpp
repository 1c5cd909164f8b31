// Public game files, if the reference folder has them.

#include <map>
#include <string>

#include <hopstone/runtime/records.hpp>
#include <support/files.hpp>

#include "helpers.hpp"

using namespace hopstone;
using namespace hopstone::test;

TEST_CASE("public files give the expected games and plies, and their clean form the same") {
    for (const row& expected : shared_table("pdn/expected.tsv")) {
        CAPTURE(expected["file"]);
        const auto games = read_all(read_file(*shared_file("pdn/" + expected["file"])));
        std::size_t legal = 0;
        std::size_t plies = 0;
        for (const record& game : games) {
            const auto report = replay(game, expected["game"]);
            if (report.error) continue;
            ++legal;
            plies += report.plies;
            if (game.number > 10) continue;

            const auto again = replay(read_one(to_string(tidy(game, expected["game"])), {.strict = true}));
            REQUIRE(error_of(again).empty());
            CHECK((again.main_line->start == report.main_line->start &&
                   again.main_line->moves == report.main_line->moves));
        }
        CHECK(games.size() == expected.number("games"));
        CHECK(legal == expected.number("legal"));
        CHECK(plies == expected.number("plies"));
    }
}

TEST_CASE("the strict reader refuses just the standard's faulty files, at their first fault") {
    const std::map<std::string, std::size_t> first_fault{
        {"40Camp.DamaInternazionaleAssoluto.pdn", 226},
        {"Cat.A1.pdn", 405},
        {"Cat.C1.pdn", 579},
        {"abatsiev.pdn", 595},
        {"delfts.pdn", 26},
        {"mrdrcd07.pdn", 198},
        {"mrdrcd08.pdn", 499},
        {"nested_comment.pdn", 1},
    };
    for (const row& listed : shared_table("pdn/expected.tsv")) {
        const std::string& file = listed["file"];
        std::size_t line = 0;
        for (const record& game : read_all(read_file(*shared_file("pdn/" + file)), {.strict = true})) {
            if (game.error && line == 0) line = game.error->line;
        }
        CAPTURE(file);
        CHECK(line == (file.starts_with("standard/fail/") ? first_fault.at(file.substr(file.rfind('/') + 1)) : 0));
    }
}
