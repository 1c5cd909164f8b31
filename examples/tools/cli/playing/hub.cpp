#include <algorithm>

#include <bots/hub_engine.hpp>
#include <tools/cli/commands.hpp>
#include <tools/common/position_flags.hpp>

namespace hopstone::cli {
namespace {

int run_hub(const arguments& given) {
    const std::string kind = given.text("bot").value_or("search");
    if (std::count(std::begin(bots::bot_names), std::end(bots::bot_names), kind) == 0) {
        throw usage_error("--bot is random, greedy or search, not " + in_quotes(kind));
    }
    const any_variant game = variant_named(given.text("game").value_or("international"));
    // Every game gets the same seed, so that none depends on the games that this process has played before.
    const auto seed = static_cast<std::uint64_t>(given.integer("seed", 0, INT64_MAX).value_or(1));
    return bots::run_hub_engine({kind == "search" ? "Hopstone" : "Hopstone-" + kind, HOPSTONE_VERSION,
                                 std::string(game.info().name), read_work_limit(given)},
                                [&](const any_variant& played) { return bots::make_bot(kind, played, seed); });
}

}  // namespace

command hub_command() {
    return {"hub",
            "",
            "Be an engine that speaks the Hub protocol on standard input and output.",
            {{"bot", "NAME", "random, greedy or search (default)"},
             {"game", "GAME", "the game until the parameter `variant` is set (default international)"},
             {"seed", "N", "decides between equally good moves"},
             work_limit_flag},
            "docs/reference/protocols.md lists the commands.\n\nExample:\n"
            "  printf 'pos start moves=\"32-28\"\\nlevel depth=8\\ngo think\\n' | hopstone hub",
            run_hub};
}

}  // namespace hopstone::cli
