#include <algorithm>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include <hopstone/protocol/hub.hpp>
#include <hopstone/text/house_text.hpp>
#include <hopstone/text/printable.hpp>

#include <bots/hint.hpp>
#include <tools/cli/system/child_process.hpp>

#include "player.hpp"

namespace hopstone::cli {
namespace {

/// The most that an engine may write before it answers.
constexpr std::size_t flood_bytes = std::size_t{16} << 20U;

/// The start of an engine's text, cut between characters.
std::string presentable(std::string_view text, std::size_t longest) {
    while (longest < text.size() && longest > 0 && detail::continues_character(text[longest])) --longest;
    return printable(text.substr(0, longest));
}

/// Empty if the players have added none to those of the game itself.
std::string house_rules_text(const any_position& position) {
    const std::optional<halma::setup> placed = position.halma_setup();
    if (!placed || placed->house == position.variant().start().halma_setup()->house) return "";
    return to_string(placed->house);
}

/// Whether an engine that is told of this event as a move arrives where the game did. It does not after a resignation,
/// or after a Russian capture that passes up a crowning.
bool can_be_told(const any_position& before, const any_game::event_type& event, const any_position& after) {
    if (event.kind != event_kind::move) return false;
    const any_move understood =
        event.move.is_capture() ? *hub::read_move(before, hub::write_move(before, event.move)) : event.move;
    return before.after_unchecked(understood) == after;
}

/// The moves are sent too, so that the engine sees repetitions and counts of king moves.
hub::message position_message(const any_game& game) {
    constexpr std::size_t most_moves = 2000;
    std::vector<any_position> positions = bots::earlier_positions(game, most_moves);
    const auto events = game.history().last(positions.size());
    positions.push_back(game.position());
    std::size_t first = events.size();
    while (first > 0 && can_be_told(positions[first - 1], events[first - 1], positions[first])) --first;

    std::string moves;
    for (std::size_t i = first; i < events.size(); ++i) {
        moves.append(i == first ? "" : " ").append(hub::write_move(positions[i], events[i].move));
    }
    hub::message line{"pos", {{"pos", hub::write_position(positions[first])}}};
    if (!moves.empty()) line.arguments.push_back({"moves", moves});
    return line;
}

/// The name of a game without the changes to its rules.
std::string_view unchanged(std::string_view game) { return game.substr(0, game.find(':')); }

void note_search(const hub::message& info, move_note& note) {
    if (const result<double> score = hub::parse_number(info.value("score"))) note.score = *score;
    if (const result<double> depth = hub::parse_number(info.value("depth"))) {
        note.depth = static_cast<int>(std::clamp(*depth, 0.0, 1e6));
    }
}

/// The moves of a `pv` after its first, as far as they are legal. None if it is the line of another move.
std::vector<any_move> expected_after(any_position position, const any_move& played, const std::string& pv) {
    constexpr std::size_t most_moves = 64;
    std::vector<any_move> line;
    std::istringstream words(pv);
    for (std::string word; line.size() < most_moves && words >> word && check_work(position, default_work_limit);) {
        const result<any_move> move = hub::read_move(position, word);
        if (!move) break;
        line.push_back(*move);
        position = position.after_unchecked(*move);
    }
    if (line.empty() || line.front() != played) return {};
    return {line.begin() + 1, line.end()};
}

class hub_player final : public player {
public:
    hub_player(const std::string& command_line, engine_settings settings)
        : command_line_(command_line), name_(presentable(command_line, 40)), settings_(std::move(settings)) {}
    ~hub_player() override { leave(); }

    [[nodiscard]] std::string name() const override { return name_; }

    [[nodiscard]] bool is_built_in() const override { return false; }

    void get_ready(const any_game& game) override {
        const std::string rules = std::string(game.info().name) + ' ' + house_rules_text(game.position());
        if (std::exchange(rules_, rules) != rules) leave();  // Parameters can only be set before `init`.
        begin_exchange(settings_.timeout);
        if (!process_) start(game.position());
    }

    void new_game(const any_game& game, std::uint64_t /*seed*/) override {
        get_ready(game);
        send({"new-game"});
    }

    any_move choose(const any_game& game, const hub::level& level, double seconds, move_note& note) override {
        if (!process_) new_game(game, 0);
        const hub::message position = position_message(game);
        begin_exchange(seconds);
        send(position);
        send(to_message(level));
        send({"go", {{"think"}}});
        hub::message answer;
        std::string pv;
        while ((answer = receive("done")).command != "done") {
            if (answer.command != "info") continue;
            note_search(answer, note);
            if (answer.has("pv")) pv = answer.value("pv");
        }

        const std::string text(answer.value("move"));
        if (text.empty()) fail("answered without a move");
        const result<any_move> move = hub::read_move(game.position(), text);
        if (!move) fail("played the illegal move " + in_quotes(text.substr(0, 40)) + ": " + move.error().message());
        note.line = expected_after(game.position(), *move, pv);
        return *move;
    }

private:
    void start(const any_position& position) {
        process_.emplace(command_line_);
        send({"hub"});
        listed_.clear();
        for (hub::message line; line.command != "wait"; line = receive("wait")) {
            if (line.command == "id" && !line.value("name").empty()) name_ = presentable(line.value("name"), 40);
            if (line.command == "param") listed_[std::string(line.value("name"))] = line.value("values");
        }
        const std::string_view game = position.info().name;
        choose_variant(game);
        if (const std::string rules = house_rules_text(position); !rules.empty()) set_listed_parameter("rules", rules);
        for (const hub::argument& each : settings_.parameters) set_listed_parameter(each.name, *each.value);
        send({"init"});
        while (receive("ready").command != "ready") continue;

        if (complaint_.empty()) return;
        if (game != unchanged(game)) fail("does not play " + std::string(game));
        settings_.warn(name_ + " said on starting: " + presentable(complaint_, 500));
    }

    /// An engine that lists no variants is taken to play the one that it is entered for. No list can hold every game
    /// with changed rules, so one of those is offered to an engine that has the game itself and takes house rules.
    void choose_variant(std::string_view game) {
        const auto offered = listed_.find("variant");
        if (offered == listed_.end() || offered->second.empty()) {
            if (game != "international") set_parameter("variant", std::string(hub::variant_value(game)));
            return;
        }
        std::istringstream values(offered->second);
        for (std::string value; values >> value;) {
            if (hub::game_name(value) == game) return set_parameter("variant", value);
            if (hub::game_name(value) == unchanged(game) && listed_.contains("rules")) {
                return set_parameter("variant", std::string(game));
            }
        }
        fail("does not play " + std::string(game));
    }

    /// One that is not listed is sent all the same, since some engines take more than they list.
    void set_listed_parameter(const std::string& name, const std::string& value) {
        if (!listed_.contains(name)) {
            std::string names;
            for (const auto& each : listed_) names += (names.empty() ? "" : ", ") + each.first;
            settings_.warn(name_ + " does not list the parameter " + in_quotes(name) +
                           ", and may ignore it. It lists " + (names.empty() ? "none" : presentable(names, 500)));
        }
        set_parameter(name, value);
    }

    void set_parameter(const std::string& name, const std::string& value) {
        send({"set-param", {{"name", name}, {"value", value}}});
    }

    void begin_exchange(double seconds) {
        allowed_ = seconds;
        due_ = in_seconds(seconds);
        received_ = 0;
        complaint_.clear();
    }

    /// If the engine has died, that shows in the next `receive`, after whatever it had to say.
    void send(const hub::message& message) {
        const std::string line = to_string(message);
        if (settings_.trace) std::cerr << name_ + " < " + line + '\n';
        static_cast<void>(process_->write_line(line, due_));
    }

    /// It waits a little at a time, so as to hear of a stop.
    child_process::line next_line() {
        for (;;) {
            if (settings_.should_stop && settings_.should_stop()) {
                process_.reset();
                throw called_off{};
            }
            const deadline until = std::min(due_, in_seconds(0.1));
            child_process::line line = process_->read_line(until, hub::max_line_bytes);
            if (line.status != child_process::status::timed_out || until == due_) return line;
        }
    }

    /// The next line. Stray text is allowed, and reads as a blank line.
    hub::message receive(const std::string& awaited) {
        const child_process::line line = next_line();
        received_ += line.text.size() + 16;
        if (line.status == child_process::status::closed)
            fail("died: it " + process_->end(settings_.grace), event_kind::absence);
        if (line.status == child_process::status::too_long || received_ > flood_bytes) fail("flooded its output");
        if (line.status == child_process::status::timed_out) {
            fail("ran out of time: no `" + awaited + "` within " + hub::number_text(allowed_) + " s",
                 event_kind::timeout);
        }
        if (settings_.trace) std::cerr << name_ + " > " + presentable(line.text, 2000) + '\n';
        const result<hub::message> message = hub::parse_message(line.text);
        if (message && message->command == "error") complaint_ = message->value("message");
        return message ? *message : hub::message{};
    }

    /// Its state is unknown, so the next game gets a new process.
    [[noreturn]] void fail(const std::string& reason, event_kind how = event_kind::resignation) {
        process_.reset();
        throw forfeit(presentable(reason + (complaint_.empty() ? "" : " (it said: " + complaint_ + ')'), 500), how);
    }

    void leave() {
        if (!process_) return;
        begin_exchange(settings_.grace);
        send({"quit"});
        process_->end(settings_.grace);
        process_.reset();
    }

    std::string command_line_;
    std::string name_;
    engine_settings settings_;
    std::optional<child_process> process_;
    /// The game and house rules that the process was started for.
    std::string rules_;
    /// Its parameters, each with the values that it offers, if any.
    std::map<std::string, std::string> listed_;

    double allowed_ = 0;
    deadline due_;
    std::size_t received_ = 0;
    std::string complaint_;
};

}  // namespace

std::unique_ptr<player> make_hub_player(const std::string& command_line, const engine_settings& settings) {
    return std::make_unique<hub_player>(command_line, settings);
}

}  // namespace hopstone::cli
