#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include <hopstone/analysis/actions.hpp>
#include <hopstone/draughts/detail/rules/moves.hpp>
#include <hopstone/halma/detail/fast/handled.hpp>
#include <hopstone/halma/detail/rules/moves.hpp>
#include <hopstone/learning/batch_options.hpp>
#include <hopstone/learning/detail/mens_jumps.hpp>
#include <hopstone/learning/detail/short_hops.hpp>

namespace hopstone::detail {

/// The actions of one game and seating.
struct action_layout {
    action_layout(const any_position& position, action_space chosen, std::span<const seat_view> views)
        : space(chosen),
          hops(position, views),
          count(chosen == action_space::hops ? hops.end_action() + 1 : action_count(position.info())),
          room(static_cast<std::size_t>(hops.end_action() + 1)),
          draughts_game(position.variant().draughts_definition()),
          halma_game(position.variant().halma_definition()) {
        if (halma_game == nullptr) {
            if (space == action_space::moves) room += any_move_list::inline_capacity;
            if (mens_steps::handles(*draughts_game)) steps.emplace(*draughts_game, hops);
            if (space == action_space::hops && mens_jumps::handles(*draughts_game)) jumps.emplace(*draughts_game, hops);
            // On other boards men can step sideways, and so repeat a position.
            men_need_no_position = jumps && !draughts_game->rules.draws.one_piece_each &&
                                   position.info().board.lattice() == lattice::checkered;
            return;
        }
        const halma::setup placed = *position.halma_setup();
        seats = placed.seats;
        if (space == action_space::moves) {
            // A game that is set later may have more pegs than this one.
            const int pegs = placed.colour_count() * halma_game->pegs(placed.colour_count());
            room = static_cast<std::size_t>(pegs * position.info().board.size());
        }
        // Only a game from a rule text has a colon in its name. Any other is compiled, and its lists have room for all.
        counts_without_list = position.info().name.find(':') == std::string_view::npos;
        // The generator knows only rules that bar no move, so a new one takes the general way.
        every_chain_is_legal = known_to_generator(halma_game->rules, placed.house);
        if (placed.house.swap) swaps.emplace(*halma_game, placed, hops);
        if (every_chain_is_legal && halma_game->rules.jump == halma::jump::adjacent) {
            first_hops.emplace(*halma_game, seats, hops, swaps);
        }
    }

    action_space space;
    hop_numbers hops;
    int count;
    /// No more actions are legal at once, unless they are whole captures in a composed position.
    std::size_t room;
    /// One of these is null.
    const draughts::definition* draughts_game;
    const halma::definition* halma_game;
    halma::seating seats;
    bool every_chain_is_legal = false;
    bool counts_without_list = false;
    /// Until there is a king, the pieces alone tell the actions and the course of the game.
    bool men_need_no_position = false;
    std::optional<mens_steps> steps;
    std::optional<mens_jumps> jumps;
    std::optional<swap_steps> swaps;
    std::optional<short_hops> first_hops;
};

/// Stands in for a list that the rule book adds to.
template <class Visit>
struct move_visitor {
    Visit visit;

    void push_back(const any_move& move) { visit(move); }
};

/// A position, and its moves without a list of all, which would allocate when it is long.
struct turn {
    const action_layout& layout;
    const any_position& position;
    const seen_pieces& pieces;
    int mover;

    [[nodiscard]] int number_of(cell from, cell to) const { return layout.hops.numbering_of(mover)(from, to); }

    /// The mover's, in Halma.
    [[nodiscard]] cell_set pegs() const {
        cell_set all;
        for (const int colour : layout.seats.colours_of(mover)) all |= pieces.of_kind(static_cast<std::size_t>(colour));
        return all;
    }

    [[nodiscard]] draughts::setup draughts_setup() const {
        if (layout.draughts_game->rules.king_streak_limit != 0) return *position.draughts_setup();
        return pieces.draughts_setup(mover);
    }

    /// Precondition: there is one.
    [[nodiscard]] any_move_list captures() const {
        const draughts::definition& game = *layout.draughts_game;
        if (game.rules.compulsory_capture) return position.legal_moves();
        return captures_by_rule_book();
    }

    /// In draughts.
    [[nodiscard]] bool may_step(bool has_capture) const {
        return !both(has_capture, layout.draughts_game->rules.compulsory_capture);
    }

    /// All legal moves but captures.
    template <class Visit>
    void for_each_quiet(bool has_capture, Visit visit) const {
        if (const draughts::definition* game = layout.draughts_game) {
            const draughts::setup placed = draughts_setup();
            if (may_step(has_capture) && !won_by_crowning(*game, placed)) for_each_quiet_move(*game, placed, visit);
            return;
        }
        if (position.is_over()) return;
        if (layout.counts_without_list && position.count_moves() <= any_move_list::inline_capacity) {
            for (const any_move& move : position.legal_moves()) visit(move);
            return;
        }
        bool must_pass = true;
        const auto note = [&](const any_move& move) {
            must_pass = false;
            visit(move);
        };
        move_visitor<decltype(note)> moves{note};
        add_moves(*layout.halma_game, *position.halma_setup(), pegs(), moves);
        if (must_pass) visit(any_move::pass());
    }

    /// Precondition: there is a move.
    [[nodiscard]] any_move random_move(random_source& random) const {
        any_move chosen = any_move::pass();
        int seen = 0;
        const auto consider = [&](const any_move& move) {
            if (below(random(), ++seen) == 0) chosen = move;
        };
        const bool has_capture = position.has_capture();
        for_each_quiet(has_capture, consider);
        if (!has_capture) return chosen;
        // Sorted, so that a seed does not depend on the order in which a generator finds them.
        for (const any_move& capture : sorted_captures()) consider(capture);
        return chosen;
    }

    [[nodiscard]] any_move_list sorted_captures() const {
        any_move_list moves = captures();
        std::sort(moves.begin(), moves.end());
        return moves;
    }

private:
    [[nodiscard]] any_move_list captures_by_rule_book() const {
        any_move_list moves;
        const draughts::setup placed = draughts_setup();
        find_captures(*layout.draughts_game, placed, likely_attackers(*layout.draughts_game, placed), false, moves);
        return moves;
    }
};

}  // namespace hopstone::detail
