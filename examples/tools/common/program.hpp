#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "arguments.hpp"

// What all the programs do alike: help, the version, error messages and the exit status.

namespace hopstone::cli {

bool asks_for_help(const std::string& word);

/// Runs `body`, and turns what it throws into a message and an exit status. `invocation` is what to ask for `--help`.
int exit_status_of(const std::string& program, const std::string& invocation, const std::function<int()>& body);

void print_version(const std::string& program);

/// Runs a command on the words after its name, or prints its help. `invocation` is such as "hopstone perft".
int run_command(const command& chosen, const std::string& invocation, std::span<const std::string> words);

/// Runs a command as a program of its own, `hopstone-NAME`, and returns the exit status.
int run_program(const command& only, const std::vector<std::string>& words);

}  // namespace hopstone::cli
