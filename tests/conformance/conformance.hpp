#pragma once

// The conformance suite plays seeded random games in the library and in the slow reference at once, and compares all
// that a position can say. It needs no test framework. docs/reference/adding-a-game.md shows how to run it on your own
// variant.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <hopstone/runtime/any_position.hpp>
#include <reference/game.hpp>

namespace hopstone::conformance {

struct effort {
    /// How many to compare. A quarter come from games that begin at the start, and the rest from random set-ups.
    int positions = 1000;
    std::uint64_t seed = 1;
};

struct report {
    /// The first disagreement and its position; empty if there was none.
    std::string fault;
    // What the games came across.
    int positions = 0;
    int captures = 0;
    int endings = 0;

    [[nodiscard]] bool passed() const { return fault.empty(); }
};

/// Checks what only a typed position can do. Returns the name of what is wrong, or nothing.
using typed_check = std::string (*)(const any_position&);

/// The reference game with the same board, camps, rules and seats as a starting position.
std::unique_ptr<reference::game> reference_for(const any_position& start);

/// Compares a game with a reference whose first player is the one to move at `start`.
report compare(const any_position& start, const reference::game& expected, effort wanted = {},
               typed_check more = nullptr);

template <variant V, isa::tag Isa>
bool counts_replies(const position<V>& now, Isa path) {
    // With eight directions, a crowded position has hundreds of replies that each take a long search.
    if constexpr (draughts::variant<V>) {
        if (!detail::plays_in_columns<position<V>> && now.setup().occupied().size() > 12) return true;
    }
    std::uint64_t replies = 0;
    for (const auto& move : now.legal_moves()) replies += now.after_unchecked(move).count_moves(isa::portable{});
    return now.count_replies(path) == replies;
}

template <variant V, isa::tag Isa>
bool lists_next_positions(const position<V>& now, Isa path) {
    if constexpr (draughts::variant<V>) {
        typename position<V>::position_list listed;
        now.append_next_positions(listed, path);
        const auto moves = now.legal_moves();
        const auto follows = [&](const auto& move, const position<V>& next) {
            return now.after_unchecked(move) == next;
        };
        return std::equal(moves.begin(), moves.end(), listed.begin(), listed.end(), follows);
    }
    return true;
}

template <variant V>
std::string check_typed(const any_position& erased) {
    using move_type = typename hopstone::position<V>::move_type;
    const hopstone::position<V> position = *erased.as<V>();
    const auto moves = position.legal_moves();
    const auto same = [&](const auto& other) {
        return std::equal(moves.begin(), moves.end(), other.begin(), other.end());
    };

    std::string fault;
    isa::for_each_supported([&](auto path) {
        if (!same(position.legal_moves(path))) fault = "legal_moves on " + std::string(path.name);
        if (position.count_moves(path) != moves.size()) fault = "count_moves on " + std::string(path.name);
        if (!counts_replies(position, path)) fault = "count_replies on " + std::string(path.name);
        if (!lists_next_positions(position, path)) fault = "next_positions on " + std::string(path.name);
    });

    for (const std::size_t spare : {0U, 1U, 5000U}) {
        std::vector<move_type> buffer(moves.size() + spare);
        const auto written = position.legal_moves(std::span(buffer));
        // Only so many moves as fit a list's inline storage can be found without room to spare.
        if (!written && spare < 5000 && moves.size() > moves.inline_capacity) continue;
        if (!written || !same(std::span(buffer).first(*written))) fault = "legal_moves into a buffer";
    }
    if (!moves.empty()) {
        std::vector<move_type> buffer(moves.size() - 1);
        const auto written = position.legal_moves(std::span(buffer));
        if (written || written.error().code() != errc::too_large) fault = "legal_moves into too small a buffer";
        const auto next = position.after(moves.front());
        if (!next || any_position(*next) != erased.after_unchecked(moves.front())) fault = "after";
    }

    std::vector<move_type> visited;
    position.for_each_move([&](const move_type& move) { visited.push_back(move); });
    if (!same(visited)) fault = "for_each_move";
    for (int player = 0; player < position.players(); ++player) {
        if (position.pieces_of(player) != erased.pieces_of(player)) fault = "pieces_of";
    }
    return fault;
}

/// Runs the whole suite on a variant. Precondition: the game can start with these options.
template <variant V>
report check(const options& chosen = {}, effort wanted = {}) {
    const any_position start = *any_variant::of<V>().start(chosen);
    return compare(start, *reference_for(start), wanted, check_typed<V>);
}

}  // namespace hopstone::conformance
