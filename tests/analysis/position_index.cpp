#include <hopstone/analysis/position_index.hpp>

#include <map>

#include "samples.hpp"

using namespace hopstone;

TEST_CASE("an index has as many positions as there are") {
    const auto size_like = [](const std::string& game, const std::string& text) {
        return index_like(test::position(game, text))->size();
    };
    CHECK(size_like("english", "W:WK1:BK2") == 2 * 32 * 31);
    CHECK(size_like("english", "W:W10:B11") == 2 * (28 * 28 - 24));
    CHECK(size_like("international", "W:WK1,K2:B11") == 2 * 45 * (49 * 48 / 2));
    CHECK(size_like("turkish", "W:W:B") == 2);
    // 2 * C(81, 10) * C(71, 10).
    CHECK(to_string(index_like<uint128>(test::start_of("star-81"))->size()) == "1734650505010319697440640");

    // OEIS A055213 has the number of English positions with so many pieces.
    for (const auto& [pieces, expected] : {std::pair{2, 6'972U}, std::pair{3, 261'224U}}) {
        std::uint64_t total = 0;
        for (int kinds = 0; kinds < 1 << (2 * pieces); ++kinds) {
            draughts::setup like;
            bool ascending = true;
            for (int i = 0, last = 0; i < pieces; ++i) {
                const int kind = (kinds >> (2 * i)) % 4;
                ascending = ascending && kind >= std::exchange(last, kind);
                like.put(cell(10 + i), {.player = kind % 2, .king = kind >= 2});
            }
            if (ascending) total += index_like(*find_variant("english")->from(like))->size() / 2;
        }
        CHECK(total == expected);
    }
}

TEST_CASE("rank inverts unrank for a whole ending") {
    for (const char* const text : {"W:W10:B11", "W:W10,12:B"}) {
        const auto index = *index_like(test::position("spanish", text));
        std::uint64_t number = 0;
        while (number < index.size() && *index.rank(*index.unrank(number)) == number) ++number;
        CHECK(number == index.size());
    }
}

TEST_CASE("rank and unrank invert each other in every game") {
    random_source random(9);
    int indexed = 0;
    for (const any_position& sample : test::all_samples()) {
        INFO(test::described(sample));
        const auto index = index_like<uint128>(sample);
        if (!index) continue;
        ++indexed;
        const any_position scattered = random_position(sample, random);
        CHECK(*index->unrank(*index->rank(scattered)) == scattered);
        for (const uint128 number : {uint128(0), uint128(random(), random()) % index->size(), index->size() - 1}) {
            CHECK(*index->rank(*index->unrank(number)) == number);
        }
    }
    CHECK(indexed > 140);
}

TEST_CASE("ranks keep their documented order") {
    const auto rank_of = [](const std::string& text) {
        const any_position position = test::position("english", text);
        return *index_like(position)->rank(position);
    };
    CHECK(rank_of("W:WK1:BK2") == 0);
    CHECK(rank_of("W:WK3:BK9") == 2 * 31 + 7);
    CHECK(rank_of("B:WK3:BK9") == 992 + 2 * 31 + 7);
    CHECK(rank_of("W:WK3,K6:BK1") == (2 + 5 * 4 / 2) * 30);
    // After the 24 * 27 with White's man off its back row.
    CHECK(rank_of("W:W30:B3") == 24 * 27 + 1 * 28 + 2);
}

TEST_CASE("an index refuses what it cannot number") {
    const auto index = *index_like(test::position("frisian", "W:W28,K50:B1"));
    test::check_refused(test::verdict(index.unrank(index.size())), "too_large", "no rank");
    test::check_refused(test::verdict(index.rank(test::start_of("frisian"))), "bad_position", "other pieces");
    test::check_refused(test::verdict(index.rank(test::start_of("star"))), "bad_position", "not star");
    const any_position counting = test::played(test::position("frisian", "W:W28,K50:B1"), "50-45");
    test::check_refused(test::verdict(index.rank(counting)), "not_available", "king moves");
    test::check_refused(test::verdict(index_like(test::start_of("star"))), "too_large", "64 bits");
    test::check_refused(test::verdict(index_like<uint128>(test::start_of("halma"))), "too_large", "128 bits");
    const any_position playing_on = test::start_of("star", {.house = {.play_on = true}});
    test::check_refused(test::verdict(index_like<uint128>(playing_on)), "not_available", "play-on");
}

TEST_CASE("random positions are uniform, and follow their seed") {
    const any_position like = test::position("english", "B:W10:B11");
    random_source random(1);
    constexpr int positions = 28 * 28 - 24;
    std::map<std::string, int> seen;
    for (int i = 0; i < 20 * positions; ++i) ++seen[to_string(random_position(like, random))];
    double chi_squared = 0;
    for (const auto& [text, times] : seen) chi_squared += (times - 20.0) * (times - 20.0) / 20;
    CHECK(seen.size() == positions);
    CHECK(chi_squared < positions + 4 * 39);  // Four standard deviations.

    const any_position start = test::start_of("star", {.players = 6});
    const auto drawn = [&](std::uint64_t seed) {
        random_source source(seed);
        return std::pair{random_position(start, source), random_playout(start, 20, source)};
    };
    CHECK(drawn(1) == drawn(1));
    CHECK(drawn(1).first != drawn(2).first);
    CHECK(drawn(1).second != drawn(2).second);
    CHECK(drawn(1).second.to_move() == 20 % 6);
}

TEST_CASE("a full board is drawn at once") {
    const any_position full = test::position("international", "W:W6-50:B1-5");
    random_source random(1);
    CHECK(random_position(full, random) == full);
    CHECK(index_like(full)->size() == 2);
}
