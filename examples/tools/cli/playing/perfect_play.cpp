#include "perfect_play.hpp"

#include <stdexcept>
#include <string>

#include <hopstone/text/printable.hpp>

namespace hopstone::cli {

std::optional<tables::endgame_tables> read_tables(const arguments& given, const any_variant& game) {
    const std::optional<std::string> folder = given.text("tables");
    if (!folder) return std::nullopt;
    if (game.info().family != family::draughts) {
        throw usage_error("--tables is for draughts, and not for " + std::string(game.info().name));
    }
    const result<tables::endgame_tables> opened = tables::endgame_tables::open(*folder, game);
    if (!opened) throw std::runtime_error("--tables: " + printable(opened.error().message()));
    return *opened;
}

any_game played_out(any_game game, const tables::endgame_tables& stored) {
    if (stored.probe(game.position()).value_or(tables::value::draw) == tables::value::draw) return game;
    while (!game.is_over() && !game.draw() && game.play(stored.rate_moves(game.position()).at(0).move)) continue;
    return game;
}

}  // namespace hopstone::cli
