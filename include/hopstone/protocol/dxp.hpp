#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/protocol/detail/dxp_fields.hpp>

// Reading and writing DXP, for both ends. Nothing here does I/O.

namespace hopstone::dxp {

/// Reads one message, without its NUL. In a name or a chat, any byte that is not printable ASCII becomes '?'.
inline result<message> parse_message(std::string_view text) {
    if (text.size() > max_message_bytes) {
        return error(errc::too_large, "a DXP message has at most ", max_message_bytes, " characters");
    }
    return detail::dxp_reader(text).read();
}

/// The bytes to send, with the NUL at their end. Text is cut to fit, but a number that does not fit is refused.
inline result<std::string> encode(const message& sent) {
    result<std::string> bytes = detail::dxp_writer().write(sent);
    if (bytes) *bytes += '\0';
    return bytes;
}

/// Splits the bytes from a socket into messages, wherever the reads begin and end.
class decoder {
public:
    void feed(std::string_view bytes) {
        unread_.erase(0, std::exchange(taken_, 0));
        unread_ += bytes;
    }

    /// The next message or its error, or nothing until more bytes are fed. After an error, reading goes on after the
    /// next NUL. A message that is too long is refused before it ends, and its bytes are not kept.
    std::optional<result<message>> next() {
        for (;;) {
            const std::size_t end = (std::min)(unread_.find('\0', taken_), unread_.size());
            const bool whole = end < unread_.size();
            const std::string_view text = std::string_view(unread_).substr(taken_, end - taken_);
            if (!whole && !skipping_ && text.size() <= max_message_bytes) return std::nullopt;

            taken_ = whole ? end + 1 : end;
            const bool already_refused = std::exchange(skipping_, !whole);
            if (!already_refused && !text.empty()) return parse_message(text);
            if (!whole) return std::nullopt;
        }
    }

private:
    std::string unread_;
    std::size_t taken_ = 0;
    bool skipping_ = false;
};

/// The message for a move of a 10x10 game.
inline move write_move(const any_move& played, int seconds = 0) {
    return {std::clamp(seconds, 0, 9999), played.from(), played.to(), played.captured()};
}

/// The legal move that a message means, or why there is none.
template <playable P>
result<typename P::move_type> read_move(const P& position, const move& received) {
    for (const cell end : {received.from, received.to}) {
        if (!position.info().board.contains(end)) return detail::no_such_index(position.info(), end);
    }
    return detail::move_with_effect(position, received.from, received.to, received.captured);
}

}  // namespace hopstone::dxp
