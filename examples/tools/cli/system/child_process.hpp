#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "channel.hpp"

namespace hopstone::cli {

/// Another program, spoken to in lines. It shares our standard error. It and its children end when this object does,
/// or when this process does, even by Ctrl-C or SIGKILL.
class child_process {
public:
    enum class status { ok, timed_out, too_long, closed };

    struct line {
        child_process::status status;
        /// Without its LF or CRLF.
        std::string text{};
    };

    /// Runs a line for the system's shell, so a program that does not exist shows as `closed`.
    explicit child_process(const std::string& command_line);

    /// False if the program has stopped reading.
    [[nodiscard]] bool write_line(std::string_view text, deadline until);
    /// A program that writes without end cannot hold a caller past `until`.
    [[nodiscard]] line read_line(deadline until, std::size_t longest = std::size_t{1} << 20);

    void close_input() { program_->close_input(); }
    /// Closes the program's input, gives it some time to leave, and kills what is left. Says how it ended, such as
    /// "exited with status 3".
    std::string end(double patience_seconds);

private:
    /// POSIX: kills the program's process group when its own input closes.
    std::unique_ptr<process> guard_;
    std::unique_ptr<process> program_;
    std::string unread_;
    std::size_t taken_ = 0;
    bool read_late_ = false;
    std::string ending_;
};

}  // namespace hopstone::cli
