#pragma once

#include <tools/common/arguments.hpp>

namespace hopstone::cli {

inline constexpr flag ansi_flag{"ansi", "WHEN", "colour the text: auto (on a terminal), always or never"};

/// Whether standard output is to have colours, by `--ansi`, the terminal and NO_COLOR.
bool wants_ansi(const arguments& given);

}  // namespace hopstone::cli
