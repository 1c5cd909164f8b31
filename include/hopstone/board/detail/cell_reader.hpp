#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <hopstone/board/variant_info.hpp>
#include <hopstone/core/detail/scanner.hpp>
#include <hopstone/core/result.hpp>

namespace hopstone::detail {

inline constexpr std::size_t longest_position_text = std::size_t{1} << 16U;

constexpr error position_too_long() {
    return error(errc::too_large, "a position text has at most ", longest_position_text, " bytes");
}

constexpr error no_such_cell(const variant_info& game, std::string_view written, std::size_t offset) {
    const auto first = cell_name(game, game.algebraic ? cell(game.board.size() - 1) : cell(0));
    if (game.algebraic || game.board.size() != game.board.highest_number()) {
        return error(errc::no_such_cell, game.name, " is not played on ", cell_noun(game), ' ', quote(written))
            .at(offset);
    }
    return error(errc::no_such_cell, game.name, " has no ", cell_noun(game), ' ', quote(written), ": they run from ",
                 first, " to ", game.board.highest_number())
        .at(offset);
}

constexpr bool at_algebraic_cell(const variant_info& game, const scanner& text) {
    return game.family != family::halma && text.peek() >= 'a' && text.peek() <= 'p' && is_digit(text.peek(1));
}

/// Takes a cell's name if one comes next, and says whether it did. `found` stays empty if the board lacks that cell.
constexpr bool take_cell(const variant_info& game, scanner& text, std::optional<cell>& found) {
    if (at_algebraic_cell(game, text)) {
        const int file = text.peek() - 'a';
        text.take_letters();
        found = game.board.cell_at({file, game.board.height() - *text.take_number()});
        return true;
    }
    const std::optional<int> number = text.take_number();
    if (number) found = game.board.cell_numbered(*number);
    return number.has_value();
}

constexpr result<cell> read_cell(const variant_info& game, scanner& text) {
    const std::size_t start = text.offset();
    std::optional<cell> found;
    if (!take_cell(game, text, found)) return text.expected(fixed_text<16>::join("a ", cell_noun(game)));
    if (!found) return no_such_cell(game, text.since(start), start);
    return *found;
}

/// Adds a cell, or a range of numbers such as "1-10", to `cells`. None may be in `taken`, to which they are added too.
constexpr result<void> read_cell_range(const variant_info& game, scanner& text, cell_set& cells, cell_set& taken) {
    const std::size_t start = text.offset();
    const bool numeric = is_digit(text.peek());
    const result<cell> first = read_cell(game, text);
    if (!first) return first.error();
    const result<cell> last = numeric && text.take_dash() ? read_cell(game, text) : first;
    if (!last) return last.error();
    if (*last < *first) return error(errc::syntax, "the range ", quote(text.since(start)), " runs backward").at(start);

    for (int number = game.board.number_of(*first); number <= game.board.number_of(*last); ++number) {
        const std::optional<cell> place = game.board.cell_numbered(number);
        if (!place) return no_such_cell(game, fixed_text<8>::join(number), start);
        if (taken.contains(*place)) {
            return error(errc::bad_position, cell_noun(game), ' ', cell_name(game, *place), " is listed twice")
                .at(start);
        }
        taken.insert(*place);
        cells.insert(*place);
    }
    return {};
}

}  // namespace hopstone::detail
