#include "output_file.hpp"

#include <cerrno>
#include <csignal>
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

namespace {

/// Holds back Ctrl-C and the like for as long as it lives.
class uninterrupted {
#ifndef _WIN32
public:
    uninterrupted() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    uninterrupted(const uninterrupted&) = delete;
    ~uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
#endif
};

}  // namespace

output_file::output_file(std::string name) : name_(std::move(name)) {
    std::error_code fault;
    const fs::file_status old = fs::status(name_, fault);
    if (name_ == "-" || (fs::exists(old) && !fs::is_regular_file(old))) {
        file_.reset(name_ == "-" ? stdout : std::fopen(name_.c_str(), "wb"));
        if (!file_) fail(errno);
        return;
    }

    // A link is followed, and not replaced.
    target_ = fs::exists(old) ? fs::canonical(name_, fault) : fs::path(name_);
    if (target_.empty()) fail(ENOENT);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) fail(EACCES);
    temporary_ = target_.parent_path() / (".hopstone-" + std::to_string(std::random_device()()) + ".tmp");
    [[maybe_unused]] const uninterrupted while_it_has_a_name;
    open_temporary();
    fs::remove(temporary_, fault);
}

output_file::~output_file() {
    file_.reset();
    std::error_code ignored;
    if (is_atomic()) fs::remove(temporary_, ignored);
}

void output_file::open_temporary() {
    file_.reset(std::fopen(temporary_.string().c_str(), "w+b"));
    if (!file_) fail(errno);
    std::error_code absent;
    const fs::file_status old = fs::status(target_, absent);
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), absent);
}

// There is no portable way to give a file its name back, so it is copied.
void output_file::name_temporary() {
    const std::unique_ptr<std::FILE, closer> nameless = std::move(file_);
    open_temporary();
    if (std::fseek(nameless.get(), 0, SEEK_SET) != 0) fail(errno);
    std::string piece(std::size_t{1} << 16U, '\0');
    while (std::feof(nameless.get()) == 0) {
        write({piece.data(), std::fread(piece.data(), 1, piece.size(), nameless.get())});
        if (std::ferror(nameless.get()) != 0) fail(errno);
    }
    if (std::fflush(file_.get()) != 0) fail(errno);
}

void output_file::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail(errno);
}

void output_file::commit() {
    if (std::fflush(file_.get()) != 0) fail(errno);
    if (!is_atomic()) return;
    [[maybe_unused]] const uninterrupted while_it_has_a_name;
    std::error_code fault;
    if (!fs::exists(temporary_, fault)) name_temporary();
#ifndef _WIN32
    if (fsync(fileno(file_.get())) != 0 && errno != EINVAL) fail(errno);
#endif
    if (std::fclose(file_.release()) != 0) fail(errno);
    fs::rename(temporary_, target_, fault);
    if (fault) fail(fault.value());
    temporary_.clear();
}

void output_file::fail(int code) const {
    throw std::runtime_error("could not write " + (name_ == "-" ? "to standard output" : printable(name_)) + ": " +
                             std::generic_category().message(code));
}

}  // namespace hopstone::cli
