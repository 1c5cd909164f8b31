#include "schedule.hpp"

#include <utility>

#include <hopstone/play/status.hpp>
#include <hopstone/text/house_text.hpp>

#include "opening_file.hpp"
#include "played_game.hpp"

#include <tools/cli/system/input_file.hpp>

namespace hopstone::cli {
namespace {

seating seating_for(const any_game& start, int entrants) {
    if (start.players() != entrants && start.players() != 2) {
        throw usage_error("this game seats " + std::to_string(start.players()) + " players, not " +
                          std::to_string(entrants));
    }
    return {static_cast<std::size_t>(entrants), static_cast<std::size_t>(start.players())};
}

}  // namespace

schedule::schedule(const arguments& given, int entrants, std::string rules,
                   const std::function<void(const std::string&)>& warn)
    : start_(read_table(given, entrants, true)),
      seats_(seating_for(start_, entrants)),
      seeds_(static_cast<std::uint64_t>(given.integer("seed", 0, INT64_MAX).value_or(1))),
      digest_(seeds_()),
      opened_(start_) {
    const int players = start_.players();
    const std::optional<std::string> file = given.text("openings");
    const bool is_set_up = given.has("position") || given.has("play");
    const std::optional<std::int64_t> games = given.integer("games", 1, 1'000'000'000);
    const auto plies = given.integer("opening", 0, 1000).value_or(file || is_set_up ? 0 : 2 * players);
    if (file && is_set_up) throw usage_error("--openings takes the place of --position and --play");
    if (!file && given.has("shuffle")) throw usage_error("--shuffle needs --openings");
    if (start_.is_over()) throw std::runtime_error("the game is over before it starts. " + status_text(start_));

    constexpr std::size_t largest_book = std::size_t{64} << 20U;
    std::vector<any_game> book =
        file ? parse_openings(read_input(*file, given.text("encoding"), largest_book), *file, start_, warn)
             : std::vector{start_};
    // `std::shuffle` differs between platforms.
    for (std::size_t left = book.size(); left > 1 && given.has("shuffle"); --left) {
        std::swap(book[left - 1], book[static_cast<std::size_t>(seeds_() % left)]);
    }
    const std::int64_t usual_games = file ? players * std::ssize(book) : players == 2 ? 10 : 2 * players;
    games_ = std::ssize(seats_.pairings()) * games.value_or(given.has("sprt") ? 20'000 : usual_games);

    const house_rules house = start_.position().halma_setup().value_or(halma::setup{}).house;
    if (rules.empty()) rules = std::string(start_.info().name) + ' ' + to_string(house);
    digest_ =
        digested(digest_, rules + ' ' + std::to_string(start_.settings().turn_limit) + ' ' +
                              std::to_string(start_.settings().deadline) + ' ' + given.text("opening").value_or(""));
    for (const any_game& each : book) digest_ = digested(digest_, each.position().hash());
    openings_.emplace(std::move(book), static_cast<int>(plies), !given.has("opening"), seeds_());
}

std::optional<fixture> schedule::next() {
    if (round_ == games_) return std::nullopt;
    if (round_ % seats_.games_per_opening() == 0) opened_ = openings_->next();
    return fixture{round_++, opened_, seeds_()};
}

bool schedule::skip(any_game played) {
    if (!next()) return false;
    while (played.history().size() > opened_.history().size()) played.undo();
    if (played.position() == opened_.position() || played.is_over()) return true;
    opened_ = std::move(played);
    openings_->avoid(opened_.position());
    return true;
}

}  // namespace hopstone::cli
