#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include <hopstone/board/cell.hpp>
#include <hopstone/core/result.hpp>

#include "hopstone.h"

// The conventions of hopstone.h. Inside `guarded`, a call fails by throwing, as reading a failed `result` does.

namespace hopstone::c_api {

/// A fault in the call itself, rather than a refusal by the rules.
struct misuse {
    hopstone_status status;
    detail::fixed_text<160> message;
};

template <class... Parts>
[[noreturn]] void fail(hopstone_status status, const Parts&... parts) {
    throw misuse{status, decltype(misuse::message)::join(parts...)};
}

/// Turns the exception that is being handled into a status, and keeps its message for this thread.
hopstone_status status_of_exception() noexcept;

template <class Call>
hopstone_status guarded(Call call) noexcept {
    try {
        call();
        return HOPSTONE_OK;
    } catch (...) {
        return status_of_exception();
    }
}

template <class T>
T& required(T* pointer, std::string_view name) {
    if (pointer == nullptr) fail(HOPSTONE_NULL_POINTER, "the argument '", name, "' is a null pointer");
    return *pointer;
}

inline std::string_view required_text(const char* text, std::string_view name) { return &required(text, name); }
inline std::string_view optional_text(const char* text) { return text != nullptr ? text : ""; }

template <class T>
void set_optional(T* output, std::type_identity_t<T> value) {
    if (output != nullptr) *output = value;
}

/// Where a new handle goes. It is null until there is one.
template <class Handle>
Handle*& cleared(Handle** output, std::string_view name) {
    return required(output, name) = nullptr;
}

inline void check_index(std::size_t index, std::size_t count, std::string_view noun) {
    if (index >= count) fail(HOPSTONE_BAD_ARGUMENT, "there is no ", noun, ' ', index, ": there are ", count);
}

inline void check_flags(std::uint32_t flags, std::uint32_t known, std::string_view name) {
    if ((flags & ~known) != 0) fail(HOPSTONE_BAD_ARGUMENT, "'", name, "' has the unknown flags ", flags & ~known);
}

inline int player_among(int players, std::int32_t player) {
    if (player >= 0 && player < players) return player;
    fail(HOPSTONE_BAD_ARGUMENT, "there is no player ", player, ": they run from 0 to ", players - 1);
}

/// The field that a struct begins with. `first_size` is what it was when the struct was released.
inline void check_size(std::size_t size, std::size_t first_size, std::string_view name, std::string_view type) {
    constexpr std::size_t largest = 1024;
    if (size >= first_size && size <= largest) return;
    fail(HOPSTONE_BAD_ARGUMENT, name, "->size is ", size, ": set it to sizeof(", type, ')');
}

template <class Struct>
inline constexpr bool has_no_padding = std::has_unique_object_representations_v<Struct>;

/// The standard's test refuses any `double`.
template <>
inline constexpr bool has_no_padding<hopstone_bot_options> =
    sizeof(hopstone_bot_options) == sizeof(size_t) + sizeof(const char*) + 4 * sizeof(uint64_t) + sizeof(double);

/// Reads an optional struct that begins with its size, and had `first_size` bytes when it was released. A caller with
/// an earlier header gets the defaults of the fields that it lacks. One with a later header may pass a longer struct,
/// as long as it asks for nothing that this library lacks.
template <class Struct>
Struct known_fields(const Struct* given, std::size_t first_size, std::string_view name, std::string_view type) {
    static_assert(
        has_no_padding<Struct>,
        "a field that a later version put in the padding would be read from what earlier callers leave there");
    Struct known{};
    if (given == nullptr) return known;
    check_size(given->size, first_size, name, type);
    const std::size_t shared = std::min(given->size, sizeof known);
    const auto later = std::span(reinterpret_cast<const char*>(given), given->size).subspan(shared);
    if (std::any_of(later.begin(), later.end(), [](char byte) { return byte != 0; })) {
        fail(HOPSTONE_BAD_ARGUMENT, "the ", name, " use a field that version ", hopstone_version(), " does not have");
    }
    std::memcpy(&known, given, shared);
    return known;
}

/// The part of a caller's buffer that a list of `size` items needs.
template <class T>
std::span<T> room_for(std::size_t size, T* items, std::size_t capacity, std::size_t* count) {
    if (capacity != 0) required(items, "buffer");
    required(count, "count") = size;
    if (size > capacity)
        fail(HOPSTONE_SHORT_BUFFER, "the buffer holds ", capacity, " items, and ", size, " are needed");
    return {items, size};
}

template <class Numbers>
void write_numbers(const Numbers& source, std::int32_t* items, std::size_t capacity, std::size_t* count) {
    const std::span room = room_for(static_cast<std::size_t>(source.size()), items, capacity, count);
    std::copy(source.begin(), source.end(), room.begin());
}

template <class Cells>
void write_cells(const Cells& source, std::int32_t* cells, std::size_t capacity, std::size_t* count) {
    const std::span room = room_for(static_cast<std::size_t>(source.size()), cells, capacity, count);
    std::transform(source.begin(), source.end(), room.begin(), [](cell place) { return place.index(); });
}

inline void write_text(std::string_view source, char* text, std::size_t capacity, std::size_t* length) {
    if (capacity != 0) required(text, "text") = '\0';
    set_optional(length, source.size());
    if (source.size() >= capacity) {
        fail(HOPSTONE_SHORT_BUFFER, "the buffer holds ", capacity, " bytes, and ", source.size() + 1, " are needed");
    }
    text[source.copy(text, source.size())] = '\0';
}

}  // namespace hopstone::c_api
