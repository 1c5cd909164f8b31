#include "output_file.hpp"

#include <cerrno>
#include <random>
#include <stdexcept>
#include <system_error>
#include <utility>

#ifndef _WIN32
#include <unistd.h>
#endif

#include <hopstone/text/printable.hpp>

namespace hopstone::cli {

namespace fs = std::filesystem;

output_file::output_file(std::string name) : name_(std::move(name)) {
    if (name_ == "-") {
        file_ = stdout;
        return;
    }
    std::error_code absent;
    const fs::file_status old = fs::status(name_, absent);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        file_ = std::fopen(name_.c_str(), "wb");
        if (file_ == nullptr) fail(errno);
        return;
    }

    // A link is followed, and not replaced.
    target_ = fs::exists(old) ? fs::canonical(name_) : fs::path(name_);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) fail(EACCES);
    temporary_ = target_.parent_path() / (".hopstone-" + std::to_string(std::random_device()()) + ".tmp");
    file_ = std::fopen(temporary_.string().c_str(), "wb");
    if (file_ == nullptr) fail(errno);
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), absent);
}

output_file::~output_file() {
    if (file_ != nullptr && file_ != stdout) std::fclose(file_);
    std::error_code ignored;
    if (is_atomic()) fs::remove(temporary_, ignored);
}

void output_file::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail(errno);
}

void output_file::commit() {
    if (std::fflush(file_) != 0) fail(errno);
    if (!is_atomic()) return;
#ifndef _WIN32
    if (fsync(fileno(file_)) != 0 && errno != EINVAL) fail(errno);
#endif
    if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
    std::error_code fault;
    fs::rename(temporary_, target_, fault);
    if (fault) fail(fault.value());
    temporary_.clear();
}

void output_file::fail(int code) const {
    throw std::runtime_error("could not write " + (name_ == "-" ? "to standard output" : printable(name_)) + ": " +
                             std::generic_category().message(code));
}

}  // namespace hopstone::cli
