// The bytes of version 1, worked out by hand from docs/reference/learning.md, and the symmetries.

#include <map>

#include <hopstone/analysis/random_position.hpp>
#include <learning/helpers.hpp>

using namespace hopstone;
using namespace hopstone::test;

namespace {

/// The bytes that are not 0, by their place from 1, which in a plane is a square's number.
using marks = std::map<std::size_t, int>;

marks marks_in(const batch& game, std::string_view part) {
    const bytes all = part_of(game, part);
    marks found;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i] != 0) found[i + 1] = all[i];
    }
    return found;
}

std::string parts_of(const char* name) {
    const batch game = alone(*any_game::start(name));
    std::string text;
    for (const observation_part& part : game.observation_parts()) {
        text += std::string(part.name) + ' ' + std::to_string(part.offset) + ' ';
    }
    return text + std::to_string(game.observation_size());
}

bytes permuted(const bytes& items, const numbers& sources) {
    bytes image;
    for (const int source : sources) image.push_back(items.at(static_cast<std::size_t>(source)));
    return image;
}

/// Whether, when two games take actions that are each other's images, they stay so.
bool stay_images(const any_position& position, const any_position& image, const batch_symmetry& by) {
    batch one = alone(*any_game::from(position));
    batch other = alone(*any_game::from(image));
    for (int steps = 0; steps < 12; ++steps) {
        const sheets ours = state_of(one);
        const sheets theirs = state_of(other);
        if (permuted(ours.observations, by.observations) != theirs.observations) return false;
        if (permuted(ours.masks, by.actions) != theirs.masks) return false;
        numbers action(1);
        other.random_actions(action).value();
        one.step(numbers{by.actions[static_cast<std::size_t>(action[0])]}).value();
        other.step(action).value();
    }
    return true;
}

}  // namespace

TEST_CASE("the parts of an observation have their places") {
    CHECK(parts_of("international") ==
          "pieces 0 moving 200 visited 250 jumped 300 king_streaks 350 seat 400 to_move 401 repetitions 402 "
          "draw_counts 403 430");
    CHECK(parts_of("chinese-checkers") ==
          "pieces 0 moving 242 visited 363 seat 484 to_move 485 finished 486 turns_left 488 left 491 deadline 493 499");
}

TEST_CASE("Black sees the board turned round, with Black's pieces first") {
    const batch game = alone(*any_game::parse("international", "B:W40,K46:B7,K9"));
    CHECK(marks_in(game, "pieces") == marks{{44, 1}, {50 + 42, 1}, {100 + 11, 1}, {150 + 5, 1}});
    CHECK((marks_in(game, "seat").empty() && marks_in(game, "to_move").empty()));

    bytes waiting(game.observation_size());
    game.observe(0, draughts::white, waiting).value();
    CHECK((waiting[40 - 1] == 1 && waiting[150 + 9 - 1] == 1 && waiting[401] == 1));
}

TEST_CASE("an observation shows the chain that is under way") {
    batch game = alone(*any_game::parse("international", "W:W46:B41,32,23"));
    step_at_random(game);
    step_at_random(game);
    CHECK(marks_in(game, "pieces") == marks{{28, 1}, {100 + 23, 1}, {100 + 32, 1}, {100 + 41, 1}});
    CHECK(marks_in(game, "moving") == marks{{28, 1}});
    CHECK(marks_in(game, "visited") == marks{{46, 1}, {37, 2}});
    CHECK(marks_in(game, "jumped") == marks{{41, 1}, {32, 2}});
    CHECK(step_at_random(game).rewards == std::vector{1.0F, -1.0F});
}

TEST_CASE("an observation shows repetitions, draw counts, king streaks and turns left") {
    batch kings = alone(*any_game::parse("international", "W:WK1,K2,K3:BK47"));
    for (const char* move : {"1-7", "47-41", "7-1", "41-47"}) play(kings, move);
    CHECK(part_of(kings, "repetitions") == bytes{1});
    CHECK(marks_in(kings, "draw_counts") == marks{{1, 50 - 4}, {3, 50 - 4}, {4, 32 - 4}, {6, 32 - 4}});

    batch frisian = alone(*any_game::parse("frisian", "W:WK46,50:B1,2"));
    for (const char* move : {"46-41", "1-6", "41-36"}) play(frisian, move);
    CHECK(marks_in(frisian, "king_streaks") == marks{{51 - 36, 2}});

    batch star = alone(*any_game::start("star", {.turn_limit = 300}));
    play(star, "116-105");
    CHECK(part_of(star, "turns_left") == bytes{255, 1, 299 - 256});
}

TEST_CASE("every player sits where player 0 does, and seats that differ are told apart") {
    const auto seats_of = [](const options& chosen) {
        const batch game = alone(*any_game::start("star", chosen));
        std::vector<bytes> seen(static_cast<std::size_t>(game.players()), bytes(game.observation_size()));
        numbers seats;
        for (int player = 0; bytes & observation : seen) {
            game.observe(0, player++, observation).value();
            seats.push_back(observation[game.observation_parts()[3].offset]);
            CHECK(std::equal(observation.begin(), observation.begin() + 121, seen[0].begin()));
        }
        return seats;
    };
    CHECK(seats_of({.players = 6}) == numbers{0, 0, 0, 0, 0, 0});
    CHECK(seats_of({.players = 3, .colours_each = 2}) == numbers{0, 0, 0});
    CHECK(seats_of({.players = 4}) == numbers{0, 1, 0, 1});
}

TEST_CASE("a mirror takes swaps to swaps") {
    random_source random(8);
    int mirrors = 0;
    for (const any_position& start : ten_peg_starts()) {
        const std::vector<batch_symmetry> offered = alone(*any_game::from(start)).symmetries();
        for (const game_symmetry& by : symmetries(start)) {
            if (by.player(0) != 0 || !by.board.mirrored()) continue;
            REQUIRE(offered.size() > 1);
            for (int round = 0; round < 4; ++round) {
                const any_position position = crowded(start, random);
                if (position.is_over()) continue;
                INFO(to_string(position));
                CHECK(std::ranges::any_of(offered, [&](const batch_symmetry& candidate) {
                    return stay_images(position, transformed(position, by), candidate);
                }));
                ++mirrors;
            }
        }
    }
    CHECK(mirrors > 8);
}

TEST_CASE("each symmetry of a game is one of the batch's permutations, and the other way round") {
    random_source random(9);
    for (const any_game& start : many_games(0)) {
        const any_position position = random_position(random_playout(start.position(), 9, random), random);
        INFO(start.info().name << ' ' << to_string(position));
        const std::vector<batch_symmetry> offered = alone(start).symmetries();
        std::vector<bool> used(offered.size());
        for (const game_symmetry& by : symmetries(position)) {
            const auto found = std::find_if(offered.begin(), offered.end(), [&](const batch_symmetry& candidate) {
                return stay_images(position, transformed(position, by), candidate);
            });
            // A round begins with player 0, so a change of seats moves the deadline.
            const bool is_in_the_view = offered.size() == 1 && start.settings().deadline == 0;
            if (by.player(0) == 0 || is_in_the_view) REQUIRE(found != offered.end());
            if (found != offered.end()) used[static_cast<std::size_t>(found - offered.begin())] = true;
        }
        CHECK(std::count(used.begin(), used.end(), false) == 0);
        CHECK(std::is_sorted(offered[0].actions.begin(), offered[0].actions.end()));
    }
}
