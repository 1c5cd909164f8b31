#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <hopstone/analysis/detail/column_block.hpp>
#include <hopstone/core/concepts.hpp>
#include <hopstone/core/random.hpp>

namespace hopstone {

/// The positions after every legal move of some parents, in no set order.
template <playable P>
struct block_children {
    std::vector<P> positions;
    /// For each position, the index of its parent.
    std::vector<std::size_t> parents;
};

/// Generates moves for many positions at once. Each member returns a view of a buffer that the generator owns, valid
/// until the next call of that member, so a loop soon stops allocating. Use one generator for each thread.
///
/// Typed positions of most draughts games are worked on in vectors, with the widest instruction set that the processor
/// has. Any other game gives the same answers, one position at a time. No work limit applies.
template <playable P>
class block_generator {
public:
    static constexpr bool uses_vectors = detail::plays_in_columns<P>;

    /// Lower the limit to measure a narrower instruction set. The answers stay the same.
    explicit block_generator(isa::limit most = isa::limit::avx512) : columns_(most) {}

    /// `count_moves()` of each position.
    std::span<const std::size_t> count_moves(std::span<const P> positions) {
        counts_.resize(positions.size());
        if constexpr (uses_vectors) {
            columns_.count_moves(positions, counts_.data());
        } else {
            for (std::size_t i = 0; i < positions.size(); ++i) counts_[i] = positions[i].count_moves();
        }
        return counts_;
    }

    /// 1 for each position that `has_capture()`, and else 0.
    std::span<const std::uint8_t> has_capture(std::span<const P> positions) {
        captures_.resize(positions.size());
        if constexpr (uses_vectors) {
            columns_.has_capture(positions, captures_.data());
        } else {
            for (std::size_t i = 0; i < positions.size(); ++i) captures_[i] = positions[i].has_capture() ? 1 : 0;
        }
        return captures_;
    }

    /// `hash()` of each position.
    std::span<const std::uint64_t> hashes(std::span<const P> positions) {
        hashes_.resize(positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) hashes_[i] = columns_.hash(positions[i]);
        return hashes_;
    }

    /// All positions after a legal move of the parents. The parents may be the positions that the last call returned.
    const block_children<P>& children(std::span<const P> parents) {
        spare_.positions.clear();
        spare_.parents.clear();
        if constexpr (uses_vectors) {
            columns_.children(parents, spare_.positions, spare_.parents);
        } else {
            for (std::size_t i = 0; i < parents.size(); ++i) {
                for (const auto& move : parents[i].legal_moves()) {
                    spare_.positions.push_back(parents[i].after_unchecked(move));
                }
                spare_.parents.resize(spare_.positions.size(), i);
            }
        }
        std::swap(children_, spare_);
        return children_;
    }

    /// The position after a uniformly random move of each parent, or the parent itself if its game is over. This takes
    /// one number from `random`, and a child depends only on that number, its parent and its index. The parents may be
    /// the positions that the last call returned.
    template <random_generator Generator>
    std::span<const P> random_children(std::span<const P> parents, Generator& random) {
        random_source dice(detail::draw(random));
        spare_.positions.assign(parents.begin(), parents.end());
        if constexpr (uses_vectors) {
            columns_.play_randomly(spare_.positions, dice);
        } else {
            for (P& position : spare_.positions) {
                random_source own_dice(dice());
                if (const auto move = position.random_move(own_dice)) position = position.after_unchecked(*move);
            }
        }
        std::swap(chosen_, spare_.positions);
        return chosen_;
    }

private:
    detail::column_block<P> columns_;
    std::vector<std::size_t> counts_;
    std::vector<std::uint8_t> captures_;
    std::vector<std::uint64_t> hashes_;
    block_children<P> children_;
    std::vector<P> chosen_;
    block_children<P> spare_;
};

}  // namespace hopstone
