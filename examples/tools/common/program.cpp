#include "program.hpp"

#include <algorithm>
#include <iostream>
#include <new>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include <hopstone/text/printable.hpp>

namespace hopstone::cli {
namespace {

/// The next file to be opened would take the place of a closed standard stream, and get its text. What fills the
/// place faces the wrong way, so that using the stream still fails.
void occupy_closed_streams() {
#ifndef _WIN32
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
#endif
}

}  // namespace

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

int exit_status_of(const std::string& program, const std::string& invocation, const std::function<int()>& body) {
    occupy_closed_streams();
    try {
        const int status = body();
        if (!std::cout.flush()) throw std::runtime_error("could not write to standard output");
        return status;
    } catch (const usage_error& fault) {
        std::cerr << program << ": " << printable(fault.what(), "\n") << "\nTry `" << invocation << " --help`.\n";
        return 2;
    } catch (const std::bad_alloc&) {
        std::cerr << program << ": there is not enough memory\n";
    } catch (const std::exception& fault) {
        std::cerr << program << ": " << printable(fault.what(), "\n") << '\n';
    }
    return 1;
}

void print_version(const std::string& program) { std::cout << program << ' ' << HOPSTONE_VERSION << '\n'; }

int run_command(const command& chosen, const std::string& invocation, std::span<const std::string> words) {
    if (std::none_of(words.begin(), std::find(words.begin(), words.end(), "--"), asks_for_help)) {
        return chosen.run(arguments(chosen, words));
    }
    std::cout << help_text(chosen, invocation);
    return 0;
}

int run_program(const command& only, const std::vector<std::string>& words) {
    const std::string program = "hopstone-" + std::string(only.name);
    return exit_status_of(program, program, [&] {
        if (words.empty() || words[0] != "--version") return run_command(only, program, words);
        print_version(program);
        return 0;
    });
}

}  // namespace hopstone::cli
