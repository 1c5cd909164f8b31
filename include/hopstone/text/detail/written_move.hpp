#pragma once

#include <cstddef>
#include <string_view>

#include <hopstone/board/detail/cell_reader.hpp>
#include <hopstone/core/move_list.hpp>

namespace hopstone::detail {

/// What the text of a move says, before any position is asked.
struct written_move {
    /// Two or more, or none for a pass.
    move_list<cell, 32> cells;
    /// The cells are joined by `x` or `:`.
    bool says_capture = false;
};

/// The API of lidraughts runs two-digit squares together: "3228".
constexpr result<void> read_run_of_squares(const variant_info& game, scanner& text, written_move& read) {
    const std::size_t start = text.offset();
    const std::string_view digits = text.take_digits();
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        const auto found = game.board.cell_numbered(scanner::value_of(digits.substr(i, 2)));
        if (!found) return no_such_cell(game, digits.substr(i, 2), start + i);
        read.cells.push_back(*found);
    }
    return {};
}

constexpr bool is_run_of_squares(const variant_info& game, scanner text) {
    if (game.family != family::draughts || !is_digit(text.peek(3))) return false;
    const std::size_t digits = text.take_digits().size();
    return text.at_end() && digits % 2 == 0 && digits <= 2 * max_cells && game.board.highest_number() < 100;
}

/// Reads "32-28", "28x19x10", "c3:e5", "a3b4", "3228" or "pass", with any spaces, and dashes and crosses of any make.
inline result<written_move> read_move(const variant_info& game, std::string_view written) {
    scanner text(written);
    result<written_move> read = written_move{};
    if (game.family == family::halma && text.take("pass")) {
        if (!text.at_end()) return text.expected("nothing more");
        return read;
    }
    if (is_run_of_squares(game, text)) {
        if (auto run = read_run_of_squares(game, text, *read); !run) return run.error();
        return read;
    }
    for (;;) {
        if (read->cells.size() == max_cells) {
            return error(errc::too_large, "a move has at most ", max_cells, " cells").at(text.offset());
        }
        const result<cell> next = read_cell(game, text);
        if (!next) return next.error();
        read->cells.push_back(*next);
        if (text.at_end() && read->cells.size() > 1) return read;

        if (text.take("x") || text.take(":") || text.take("\xC3\x97")) {
            read->says_capture = true;
        } else if (!text.take_dash() && !at_algebraic_cell(game, text)) {
            return text.expected(game.family != family::halma ? "'-' or 'x' and another square"
                                                              : "'-' and another hole");
        }
    }
}

}  // namespace hopstone::detail
