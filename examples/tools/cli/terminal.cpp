#include "terminal.hpp"

#include <cstdlib>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace hopstone::cli {
namespace {

bool terminal_takes_ansi() {
#ifdef _WIN32
    return false;
#else
    const char* const refusal = std::getenv("NO_COLOR");
    const char* const terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') && terminal != nullptr &&
           std::string_view(terminal) != "dumb";
#endif
}

}  // namespace

bool wants_ansi(const arguments& given) {
    const std::string when = given.text("ansi").value_or("auto");
    if (when != "auto" && when != "always" && when != "never") {
        throw usage_error("--ansi takes auto, always or never, not " + in_quotes(when));
    }
    return when == "auto" ? terminal_takes_ansi() : when == "always";
}

}  // namespace hopstone::cli
