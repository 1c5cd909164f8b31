#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <hopstone/board/detail/cell_reader.hpp>
#include <hopstone/draughts/setup.hpp>

namespace hopstone::detail {

/// All that a FEN can say. The set-up has not been validated.
struct fen {
    draughts::setup setup;
    /// False for `?`, and then `setup.to_move` is the game's first player.
    bool names_player = true;
    /// `:H`, the plies on the draw counter that is running.
    std::optional<int> draw_plies{};
    /// `:F`, the number of the next move.
    std::optional<int> move_number{};
};

class fen_reader {
public:
    constexpr fen_reader(const draughts::definition& game, std::string_view text) : game_(game), text_(text) {}

    constexpr result<fen> read() {
        if (text_.take("?")) {
            read_.names_player = false;
            read_.setup.to_move = game_.rules.first_player;
        } else if (const auto player = take_player()) {
            read_.setup.to_move = *player;
        } else {
            return text_.expected("W or B for the player to move, as in W:W31-50:B1-20,");
        }
        if (!text_.take(":")) return text_.expected("':'");
        do {
            if (auto field = read_field(); !field) return field.error();
        } while (text_.take(":"));
        text_.take(".");
        if (!text_.at_end()) return text_.expected("',' or ':'");
        return read_;
    }

private:
    constexpr std::optional<int> take_player() {
        if (text_.take("W")) return draughts::white;
        if (text_.take("B")) return draughts::black;
        return std::nullopt;
    }

    constexpr result<void> read_field() {
        if (const auto player = take_player()) return read_pieces(*player);
        if (text_.take("H")) return read_counter(read_.draw_plies);
        if (text_.take("F")) return read_counter(read_.move_number);
        if (text_.peek() != '+') return text_.expected("W or B and a list of squares");
        if (auto first = read_streak(draughts::black); !first) return first;
        return read_streak(draughts::white);
    }

    constexpr result<void> read_counter(std::optional<int>& counter) {
        counter = text_.take_number();
        if (!counter) return text_.expected("a number");
        return {};
    }

    constexpr result<void> read_pieces(int player) {
        while (!text_.at_end() && text_.peek() != ':' && text_.peek() != '.') {
            const bool king = at_mark('k') && text_.take("K");
            if (at_mark('g') || at_mark('p')) {
                return error(errc::bad_position, "G and P mark a capture that is not finished").at(text_.offset());
            }
            cell_set cells;
            if (auto item = read_cell_range(game_.info, text_, cells, taken_); !item) return item;
            for (const cell place : cells) read_.setup.put(place, {.player = player, .king = king});
            if (!text_.take(",")) break;
        }
        return {};
    }

    /// Whether the letter comes next as a mark on a piece, and not as the file of a square such as "g3".
    [[nodiscard]] constexpr bool at_mark(char letter) const { return text_.peek() == letter && !at_file(letter); }

    /// "K5" is a king on 5 and "G5" a ghost, but "k5" and "g5" can be squares. Precondition: the letter comes next.
    [[nodiscard]] constexpr bool at_file(char letter) const {
        if (letter - 'a' >= game_.info.board.width() || !is_digit(text_.peek(1))) return false;
        const bool lower_case = text_.rest().front() == letter;
        // File g is on the usual boards, so one sign of a square is enough. Files k and p need both.
        return letter == 'g' ? game_.info.algebraic || lower_case : game_.info.algebraic && lower_case;
    }

    /// "+243" is two moves by the king on 43.
    constexpr result<void> read_streak(int player) {
        if (!text_.take("+") || !is_digit(text_.peek())) return text_.expected("a count of king moves, as in +0+243,");
        const std::size_t start = text_.offset();
        const std::string_view digits = text_.take_digits();
        const int moves = digits.front() - '0';
        if (moves == 0) return {};
        if (digits.size() == 1) return error(errc::syntax, "a count of king moves needs the king's square").at(start);
        const auto king = game_.info.board.cell_numbered(scanner::value_of(digits.substr(1)));
        if (!king) return no_such_cell(game_.info, digits.substr(1), start + 1);
        read_.setup.streak_of(player) = {moves, *king};
        return {};
    }

    const draughts::definition& game_;
    scanner text_;
    fen read_{};
    cell_set taken_;
};

/// Reads a FEN such as "W:W31-50:B1-20" or "B:WKc3,e3:Bh8:H4:F12", without asking whether the pieces can stand so.
constexpr result<fen> parse_fen(const draughts::definition& game, std::string_view text) {
    if (text.size() > longest_position_text) return position_too_long();
    return fen_reader(game, text).read();
}

constexpr result<draughts::setup> read_setup(const draughts::definition& game, std::string_view text,
                                             const options& chosen) {
    if (auto valid = check_options(game, chosen); !valid) return valid.error();
    const result<fen> read = parse_fen(game, text);
    if (!read) return read.error();
    if (!read->names_player) return error(errc::bad_position, "a position needs W or B to move, not ?").at(0);
    return read->setup;
}

}  // namespace hopstone::detail
