#include <algorithm>
#include <cctype>
#include <filesystem>
#include <iostream>
#include <random>

#include <hopstone/play/status.hpp>
#include <hopstone/runtime/records.hpp>
#include <hopstone/text/diagram.hpp>

#include <bots/line_reader.hpp>
#include <tools/cli/commands.hpp>
#include <tools/cli/records/record_files.hpp>
#include <tools/cli/system/output_file.hpp>
#include <tools/cli/terminal.hpp>
#include <tools/common/position_flags.hpp>

#include "perfect_play.hpp"
#include "referee.hpp"

namespace hopstone::cli {
namespace {

constexpr std::string_view play_help =
    "  32-28        make a move; a capture's ends will do\n"
    "  32           mark where that piece can go\n"
    "  moves        list the legal moves\n"
    "  hint         suggest a move\n"
    "  undo, redo   go back or forward to a person's turn\n"
    "  board, flip  show the board again, or turn it round\n"
    "  save FILE    save the game; save! writes over another file\n"
    "  load FILE    go on with a saved game\n"
    "  draw         claim a draw, or agree to one if only people play\n"
    "  resign, quit\n";

std::string trimmed(const std::string& text, const char* unwanted = " \t\r") {
    const std::size_t first = text.find_first_not_of(unwanted);
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

/// People and bots round one board.
class terminal_game {
public:
    explicit terminal_game(const arguments& given)
        : given_(given),
          named_(given.operands().begin() + 1, given.operands().end()),
          game_(read_table(given, std::max(2, static_cast<int>(named_.size())),
                           !named_.empty() && std::count(named_.begin(), named_.end(), "human") == 0)),
          level_(read_level(given, {.move_time = 0.5})),
          look_{.colour = wants_ansi(given), .flipped = given.has("flip")},
          seeds_(static_cast<std::uint64_t>(given.integer("seed", 0, INT64_MAX).value_or(std::random_device()()))) {
        if (const std::optional<std::string> file = given.text("load")) read_file(*file);
        if (static_cast<int>(named_.size()) > game_.players()) {
            throw usage_error("this game seats " + std::to_string(game_.players()) + " players, not " +
                              std::to_string(named_.size()));
        }
        take_seats();
    }

    void run() {
        if (people() > 0) std::cout << "Type a move, or `help`.\n";
        constexpr std::size_t longest_line = 65536;
        bots::line_reader input(std::cin, longest_line);
        for (bool changed = true;; changed = std::exchange(changed_, false)) {
            let_bots_move();
            if (changed) show_board();
            if (people() == 0) return;
            std::cout << "> " << std::flush;
            const std::optional<std::string> line = input.next();
            if (!line || trimmed(*line) == "quit" || trimmed(*line) == "exit") break;
            try {
                if (line->size() > longest_line) {
                    throw std::runtime_error("a line has at most " + std::to_string(longest_line) + " bytes");
                }
                obey(trimmed(*line));
            } catch (const std::runtime_error& refusal) {
                std::cout << "Sorry: " << refusal.what() << '\n';
            }
        }
        std::cout << '\n';
    }

private:
    /// Without a bot it is a person's.
    struct place {
        std::unique_ptr<player> bot;
        player_clock clock;
    };

    /// Players are named in turn order from the game's first mover, and the searching bot takes any seat that is left.
    void take_seats() {
        places_.clear();
        if (const auto stored = read_tables(given_, game_.position().variant())) tables_ = *stored;
        const int count = game_.players();
        const int first = game_.start_position().to_move();
        for (int number = 0; number < count; ++number) {
            const int turn = (number - first + count) % count;
            std::string name = named_.empty() && usual_people_.contains(number) ? "human" : "search";
            if (turn < static_cast<int>(named_.size())) name = named_[static_cast<std::size_t>(turn)];
            engine_settings settings = read_engine_settings(given_, turn + 1, count);
            settings.tables = tables_;
            places_.push_back(
                {name == "human" ? nullptr : make_player(name, settings), player_clock(level_, settings)});
            try {
                if (places_.back().bot) places_.back().bot->new_game(game_, seeds_());
            } catch (const forfeit& fault) {
                throw std::runtime_error(places_.back().bot->name() + ' ' + fault.what());
            }
        }
    }

    place& place_to_move() { return places_[static_cast<std::size_t>(game_.to_move())]; }

    [[nodiscard]] int people() const {
        return static_cast<int>(
            std::count_if(places_.begin(), places_.end(), [](const place& one) { return !one.bot; }));
    }

    void let_bots_move() {
        while (!game_.is_over() && place_to_move().bot) {
            player& bot = *place_to_move().bot;
            const std::string who = player_name(game_.position(), game_.to_move()) + " (" + bot.name() + ") ";
            try {
                const any_move move = place_to_move().clock.ask(bot, game_);
                std::cout << who << "plays " << to_string(game_.position(), game_.position().path(move)) << '\n'
                          << std::flush;
                if (const std::optional<std::string> why = play_or_draw(game_, move)) print_warning(*why);
            } catch (const forfeit& fault) {
                std::cout << who << fault.what() << '\n';
                fault.put_out(game_, game_.to_move());
            }
            if (people() == 0) adjudicate(game_);
        }
    }

    void show_board(const cell_set& marked = {}) {
        look_.marked = marked;
        look_.last_move = game_.last_route();
        std::cout << '\n' << diagram(game_.position(), look_) << '\n' << status_text(game_) << '\n';
    }

    void obey(const std::string& line) {
        std::string word = line.substr(0, line.find(' '));
        const std::string file = trimmed(line.substr(word.size()), " \t\"");
        for (char& letter : word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));

        if (word.empty()) return;
        if (word == "help" || word == "?") return void(std::cout << play_help);
        if (word == "moves") return list_moves(std::nullopt);
        if (word == "hint") return hint();
        if (word == "save" || word == "save!") return save(file, word == "save!");
        if (const result<cell> from = parse_cell(game_.info(), line)) return list_moves(*from);

        if (word == "undo" || word == "redo") {
            travel(word == "undo");
        } else if (word == "load") {
            load(file);
        } else if (word == "flip") {
            look_.flipped = !look_.flipped;
        } else if (word == "resign") {
            game_.resign(game_.to_move()).value();
        } else if (word == "draw") {
            (!game_.draw() && people() == game_.players() ? game_.agree_draw() : game_.claim_draw()).value();
        } else if (word != "board") {
            const bool is_move = word == "pass" || word.find_first_of("0123456789") != std::string::npos;
            if (!is_move)
                throw std::runtime_error("there is no command " + in_quotes(word.substr(0, 40)) + "; try `help`");
            game_.play(line).value();
        }
        changed_ = true;
    }

    void list_moves(std::optional<cell> from) {
        any_move_list moves = game_.legal_moves();
        if (from) moves.keep_if([&](const any_move& move) { return move.from() == *from && !move.is_pass(); });
        if (moves.empty())
            throw std::runtime_error(game_.is_over() ? "the game is over" : "no legal move starts there");
        std::sort(moves.begin(), moves.end());
        cell_set ends;
        for (const any_move& move : moves) ends.insert(move.to());
        if (from) show_board(ends);
        const any_move_list legal = game_.legal_moves();
        for (const any_move& move : moves)
            std::cout << (move == moves.front() ? "" : " ") << to_string(game_.position(), move, legal);
        std::cout << '\n';
    }

    void hint() {
        if (game_.is_over()) throw std::runtime_error("the game is over");
        const std::unique_ptr<player> adviser = make_player("search", {.tables = tables_});
        adviser->new_game(game_, seeds_());
        const any_move move = player_clock(level_, {}).ask(*adviser, game_);
        std::cout << "Try " << to_string(game_.position(), game_.position().path(move)) << '\n';
    }

    void travel(bool back) {
        any_game before = game_;
        bool moved = false;
        while (back ? game_.undo() : game_.redo()) {
            moved = true;
            if (!place_to_move().bot) return;
        }
        if (moved && !back) return;
        game_ = std::move(before);
        throw std::runtime_error(back ? "there is no move of yours to undo" : "there is nothing to redo");
    }

    void save(const std::string& file, bool replaces) {
        if (file.empty()) throw std::runtime_error("name a file, as in `save game.pdn`");
        if (!replaces && file != saved_as_ && std::filesystem::exists(file)) {
            throw std::runtime_error(in_quotes(file) + " exists; `save!` writes over it");
        }
        std::vector<std::string> names;
        for (const place& one : places_) names.push_back(one.bot ? one.bot->name() : "human");
        output_file out(file);
        out.write(save_game(game_, player_tags(game_, names)));
        out.commit();
        saved_as_ = file;
        std::cout << "Saved as " << in_quotes(file) << '\n';
    }

    /// A record that names no game is read as the one on the table.
    void read_file(const std::string& file) {
        if (file.empty() || file == "-") throw std::runtime_error("name a file, as in `load game.pdn`");
        std::optional<record> only;
        for_each_record(file, given_, [&](const record& found) {
            if (only) throw std::runtime_error(in_quotes(file) + " holds more than one game");
            only = found;
        });
        if (!only) throw std::runtime_error(in_quotes(file) + " holds no game");
        const bool names_game = !only->tag("GameType").empty() || !only->tag("Variant").empty();
        result<any_game> loaded = load_game(*only, {.game = names_game ? "" : game_.info().name});
        if (!loaded) throw std::runtime_error(in_quotes(file) + ": " + loaded.error().message());
        game_ = *std::move(loaded);

        usual_people_ = {};
        for (int number = 0; number < game_.players(); ++number) {
            if (only->tag(name_tag(game_, number)) == "human") usual_people_.insert(number);
        }
        if (usual_people_.empty()) usual_people_ = {game_.to_move()};
    }

    void load(const std::string& file) {
        any_game game = game_;
        std::vector<place> places = std::exchange(places_, {});
        try {
            read_file(file);
            take_seats();
        } catch (const std::runtime_error&) {
            game_ = std::move(game);
            places_ = std::move(places);
            throw;
        }
        saved_as_.clear();
    }

    const arguments& given_;
    std::vector<std::string> named_;
    any_game game_;
    /// Where people sit if no players are named: as in a saved game, or else at the seat that is to move.
    player_set usual_people_{game_.to_move()};
    hub::level level_;
    diagram_options look_;
    random_source seeds_;
    bots::endgames tables_;
    std::vector<place> places_;
    std::string saved_as_;
    bool changed_ = false;
};

int run_play(const arguments& given) {
    terminal_game(given).run();
    return 0;
}

}  // namespace

command play_command() {
    static const std::string notes =
        "Name the players in turn order: human, or as in `hopstone match`. The default is one human who moves first; "
        "the\n"
        "searching bot takes the other seats, with 0.5 s a move. People have no clock. At the prompt:\n" +
        std::string(play_help) +
        "\nExamples:\n  hopstone play international\n  hopstone play english search:level=3 human\n  hopstone play "
        "star human human greedy";
    return {
        "play",
        "GAME [PLAYER...]",
        "Play in the terminal, against people or bots.",
        with_position_flags(with_player_flags({{"load", "FILE", "go on with a saved game"},
                                               encoding_flag,
                                               {"tables", "DIR", "endgame tables for the searching bot and for hints"},
                                               {"flip", "", "turn the board round"},
                                               ansi_flag})),
        notes,
        run_play};
}

}  // namespace hopstone::cli
