#include "bot.hpp"

#include <algorithm>
#include <iterator>

#include <hopstone/draughts/variants.hpp>

#include "bot_text.hpp"
#include "draughts_search.hpp"
#include "halma_search.hpp"
#include "search_bot.hpp"
#include "simple_bots.hpp"

namespace hopstone::bots {
namespace {

std::unique_ptr<tree_search> search_for(const any_variant& game) {
    if (const halma::definition* const rules = game.halma_definition()) return std::make_unique<halma_search>(*rules);
    // Each typed search takes time to compile, so only the main game has one.
    using main_game = draughts::international;
    const draughts::definition& rules = *game.draughts_definition();
    if (&rules == &draughts::definition_of<main_game>)
        return std::make_unique<draughts_search<position<main_game>>>(rules);
    return std::make_unique<draughts_search<any_position>>(rules);
}

}  // namespace

result<bot_settings> parse_bot(std::string_view text) {
    std::size_t end = text.find(':');
    bot_settings settings{.name = std::string(text.substr(0, end))};
    if (std::count(std::begin(bot_names), std::end(bot_names), settings.name) == 0) {
        return error(errc::not_available, "there is no bot ", detail::quote(settings.name),
                     ": they are random, greedy and search");
    }
    while (end != std::string_view::npos) {
        text.remove_prefix(end + 1);
        end = text.find(',');
        if (auto read = read_option(text.substr(0, end), settings); !read) return read.error();
    }
    return settings;
}

std::unique_ptr<bot> make_bot(const bot_settings& settings, const any_variant& game, std::uint64_t seed) {
    if (settings.name == "random") return std::make_unique<random_bot>(seed);
    if (settings.name == "greedy") return std::make_unique<greedy_bot>(search_for(game), seed);
    if (settings.name != "search" || settings.level < 0 || settings.level > highest_level) return nullptr;
    const skill player = settings.level > 0 ? skill_of(settings.level, game.info().family) : skill{};
    return std::make_unique<search_bot>(search_for(game), settings, player, seed);
}

std::unique_ptr<bot> make_bot(std::string_view text, const any_variant& game, std::uint64_t seed) {
    const result<bot_settings> settings = parse_bot(text);
    return settings ? make_bot(*settings, game, seed) : nullptr;
}

std::unique_ptr<analyst> make_analyst(const any_variant& game, const endgames& tables) {
    return std::make_unique<search_bot>(search_for(game), bot_settings{.tables = tables}, skill{}, 0);
}

}  // namespace hopstone::bots
