// Numbers and names that users store, and that docs/reference/promises.md therefore fixes for ever.

#include <algorithm>

#include <hopstone/analysis/position_index.hpp>
#include <hopstone/analysis/symmetries.hpp>
#include <hopstone/play/game_event.hpp>
#include <hopstone/play/outcome.hpp>
#include <hopstone/text/house_text.hpp>

#include <rules/helpers.hpp>

namespace hopstone::test {
namespace {

template <class Enum>
std::string names_from_one_to(int last) {
    std::string names;
    for (int number = 1; number <= last; ++number) names.append(to_string(static_cast<Enum>(number))) += ' ';
    return names;
}

TEST_CASE("error codes, end reasons and house rules keep their numbers and names") {
    CHECK(names_from_one_to<errc>(16) ==
          "syntax no_such_cell bad_position bad_options unknown_game game_over not_your_piece occupied must_capture "
          "longer_capture mixed_step_and_jump forbidden illegal_move ambiguous_move too_large not_available ");
    CHECK(names_from_one_to<end_reason>(13) ==
          "no_pieces blocked crowned home turn_limit resignation agreed_draw claimed_draw drawn_by_rule timeout "
          "absence blocking no_progress ");
    CHECK(to_string(event_kind::move) == "move");
    CHECK(names_from_one_to<event_kind>(7) ==
          "resignation agreed_draw claimed_draw timeout absence draw_offer draw_refusal ");
    CHECK(to_string(family::halma) == "halma");
    CHECK(to_string(house_rules{true, true, true, true, true}) ==
          "play-on,teams,stay-in-goal,no-foreign-camps,no-finishing-opponents");
    CHECK(to_string(house_rules{false, false, false, false, false, true, true, true, true, true}) ==
          "fair-play,swap,no-blocking,leavers-come-off,fewer-pegs");
}

TEST_CASE("cells keep their indices") {
    const auto index_of = [](const char* game, const char* name) {
        return parse_cell(find_variant(game)->info(), name)->index();
    };
    CHECK(index_of("international", "50") == 49);
    CHECK(index_of("international", "b10") == 0);
    CHECK(index_of("russian", "b8") == 0);
    CHECK(index_of("russian", "a1") == 28);
    CHECK(index_of("italian", "a8") == 0);
    CHECK(index_of("spanish", "h1") == 0);
    CHECK(index_of("thai", "g1") == 0);
    CHECK(index_of("turkish", "a1") == 56);
    CHECK(index_of("star", "121") == 120);
    CHECK(index_of("star-81", "15") == 10);
    CHECK(index_of("halma", "256") == 255);
}

TEST_CASE("a colour is the number of its corner on its own board") {
    const auto first_colour = [](const char* game) {
        const any_position start = find_variant(game)->start();
        return start.piece_at(start.pieces_of(0).front())->colour;
    };
    CHECK(first_colour("star") == 3);
    CHECK(first_colour("star-81") == 1);
    CHECK(first_colour("halma") == 2);
}

TEST_CASE("Halma ranks keep their values") {
    const auto rank_of = [](const std::string& text) {
        const any_position now = position("star", text);
        return to_string(*index_like<uint128>(now)->rank(now));
    };
    CHECK(rank_of("S:N1-10:S112-121") == "51540966982790");                // C(111, 10) - 1
    CHECK(rank_of("N:N1-10:S112-121") == "6521209060539103932623503166");  // And C(121, 10) C(111, 10) more.
}

TEST_CASE("the canonical order of moves and the canonical form of a position stay") {
    const any_position start = find_variant("english")->start();
    any_move_list moves = start.legal_moves();
    std::sort(moves.begin(), moves.end());
    std::string order;
    for (const any_move& move : moves) order += to_string(start, move) + ' ';
    CHECK(order == "9-13 9-14 10-14 10-15 11-15 11-16 12-16 ");

    // The half turn takes square n to 51 - n, and exchanges the colours.
    CHECK(to_string(canonical(position("international", "B:W40,K2:B7"))) == "W:W44:B11,K49");
}

}  // namespace
}  // namespace hopstone::test
