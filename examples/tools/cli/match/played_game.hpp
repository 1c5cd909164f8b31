#pragma once

#include <cstdint>
#include <string_view>

#include <tools/cli/playing/referee.hpp>

namespace hopstone::cli {

/// A finished game of a match.
struct played_game {
    /// From 0.
    std::int64_t round;
    any_game game;
    referee_report report;
};

/// One more number into a digest, which is the same on every machine.
inline std::uint64_t digested(std::uint64_t digest, std::uint64_t number) { return random_source(digest ^ number)(); }

inline std::uint64_t digested(std::uint64_t digest, std::string_view text) {
    for (const char byte : text) digest = digested(digest, static_cast<unsigned char>(byte));
    return digested(digest, text.size());
}

}  // namespace hopstone::cli
