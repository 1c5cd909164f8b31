#pragma once

#include <utility>

#include <hopstone/record/detail/replayer.hpp>
#include <hopstone/record/record.hpp>
#include <hopstone/record/replay_report.hpp>

namespace hopstone::inline v1 {
namespace detail {

template <class Variant>
record tidy_as(const record& game, Variant rules) {
    tidy_writer clean;
    clean.game.tags = game.tags;
    auto report = replayer(game, rules, &clean).run();

    record out = report.error ? game : std::move(clean.game);
    out.number = game.number;
    out.line = game.line;
    out.warnings = std::move(report.warnings);
    out.error = std::move(report.error);
    return out;
}

}  // namespace detail

/// Plays through a record under the rules of `V`, whichever game its tags name. It does not stop at a draw.
template <variant V>
replay_report<hopstone::position<V>> replay(const record& game) {
    return detail::replayer(game, detail::static_variant<V>()).run();
}

/// The same game in the standard's own form: its tags name the game, its moves are numbered afresh, and a capture is
/// short unless that is ambiguous. It carries the warnings of `replay`, and with an error it is otherwise unchanged.
template <variant V>
record tidy(const record& game) {
    return detail::tidy_as(game, detail::static_variant<V>());
}

}  // namespace hopstone::inline v1
