#include <bit>
#include <cmath>
#include <map>
#include <memory>
#include <string>

#include <hopstone/analysis/frontier.hpp>
#include <hopstone/hopstone.hpp>
#include <hopstone/play/playouts.hpp>
#include <mixes/blocks.hpp>
#include <support/files.hpp>

namespace hopstone::test {
namespace {

using international = position<draughts::international>;

// Thousands of routes, each of many jumps.
constexpr const char* maze =
    "W:WK5,K11,K50:BK3,K8,K14,K17,K19,K22,K23,K24,K26,K28,K30,K31,K32,K33,K39,K41,K43,K44,K46,K48";

template <class V>
void check_counts(const std::vector<row>& table) {
    for (const row& known : table) {
        if (known["game"] != V::name || known.number("nodes") > 30'000) continue;
        const auto root = *position<V>::parse(known["position"]);
        const auto depth = static_cast<int>(known.number("depth"));
        INFO(known["position"] << " at depth " << depth);
        for (const isa::limit most : every_limit) {
            CHECK(perft(root, depth, {.isa_limit = most}) == known.number("nodes"));
            CHECK(perft(root, depth, {.leaves = leaves::play, .isa_limit = most}) == known.number("nodes"));
        }
    }
}

TEST_CASE("blocks agree with single positions, and perft with the tables, on every instruction set") {
    check_blocks<draughts::international>();
    check_blocks<draughts::english>();
    check_blocks<draughts::russian>();
    for (const std::vector<row>& table : {data_table("perft.tsv"), shared_table("data/perft-draughts.tsv")}) {
        check_counts<draughts::international>(table);
        check_counts<draughts::english>(table);
        check_counts<draughts::russian>(table);
    }
}

TEST_CASE("no queue overflows, whatever fills a block") {
    const std::string text =
        GENERATE(as<std::string>(), maze,
                 // Many kings with many first jumps, many men with one each, and the most quiet moves.
                 "W:WK1,K2,K3,K4,K5,K46,K47,K48,K49,K50:B17,18,19,27,28,29", "W:W26-35:B21-25,36-40",
                 "W:WK1,K2,K3,K4,K5,K16,K25,K26,K35,K46,K47,K48,K49,K50:BK6");
    const international crowded = *international::parse(text, {.work_limit = 0});
    check_block<international>(std::vector(text == maze ? 9 : 600, crowded));
}

TEST_CASE("a random child does not depend on the other positions of its block") {
    const international forks = *international::parse("W:WK1,K2,K3,K4,K5,K46,K47,K48,K49,K50:B17,18,29");
    std::vector<international> crowd(64, forks);
    block_generator<international> generator;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        random_source one(seed);
        random_source other(seed);
        const international alone = generator.random_children(std::span(crowd).first(1), one)[0];
        CHECK(generator.random_children(crowd, other)[0] == alone);
    }
}

TEST_CASE("every move is as likely as any other to give the random child") {
    // Steps, single jumps, slides, double jumps, a king's captures, and a long capture with several ends.
    const char* const text = GENERATE("W:W31-50:B1-20", "B:W27,29,33:B22,23,24", "W:WK28,K37,35,44:B1",
                                      "W:W31,34:B27,17,29,19", "W:WK46,K49:B37,38", "W:WK2:B7,13,32,34");
    const international parent = *international::parse(text);
    std::map<std::string, double> expected;
    constexpr int draws = 6000;
    for (const auto& move : parent.legal_moves()) {
        expected[to_string(parent.after_unchecked(move))] += draws / static_cast<double>(parent.count_moves());
    }
    REQUIRE(expected.size() > 1);
    std::map<std::string, int> seen;
    random_source random(3);
    block_generator<international> generator;
    for (const international& child : generator.random_children(std::vector(draws, parent), random)) {
        ++seen[to_string(child)];
    }
    CHECK(seen.size() == expected.size());
    for (const auto& [child, mean] : expected) CHECK(std::abs(seen[child] - mean) < 4.5 * std::sqrt(mean));
}

TEST_CASE("a block's answer can be the next question, in a game without columns too") {
    const auto check = [](const auto& start, std::uint64_t third_ply) {
        using P = std::remove_cvref_t<decltype(start)>;
        block_generator<P> generator;
        std::span<const P> reached(&start, 1);
        for (int ply = 0; ply < 3; ++ply) reached = generator.children(reached).positions;
        CHECK(reached.size() == third_ply);
        random_source random(1);
        reached = generator.random_children(generator.random_children(reached, random), random);
        CHECK(generator.hashes(reached).back() == reached.back().hash());
        CHECK(generator.count_moves(reached).back() == reached.back().count_moves());
        CHECK(generator.children({}).positions.empty());
    };
    check(international::start(), 658);
    check(position<halma::star>::start(), 4760);
}

TEST_CASE("a frontier in columns has the order of the first lines") {
    const international root = *international::parse(GENERATE("W:W31-50:B1-20", "W:WK2,K46,31:B7,13,32,34,K50,18"));
    const bool routes = GENERATE(false, true);
    std::vector<frontier_position<international>> expected{{root, 1}};
    for (int ply = 0; ply < 4; ++ply) {
        std::map<std::string, std::size_t> places;
        for (const auto& parent : std::exchange(expected, {})) {
            auto moves = routes ? parent.position.moves_by_route() : parent.position.legal_moves();
            std::sort(moves.begin(), moves.end());
            for (const auto& move : moves) {
                const international child = parent.position.after_unchecked(move);
                const auto [place, is_new] = places.emplace(to_string(child), expected.size());
                if (is_new) expected.push_back({child, 0});
                expected[place->second].lines += parent.lines;
            }
        }
    }
    const auto found = *frontier(root, 4, {.routes = routes});
    CHECK(std::equal(found.begin(), found.end(), expected.begin(), expected.end(),
                     [](const auto& a, const auto& b) { return a.position == b.position && a.lines == b.lines; }));
}

TEST_CASE("playouts are the same on every instruction set, however many run together") {
    const auto start = *game<draughts::international>::start({});
    const std::vector<playout> all = playouts(start, 600, {.seed = 4, .isa_limit = isa::limit::portable});
    for (const isa::limit most : every_limit) {
        const std::vector<playout> last = playouts(start, 300, {.seed = 4, .first = 300, .isa_limit = most});
        CHECK(std::equal(last.begin(), last.end(), all.begin() + 300, [](const playout& a, const playout& b) {
            return a.plies == b.plies && a.outcome == b.outcome;
        }));
    }
}

#ifdef __GNUC__

/// The vocabulary on eight plain words. With it any processor runs the kernels as wide as AVX-512 does.
struct eight_words : isa::portable {};

}  // namespace
}  // namespace hopstone::test

template <>
struct hopstone::detail::lane_ops<hopstone::test::eight_words> {
    using part [[gnu::vector_size(64), gnu::aligned(8)]] = word;

    static void where_empty(part& some) { some = part(some == 0); }
    static void where_less(part& some, const part& other) { some = part(some < other); }
    static void multiply(part& some, const part& other) { some = (some & 0xFFFFFFFF) * (other & 0xFFFFFFFF); }
    static unsigned occupied(const part& some) {
        unsigned bits = 0;
        for (int lane = 0; lane < 8; ++lane) bits |= some[lane] != 0 ? 1U << lane : 0;
        return bits;
    }
    static bool any(const part& some) { return occupied(some) != 0; }
    static void begin_count(part& some) {
        for (int lane = 0; lane < 8; ++lane) some[lane] = static_cast<word>(count(word{some[lane]}));
    }
    static void end_count(part& /*some*/) {}
    static void pack(part& some, unsigned keep) {
        int packed = 0;
        for_each_bit(word{keep}, [&](int lane) { some[packed++] = some[lane]; });
    }
    static void fill(part& some, word each) { some = part{} + each; }
    static void make(part& some, auto... each) { some = part{each...}; }
};

namespace hopstone::test {
namespace {

struct block_results final : detail::child_rows {
    std::vector<std::array<std::uint64_t, 3>> children;
    std::vector<std::array<std::uint64_t, 4>> counts_and_choices;

    void take() override {
        for (std::size_t i = 0; i < rows.size; ++i)
            children.push_back({rows.column[0][i], rows.column[1][i], rows.column[2][i]});
    }
};

template <class Isa>
std::unique_ptr<block_results> run_kernels(Isa path, std::span<const international> all, int side) {
    using namespace detail;
    const auto queues = std::make_unique<move_queues>();
    board_rows rows;
    word dice[block_rows + most_lanes]{};
    for (const international& each : all) {
        if (each.to_move() != side) continue;
        dice[rows.size] = each.hash();
        column_board<international>::put(rows, rows.size, each, rows.size);
        ++rows.size;
    }
    rows.close(rows.size);

    auto found = std::make_unique<block_results>();
    call_kernel<expand_rows<international>>(path, &rows, side, queues.get(), found.get());
    found->flush();
    std::sort(found->children.begin(), found->children.end());
    word counts[block_rows + most_lanes];
    call_kernel<count_rows<international, true>>(path, &rows, side, &queues->chains, counts);
    board_rows chosen;
    const auto list = [](const international& position, std::uint64_t /*limit*/, international::list_type& moves) {
        moves = position.legal_moves();
    };
    const random_step<international> step{rows, side, dice, chosen, queues->chains, list};
    call_kernel<choose_children<international>>(path, &step);
    for (std::size_t i = 0; i < rows.size; ++i) {
        const word kings = chosen.column[2][i] & column_board<international>::squares;
        found->counts_and_choices.push_back({counts[i], chosen.column[0][i], chosen.column[1][i], kings});
    }
    return found;
}

TEST_CASE("the kernels give the same results on eight lanes as on one") {
    const std::vector<international> all = scattered_positions<international>(2000);
    for (std::size_t first = 0; first < 2000; first += 500) {
        const auto some = std::span(all).subspan(first, 500);
        const int side = some.front().to_move();
        const auto narrow = run_kernels(isa::portable{}, some, side);
        const auto wide = run_kernels(eight_words{}, some, side);
        CHECK(narrow->children.size() > 500);
        CHECK((wide->children == narrow->children && wide->counts_and_choices == narrow->counts_and_choices));
    }
}

#endif

}  // namespace
}  // namespace hopstone::test
