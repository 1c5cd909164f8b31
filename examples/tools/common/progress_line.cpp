#include "progress_line.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hopstone::cli {
namespace {

bool errors_go_to_terminal() {
#ifdef _WIN32
    return _isatty(2) != 0;
#else
    return isatty(2) != 0;
#endif
}

std::string as_clock_time(double seconds) {
    const long long whole = std::llround(std::min(seconds, 1e15));
    char text[64];
    std::snprintf(text, sizeof text, "%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
    return text;
}

}  // namespace

bool progress_line::is_wanted(const arguments& given) { return given.has("progress") || errors_go_to_terminal(); }

progress_line::~progress_line() {
    if (shown_ != 0) std::fprintf(stderr, "\r%s\r", std::string(shown_, ' ').c_str());
}

std::string progress_line::text(double done, double done_before, double seconds) {
    const auto tenths = static_cast<int>(1000 * done);
    std::string past =
        std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + "% in " + as_clock_time(seconds);
    if (done <= done_before) return past;
    return past + ", about " + as_clock_time(seconds * (1 - done) / (done - done_before)) + " left";
}

void progress_line::report(double done) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    if (seconds < next_report_) return;
    std::string line = text(done, done_before_, seconds);
    if (errors_go_to_terminal()) {
        shown_ = std::max(shown_, line.size());
        line.resize(shown_, ' ');
        std::fprintf(stderr, "\r%s", line.c_str());
        next_report_ = seconds + 0.25;
    } else {
        std::fprintf(stderr, "%s\n", line.c_str());
        next_report_ = seconds + 10;
    }
}

}  // namespace hopstone::cli
