#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <hopstone/protocol/detail/effects.hpp>
#include <hopstone/text/position_text.hpp>

// Variants, positions and moves as Hub writes them. Halma, which Hub does not know, keeps the library's own text.

namespace hopstone::detail {

inline constexpr piece_letters hub_letters = "wbWBe";

struct hub_alias {
    std::string_view game;
    std::string_view hub;
};

inline constexpr hub_alias hub_aliases[] = {
    {"international", "normal"}, {"breakthrough", "bt"}, {"antidraughts", "losing"}};

inline result<draughts::setup> read_hub_setup(const draughts::definition& game, std::string_view text,
                                              const options& chosen) {
    if (text.find(':') != std::string_view::npos) return parse_setup(game, text, chosen);
    if (auto valid = detail::check_options(game, chosen); !valid) return valid.error();
    return read_letters(text, game.info.board.size(), hub_letters);
}

inline result<halma::setup> read_hub_setup(const halma::definition& game, std::string_view text,
                                           const options& chosen) {
    return parse_setup(game, text, chosen);
}

}  // namespace hopstone::detail

namespace hopstone::hub {

/// The value of Hub's parameter `variant` for one of the library's names: Scan's name if it has one, or else the same.
constexpr std::string_view variant_value(std::string_view game) {
    for (const detail::hub_alias& alias : detail::hub_aliases) {
        if (alias.game == game) return alias.hub;
    }
    return game;
}

/// The reverse of `variant_value`. The library's own names are taken too.
constexpr std::string_view game_name(std::string_view value) {
    for (const detail::hub_alias& alias : detail::hub_aliases) {
        if (alias.hub == value) return alias.game;
    }
    return value;
}

/// In draughts, `W` or `B` and a letter for each square. This form leaves out the Frisian counts of king moves.
template <playable P>
std::string write_position(const P& position) {
    return position.visit_setup([](const auto& game, const auto& placed) {
        if constexpr (detail::is_draughts_setup<decltype(placed)>) {
            return detail::write_letters(placed, game.info.board.size(), detail::hub_letters);
        } else {
            return to_string(game, placed);
        }
    });
}

/// Reads and validates what `write_position` writes, or a FEN.
template <variant V>
result<hopstone::position<V>> read_position(std::string_view text, const options& chosen = {}) {
    const auto placed = detail::read_hub_setup(detail::definition_for<V>(), text, chosen);
    if (!placed) return placed.error();
    return hopstone::position<V>::from(*placed);
}

/// Reads and validates a position of an `any_variant`.
template <class Variant>
auto read_position(const Variant& game, std::string_view text, const options& chosen = {})
    -> decltype(game.parse(text)) {
    return game.visit_definition([&](const auto& rules) -> decltype(game.parse(text)) {
        const auto placed = detail::read_hub_setup(rules, text, chosen);
        if (!placed) return placed.error();
        return game.from(*placed);
    });
}

/// "32-28", "pass", or a capture's ends and then the captured squares: "28x19x23". In PDN that would be a route.
template <playable P>
std::string write_move(const P& position, const typename P::move_type& move) {
    if (move.is_pass()) return "pass";
    const auto number = [&](cell place) { return std::to_string(position.info().board.number_of(place)); };
    std::string text = number(move.from()) + (move.is_capture() ? 'x' : '-') + number(move.to());
    for (const cell victim : any_move(move).captured()) text += 'x' + number(victim);
    return text;
}

/// The legal move that Hub's text means, with the captured squares in any order, or why there is none.
template <playable P>
result<typename P::move_type> read_move(const P& position, std::string_view text) {
    if (position.info().family == family::halma) return parse_move(position, text);
    const result<detail::written_move> written = detail::read_move(position.info(), text);
    if (!written) return written.error();
    cell_set captured;
    for (std::size_t i = 2; i < written->cells.size(); ++i) captured.insert(written->cells[i]);
    return detail::move_with_effect(position, written->cells[0], written->cells[1], captured);
}

}  // namespace hopstone::hub
