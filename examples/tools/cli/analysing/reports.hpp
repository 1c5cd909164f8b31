#pragma once

#include <string>
#include <vector>

#include <bots/bot.hpp>
#include <tools/common/arguments.hpp>
#include <tools/common/json.hpp>

// The two jobs of `analyse`. Each returns the exit status.

namespace hopstone::cli {

/// Scores every move of the position that the first operand and the position flags give.
int analyse_position(const arguments& given);

/// Marks the mistakes of each game in the file that the first operand names.
int review_records(const arguments& given);

/// The texts of the moves that are expected after a choice, as --play takes them.
inline std::vector<std::string> line_texts(const any_position& position, const bots::choice& chosen) {
    std::vector<std::string> texts;
    any_position now = position.after_unchecked(chosen.move);
    for (const any_move& move : chosen.line) {
        texts.push_back(to_string(now, move));
        now = now.after_unchecked(move);
    }
    return texts;
}

inline json line_json(const any_position& position, const bots::choice& chosen) {
    const std::vector<std::string> texts = line_texts(position, chosen);
    return std::vector<json>(texts.begin(), texts.end());
}

}  // namespace hopstone::cli
