#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/core/result.hpp>
#include <hopstone/draughts/definition.hpp>
#include <hopstone/halma/definition.hpp>
#include <hopstone/text/detail/game_names.hpp>
#include <hopstone/text/detail/option_values.hpp>

// A named game with changes: "NAME:OPTION=VALUE,OPTION=VALUE".

namespace hopstone::detail {

inline constexpr std::size_t longest_rule_text = 4096;

struct changed_game {
    const named_game* base;
    game_spec spec;
};

/// The sizes that a board of this shape can have. In Halma they go by the cells that it comes to.
inline option_values values_of(const option_row& option, const game_spec& spec) {
    option_values values = option.values;
    if (values.kind != option_kind::size || spec.family != family::halma) return values;
    values.least = spec.board.shape == board_shape::grid || spec.board.shape == board_shape::rhombus ? 2 : 1;
    if (spec.board.shape != board_shape::grid) values.most = spec.board.shape == board_shape::rhombus ? 16 : 6;
    return values;
}

inline bool has_one_side(const stock_board& board) {
    return board.shape != board_shape::checkered && board.shape != board_shape::grid;
}

inline std::string value_text(const option_row& option, const game_spec& spec) {
    if (option.values.kind == option_kind::size && has_one_side(spec.board)) return std::to_string(spec.board.width);
    return value_text(option.values, option.field.get(spec));
}

/// Says which value is out of range, if any. What they contradict can only be told once the board is built.
inline result<void> check_values(const game_spec& spec) {
    const auto refuse = [](const auto&... parts) { return error(errc::bad_options, parts...); };
    const stock_board& board = spec.board;
    const auto size = fixed_text<40>::join("board=", board.width, 'x', board.height);
    if ((std::min)(board.width, board.height) < 0 || (std::max)(board.width, board.height) >= size_radix) {
        return refuse(size, " is out of range: a board has 2 to ", max_cells, " cells");
    }
    for (const option_row& option : options_of(spec.family)) {
        const option_values values = values_of(option, spec);
        if (is_among(values, option.field.get(spec))) continue;
        if (values.kind != option_kind::size) return refuse(option.name, " takes ", choices_text(values));
        return refuse(size, " is out of range: on this shape, board takes ", values.least, " to ", values.most,
                      " a side");
    }
    if (has_one_side(board) && board.width != board.height)
        return refuse(size, " needs shape=grid: a star or a rhombus takes one number");
    if (board.shape == board_shape::grid && board.width * board.height > max_cells) {
        return refuse(size, " has ", board.width * board.height, " squares, and a board has at most ", max_cells);
    }
    if (board.shape != board_shape::checkered && board.style != checkering{}) {
        return refuse("light-corner and numbered-backward need shape=checkered");
    }
    return {};
}

#define HOPSTONE_REQUIRE_OF_TEXT(condition, words_for_type, words_for_text) \
    if (const bool holds = (condition); !holds) return error(errc::bad_options, words_for_text);

inline result<void> check_consistency(const draughts::definition& game) {
    using namespace draughts;
    const rule_set& rules = game.rules;
    HOPSTONE_DRAUGHTS_CONSISTENCY(HOPSTONE_REQUIRE_OF_TEXT)
    return {};
}

inline result<void> check_consistency(const halma::definition& game) {
    const halma::rule_set& rules = game.rules;
    HOPSTONE_HALMA_CONSISTENCY(HOPSTONE_REQUIRE_OF_TEXT)
    return {};
}

#undef HOPSTONE_REQUIRE_OF_TEXT

template <family Family>
void list_options(std::string& message) {
    for (const option_row& option : options_of(Family)) message.append(" ").append(option.name);
}

HOPSTONE_COLD inline error no_such_option(const named_game& game, std::string_view name) {
    const bool is_halma = game.spec.family == family::halma;
    if (name == "teams" && is_halma) {
        return error(errc::bad_options, "teams depend on the seating, so choose them as a house rule");
    }
    return error(errc::bad_options, game.name, " has no option ", quote(name), "; choose from:")
        .followed_by(is_halma ? list_options<family::halma> : list_options<family::draughts>);
}

/// Reads one OPTION=VALUE. `given` are those that came before.
inline result<void> read_change(scanner& text, changed_game& game, std::vector<const option_row*>& given) {
    const std::size_t start = text.offset();
    const std::string name = take_name(text);
    if (name.empty()) return text.expected("an option, as in NAME:OPTION=VALUE,");
    const std::span<const option_row> all = options_of(game.spec.family);
    const auto option = std::find_if(all.begin(), all.end(), [&](const option_row& row) { return row.name == name; });
    if (option == all.end()) return no_such_option(*game.base, name).at(start);
    if (std::count(given.begin(), given.end(), &*option) != 0)
        return error(errc::bad_options, name, " is set twice").at(start);
    given.push_back(&*option);

    const std::string takes = name + " takes " + choices_text(values_of(*option, game.spec));
    if (!text.take("=")) return error(errc::bad_options, takes, ", after '='").at(text.offset());
    const std::string_view written = text.rest().substr(0, text.rest().find(','));
    const std::optional<int> value = read_value(option->values, written);
    if (!value) return error(errc::bad_options, takes, ", not ", quote(written)).at(text.offset());
    option->field.set(game.spec, *value);
    if (!written.empty()) text.take(written);
    return {};
}

/// Reads the name of a game, up to the colon. Fails with `unknown_game`.
inline result<const named_game*> read_game_name(scanner& text) {
    const std::string_view written = text.rest().substr(0, text.rest().find(':'));
    std::string name;
    for (std::string part = take_name(text); !part.empty(); part = take_name(text)) {
        name.append(name.empty() ? "" : "-").append(part);
    }
    if (const named_game* game = game_called(name); game != nullptr && (text.at_end() || text.take(":"))) return game;
    return no_such_game(written);
}

/// Release 1.1 had other defaults, and `all-home`, which overrode fair play.
inline game_spec spec_in_1_1(const named_game& game) {
    game_spec spec = game.spec;
    spec.draughts_rules.draws.standstill = spec.draughts_rules.draws.three_kings_on_diagonal = 0;
    if (spec.family != family::halma) return spec;
    const bool had_house_rules = game.name == halma::chinese_checkers::name;
    spec.halma_rules.fair_play = game.name != halma::star_strict::name;
    spec.halma_rules.house = {
        .swap = had_house_rules, .no_blocking = had_house_rules, .leavers_come_off = had_house_rules};
    return spec;
}

/// In 1.1, only the deadline put a blocker out.
inline void leave_only_deadline(halma::rule_set& rules) {
    rules.house.no_blocking = true;
    rules.blocking_turns = rules.stall_rounds = 0;
}

/// Fails with `unknown_game`, `syntax`, `bad_options` or `too_large`. A text with `all-home` was stored by release 1.1,
/// and so is always read as that release meant it.
inline result<changed_game> read_rule_text(std::string_view written, bool as_in_1_1 = false) {
    if (written.size() > longest_rule_text) {
        return error(errc::too_large, "a game's name and changes have at most ", longest_rule_text, " bytes");
    }
    for (const named_game& game : named_games) {
        if (game.name == written && !as_in_1_1) return changed_game{&game, game.spec};
    }
    scanner text(written);
    const result<const named_game*> base = read_game_name(text);
    if (!base) return base.error();
    changed_game game{*base, as_in_1_1 ? spec_in_1_1(**base) : (*base)->spec};
    bool all_home = game.base->name == halma::chinese_checkers::name;
    for (std::vector<const option_row*> given; !text.at_end(); text.take(",")) {
        if (scanner ahead = text; game.spec.family == family::halma && take_name(ahead) == "all-home") {
            if (!as_in_1_1) return read_rule_text(written, true);
            const std::optional<int> value = ahead.take("=") ? take_word(yes_or_no, ahead) : std::nullopt;
            if (!value) return error(errc::bad_options, "all-home takes no or yes").at(ahead.offset());
            all_home = *value != 0;
            text = ahead;
        } else if (auto read = read_change(text, game, given); !read) {
            return read.error();
        }
    }
    if (!as_in_1_1 || game.spec.family != family::halma) return game;
    halma::rule_set& rules = game.spec.halma_rules;
    if (all_home) rules.fair_play = false;
    if (rules.house.no_blocking) leave_only_deadline(rules);
    return game;
}

/// The one spelling of a game: its changes in the order of the table. Precondition: its values are in range.
inline std::string rule_text(const changed_game& game) {
    std::string text(game.base->name);
    for (const option_row& option : options_of(game.spec.family)) {
        if (option.field.get(game.spec) == option.field.get(game.base->spec)) continue;
        text.append(text.size() == game.base->name.size() ? ":" : ",").append(option.name).append("=");
        text.append(value_text(option, game.spec));
    }
    return text;
}

/// A game as the fewest changes to one of some named ones. Precondition: one is of its family.
inline changed_game nearest_to(const game_spec& spec, std::span<const named_game* const> bases) {
    const auto changes = [&](const named_game* game) {
        int found = game->spec.family == spec.family ? 0 : 1000;
        for (const option_row& option : options_of(spec.family))
            found += option.field.get(spec) != option.field.get(game->spec) ? 1 : 0;
        return found;
    };
    const auto nearer = [&](const named_game* a, const named_game* b) { return changes(a) < changes(b); };
    return {*std::min_element(bases.begin(), bases.end(), nearer), spec};
}

inline changed_game nearest_to(const game_spec& spec) {
    std::array<const named_game*, named_games.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = &named_games[i];
    return nearest_to(spec, all);
}

/// None if a rule text cannot say it, as on a board of its own.
template <class Definition>
std::optional<game_spec> spec_of(const Definition& game) {
    const std::optional<stock_board> board = stock_of(game.info.board);
    if (!board || !check_values(spec_of(game.rules, *board))) return std::nullopt;
    return spec_of(game.rules, *board);
}

}  // namespace hopstone::detail
