#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "arguments.hpp"

namespace hopstone::cli {

inline constexpr flag progress_flag{"progress", "", "report progress even if standard error is not a terminal"};

/// Says on standard error how far a long job is and how long it will still take. On a terminal it is one line that
/// changes and then goes away; in a log it is a line every ten seconds.
class progress_line {
public:
    /// On a terminal, or with --progress.
    static bool is_wanted(const arguments& given);

    /// `done_before` is the share of the job that an earlier run did.
    explicit progress_line(double done_before = 0) : done_before_(done_before) {}
    progress_line(const progress_line&) = delete;
    progress_line& operator=(const progress_line&) = delete;
    ~progress_line();

    /// `done` is a share from 0 to 1.
    void report(double done);

    /// Such as "25.0% in 0:01:40, about 0:05:00 left".
    static std::string text(double done, double done_before, double seconds);

private:
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double done_before_;
    double next_report_ = 1;
    std::size_t shown_ = 0;
};

}  // namespace hopstone::cli
