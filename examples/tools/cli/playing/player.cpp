#include "player.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <optional>
#include <sstream>
#include <utility>

#include <bots/hint.hpp>
#include <bots/hub_engine.hpp>
#include <bots/time_plan.hpp>

namespace hopstone::cli {
namespace {

class built_in_player final : public player {
public:
    built_in_player(bots::bot_settings settings, std::string name, std::function<bool()> should_stop)
        : settings_(std::move(settings)), name_(std::move(name)), should_stop_(std::move(should_stop)) {}

    [[nodiscard]] std::string name() const override { return name_; }
    [[nodiscard]] bool is_built_in() const override { return true; }
    [[nodiscard]] bool has_own_limits() const override { return settings_.has_limits(); }
    void get_ready(const any_game& /*game*/) override {}

    void new_game(const any_game& game, std::uint64_t seed) override {
        bot_ = bots::make_bot(settings_, game.position().variant(), seed);
    }

    any_move choose(const any_game& game, const hub::level& level, double /*seconds*/, move_note& note) override {
        bots::limits allowed = has_own_limits() ? bots::limits{} : bots::limits_for(level);
        allowed.should_stop = should_stop_;
        allowed.work_limit = game.settings().work_limit;
        const bots::choice best = bot_->choose(game.position(), bots::earlier_positions(game), allowed);
        if (should_stop_ && should_stop_()) throw called_off{};
        if (best.depth > 0) note = {.score = bots::hub_score(best.score), .depth = best.depth, .line = best.line};
        return best.move;
    }

private:
    bots::bot_settings settings_;
    std::string name_;
    std::function<bool()> should_stop_;
    std::unique_ptr<bots::bot> bot_;
};

/// The values of a flag such as `--param N:NAME=VALUE` that are for one player, each without its number.
std::vector<std::string> values_for_player(const arguments& given, const flag& which, int number, int count) {
    const std::string name = "--" + std::string(which.name);
    std::vector<std::string> values;
    for (const std::string& text : given.all(which.name)) {
        const std::size_t colon = text.find(':');
        if (text.find('=', colon) == std::string::npos) {
            throw usage_error(name + " is " + std::string(which.value) + ", not " + in_quotes(text));
        }
        if (to_integer("the player of " + name, text.substr(0, colon), 1, count) != number) continue;
        values.push_back(text.substr(colon + 1));
    }
    return values;
}

constexpr flag level_flags[] = {
    {"move-time", "S", "seconds for each move"},
    {"time", "S", "seconds for each player's whole game"},
    {"increment", "S", "seconds added to --time before each move"},
    {"depth", "N", "search depth: plies in draughts, a player's own turns in Halma"},
    {"nodes", "N", "positions searched for each move"},
};
constexpr flag param_flag{"param", "N:NAME=VALUE", "set a parameter of the Nth player's engine; may be repeated"};
constexpr flag limits_flag{"limits", "N:NAME=VALUE,...",
                           "the Nth player's own move-time, time, increment, depth or nodes; may be repeated"};

/// Reads lists such as "time=10,increment=0.1" as if they were the flags of those names.
hub::level read_limits(const std::vector<std::string>& lists) {
    std::vector<std::string> words;
    for (const std::string& list : lists) {
        std::istringstream items(list);
        for (std::string item; std::getline(items >> std::ws, item, ',');) words.push_back("--" + item);
    }
    try {
        const command limits{"it", "", "", {std::begin(level_flags), std::end(level_flags)}, "", nullptr};
        return read_level(arguments(limits, words), {});
    } catch (const usage_error& fault) {
        throw usage_error("--limits takes move-time, time, increment, depth and nodes, as their options do: " +
                          std::string(fault.what()));
    }
}

}  // namespace

void print_warning(const std::string& text) { std::cerr << "hopstone: warning: " + text + '\n'; }

std::vector<flag> with_player_flags(const std::vector<flag>& own) {
    std::vector<flag> all = own;
    all.insert(all.end(), std::begin(level_flags), std::end(level_flags));
    all.insert(
        all.end(),
        {limits_flag, {"seed", "N", "decides all that is random"}, grace_flag, timeout_flag, param_flag, trace_flag});
    return all;
}

hub::level read_level(const arguments& given, const hub::level& otherwise) {
    const hub::level level{
        .depth = static_cast<int>(given.integer("depth", 1, 1000).value_or(0)),
        .nodes = static_cast<std::uint64_t>(given.integer("nodes", 1, 1'000'000'000'000).value_or(0)),
        .move_time = given.real("move-time", 0.001, 1e6).value_or(0),
        .time = given.real("time", 0.001, 1e6),
        .increment = given.real("increment", 0, 1e6).value_or(0)};
    if (given.has("increment") && !level.time) throw usage_error("--increment needs --time");
    return level == hub::level{} ? otherwise : level;
}

engine_settings read_engine_settings(const arguments& given, int number, int count) {
    engine_settings settings;
    settings.timeout = given.real("timeout", 0.001, 1e6).value_or(settings.timeout);
    settings.grace = given.real("grace", 0, 1e6).value_or(settings.grace);
    settings.trace = given.has("trace");
    for (const std::string& text : values_for_player(given, param_flag, number, count)) {
        const std::size_t equals = text.find('=');
        settings.parameters.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
    const std::vector<std::string> limits = values_for_player(given, limits_flag, number, count);
    if (!limits.empty()) settings.own_level = read_limits(limits);
    return settings;
}

std::unique_ptr<player> make_player(const std::string& description, const engine_settings& settings) {
    result<bots::bot_settings> bot = bots::parse_bot(description);
    if (!bot && bot.error().code() == errc::not_available) return make_hub_player(description, settings);
    if (!bot) throw usage_error(bot.error().message());
    if (!settings.parameters.empty()) throw usage_error("--param is for engines, and " + bot->name + " is built in");
    bot->tables = settings.tables;
    return std::make_unique<built_in_player>(*bot, description, settings.should_stop);
}

any_move player_clock::ask(player& mover, const any_game& game) {
    double seconds = level_.move_time > 0 ? level_.move_time + grace_ : timeout_;
    hub::level told = level_;
    if (level_.time) {
        // An overrun stays on the clock as a debt, so that the grace is given once and not for every move.
        const double on_clock = *level_.time + level_.increment + grace_;
        seconds = level_.move_time > 0 ? std::min(seconds, on_clock) : on_clock;
        told.time = std::max(0.0, *level_.time);
    }
    last_move_ = {};
    const auto started = std::chrono::steady_clock::now();
    const any_move move = mover.choose(game, told, seconds, last_move_);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    if (level_.time) *level_.time += level_.increment - taken.count();
    if (level_.moves > 1) --level_.moves;

    last_move_.seconds = taken.count();
    last_move_.left_on_clock = level_.time;
    if (!mover.is_built_in()) {
        const double past_move_time = level_.move_time > 0 ? taken.count() - level_.move_time : 0;
        last_move_.overrun = std::max({0.0, past_move_time, -level_.time.value_or(0)});
    }
    return move;
}

}  // namespace hopstone::cli
