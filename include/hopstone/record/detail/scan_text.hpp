#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <hopstone/record/detail/cursor.hpp>
#include <hopstone/record/detail/token.hpp>

// Tags, comments and set-ups, which hold free text. Each scan fills in the token and returns its size, or returns
// zero if the text is something else. None moves the cursor.
namespace hopstone::detail {

/// Whether `[Name "` begins at `at`.
inline bool starts_tag(cursor& text, std::size_t at) {
    if (text[at] != '[' || !ascii::is_letter(text[at + 1])) return false;
    return text.glyph_at(text.skip_spaces(text.skip(at + 1, ascii::is_name_letter))).plain == '"';
}

inline void set_without_escapes(std::string& plain, std::string_view value) {
    plain.clear();
    for (std::size_t at = value.find("\\\""); at != std::string_view::npos; at = value.find("\\\"")) {
        plain += value.substr(0, at);
        value.remove_prefix(at + 1);
    }
    plain += value;
}

/// `"value"]`, as the standard has it.
inline std::size_t scan_tag_value(cursor& text, std::size_t start, token& found) {
    if (text[start] != '"') return 0;
    std::size_t end = start + 1;
    for (char c = text[end]; c != '"' || text[end - 1] == '\\'; c = text[++end]) {
        if (c == 0 || (c == '\n' && text[end + 1] == '[')) return 0;
    }
    const std::size_t bracket = text.skip_spaces(end + 1);
    if (text[bracket] != ']') return 0;
    set_without_escapes(found.text, text.view(start + 1, end));
    return bracket + 1;
}

/// A value whose quotes are curly, missing or not escaped, or whose bracket is missing. It ends with its line.
inline std::size_t scan_damaged_tag_value(cursor& text, std::size_t start, token& found) {
    const glyph opening = text.glyph_at(start);
    const bool quoted = opening.plain == '"' || opening.plain == '\'';
    if (quoted) start += opening.size;

    std::size_t at = start;
    std::size_t value_end = 0;
    std::size_t end = 0;
    std::size_t bracket = 0;  // Where it would follow the last quote.
    for (glyph next = text.glyph_at(at); next.plain != 0 && next.plain != '\n'; next = text.glyph_at(at)) {
        if (starts_tag(text, at)) break;
        if (quoted && next.plain == opening.plain) {
            value_end = at;
            end = at + next.size;
            bracket = text.skip_spaces(end);
        } else if (next.plain == ']' && (!quoted || at == bracket)) {
            if (!quoted) value_end = at;
            end = at + 1;
            break;
        }
        at += next.size;
    }
    if (end == 0) {
        end = at;
        value_end = at > start && text[at - 1] == ']' ? at - 1 : at;
    }
    set_without_escapes(found.text, text.view(start, value_end));
    found.flaw = "a tag is not written as [Name \"value\"]";
    return end;
}

inline std::size_t scan_tag(cursor& text, token& found) {
    const std::size_t name = text.skip_spaces(1);
    if (!ascii::is_letter(text[name])) return 0;
    std::size_t name_end = name;
    while (ascii::is_name_letter(text[name_end])) ++name_end;
    std::size_t end = scan_tag_value(text, text.skip_spaces(name_end), found);
    if (end == 0) {
        const std::size_t value = text.skip(name_end, [](char c) { return c == ' ' || c == '\t'; });
        const char opening = text.glyph_at(value).plain;
        if (value == name_end && opening != '"') return 0;
        if (opening != '"' && text[text.find(value, "[]\n")] != ']') return 0;
        end = scan_damaged_tag_value(text, value, found);
    }
    found.kind = token_kind::tag;
    found.name = text.view(name, name_end);
    if (ascii::is_lower(found.name[0])) {
        found.name[0] = ascii::to_upper(found.name[0]);
        found.flaw = "a tag's name begins in lower case";
    }
    return end;
}

/// A clock or other command that has lost its braces.
inline std::size_t scan_bare_command(cursor& text, token& found) {
    const std::size_t bracket = text.find(1, "[]{}\n");
    if (text[bracket] != ']') return 0;
    found.kind = token_kind::comment;
    found.text = text.view(0, bracket + 1);
    found.flaw = "a command stands outside a comment";
    return bracket + 1;
}

/// The standard ends a comment at its first closing brace. Left at that, a brace that is never closed would swallow
/// the games up to the next comment, and the rest of a nested comment would be read as moves.
inline std::size_t scan_comment(cursor& text, token& found) {
    std::size_t first_tag = 0;
    std::size_t inner = 0;
    std::size_t end = text.find(1, "{}\n");
    for (; text[end] != '}'; end = text.find(end + 1, "{}\n")) {
        if (text[end] == 0 || (text[end] == '{' && first_tag != 0)) {
            found.kind = token_kind::unclosed;
            found.text = ascii::trim(text.view(1, first_tag != 0 ? first_tag : end));
            return first_tag != 0 ? first_tag : end;
        }
        if (text[end] == '{') ++inner;
        if (text[end] == '\n' && first_tag == 0 && starts_tag(text, end + 1)) first_tag = end;
    }

    std::size_t outer_end = end;
    for (std::size_t at = end; inner > 0;) {
        at = text.find(at + 1, "{}[%");
        if (text[at] != '}') break;
        outer_end = at;
        --inner;
    }
    found.kind = token_kind::comment;
    found.text = text.view(1, outer_end);
    if (outer_end != end) {
        std::replace(found.text.begin(), found.text.end(), '{', '(');
        std::replace(found.text.begin(), found.text.end(), '}', ')');
        found.flaw = "a comment has braces inside it";
    }
    return outer_end + 1;
}

/// `/FEN "position"/`.
inline std::size_t scan_setup(cursor& text, token& found) {
    const std::size_t keyword = text.skip_spaces(1);
    const std::size_t keyword_end = text.skip(keyword, ascii::is_letter);
    if (!ascii::same_letters(text.view(keyword, keyword_end), "FEN")) return 0;

    const std::size_t open = text.skip_spaces(keyword_end);
    const std::size_t start = open + text.glyph_at(open).size;
    const std::size_t close = text.skip(start, [](char c) { return c != 0 && !ascii::is_one_of(c, "\"/["); });
    const std::size_t slash = text.skip_spaces(close + text.glyph_at(close).size);
    if (text.glyph_at(open).plain != '"' || text.glyph_at(close).plain != '"' || text[slash] != '/') {
        found.kind = token_kind::damaged;
        found.text = text.view(0, keyword_end);
        found.flaw = "a set-up is not written as /FEN \"position\"/";
        return keyword_end;
    }
    found.kind = token_kind::setup;
    found.text = text.view(start, close);
    if (text[open] != '"' || text[close] != '"') found.flaw = typographic_flaw;
    return slash + 1;
}

}  // namespace hopstone::detail
