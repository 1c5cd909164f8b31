#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <hopstone/record/record.hpp>

// Looking ahead in the flat list of a record's items.
namespace hopstone::detail {

constexpr bool is_move_item(const record_item& item) { return item.kind == item_kind::move; }
constexpr bool changes_position(const record_item& item) { return is_move_item(item) || item.kind == item_kind::setup; }
/// A move, a set-up or an event.
constexpr bool is_step_item(const record_item& item) { return changes_position(item) || item.is_event; }
constexpr bool opens_variation(const record_item& item) { return item.kind == item_kind::variation_start; }

/// The index of the first item from `index` on that passes the test, or else of the end of that line of play: its
/// closing bracket, or `items.size()`. The items inside the line's variations are not tested.
template <class Test>
std::size_t find_in_line(std::span<const record_item> items, std::size_t index, Test test) {
    for (std::size_t depth = 0; index < items.size() && (depth > 0 || !test(items[index])); ++index) {
        if (opens_variation(items[index])) ++depth;
        if (items[index].kind == item_kind::variation_end && depth-- == 0) break;
    }
    return index;
}

/// The item at `index` if it is of this kind, and otherwise null.
inline const record_item* item_if(std::span<const record_item> items, std::size_t index, item_kind kind) {
    return index < items.size() && items[index].kind == kind ? &items[index] : nullptr;
}

/// The first move of the main line, or null. Variations do not count, since saving may change their order.
inline const record_item* first_move(const record& source) {
    return item_if(source.items, find_in_line(source.items, 0, is_move_item), item_kind::move);
}

/// The FEN tag or else a set-up before the first move. It is empty if there is neither.
inline std::string_view first_set_up(const record& source) {
    if (const std::string_view fen = source.tag("FEN"); !fen.empty()) return fen;
    const record_item* item = item_if(source.items, find_in_line(source.items, 0, changes_position), item_kind::setup);
    return item != nullptr ? std::string_view(item->text) : std::string_view();
}

}  // namespace hopstone::detail
