#include <optional>

#include <bots/hub_engine.hpp>
#include <tools/cli/commands.hpp>
#include <tools/common/position_flags.hpp>

#include "perfect_play.hpp"

namespace hopstone::cli {
namespace {

int run_hub(const arguments& given) {
    const std::string text = given.text("bot").value_or("search");
    result<bots::bot_settings> bot = bots::parse_bot(text);
    if (!bot) throw usage_error("--bot: " + bot.error().message());
    const any_variant game = variant_named(given.text("game").value_or("international"));
    // Every game gets the same seed, so that none depends on the games that this process has played before.
    const auto seed = static_cast<std::uint64_t>(given.integer("seed", 0, INT64_MAX).value_or(1));

    // Without --game, which game the tables must be of is only known once the parameter `variant` has been set.
    std::optional<any_variant> tables_game;
    const auto open_tables = [&](const any_variant& played) {
        if (tables_game == played) return;
        if (const auto stored = read_tables(given, played)) bot->tables = *stored;
        tables_game = played;
    };
    if (given.has("game")) open_tables(game);

    const bots::engine_identity identity{.name = text == "search" ? "Hopstone" : "Hopstone-" + text,
                                         .version = HOPSTONE_VERSION,
                                         .game = std::string(game.info().name),
                                         .work_limit = read_work_limit(given),
                                         .default_seconds = bot->has_limits() ? 0.0 : 1.0};
    return bots::run_hub_engine(identity, [&](const any_variant& played) {
        open_tables(played);
        return bots::make_bot(*bot, played, seed);
    });
}

}  // namespace

command hub_command() {
    return {"hub",
            "",
            "Be an engine that speaks the Hub protocol on standard input and output.",
            {{"bot", "BOT", "random, greedy, search (default) or such as search:level=3"},
             {"game", "GAME", "the game until the parameter `variant` is set (default international)"},
             {"seed", "N", "decides between equally good moves"},
             {"tables", "DIR", "endgame tables for the searching bot"},
             work_limit_flag},
            "docs/reference/protocols.md lists the commands.\n\nExample:\n"
            "  printf 'pos start moves=\"32-28\"\\nlevel depth=8\\ngo think\\n' | hopstone hub",
            run_hub};
}

}  // namespace hopstone::cli
