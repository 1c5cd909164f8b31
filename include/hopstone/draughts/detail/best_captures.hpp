#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include <hopstone/draughts/detail/bitboards.hpp>
#include <hopstone/draughts/detail/move_sinks.hpp>

namespace hopstone::inline v1::detail {

/// Whether routes with one effect are one move, as the rules have it, or one each.
enum class same_effect : bool { merge, keep };

/// What a generator returns in place of a size when its buffer is too small.
inline constexpr std::size_t no_room = ~std::size_t{0};

struct nothing {};

/// A capture under way. In most games it fits two registers.
template <draughts::variant V>
struct capture_chain {
    using boards = draughts_bitboards<V>;
    using bits = typename boards::bits;
    static constexpr bool orders_kings = V::rules.prefers(draughts::priority::kings_earliest);

    bits captured{};
    std::uint8_t length = 0;
    std::uint8_t origin = 0;
    std::uint8_t last_victim = 0;
    bool by_king = false;
    /// On the way.
    bool crowned = false;
    /// A bit for each victim that is a king, the first victim's highest.
    std::conditional_t<orders_kings, bits, nothing> king_order{};

    HOPSTONE_INLINE static constexpr capture_chain from(int square, bool king) {
        return {.origin = static_cast<std::uint8_t>(square), .by_king = king};
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr capture_chain taking(int victim, const boards& state) const {
        capture_chain next = *this;
        next.captured |= single<bits>(victim);
        ++next.length;
        if constexpr (V::rules.removal == draughts::removal::at_once)
            next.last_victim = static_cast<std::uint8_t>(victim);
        if constexpr (orders_kings) {
            if (has(state.kings, victim)) next.king_order |= single<bits>(boards::layout::bit_count - next.length);
        }
        return next;
    }
};

/// Keeps the captures of highest priority, each effect once, in a buffer that it never overruns.
template <draughts::variant V>
class best_captures {
    using boards = draughts_bitboards<V>;
    using bits = typename boards::bits;
    using chain = capture_chain<V>;
    using move = draughts::move<V>;
    using priority = draughts::priority;
    static constexpr draughts::rule_set rules = V::rules;

public:
    HOPSTONE_INLINE constexpr best_captures(const boards& state, std::span<move> out, same_effect routes)
        : state_(state), out_(out), routes_(routes) {}

    /// The number of moves written, or `no_room`.
    [[nodiscard]] constexpr std::size_t size() const { return size_ <= out_.size() ? size_ : no_room; }

    /// Captures by one piece must come one after another.
    HOPSTONE_INLINE constexpr void add(const chain& done, int end) { write(done, end, admit(done)); }

    /// Adds a capture for each of `landings` squares behind the last victim.
    HOPSTONE_INLINE constexpr void add_line(const chain& done, int victim, int stride, int landings) {
        const bool wanted = admit(done);
        if (may_have_twin(done) || done.crowned ||
            size_ + boards::layout::longest_line + listing_sink<V>::slack > out_.size()) {
            for (int i = 1; i <= landings; ++i) write(done, victim + i * stride, wanted);
            return;
        }
        listing_sink<V>(out_.data() + size_)
            .line(move_code<V>::make(done.origin, victim, done.captured), stride, landings);
        size_ += static_cast<std::size_t>(wanted ? landings : 0);
    }

private:
    /// With four directions and victims that stay, two pieces can be taken in one way only.
    static constexpr int shortest_twins =
        rules.capture_lines == draughts::capture_lines::all_eight || rules.removal == draughts::removal::at_once ? 2
                                                                                                                 : 3;

    [[nodiscard]] HOPSTONE_INLINE constexpr bool may_have_twin(const chain& done) const {
        return done.length >= shortest_twins && size_ != 0;
    }

    /// The criteria of `priority` but the last, as one number.
    [[nodiscard]] HOPSTONE_INLINE constexpr int score_of(const chain& done) const {
        const int kings = count(done.captured & state_.kings);
        int score = 0;
        if (rules.prefers(priority::highest_value)) score = 256 * done.length + 255 * kings;
        if (rules.prefers(priority::most_pieces)) score = done.length;
        if (rules.prefers(priority::with_king)) score = 2 * score + static_cast<int>(done.by_king);
        if (rules.prefers(priority::most_kings)) score = 256 * score + kings;
        return score;
    }

    /// Drops the captures that this one beats, and returns whether none beats it.
    HOPSTONE_INLINE constexpr bool admit(const chain& done) {
        if constexpr (rules.priority == priority::free_choice) return true;
        const int score = score_of(done);
        bool better = score > best_score_;
        bool worse = score < best_score_;
        if constexpr (chain::orders_kings) {
            if (score == best_score_) {
                better = done.king_order > best_order_;
                worse = done.king_order < best_order_;
            }
            if (better) best_order_ = done.king_order;
        }
        best_score_ = better ? score : best_score_;
        size_ &= static_cast<std::size_t>(better) - 1;
        return !worse;
    }

    /// Writes even a move that is not wanted, which is cheaper than asking. The size stops at one more than fits.
    HOPSTONE_INLINE constexpr void write(const chain& done, int end, bool wanted) {
        const bool in_passing =
            rules.crowning == draughts::crowning::mid_capture && done.crowned && !has(state_.last_row(), end);
        const move found(move_code<V>::make(done.origin, end, done.captured, in_passing));
        if (size_ > out_.size()) return;
        if (may_have_twin(done) && is_listed(found)) return;
        if (size_ < out_.size()) out_[size_] = found;
        size_ += static_cast<std::size_t>(wanted);
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr bool is_listed(const move& found) const {
        if (routes_ == same_effect::keep) return false;
        for (std::size_t i = size_; i > 0 && out_[i - 1].code().from() == found.code().from(); --i) {
            if (out_[i - 1] == found) return true;
        }
        return false;
    }

    const boards& state_;
    std::span<move> out_;
    std::size_t size_ = 0;
    int best_score_ = 0;
    same_effect routes_;
    decltype(chain::king_order) best_order_{};
};

}  // namespace hopstone::inline v1::detail
