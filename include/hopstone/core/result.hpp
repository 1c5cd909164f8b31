#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include <hopstone/core/error.hpp>

namespace hopstone {

/// Thrown when a failed result is read as a value. Without exceptions, the message is printed and the program aborts.
class bad_result : public std::runtime_error {
public:
    explicit bad_result(const hopstone::error& cause) : std::runtime_error(cause.message()), cause_(cause) {}
    [[nodiscard]] const hopstone::error& error() const { return cause_; }

private:
    hopstone::error cause_;
};

namespace detail {

[[noreturn]] HOPSTONE_COLD inline void raise(const error& cause) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw bad_result(cause);
#else
    std::fprintf(stderr, "hopstone: %s\n", cause.message().c_str());
    std::abort();
#endif
}

[[noreturn]] HOPSTONE_COLD inline void raise_lack_of_error() {
    raise(error(errc::not_available, "the result holds a value, and so has no error"));
}

// These do the work of `std::variant`, which is slow to instantiate for each type of result.

/// A value or an error, in the same bytes.
template <class T>
struct overlaid {
    constexpr explicit overlaid(const T& held) : content(held), full(true) {}
    constexpr explicit overlaid(const error& held) : cause(held), full(false) {}

    [[nodiscard]] constexpr bool has_value() const { return full; }
    constexpr T& value() { return content; }
    [[nodiscard]] constexpr const T& value() const { return content; }

    union {
        T content;
        error cause;
    };
    bool full;
};

/// The same for a value that has its own copying or destructor.
template <class T>
struct side_by_side {
    constexpr explicit side_by_side(const T& held) : content(held), nothing() {}
    constexpr explicit side_by_side(T&& held) : content(std::move(held)), nothing() {}
    constexpr explicit side_by_side(const error& held) : cause(held) {}

    [[nodiscard]] constexpr bool has_value() const { return content.has_value(); }
    constexpr T& value() { return *content; }
    [[nodiscard]] constexpr const T& value() const { return *content; }

    std::optional<T> content;
    union {
        char nothing;
        error cause;
    };
};

}  // namespace detail

/// A value or an error, like `std::expected`. Every access to the value is checked (see `bad_result`).
template <class T>
class [[nodiscard]] result {
public:
    constexpr result(const T& value) : held_(value) {}
    constexpr result(T&& value) : held_(std::move(value)) {}
    constexpr result(const hopstone::error& cause) : held_(cause) {}

    [[nodiscard]] constexpr bool has_value() const { return held_.has_value(); }
    constexpr explicit operator bool() const { return has_value(); }

    constexpr T& value() & { return checked(*this); }
    constexpr const T& value() const& { return checked(*this); }
    constexpr T value() && { return std::move(checked(*this)); }

    constexpr T& operator*() & { return value(); }
    constexpr const T& operator*() const& { return value(); }
    constexpr T operator*() && { return std::move(value()); }
    constexpr T* operator->() { return &value(); }
    constexpr const T* operator->() const { return &value(); }

    /// Precondition: there is no value.
    [[nodiscard]] constexpr const hopstone::error& error() const {
        if (has_value()) detail::raise_lack_of_error();
        return held_.cause;
    }

private:
    template <class Self>
    static constexpr auto& checked(Self& self) {
        if (!self.has_value()) detail::raise(self.held_.cause);
        return self.held_.value();
    }

    std::conditional_t<std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T>, detail::overlaid<T>,
                       detail::side_by_side<T>>
        held_;
};

/// Success, written `return {};`, or an error.
template <>
class [[nodiscard]] result<void> {
public:
    constexpr result() : held_('\0') {}
    constexpr result(const hopstone::error& cause) : held_(cause) {}

    [[nodiscard]] constexpr bool has_value() const { return held_.has_value(); }
    constexpr explicit operator bool() const { return has_value(); }

    /// Throws if this is an error (see `bad_result`).
    constexpr void value() const { held_.value(); }

    /// Precondition: this is an error.
    [[nodiscard]] constexpr const hopstone::error& error() const { return held_.error(); }

private:
    result<char> held_;
};

}  // namespace hopstone
