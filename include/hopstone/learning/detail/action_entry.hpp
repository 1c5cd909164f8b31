#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include <hopstone/learning/detail/turn.hpp>
#include <hopstone/play/detail/next_hops.hpp>

namespace hopstone::detail {

/// What a slot remembers of the move that is being entered, beside its legal actions and its chain.
struct entry_flags {
    bool has_captures = false;
    /// Some capture takes several pieces. Otherwise a hop is a whole move, and the captures need not be found again.
    bool has_chains = false;
    /// The legal actions are those of `short_hops`, and not those of the list.
    bool is_unlisted = false;
};

/// Takes a move action by action. Every route of a legal move can be entered, and nothing leads to a dead end.
/// It lives for one action. Captures are found again when they are needed, which keeps a slot small.
class action_entry {
public:
    action_entry(const turn& now, entry_flags& flags) : now_(now), flags_(flags) {}

    /// Offers the first actions of a turn, or none if the position is over. False if it cannot offer them all: the
    /// position is past the work limit, or has more captures than there are numbers.
    HOPSTONE_INLINE bool begin() {
        if (!now_.find_captures(captures_)) return false;
        const auto is_chain = [](const any_move& capture) { return capture.capture_count() > 1; };
        flags_ = {!captures_.empty(), std::any_of(captures_.begin(), captures_.end(), is_chain)};
        if (now_.layout.space == action_space::moves) {
            return number_moves([](int /*action*/, const any_move& /*capture*/) {});
        }
        if (now_.layout.draughts_game != nullptr) {
            offer_first_draughts_hops();
        } else {
            offer_first_halma_hops();
        }
        return true;
    }

    /// A legal move, each as likely as another. Precondition: there is one, and no action has been taken.
    [[nodiscard]] any_move pick_move(random_source& random) {
        any_move chosen = any_move::pass();
        int seen = 0;
        const auto consider = [&](const any_move& move) {
            if (below(random(), ++seen) == 0) chosen = move;
        };
        recall_captures();
        now_.for_each_quiet(flags_.has_captures, consider);
        for (const any_move& capture : captures_) consider(capture);
        return chosen;
    }

    /// The move that the first action of a turn makes, unless that begins a chain. Precondition: it is legal.
    HOPSTONE_INLINE std::optional<any_move> whole_move(int action) {
        const action_layout& layout = now_.layout;
        if (layout.space == action_space::moves) return move_numbered(action);
        if (action == layout.hops.end_action()) return any_move::pass();
        const numbered_hop taken = hop_numbered(action);
        const bool may_jump = layout.halma_game != nullptr ? action < layout.hops.first_swap() : flags_.has_captures;
        const std::optional<hop> jump = may_jump ? jump_of(taken, nullptr) : std::nullopt;
        if (!jump) return any_move(taken.from, taken.to);
        if (flags_.has_captures && !flags_.has_chains) return any_move(taken.from, jump->to, {jump->over});
        return std::nullopt;
    }

    /// Takes any other legal action. It gives the move if the action completes one, and else adds to `chain`, which is
    /// empty before the first jump.
    std::optional<any_move> extend(route& chain, int action) {
        recall_captures();
        if (action == now_.layout.hops.end_action()) return ways_on(chain).complete;
        const numbered_hop taken = hop_numbered(action);
        if (chain.empty()) chain = route(taken.from);
        chain.push_back(*jump_of(taken, &chain));
        return go_on(chain);
    }

private:
    [[nodiscard]] numbered_hop hop_numbered(int action) const {
        return now_.layout.hops.hops_of(now_.mover)[static_cast<std::size_t>(action)];
    }

    void recall_captures() {
        if (flags_.has_captures) static_cast<void>(now_.find_captures(captures_));
    }

    /// Offers whole moves, and calls `visit(action, capture)`. The numbers are those of `legal_actions`: a capture
    /// whose ends are taken gets the next spare one. False if those run out.
    template <class Visit>
    HOPSTONE_NOINLINE bool number_moves(Visit visit) {
        const variant_info& game = now_.position.info();
        const auto by_ends = [&](const any_move& move) { return number_of_ends(game, move.from(), move.to()); };
        int spare = pairs_of_cells(game);
        now_.legal.clear();
        now_.for_each_quiet(flags_.has_captures, [&](const any_move& move) { now_.legal.add(by_ends(move)); });
        for (const any_move& capture : captures_) {
            const int action = now_.legal.contains(by_ends(capture)) ? spare++ : by_ends(capture);
            if (action >= now_.layout.count) return false;
            now_.legal.add(action);
            visit(action, capture);
        }
        return true;
    }

    [[nodiscard]] any_move move_numbered(int wanted) {
        const int cells = now_.position.info().board.size();
        std::optional<any_move> found;
        recall_captures();
        if (flags_.has_captures)
            number_moves([&](int action, const any_move& capture) { found = action == wanted ? capture : found; });
        return found ? *found : any_move(cell(wanted / cells), cell(wanted % cells));
    }

    /// The captures of the piece on a square.
    [[nodiscard]] std::span<const any_move> captures_of(cell piece) const {
        const auto is_own = [&](const any_move& capture) { return capture.from() == piece; };
        const auto first = std::find_if(captures_.begin(), captures_.end(), is_own);
        return {first, std::find_if_not(first, captures_.end(), is_own)};
    }

    HOPSTONE_INLINE void offer_first_draughts_hops() {
        const auto number_of = now_.layout.hops.numbering_of(now_.mover);
        const action_list legal = now_.legal;
        legal.clear();
        now_.for_each_quiet(flags_.has_captures, [&](const any_move& step)
                                                     HOPSTONE_INLINE { legal.add(number_of(step.from(), step.to())); });
        std::optional<cell> walked;
        for (const any_move& capture : captures_) {
            if (!flags_.has_chains) {
                legal.add(number_of(capture.from(), capture.to()));
            } else if (std::exchange(walked, capture.from()) != capture.from()) {
                for (const hop first : ways_on(route(capture.from())).next)
                    legal.add(number_of(capture.from(), first.to));
            }
        }
    }

    void offer_first_halma_hops() {
        const action_layout& layout = now_.layout;
        const bool is_over = now_.position.is_over();
        flags_.is_unlisted = !is_over && layout.first_hops;
        if (flags_.is_unlisted) return;
        now_.legal.clear();
        if (is_over) return;
        const topology& board = now_.position.info().board;
        for (const cell peg : now_.pegs()) {
            const cell_set ends = now_.allowed_ends(peg);
            for (const direction way : directions_of(board.lattice())) {
                const cell to = board.toward(peg, way);
                if (now_.pieces.vacant(to) != 0) {
                    now_.legal.add(now_.number_of(peg, to), ends.contains(to));
                } else if (layout.swaps && ends.contains(to) && layout.swaps->allows(now_.pieces, peg, to)) {
                    now_.legal.add(layout.hops.swap_number(now_.mover, peg, to));
                }
            }
            for (const hop first : next_jumps({*layout.halma_game, now_.pieces.occupied(), route(peg)}, ends).next) {
                now_.legal.add(now_.number_of(peg, first.to));
            }
        }
        now_.legal.add(layout.hops.end_action(), now_.legal.empty());
    }

    /// The jump that a legal hop stands for, unless it is a step. Where no piece goes far, a hop names the piece that
    /// it jumps. Otherwise it names the landing, and the one piece on the way that is still to be jumped is the victim.
    [[nodiscard]] HOPSTONE_INLINE std::optional<hop> jump_of(numbered_hop taken, const route* chain) const {
        const topology& board = now_.position.info().board;
        if (!now_.layout.hops.go_far()) {
            if (now_.pieces.vacant(taken.to) != 0) return std::nullopt;
            return hop{taken.to, board.toward(taken.to, taken.way)};
        }
        // The mover has left its origin, and a victim may have left the board.
        const auto has_gone = [&](cell place) {
            return chain != nullptr && (place == chain->front() ||
                                        (now_.layout.draughts_game != nullptr && chain->jumped_set().contains(place)));
        };
        for (cell over = board.toward(taken.from, taken.way); over != taken.to; over = board.toward(over, taken.way)) {
            if (now_.pieces.vacant(over) == 0 && !has_gone(over)) return hop{over, taken.to};
        }
        return std::nullopt;
    }

    [[nodiscard]] HOPSTONE_NOINLINE continuations ways_on(const route& chain) const {
        if (const draughts::definition* game = now_.layout.draughts_game) {
            return next_hops(*game, now_.draughts_setup(), chain, captures_of(chain.front()));
        }
        return next_jumps({*now_.layout.halma_game, now_.pieces.occupied(), chain}, now_.allowed_ends(chain.front()));
    }

    /// Offers more hops, and the end if the chain may stop. If there are no more, it gives the move.
    std::optional<any_move> go_on(const route& chain) {
        const continuations ahead = ways_on(chain);
        if (ahead.next.empty()) return ahead.complete;
        flags_.is_unlisted = false;
        now_.legal.clear();
        for (const hop next : ahead.next) now_.legal.add(now_.number_of(chain.back(), next.to));
        now_.legal.add(now_.layout.hops.end_action(), ahead.complete.has_value());
        return std::nullopt;
    }

    const turn& now_;
    entry_flags& flags_;
    /// Those of the turn, in the canonical order.
    any_move_list captures_;
};

}  // namespace hopstone::detail
