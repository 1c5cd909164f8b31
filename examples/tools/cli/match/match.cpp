#include <algorithm>
#include <atomic>
#include <filesystem>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>

#include <hopstone/core/detail/thread_team.hpp>
#include <hopstone/play/status.hpp>

#include <tools/cli/commands.hpp>
#include <tools/cli/records/record_log.hpp>
#include <tools/cli/system/interruption.hpp>
#include <tools/common/position_flags.hpp>

#include "match_record.hpp"
#include "schedule.hpp"
#include "standings.hpp"

namespace hopstone::cli {
namespace {

std::optional<sprt> read_sprt(const arguments& given, int players) {
    const std::optional<std::string> text = given.text("sprt");
    if (!text) {
        if (given.has("alpha") || given.has("beta")) throw usage_error("--alpha and --beta need --sprt");
        return std::nullopt;
    }
    const std::size_t comma = text->find(',');
    if (comma == std::string::npos) throw usage_error("--sprt is ELO0,ELO1, such as 0,10, not " + in_quotes(*text));
    const sprt test{to_real("ELO0 of --sprt", text->substr(0, comma), -1000, 1000),
                    to_real("ELO1 of --sprt", text->substr(comma + 1), -1000, 1000),
                    given.real("alpha", 1e-9, 0.49).value_or(0.05), given.real("beta", 1e-9, 0.49).value_or(0.05)};
    if (test.elo0 >= test.elo1) throw usage_error("--sprt needs ELO0 below ELO1, not " + in_quotes(*text));
    if (players != 2) throw usage_error("--sprt compares two players, not " + std::to_string(players));
    return test;
}

std::string read_record_name(const arguments& given) {
    std::string file = given.text("record").value_or("");
    if (file == "-" && given.has("json")) throw usage_error("--record - and --json both need standard output");
    if (given.has("resume") && (file.empty() || file == "-")) throw usage_error("--resume needs --record FILE");
    if (std::error_code absent; std::filesystem::equivalent(file, given.text("openings").value_or(""), absent)) {
        throw usage_error("--record would add games to the file of --openings");
    }
    return file;
}

std::string ending_text(const played_game& played) {
    if (!played.report.is_adjudicated) return status_text(played.game);
    const player_set winners = played.game.outcome()->winners;
    if (winners.empty()) return "Drawn by the tables";
    return player_name(played.game.position(), *winners.begin()) + " wins by the tables";
}

class match {
public:
    /// `rules_in_1_1` are empty but for a `match_of_1_1`.
    match(const arguments& given, const std::string& rules_in_1_1)
        : given_(given),
          count_(static_cast<int>(given.operands().size()) - 1),
          record_name_(read_record_name(given)),
          test_(read_sprt(given, count_)),
          schedule_(given, count_, rules_in_1_1, [this](const std::string& text) { warn(text); }),
          endings_(read_tables(given, schedule_.start().position().variant())),
          terms_{.id = "", .level = read_level(given, {.move_time = 0.05})} {
        const std::int64_t at_once = std::min(given.integer("concurrency", 1, 256).value_or(1), schedule_.games());
        tables_.resize(static_cast<std::size_t>(at_once));
        std::uint64_t digest = digested(schedule_.digest(), hub::to_string(to_message(terms_.level)));
        for (int number = 1; number <= count_; ++number) digest = digested(digest, enter(number));
        if (endings_) digest = digested(digest, "tables " + std::to_string(endings_->pieces()));
        terms_.id = !rules_in_1_1.empty() ? std::to_string(digest) : match_id(digest, schedule_.start().info());

        const unsigned cores = std::thread::hardware_concurrency();
        const auto has_time = [&](const std::optional<hub::level>& own) {
            const hub::level level = own.value_or(terms_.level);
            return level.time || level.move_time > 0;
        };
        if (cores > 0 && at_once > cores && std::any_of(own_levels_.begin(), own_levels_.end(), has_time)) {
            warn("--concurrency is more than this machine's " + std::to_string(cores) +
                 " threads, so the players get less than their time");
        }
    }

    /// Nothing is written until every engine has started.
    void play() {
        start_engines();
        if (given_.has("resume")) resume();
        record_log log(record_name_);
        if (given_.has("resume")) std::cerr << "Resuming after " + progress() + '\n';
        stop_ = standings_->has_verdict();
        try {
            const interruption_watch watch([this] { report_interruption(); });
            at_each_table([&](const table& players) {
                while (std::optional<fixture> game = next_game()) take_in(play_game(players, std::move(*game)), log);
            });
        } catch (...) {
            if (standings_->games() > 0) std::cerr << standings_->table();
            throw;
        }
    }

    void report() {
        for (const std::string& caution : standings_->cautions()) warn(caution);
        if (given_.has("json")) {
            std::vector<json::member> members = standings_->json_members();
            members.emplace_back("interrupted", is_interrupted());
            const std::scoped_lock alone(warning_);
            members.emplace_back("warnings", std::vector<json>(warnings_.begin(), warnings_.end()));
            std::cout << json::object(members).text() << '\n';
        } else {
            std::cout << standings_->table();
            if (has_file()) std::cout << "The games are in " << in_quotes(record_name_) << ".\n";
        }
        std::cout.flush();
    }

    /// Each engine has the grace to leave in, so the tables do not wait for each other.
    void dismiss_players() {
        at_each_table([](table& players) { players.clear(); });
    }

private:
    struct entry {
        std::unique_ptr<cli::player> player;
        player_clock clock;
    };
    /// One copy of each player, in the order of the command line.
    using table = std::vector<entry>;

    /// Calls `work(table)` for all at once. The first to fail stops the others, and its exception is passed on.
    template <class Work>
    void at_each_table(Work work) {
        detail::thread_team(tables_.size()).for_each(tables_.size(), [&](std::size_t number) {
            try {
                work(tables_[number]);
            } catch (...) {
                if (!stop_.exchange(true)) throw;
            }
        });
    }

    std::optional<fixture> next_game() {
        const std::scoped_lock alone(scheduling_);
        return stop_ ? std::nullopt : schedule_.next();
    }

    /// Seats a player at every table, and returns what tells it from another.
    std::string enter(int number) {
        engine_settings settings = read_engine_settings(given_, number, count_);
        settings.warn = [this](const std::string& text) { warn(text); };
        settings.should_stop = [this] { return stop_.load(); };
        std::string description = given_.operands()[static_cast<std::size_t>(number)];
        for (table& each : tables_)
            each.push_back({make_player(description, settings), player_clock(terms_.level, settings)});
        const bool has_limits_in_name = tables_.front().back().player->has_own_limits();
        if (has_limits_in_name && settings.own_level) {
            throw usage_error("--limits is for " + in_quotes(description) + ", which has limits in its name already");
        }
        terms_.is_timed = terms_.is_timed || (!has_limits_in_name && !settings.own_level);
        own_levels_.push_back(settings.own_level);
        if (settings.own_level) description += '\n' + hub::to_string(to_message(*settings.own_level));
        for (const hub::argument& each : settings.parameters) description += '\n' + each.name + '=' + *each.value;
        return description;
    }

    /// An engine that cannot even start is a mistake on the command line, and not a loser.
    void start_engines() {
        at_each_table([&](const table& players) {
            for (std::size_t place = 0; place < players.size(); ++place) {
                player& one = *players[place].player;
                try {
                    one.get_ready(schedule_.start());
                } catch (const forfeit& fault) {
                    throw std::runtime_error("player " + std::to_string(place + 1) + ", " +
                                             in_quotes(given_.operands()[place + 1]) + ", cannot start: " + one.name() +
                                             ' ' + fault.what());
                }
            }
        });
        std::vector<std::string> names;
        for (const entry& each : tables_.front()) names.push_back(each.player->name());
        standings_.emplace(names, schedule_.seats(), test_);
    }

    void resume() {
        read_match_record(record_name_, terms_.id, schedule_.start().info().name, [&](const played_game& played) {
            if (!standings_->has_verdict() && schedule_.skip(played.game)) standings_->add(played);
        });
    }

    /// Runs beside the games that are still being played.
    void report_interruption() {
        const std::scoped_lock alone(counting_);
        std::cerr << "Interrupted after " + progress() +
                         (has_file() ? ". The same command with --resume goes on\n" : "\n");
        report();
    }

    [[nodiscard]] std::string progress() const {
        return std::to_string(standings_->games()) + " of " + std::to_string(schedule_.games()) + " games";
    }

    played_game play_game(const table& players, fixture game) const {
        std::vector<seat> seats;
        for (int number = 0; number < game.opened.players(); ++number) {
            const entry& seated = players[schedule_.seats().entrant_in(number, game.round)];
            seats.push_back({*seated.player, seated.clock});
        }
        referee_report report = play_out(game.opened, seats, game.seed, endings_);
        return {game.round, std::move(game.opened), std::move(report)};
    }

    /// Games are counted in the order in which they began, however long each took.
    void take_in(played_game played, record_log& log) {
        const std::scoped_lock alone(counting_);
        const std::int64_t round = played.round;
        waiting_.emplace(round, std::move(played));
        // The signal of an interruption may have killed an engine too.
        while (!stop_ && !is_interrupted() && waiting_.contains(standings_->games())) {
            count(waiting_.extract(standings_->games()).mapped(), log);
        }
    }

    void count(const played_game& played, record_log& log) {
        const std::vector<std::string> names = standings_->names_by_seat(played.round);
        std::vector<std::optional<hub::level>> levels;
        for (int seat = 0; seat < played.game.players(); ++seat) {
            levels.push_back(own_levels_[schedule_.seats().entrant_in(seat, played.round)]);
        }
        if (log.is_kept()) log.append(to_match_record(played, names, levels, terms_));
        const std::int64_t repeats = standings_->repeated_games();
        standings_->add(played);
        if (played.report.why_drawn) warn(*played.report.why_drawn);
        if (standings_->has_verdict()) stop_ = true;

        std::string line = "Game " + std::to_string(played.round + 1) + " of " + std::to_string(schedule_.games());
        for (int number = 0; number < played.game.players(); ++number) {
            line += (number > 0 ? ", " : " (") + player_name(played.game.position(), number) + ' ' +
                    names[static_cast<std::size_t>(number)];
        }
        line += "), " + std::to_string(played.game.plies()) + " plies. " + ending_text(played);
        if (const std::string reasons = forfeits_text(played, names); !reasons.empty()) line += ". Forfeit: " + reasons;
        if (standings_->repeated_games() > repeats) line += ". A repeat";
        std::cerr << line + ". " + standings_->running_score() + '\n';
    }

    /// Every table and every restart of an engine would say the same.
    void warn(const std::string& text) {
        const std::scoped_lock alone(warning_);
        if (std::count(warnings_.begin(), warnings_.end(), text) > 0) return;
        warnings_.push_back(text);
        print_warning(text);
    }

    [[nodiscard]] bool has_file() const { return !record_name_.empty() && record_name_ != "-"; }

    const arguments& given_;
    std::mutex scheduling_;
    /// Guards the standings, the record and the games that wait for earlier ones.
    std::mutex counting_;
    std::map<std::int64_t, played_game> waiting_;
    std::mutex warning_;
    std::vector<std::string> warnings_;
    std::atomic<bool> stop_ = false;
    int count_;
    std::string record_name_;
    std::optional<sprt> test_;
    schedule schedule_;
    std::optional<tables::endgame_tables> endings_;
    match_terms terms_;
    /// By place on the command line.
    std::vector<std::optional<hub::level>> own_levels_;
    std::vector<table> tables_;
    std::optional<standings> standings_;
};

int run_match(const arguments& given) {
    if (given.operands().size() < 3) throw usage_error("a match needs two players or more");
    const std::optional<match_of_1_1> earlier = find_match_of_1_1(given, read_record_name(given));
    if (earlier) print_warning("release 1.1 began this match, so it goes on as " + earlier->given.operands().front());
    match contest(earlier ? earlier->given : given, earlier ? earlier->rules : "");
    contest.play();
    contest.report();
    contest.dismiss_players();
    return 0;
}

}  // namespace

command match_command() {
    return {"match",
            "GAME PLAYER...",
            "Referee a match or a round robin between built-in bots and Hub engines.",
            with_position_flags(with_player_flags({
                {"games", "N",
                 "games for each pairing (default 10, two in each seat, all of --openings, or 20000 for --sprt)"},
                {"concurrency", "N", "play so many games at once, each with its own engines (default 1)"},
                {"opening", "N", "random plies at the start (default 2 for each player, or 0 from a set position)"},
                {"openings", "FILE", "start from these records, or these lines of positions or moves"},
                {"encoding", "NAME", "of an --openings file that is not UTF-8, such as utf-16"},
                {"shuffle", "", "take --openings in an order drawn from --seed"},
                {"sprt", "ELO0,ELO1", "stop once it is clear by which of these the first player is stronger"},
                {"alpha", "P", "--sprt: the chance of accepting ELO1 if ELO0 is true (default 0.05)"},
                {"beta", "P", "--sprt: the chance of accepting ELO0 if ELO1 is true (default 0.05)"},
                {"tables", "DIR", "end a game once these endgame tables know its result"},
                {"record", "FILE", "append each game to this file; - is standard output"},
                {"resume", "", "count this match's games in --record, and play the rest"},
                json_flag,
            })),
            "A PLAYER is random, greedy or search, perhaps with limits of its own as in search:depth=4, or the\n"
            "command line of a Hub engine. The default is 0.05 s a move. In a game for two, three players or more\n"
            "play a round robin. An engine that cannot start stops the match. One that later plays an illegal\n"
            "move, hangs, floods or dies forfeits that game. Ctrl-C prints the result so far.\n\n"
            "Examples:\n"
            "  hopstone match international search greedy\n"
            "  hopstone match international build/my-bot \"hopstone hub\" --time 10 --increment 0.1 --games 100\n"
            "  hopstone match english ./new ./old --sprt 0,10 --concurrency 4 --record games.pdn --resume\n"
            "  hopstone match english ./a ./b ./c --depth 8 --limits 3:move-time=0.1 --tables english-tables\n"
            "  hopstone match star search search:depth=1 greedy --nodes 5000",
            run_match};
}

}  // namespace hopstone::cli
