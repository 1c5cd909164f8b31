#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <hopstone/core/cell.hpp>
#include <hopstone/core/detail/fixed_text.hpp>
#include <hopstone/core/refusal_reason.hpp>

namespace hopstone {

class error;

namespace detail {

/// Room for a route of 60 cells or more.
using example_text = fixed_text<256>;

struct refusal_facts {
    std::string_view piece{};
    std::string_view owner{};
    std::string_view cell_noun{};
    int count = 0;
    refusal_reason reason{};
    std::uint8_t size = 0;
    cell cells[2]{};
    fixed_text<4> names[2]{};
};

}  // namespace detail

/// Why a move was refused, as data from which a program can write a message in any language. The string views are valid
/// as long as the refusal is.
class refusal {
public:
    constexpr refusal(const detail::refusal_facts& facts, std::string_view example_move)
        : facts_(facts), example_size_(static_cast<std::uint16_t>(example_move.size())) {
        text_.append(example_move);
    }

    [[nodiscard]] constexpr refusal_reason reason() const { return facts_.reason; }
    /// Zero, one or two cells. Their meaning depends on the reason.
    [[nodiscard]] constexpr std::span<const cell> cells() const { return {facts_.cells, facts_.size}; }
    /// Precondition: `index < cells().size()`.
    [[nodiscard]] constexpr std::string_view cell_name(std::size_t index) const { return facts_.names[index]; }
    /// The number that the reason names, such as how many pieces must be captured, or zero.
    [[nodiscard]] constexpr int count() const { return facts_.count; }
    /// What was to be moved: "man", "king", "peg", or "piece" where it is none of those.
    [[nodiscard]] constexpr std::string_view piece() const { return facts_.piece; }
    /// The colour of that piece, such as "Black" or "NE". Empty if there is none.
    [[nodiscard]] constexpr std::string_view owner() const { return facts_.owner; }
    /// The text of the legal move that is most like the refused one. Empty once the game is over.
    [[nodiscard]] constexpr std::string_view example() const {
        return std::string_view(text_).substr(0, example_size_);
    }

private:
    friend error;

    [[nodiscard]] constexpr errc code() const { return detail::entry_of(reason()).code; }

    [[nodiscard]] HOPSTONE_COLD constexpr detail::fixed_text<384> in_english() const {
        const detail::reason_entry& entry = detail::entry_of(reason());
        const std::string_view words =
            piece() == "peg" && !entry.words_for_pegs.empty() ? entry.words_for_pegs : entry.words;
        detail::fixed_text<384> text;
        for (std::size_t i = 0; i < words.size(); i += words[i] == '{' ? 3U : 1U) {
            switch (words[i] == '{' ? words[i + 1] : ' ') {
                case '0': text.append(cell_name(0)); break;
                case '1': text.append(cell_name(1)); break;
                case 'c': text.append(count()); break;
                case 's': text.append(count() == 1 ? "" : "s"); break;
                case 'p': text.append(piece()); break;
                case 'o': text.append(owner()); break;
                case 'r': text.append(owner() == "White" ? "Black" : "White"); break;
                case 'n': text.append(facts_.cell_noun); break;
                case 'e': text.append(example()); break;
                default: text.append(words[i]);
            }
        }
        return text;
    }

    detail::refusal_facts facts_;
    std::uint16_t example_size_;
    /// The example. An `error` keeps its own words after that, since few errors need room for both.
    detail::fixed_text<294> text_;
};

}  // namespace hopstone
