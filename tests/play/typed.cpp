#include <sstream>
#include <type_traits>
#include <unordered_set>

#include <hopstone/analysis/uint128.hpp>
#include <hopstone/text/svg.hpp>

#include "helpers.hpp"

namespace hopstone::test {
namespace {

static_assert(std::is_trivially_copyable_v<draw_counters> && sizeof(draw_counters) <= 48);

struct lax_draughts {
    static constexpr std::string_view name = "<lax> & \"easy\"";
    using board = checkered<6>;
    static constexpr draughts::rule_set rules{.compulsory_capture = false, .draws = {.king_moves = 2}};
};

TEST_CASE("a variant of one's own is a whole game") {
    auto lax = *game<lax_draughts>::parse("W:WK16,14:BK1,11");
    move_entry entry(lax.position());
    entry.click(cell(13)).value();
    CHECK(entry.next() == cell_set{cell(6), cell(11)});
    entry.click(cell(11)).value();
    lax.play(entry.move().value()).value();
    CHECK(lax.countdown() == draw_countdown{draw_rule::king_moves, 2});
    CHECK_THAT(svg(lax.position()), contains("<title>&lt;lax&gt; &amp; &quot;easy&quot;</title>"));

    // As a search carries them.
    auto now = lax.position();
    draw_counters counters = lax.counters();
    for (const char* text : {"1-4", "16-13"}) {
        CHECK_FALSE(counters.fired());
        const auto move = *parse_move(now, text);
        now = now.after_unchecked(move);
        counters = counters.after(move, now);
    }
    CHECK(counters.fired() == draw_rule::king_moves);
}

TEST_CASE("a typed Halma game skips a player who resigns") {
    auto star = *game<halma::star>::start({.players = 3});
    star.resign(0).value();
    CHECK(status_text(star) == "NW to move");
    star.play("26-27").value();
    CHECK(star.undo());
    CHECK(star.undo());
    CHECK(star.position() == *hopstone::position<halma::star>::start({.players = 3}));
}

TEST_CASE("a position tells where a piece can go, and which moves crown") {
    const auto check = [](const auto& now) {
        const auto square = [&](const char* name) { return *parse_cell(now, name); };
        CHECK(now.destinations(square("c5")) == cell_set{square("b6"), square("d6")});
        CHECK(now.destinations(square("f2")).empty());
        CHECK(now.crowns(*parse_move(now, "c5-b6")));
        CHECK_FALSE(now.crowns(*parse_move(now, "e5-f6")));  // A king already.
        CHECK_FALSE(now.crowns(*parse_move(now, "a1-b2")));
    };
    const auto typed = *hopstone::position<lax_draughts>::parse("W:Wa1,c5,Ke5:Bf2");
    check(typed);

    const any_position russian = *find_variant("russian")->parse("W:Wb6,a3:Bc7,f6");
    CHECK(russian.destinations(*parse_cell(russian, "b6")) ==
          cell_set{*parse_cell(russian, "g5"), *parse_cell(russian, "h4")});
    CHECK(russian.destinations(*parse_cell(russian, "a3")).empty());
    CHECK(russian.crowns(*parse_move(russian, "b6xh4")));  // In passing.
    CHECK(to_string(russian, russian.path(*parse_move(russian, "b6xh4"))) == "b6xd8xh4");
    CHECK(to_string(russian, cell(0)) == "b8");
}

TEST_CASE("a position gives its family's set-up and camps") {
    const any_position star = find_variant("star")->start();
    CHECK_FALSE(star.draughts_setup());
    CHECK(star.count_men(1) == 10);
    CHECK(star.count_kings(1) == 0);
    CHECK(star.variant().draughts_definition() == nullptr);
    CHECK(star.variant().halma_definition()->rules.pegs == 10);
    CHECK(star.home_of(3) == star.pieces_of(0));
    CHECK(star.goal_of(3) == star.pieces_of(1));
    CHECK(star.as<halma::star>()->goal_of(0) == star.pieces_of(0));

    halma::setup edited = *star.halma_setup();
    edited.remove(*parse_cell(star, "112"));
    edited.put(*parse_cell(star, "61"), {.colour = 3});
    CHECK(*star.variant().from(edited) == *star.variant().parse("S:N1-10:S61,113-121"));

    const any_position english = find_variant("english")->start();
    CHECK_FALSE(english.halma_setup());
    CHECK(english.draughts_setup()->men_of(draughts::white).size() == 12);
    CHECK(english.goal_of(0).empty());
}

TEST_CASE("a refusal takes any cells") {
    const cell outside[] = {cell(0), cell(200)};
    for (const char* name : {"english", "star"}) {
        CHECK(find_variant(name)->start().refusal(outside).code() == errc::no_such_cell);
        CHECK(find_variant(name)->start().refusal({}).code() == errc::illegal_move);
    }
}

}  // namespace
}  // namespace hopstone::test

// Outside the library's namespace, so that its functions must be found through their arguments.
TEST_CASE("positions and moves work with unqualified calls, streams and hashed containers") {
    const auto start = hopstone::position<hopstone::halma::star>::start();
    CHECK(to_string(start, *parse_move(start, "116-105")) == "116-105");
    CHECK(perft(start, 2) == 196);

    std::ostringstream out;
    out << *hopstone::position<hopstone::test::lax_draughts>::parse("W:W16:B1") << ' ' << hopstone::uint128(1, 0);
    CHECK(out.str() == "W:W16:B1 18446744073709551616");

    std::unordered_set<hopstone::position<hopstone::halma::star>> typed;
    std::unordered_set<hopstone::any_position> erased;
    std::unordered_set<hopstone::halma::move> moves;
    std::unordered_set<hopstone::cell> origins;
    for (int twice = 0; twice < 2; ++twice) {
        for (const auto move : start.legal_moves()) {
            typed.insert(start.after_unchecked(move));
            erased.insert(start.after_unchecked(move));
            moves.insert(move);
            origins.insert(move.from());
        }
    }
    CHECK(typed.size() == 14);
    CHECK(erased.size() == 14);
    CHECK(moves.size() == 14);
    CHECK(origins.size() == 7);
}
