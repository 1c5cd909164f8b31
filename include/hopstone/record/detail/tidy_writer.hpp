#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/record/detail/commands.hpp>
#include <hopstone/record/detail/layout.hpp>
#include <hopstone/record/detail/visitor.hpp>

namespace hopstone::detail {

/// Writes a game's items in the standard's own form: regular numbers, and moves in one notation.
class tidy_writer final : public record_visitor {
public:
    /// `start` is the game's start, whose text is that of the FEN tag.
    tidy_writer(const variant_info& game, record_layout layout, const record_step& start)
        : game_(game), layout_(layout) {
        note_number(start);
    }

    void play(const record_step& step) override {
        if (step.kind != node_kind::move) {
            const bool is_event = step.kind != node_kind::setup;
            keep({is_event ? item_kind::comment : item_kind::setup, std::string(step.text), step.line, 0, false,
                  is_event});
            return is_event ? void() : note_number(step);
        }
        show_number(step.number);
        // A guess stays as short as it was, so that it does not become fact.
        std::string text = step.text.empty() ? layout_.spell(game_, step.move, step.cells) : std::string(step.text);
        const int number = !step.mid_turn || interrupted_ ? step.number : 0;
        items_.push_back({item_kind::move, std::move(text), step.line, number, number != 0 && step.mid_turn});
        interrupted_ = false;
    }

    void keep(const record_item& item) override {
        const bool is_mark = item.kind == item_kind::strength || item.kind == item_kind::nag;
        const bool is_passed_over =
            is_mark || (item.kind == item_kind::comment && (!item.is_event || game_.family != family::halma));
        if (!is_passed_over) show_number(item.kind == item_kind::move ? item.number : 1);
        interrupted_ = interrupted_ || !is_mark;
        items_.push_back(item);
    }

    [[nodiscard]] item_kind last_kind() const { return items_.empty() ? item_kind::comment : items_.back().kind; }

    std::vector<record_item> items() && {
        show_number(1);
        return std::move(items_);
    }

private:
    // A reader takes the number of a set-up from its F field, or from the next move, and else starts at 1.
    void note_number(const record_step& start) {
        const bool has_field = start.text.find(":F") != std::string_view::npos;
        if (!start.text.empty() && !has_field) unshown_ = {items_.size(), start.number};
    }

    // `apparent` is what a reader would take. A comment that only looks like the command must not be taken for it.
    void show_number(int apparent) {
        if (!unshown_) return;
        const auto [index, number] = *std::exchange(unshown_, std::nullopt);
        const bool is_mimicked = index < items_.size() && items_[index].text.starts_with(number_command);
        if (!is_mimicked && apparent == number) return;
        items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(index),
                      {item_kind::comment, std::string(number_command) + std::to_string(number) + ']'});
    }

    const variant_info& game_;
    record_layout layout_;
    std::vector<record_item> items_;
    /// The next move needs its number again.
    bool interrupted_ = true;
    /// Where the last set-up ends, and its move number, until a move shows that.
    std::optional<std::pair<std::size_t, int>> unshown_;
};

/// Routes and ranges grow when they are written out, and remarks between games join the next.
inline result<void> check_size(const record& game) {
    std::size_t bytes = 0;
    for (const record_tag& tag : game.tags) bytes += tag.name.size() + tag.value.size();
    for (const record_item& item : game.items) bytes += item.text.size();
    if (bytes <= max_record_bytes && game.items.size() <= max_record_items) return {};
    return error(errc::too_large, "written out, the game has more than ", max_record_bytes, " bytes or ",
                 max_record_items, " moves and annotations");
}

}  // namespace hopstone::detail
