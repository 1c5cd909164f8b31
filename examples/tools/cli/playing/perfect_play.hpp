#pragma once

#include <optional>

#include <hopstone/runtime/any_game.hpp>

#include <tables/tables.hpp>
#include <tools/common/arguments.hpp>

// Endgame tables, as `match` and `analyse` use them.

namespace hopstone::cli {

/// Those of `--tables`, if it is given. Throws if they cannot be read, or are of another game.
std::optional<tables::endgame_tables> read_tables(const arguments& given, const any_variant& game);

/// Values ignore the draw rules. This plays a won or lost position out with the tables' best moves for both sides, to
/// the end or until a draw can be claimed. Any other position is left as it is.
any_game played_out(any_game game, const tables::endgame_tables& stored);

}  // namespace hopstone::cli
