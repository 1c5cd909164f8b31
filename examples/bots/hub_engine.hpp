#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "bot.hpp"

// Makes a bot a Hub engine, on standard input and output. It answers `ping` and `stop` while the bot thinks.

namespace hopstone::bots {

struct engine_identity {
    std::string name;
    std::string version = "1";
    /// What it plays until the parameter `variant` says otherwise.
    std::string game = "international";
    /// It refuses a position past this limit.
    std::uint64_t work_limit = default_work_limit;
    /// The time for a move that is given no limit. Zero suits a bot that has limits of its own.
    double default_seconds = 1;
};

/// The score of a `choice` in men or steps. As in Scan, a win is 100, and one by the tables 90, less a hundredth for
/// each ply.
double hub_score(int score);

/// Serves until `quit` or the end of the input, and returns an exit status. `make` is called for each game, and may
/// throw to refuse it.
int run_hub_engine(const engine_identity& identity,
                   const std::function<std::unique_ptr<bot>(const any_variant&)>& make);

/// The same, for a bot that is one function. It is told how many seconds it may take.
int run_hub_engine(const engine_identity& identity,
                   const std::function<any_move(const any_position&, double)>& choose_move);

}  // namespace hopstone::bots
