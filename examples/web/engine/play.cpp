// The ways to come by moves: from a person's clicks, from one of the bots, and at random.

#include <cstdint>
#include <utility>
#include <vector>

#include <bots/hint.hpp>
#include <bots/review.hpp>
#include <hopstone/play/move_entry.hpp>
#include <hopstone/play/playouts.hpp>

#include "values.hpp"

namespace hopstone::web {
namespace {

using entry = move_entry<any_position>;

val begin_entry(const any_game& game) {
    return game.is_over() ? answer(game.check_not_over()) : accepted(val(entry(game.position())));
}

template <result<void> (entry::*Take)(cell)>
val take_cell(entry& clicks, int index) {
    const result<cell> place = cell_at(clicks.position().info(), index);
    return place ? answer((clicks.*Take)(*place)) : refused(place.error());
}

val entered_move(const entry& clicks) {
    const std::optional<any_move> move = clicks.move();
    if (!move) return val::null();
    const any_position& position = clicks.position();
    return move_value(position, to_string(position, *move, clicks.legal_moves()), *move, clicks.path());
}

val bot_list() { return array(bots::bot_names); }

val choice_value(const any_position& position, const bots::choice& best) {
    any_position now = position.after_unchecked(best.move);
    const val line = array(best.line, [&](const any_move& move) {
        return move_value(std::exchange(now, now.after_unchecked(move)), move);
    });
    return object({{"move", move_value(position, best.move)},
                   {"score", best.score},
                   {"depth", best.depth},
                   {"nodes", static_cast<double>(best.nodes)},
                   {"line", line}});
}

val think(const any_game& game, const val& given) {
    const bots::limits allowed{.depth = given["depth"].as<int>(),
                               .nodes = given["nodes"].as<unsigned>(),
                               .seconds = given["seconds"].as<double>()};
    auto bot = given["bot"].as<std::string>();
    if (!given["level"].isUndefined()) bot = bots::with_level(bot, given["level"].as<int>());
    const result<bots::choice> best = bots::think(game, bot, given["seed"].as<unsigned>(), allowed);
    return best ? accepted(choice_value(game.position(), *best)) : refused(best.error());
}

val review_move(const any_game& game, std::size_t index) {
    const result<bots::move_review> review =
        bots::review_move(*bots::make_analyst(game.position().variant()), game, index);
    if (!review) return refused(review.error());
    const any_position before = game.position_at(index);
    return accepted(object({{"verdict", to_string(review->verdict)},
                            {"mark", mark_of(review->verdict)},
                            {"played", choice_value(before, review->played)},
                            {"best", choice_value(before, review->best)}}));
}

/// A copy, as a typed array.
template <class T>
val typed(const std::vector<T>& items) {
    return val(emscripten::typed_memory_view(items.size(), items.data())).call<val>("slice");
}

/// The games of the numbers `first` to `first + count - 1`.
val run_playouts(const any_game& game, unsigned first, std::size_t count, double seed, int max_plies) {
    const auto players = static_cast<std::size_t>(game.players());
    std::vector<std::int8_t> ranks(count * players);
    std::vector<std::uint8_t> wins(count * players);
    std::vector<std::int32_t> plies(count);
    const playout_options chosen{.seed = static_cast<std::uint64_t>(seed), .max_plies = max_plies, .first = first};
    for_each_playout(game, count, chosen, [&](std::size_t index, const playout& played) {
        plies[index] = played.plies;
        for (std::size_t player = 0; played.outcome && player < players; ++player) {
            ranks[index * players + player] =
                static_cast<std::int8_t>(played.outcome->rank_of(static_cast<int>(player)));
            wins[index * players + player] = played.outcome->winners.contains(static_cast<int>(player));
        }
    });
    return object({{"ranks", typed(ranks)}, {"wins", typed(wins)}, {"plies", typed(plies)}});
}

val vector_path() {
    return js(isa::with_best([](auto tag) { return decltype(tag)::name; }));
}

val movable(const entry& clicks) { return array(clicks.movable()); }
val next(const entry& clicks) { return array(clicks.next()); }
val destinations(const entry& clicks) { return array(clicks.destinations()); }
val path(const entry& clicks) { return array(clicks.path().cells()); }
val jumped(const entry& clicks) { return array(clicks.path().jumped()); }

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
    emscripten::function("bots", &bot_list);
    emscripten::function("think", &think);
    emscripten::function("reviewMove", &review_move);
    emscripten::function("playouts", &run_playouts);
    emscripten::function("vectorPath", &vector_path);
    emscripten::function("beginEntry", &begin_entry);

    emscripten::class_<entry>("MoveEntry")
        .function("movable", &movable)
        .function("next", &next)
        .function("destinations", &destinations)
        .function("path", &path)
        .function("jumped", &jumped)
        .function("move", &entered_move)
        .function("click", &take_cell<&entry::click>)
        .function("skipTo", &take_cell<&entry::skip_to>)
        .function("back", &entry::back)
        .function("clear", &entry::clear);
}

}  // namespace hopstone::web
