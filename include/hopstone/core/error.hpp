#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include <hopstone/core/detail/fixed_text.hpp>
#include <hopstone/core/errc.hpp>
#include <hopstone/core/refusal.hpp>
#include <hopstone/core/version.hpp>

namespace hopstone {

namespace detail {

/// Appends the end of a message, such as a long list of choices, to its beginning.
using message_ending = void (*)(std::string& message);

inline constexpr std::optional<refusal> no_refusal;

}  // namespace detail

/// An error code for programs, a message for people and, for an error in a text, its offset. Constructing an error
/// never allocates, and the message of a refused move is formatted only by `message()`.
class error {
public:
    /// The message is the concatenation of the parts, which are strings, characters and integers.
    template <class... Parts>
    HOPSTONE_INLINE constexpr explicit error(errc code, const Parts&... parts)
        : error(code, {detail::text_part(parts)...}) {}

    /// A refused move. The code and the message follow from the refusal.
    HOPSTONE_COLD constexpr explicit error(const hopstone::refusal& why)
        : held_(why), code_(why.code()), refused_(true), has_words_(false) {}

    [[nodiscard]] constexpr errc code() const { return code_; }

    [[nodiscard]] HOPSTONE_COLD std::string message() const {
        std::string text(has_words_ ? words() : held_->in_english());
        if (ending_ != nullptr) ending_(text);
        return text;
    }

    /// Why a move was refused, as data. Other errors have none.
    [[nodiscard]] constexpr const std::optional<hopstone::refusal>& refusal() const {
        return refused_ ? held_ : detail::no_refusal;
    }

    /// The byte offset of the fault, if the error is about a text.
    [[nodiscard]] constexpr std::optional<std::size_t> offset() const {
        return offset_ != nowhere ? std::optional(offset_) : std::nullopt;
    }

    /// A copy of this error with the given offset.
    [[nodiscard]] HOPSTONE_COLD constexpr error at(std::size_t offset) const {
        error placed = *this;
        placed.offset_ = offset;
        return placed;
    }

    /// A copy of this error that keeps its message and also carries a refusal.
    [[nodiscard]] HOPSTONE_COLD constexpr error because(const hopstone::refusal& why) const {
        error explained = *this;
        *explained.held_ = {why.facts_, why.example()};
        explained.held_->text_.append(has_words_ ? words() : held_->in_english());
        explained.refused_ = explained.has_words_ = true;
        return explained;
    }

    /// A copy of this error. When its message is formatted, `ending` appends to it.
    [[nodiscard]] constexpr error followed_by(detail::message_ending ending) const {
        error longer = *this;
        longer.ending_ = ending;
        return longer;
    }

private:
    static constexpr std::size_t nowhere = ~std::size_t{0};

    HOPSTONE_COLD constexpr error(errc code, std::initializer_list<detail::text_part> parts)
        : held_(hopstone::refusal({}, {})), code_(code) {
        held_->text_.append(parts);
    }

    [[nodiscard]] constexpr std::string_view words() const {
        std::string_view text = held_->text_;
        text.remove_prefix(held_->example_size_);
        return text;
    }

    /// Never empty: it holds the words even if nothing was refused.
    std::optional<hopstone::refusal> held_;
    detail::message_ending ending_ = nullptr;
    std::size_t offset_ = nowhere;
    errc code_;
    bool refused_ = false;
    bool has_words_ = true;
};

}  // namespace hopstone
