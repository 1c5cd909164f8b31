#include "child_process.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

namespace hopstone::cli {

child_process::child_process(const std::string& command_line) {
    // A program that started meanwhile would inherit this one's pipes, and hold them open.
    static std::mutex starting;
    const std::scoped_lock alone(starting);
#ifdef _WIN32
    program_ = start_process(command_line);
#else
    // No signal handler runs after SIGKILL or a crash, but the system always closes our end of a pipe.
    guard_ = start_process("trap '' HUP INT TERM; read group || exit; read _; kill -s KILL -- -$group 2>/dev/null");
    program_ = start_process(command_line);
    static_cast<void>(guard_->write(std::to_string(program_->id()) + '\n', in_seconds(10)));
#endif
}

bool child_process::write_line(std::string_view text, deadline until) {
    read_late_ = false;
    return program_ && program_->write(std::string(text) + '\n', until);
}

child_process::line child_process::read_line(deadline until, std::size_t longest) {
    for (std::size_t searched = taken_;;) {
        const std::size_t end = std::min(unread_.find('\n', searched), unread_.size());
        if (end - taken_ > longest) return {status::too_long};
        if (end < unread_.size()) {
            std::string text = unread_.substr(taken_, end - taken_);
            taken_ = end + 1;
            if (text.ends_with('\r')) text.pop_back();
            return {status::ok, std::move(text)};
        }
        unread_.erase(0, std::exchange(taken_, 0));
        searched = unread_.size();

        // One look is taken after the deadline, in case it was this process that was held up.
        const bool late = deadline::clock::now() >= until;
        if (std::exchange(read_late_, late) && late) return {status::timed_out};
        const std::optional<std::string> bytes = program_ ? program_->read(until) : "";
        if (!bytes) return {status::timed_out};
        if (bytes->empty() && unread_.empty()) return {status::closed};
        unread_ += bytes->empty() ? "\n" : *bytes;
    }
}

std::string child_process::end(double patience_seconds) {
    if (!program_) return ending_;
    close_input();
    const std::optional<process::ending> ended = program_->wait(in_seconds(patience_seconds));
    program_.reset();
    guard_.reset();

    if (!ended) return ending_ = "had to be killed";
    if (ended->signal != 0) return ending_ = "was ended by signal " + std::to_string(ended->signal);
    return ending_ = "exited with status " + std::to_string(ended->status);
}

}  // namespace hopstone::cli
