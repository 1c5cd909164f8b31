#pragma once

#include <string>
#include <vector>

#include <hopstone/runtime/any_game.hpp>

#include <tools/common/json.hpp>
#include <tools/common/position_flags.hpp>

// What `moves` and `show` both say about a game.

namespace hopstone::cli {

/// The game of `read_start` after --play, with a FEN's draw count. Like a record, --play may go on past a draw.
any_game read_game(const arguments& given);

/// The same, but until a move is played a draw rule is only named, so that every position's moves can be listed.
any_game read_game_to_report(const arguments& given);

/// Whose turn it is or how the game ended, the ranks, and how far off a draw or the turn limit is. Whole lines.
std::string state_lines(const any_game& game);

/// The same as members of a JSON object, with the position.
std::vector<json::member> state_members(const any_game& game);

}  // namespace hopstone::cli
