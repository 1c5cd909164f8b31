#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <hopstone/record/read_options.hpp>
#include <hopstone/record/record.hpp>

#include "arguments.hpp"

// What `replay` and `convert` share.
namespace hopstone::cli {

inline constexpr flag record_game_flag{"game", "GAME", "read every record as this game, whatever its tags say"};
inline constexpr flag strict_flag{"strict", "", "refuse what the PDN 3.0 grammar does not allow, and do not mend it"};
inline constexpr flag encoding_flag{"encoding", "NAME",
                                    "of what is not Unicode: windows-1250, -1251, -1252 or -1257 (default: guess)"};

/// The value of `--game`, or nothing. An unknown name is a `usage_error`.
std::string record_game(const arguments& given);

/// Calls `visit` for each record of a file, of which "-" is standard input. A file that cannot be read ends with a
/// record of number 0, which only has an error. Returns the code page that was guessed, if one was.
std::optional<code_page> for_each_record(const std::string& file, const arguments& given,
                                         const std::function<void(const record&)>& visit);

/// Prints "file:line: game 3: error: message" on standard error.
void print_diagnostic(const std::string& file, std::string_view severity, const diagnostic& fault);

}  // namespace hopstone::cli
