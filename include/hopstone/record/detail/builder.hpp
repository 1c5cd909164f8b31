#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/record/detail/score.hpp>

namespace hopstone::detail {

/// Fills a record and keeps it within its limits. Once it is full, nothing more is stored.
class record_builder {
public:
    record_builder(std::size_t line, bool strict) : strict_(strict) {
        constexpr std::size_t usual_items = 160;
        constexpr std::size_t usual_tags = 16;
        game.line = line;
        game.items.reserve(usual_items);
        game.tags.reserve(usual_tags);
    }

    record game;

    template <class... Parts>
    void fail(std::size_t line, const Parts&... parts) {
        if (!game.error) add_error(game, line, error(errc::syntax, parts...));
    }

    template <class... Parts>
    void warn(std::size_t line, const Parts&... parts) {
        if (game.warnings.size() <= max_record_warnings) add_warning(game, line, error(errc::syntax, parts...));
    }

    /// Reports a departure from the standard.
    template <class... Parts>
    void mend(std::size_t line, const Parts&... parts) {
        strict_ ? fail(line, parts...) : warn(line, parts...);
    }

    /// The record lacks text from here on, which matters more than an earlier fault.
    void cut_short(std::size_t line, const error& cause) {
        if (!std::exchange(full_, true) || cause.code() == errc::not_available) game.error.reset();
        add_error(game, line, cause);
    }

    HOPSTONE_NOINLINE void refuse_size(std::size_t line, std::size_t limit, std::string_view what) {
        if (!full_) cut_short(line, error(errc::too_large, "more than ", limit, ' ', what));
    }

    HOPSTONE_INLINE void add_item(item_kind kind, std::string_view text, std::size_t line, int number = 0,
                                  bool mid_turn = false) {
        if (game.items.size() == max_record_items) {
            refuse_size(line, max_record_items, "moves and annotations in one game");
        }
        if (!has_room_for(text.size(), line)) return;
        game.items.emplace_back(item_maker{kind, text, line, number, mid_turn});
    }

    void add_tag(std::string_view name, std::string_view value, std::size_t line) {
        if (!full_ && !has_room_for_tag(game, name)) refuse_size(line, max_record_tags, "tags in one game");
        if (!has_room_for(name.size() + value.size(), line)) return;
        game.tags.push_back(
            {std::string(name), same_letters(name, "Result") ? plain_score(value) : std::string(value), line});
    }

    /// Notes the score that ends the moves in the Result tag, which is where a writer puts it.
    void add_score(std::string_view written, std::size_t line) {
        if (game.find_tag("Result") == nullptr) return add_tag("Result", written, line);
        const std::string ending = plain_score(written);
        const std::string stated(game.tag("Result"));
        // The lexer knows a score that the standard lacks only by the tag.
        if (!find_score(ending) || find_score(stated) == find_score(ending)) return;

        const bool unknown = is_unknown_score(stated);
        const bool tag_counts = !unknown && (find_score(stated) || game.find_tag("ResultFormat") != nullptr);
        if (!stated.empty()) {
            warn(line, "the Result tag says ", quote(stated), " but the game ends with ", quote(ending),
                 tag_counts ? "; the tag counts" : ", which counts");
        }
        if (tag_counts) {
            game.skipped_line = line;
            return;
        }
        game.set_tag("Result", ending);
        if (!unknown) add_tag("OriginalResult", stated, line);
    }

    [[nodiscard]] bool ends_with(item_kind kind) const { return !game.items.empty() && game.items.back().kind == kind; }
    [[nodiscard]] bool is_full() const { return full_; }

private:
    // Lets an item be built in its place, so that its text is copied once.
    struct item_maker {
        item_kind kind;
        std::string_view text;
        std::size_t line;
        int number;
        bool mid_turn;

        operator record_item() const { return {kind, std::string(text), line, number, mid_turn}; }
    };

    HOPSTONE_INLINE bool has_room_for(std::size_t bytes, std::size_t line) {
        if (full_) return false;
        bytes_ += bytes;
        if (bytes_ > max_record_bytes) refuse_size(line, max_record_bytes, "bytes in one game");
        return !full_;
    }

    std::size_t bytes_ = 0;
    bool full_ = false;
    bool strict_;
};

}  // namespace hopstone::detail
