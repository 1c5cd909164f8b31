#pragma once

#include <concepts>
#include <cstddef>
#include <iosfwd>
#include <string>

#include <hopstone/core/detail/compiler.hpp>

// A move's text depends on its position, so a move cannot be printed alone. These declarations only replace the
// compiler's long list of candidate overloads with one sentence.

namespace hopstone {

class any_move;

namespace detail {

template <class T>
concept is_move = requires(const T& move) { move.crowns_in_passing(); } && std::convertible_to<const T&, any_move>;

/// A string that can be a template argument, and so appears in a compiler's error.
template <std::size_t Size>
struct sentence {
    constexpr sentence(const char (&text)[Size]) {
        for (std::size_t i = 0; i < Size; ++i) words[i] = text[i];
    }
    char words[Size]{};
};

/// Deleted, and not asserted, because test frameworks ask whether `out << value` compiles before they use it.
template <sentence Advice>
struct mistake {
    template <is_move Move>
    mistake(const Move&) = delete;
};

using move_without_position = mistake<"a move's text depends on its position: write to_string(position, move)">;

}  // namespace detail

void operator<<(std::ostream& out, detail::move_without_position move);

template <detail::is_move Move>
std::string to_string(const Move& /*move*/) {
    static_assert(!detail::is_move<Move>, "a move's text depends on its position: write to_string(position, move)");
    return {};
}

// Each family's moves find them by argument-dependent lookup.
namespace draughts {
using hopstone::operator<<, hopstone::to_string;
}
namespace halma {
using hopstone::operator<<, hopstone::to_string;
}

}  // namespace hopstone
