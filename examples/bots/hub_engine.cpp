#include "hub_engine.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <future>
#include <iostream>
#include <mutex>
#include <optional>
#include <sstream>
#include <vector>

#include <hopstone/protocol/hub.hpp>
#include <hopstone/runtime/registry.hpp>
#include <hopstone/text/house_text.hpp>

#include "line_reader.hpp"
#include "time_plan.hpp"

namespace hopstone::bots {
namespace {

std::string main_line(const any_position& position, const choice& best) {
    std::string text = hub::write_move(position, best.move);
    any_position now = position.after_unchecked(best.move);
    for (const any_move& move : best.line) {
        text += ' ' + hub::write_move(now, move);
        now = now.after_unchecked(move);
    }
    return text;
}

using bot_maker = std::function<std::unique_ptr<bot>(const any_variant&)>;

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The search has a thread of its own. All but the atomics and `send` is left alone while it runs.
class engine {
public:
    engine(const engine_identity& identity, const bot_maker& make)
        : identity_(identity), make_(make), game_(*find_variant(identity.game)), line_{game_.start()} {}

    void serve() {
        line_reader input(std::cin, hub::max_line_bytes);
        while (const std::optional<std::string> text = input.next()) {
            const result<hub::message> message = hub::parse_message(*text);
            if (message && message->command == "quit") return finish_search(0);
            const result<void> done = message ? obey(*message) : message.error();
            if (!done) send({"error", {{"message", done.error().message()}}});
        }
        finish_search(1);  // A script that is piped in still gets its answer.
    }

private:
    result<void> obey(const hub::message& message) {
        const std::string& command = message.command;
        if (command == "ping") send({"pong"});
        if (command == "stop") stop_at_ = 0;
        if (command == "ponder-hit" && stop_at_ == never) stop_at_ = seconds_now() + after_ponder_hit_;
        const std::string_view between_searches[] = {"hub", "init", "set-param", "new-game", "pos", "level", "go"};
        if (std::count(std::begin(between_searches), std::end(between_searches), command) == 0) return {};

        finish_search(endless_ ? 0 : never);
        if (command == "hub") introduce();
        if (command == "init") send({"ready"});
        if (command == "new-game") bot_.reset();
        if (command == "set-param") return set_parameter(message);
        if (command == "pos") return set_position(message);
        if (command == "level") return set_level(message);
        if (command == "go") start_search(message);
        return {};
    }

    void introduce() {
        std::string games;
        for (const any_variant& game : all_variants()) {
            games.append(games.empty() ? "" : " ").append(hub::variant_value(game.info().name));
        }
        const std::string chosen(hub::variant_value(game_.info().name));
        send({"id", {{"name", identity_.name}, {"version", identity_.version}}});
        send({"param", {{"name", "variant"}, {"value", chosen}, {"type", "enum"}, {"values", games}}});
        send({"param", {{"name", "rules"}, {"value", ""}, {"type", "string"}}});
        send({"wait"});
    }

    result<void> set_parameter(const hub::message& message) {
        if (message.value("name") == "variant") {
            const result<any_variant> game = find_variant(hub::game_name(message.value("value")));
            if (!game) return game.error();
            game_ = *game;
            line_ = {game_.start()};
            bot_.reset();
        } else if (message.value("name") == "rules") {
            const result<house_rules> house = parse_house_rules(message.value("value"));
            if (!house) return house.error();
            house_ = *house;
        }
        return {};
    }

    result<any_position> read_position(const hub::message& message) const {
        const options chosen{.house = house_, .work_limit = identity_.work_limit};
        return message.has("pos") ? hub::read_position(game_, message.value("pos"), chosen) : game_.start(chosen);
    }

    /// After a refusal there is no position, since a move for the one before would look like an answer.
    result<void> set_position(const hub::message& message) {
        line_.clear();
        const result<any_position> first = read_position(message);
        if (!first) return first.error();
        std::vector<any_position> line{*first};
        std::istringstream moves{std::string(message.value("moves"))};
        for (std::string text; moves >> text;) {
            const result<any_move> move = hub::read_move(line.back(), text);
            const result<void> quick =
                move ? check_work(line.back().after_unchecked(*move), identity_.work_limit) : move.error();
            if (!quick)
                return error(quick.error().code(), "move ", line.size(), " of the list: ", quick.error().message());
            line.push_back(line.back().after_unchecked(*move));
        }
        line_ = std::move(line);
        return {};
    }

    /// The `level` lines before one `go` add up, and hold until the next. `infinite` drops the limits so far.
    result<void> set_level(const hub::message& message) {
        const bool afresh = level_used_ || message.has("infinite");
        const result<hub::level> level = hub::parse_level(message, afresh ? hub::level{} : level_);
        if (!level) return level.error();
        level_ = *level;
        level_used_ = false;
        return {};
    }

    void start_search(const hub::message& message) {
        level_used_ = true;
        if (line_.empty() || line_.back().is_over()) {
            send({"error", {{"message", line_.empty() ? "the last position was refused" : "the game is over"}}});
            return send({"done"});
        }

        limits allowed = limits_for(level_);
        allowed.work_limit = identity_.work_limit;
        const bool has_limit = allowed.depth > 0 || allowed.nodes > 0 || allowed.seconds > 0;
        const bool until_stop = !has_limit && (level_.infinite || message.has("analyze"));
        if (!has_limit && !until_stop) allowed.seconds = identity_.default_seconds;
        after_ponder_hit_ = allowed.seconds > 0 ? allowed.seconds : never;
        endless_ = until_stop || message.has("ponder");
        if (endless_) allowed.seconds = 0;
        stop_at_ = never;
        search_ = std::async(std::launch::async, [this, allowed] { search(allowed); });
    }

    void search(limits allowed) {
        const any_position& position = line_.back();
        const double started = seconds_now();
        allowed.should_stop = [this] { return seconds_now() >= stop_at_; };
        allowed.on_progress = [&](const choice& best) {
            send({"info",
                  {{"depth", std::to_string(best.depth)},
                   {"score", hub::number_text(hub_score(best.score))},
                   {"nodes", std::to_string(best.nodes)},
                   {"time", hub::number_text(seconds_now() - started)},
                   {"pv", main_line(position, best)}}});
        };
        try {
            if (!bot_) bot_ = make_(game_);
            const any_move move = bot_->choose(position, std::span(line_).first(line_.size() - 1), allowed).move;
            send({"done", {{"move", hub::write_move(position, move)}}});
        } catch (const std::exception& fault) {
            send({"error", {{"message", fault.what()}}});
            send({"done"});
        }
    }

    void finish_search(double patience_seconds) {
        if (!search_.valid()) return;
        stop_at_ = std::min(stop_at_.load(), seconds_now() + patience_seconds);
        search_.get();
    }

    void send(const hub::message& message) {
        const std::scoped_lock one_at_a_time(output_);
        std::cout << to_string(message) + '\n' << std::flush;
    }

    static constexpr double never = 1e18;

    const engine_identity& identity_;
    const bot_maker& make_;
    any_variant game_;
    house_rules house_;
    /// The position to search, after those that led to it.
    std::vector<any_position> line_;
    hub::level level_;
    bool level_used_ = false;
    std::unique_ptr<bot> bot_;

    bool endless_ = false;
    double after_ponder_hit_ = never;
    std::atomic<double> stop_at_ = never;
    std::mutex output_;
    std::future<void> search_;
};

class function_bot final : public bot {
public:
    explicit function_bot(const std::function<any_move(const any_position&, double)>& choose_move)
        : choose_move_(choose_move) {}

    choice choose(const any_position& position, std::span<const any_position> /*earlier*/,
                  const limits& allowed) override {
        return {choose_move_(position, allowed.seconds > 0 ? allowed.seconds : 1)};
    }

private:
    const std::function<any_move(const any_position&, double)>& choose_move_;
};

}  // namespace

double hub_score(int score) {
    if (!is_decided(score)) return std::clamp(score, -7999, 7999) / 100.0;
    const std::optional<int> plies = plies_to_end(score);
    const int hundredths = plies ? 10'000 - *plies : 9'000 - (won_by_tables - std::abs(score));
    return (score > 0 ? hundredths : -hundredths) / 100.0;
}

int run_hub_engine(const engine_identity& identity, const bot_maker& make) {
    engine(identity, make).serve();
    return 0;
}

int run_hub_engine(const engine_identity& identity,
                   const std::function<any_move(const any_position&, double)>& choose_move) {
    return run_hub_engine(identity,
                          [&](const any_variant& /*game*/) { return std::make_unique<function_bot>(choose_move); });
}

}  // namespace hopstone::bots
