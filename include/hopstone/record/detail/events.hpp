#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <hopstone/play/game.hpp>
#include <hopstone/record/detail/ascii.hpp>
#include <hopstone/text/printable.hpp>

// Resignations and draws, for which PDN has no words. Each is a comment of its own, which other programs pass over.
namespace hopstone::inline v1::detail {

inline constexpr std::string_view resign_command = "[%resign ";
inline constexpr std::string_view agreed_draw_command = "[%draw agreed]";
inline constexpr std::string_view claimed_draw_command = "[%draw claimed]";

/// Precondition: the event is not a move.
template <playable P>
std::string event_comment(const P& position, event_kind kind, int player) {
    if (kind == event_kind::resignation) return std::string(resign_command) + player_label(position, player) + ']';
    return std::string(kind == event_kind::agreed_draw ? agreed_draw_command : claimed_draw_command);
}

/// A comment as the writer leaves it, so that it means the same once it is saved.
inline std::string as_written(std::string_view comment) { return std::string(ascii::trim(printable(comment, "\n\t"))); }

inline std::optional<event_kind> event_in(std::string_view text) {
    if (text.find("[%resign") == std::string_view::npos && text.find("[%draw") == std::string_view::npos)
        return std::nullopt;
    const std::string comment = as_written(text);
    if (comment == agreed_draw_command) return event_kind::agreed_draw;
    if (comment == claimed_draw_command) return event_kind::claimed_draw;
    if (comment.starts_with(resign_command) && comment.find(']') == comment.size() - 1) return event_kind::resignation;
    return std::nullopt;
}

/// Precondition: the comment is a resignation.
template <playable P>
result<int> resigner_in(const P& position, const player_order& resigned, std::string_view comment) {
    const std::string command = as_written(comment);
    std::string_view rest = std::string_view(command).substr(resign_command.size());
    const std::string_view label = ascii::trim(ascii::take_field(rest, "]"));
    const player_set left =
        position.visit_setup([&](const auto& game, const auto& placed) { return contenders(game, placed, resigned); });
    for (const int player : left) {
        if (same_letters(player_label(position, player), label)) return player;
    }
    return error(errc::not_available, quote(label), " is not playing, and cannot resign");
}

}  // namespace hopstone::inline v1::detail
