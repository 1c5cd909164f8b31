// If this file compiles, its tests have passed.

#include <type_traits>

#include <hopstone/hopstone.hpp>
#include <hopstone/runtime/any_position.hpp>

namespace {

namespace hs = hopstone;
using international = hs::position<hs::draughts::international>;
using chinese_checkers = hs::position<hs::halma::star>;

static_assert(hs::playable<international> && hs::playable<chinese_checkers> && hs::playable<hs::any_position>);
static_assert(std::is_trivially_copyable_v<international> && std::is_trivially_copyable_v<chinese_checkers>);

static_assert(hs::perft(international::start(), 2) == 81);
static_assert(hs::perft(chinese_checkers::start(), 1) == 14);

constexpr international two_ways = *hs::position<hs::draughts::international>::parse("W:WK4:B13,20,32,37");
static_assert(two_ways.legal_moves().size() == 2);
static_assert(two_ways.path(two_ways.legal_moves().front()).size() == 4);
static_assert(two_ways.after(two_ways.legal_moves().front())->count_men(hs::draughts::black) == 1);
static_assert(two_ways.hash() != international::start().hash());

static_assert(chinese_checkers::start().is_legal({hs::cell(114), hs::cell(105)}));
static_assert(chinese_checkers::start().after({hs::cell(114), hs::cell(105)})->to_move() == 1);
static_assert(chinese_checkers::start({.players = 5}).error().code() == hs::errc::bad_options);
static_assert(hs::position<hs::draughts::international>::parse("W:W51:B1").error().offset() == 3U);

}  // namespace
