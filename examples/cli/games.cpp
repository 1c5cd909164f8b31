#include <iomanip>
#include <iostream>

#include <hopstone/runtime/registry.hpp>

#include "arguments.hpp"
#include "json.hpp"

namespace hopstone::cli {
namespace {

int list_games(const arguments& given) {
    std::vector<json> games;
    for (const any_variant& game : all_variants()) {
        const variant_info& info = game.info();
        games.push_back(json::object({{"name", info.name},
                                      {"family", to_string(info.family)},
                                      {"cells", info.board.size()},
                                      {"description", info.description}}));
        if (!given.has("json")) std::cout << std::left << std::setw(15) << info.name << info.description << '\n';
    }
    if (given.has("json")) std::cout << json::object({{"games", games}}).text() << '\n';
    return 0;
}

}  // namespace

command games_command() { return {"games", "", "List the games.", {json_flag}, "", list_games}; }

}  // namespace hopstone::cli
