#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <sstream>

#include <hopstone/play/status.hpp>

#include <bots/bot.hpp>

#include "json.hpp"
#include "position_flags.hpp"
#include "referee.hpp"
#include "score_table.hpp"

namespace hopstone::cli {
namespace {

struct entrant {
    std::unique_ptr<cli::player> player;
    player_clock clock;
    cli::tally tally{};
};

/// Some random moves that do not end the game.
any_game with_random_opening(any_game game, std::int64_t plies, std::uint64_t seed) {
    const std::unique_ptr<bots::bot> random = bots::make_bot("random", game.position().variant(), seed);
    for (; plies > 0 && !game.is_over(); --plies) {
        game.play_unchecked(random->choose(game.position(), {}, {}).move);
        if (game.is_over()) game.undo();
    }
    return game;
}

std::string rounded(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

class match {
public:
    explicit match(const arguments& given)
        : count_(static_cast<int>(given.operands().size()) - 1),
          start_(read_table(given, count_, true)),
          games_(given.integer("games", 1, 1'000'000'000).value_or(count_ == 2 ? 10 : 2 * count_)),
          opening_plies_(
              given.integer("opening", 0, 1000).value_or(given.has("position") || given.has("play") ? 0 : 2 * count_)),
          seeds_(static_cast<std::uint64_t>(given.integer("seed", 0, INT64_MAX).value_or(1))) {
        if (start_.players() != count_) {
            throw usage_error("this game seats " + std::to_string(start_.players()) + " players, not " +
                              std::to_string(count_));
        }
        if (start_.is_over()) throw std::runtime_error("the game is over before it starts. " + status_text(start_));
        for (int number = 1; number <= count_; ++number) {
            const engine_settings settings = read_engine_settings(given, number, count_);
            entrants_.push_back({make_player(given.operands()[static_cast<std::size_t>(number)], settings),
                                 player_clock(read_level(given, {.move_time = 0.05}), settings)});
        }
    }

    /// Each opening is played once with every entrant in every seat.
    void play(record_log& log) {
        any_game opened = start_;
        for (std::int64_t round = 0; round < games_; ++round) {
            if (round % count_ == 0) opened = with_random_opening(start_, opening_plies_, seeds_());
            play_game(opened, round, log);
        }
    }

    void print_table() const {
        std::size_t width = 6;
        for (const entrant& each : entrants_) width = std::max(width, name_of(each).size());
        const auto print_row = [&](const std::string& name, const auto&... cells) {
            std::cout << name << std::string(width - name.size(), ' ') << std::right;
            ((std::cout << std::setw(10) << cells), ...);
            std::cout << '\n';
        };
        print_row("Player", "Wins", "Draws", "Losses", "Forfeits", "Points", "Score");
        for (const entrant& each : entrants_) {
            const tally& own = each.tally;
            print_row(name_of(each), own.wins, own.draws, own.losses, own.forfeits, rounded(own.points, 1),
                      rounded(100 * own.score(), 1) + '%');
        }
        if (count_ != 2) return;
        std::cout << "\nElo difference, " << name_of(entrants_[0]) << " less " << name_of(entrants_[1]) << ": ";
        if (const std::optional<elo_estimate> estimate = elo()) {
            std::cout << (estimate->difference > 0 ? "+" : "") << std::lround(estimate->difference) << " +/- "
                      << std::lround(estimate->error) << " (95%)\n";
        } else {
            std::cout << "no estimate, since a player has no points\n";
        }
    }

    [[nodiscard]] json summary() const {
        std::vector<json> players;
        for (const entrant& each : entrants_) {
            const tally& own = each.tally;
            players.push_back(json::object({{"name", name_of(each)},
                                            {"wins", own.wins},
                                            {"draws", own.draws},
                                            {"losses", own.losses},
                                            {"forfeits", own.forfeits},
                                            {"points", own.points},
                                            {"score", own.score()}}));
        }
        const std::optional<elo_estimate> estimate = elo();
        return json::object({{"games", games_},
                             {"players", players},
                             {"elo", estimate ? json(estimate->difference) : json(nullptr)},
                             {"elo_error", estimate ? json(estimate->error) : json(nullptr)},
                             {"forfeits", forfeits_}});
    }

private:
    void play_game(any_game game, std::int64_t round, record_log& log) {
        const auto in_seat = [&](int number) -> entrant& {
            return entrants_[static_cast<std::size_t>((number + round) % count_)];
        };
        std::vector<seat> seats;
        for (int number = 0; number < count_; ++number)
            seats.push_back({*in_seat(number).player, in_seat(number).clock});
        const std::vector<forfeiture> forfeits = play_out(game, seats, seeds_());

        player_set forfeited;
        std::string reasons;
        for (const forfeiture& each : forfeits) {
            forfeited.insert(each.seat);
            const std::string name = name_of(in_seat(each.seat));
            reasons += (reasons.empty() ? "" : "; ") + name + ' ' + each.reason;
            forfeits_.push_back(json::object({{"game", round + 1}, {"player", name}, {"reason", each.reason}}));
        }
        std::vector<std::string> names;
        std::string table;
        for (int number = 0; number < count_; ++number) {
            in_seat(number).tally.add(*game.outcome(), count_, number, forfeited.contains(number));
            names.push_back(name_of(in_seat(number)));
            table += (number > 0 ? ", " : "") + player_name(game.position(), number) + ' ' + names.back();
        }

        std::vector<record_tag> tags{{"Event", "Hopstone match"}, {"Round", std::to_string(round + 1)}};
        for (const record_tag& tag : player_tags(game, names)) tags.push_back(tag);
        if (!reasons.empty()) tags.push_back({"Forfeit", reasons});
        log.append(game, tags);

        std::cerr << "Game " << round + 1 << " of " << games_ << " (" << table << "), " << game.plies() << " plies. "
                  << status_text(game) << (reasons.empty() ? "" : ". Forfeit: " + reasons) << ". Points";
        for (const entrant& each : entrants_) std::cerr << ' ' << rounded(each.tally.points, 1);
        std::cerr << '\n';
    }

    /// Namesakes are told apart by their place on the command line.
    [[nodiscard]] std::string name_of(const entrant& one) const {
        std::string name = one.player->name();
        const auto is_namesake = [&](const entrant& other) { return &other != &one && other.player->name() == name; };
        if (std::none_of(entrants_.begin(), entrants_.end(), is_namesake)) return name;
        return name + " #" + std::to_string(&one - entrants_.data() + 1);
    }

    [[nodiscard]] std::optional<elo_estimate> elo() const {
        if (count_ != 2 || entrants_[1].tally.points == 0) return std::nullopt;
        return estimate_elo(entrants_[0].tally);
    }

    int count_;
    any_game start_;
    std::int64_t games_;
    std::int64_t opening_plies_;
    random_source seeds_;
    std::vector<entrant> entrants_;
    std::vector<json> forfeits_;
};

int run_match(const arguments& given) {
    if (given.operands().size() < 3) throw usage_error("a match needs two players or more");
    const std::string file = given.text("record").value_or("");
    if (file == "-" && given.has("json")) throw usage_error("--record - and --json both need standard output");
    match contest(given);
    record_log log(file);
    contest.play(log);
    if (given.has("json")) {
        std::cout << contest.summary().text() << '\n';
    } else {
        contest.print_table();
        if (!file.empty() && file != "-") std::cout << "The games were added to " << in_quotes(file) << ".\n";
    }
    return 0;
}

}  // namespace

command match_command() {
    return {"match",
            "GAME PLAYER...",
            "Referee a match between built-in bots and Hub engines.",
            with_position_flags(with_player_flags({
                {"games", "N", "how many games (default 10 for two players, else two in each seat)"},
                {"opening", "N", "random plies at the start (default 2 for each player, or 0 from a set position)"},
                {"record", "FILE", "append each game to this file as it ends; - is standard output"},
                json_flag,
            })),
            "A PLAYER is random, greedy or search, perhaps with limits of its own as in search:depth=4, or the command "
            "line of\n"
            "a Hub engine. The default is 0.05 s a move. An engine that plays an illegal move, hangs, floods or dies "
            "forfeits\n"
            "that game. A Halma game ends after 20 turns for each peg, unless --turn-limit is given.\n\n"
            "Examples:\n"
            "  hopstone match international search greedy\n"
            "  hopstone match international build/my-bot \"hopstone hub\" --time 10 --increment 0.1 --games 100\n"
            "  hopstone match star search search:depth=1 greedy --nodes 5000",
            run_match};
}

}  // namespace hopstone::cli
