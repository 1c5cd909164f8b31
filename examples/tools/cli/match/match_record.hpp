#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tools/common/arguments.hpp>

#include "played_game.hpp"

// The games of a match as records, which hold enough to go on with it.

namespace hopstone::cli {

/// What the records of one match have in common.
struct match_terms {
    /// Tells its games from the others in a file.
    std::string id;
    hub::level level;
    /// Some player heeds the level, and has no limits of its own in its place.
    bool is_timed = false;
};

/// From a digest of all that decides a match's games.
std::string match_id(std::uint64_t digest, const variant_info& game);

/// A match that release 1.1 began, in a game whose name has other rules today.
struct match_of_1_1 {
    /// The arguments that give its rules today.
    arguments given;
    /// Its game and house rules as that release spelt them, which went into its id.
    std::string rules;
};

/// None unless the arguments are to resume such a match, as the last of their game in the file.
std::optional<match_of_1_1> find_match_of_1_1(const arguments& given, const std::string& file);

/// `names` are by seat, as are the levels of those who have their own.
record to_match_record(const played_game& played, const std::vector<std::string>& names,
                       const std::vector<std::optional<hub::level>>& own_levels, const match_terms& terms);

/// Such as "Scan ran out of time", for all who forfeited. Empty if none did.
std::string forfeits_text(const played_game& played, const std::vector<std::string>& names);

/// Calls `visit` for each game, in order, of the last match in the file that has this id. The notes on moves are not
/// read. A file that is absent or empty has none. Throws if the file has only other games, or if these are damaged.
void read_match_record(const std::string& file, const std::string& id, std::string_view game,
                       const std::function<void(const played_game&)>& visit);

}  // namespace hopstone::cli
