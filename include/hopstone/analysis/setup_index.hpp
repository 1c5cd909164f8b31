#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include <hopstone/analysis/detail/placement.hpp>
#include <hopstone/analysis/uint128.hpp>

namespace hopstone {

template <class Rank>
concept rank_type = std::same_as<Rank, std::uint64_t> || std::same_as<Rank, uint128>;

/// Numbers the valid set-ups that have some material, from 0 and without a gap. This is `position_index` without the
/// checks, for solvers that work on set-ups for speed. docs/reference/analysis.md gives the order, which will not
/// change.
template <class Setup, rank_type Rank = std::uint64_t>
class setup_index {
    static constexpr bool is_halma = std::same_as<Setup, halma::setup>;
    using definition = std::conditional_t<is_halma, halma::definition, draughts::definition>;

public:
    /// For the seats and house rules of `like`, or for its numbers of men and kings. Where they stand does not matter.
    /// It allocates and fails as `index_like` does; nothing else here does either.
    static result<setup_index> of(const definition& game, const Setup& like) {
        setup_index made(game, like);
        int players = 2;
        if constexpr (is_halma) {
            if (like.house.play_on || like.house.teams) {
                return error(errc::not_available, "an index leaves out the finishing order of play-on and teams");
            }
            if (!like.leavers().empty()) return error(errc::not_available, "an index needs every player's pegs");
            players = like.seats.players();
        }
        uint128 total;
        for (const detail::placement& batches : detail::placements(game, like)) {
            total = saturating_add(total, made.add(batches, narrowed(total)));
        }
        made.per_player_ = narrowed(total);
        made.size_ = narrowed(saturating_multiply(total, static_cast<std::uint64_t>(players)));
        if (made.size_ == narrowed((uint128::max)())) {
            return error(errc::too_large, "this material has more positions than ", 8 * sizeof(Rank), " bits can rank");
        }
        return made;
    }

    /// Each player to move has an equal share, player 0 first.
    [[nodiscard]] Rank size() const { return size_; }

    /// Precondition: the set-up is valid and has this material. A count of king moves is ignored.
    [[nodiscard]] Rank rank(const Setup& placed) const {
        const detail::piece_sets& sets = detail::sets_of(placed);
        const slice& part = slices_[is_halma ? 0 : size_of(sets[0] & slices_[0].digits[0].batch.allowed)];
        Rank number = 0;
        detail::word taken[max_cells / 64]{};
        for (const digit& next : part.digits) {
            number = number * next.base;
            const Rank* row = binomials_.data();
            for (int word = 0, passed = 0; word < words_; ++word) {
                const detail::word free = word_of(next.batch.allowed, word) & ~taken[word];
                const detail::word pieces = word_of(sets[next.batch.kind], word) & free;
                for (detail::word left = pieces; left != 0; left = detail::without_lowest(left)) {
                    row += row_length;
                    number += row[passed + detail::count(free & ~left & (left - 1))];
                }
                passed += detail::count(free);
                taken[word] |= pieces;
            }
        }
        return per_player_ * static_cast<std::uint64_t>(placed.to_move) + part.first + number;
    }

    /// Precondition: `number < size()`.
    [[nodiscard]] Setup unrank(Rank number) const {
        const Rank player = take_digit(number, per_player_);
        const slice* part = &slices_.back();
        while (number < part->first) --part;
        number -= part->first;

        detail::piece_sets sets{};
        cell_set taken;
        for (const digit& next : part->digits) {
            const cell_set free = next.batch.allowed - taken;
            Rank left = take_digit(number, next.weight);
            for (int pieces = next.batch.pieces; pieces > 0; --pieces) {
                const Rank* const row = binomials_.data() + pieces * row_length;
                const Rank* const found = std::upper_bound(row, row + next.batch.room, left) - 1;
                left -= *found;
                sets[next.batch.kind].insert(nth(free, static_cast<int>(found - row)));
            }
            taken |= sets[next.batch.kind];
        }
        Setup placed = detail::with_sets(like_, sets);
        placed.to_move = static_cast<int>(static_cast<std::uint64_t>(player));
        return placed;
    }

private:
    static constexpr int row_length = max_cells + 1;

    /// A batch is one digit of a rank: the place of its cells in the combinatorial number system.
    struct digit {
        detail::batch batch;
        Rank base;
        Rank weight;
    };

    struct slice {
        Rank first;
        std::vector<digit> digits;
    };

    setup_index(const definition& game, const Setup& like) : like_(like), words_((game.info.board.size() + 63) / 64) {}

    /// The most that a rank can hold stands for all that is more.
    static Rank narrowed(uint128 number) {
        return static_cast<Rank>(number > static_cast<Rank>((uint128::max)()) ? (uint128::max)() : number);
    }

    static Rank take_digit(Rank& number, Rank weight) {
        const Rank taken = number / weight;
        number -= taken * weight;
        return taken;
    }

    static detail::word word_of(const cell_set& cells, int index) { return detail::bits_of(cells).words[index]; }
    static std::size_t size_of(const cell_set& cells) { return static_cast<std::size_t>(cells.size()); }

    static cell nth(const cell_set& cells, int rank) {
        int word = 0;
        while (rank >= detail::count(word_of(cells, word))) rank -= detail::count(word_of(cells, word++));
        return cell(64 * word + detail::nth_bit(word_of(cells, word), rank));
    }

    /// Extends Pascal's triangle as far as it is needed.
    Rank choose(int room, int pieces) {
        if (room < pieces) return 0;
        const auto wanted = static_cast<std::size_t>(pieces) * row_length;
        for (std::size_t next = binomials_.size(); next < wanted + row_length; ++next) {
            const bool inside = next % row_length != 0;
            binomials_.push_back(
                inside ? narrowed(saturating_add(binomials_[next - 1], binomials_[next - 1 - row_length])) : 0);
        }
        return binomials_[wanted + static_cast<std::size_t>(room)];
    }

    /// Returns the number of set-ups in the new slice.
    uint128 add(const detail::placement& batches, Rank first) {
        std::vector<digit> digits(batches.size());
        uint128 ways = 1;
        for (std::size_t i = batches.size(); i-- > 0;) {
            digits[i] = {batches[i], choose(batches[i].room, batches[i].pieces), narrowed(ways)};
            ways = saturating_multiply(ways, digits[i].base);
        }
        slices_.push_back({first, digits});
        return ways;
    }

    Setup like_;
    int words_;
    /// Row k holds "n choose k" for each n.
    std::vector<Rank> binomials_ = std::vector<Rank>(row_length, 1);
    std::vector<slice> slices_;
    Rank per_player_ = 0;
    Rank size_ = 0;
};

}  // namespace hopstone
