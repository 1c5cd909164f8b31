#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <hopstone/analysis/packed.hpp>

namespace hopstone::detail {

/// A packed set-up, in whole words. Within one game, seating and set of house rules, all keys have the same length, and
/// two are equal only if their set-ups are.
class position_key {
public:
    template <class Definition, class Setup>
    position_key(const Definition& game, const Setup& placed) {
        bit_writer out({reinterpret_cast<std::uint8_t*>(words_), sizeof words_});
        write_packed(game, placed, counts_pegs(game, placed), out);
        size_ = (out.bytes() + sizeof(word) - 1) / sizeof(word);
    }

    [[nodiscard]] std::span<const word> words() const { return {words_, size_}; }

private:
    /// A byte for each peg, and two words for the turn, the finishing order and the counts of pegs.
    word words_[max_cells / sizeof(word) + 2]{};
    std::size_t size_;
};

}  // namespace hopstone::detail
