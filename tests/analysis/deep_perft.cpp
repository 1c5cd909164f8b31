#include <hopstone/analysis/deep_perft.hpp>

#include <algorithm>
#include <map>

#include <hopstone/analysis/frontier.hpp>
#include <hopstone/analysis/perft_statistics.hpp>
#include <support/files.hpp>

#include "samples.hpp"

using namespace hopstone;

namespace {

/// Perft by the number of lines to each position, which needs neither table nor key.
uint128 count_by_frontier(const any_position& start, int depth, const frontier_options& chosen = {}) {
    uint128 lines;
    for (const auto& reached : *frontier(start, depth, chosen)) lines += reached.lines;
    return lines;
}

}  // namespace

TEST_CASE("threads, a table and symmetry leave known counts as they are") {
    perft_table table = *perft_table::with_megabytes(1);
    std::set<std::string> games;
    for (const test::row& row : test::data_table("perft.tsv")) {
        const std::uint64_t nodes = row.number("nodes");
        if (nodes < 2'000 || nodes > 400'000 || !games.insert(row["game"]).second) continue;
        INFO(row["game"] << ' ' << row["position"]);
        const any_position start = test::position(row["game"], row["position"]);
        const auto depth = static_cast<int>(row.number("depth"));
        CHECK(deep_perft(start, depth, {.threads = 3})->nodes == nodes);
        CHECK(deep_perft(start, depth, {.threads = 3, .table = &table, .symmetry = true})->nodes == nodes);
    }
    CHECK(games.size() >= 20);
}

TEST_CASE("a table that is too small, or was filled under other rules, gives exact counts") {
    perft_table table = *perft_table::with_megabytes(1);
    const any_position english = test::start_of("english");
    CHECK(deep_perft(english, 10, {.routes = true, .threads = 4, .table = &table})->nodes == 18'391'564U);

    const any_position ring = test::position("english", "W:WK22,25,26:B1,4,9,10,17,18");
    REQUIRE(perft(ring, 7) != perft(ring, 7, {.routes = true}));
    const any_position before_ring = test::position("english", "B:WK22,25,26:B1,4,5,10,17,18");
    for (const bool routes : {true, false}) {
        CHECK(deep_perft(before_ring, 8, {.routes = routes, .table = &table})->nodes ==
              perft(before_ring, 8, {.routes = routes}));
    }
    for (const bool barred : {true, false}) {
        const any_position star =
            test::position("star", "S:N1-10:S66,67,78,79,90,117-121", {.house = {.no_foreign_camps = barred}});
        CHECK(deep_perft(star, 3, {.table = &table})->nodes == perft(star, 3));
    }
}

TEST_CASE("keys tell apart positions that differ only in a count of king moves or in who has finished") {
    perft_table table = *perft_table::with_megabytes(1);
    const any_position frisian = test::position("frisian", "W:WK46,41,42,47,36:BK5,9,10,4,15");
    CHECK(deep_perft(frisian, 8, {.table = &table, .symmetry = true})->nodes == perft(frisian, 8));

    const auto tiny = *hopstone::position<test::tiny_star>::start({.players = 3, .house = {.play_on = true}});
    const auto& game = halma::definition_of<test::tiny_star>;
    const auto key_with = [&](std::initializer_list<int> finished) {
        halma::setup placed = tiny.setup();
        for (const int player : finished) placed.finished.push_back(player);
        const detail::position_key key(game, placed);
        return std::vector(key.words().begin(), key.words().end());
    };
    CHECK(std::set{key_with({}), key_with({0}), key_with({1}), key_with({0, 1}), key_with({1, 0})}.size() == 5);
}

TEST_CASE("totals have 128 bits, and no more") {
    perft_table table = *perft_table::with_megabytes(4);
    const any_position kings = test::position("english", "W:WK1:BK32");
    const uint128 nodes = deep_perft(kings, 45, {.threads = 2, .table = &table})->nodes;
    CHECK(nodes.high() > 0);
    CHECK(nodes == count_by_frontier(kings, 45, {.symmetry = true}));
    test::check_refused(test::verdict(deep_perft(kings, 100, {.table = &table})), "too_large", "128 bits");
}

TEST_CASE("limits are refused") {
    const any_position start = test::start_of("star");
    test::check_refused(test::verdict(deep_perft(start, 101)), "too_large", "0 to 100");
    test::check_refused(test::verdict(deep_perft(start, -1)), "too_large", "0 to 100");
    test::check_refused(test::verdict(deep_perft(start, 1, {.threads = 0})), "too_large", "threads");
    test::check_refused(test::verdict(perft_statistics(start, 1, {.threads = 1025})), "too_large", "threads");
    test::check_refused(test::verdict(perft_table::with_megabytes(~std::uint64_t{0})), "too_large", "MB");
    test::check_refused(test::verdict(frontier(start, 2, {.max_positions = 195})), "too_large", "195");
}

TEST_CASE("a divided count has each move once, in order") {
    const any_position ring = test::position("english", "W:WK22,25,26:B1,4,9,10,17,18");
    const auto counted = *deep_perft(ring, 5, {.routes = true, .threads = 2});
    REQUIRE(counted.branches.size() == 1);
    CHECK(counted.branches[0].nodes == 2 * perft(ring.after_unchecked(counted.branches[0].move), 4, {.routes = true}));

    const any_position start = test::start_of("international");
    const auto branches = deep_perft(start, 6, {.threads = 2})->branches;
    REQUIRE(branches.size() == 9);
    CHECK(to_string(start, branches.front().move) == "31-26");
    for (const auto& [move, nodes] : branches) CHECK(nodes == perft(start.after_unchecked(move), 5));
    CHECK(deep_perft(start, 0)->nodes == 1);
    CHECK(deep_perft(test::position("english", "W:W:B1"), 3, {.threads = 2})->nodes == 0);
}

TEST_CASE("progress rises to one") {
    std::vector<double> shares;
    const auto listen = [&](double done) { shares.push_back(done); };
    CHECK(deep_perft(test::start_of("english"), 8, {.routes = true, .threads = 2, .progress = listen})->nodes ==
          845'931U);
    REQUIRE(shares.size() > 1000);
    CHECK(std::is_sorted(shares.begin(), shares.end()));
    CHECK(shares.back() > 0.999999);
}

TEST_CASE("a frontier has distinct positions, with all lines to them") {
    const any_position english = test::start_of("english");
    std::map<std::string, uint128> expected;
    const auto walk = [&](const auto& self, const any_position& now, int plies) -> void {
        if (plies == 0) return void(expected[to_string(now)] += 1);
        for (const any_move& move : now.legal_moves()) self(self, now.after_unchecked(move), plies - 1);
    };
    walk(walk, english, 3);
    const auto reached = *frontier(english, 3);
    CHECK(reached.size() == expected.size());
    for (const auto& [position, lines] : reached) CHECK(expected[to_string(position)] == lines);

    // No first move on the star is its own mirror image.
    const any_position star = test::start_of("star");
    CHECK(frontier(star, 2, {.symmetry = true})->size() == 14 * 14 / 2);
    CHECK(count_by_frontier(star, 3, {.symmetry = true}) == 4760);
}

TEST_CASE("statistics count captures, crownings, endings and chains") {
    // Each man has one move, to its last row.
    const auto plies = *perft_statistics(test::position("international", "W:W6:B45"), 2);
    CHECK(plies[0] == ply_statistics{.nodes = 1, .crownings = 1, .most_moves = 1, .chains = {1}});
    CHECK(plies[1] == ply_statistics{.nodes = 1, .crownings = 1, .most_moves = 1, .chains = {1}});
    CHECK(
        perft_statistics(test::position("international", "W:W21:B17,8"), 1)->front() ==
        ply_statistics{.nodes = 1, .captures = 1, .crownings = 1, .endings = 1, .most_moves = 1, .chains = {0, 0, 1}});
    // Each of the front four pegs has two steps, and each of the next three has two jumps.
    CHECK(perft_statistics(test::start_of("star"), 1)->front().chains == std::vector<std::uint64_t>{8, 6});

    const any_position russian = test::start_of("russian");
    const auto shared = *perft_statistics(russian, 5, {.threads = 3});
    CHECK(shared == *perft_statistics(russian, 5));
    CHECK(shared.back().nodes == 7482);
}
