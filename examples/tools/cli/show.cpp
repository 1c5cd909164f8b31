#include <cctype>
#include <iostream>

#include <hopstone/text/diagram.hpp>
#include <hopstone/text/svg.hpp>

#include <tools/cli/system/output_file.hpp>

#include "commands.hpp"
#include "game_report.hpp"
#include "terminal.hpp"

namespace hopstone::cli {
namespace {

cell_set marked_destinations(const any_game& game, const arguments& given) {
    const std::optional<std::string> name = given.text("from");
    if (!name) return {};
    if (game.is_over()) throw std::runtime_error("--from: the game is over");
    const any_position& position = game.position();
    const result<cell> from = parse_cell(position.info(), *name);
    if (!from) throw std::runtime_error("--from: " + from.error().message());
    cell_set ends;
    for (const any_move& move : position.legal_moves()) {
        if (move.from() == *from && !move.is_pass()) ends.insert(move.to());
    }
    if (ends.empty()) throw std::runtime_error("--from: " + position.refusal(std::span(&*from, 1)).message());
    return ends;
}

int player_labelled(const any_position& position, const std::string& wanted) {
    const auto capitals = [](std::string text) {
        for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        return text;
    };
    std::string choices;
    for (int player = 0; player < position.players(); ++player) {
        const std::string name = player_name(position, player);
        if (capitals(wanted) == capitals(name) || capitals(wanted) == player_label(position, player)) return player;
        choices += ' ' + name;
    }
    throw usage_error("--seat: there is no player " + in_quotes(wanted) + "; choose from:" + choices);
}

int show_board(const arguments& given) {
    const std::optional<std::string> picture = given.text("svg");
    if (picture == "-" && given.has("json")) throw usage_error("--svg - and --json both need standard output");
    diagram_options look{
        .numbers = !given.has("no-numbers"), .colour = wants_ansi(given), .flipped = given.has("flip")};
    const any_game game = read_game_to_report(given);
    look.marked = marked_destinations(game, given);
    if (const std::optional<std::string> seat = given.text("seat")) look.seat = player_labelled(game.position(), *seat);
    look.last_move = game.last_route();

    if (picture) {
        output_file out(*picture);
        out.write(svg(game.position(), look));
        out.commit();
    }
    if (given.has("json")) {
        std::cout << json::object(state_members(game)).text() << '\n';
    } else if (picture != "-") {
        std::cout << diagram(game.position(), look) << '\n' << to_string(game.position()) << '\n' << state_lines(game);
    }
    return 0;
}

}  // namespace

command show_command() {
    return {"show",
            "GAME",
            "Draw the board, with the last move.",
            with_position_flags({{"svg", "FILE", "also write a picture; - is standard output, in place of the text"},
                                 {"from", "CELL", "mark where the piece on this cell can go"},
                                 {"seat", "PLAYER", "put this player at the bottom, such as Black or NE"},
                                 {"flip", "", "turn the board round"},
                                 {"no-numbers", "", "leave out the cells' numbers"},
                                 ansi_flag,
                                 json_flag}),
            "In draughts w and b are men, and W and B kings. The last move leaves * where it touched, x where it\n"
            "captured and ( ) at its end; [ ] is a marked cell.\n\n"
            "Example:\n  hopstone show star --players 3 --play 116-105 --svg star.svg",
            show_board};
}

}  // namespace hopstone::cli
