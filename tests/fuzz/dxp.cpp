// DXP: the messages do not depend on how the bytes are split, and whatever is accepted reads back the same.

#include <optional>
#include <vector>

#include <hopstone/draughts/position.hpp>
#include <hopstone/draughts/variants.hpp>
#include <hopstone/protocol/dxp.hpp>

#include "fuzz.hpp"

namespace {

using namespace hopstone;
using fuzz::require;

std::vector<std::optional<dxp::message>> decode(std::string_view bytes, std::size_t piece_size) {
    dxp::decoder decoder;
    std::vector<std::optional<dxp::message>> found;
    for (std::size_t at = 0; at < bytes.size(); at += piece_size) {
        decoder.feed(bytes.substr(at, piece_size));
        while (const auto message = decoder.next()) found.push_back(*message ? std::optional(**message) : std::nullopt);
    }
    return found;
}

using international = position<draughts::international>;

/// Follows the game as a peer does.
void follow(international& now, const dxp::message& message) {
    if (const auto* const request = std::get_if<dxp::game_request>(&message); request != nullptr && request->start) {
        if (const result<international> start = international::from(*request->start)) now = *start;
    }
    const auto* const sent = std::get_if<dxp::move>(&message);
    if (sent == nullptr) return;
    const auto move = dxp::read_move(now, *sent);
    if (!move) return;
    require(now.is_legal(*move), "a move that is read is legal");
    require(*dxp::read_move(now, dxp::write_move(*move)) == *move, "a move reads back");
    now = now.after_unchecked(*move);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string_view text = fuzz::as_text(bytes, size);
    const auto messages = decode(text, size);
    require(messages == decode(text, 1 + size % 13), "splitting changes nothing");
    international now = international::start();
    for (const std::optional<dxp::message>& message : messages) {
        if (!message) continue;
        const result<std::string> sent = dxp::encode(*message);
        require(sent.has_value(), "a message that was read can be written");
        require(decode(*sent, sent->size()) == std::vector{message}, "it reads back", *sent);
        fuzz::require_printable(sent->substr(0, sent->find('\0')));
        follow(now, *message);
    }
    return 0;
}
