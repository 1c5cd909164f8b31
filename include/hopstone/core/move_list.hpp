#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

#include <hopstone/core/detail/compiler.hpp>
#include <hopstone/core/result.hpp>

namespace hopstone {

/// A list that never truncates: the first `Inline` moves need no allocation, and more spill to the heap.
template <class Move, std::size_t Inline>
class move_list {
    static_assert(std::is_trivial_v<Move>, "the inline storage is left uninitialised");

public:
    using value_type = Move;
    using iterator = Move*;
    using const_iterator = const Move*;
    static constexpr std::size_t inline_capacity = Inline;

    // Not defaulted, so that `move_list{}` does not clear the storage.
    HOPSTONE_INLINE constexpr move_list() {
        if (std::is_constant_evaluated()) {
            for (std::size_t i = 0; i < Inline; ++i) inline_[i] = Move{};
        }
    }
    constexpr move_list(const move_list& other) : move_list() { append(other); }
    constexpr move_list(move_list&& other) noexcept : move_list() { *this = std::move(other); }
    HOPSTONE_INLINE constexpr ~move_list() {
        if (heap_ != nullptr) delete[] heap_;  // The test saves a call.
    }

    constexpr move_list& operator=(const move_list& other) {
        if (this == &other) return *this;
        clear();
        append(other);
        return *this;
    }
    constexpr move_list& operator=(move_list&& other) noexcept {
        if (other.heap_ == nullptr) {
            *this = std::as_const(other);
        } else if (this != &other) {
            delete[] std::exchange(heap_, std::exchange(other.heap_, nullptr));
            capacity_ = std::exchange(other.capacity_, Inline);
            size_ = std::exchange(other.size_, 0);
        }
        return *this;
    }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr std::size_t capacity() const { return capacity_; }
    constexpr Move* data() { return heap_ != nullptr ? heap_ : inline_; }
    [[nodiscard]] constexpr const Move* data() const { return heap_ != nullptr ? heap_ : inline_; }
    constexpr iterator begin() { return data(); }
    constexpr iterator end() { return data() + size_; }
    [[nodiscard]] constexpr const_iterator begin() const { return data(); }
    [[nodiscard]] constexpr const_iterator end() const { return data() + size_; }

    /// Precondition, here and for `front`: the move exists.
    constexpr Move& operator[](std::size_t index) {
        assert(index < size_);
        return data()[index];
    }
    constexpr const Move& operator[](std::size_t index) const {
        assert(index < size_);
        return data()[index];
    }
    [[nodiscard]] constexpr const Move& front() const { return (*this)[0]; }

    [[nodiscard]] constexpr bool contains(const Move& wanted) const {
        for (const Move& listed : *this) {
            if (listed == wanted) return true;
        }
        return false;
    }

    constexpr void clear() { size_ = 0; }

    HOPSTONE_INLINE constexpr void push_back(Move added) {
        if (size_ == capacity_) reserve(2 * capacity_);
        data()[size_++] = added;
    }

    /// Adds moves of this type, or of one that converts to it.
    template <class Range>
    constexpr void append(const Range& added) {
        reserve(size_ + added.size());
        for (const auto& item : added) data()[size_++] = item;
    }

    /// Keeps the moves that `wanted` accepts, in their order.
    template <class Predicate>
    constexpr void keep_if(Predicate wanted) {
        Move* kept = data();
        for (const Move& listed : *this) {
            if (wanted(listed)) *kept++ = listed;
        }
        size_ = static_cast<std::size_t>(kept - data());
    }

    constexpr void reserve(std::size_t wanted) {
        if (wanted > capacity_) spill(wanted);
    }

    /// Sets the size after moves were written through `data()`. Precondition: `size <= capacity()`.
    constexpr void set_size(std::size_t size) {
        assert(size <= capacity_);
        size_ = size;
    }

private:
    HOPSTONE_NOINLINE constexpr void spill(std::size_t capacity) {
        Move* const larger = new Move[capacity];
        for (std::size_t i = 0; i < size_; ++i) larger[i] = data()[i];
        delete[] std::exchange(heap_, larger);
        capacity_ = capacity;
    }

    Move* heap_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = Inline;
    // In a union, since GCC 12 wants a public constructor for any other array.
    union {
        Move inline_[Inline];
    };
};

namespace detail {

constexpr error too_many_moves(std::size_t room) {
    return error(errc::too_large, "the position has more moves than the ", room, " that the buffer holds");
}

/// Copies moves to a caller's buffer, or leaves it alone if they do not fit.
template <class Move>
constexpr result<std::size_t> copy_moves(std::span<const Move> moves, std::span<Move> buffer) {
    if (moves.size() > buffer.size()) return too_many_moves(buffer.size());
    for (std::size_t i = 0; i < moves.size(); ++i) buffer[i] = moves[i];
    return moves.size();
}

}  // namespace detail

}  // namespace hopstone
