#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace hopstone::cli {

/// Text that is to be printed later. Past a megabyte it waits in a temporary file, if the system gives one.
class spool {
public:
    void append(const std::string& text) {
        held_ += text;
        if (held_.size() < most_held) return;
        if (!std::exchange(has_tried_, true)) file_.reset(std::tmpfile());
        if (!file_) return;
        if (std::fwrite(held_.data(), 1, held_.size(), file_.get()) != held_.size()) fail();
        held_.clear();
    }

    void print() const {
        if (file_) {
            if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
            std::string piece(most_held, '\0');
            while (std::feof(file_.get()) == 0) {
                const std::size_t size = std::fread(piece.data(), 1, piece.size(), file_.get());
                if (std::ferror(file_.get()) != 0) fail();
                std::cout << std::string_view(piece).substr(0, size);
            }
        }
        std::cout << held_;
    }

private:
    static constexpr std::size_t most_held = std::size_t{1} << 20U;

    struct closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    [[noreturn]] static void fail() {
        throw std::system_error(errno, std::generic_category(), "cannot keep the errors in a temporary file");
    }

    std::string held_;
    std::unique_ptr<std::FILE, closer> file_;
    bool has_tried_ = false;
};

}  // namespace hopstone::cli
