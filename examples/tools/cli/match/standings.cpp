#include "standings.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>
#include <utility>

namespace hopstone::cli {
namespace {

std::string rounded(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

std::string elo_text(const head_to_head& evidence) {
    const std::optional<double> difference = evidence.elo();
    if (!difference) return "no estimate, since a player has no points";
    const std::optional<double> margin = evidence.margin();
    return (*difference > 0 ? "+" : "") + std::to_string(std::lround(*difference)) +
           (margin ? " +/- " + rounded(std::ceil(*margin), 0) + " (95%)" : ", from too few pairs for a margin");
}

/// The same moves by other players are another game.
std::uint64_t digest_of(const any_game& game, std::size_t pairing) {
    std::uint64_t digest = pairing;
    for (std::size_t i = 0; i <= game.history().size(); ++i) digest = digested(digest, game.position_at(i).hash());
    for (int seat = 0; seat < game.players(); ++seat) {
        digest = digested(digest, static_cast<std::uint64_t>(game.outcome()->rank_of(seat)));
    }
    return digest;
}

}  // namespace

standings::standings(const std::vector<std::string>& names, seating seats, const std::optional<sprt>& test)
    : seats_(std::move(seats)), test_(test) {
    for (const std::string& name : names) {
        // Namesakes are told apart by their place on the command line.
        const bool is_shared = std::count(names.begin(), names.end(), name) > 1;
        entrants_.push_back({is_shared ? name + " #" + std::to_string(entrants_.size() + 1) : name});
    }
    for (const std::vector<std::size_t>& met : seats_.pairings()) {
        if (met.size() == 2) pairings_.push_back({met[0], met[1]});
    }
}

void standings::add(const played_game& played) {
    const int players = played.game.players();
    for (int seat = 0; seat < players; ++seat) {
        entrant& own = entrants_[seats_.entrant_in(seat, played.round)];
        const conduct& behaved = played.report.seats[static_cast<std::size_t>(seat)];
        own.tally.add(*played.game.outcome(), players, seat, !behaved.forfeit.empty());
        own.overruns += behaved.overruns;
        own.longest_overrun = std::max(own.longest_overrun, behaved.longest_overrun);
        if (behaved.forfeit.empty()) continue;
        forfeits_.push_back(
            json::object({{"game", played.round + 1}, {"player", own.name}, {"reason", behaved.forfeit}}));
    }
    ++games_;
    adjudicated_ += played.report.is_adjudicated ? 1 : 0;
    const std::uint64_t digest = digest_of(played.game, seats_.pairing_in(played.round));
    distinct_games_.insert(digest);
    if (players != 2) return;

    pairing& met = pairings_[seats_.pairing_in(played.round)];
    const auto forfeited = [&](int seat) {
        return !played.report.seats[static_cast<std::size_t>(seat)].forfeit.empty();
    };
    const int seat = seats_.entrant_in(0, played.round) == met.first ? 0 : 1;
    const double points_before = met.tally.points;
    met.tally.add(*played.game.outcome(), players, seat, forfeited(seat));
    // If both forfeit, both have lost, which says nothing of who is stronger.
    met.evidence.add(digest, forfeited(0) && forfeited(1) ? 0.5 : met.tally.points - points_before);
}

std::vector<std::string> standings::names_by_seat(std::int64_t round) const {
    std::vector<std::string> names;
    for (int seat = 0; seat < std::ssize(seats_.pairings().front()); ++seat) {
        names.push_back(entrants_[seats_.entrant_in(seat, round)].name);
    }
    return names;
}

std::string standings::running_score() const {
    std::string text = "Points";
    for (const entrant& each : entrants_) text += ' ' + rounded(each.tally.points, 1);
    return test_ ? text + ", LLR " + rounded(test_->log_likelihood_ratio(pairs()), 2) : text;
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
    // Only a round robin is sorted by points. Equal keys keep the order of the command line.
    std::multimap<double, entrant> ranked;
    for (const entrant& each : entrants_) ranked.emplace(seats_.is_round_robin() ? -each.tally.points : 0, each);
    for (const auto& row : ranked) {
        const entrant& each = row.second;
        const tally& own = each.tally;
        add_row(each.name, own.wins, own.draws, own.losses, own.forfeits, rounded(own.points, 1),
                rounded(100 * own.score(), 1) + '%');
    }
    if (!pairings_.empty()) text << '\n' << (seats_.is_round_robin() ? pairing_lines() : statistics_lines());
    if (adjudicated_ > 0) text << "The tables decided " << adjudicated_ << " of " << games_ << " games.\n";
    return text.str();
}

std::string standings::pairing_lines() const {
    std::ostringstream text;
    for (const pairing& met : pairings_) {
        text << entrants_[met.first].name << " against " << entrants_[met.second].name << ": +" << met.tally.wins
             << " =" << met.tally.draws << " -" << met.tally.losses << ". Elo difference: " << elo_text(met.evidence)
             << '\n';
    }
    return text.str();
}

std::string standings::statistics_lines() const {
    std::ostringstream text;
    text << "Distinct pairs in which " << entrants_[0].name << " scored 0, 0.5, 1, 1.5 and 2:";
    for (const std::int64_t count : pairs()) text << ' ' << count;

    text << "\nElo difference, " << entrants_[0].name << " less " << entrants_[1].name << ": "
         << elo_text(pairings_.front().evidence) << '\n';
    if (!test_) return text.str();

    const std::optional<std::string_view> verdict = test_->verdict(pairs());
    text << "SPRT of " << test_->elo0 << " (H0) against " << test_->elo1 << " Elo (H1): LLR "
         << rounded(test_->log_likelihood_ratio(pairs()), 2) << " with bounds " << rounded(test_->lower_bound(), 2)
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
    std::vector<json> pairings;
    for (const pairing& met : pairings_) {
        pairings.push_back(json::object({{"first", entrants_[met.first].name},
                                         {"second", entrants_[met.second].name},
                                         {"wins", met.tally.wins},
                                         {"draws", met.tally.draws},
                                         {"losses", met.tally.losses},
                                         {"elo", met.evidence.elo()},
                                         {"elo_error", met.evidence.margin()}}));
    }
    const bool is_duel = entrants_.size() == 2;
    std::vector<json::member> members{
        {"games", games_},
        {"players", players},
        {"pairings", pairings},
        {"adjudicated", adjudicated_},
        {"elo", is_duel ? pairings_.front().evidence.elo() : std::nullopt},
        {"elo_error", is_duel ? pairings_.front().evidence.margin() : std::nullopt},
        {"pentanomial", is_duel ? json(std::vector<json>(pairs().begin(), pairs().end())) : json(nullptr)},
        {"repeated_games", repeated_games()},
        {"forfeits", forfeits_}};
    if (!test_) return members;
    members.emplace_back("sprt", json::object({{"llr", test_->log_likelihood_ratio(pairs())},
                                               {"verdict", test_->verdict(pairs())},
                                               {"lower_bound", test_->lower_bound()},
                                               {"upper_bound", test_->upper_bound()}}));
    return members;
}

std::vector<std::string> standings::cautions() const {
    std::vector<std::string> lines;
    if (repeated_games() > 0) {
        lines.push_back(std::to_string(repeated_games()) + " of " + std::to_string(games_) +
                        " games repeated an earlier one move for move" +
                        (pairings_.empty() ? "" : ". The statistics count a repeated pair once"));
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
