#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <type_traits>

#include <hopstone/core/concepts.hpp>
#include <hopstone/play/detail/continuations.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone::inline v1 {

/// Takes a move click by click: first a piece, then each cell that it lands on. Only beginnings of legal moves are
/// accepted, every route of a move can be clicked, and nothing is played: hand `move()` to the game when it suits.
/// A refusal changes nothing. Only a long move list allocates.
template <playable P>
class move_entry {
public:
    using move_type = typename P::move_type;

    /// Keeps a copy of the position.
    explicit move_entry(const P& position) : position_(position) {
        for (const move_type& legal : position.legal_moves()) {
            must_pass_ = legal.is_pass();
            if (!must_pass_) movable_.insert(legal.from());
        }
    }

    [[nodiscard]] const P& position() const { return position_; }
    /// The pieces that have a legal move.
    [[nodiscard]] const cell_set& movable() const { return movable_; }
    /// The clicks so far. Empty until a piece is chosen.
    [[nodiscard]] const route& path() const { return path_; }
    /// The pieces jumped so far. They are still in `position()`.
    [[nodiscard]] cell_set jumped() const { return path_.jumped_set(); }

    /// The cells that take the move further: `movable()` at first, and none once it can only end.
    [[nodiscard]] cell_set next() const {
        if (path_.empty()) return movable_;
        cell_set cells;
        for (const hop onward : ahead_.next) cells.insert(onward.to);
        return cells;
    }

    /// Where the chosen piece can still end its move.
    [[nodiscard]] cell_set destinations() const {
        cell_set cells;
        for (const any_move& candidate : ahead_.moves) cells.insert(candidate.to());
        return cells;
    }

    /// The legal move that the clicks make, if they make one. A Halma chain can be complete and still have a `next()`.
    /// For a player who must pass it is the pass, without a click.
    [[nodiscard]] std::optional<move_type> move() const {
        if (must_pass_) return compact(any_move::pass());
        if (!ahead_.complete) return std::nullopt;
        return compact(*ahead_.complete);
    }

    /// Takes a cell of `next()` or, until the piece has moved, another of `movable()`. Otherwise it says why not.
    result<void> click(cell place) {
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
    result<void> skip_to(cell place) {
        any_move_list ending = ahead_.moves;
        ending.keep_if([&](const any_move& candidate) { return candidate.to() == place; });
        if (ending.size() == 1) return follow(position_.path(compact(ending.front())));
        if (!position_.info().board.contains(place)) return detail::no_such_index(position_.info(), place);
        if (ending.empty() && (path_.empty() || next().contains(place) || movable_.contains(place))) {
            return error(errc::illegal_move, "the move cannot end on ", name(place));
        }
        if (ending.empty()) return refusal(place);
        return error(errc::ambiguous_move, ending.size(), " captures end on ", name(place), ": show the way");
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
    }

private:
    static move_type compact(const any_move& legal) {
        if constexpr (std::is_same_v<move_type, any_move>) {
            return legal;
        } else {
            return move_type::of_unchecked(legal);
        }
    }

    [[nodiscard]] detail::fixed_text<4> name(cell place) const { return detail::cell_name(position_.info(), place); }

    result<void> follow(const route& way) {
        any_move_list moves;
        for (const move_type& legal : position_.legal_moves()) {
            if (legal.from() == way.front()) moves.push_back(legal);
        }
        ahead_ = position_.visit_setup(
            [&](const auto& game, const auto& placed) { return detail::continue_from(game, placed, moves, way); });
        path_ = way;
        return {};
    }

    [[nodiscard]] error refusal(cell place) const {
        const std::optional<piece> there = position_.piece_at(place);
        const bool own = there && there->player == position_.to_move();
        if (path_.empty() || (path_.size() == 1 && own)) return position_.refusal(std::span(&place, 1));

        const bool revisits = std::find(path_.begin(), path_.end(), place) != path_.end();
        if (revisits && position_.info().family == family::halma) {
            return error(errc::illegal_move, "the peg has already been on ", name(place), " in this move");
        }
        detail::written_move tried;
        tried.cells.append(path_);
        tried.cells.push_back(place);
        if (destinations().contains(place) || !detail::matching_moves(position_, tried).empty()) {
            return error(errc::illegal_move, name(place), " is not one jump from ", name(path_.back()));
        }
        return position_.refusal(tried.cells);
    }

    P position_;
    cell_set movable_;
    bool must_pass_ = false;
    route path_;
    detail::continuations ahead_;
};

}  // namespace hopstone::inline v1
