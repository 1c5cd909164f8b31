#include <iomanip>
#include <iostream>

#include <tools/common/program.hpp>

#include "commands.hpp"

namespace hopstone::cli {
namespace {

std::vector<command> all_commands() {
    // clang-format off
    return {
        games_command(),
        moves_command(),
        show_command(),
        analyse_command(),
        perft_command(),
        diff_command(),
        replay_command(),
        convert_command(),
        play_command(),
        match_command(),
        hub_command(),
        dxp_command(),
        demo_command(),
    };
    // clang-format on
}

void print_overview(std::ostream& out) {
    out << "Usage: hopstone COMMAND [ARGUMENT...]\n\nThe rules of Stern-Halma, draughts and their kin.\n\nCommands:\n";
    for (const command& one : all_commands())
        out << "  " << std::left << std::setw(9) << one.name << one.summary << '\n';
    out << "\n`hopstone COMMAND --help` says more. The exit status is 0 for success, 1 for a bad position, move or\n"
           "record or any other failure, and 2 for bad usage.\n";
}

command command_named(const std::string& name) {
    for (const command& one : all_commands()) {
        if (one.name == name) return one;
    }
    throw usage_error("there is no command " + in_quotes(name));
}

/// `invocation` gains the name of the command, once that is known.
int dispatch(const std::vector<std::string>& words, std::string& invocation) {
    if (words.empty()) {
        print_overview(std::cerr);
        return 2;
    }
    if (words[0] == "--version") {
        print_version("hopstone");
        return 0;
    }
    const bool help_first = asks_for_help(words[0]) || words[0] == "help";
    if (help_first && words.size() == 1) {
        print_overview(std::cout);
        return 0;
    }
    const command chosen = command_named(words[help_first ? 1 : 0]);
    invocation += ' ' + std::string(chosen.name);
    if (!help_first) return run_command(chosen, invocation, std::span(words).subspan(1));
    std::cout << help_text(chosen, invocation);
    return 0;
}

}  // namespace
}  // namespace hopstone::cli

int main(int argc, char** argv) {
    using namespace hopstone::cli;
    std::string invocation = "hopstone";
    return exit_status_of("hopstone", invocation, [&] { return dispatch({argv + 1, argv + argc}, invocation); });
}
