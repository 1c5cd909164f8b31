#include <bots/hint.hpp>
#include <tables/tables.hpp>

#include "board.hpp"

namespace hopstone::python {
namespace {

nb::object choice_value(const any_position& position, const bots::choice& best) {
    nb::list line;
    any_position now = position.after_unchecked(best.move);
    for (const any_move& move : best.line) {
        line.append(placed_move::in(now, move));
        now = now.after_unchecked(move);
    }
    return python_class("Choice")(placed_move::in(position, best.move), best.score, best.depth, best.nodes,
                                  nb::tuple(line));
}

nb::object think(const board_game& self, std::string bot, std::optional<std::int64_t> level, int depth,
                 std::uint64_t nodes, double seconds, std::optional<std::uint64_t> seed,
                 const tables::endgame_tables* stored) {
    if (!seed) seed = nb::cast<std::uint64_t>(imported("random", "getrandbits")(64));
    if (level) bot = bots::with_level(bot, *level);
    // Another thread may change the board.
    const any_game game = static_cast<const any_game&>(self);
    const bots::choice best = [&] {
        released_gil released;
        const auto look_for_signals = [&] {
            released.check_signals();
            return false;
        };
        return *bots::think(game, bot, *seed, {depth, nodes, seconds, look_for_signals},
                            stored != nullptr ? *stored : bots::endgames());
    }();
    return choice_value(game.position(), best);
}

/// `think`, for the move alone.
template <class... Arguments>
auto move_of(nb::object (*ask)(Arguments...)) {
    return [ask](Arguments... arguments) -> nb::object { return ask(std::move(arguments)...).attr("move"); };
}

}  // namespace

void bind_hints(nb::class_<board_game>& board) {
    const auto define = [&](const char* name, auto call, const char* help) {
        board.def(name, call, "bot"_a = "search", nb::kw_only(), "level"_a = nb::none(), "depth"_a = 0, "nodes"_a = 0,
                  "seconds"_a = 0.0, "seed"_a = nb::none(), "tables"_a = nb::none(), help);
    };
    define("think", think,
           "The Choice of a bot: 'random', 'greedy' or 'search', which has levels from 1 to 10 and can use "
           "EndgameTables. A search ends at the first limit that it reaches, and with none it takes a second.");
    define("choose_move", move_of(think), "The Move of think().");
}

}  // namespace hopstone::python
