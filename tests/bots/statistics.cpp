#include <algorithm>
#include <cmath>
#include <cstdio>

#include <hopstone/runtime/any_position.hpp>

#include <tools/cli/match/statistics.hpp>

#include <support/catch.hpp>

using namespace hopstone;

namespace {

double elo_in(const cli::pentanomial& pairs) {
    const auto count = static_cast<double>(pairs[0] + pairs[1] + pairs[2] + pairs[3] + pairs[4]);
    return cli::elo_of(static_cast<double>(pairs[1] + 2 * pairs[2] + 3 * pairs[3] + 4 * pairs[4]) / 4 / count)
        .value_or(NAN);
}

/// Two players of a known Elo difference. An opening adds `bias` to one side's score, and a game is drawn with the
/// chance `draws` as far as the score allows.
struct simulated_players {
    double draws;
    double bias;
    random_source random{1};

    void play_pair(double elo, cli::pentanomial& pairs) {
        const double score = 1 / (1 + std::pow(10, -elo / 400));
        ++pairs[half_points(score + bias) + half_points(score - bias)];
    }

    std::size_t half_points(double score) {
        const double drawn = std::min(draws, 2 * std::min(score, 1 - score));
        const double luck = std::ldexp(static_cast<double>(random() >> 11U), -53);
        return luck < drawn ? 1 : luck < score + drawn / 2 ? 2 : 0;
    }

    /// The share of tests that accept the other hypothesis.
    double error_rate(const cli::sprt& test, bool h1_is_true, int tests) {
        int wrong = 0;
        for (int i = 0; i < tests; ++i) {
            cli::pentanomial pairs{};
            while (!test.verdict(pairs)) play_pair(h1_is_true ? test.elo1 : test.elo0, pairs);
            wrong += (test.verdict(pairs) == "H1") != h1_is_true ? 1 : 0;
        }
        return static_cast<double>(wrong) / tests;
    }

    /// The share of matches whose interval misses the true difference.
    double miss_rate(double elo, int pairs_each, int matches) {
        int missed = 0;
        for (int i = 0; i < matches; ++i) {
            cli::pentanomial pairs{};
            for (int pair = 0; pair < pairs_each; ++pair) play_pair(elo, pairs);
            const std::optional<double> margin = cli::elo_margin(pairs);
            missed += margin && std::abs(elo_in(pairs) - elo) > *margin ? 1 : 0;
        }
        return static_cast<double>(missed) / matches;
    }
};

}  // namespace

TEST_CASE("the Elo difference and its margin agree with published ones") {
    struct example {
        cli::pentanomial pairs;
        double elo;
        double margin;
    };
    // From app/tests/elo_test.cpp of github.com/Disservin/fastchess, and the last two from its reports in pull requests
    // 778 and 802 of github.com/brunocodutra/cinder.
    for (const example& each :
         {example{{34, 54, 63, 64, 75}, 55.58, 27.65}, example{{332, 433, 498, 333, 334}, -8.64, 10.33},
          example{{7895, 8757, 5685, 568, 9999}, -21.04, 2.95}, example{{46, 496, 1073, 640, 79}, 15.64, 5.88},
          example{{363, 3205, 5861, 3376, 414}, 3.59, 2.53}}) {
        CHECK(std::abs(elo_in(each.pairs) - each.elo) < 0.006);
        CHECK(std::abs(*cli::elo_margin(each.pairs) / each.margin - 1) < 0.003);
    }
}

TEST_CASE("like results get the margin that their number bears") {
    // If n pairs are level, double wins may still have the chance p with (1 - p)^n = 0.05, and the score be (1 + p)
    // / 2.
    for (const int level_pairs : {1, 10, 1000}) {
        const double chance = 1 - std::pow(0.05, 1.0 / level_pairs);
        const double bearable = 400 * std::log10((1 + chance) / (1 - chance));
        CHECK(std::abs(*cli::elo_margin({0, 0, level_pairs, 0, 0}) / bearable - 1) < 0.14);
    }
    CHECK_FALSE(cli::elo_margin({}));
    CHECK_FALSE(cli::elo_margin({0, 0, 0, 0, 5}));
    CHECK_FALSE(cli::elo_margin({5, 0, 0, 0, 0}));
}

TEST_CASE("the log-likelihood ratio agrees with published ones") {
    // The logistic cases in app/tests/sprt_test.cpp of github.com/Disservin/fastchess.
    CHECK(std::abs(cli::sprt{0.5, 2.5}.log_likelihood_ratio({223, 9863, 21279, 10037, 246}) + 3.07) < 0.006);
    CHECK(std::abs(cli::sprt{0, 2}.log_likelihood_ratio({871, 26175, 55983, 26678, 821}) + 4.98) < 0.006);

    // With double wins and losses alone it is Wald's test of a coin, here of 1/2 against 3/4.
    const cli::sprt coin{0, 400 * std::log10(3)};
    CHECK(std::abs(coin.log_likelihood_ratio({3, 0, 0, 0, 8}) - (8 * std::log(1.5) + 3 * std::log(0.5))) < 1e-6);
    CHECK(std::abs(coin.log_likelihood_ratio({0, 0, 0, 0, 8}) - 8 * std::log(1.5)) < 1e-6);
    CHECK(coin.log_likelihood_ratio({}) == 0);
    CHECK(coin.verdict({0, 0, 0, 0, 8}) == "H1");
    CHECK_FALSE(coin.verdict({0, 0, 0, 0, 7}));
}

TEST_CASE("simulated tests and intervals err as often as they say") {
    simulated_players players{.draws = 0.6, .bias = 0.1};
    for (const bool h1_is_true : {false, true}) {
        const double rate = players.error_rate({0, 60}, h1_is_true, 400);
        CHECK(rate > 0.01);
        CHECK(rate < 0.08);
    }
    CHECK(std::abs(players.miss_rate(30, 50, 2000) - 0.05) < 0.015);
    CHECK(players.miss_rate(30, 3, 2000) < 0.05);
}

TEST_CASE("error rates over many kinds of match", "[.simulation]") {
    for (simulated_players players : {simulated_players{0, 0}, {0.6, 0}, {0.3, 0.2}, {0.9, 0}}) {
        std::printf("Draws %.1f, bias %.1f\n", players.draws, players.bias);
        for (const cli::sprt test : {cli::sprt{0, 20}, cli::sprt{0, 100}}) {
            const double false_h1 = players.error_rate(test, false, 4000);
            const double false_h0 = players.error_rate(test, true, 4000);
            std::printf("  SPRT 0,%.0f: false H1 %.1f%%, false H0 %.1f%%\n", test.elo1, 100 * false_h1, 100 * false_h0);
            CHECK(std::max(false_h1, false_h0) < 0.061);  // Three standard errors.
        }
        for (const int pairs : {1, 5, 20, 100, 500}) {
            const double rate = players.miss_rate(30, pairs, 20'000);
            std::printf("  %d pairs: the interval misses in %.1f%%\n", pairs, 100 * rate);
            CHECK(rate < 0.07);  // Where few games are decisive, no interval can hit its level exactly.
        }
    }
}
