// A researcher's program on Hopstone 1.0: games of one's own, counts, routes, symmetries, and stored hashes and ranks.
// Its argument is the folder of samples.

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

#include <hopstone/analysis/actions.hpp>
#include <hopstone/analysis/deep_perft.hpp>
#include <hopstone/analysis/frontier.hpp>
#include <hopstone/analysis/perft_statistics.hpp>
#include <hopstone/analysis/position_index.hpp>
#include <hopstone/analysis/predecessors.hpp>
#include <hopstone/analysis/random_position.hpp>
#include <hopstone/analysis/symmetries.hpp>
#include <hopstone/hopstone.hpp>
#include <hopstone/runtime/registry.hpp>

namespace hs = hopstone;

namespace {

/// Russian draughts, from its rules.
struct shashki {
    static constexpr auto name = "shashki";
    using board = hs::checkered<8, 8>;
    static constexpr hs::draughts::rule_set rules{
        .notation = hs::draughts::notation::algebraic,
        .priority = hs::draughts::priority::free_choice,
        .crowning = hs::draughts::crowning::mid_capture,
    };
};

/// The smallest game of Sturtevant's table.
struct one_peg {
    static constexpr auto name = "one-peg";
    using board = hs::rhombus<7>;
    static constexpr hs::halma::rule_set rules{.pegs = 1};
};

template <class T>
void say(const std::string& what, const T& value) {
    std::cout << std::boolalpha << what << ": " << value << '\n';
}

hs::any_position position_of(const std::string& game, const std::string& text) {
    return *hs::find_variant(game)->parse(text);
}

void own_games() {
    const auto start = hs::position<shashki>::start();
    say("shashki 5", hs::perft(start, 5));
    say("shashki 5, played out", hs::perft(start, 5, {.leaves = hs::leaves::play}));

    const hs::topology& board = start.info().board;
    hs::draughts::setup placed;
    placed.put(*hs::parse_cell(start, "b6"), {.player = hs::draughts::white});
    placed.put(*board.cell_numbered(6), {.player = hs::draughts::black});
    placed.put(*hs::parse_cell(start, "f6"), {.player = hs::draughts::black, .king = true});
    const auto problem = *hs::position<shashki>::from(placed);
    say("set up as parsed", problem == *hs::position<shashki>::parse("W:Wb6:Bc7,Kf6") && problem.setup() == placed);
    auto moves = problem.legal_moves();
    std::sort(moves.begin(), moves.end());
    for (const auto move : moves) say("crowns and goes on to", hs::to_string(problem, move.to()));

    const auto pegs = hs::position<one_peg>::start();
    say("one-peg 2", hs::perft(pegs, 2));
    say("one-peg positions", hs::index_like(pegs)->size());
}

void counts() {
    const hs::any_position start = hs::find_variant("english")->start();
    const auto divided = *hs::deep_perft(start, 2);
    for (const auto& [move, nodes] : divided.branches) say(hs::to_string(start, move), nodes);

    auto table = *hs::perft_table::with_megabytes(1);
    say("english 8", hs::deep_perft(start, 8, {.threads = 2, .table = &table, .symmetry = true})->nodes);
    say("english 3, by ply", hs::perft_statistics(start, 3)->back().nodes);

    std::uint64_t nodes = 0;
    const auto units = *hs::frontier(start, 3);
    for (const auto& unit : units) nodes += unit.lines.low() * hs::perft(unit.position, 3);
    say("english 6, in units", nodes);
    say("international 8, by route", hs::perft(hs::find_variant("international")->start(), 8, {.routes = true}));
}

void routes() {
    const hs::any_position position = position_of("english", "W:WK2:B6,7,14,15");
    say("round trips", position.count_moves());
    std::vector<std::string> ways;
    position.for_each_route(position.legal_moves().front(),
                            [&](const hs::route& way) { ways.push_back(hs::to_string(position, way)); });
    std::sort(ways.begin(), ways.end());
    for (const std::string& way : ways) say("route", way);

    const hs::any_position star = position_of("star", "S:N1-10:S93,112-120");
    say("path", hs::to_string(star, star.path(*hs::parse_move(star, "116-82"))));
    const hs::any_position fork = position_of("international", "W:WK4:B13,20,32,37");
    say("action", hs::action_of(fork, *hs::parse_move(fork, "4x31x42x15")));
    say("action 164", hs::to_string(fork, *hs::move_of_action(fork, 164)));
}

void symmetries() {
    for (const int players : {2, 3, 6}) {
        say("star for " + std::to_string(players),
            hs::symmetries(*hs::find_variant("star")->start({.players = players})).size());
    }
    const hs::any_position position = position_of("international", "B:W32:B1");
    say("canonical", hs::canonical(position));
    std::unordered_set<hs::any_position> images;
    for (const auto& symmetry : hs::symmetries(position)) images.insert(hs::transformed(position, symmetry));
    say("images", images.size());

    std::vector<std::string> moves;
    for (const auto& earlier : hs::predecessors(position))
        moves.push_back(hs::to_string(earlier.position, earlier.move));
    std::sort(moves.begin(), moves.end());
    for (const std::string& move : moves) say("reached by", move);

    hs::random_source random(42);
    const auto index = *hs::index_like(position);
    const hs::any_position drawn = hs::random_position(position, random);
    say("a random position has a rank", *index.unrank(*index.rank(drawn)) == drawn);
}

void stored_numbers(const std::string& samples) {
    std::string game, text, heading;
    int agreed = 0;
    std::ifstream hashes(samples + "/hashes.tsv");
    std::getline(hashes, heading);
    for (std::uint64_t hash; hashes >> game >> text >> hash;) agreed += position_of(game, text).hash() == hash;
    say("stored hashes that hold", agreed);

    agreed = 0;
    std::ifstream ranks(samples + "/ranks.tsv");
    std::getline(ranks, heading);
    for (std::string rank, size; ranks >> game >> text >> rank >> size;) {
        const hs::any_position position = position_of(game, text);
        const auto index = *hs::index_like<hs::uint128>(position);
        agreed += hs::to_string(index.size()) == size && hs::to_string(*index.rank(position)) == rank &&
                  *index.unrank(*hs::uint128::parse(rank)) == position;
    }
    say("stored ranks that hold", agreed);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    own_games();
    counts();
    routes();
    symmetries();
    stored_numbers(argv[1]);
}
