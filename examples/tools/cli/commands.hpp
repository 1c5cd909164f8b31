#pragma once

#include <tools/common/command.hpp>

namespace hopstone::cli {

command games_command();
command moves_command();
command perft_command();
command diff_command();
command show_command();
command analyse_command();
command replay_command();
command convert_command();
command play_command();
command match_command();
command hub_command();
command dxp_command();
command demo_command();

}  // namespace hopstone::cli
