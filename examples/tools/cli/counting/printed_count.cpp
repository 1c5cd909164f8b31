#include "printed_count.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace hopstone::cli {
namespace {

bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool starts_thousands(std::string_view text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    return text.starts_with(',') && end == 4;
}

/// The words of a line in lower case, and each ':' or '=' as ":". A fraction or a rate is one word, and so no count.
std::vector<std::string> printed_words(std::string_view line) {
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto letter = static_cast<unsigned char>(line[i]);
        const bool in_number = !words.back().empty() && is_decimal_digit(words.back().back());
        if (in_number && starts_thousands(line.substr(i))) continue;
        const bool fraction = in_number && letter == '.' && i + 1 < line.size() && is_decimal_digit(line[i + 1]);
        if (std::isalnum(letter) != 0 || letter == '/' || letter == '_' || fraction) {
            words.back() += static_cast<char>(std::tolower(letter));
            continue;
        }
        if (!words.back().empty()) words.emplace_back();
        if (letter == ':' || letter == '=') words.insert(words.end() - 1, ":");
    }
    return words;
}

/// In "depth 5 nodes 12" the count follows, and in "12 nodes 5 ms" it goes before.
std::optional<uint128> count_beside(const std::vector<std::string>& words, std::size_t label) {
    const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
    const std::size_t next = word(label + 1) == "searched" ? label + 2 : label + 1;
    if (word(next) == ":") return uint128::parse(word(next + 1));
    const std::optional<uint128> before = uint128::parse(word(label - 1));
    const std::optional<uint128> after = uint128::parse(word(next));
    const std::string owner = word(word(label - 2) == ":" ? label - 3 : label - 2);
    const bool before_is_depth = owner == "depth" || owner == "perft" || owner == "ply";
    return after && (!before || before_is_depth) ? after : before;
}

}  // namespace

std::optional<uint128> printed_count(std::string_view output) {
    std::optional<uint128> labelled;
    std::optional<uint128> last;
    while (!output.empty()) {
        const std::string_view line = output.substr(0, output.find('\n'));
        output.remove_prefix(std::min(line.size() + 1, output.size()));
        const std::vector<std::string> words = printed_words(line);
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (const auto number = uint128::parse(words[i])) last = number;
            if (words[i] != "nodes" && words[i] != "node") continue;
            if (const auto number = count_beside(words, i)) labelled = number;
        }
    }
    return labelled ? labelled : last;
}

}  // namespace hopstone::cli
