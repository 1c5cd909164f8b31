#pragma once

#include <filesystem>
#include <random>
#include <string>

#include <hopstone/text/position_text.hpp>
#include <rules/helpers.hpp>
#include <tables/build.hpp>

namespace hopstone::test {

/// A folder that is not there at first, and goes with this object.
class scratch_folder {
public:
    scratch_folder() = default;
    scratch_folder(const scratch_folder&) = delete;
    scratch_folder& operator=(const scratch_folder&) = delete;
    ~scratch_folder() { std::filesystem::remove_all(path); }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("hopstone-tables-" + std::to_string(std::random_device()()));
};

/// Through their files.
inline tables::endgame_tables tables_of(const any_variant& game, int pieces) {
    const scratch_folder folder;
    tables::build_tables(game, pieces, folder.path, {.threads = 2});
    return *tables::endgame_tables::open(folder.path, game);
}

inline int below(int bound, random_source& random) {
    return static_cast<int>(random() % static_cast<std::uint64_t>(bound));
}

/// At most so many pieces, of both colours.
inline any_position random_ending(const any_variant& game, int pieces, random_source& random) {
    const draughts::rule_set& rules = game.draughts_definition()->rules;
    for (;;) {
        draughts::setup placed{.to_move = below(2, random)};
        for (int i = 0; i < pieces; ++i) {
            const cell place(below(game.info().board.size(), random));
            const int player = below(2, random);
            const bool king = rules.objective != draughts::objective::first_to_crown && below(2, random) == 0;
            if (king || !game.draughts_definition()->crowns(player, place))
                placed.put(place, {.player = player, .king = king});
        }
        if (placed.pieces[0].empty() || placed.pieces[1].empty()) continue;
        for (const int player : {draughts::white, draughts::black}) {
            const int moves = below(rules.king_streak_limit + 1, random);
            if (moves != 0 && !placed.kings_of(player).empty())
                placed.streak_of(player) = {moves, placed.kings_of(player).front()};
        }
        return *game.from(placed);
    }
}

inline any_position random_win(const tables::endgame_tables& stored, const any_variant& game, random_source& random) {
    for (;;) {
        const any_position found = random_ending(game, stored.pieces(), random);
        if (stored.probe(found) == tables::value::win && !found.has_capture() && !found.is_over()) return found;
    }
}

/// Every rule of moving is drawn at random. So is the board, among `sizes`.
inline any_variant random_rules(const std::vector<std::string>& sizes, random_source& random) {
    const auto one_of = [&](const auto& choices) {
        return std::string(choices.at(static_cast<std::size_t>(below(static_cast<int>(choices.size()), random))));
    };
    for (;;) {
        std::string text = "international:rows=1,board=" + one_of(sizes);
        for (const rule_option& option : rule_options(*find_variant("international"))) {
            if (option.group == "draws" || option.name == "board" || option.name.ends_with("rows") ||
                below(2, random) == 0)
                continue;
            text.append(",").append(option.name).append("=");
            text += option.kind == option_kind::number ? std::to_string(below(3, random)) : one_of(option.values);
            while (option.kind == option_kind::criteria && below(2, random) == 0) text += '+' + one_of(option.values);
        }
        if (const result<any_variant> game = find_variant(text)) return *game;
    }
}

}  // namespace hopstone::test
