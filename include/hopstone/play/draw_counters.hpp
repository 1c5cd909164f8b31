#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <hopstone/draughts/setup.hpp>
#include <hopstone/play/detail/material.hpp>
#include <hopstone/play/draw_rule.hpp>

namespace hopstone {

namespace detail {
class slot_text;
}

/// Every draw rule but repetition, as a small value that a search can copy along with its position.
/// Nothing here allocates or fails.
/// It does not look for wins: a position that is over is won, whatever the counters say. In Halma nothing ever runs.
class draw_counters {
public:
    /// No count is running.
    constexpr draw_counters() = default;

    /// The counters of a position without a history. `plies` are already on the leading count, as in a FEN's H field.
    template <playable P>
    static constexpr draw_counters at(const P& position, int plies = 0) {
        const draughts::draw_rules* rules = detail::draw_rules_of(position);
        return rules != nullptr ? at(position, *rules, plies) : draw_counters{};
    }

    /// As above, but under other draw rules than the variant's own. The counters keep a reference to `rules`.
    template <class P>
    static constexpr draw_counters at(const P& position, const draughts::draw_rules& rules, int plies = 0) {
        draw_counters made;
        made.rules_ = &rules;
        if (!made.may_run(position)) return made;
        made.material_ = detail::material_of(position, rules);
        made.recount(draw_counters{}, false);
        made.seed(static_cast<std::uint16_t>(std::clamp(plies, 0, most_plies)));
        return made;
    }

    /// The counters after a move. Precondition: it led from these counters' position to `reached`.
    template <class P>
    [[nodiscard]] HOPSTONE_INLINE constexpr draw_counters after(const typename P::move_type& played,
                                                                const P& reached) const {
        draw_counters next;
        next.rules_ = rules_;
        if (rules_ == nullptr || !may_run(reached)) return next;
        const bool ends_as_king = reached.piece_at(played.to())->king;
        if (keeps_material(played, reached)) {
            next.tick(*this, ends_as_king);
        } else {
            next.count_anew(*this, reached, ends_as_king);
        }
        return next;
    }

    /// The plies until a rule fires, or nothing if its count is not running.
    [[nodiscard]] constexpr std::optional<int> plies_left(draw_rule rule) const {
        const int index = static_cast<int>(rule);
        if (!runs(index)) return std::nullopt;
        return (std::max)(limit_of(index) - plies_[index], 0);
    }

    /// The running count that ends first.
    [[nodiscard]] constexpr std::optional<draw_countdown> nearest() const {
        std::optional<draw_countdown> found;
        for (int index = 0; running_ >> index != 0; ++index) {
            const auto rule = static_cast<draw_rule>(index);
            const std::optional<int> left = plies_left(rule);
            if (left && (!found || *left < found->plies_left)) found = std::optional(draw_countdown{rule, *left});
        }
        return found;
    }

    /// The rule whose count has run out, if any.
    [[nodiscard]] HOPSTONE_INLINE constexpr std::optional<draw_rule> fired() const {
        for (detail::word left = running_; left != 0; left = detail::without_lowest(left)) {
            const int index = detail::lowest(left);
            if (plies_[index] >= limit_of(index)) return static_cast<draw_rule>(index);
        }
        return std::nullopt;
    }

    /// The plies on the leading count, which is the running one that comes first in `draw_rule`: a FEN's H field.
    [[nodiscard]] constexpr int plies() const { return plies_[leading()]; }

    friend constexpr bool operator==(const draw_counters&, const draw_counters&) = default;

private:
    friend detail::slot_text;

    static constexpr int king_moves = static_cast<int>(draw_rule::king_moves);
    static constexpr int most_plies = 0xFFFF;

    [[nodiscard]] constexpr bool runs(int index) const { return (running_ >> index & 1) != 0; }

    /// False in most positions, which then cost nothing more.
    template <class P>
    [[nodiscard]] HOPSTONE_INLINE constexpr bool may_run(const P& position) const {
        if (detail::counts_without_kings(*rules_)) return true;
        if constexpr (detail::is_draughts_position<P>) {
            const auto kings = position.king_bits();
            return !(kings & position.own_bits()).empty() && !(kings & position.enemy_bits()).empty();
        } else {
            return position.count_kings(draughts::white) != 0 && position.count_kings(draughts::black) != 0;
        }
    }

    /// Whether the same rules surely apply after a move, which is so for most moves of an ending.
    template <class P>
    [[nodiscard]] HOPSTONE_INLINE constexpr bool keeps_material(const typename P::move_type& played,
                                                                const P& reached) const {
        const topology& board = reached.info().board;
        const int last_row = reached.to_move() == draughts::black ? 0 : board.height() - 1;
        return !played.is_capture() && board.point_of(played.to()).y != last_row &&
               !material_.minds_diagonal(*rules_) && !runs(0);
    }

    HOPSTONE_INLINE constexpr void tick(const draw_counters& before, bool ends_as_king) {
        material_ = before.material_;
        running_ = before.running_;
        detail::for_each_bit(detail::word{running_}, [&](int index) HOPSTONE_INLINE {
            plies_[index] = static_cast<std::uint16_t>((std::min)(before.plies_[index] + 1, most_plies));
        });
        if (!ends_as_king) plies_[king_moves] = 0;
    }

    template <class P>
    HOPSTONE_NOINLINE constexpr void count_anew(const draw_counters& before, const P& reached, bool ends_as_king) {
        material_ = detail::material_of(reached, *rules_);
        recount(before, ends_as_king);
    }

    [[nodiscard]] constexpr int leading() const {
        int index = 0;
        while (index < king_moves && !runs(index)) ++index;
        return index;
    }

    [[nodiscard]] constexpr int limit_of(int index) const {
        return detail::limit_of(static_cast<draw_rule>(index), *rules_);
    }

    constexpr void seed(std::uint16_t plies) {
        if (running_ == 0) return;
        const auto rule = static_cast<draw_rule>(leading());
        plies_[leading()] = plies;
        // Without men, every ply of a standstill was a king's move.
        const bool standstill = rule >= draw_rule::standstill_of_five && rule <= draw_rule::standstill;
        if (standstill && runs(king_moves) && material_.only_kings()) plies_[king_moves] = plies;
    }

    /// Sets the counts for this material, one ply after `before`.
    constexpr void recount(const draw_counters& before, bool ends_as_king) {
        const detail::material& now = material_;
        if (rules_->one_piece_each && now.pieces[0] == 1 && now.pieces[1] == 1) running_ = 1;

        const auto count = [&](draw_rule rule, bool applies, bool goes_on = true) {
            const int index = static_cast<int>(rule);
            if (!applies || limit_of(index) == 0) return;
            running_ = static_cast<std::uint16_t>(running_ | 1U << index);
            if (goes_on && before.runs(index)) {
                plies_[index] = static_cast<std::uint16_t>((std::min)(before.plies_[index] + 1, most_plies));
            }
        };
        const bool unchanged = now.same_pieces(before.material_);
        count(draw_rule::standstill, true, unchanged);
        if (!now.kings_on_both_sides()) return;

        const int total = now.pieces[0] + now.pieces[1];
        count(draw_rule::king_moves, true, unchanged && ends_as_king);
        count(draw_rule::standstill_of_five, total == 4 || total == 5, unchanged);
        count(draw_rule::standstill_of_seven, total == 6 || total == 7, unchanged);
        if (now.pieces[0] != 1 && now.pieces[1] != 1) return;

        const int hunters = total - 1;
        const bool were_three = before.runs(static_cast<int>(draw_rule::lone_king_against_three));
        count(draw_rule::lone_king_against_three, hunters == 3 || were_three);
        count(draw_rule::lone_king_against_two, hunters <= 2);
        count(draw_rule::long_diagonal, hunters == 3 && now.lone_king_holds_diagonal);
        count(draw_rule::three_kings_on_diagonal, hunters == 3 && now.only_kings() && now.hunters_hold_diagonal);
        count(draw_rule::three_kings_against_one,
              now.only_kings() && (hunters == 3 || (hunters > 3 && rules_->also_more_kings)), unchanged);
        count(draw_rule::two_kings_against_one, hunters == 2 && now.only_kings());
        count(draw_rule::king_against_king, hunters == 1);
    }

    const draughts::draw_rules* rules_ = nullptr;
    detail::material material_;
    /// A bit for each `draw_rule`.
    std::uint16_t running_ = 0;
    std::uint16_t plies_[king_moves + 1]{};
};

}  // namespace hopstone
