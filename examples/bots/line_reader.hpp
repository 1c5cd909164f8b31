#pragma once

#include <cstddef>
#include <cstdio>
#include <istream>
#include <optional>
#include <string>

namespace hopstone::bots {

/// Reads lines in bounded memory. An overlong one comes as soon as it has a byte too many, and its rest is dropped.
class line_reader {
public:
    line_reader(std::istream& input, std::size_t longest) : input_(input), longest_(longest) {}

    /// Without its line break. Nothing at the end of the input.
    std::optional<std::string> next() {
        std::string line;
        for (int letter = 0; (letter = input_.rdbuf()->sbumpc()) != EOF;) {
            if (dropping_) {
                dropping_ = letter != '\n';
                continue;
            }
            if (letter == '\n') return line;
            line += static_cast<char>(letter);
            dropping_ = line.size() > longest_;
            if (dropping_) return line;
        }
        if (line.empty()) return std::nullopt;
        return line;
    }

private:
    std::istream& input_;
    std::size_t longest_;
    bool dropping_ = false;
};

}  // namespace hopstone::bots
