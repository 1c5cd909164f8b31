#pragma once

#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/record/detail/scan_prose.hpp>

namespace hopstone::detail {

/// Cuts a file into the tokens of PDN. It never fails: what the standard lacks comes with a flaw, or as a stray word.
class lexer {
public:
    explicit lexer(cursor::source bytes) : text_(std::move(bytes)) {}

    /// Scores such as "4-6" look like moves. This one is a result where nothing but the next game follows it.
    void expect_score(std::string_view score) {
        constexpr std::size_t longest = 32;
        score_ = find_score(score) || score.size() > longest ? "" : in_plain_form(ascii::trim(score));
        if (find_score(score_) || is_unknown_score(score_)) score_.clear();
    }

    /// What comes next, past any comments, glyphs and `marks`: the number of a move, zero for a result or for a move
    /// without a number or with "1...", and nothing for all else.
    std::optional<int> number_ahead(std::string_view marks) {
        const auto is_mark = [&](char c) { return ascii::is_space(c) || ascii::is_one_of(c, marks); };
        std::size_t at = text_.skip(0, is_mark);
        for (; text_[at] == '{' || text_[at] == '$'; at = text_.skip(at, is_mark)) {
            const bool is_comment = text_[at] == '{';
            at = is_comment ? text_.find(at + 1, "{}") : text_.skip(at + 1, ascii::is_digit);
            if (is_comment && text_[at++] != '}') return std::nullopt;
        }
        const std::size_t digits_end = text_.skip(at, ascii::is_digit);
        const bool is_numbered = digits_end > at && text_[digits_end] == '.';
        int number = is_numbered ? ascii::to_number(text_.view(at, digits_end)).value_or(0) : 0;
        if (number == 1 && text_[digits_end + 1] == '.') number = 0;
        if (is_numbered) at = text_.skip(digits_end, [](char c) { return c == '.' || ascii::is_space(c); });
        const std::size_t end = text_.skip(at, [](char c) { return ascii::is_name_letter(c) || is_move_separator(c); });
        const std::string next(text_.view(at, end));
        const bool is_result = !is_numbered && find_score(next.empty() && text_[at] == '*' ? "*" : next);
        return is_result || form_of(next) != move_form::damaged ? std::optional(number) : std::nullopt;
    }

    /// The tags that follow without a break, up to one that is named `last`. A damaged value is left empty.
    std::vector<record_tag> tags_ahead(std::string_view last) {
        std::vector<record_tag> tags;
        for (std::size_t at = text_.skip_spaces(0); starts_tag(text_, at) && tags.size() < max_record_tags;) {
            const std::size_t name_end = text_.skip(at + 1, ascii::is_name_letter);
            if (same_letters(text_.view(at + 1, name_end), last)) break;
            token value;
            const std::size_t end = scan_tag_value(text_, text_.skip_spaces(name_end), value);
            tags.push_back({std::string(text_.view(at + 1, name_end)), std::move(value.text)});
            at = text_.skip_spaces(end != 0 ? end : text_.find(name_end, "\n"));
        }
        return tags;
    }

    void read(token& found) {
        found.text.clear();
        found.flaw = {};
        found.glued = !skip_gap(found);
        found.line = text_.line();
        const std::size_t size = scan(found);
        if (size > max_token_bytes) found.kind = token_kind::oversized;
        text_.advance(size);
    }

    /// The quick way through the bulk of a file: calls `visit(move, line, number)` for as long as standard moves in
    /// plain form follow, as in " 12. 28x19 14x23". It leaves anything doubtful to `read`.
    template <class Visitor>
    HOPSTONE_FLATTEN void read_plain_moves(Visitor visit) {
        if (!score_.empty()) return;
        const char* at = nullptr;
        std::size_t lines = 0;
        const auto skip_gap = [&](const char* from) {
            for (at = from; *at == ' ' || *at == '\n'; ++at) lines += *at == '\n' ? 1U : 0U;
        };
        for (skip_gap(text_.ready());;) {
            const char* dot = at;
            int number = 0;
            for (; is_digit(*dot) && number < 1000; ++dot) number = 10 * number + (*dot - '0');
            // The number 1 may begin another game.
            if (*dot != '.' || number == 1) number = 0;
            if (number != 0) skip_gap(dot + 1);

            const char* const start = at;
            const char* const sign = after_standard_square(start);
            const char* const end =
                sign != nullptr && is_move_separator(*sign) ? after_standard_square(sign + 1) : nullptr;
            if (end == nullptr || (end == start + 3 && start[0] == '1' && start[2] == '1')) return;  // "1-1" is a draw.

            const std::size_t lines_before = std::exchange(lines, 0);
            skip_gap(end);
            if (at == end || !(is_digit(*at) || is_short_file(*at) || *at == '{')) return;
            text_.advance(static_cast<std::size_t>(end - text_.ready()), lines_before);
            visit(std::string_view(start, static_cast<std::size_t>(end - start)), text_.line(), number);
        }
    }

    /// The same for lines such as `[Name "value"]`, with `visit(name, value, line)`, for as long as that returns true.
    template <class Visitor>
    HOPSTONE_FLATTEN void read_plain_tags(Visitor visit) {
        constexpr std::size_t longest = 1000;
        for (const char* at = text_.ready(); at[0] == '\n' && at[1] == '[' && ascii::is_upper(at[2]);
             at = text_.ready()) {
            const char* gap = at + 2;
            while (ascii::is_name_letter(*gap)) ++gap;
            if (gap[0] != ' ' || gap[1] != '"') return;
            const std::string_view name(at + 2, static_cast<std::size_t>(gap - at - 2));
            const std::string_view value(gap + 2, std::strcspn(gap + 2, "\"\\\n"));
            const char* const end = value.data() + value.size();
            if (end[0] != '"' || end[1] != ']' || name.size() + value.size() > longest) return;
            if (!visit(name, value, text_.line() + 1)) return;
            text_.advance(static_cast<std::size_t>(end + 2 - at), 1);
        }
    }

private:
    // True if there are spaces. A byte order mark is one, and no flaw: joined files have several.
    bool skip_gap(token& found) {
        for (bool skipped = false;; skipped = true) {
            const glyph next = text_.glyph_at(0);
            if (!ascii::is_space(next.plain)) return skipped;
            if (next.size > 1 && text_.view(0, next.size) != "\xEF\xBB\xBF") found.flaw = typographic_flaw;
            text_.advance(next.size);
        }
    }

    std::size_t scan(token& found) {
        std::size_t size = score_.empty() ? 0 : scan_score(found);
        if (size == 0) size = scan_by_first_character(found);
        return size != 0 || text_[0] == 0 ? size : scan_word(found);
    }

    std::size_t scan_by_first_character(token& found) {
        switch (text_.glyph_at(0).plain) {
            case 0: return scan_end(found);
            case '%': return text_[0] == '%' ? take(found, token_kind::remark, 1, text_.find(0, "\n")) : 0;
            case '[': return text_[1] == '%' ? scan_bare_command(text_, found) : scan_tag(text_, found);
            case '{': return text_[0] == '{' ? scan_comment(text_, found) : 0;
            case '/': return scan_setup(text_, found);
            case '(': return scan_parenthesis(found);
            case ')': return text_[0] == ')' ? take(found, token_kind::close, 0, 1) : 0;
            case '*': return text_[0] == '*' ? take(found, token_kind::result, 0, 1) : 0;
            case '!':
            case '?': return take(found, token_kind::strength, 0, skip_marks(0));
            case '$': return scan_nag(found);
            case '.':
            case glyph::ellipsis: return scan_ellipsis(found);
            default: break;
        }
        std::size_t size = scan_move_number(text_, found);
        if (size == 0) size = scan_mistyped_number(text_, found);
        if (size == 0) size = move_scanner(text_, found).scan();
        return size != 0 ? size : scan_half_points(text_, found);
    }

    std::size_t take(token& found, token_kind kind, std::size_t from, std::size_t to) {
        found.kind = kind;
        found.text = text_.view(from, to);
        return to;
    }

    std::size_t scan_end(token& found) {
        const std::optional<std::string> failure = text_.take_failure();
        found.kind = failure ? token_kind::unreadable : token_kind::end;
        found.text = failure.value_or("");
        return 0;
    }

    std::size_t skip_marks(std::size_t at) {
        while (text_[at] == '!' || text_[at] == '?') ++at;
        return at;
    }

    std::size_t scan_parenthesis(token& found) {
        if (text_[0] != '(') return 0;
        const std::size_t end = skip_marks(1);
        if (end > 1 && text_[end] == ')') return take(found, token_kind::strength, 0, end + 1);
        const std::size_t aside = scan_aside(text_, found);
        return aside != 0 ? aside : take(found, token_kind::open, 0, 1);
    }

    std::size_t scan_nag(token& found) {
        std::size_t end = 1;
        while (ascii::is_digit(text_[end])) ++end;
        return end > 1 ? take(found, token_kind::nag, 1, end) : 0;
    }

    std::size_t scan_ellipsis(token& found) {
        const std::size_t end = scan_dots(text_, 0, found);
        return take(found, found.mid_turn ? token_kind::ellipsis : token_kind::stray, 0, end);
    }

    std::size_t scan_score(token& found) {
        std::size_t end = 0;
        for (const char c : score_) {
            const glyph next = text_.glyph_at(end);
            if (next.plain != c) return 0;
            end += next.size;
        }
        const char after = text_[text_.skip_spaces(end)];
        if (after != 0 && after != '[') return 0;
        found.flaw = "the game ends with a score that the standard does not have";
        return take(found, token_kind::result, 0, end);
    }

    // What is left: a pass, prose, or a damaged move, which must not be skipped as prose.
    std::size_t scan_word(token& found) {
        const glyph first = text_.glyph_at(0);
        std::size_t end = first.size;
        if (!ascii::is_one_of(first.plain, ",;+#=-")) {
            end = text_.skip(end, [](char c) { return c != 0 && !ascii::is_one_of(c, " \n\t[{}()*!?$,;"); });
        }
        take(found, token_kind::stray, 0, end);
        if (ascii::same_letters(found.text, "pass")) {
            found.kind = token_kind::move;
            found.text = "pass";
        } else if (holds_move(found.text)) {
            found.kind = token_kind::damaged;
            found.flaw = {};
        }
        return end;
    }

    cursor text_;
    std::string score_;
};

}  // namespace hopstone::detail
