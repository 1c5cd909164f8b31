#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include <hopstone/record/detail/events.hpp>
#include <hopstone/record/detail/header.hpp>
#include <hopstone/record/detail/move_numbering.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone::inline v1::detail {

inline char capture_separator(const variant_info& game) {
    const std::optional<game_type> type = find_game_type(game.name);
    return type ? type->capture_separator : 'x';
}

/// Builds a record in the standard's own form: stated game, regular numbers, and each move in its shortest clear text.
class tidy_writer {
public:
    record game;

    void begin(const variant_info& info) {
        for (record_tag& tag : game.tags) {
            for (const std::string_view name : {"FEN", "GameType"}) {
                if (same_letters(tag.name, name)) tag.name = name;
            }
        }
        state_game(game, info);
        separator_ = capture_separator(info);
    }

    /// Before any move or event, it becomes the FEN tag.
    void set_up(std::string text, std::size_t line) {
        if (has_begun_) return copy({item_kind::setup, std::move(text), line});
        game.set_tag("FEN", std::move(text));
    }

    /// A capture whose meaning is a guess stays as short as `written` has it, so that the guess does not become fact.
    template <playable P>
    void move(const P& position, const typename P::move_type& played, const move_numbering& counter,
              const record_item& written = {}, bool guessed = false) {
        std::string text = guessed && parse_move(position, written.text).error().code() == errc::ambiguous_move
                               ? written.text
                               : to_string(position, played);
        // With Thai's dash, a route is not in the grammar and "1-1" is a result.
        const bool dash_fits = std::count(text.begin(), text.end(), 'x') == 1 && played.from() != played.to();
        if (separator_ != '-' || dash_fits) std::replace(text.begin(), text.end(), 'x', separator_);

        const int number = counter.opens() || interrupted_ ? counter.number() : 0;
        game.items.push_back({item_kind::move, std::move(text), written.line, number, number != 0 && !counter.opens()});
        has_begun_ = true;
        interrupted_ = false;
    }

    void copy(record_item item) {
        interrupted_ = interrupted_ || (item.kind != item_kind::strength && item.kind != item_kind::nag);
        const bool is_event = item.kind == item_kind::comment && event_in(item.text);
        has_begun_ = has_begun_ || is_event || item.kind == item_kind::variation_start;
        game.items.push_back(std::move(item));
    }

private:
    char separator_ = 'x';
    bool has_begun_ = false;
    bool interrupted_ = true;
};

}  // namespace hopstone::inline v1::detail
