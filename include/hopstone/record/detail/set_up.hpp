#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/record/detail/cursor.hpp>
#include <hopstone/record/detail/layout.hpp>
#include <hopstone/text/position_text.hpp>

// Positions as records have them, in a FEN tag or a set-up.
namespace hopstone::detail {

/// What the text of a set-up says besides the pieces, and what was mended in it.
struct set_up_notes {
    bool names_player = true;
    std::optional<int> draw_plies{};
    std::optional<int> move_number{};
    /// The names of the squares whose men were made kings.
    std::vector<std::string> crowned{};
};

/// "B::" names a player and no pieces. They are then those of `present`, which makes it a null move.
/// Problem collections leave the crown off men that stand on their last row. Messages name squares as the text does.
inline result<draughts::setup> read_set_up(draughts::definition game, draughts::setup present, std::string_view text,
                                           const options& /*chosen*/, set_up_notes& notes) {
    if (text.size() > 1 && ascii::is_one_of(text[0], "WB") && text.find_first_not_of(":.", 1) == std::string::npos) {
        present.to_move = text[0] == 'W' ? draughts::white : draughts::black;
        return present;
    }
    game.info.algebraic = algebraic_square_in(text, true).has_value();
    result<fen> fen = parse_fen(game, text);
    if (!fen) return fen.error();
    notes = {fen->names_player, fen->draw_plies, fen->move_number};
    for (const int player : {draughts::white, draughts::black}) {
        for (const cell man : fen->setup.men_of(player)) {
            if (!game.crowns(player, man)) continue;
            fen->setup.kings.insert(man);
            notes.crowned.push_back(to_string(game.info, man));
        }
    }
    return fen->setup;
}

inline result<halma::setup> read_set_up(const halma::definition& game, const halma::setup& /*present*/,
                                        std::string_view text, const options& chosen, set_up_notes& /*notes*/) {
    return parse_setup(game, text, chosen);
}

/// The position that a set-up makes of the present one. In the FEN tag, a text without pieces is an empty board.
template <playable P>
result<P> set_up_position(const P& present, std::string_view written, bool is_tag, record_layout layout,
                          const options& chosen, set_up_notes& notes) {
    const std::string text = layout.turned(present.info(), in_plain_form(ascii::trim(written)));
    return present.visit_setup([&]<class Setup>(const auto& game, const Setup& before) {
        const result<Setup> placed = read_set_up(game, is_tag ? Setup{} : before, text, chosen, notes);
        return placed ? checked_setup(present, *placed) : result<P>(placed.error());
    });
}

/// The text of a position in a record's notation, with lidraughts' H and F fields. The Frisian field stays last.
template <class Definition, class Setup>
std::string set_up_text(Definition game, const Setup& placed, record_layout layout, const set_up_notes& notes) {
    game.info.algebraic = layout.algebraic;
    std::string text = layout.turned(game.info, to_string(game, placed));
    std::string fields;
    if (notes.draw_plies) fields += ":H" + std::to_string(*notes.draw_plies);
    if (notes.move_number) fields += ":F" + std::to_string(*notes.move_number);
    if (!notes.names_player) text[0] = '?';
    return text.insert((std::min)(text.find(":+"), text.size()), fields);
}

}  // namespace hopstone::detail
