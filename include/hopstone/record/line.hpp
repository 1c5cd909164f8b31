#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/play/status.hpp>
#include <hopstone/play/work_limit.hpp>
#include <hopstone/record/detail/move_reader.hpp>
#include <hopstone/record/reader.hpp>

namespace hopstone {
namespace detail {

/// Rewrites "3228" as "32-28". In a file such digits are more often a year or a typo, so the lexer refuses them.
inline std::string with_runs_of_squares_parted(std::string_view text) {
    std::string parted;
    while (!text.empty()) {
        const std::size_t digits = (std::min)(text.find_first_not_of("0123456789"), text.size());
        const bool alone = parted.empty() || ascii::is_one_of(parted.back(), " \t\r\n.,;");
        const bool is_run = alone && digits % 2 == 0 && !text.substr(digits).starts_with('.');
        const std::size_t size = std::max<std::size_t>(digits, 1);
        for (std::size_t i = 0; i < size; ++i) parted.append(is_run && i > 0 && i % 2 == 0 ? "-" : "") += text[i];
        text.remove_prefix(size);
    }
    return parted;
}

template <playable P>
struct line_move {
    typename P::move_type move;
    /// The cells of its text.
    std::vector<cell> written;
};

template <playable P>
result<std::vector<line_move<P>>> read_line(P position, std::string_view text, std::uint64_t work_limit) {
    const bool is_draughts = position.info().family == family::draughts;
    const std::string line = is_draughts ? with_runs_of_squares_parted(text) : std::string(text);
    record_reader reader("[Event \"\"] " + line);
    record source = *reader.next();
    source.work_limit = work_limit;
    if (source.error) return error(source.error->code, source.error->message);
    if (source.tags.size() > (source.find_tag("Result") != nullptr ? 2U : 1U))
        return error(errc::syntax, "a line has no tags");
    if (reader.next() || source.skipped_line != 0) return error(errc::syntax, "more text follows the end of the line");

    std::vector<line_move<P>> moves;
    move_reader<P> moves_read(source, {.algebraic = position.info().algebraic});
    std::size_t searched = 0;
    const auto matters = [](const record_item& item) {
        return changes_position(item) || item.kind == item_kind::comment;
    };
    for (std::size_t index = 0; (index = find_in_line(source.items, index, matters)) < source.items.size(); ++index) {
        const record_item& item = source.items[index];
        const auto refuse = [&](errc code, const auto&... parts) {
            return error(code, "move ", moves.size() + 1, ' ', parts...);
        };
        if (item.kind == item_kind::setup) return refuse(errc::syntax, "is a set-up");
        if (item.kind == item_kind::comment) {
            // The reader makes a comment of a stray word too, which here is an error.
            searched = (std::min)(line.find('{' + item.text.substr(0, item.text.find_first_of("\n(")), searched),
                                  line.find('(' + item.text.substr(0, item.text.find('\n')), searched));
            if (searched == std::string::npos) return refuse(errc::syntax, quote(item.text), " is not a move");
        }
        if (item.kind != item_kind::move) continue;

        const auto read = moves_read.read(position, index);
        if (!read) {
            const error cause = moves_read.refusal(position, index);
            return refuse(cause.code(), cause.message());
        }
        if (read->unsettled) return refuse(errc::ambiguous_move, moves_read.ambiguity(position, *read, index));
        moves.push_back({read->move, {read->written.cells.begin(), read->written.cells.end()}});
        position = position.after_unchecked(read->move);
        if (const auto quick = check_work(position, work_limit); !quick) return quick.error();
        index = read->last;
    }
    return moves;
}

}  // namespace detail

/// Reads the moves that follow `start`, from UTF-8 text as a record has it: "1. 32 - 28!, 19-23 {sharp} *".
/// It fails at a word that is not a move, an illegal move, a capture that stays ambiguous, or a position that fails
/// `check_work`. Messages count the plies from 1.
template <playable P>
result<std::vector<typename P::move_type>> parse_line(const P& start, std::string_view text,
                                                      std::uint64_t work_limit = default_work_limit) {
    const auto line = detail::read_line(start, text, work_limit);
    if (!line) return line.error();
    std::vector<typename P::move_type> moves;
    for (const auto& each : *line) moves.push_back(each.move);
    return moves;
}

/// Plays such a text in a game, and keeps the routes that it gives. It fails as `parse_line` and `play` do, and the
/// game is then unchanged.
template <playable P>
result<void> play_line(basic_game<P>& game, std::string_view text) {
    const auto line = detail::read_line(game.position(), text, game.settings().work_limit);
    if (!line) return line.error();
    basic_game<P> longer = game;
    for (const auto& [move, written] : *line) {
        if (const auto open = longer.check_not_over(); !open) {
            return error(open.error().code(), "move ", longer.plies() - game.plies() + 1, ": ", open.error().message(),
                         ". ", status_text(longer));
        }
        longer.play_unchecked(move, written);
    }
    game = std::move(longer);
    return {};
}

}  // namespace hopstone
