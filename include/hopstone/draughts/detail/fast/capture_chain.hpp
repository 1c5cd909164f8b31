#pragma once

#include <cstddef>
#include <type_traits>

#include <hopstone/draughts/detail/fast/bitboards.hpp>

namespace hopstone::detail {

/// What stays the same all through one piece's captures.
template <draughts::variant V>
struct capturing_piece {
    int origin;
    bool is_king;
    typename draughts_bitboards<V>::bits all_kings;
};

/// Stands in for a member that a game has no use for.
template <int Which>
struct unused {};

/// A capture under way. In most games it fits one register.
template <draughts::variant V>
struct capture_chain {
    using layout = draughts_layout<typename V::board>;
    using bits = typename layout::bits;
    static constexpr bool orders_kings = V::rules.prefers(draughts::priority::kings_earliest);
    /// A man that is crowned on the way must not turn back over the square that its victim has left.
    static constexpr bool notes_last_victim =
        V::rules.removal == draughts::removal::at_once && V::rules.crowning == draughts::crowning::mid_capture;

    bits captured{};
    /// A bit for each victim that is a king, the first victim's highest.
    HOPSTONE_EMPTY_OK std::conditional_t<orders_kings, bits, unused<0>> king_order{};
    HOPSTONE_EMPTY_OK std::conditional_t<notes_last_victim, bits, unused<1>> last_victim{};

    [[nodiscard]] HOPSTONE_INLINE constexpr capture_chain taking(const bits& victim, const bits& kings) const {
        capture_chain next = *this;
        next.captured |= victim;
        if constexpr (notes_last_victim) next.last_victim = victim;
        if constexpr (orders_kings) {
            next.king_order |=
                single<bits>(layout::bit_count - count(next.captured), static_cast<bool>(victim & kings));
        }
        return next;
    }

    static constexpr std::size_t key_words = words_in<bits> * (1 + orders_kings + notes_last_victim);

    /// Writes all that bears on the rest of the capture.
    HOPSTONE_INLINE constexpr void write_key(word* out) const {
        const auto add = [&](word part) HOPSTONE_INLINE { *out++ = part; };
        for_each_word(captured, add);
        if constexpr (orders_kings) for_each_word(king_order, add);
        if constexpr (notes_last_victim) for_each_word(last_victim, add);
    }
};

}  // namespace hopstone::detail
