// A game maker's program on Hopstone 1.0: a hot-seat table with clicks, undo, results and saved games.
// Its argument is the folder of samples.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/hopstone.hpp>
#include <hopstone/runtime/any_game.hpp>
#include <hopstone/runtime/records.hpp>
#include <hopstone/text/svg.hpp>

namespace hs = hopstone;

namespace {

template <class T>
void say(const std::string& what, const T& value) {
    std::cout << std::boolalpha << what << ": " << value << '\n';
}

template <class T>
std::string code_of(const hs::result<T>& answer) {
    if (answer) return "ok";
    return answer.error().message().empty() ? "no message" : std::string(hs::to_string(answer.error().code()));
}

template <class Cells>
std::string names(const hs::any_position& position, const Cells& cells) {
    std::string text;
    for (const hs::cell place : cells) text += (text.empty() ? "" : " ") + hs::to_string(position, place);
    return text;
}

std::string result_of(const hs::any_game& game) {
    const auto outcome = game.outcome();
    if (!outcome) return hs::player_name(game.position(), game.to_move()) + " to move";
    std::vector<std::string> places;
    for (int player = 0; player < game.players(); ++player) {
        places.push_back(std::to_string(outcome->rank_of(player)) + "." + hs::player_name(game.position(), player) +
                         (outcome->winners.contains(player) ? "*" : ""));
    }
    std::sort(places.begin(), places.end());
    std::string text(hs::to_string(outcome->reason));
    if (outcome->rule) text += " by " + std::string(hs::to_string(*outcome->rule));
    for (const std::string& place : places) text += ' ' + place;
    return text;
}

/// Takes clicks on the picture, and plays a move as soon as it can go no further.
class table {
public:
    explicit table(hs::any_game start) : game(std::move(start)), entry(game.position()) {}

    void click(const char* name) {
        const hs::topology& board = game.position().info().board;
        hs::drawing_point pointer = board.centre_of(*hs::parse_cell(game.position(), name));
        pointer.x += 0.125;
        const hs::result<void> taken = entry.click(*board.cell_near(pointer));
        std::string seen = code_of(taken);
        if (taken && entry.next().empty()) {
            seen += ", plays " + confirm();
        } else if (taken) {
            seen += ", next " + names(game.position(), entry.next());
        }
        say(std::string("click ") + name, seen);
    }

    std::string confirm() {
        const std::string text = hs::to_string(game.position(), *entry.move());
        game.play(*entry.move()).value();
        entry = hs::move_entry(game.position());
        return text;
    }

    hs::any_game game;
    hs::move_entry<hs::any_position> entry;
};

void draughts_by_clicks() {
    table seats(*hs::any_game::start("international"));
    say("movable", names(seats.game.position(), seats.entry.movable()));
    for (const char* square : {"19", "32", "28", "19", "23", "31", "28", "19"}) seats.click(square);

    hs::any_game& game = seats.game;
    say("plies", game.plies());
    say("last route", names(game.position(), game.last_route()));
    game.undo();
    say("history", std::to_string(game.history().size()) + " and " + std::to_string(game.undone().size()));
    say("second move", hs::to_string(game.position_at(1), game.history()[1].move));
    say("move number", game.move_number());
    say("31-27", code_of(game.play("31-27")));
    say("redo", game.redo());
    say("redo again", game.redo());
    game.resign(hs::draughts::black).value();
    say("after Black resigns", result_of(game));
    say("14x23", code_of(game.play("14x23")));
    say("has a status", !hs::status_text(game).empty());

    table fork(*hs::any_game::parse("international", "W:WK4:B13,20,32,37"));
    for (const char* square : {"4", "27"}) fork.click(square);
    say("jumped", names(fork.game.position(), fork.entry.jumped()));
    fork.entry.back();
    say("destinations", names(fork.game.position(), fork.entry.destinations()));
    say("drag to 15", code_of(fork.entry.skip_to(fork.entry.destinations().front())));
    for (const char* square : {"31", "42", "15"}) fork.click(square);
    say("position", fork.game.position());
}

void chinese_checkers() {
    say("five players", code_of(hs::any_game::start("star", {.players = 5})));
    say("no such game", code_of(hs::any_game::start("no-such-game")));

    table seats(*hs::any_game::parse("star", "S:N1-10:S93,112-120", {.turn_limit = 2}));
    for (const char* hole : {"116", "105"}) seats.click(hole);
    say("stop here", seats.confirm());
    say("turns left", *seats.game.turns_left());
    seats.game.play("7-15").value();
    say("at the limit", result_of(seats.game));

    const char* const nearly_home = "S:N57-65,70:S1-9,18";
    auto free = *hs::game<hs::halma::star>::parse(nearly_home);
    auto bound = *hs::game<hs::halma::star>::parse(nearly_home, {.house = *hs::parse_house_rules("stay-in-goal")});
    say("leaving the goal", code_of(free.play("7-15")));
    say("leaving it under a house rule", code_of(bound.play("7-15")));
    bound.play("18-10").value();
    say("reason", hs::to_string(bound.outcome()->reason));

    auto teams = *hs::any_game::start("star", {.players = 4, .house = {.teams = true}});
    teams.resign(teams.to_move()).value();
    say("a partner resigns", result_of(teams));
    say("own seats", result_of(*hs::any_game::start(hs::any_variant::of<hs::halma::star>(), {.seats = "NW+NE,S"})));
}

void drawing() {
    const auto position = hs::position<hs::halma::star>::start();
    const hs::topology& board = position.info().board;
    const hs::drawing_point size = board.drawing_size();
    int pegs = 0;
    bool inside = true;
    for (const hs::cell hole : board.cells()) {
        const hs::drawing_point at = board.centre_of(hole);
        inside = inside && at.x >= 0 && at.y >= 0 && at.x <= size.x && at.y <= size.y;
        pegs += position.piece_at(hole) ? 1 : 0;
    }
    say("holes", board.size());
    say("pegs", pegs);
    say("all within the picture", inside);
    const hs::drawing_point one = board.centre_of(*board.cell_numbered(61));
    const hs::drawing_point other = board.centre_of(*board.cell_numbered(71));
    say("neighbours are 1 apart", std::abs(std::hypot(one.x - other.x, one.y - other.y) - 1) < 0.001);
    say("goal of S", names(position, position.goal_of(position.piece_at(*board.cell_numbered(121))->colour)));

    const hs::diagram_options look{.numbers = false, .flipped = true, .marked = position.pieces_of(0)};
    say("pictures",
        !hs::diagram(position, look).empty() && hs::svg(position, look).find("</svg>") != std::string::npos);
    say("at least 24 games", hs::all_variants().size() >= 24);
    say("cells of canadian", hs::find_variant("canadian")->info().board.size());
}

void draws() {
    auto game = *hs::any_game::parse("international", "W:WK1,K2,36,46:B5,15,K49,K50");
    for (const char* text : {"1-7", "50-44", "7-1", "44-50", "1-7", "50-44", "7-1"}) game.play(text).value();
    say("plies to a draw", game.countdown()->plies_left);
    say("claim", code_of(game.claim_draw()));
    game.play("44-50").value();
    say("third time", result_of(game));
    say("is a draw", game.outcome()->is_draw());
}

void saved_games(const std::string& samples) {
    const std::pair<const char*, const char*> saved[] = {
        {"international", "W:W31,33-50:B1-13,15-18,20,23"},
        {"english", "B:W18,21,23,24,26-32:B1-10,12"},
        {"russian", "B:WKh4:B"},
        {"star", "NE:NE19,21-23,33-35,45,46,56:S105,106,112-114,117-121:NW11-14,24-26,36,37,47"}};
    for (const auto& [name, last_position] : saved) {
        std::ifstream file(samples + "/" + name + ".pdn", std::ios::binary);
        hs::record_reader reader(file);
        const hs::record record = *reader.next();
        const hs::any_game game = *hs::load_game(record);
        say(std::string(game.info().name) + " at " + std::string(record.tag("Event")), result_of(game));
        const hs::options seated{.house = {.play_on = game.info().family == hs::family::halma}};
        say("  ends where it should", game.position() == *game.position().variant().parse(last_position, seated));
        say("  saved again", *hs::load_game(hs::save_game(game, {{"Site", "Here"}}), {.strict = true}) == game);
    }
    say("damaged", code_of(hs::load_game("[GameType \"20\"] 1. 32-28 19-23 2. 31-27 *")));
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    draughts_by_clicks();
    chinese_checkers();
    drawing();
    draws();
    saved_games(argv[1]);
}
