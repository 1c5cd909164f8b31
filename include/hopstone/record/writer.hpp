#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <hopstone/record/detail/commands.hpp>
#include <hopstone/record/detail/scan_move.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone {
namespace detail {

/// The text with '_' in place of each character that fails the test.
inline std::string only(std::string text, bool (*test)(char)) {
    std::replace_if(text.begin(), text.end(), [&](char c) { return !test(c); }, '_');
    return text;
}

inline std::string plain_tag_name(std::string_view given) {
    std::string name = only(std::string(given), ascii::is_name_letter);
    if (name.empty() || !ascii::is_letter(name[0])) name.insert(0, 1, 'X');
    name[0] = ascii::to_upper(name[0]);
    return name;
}

/// The standard has no escape for a backslash, and a last one would escape the closing quote.
inline std::string plain_tag_value(std::string_view value) {
    return writable(value) + (value.ends_with('\\') ? " " : "");
}

inline std::string tag_text(const record& game, std::size_t index) {
    std::string name = plain_tag_name(game.tags[index].name);
    // To a reader, a first tag that comes again after others may begin the next game.
    if (index > 1 && same_letters(name, plain_tag_name(game.tags.front().name))) name += '_';
    std::string text = '[' + name + " \"";
    for (const char c : plain_tag_value(game.tags[index].value)) text.append(c == '"' ? "\\" : "").push_back(c);
    return text + "\"]";
}

/// Comments have no escapes either. An opening brace is harmless unless it follows what looks like the next game.
inline std::string plain_comment(std::string_view comment) {
    std::string text = writable(comment, "\n\t");
    if (text.find('}') != std::string::npos || text.find("\n[") != std::string::npos) {
        std::replace(text.begin(), text.end(), '{', '(');
        std::replace(text.begin(), text.end(), '}', ')');
    }
    return text;
}

/// A comment that is too long for the reader becomes several.
inline std::string comment_text(std::string_view comment) {
    const std::string text = plain_comment(comment);
    std::string pieces;
    std::string_view rest = text;
    while (rest.size() + 2 > max_token_bytes) {
        std::size_t size = max_token_bytes - 2;
        while (size > max_token_bytes - 5 && continues_character(rest[size])) --size;
        pieces.append("{").append(rest.substr(0, size)).append("} ");
        rest.remove_prefix(size);
    }
    return pieces.append("{").append(rest).append("}");
}

inline std::string plain_set_up(std::string_view text) {
    return only(writable(text), [](char c) { return !ascii::is_one_of(c, "\"/["); });
}

inline std::string item_text(const record_item& item) {
    std::string text = item.text;
    switch (item.kind) {
        case item_kind::move:
            if (form_of(text) == move_form::damaged) text = comment_text(command_text(event_kind::move, text));
            return item.number > 0 ? std::to_string(item.number) + (item.mid_turn ? "... " : ". ") + text : text;
        case item_kind::strength: return only(text, [](char c) { return ascii::is_one_of(c, "!?()"); });
        case item_kind::nag: return '$' + only(text, ascii::is_digit);
        case item_kind::comment:
            if (!item.is_event && command_in(text)) text.insert(text.find('%'), 1, '%');
            return comment_text(text);
        case item_kind::setup: return "/FEN \"" + plain_set_up(text) + "\"/";
        case item_kind::variation_start: return "(";
        case item_kind::variation_end: break;
    }
    return ")";
}

}  // namespace detail

/// The record as PDN 3.0, ending in a line break. No text can break out of its tag or comment, and bytes that are not
/// UTF-8 are written unchanged. A tag that is too long for the reader, or one too many, is written as a comment.
inline std::string to_string(const record& game) {
    constexpr std::size_t width = 80;
    std::string text;
    std::string surplus;
    record written;
    for (std::size_t i = 0; i < game.tags.size(); ++i) {
        const std::string tag = detail::tag_text(game, i);
        if (tag.size() <= max_token_bytes && detail::has_room_for_tag(written, game.tags[i].name)) {
            written.tags.push_back({game.tags[i].name, {}});
            text.append(tag).push_back('\n');
        } else {
            surplus.append(detail::comment_text(tag)).push_back('\n');
        }
    }
    // The standard has no empty game.
    if (game.tags.empty() && game.items.empty()) text += "[Result \"*\"]\n";
    if (!text.empty()) text += '\n';
    text += surplus;

    std::size_t line_start = text.size();
    std::string word;
    const auto end_word = [&] {
        if (text.size() > line_start) {
            const bool fits = text.size() - line_start + 1 + word.size() <= width;
            text += fits ? ' ' : '\n';
            if (!fits) line_start = text.size();
        }
        text += word;
        word.clear();
    };
    for (const record_item& item : game.items) {
        const bool glued = item.kind == item_kind::strength || item.kind == item_kind::variation_end;
        if (!glued && !word.empty() && word.back() != '(') end_word();
        word += detail::item_text(item);
    }
    if (!word.empty()) end_word();
    word = '*';
    end_word();
    return text + '\n';
}

}  // namespace hopstone
