#include <unordered_set>

#include <bots/hint.hpp>

#include "helpers.hpp"

namespace hopstone::test {
namespace {

TEST_CASE("with tables, a bot of any level converts a won ending, and no position comes twice") {
    random_source random(8);
    for (const auto& [name, pieces] : {std::pair{"english", 4}, {"international", 3}, {"antidraughts:board=6", 3}}) {
        const any_variant variant = *find_variant(name);
        const tables::endgame_tables stored = tables_of(variant, pieces);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            any_game game = *any_game::from(random_win(stored, variant, random));
            INFO(name << ' ' << to_string(game.position()));
            const int winner = game.to_move();
            std::unordered_set<any_position> seen;
            while (!game.is_over() && !game.draw()) {
                REQUIRE(seen.insert(game.position()).second);
                const bots::choice best =
                    *bots::think(game, seed % 2 ? "search:level=1" : "search:depth=4", seed, {}, stored);
                CHECK((game.to_move() == winner ? best.score : -best.score) >= bots::won_by_tables);
                any_game ahead = *any_game::from(*game.position().after(best.move));
                for (const any_move& move : best.line) REQUIRE(ahead.play(move));
                game.play(best.move).value();
            }
            CHECK(game.position().winners() == player_set{winner});
        }
    }
}

TEST_CASE("a bot refuses the tables of other rules, and takes those that differ only in draw rules") {
    const tables::endgame_tables stored = tables_of(*find_variant("english"), 2);
    const auto ask = [&](std::string_view rules) {
        return bots::think(*any_game::from(find_variant(rules)->start()), "search:level=1", 1, {}, stored);
    };
    CHECK(ask("english:king-moves=10"));
    for (const std::string other : {"pool", "star"}) {
        const result<bots::choice> refused = ask(other);
        REQUIRE_FALSE(refused);
        CHECK(refused.error().code() == errc::bad_options);
        CHECK(refused.error().message() == "the tables are for english, not " + other);
    }
}

TEST_CASE("with tables, a bot holds a draw, and the analyst's scores are the tables' results") {
    random_source random(9);
    const any_variant variant = *find_variant("english");
    const tables::endgame_tables stored = tables_of(variant, 3);
    int draws = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const any_position now = random_ending(variant, 3, random);
        if (now.is_over()) continue;
        INFO(to_string(now));
        for (const bots::choice& each : bots::make_analyst(variant, stored)->score_moves(now, {}, {.depth = 1})) {
            CHECK((each.score > 0) - (each.score < 0) == static_cast<int>(-*stored.probe(*now.after(each.move))));
        }
        if (stored.probe(now) != tables::value::draw) continue;
        ++draws;
        const bots::choice best = *bots::think(*any_game::from(now), "search:level=1", seed, {}, stored);
        CHECK(best.score == 0);
        CHECK(stored.probe(*now.after(best.move)) == tables::value::draw);
    }
    CHECK(draws > 10);
}

TEST_CASE("a search sees an exchange into the tables, typed or not") {
    random_source random(10);
    for (const char* const name : {"international", "english"}) {
        const any_variant variant = *find_variant(name);
        const tables::endgame_tables stored = tables_of(variant, 3);
        const tables::endgame_tables fewer = tables_of(variant, 2);
        int found = 0;
        for (int i = 0; i < 3000; ++i) {
            const any_position now = random_ending(variant, 3, random);
            if (now.is_over() || fewer.probe(now)) continue;
            const int score = bots::think(*any_game::from(now), "search:depth=2", 1, {}, fewer)->score;
            if (!bots::is_decided(score) || bots::plies_to_end(score)) continue;
            ++found;
            CHECK(stored.probe(now) == (score > 0 ? tables::value::win : tables::value::loss));
        }
        CHECK(found > 0);
    }
}

}  // namespace
}  // namespace hopstone::test
