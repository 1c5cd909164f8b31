#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include <hopstone/core/concepts.hpp>
#include <hopstone/play/detail/next_hops.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone {

/// Enters a move click by click: first a piece, then each cell that it lands on. Only beginnings of legal moves are
/// accepted, and every route of a move can be clicked. It plays nothing: pass `move()` to the game when the move is
/// complete. A refused click changes nothing. The legal moves are found once, and only a long list or a long search
/// allocates.
template <playable P>
class move_entry {
public:
    using move_type = typename P::move_type;

    /// Keeps a copy of the position.
    HOPSTONE_NOINLINE explicit move_entry(const P& position) : position_(position) {
        legal_.append(position.legal_moves());
        std::sort(legal_.begin(), legal_.end());
        for (const any_move& legal : legal_) {
            must_pass_ = legal.is_pass();
            if (!must_pass_) movable_.insert(legal.from());
        }
    }

    [[nodiscard]] const P& position() const { return position_; }
    /// In the canonical order.
    [[nodiscard]] std::span<const any_move> legal_moves() const { return legal_; }
    /// The pieces that have a legal move.
    [[nodiscard]] const cell_set& movable() const { return movable_; }
    /// The clicks so far. Empty until a piece is chosen.
    [[nodiscard]] const route& path() const { return path_; }
    /// The pieces jumped so far. They are still in `position()`.
    [[nodiscard]] cell_set jumped() const { return path_.jumped_set(); }

    /// The cells that can be clicked next: `movable()` at first, and none once the move cannot go on.
    [[nodiscard]] cell_set next() const {
        if (path_.empty()) return movable_;
        cell_set cells;
        for (const hop onward : ahead_.next) cells.insert(onward.to);
        return cells;
    }

    /// Where the chosen piece can still end its move.
    [[nodiscard]] cell_set destinations() const {
        cell_set cells;
        for (const any_move& candidate : open_moves_) cells.insert(candidate.to());
        return cells;
    }

    /// The legal move that the clicks make, if they make one. A Halma chain can be complete and still have a `next()`.
    /// For a player who must pass it is the pass, without a click.
    [[nodiscard]] std::optional<move_type> move() const {
        if (must_pass_) return move_type::of_unchecked(any_move::pass());
        if (!ahead_.complete) return std::nullopt;
        return move_type::of_unchecked(*ahead_.complete);
    }

    /// Accepts a cell of `next()` or, until the piece has moved, another piece of `movable()`. Any other cell gives an
    /// error that explains why.
    HOPSTONE_NOINLINE result<void> click(cell place) {
        if (!position_.info().board.contains(place)) return detail::no_such_index(position_.info(), place);
        if (path_.size() <= 1 && movable_.contains(place)) return follow(route(place));
        for (const hop onward : ahead_.next) {
            if (onward.to != place) continue;
            if (onward.over == place) return follow(route::step(path_.front(), place));
            route longer = path_;
            longer.push_back(onward);
            return follow(longer);
        }
        return refusal(place);
    }

    /// Goes to one of `destinations()` at once, as when a piece is dragged there; `path()` becomes the move's canonical
    /// route. Fails with `ambiguous_move` if several captures end there.
    HOPSTONE_NOINLINE result<void> skip_to(cell place) {
        any_move_list ending = open_moves_;
        ending.keep_if([&](const any_move& candidate) { return candidate.to() == place; });
        if (ending.size() == 1) return follow(position_.path(move_type::of_unchecked(ending.front())));
        if (!position_.info().board.contains(place)) return detail::no_such_index(position_.info(), place);
        if (ending.empty() && !legal_.empty() &&
            (path_.empty() || next().contains(place) || movable_.contains(place))) {
            return refuser_at(place)(refusal_reason::not_an_end, {place});
        }
        if (ending.empty()) return refusal(place);
        const route example = position_.path(move_type::of_unchecked(ending.front()));
        return refuser_at(place).showing(example.cells(), true)(refusal_reason::ambiguous, {path_.front(), place},
                                                                static_cast<int>(ending.size()));
    }

    /// Takes back the last hop, or the choice of a piece, and says whether there was one.
    bool back() {
        if (path_.empty()) return false;
        if (path_.size() == 1) {
            clear();
            return true;
        }
        route shorter = path_.size() == 2 ? route(path_.front()) : path_;
        if (path_.size() > 2) shorter.pop_back();
        return follow(shorter).has_value();
    }

    void clear() {
        path_ = {};
        ahead_ = {};
        open_moves_.clear();
    }

private:
    HOPSTONE_NOINLINE result<void> follow(const route& way) {
        any_move_list own = legal_;
        own.keep_if([&](const any_move& legal) { return legal.from() == way.front(); });
        if (way.size() > 1 && way.jumped().empty()) {
            ahead_ = {.complete = any_move(way.front(), way.back())};
            own.keep_if([&](const any_move& legal) { return legal == ahead_.complete; });
        } else {
            position_.visit_setup([&](const auto& game, const auto& placed) {
                ahead_ = detail::next_hops(game, placed, way, own);
                detail::keep_reachable(game, placed, way, own);
            });
        }
        open_moves_ = own;
        path_ = way;
        return {};
    }

    /// For errors about the chosen piece or, until there is one, about what stands on a cell.
    [[nodiscard]] detail::refuser refuser_at(cell place) const {
        return position_.visit_setup([&](const auto& game, const auto& placed) {
            return detail::refuser_for(game, placed, legal_, path_.empty() ? place : path_.front());
        });
    }

    [[nodiscard]] HOPSTONE_COLD error refusal(cell place) const {
        const std::optional<piece> there = position_.piece_at(place);
        const bool chooses = path_.empty() || (path_.size() == 1 && there && there->player == position_.to_move());
        move_list<cell, max_cells> tried;
        if (!chooses) tried.append(path_);
        const bool revisits = tried.contains(place) && position_.info().family == family::halma;
        if (revisits) return refuser_at(place)(refusal_reason::visited, {place});
        tried.push_back(place);

        return position_.visit_setup([&](const auto& game, const auto& placed) {
            bool skips = !chooses && destinations().contains(place);
            for (const any_move& legal : legal_) {
                skips = skips || (!chooses && legal.from() == tried.front() && legal.to() == place &&
                                  detail::fit_of(game, placed, legal, tried) != detail::fit::none);
            }
            if (skips) return refuser_at(place)(refusal_reason::not_one_jump, {path_.back(), place});
            return detail::why_not(game, placed, legal_, tried);
        });
    }

    P position_;
    any_move_list legal_;
    cell_set movable_;
    bool must_pass_ = false;
    route path_;
    detail::continuations ahead_;
    /// The legal moves that the clicks can still become.
    any_move_list open_moves_;
};

}  // namespace hopstone
