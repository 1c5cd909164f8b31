#pragma once

#include <set>
#include <string>

#include <hopstone/runtime/registry.hpp>
#include <support/catch.hpp>
#include <support/split.hpp>

namespace hopstone::test {

using texts = std::set<std::string>;

inline any_position position(const std::string& game, const std::string& text, const options& chosen = {}) {
    return *find_variant(game)->parse(text, chosen);
}

inline any_position played(any_position now, const std::string& moves) {
    for (const std::string& text : split(moves, ' ')) now = *now.after(*parse_move(now, text));
    return now;
}

inline texts moves_of(const any_position& now) {
    texts all;
    for (const any_move& move : now.legal_moves()) all.insert(to_string(now, move));
    return all;
}

inline texts winners_of(const any_position& now) {
    texts all;
    for (const int player : now.winners()) all.insert(player_label(now, player));
    return all;
}

/// "code: message", or "code at offset: message", or "accepted".
template <class T>
std::string verdict(const result<T>& outcome) {
    if (outcome) return "accepted";
    const error& cause = outcome.error();
    const std::string place = cause.offset() ? " at " + std::to_string(*cause.offset()) : "";
    return std::string(to_string(cause.code())) + place + ": " + cause.message();
}

/// Checks how a `verdict` begins, and a part of its message.
inline void check_refused(const std::string& verdict, const std::string& beginning, const std::string& part) {
    INFO(verdict);
    CHECK(verdict.starts_with(beginning));
    CHECK_THAT(verdict, contains(part));
}

}  // namespace hopstone::test
