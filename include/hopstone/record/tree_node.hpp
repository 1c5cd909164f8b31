#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/play/game_event.hpp>

namespace hopstone {

/// What a node of a `game_tree` does. The first six kinds have the same numbers as in `event_kind`.
enum class node_kind : std::uint8_t {
    move,
    resignation,
    agreed_draw,
    claimed_draw,
    timeout,
    absence,
    start,
    setup,
    draw_offer,
    draw_refusal,
};

namespace detail {

constexpr node_kind node_kind_of(event_kind kind) {
    return static_cast<node_kind>(static_cast<int>(kind) + (kind > event_kind::absence ? 2 : 0));
}

/// Precondition: the kind is neither `start` nor `setup`.
constexpr event_kind event_kind_of(node_kind kind) {
    return static_cast<event_kind>(static_cast<int>(kind) - (kind > node_kind::setup ? 2 : 0));
}

}  // namespace detail

/// The kind's name as it is spelt in C++, such as "agreed_draw".
constexpr std::string_view to_string(node_kind kind) {
    return kind == node_kind::start   ? "start"
           : kind == node_kind::setup ? "setup"
                                      : to_string(detail::event_kind_of(kind));
}

/// A copy of all that a `game_tree` holds about one node.
struct tree_node {
    int id = 0;
    std::optional<int> parent{};
    /// The child that continues this line, if any. It is then the first of `children`.
    std::optional<int> next{};
    /// Each child other than `next` begins a variation.
    std::vector<int> children{};

    node_kind kind = node_kind::start;
    /// The player who moved or acted; otherwise, the player who was to move.
    int player = 0;
    /// A move in the record's notation, with its route unless that is the canonical one, or the position of a set-up.
    std::string text{};
    /// The move number. `mid_turn` means that a record writes it with three dots, as in "12...".
    int number = 0;
    bool mid_turn = false;
    /// False from an illegal or damaged move on. Such nodes are only text, and the cursor cannot go there.
    bool is_legal = true;

    std::string comment{};
    std::string comment_before{};
    /// A mark of move strength, such as "!?".
    std::string mark{};
    std::vector<int> nags{};
    /// The time left on the player's clock after the move.
    std::optional<std::int64_t> clock_ms{};

    friend bool operator==(const tree_node&, const tree_node&) = default;
};

}  // namespace hopstone
