#include "standings.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace hopstone::cli {
namespace {

std::string rounded(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

std::uint64_t digest_of(const any_game& game) {
    std::uint64_t digest = 0;
    for (std::size_t i = 0; i <= game.history().size(); ++i) digest = digested(digest, game.position_at(i).hash());
    for (int seat = 0; seat < game.players(); ++seat) {
        digest = digested(digest, static_cast<std::uint64_t>(game.outcome()->rank_of(seat)));
    }
    return digest;
}

}  // namespace

standings::standings(const std::vector<std::string>& names, const std::optional<sprt>& test) : test_(test) {
    for (const std::string& name : names) {
        // Namesakes are told apart by their place on the command line.
        const bool is_shared = std::count(names.begin(), names.end(), name) > 1;
        entrants_.push_back({is_shared ? name + " #" + std::to_string(entrants_.size() + 1) : name});
    }
}

void standings::add(const played_game& played) {
    const int players = played.game.players();
    const double points_before = entrants_[0].tally.points;
    for (int seat = 0; seat < players; ++seat) {
        entrant& own = entrants_[entrant_in(seat, played.round, players)];
        const conduct& behaved = played.report.seats[static_cast<std::size_t>(seat)];
        own.tally.add(*played.game.outcome(), players, seat, !behaved.forfeit.empty());
        own.overruns += behaved.overruns;
        own.longest_overrun = std::max(own.longest_overrun, behaved.longest_overrun);
        if (behaved.forfeit.empty()) continue;
        forfeits_.push_back(
            json::object({{"game", played.round + 1}, {"player", own.name}, {"reason", behaved.forfeit}}));
    }
    ++games_;
    const std::uint64_t digest = digest_of(played.game);
    distinct_games_.insert(digest);
    if (players != 2) return;

    // If both forfeit, both have lost, which says nothing of who is stronger.
    const bool both_forfeit = !played.report.seats[0].forfeit.empty() && !played.report.seats[1].forfeit.empty();
    add_to_pair(digest, both_forfeit ? 0.5 : entrants_[0].tally.points - points_before);
}

void standings::add_to_pair(std::uint64_t digest, double points) {
    const std::optional<first_of_pair> first = std::exchange(unpaired_, std::nullopt);
    if (!first) {
        unpaired_ = {digest, points};
    } else if (distinct_pairs_.insert(digested(digested(0, first->digest), digest)).second) {
        ++pairs_[static_cast<std::size_t>(std::lround(2 * (first->points + points)))];
    }
}

std::optional<double> standings::elo() const {
    double points = unpaired_ ? unpaired_->points : 0;
    const std::size_t games = 2 * distinct_pairs_.size() + (unpaired_ ? 1 : 0);
    for (std::size_t i = 0; i < pairs_.size(); ++i)
        points += static_cast<double>(pairs_[i]) * static_cast<double>(i) / 2;
    return games > 0 ? elo_of(points / static_cast<double>(games)) : std::nullopt;
}

std::vector<std::string> standings::names_by_seat(std::int64_t round) const {
    const auto players = static_cast<int>(entrants_.size());
    std::vector<std::string> names;
    for (int seat = 0; seat < players; ++seat) names.push_back(entrants_[entrant_in(seat, round, players)].name);
    return names;
}

std::string standings::running_score() const {
    std::string text = "Points";
    for (const entrant& each : entrants_) text += ' ' + rounded(each.tally.points, 1);
    return test_ ? text + ", LLR " + rounded(test_->log_likelihood_ratio(pairs_), 2) : text;
}

std::string standings::table() const {
    std::size_t width = 6;
    for (const entrant& each : entrants_) width = std::max(width, each.name.size());
    std::ostringstream text;
    const auto add_row = [&](const std::string& name, const auto&... cells) {
        text << name << std::string(width - name.size(), ' ');
        ((text << std::setw(10) << cells), ...);
        text << '\n';
    };
    add_row("Player", "Wins", "Draws", "Losses", "Forfeits", "Points", "Score");
    for (const entrant& each : entrants_) {
        const tally& own = each.tally;
        add_row(each.name, own.wins, own.draws, own.losses, own.forfeits, rounded(own.points, 1),
                rounded(100 * own.score(), 1) + '%');
    }
    return entrants_.size() == 2 ? text.str() + '\n' + statistics_lines() : text.str();
}

std::string standings::statistics_lines() const {
    std::ostringstream text;
    text << "Distinct pairs in which " << entrants_[0].name << " scored 0, 0.5, 1, 1.5 and 2:";
    for (const std::int64_t count : pairs_) text << ' ' << count;

    text << "\nElo difference, " << entrants_[0].name << " less " << entrants_[1].name << ": ";
    if (const std::optional<double> difference = elo()) {
        text << (*difference > 0 ? "+" : "") << std::lround(*difference);
        text << (margin() ? " +/- " + rounded(std::ceil(*margin()), 0) + " (95%)\n"
                          : ", from too few pairs for a margin\n");
    } else {
        text << "no estimate, since a player has no points\n";
    }
    if (!test_) return text.str();

    const std::optional<std::string_view> verdict = test_->verdict(pairs_);
    text << "SPRT of " << test_->elo0 << " (H0) against " << test_->elo1 << " Elo (H1): LLR "
         << rounded(test_->log_likelihood_ratio(pairs_), 2) << " with bounds " << rounded(test_->lower_bound(), 2)
         << " and " << rounded(test_->upper_bound(), 2) << ". "
         << (verdict ? std::string(*verdict) + " is accepted\n" : "No verdict yet\n");
    return text.str();
}

std::vector<json::member> standings::json_members() const {
    std::vector<json> players;
    for (const entrant& each : entrants_) {
        const tally& own = each.tally;
        players.push_back(json::object({{"name", each.name},
                                        {"wins", own.wins},
                                        {"draws", own.draws},
                                        {"losses", own.losses},
                                        {"forfeits", own.forfeits},
                                        {"points", own.points},
                                        {"score", own.score()},
                                        {"overruns", each.overruns},
                                        {"longest_overrun", std::round(1000 * each.longest_overrun) / 1000}}));
    }
    std::vector<json::member> members{
        {"games", games_},
        {"players", players},
        {"elo", elo()},
        {"elo_error", margin()},
        {"pentanomial", entrants_.size() == 2 ? json(std::vector<json>(pairs_.begin(), pairs_.end())) : json(nullptr)},
        {"repeated_games", repeated_games()},
        {"forfeits", forfeits_}};
    if (!test_) return members;
    members.emplace_back("sprt", json::object({{"llr", test_->log_likelihood_ratio(pairs_)},
                                               {"verdict", test_->verdict(pairs_)},
                                               {"lower_bound", test_->lower_bound()},
                                               {"upper_bound", test_->upper_bound()}}));
    return members;
}

std::vector<std::string> standings::cautions() const {
    std::vector<std::string> lines;
    if (repeated_games() > 0) {
        lines.push_back(std::to_string(repeated_games()) + " of " + std::to_string(games_) +
                        " games repeated an earlier one move for move" +
                        (entrants_.size() == 2 ? ". The statistics count a repeated pair once" : ""));
    }
    for (const entrant& each : entrants_) {
        if (each.overruns == 0) continue;
        lines.push_back(each.name + " overran its time on " + std::to_string(each.overruns) +
                        (each.overruns == 1 ? " move" : " moves") + ", by up to " +
                        hub::number_text(each.longest_overrun) + " s, which --grace allows");
    }
    return lines;
}

}  // namespace hopstone::cli
