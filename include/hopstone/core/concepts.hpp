#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include <hopstone/core/compile_once.hpp>
#include <hopstone/core/result.hpp>
#include <hopstone/core/small_set.hpp>

namespace hopstone {

namespace detail {

template <class V>
concept has_name = std::is_pointer_v<decltype(&V::name)> && std::convertible_to<decltype(V::name), std::string_view>;

template <class V>
concept has_board = requires { typename V::board; };

template <class V>
concept has_rules = std::is_pointer_v<decltype(&V::rules)>;

template <class T>
inline constexpr bool unwrapped = true;

template <class T>
inline constexpr bool unwrapped<result<T>> = false;

}  // namespace detail

/// A game as data: a type with a `name`, a `board` and `rules`, and perhaps a one-line `description`.
template <class V>
concept variant = detail::has_name<V> && detail::has_board<V> && detail::has_rules<V>;

/// A choice of variants, for the functions that find a game by its name or its record. Only these are compiled.
template <class... V>
struct variant_list {};

namespace detail {

template <class T>
inline constexpr bool is_variant_list = false;

template <class... V>
inline constexpr bool is_variant_list<variant_list<V...>> = true;

template <class T>
concept some_variants = is_variant_list<T>;

}  // namespace detail

/// A position of any family, or `any_position`. Use this concept in generic code. No type outside the library models
/// it.
template <class P>
concept playable = detail::unwrapped<P> &&  // A result may hold an error: test it, then pass *result.
                   std::is_nothrow_copy_constructible_v<P> && std::equality_comparable<P> &&
                   requires(const P& position, const typename P::move_type& move) {
                       position.legal_moves();
                       { position.count_moves() } -> std::same_as<std::size_t>;
                       { position.after(move) } -> std::same_as<result<P>>;
                       { position.after_unchecked(move) } -> std::same_as<P>;
                       { position.to_move() } -> std::same_as<int>;
                       { position.winners() } -> std::same_as<player_set>;
                       { position.hash() } -> std::same_as<std::uint64_t>;
                   };

namespace detail {

template <variant V>
constexpr std::string_view description_of() {
    if constexpr (requires { V::description; }) {
        return V::description;
    } else {
        return {};
    }
}

}  // namespace detail

}  // namespace hopstone
