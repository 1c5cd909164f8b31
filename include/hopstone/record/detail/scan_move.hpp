#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <hopstone/record/detail/plain_move.hpp>
#include <hopstone/record/detail/score.hpp>
#include <hopstone/record/detail/token.hpp>

// Move numbers, moves and results, which all look alike. Each scan fills in the token and returns its size, or
// returns zero if the text is something else. None moves the cursor.
namespace hopstone::detail {

inline bool is_date(std::string_view text) {
    constexpr std::array<std::string_view, 10> dates{"99-99-9999", "9-99-9999", "99-9-9999", "9-9-9999",  "9999-99-99",
                                                     "9999-9-99",  "9999-99-9", "9999-9-9",  "9999-9999", "9999-99"};
    const auto fits = [](char written, char shape) { return shape == '9' ? ascii::is_digit(written) : written == '-'; };
    return std::any_of(dates.begin(), dates.end(), [&](std::string_view date) {
        return std::equal(text.begin(), text.end(), date.begin(), date.end(), fits);
    });
}

/// Whether an item's text is a move, and if so, whether the grammar of PDN 3.0 allows it.
enum class move_form : std::uint8_t { damaged, plain, standard };

inline move_form form_of(const std::string& text) {
    if (text == "pass") return move_form::plain;
    if (find_score(text) || is_date(text)) return move_form::damaged;
    const char* at = text.c_str();
    const bool is_short = plain_move(at).is_short();
    bool is_standard = true;
    int squares = 0;
    for (; at != text.c_str() + text.size(); ++squares) {
        if (squares > 0 && is_move_separator(*at)) {
            ++at;
        } else if (squares > 1 || (squares == 1 && is_digit(text[0]))) {
            return move_form::damaged;
        }
        const char* const start = at;
        if (!take_square(at).has_digits && (squares > 0 || !is_short)) return move_form::damaged;
        while (is_digit(*at)) ++at;
        // A reader also takes "01" to "09".
        const bool is_padded = at == start + 2 && start[0] == '0' && start[1] != '0';
        is_standard = is_standard && (is_padded || after_standard_square(start) == at);
    }
    if (squares < 2) return move_form::damaged;
    // In the standard, only a capture may name more than two squares.
    return is_standard && (squares == 2 || text.find('-') == std::string::npos) ? move_form::standard
                                                                                : move_form::plain;
}

/// One to three dots, or an ellipsis character.
inline std::size_t scan_dots(cursor& text, std::size_t start, token& found) {
    const std::size_t end = text.skip(start, [](char c) { return c == '.' || c == glyph::ellipsis; });
    found.mid_turn = end - start > 1;
    if (end - start > 1 && text.view(start, end) != "...") found.flaw = "an ellipsis is not written as three dots";
    return end;
}

inline std::size_t scan_move_number(cursor& text, token& found) {
    std::size_t digits = 0;
    while (ascii::is_digit(text[digits])) ++digits;
    const char next = text.glyph_at(digits).plain;
    if (digits == 0 || digits > 9 || (next != '.' && next != glyph::ellipsis)) return 0;
    found.kind = token_kind::number;
    found.number = ascii::to_number(text.view(0, digits)).value_or(0);
    return scan_dots(text, digits, found);
}

/// In "3: 44-39" and "3- 44-39" the key beside the dot was hit, and the number is no square. But "12- 3-14" pads a
/// square of one digit, and "4: 27:38" is a capture.
inline std::size_t scan_mistyped_number(cursor& text, token& found) {
    constexpr std::size_t longest = 16;
    const std::size_t digits = text.skip(0, ascii::is_digit);
    const char sign = text[digits];
    if (digits == 0 || (sign != ':' && sign != '-') || text[digits + 1] != ' ') return 0;
    text[digits + longest];  // The move may be in the next piece of the file.
    const plain_move move(text.ready() + digits + 2);
    const bool may_be_route = move.from.file == 0 && (sign == ':' ? move.sign == ':' : move.from.number < 10);
    if (!move.from.has_digits || move.sign == 0 || !move.to.has_digits || may_be_route) return 0;
    found.kind = token_kind::stray;
    found.text = text.view(0, digits + 1);
    return digits + 1;
}

inline std::size_t scan_half_points(cursor& text, token& found) {
    const auto after_half = [&](std::size_t at) -> std::size_t {
        if (const glyph first = text.glyph_at(at); first.plain == glyph::half) return at + first.size;
        return text[at] == '1' && text[at + 1] == '/' && text[at + 2] == '2' ? at + 3 : 0;
    };
    std::size_t end = after_half(0);
    if (end == 0) return 0;
    const std::size_t dash = text.skip_spaces(end);
    if (const glyph between = text.glyph_at(dash); between.plain == '-') {
        end = (std::max)(end, after_half(text.skip_spaces(dash + between.size)));
    }
    found.kind = token_kind::result;
    found.text = "1/2-1/2";
    if (text.view(0, end) != found.text) found.flaw = "a draw is not written as 1/2-1/2";
    return end;
}

/// Reads a move into its plain form: lower case, ASCII and no spaces.
class move_scanner {
public:
    move_scanner(cursor& text, token& found) : text_(text), found_(found) {}

    std::size_t scan() {
        std::size_t end = square(0);
        const bool is_short = end == 0;
        if (is_short) end = file_alone();
        if (end == 0) return 0;
        const std::size_t first_end = end;
        if (!ascii::is_digit(found_.text[0]) && !ascii::is_digit(text_[end])) end = (std::max)(end, square(end));
        for (std::size_t next = hop(end, end == first_end); next != 0; next = hop(end, false)) end = next;
        if (end == first_end || is_cut_short(end)) return 0;

        found_.kind = find_score(found_.text) ? token_kind::result : token_kind::move;
        if (found_.text.size() > 6 && is_date(found_.text)) found_.kind = token_kind::stray;
        if (is_short) found_.flaw = "a move names only the file that it starts from";
        if (respelt_) found_.flaw = "a move is not written in plain lower-case ASCII";
        return end;
    }

private:
    // Appends the first letter of a short move and returns its end, or returns zero.
    std::size_t file_alone() {
        const glyph file = text_.glyph_at(0);
        const char letter = ascii::to_lower(file.plain);
        const glyph next = text_.glyph_at(file.size);
        const std::size_t target = file.size + (is_move_separator(ascii::to_lower(next.plain)) ? next.size : 0);
        const char target_letter = ascii::to_lower(text_.glyph_at(target).plain);
        if (!is_short_file(letter) || !is_short_file(target_letter)) return 0;
        found_.text += letter;
        return file.size;
    }

    // "6-1O" is not 6-1. Other letters after a move refer to notes, or begin a word.
    bool is_cut_short(std::size_t end) {
        const bool one_digit = !ascii::is_digit(found_.text[found_.text.size() - 2]);
        return one_digit && ascii::is_one_of(text_[end], "OolI") && !ascii::is_letter(text_[end + 1]);
    }

    // Appends the square at `at` and returns its end, or returns zero.
    std::size_t square(std::size_t at) {
        if (!ascii::is_digit(text_[at])) {
            const glyph file = text_.glyph_at(at);
            const char letter = ascii::to_lower(file.plain);
            if (letter < 'a' || letter > 'p' || !ascii::is_digit(text_[at + file.size])) return 0;
            respelt_ = respelt_ || letter != text_[at];
            found_.text += letter;
            at += file.size;
        }
        for (char c = text_[at]; ascii::is_digit(c); c = text_[++at]) found_.text += c;
        return at;
    }

    // The same for a separator and a square. The standard allows spaces around the separator, but a lone dash after a
    // whole move stands for an unknown move, and digits before a dot are the next move number.
    std::size_t hop(std::size_t from, bool first) {
        const std::size_t at = text_.skip_spaces(from);
        const glyph between = text_.glyph_at(at);
        const char separator = ascii::to_lower(between.plain);
        if (!is_move_separator(separator)) return 0;

        const std::size_t next = text_.skip_spaces(at + between.size);
        const bool spaced = at != from || next != at + between.size;
        if (spaced && separator == '-' && !first) return 0;
        const std::size_t kept = found_.text.size();
        found_.text += separator;
        const std::size_t end = square(next);
        if (end == 0 || (spaced && text_[end] == '.')) {
            found_.text.resize(kept);
            return 0;
        }
        respelt_ = respelt_ || separator != text_[at];
        return end;
    }

    cursor& text_;
    token& found_;
    bool respelt_ = false;
};

}  // namespace hopstone::detail
