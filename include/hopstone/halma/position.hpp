#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include <hopstone/board/detail/position_members.hpp>
#include <hopstone/core/position.hpp>
#include <hopstone/core/random.hpp>
#include <hopstone/halma/detail/explain/refusal.hpp>
#include <hopstone/halma/detail/fast/generator.hpp>
#include <hopstone/halma/detail/fast/goal_matcher.hpp>
#include <hopstone/halma/detail/fast/peg_state.hpp>
#include <hopstone/halma/detail/position_reader.hpp>

namespace hopstone {

/// A valid position, with all that decides which moves are legal and no history. Copy it freely. Nothing here
/// allocates.
template <class V>
class position<V, std::enable_if_t<halma::variant<V>>> : public detail::position_members<position<V>, halma::move> {
    using generator = detail::halma_generator<typename V::board, V::rules.jump>;
    using state = detail::peg_state<V>;
    using layout = typename generator::layout;
    using holes = typename layout::holes;
    static constexpr const halma::definition& game = halma::definition_of<V>;
    static constexpr int most_pegs =
        game.colours().size() * (game.pegs(3) > game.pegs(2) ? game.pegs(3) : game.pegs(2));

public:
    using variant_type = V;
    using move_type = halma::move;
    using list_type = move_list<move_type, generator::room(most_pegs)>;

    /// Two players with one colour each.
    static constexpr position start() {
        constexpr position usual = *start(options{});
        return usual;
    }

    HOPSTONE_NOINLINE static constexpr result<position> start(const options& chosen) {
        const result<halma::setup> placed = starting_setup(game, chosen);
        if (!placed) return placed.error();
        return from(*placed);
    }

    /// A player who is already home has finished; if several are, the one who moved last comes first.
    HOPSTONE_NOINLINE static constexpr result<position> from(const halma::setup& placed) {
        if (auto valid = validate(game, placed); !valid) return valid.error();
        return position(settled(game, placed));
    }

    /// Precondition: `from` would give a position.
    static constexpr position from_unchecked(const halma::setup& placed) { return position(settled(game, placed)); }

    /// Reads and validates a position text. An error about the text itself has an offset.
    HOPSTONE_NOINLINE static constexpr result<position> parse(std::string_view text, const options& chosen = {}) {
        const result<halma::setup> placed = detail::read_setup(game, text, chosen);
        return placed ? from(*placed) : placed.error();
    }

    static constexpr const variant_info& info() { return game.info; }
    [[nodiscard]] constexpr int players() const { return seats().players(); }
    [[nodiscard]] constexpr int to_move() const { return state_.to_move(); }
    [[nodiscard]] constexpr const halma::seating& seats() const { return state_.seats(); }

    /// Precondition, for these three: the board has such a corner.
    [[nodiscard]] constexpr cell_set pegs_of(int colour) const { return state_.pegs_of(colour); }
    [[nodiscard]] constexpr cell_set home_of(int colour) const {
        return game.home(colour, seats().colours_in_play().size());
    }
    [[nodiscard]] constexpr cell_set goal_of(int colour) const { return home_of(game.opposite(colour)); }

    [[nodiscard]] constexpr cell_set pieces_of(int player) const { return layout::cells_of(state_.holes_of(player)); }

    [[nodiscard]] constexpr std::optional<piece> piece_at(cell place) const {
        if (!info().board.contains(place) || !layout::contains(state_.occupied(), place)) return std::nullopt;
        const int colour = state_.colour_at(place, seats().colours_in_play());
        return piece{seats().owner_of(colour), colour};
    }

    [[nodiscard]] constexpr halma::setup setup() const { return state_.setup(); }

    /// Returns `use(definition, setup)`. This is how to call code that is compiled once for all variants.
    template <class Use>
    constexpr auto visit_setup(Use use) const {
        return use(game, setup());
    }

    /// The order is unspecified; sort the list for the canonical one. A player who cannot move has one move, the pass.
    /// A finished game has none.
    [[nodiscard]] HOPSTONE_DISPATCHER constexpr list_type legal_moves() const {
        return legal_moves(detail::best_isa{});
    }

    /// Precondition: `Isa::supported()`.
    template <isa::tag Isa>
    [[nodiscard]] HOPSTONE_INLINE constexpr list_type legal_moves(Isa path) const {
        list_type moves;
        fill(moves, path, state_.holes_of(to_move()));
        if (moves.empty() && !state_.is_over()) moves.push_back(move_type::pass());
        return moves;
    }

    /// Writes the moves to the front of a buffer and returns their number. Fails with `too_large`.
    constexpr result<std::size_t> legal_moves(std::span<move_type> buffer) const {
        return detail::copy_moves<move_type>(legal_moves(), buffer);
    }

    // As in draughts, for generic code. Nothing is captured, and routes to one hole are always one move.
    [[nodiscard]] constexpr list_type moves_by_route() const { return legal_moves(); }
    [[nodiscard]] constexpr bool has_capture() const { return false; }
    [[nodiscard]] constexpr bool has_capture(int /*player*/) const { return false; }
    [[nodiscard]] constexpr int count_men(int player) const { return pieces_of(player).size(); }
    [[nodiscard]] constexpr int count_kings(int /*player*/) const { return 0; }
    [[nodiscard]] constexpr bool crowns(move_type /*played*/) const { return false; }

    [[nodiscard]] HOPSTONE_DISPATCHER constexpr std::size_t count_moves() const {
        return count_moves(detail::best_isa{});
    }

    template <isa::tag Isa>
    [[nodiscard]] HOPSTONE_INLINE constexpr std::size_t count_moves(Isa path) const {
        if (state_.is_over() || state_.needs_rule_book()) return count_by_list();
        const holes own = state_.holes_of(to_move());
        std::size_t size = detail::inline_kernel<typename generator::tally>(path, &own, &state_.occupied());
        if (state_.may_swap()) size += count_swaps(to_move(), state_.occupied());
        return size != 0 ? size : 1;
    }

    /// The sum of `count_moves()` after each legal move. This is quicker than making each move.
    [[nodiscard]] constexpr std::uint64_t count_replies() const {
        return isa::with_best([this](auto path) HOPSTONE_INLINE { return this->count_replies(path); });
    }

    template <isa::tag Isa>
    [[nodiscard]] constexpr std::uint64_t count_replies(Isa path) const {
        return detail::call_kernel<reply_kernel>(path, this);
    }

    /// The pass counts as a move.
    [[nodiscard]] constexpr bool has_move() const { return !state_.is_over(); }

    /// Where one peg can move to. Empty unless it belongs to the player to move.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr cell_set destinations(cell from) const {
        if (!info().board.contains(from)) return {};
        list_type moves;
        fill(moves, detail::best_isa{}, state_.holes_of(to_move()) & layout::singles.of[from.index()]);
        cell_set found;
        for (const move_type listed : moves) found.insert(listed.to());
        return found;
    }

    /// The legal move with these ends, if there is one.
    [[nodiscard]] constexpr move_list<move_type, 1> moves_between(cell from, cell to) const {
        move_list<move_type, 1> moves;
        if (destinations(from).contains(to)) moves.push_back({from, to});
        return moves;
    }

    /// A uniformly random legal move, or none if the game is over. It lists the moves only under house rules that
    /// change them.
    template <random_generator Generator>
    constexpr std::optional<move_type> random_move(Generator& random) const {
        const std::uint64_t drawn = detail::draw(random);
        if (state_.is_over()) return std::nullopt;
        if (state_.needs_rule_book()) return pick_from_list(drawn);
        if (state_.may_swap() && count_swaps(to_move(), state_.occupied()) != 0) return pick_from_list(drawn);
        const holes own = state_.holes_of(to_move());
        return isa::with_best([&](auto path) HOPSTONE_INLINE {
            return detail::call_kernel<typename generator::pick>(path, &own, &state_.occupied(), drawn);
        });
    }

    [[nodiscard]] constexpr bool is_legal(move_type wanted) const {
        return wanted.is_pass() ? legal_moves().contains(wanted) : destinations(wanted.from()).contains(wanted.to());
    }

    /// Precondition: the move is legal.
    [[nodiscard]] HOPSTONE_INLINE constexpr position after_unchecked(move_type played) const {
        return position(*this, played);
    }

    /// A null move, for search: the same pegs, with the next player to move. Precondition: the game is not over.
    [[nodiscard]] constexpr position after_null_move() const { return position(*this, move_type::pass()); }

    /// Why a peg cannot be moved through these holes, as a message for a player. An empty list stands for a pass. For
    /// one hole, why its peg cannot move at all. Precondition: the holes are not a legal move.
    [[nodiscard]] HOPSTONE_COLD constexpr error refusal(std::span<const cell> through) const {
        return detail::why_not(game, setup(), through);
    }

    /// A shortest route of a move. Precondition: it is legal.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr route path(move_type played) const {
        return detail::path(game, setup(), played);
    }

    /// Calls `visit(route)` for every way to make a move that visits no hole twice, until it returns `flow::stop`.
    /// Precondition: the move is legal.
    template <class Visitor>
    constexpr flow for_each_route(move_type played, Visitor visit) const {
        return detail::for_each_route(game, setup(), played, visit);
    }

    /// Empty until the game is over.
    [[nodiscard]] constexpr player_set winners() const {
        return state_.is_over() ? detail::winners(game, setup()) : player_set{};
    }

    /// A Zobrist hash of pegs, turn and finishing order that is the same on every platform and in every release.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::uint64_t hash() const { return detail::hash_of(setup()); }

    /// The hash of `after_unchecked(played)`, worked out from this position's. Precondition: the move is legal.
    [[nodiscard]] constexpr std::uint64_t hash_after(std::uint64_t own_hash, move_type played) const {
        return own_hash ^ state_.hash_change(played);
    }

    friend constexpr bool operator==(const position& a, const position& b) { return a.state_ == b.state_; }

private:
    friend detail::state_access;

    constexpr explicit position(const halma::setup& placed) : state_(placed) {}
    HOPSTONE_INLINE constexpr position(const position& before, move_type played) : state_(before.state_, played) {}

    /// The moves of some of the mover's pegs, without the pass.
    template <isa::tag Isa>
    HOPSTONE_INLINE constexpr void fill(list_type& moves, Isa path, const holes& pegs) const {
        if (state_.is_over()) return;
        if (state_.needs_rule_book()) return fill_by_rule_book(moves, pegs);
        moves.set_size(detail::inline_kernel<typename generator::write>(path, &pegs, &state_.occupied(), moves.data()));
        if (state_.may_swap()) add_swaps(moves, pegs);
    }

    HOPSTONE_NOINLINE constexpr void add_swaps(list_type& moves, holes pegs) const {
        state_.for_each_swap(to_move(), state_.occupied(), [&](const holes& beside, cell to) HOPSTONE_INLINE {
            layout::for_each_cell(beside & pegs, [&](cell from) HOPSTONE_INLINE { moves.push_back({from, to}); });
        });
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::size_t count_swaps(int player, holes occupied) const {
        int found = 0;
        state_.for_each_swap(player, occupied,
                             [&](const holes& beside, cell /*to*/) HOPSTONE_INLINE { found += beside.size(); });
        return static_cast<std::size_t>(found);
    }

    HOPSTONE_NOINLINE constexpr void fill_by_rule_book(list_type& moves, holes pegs) const {
        detail::add_moves(game, setup(), layout::cells_of(pegs), moves);
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::size_t count_by_list() const { return legal_moves().size(); }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::size_t count_after(move_type played) const {
        return after_unchecked(played).count_moves();
    }

    /// As a rule, all that a move changes for the next player is which holes are occupied.
    struct reply_kernel {
        template <isa::tag Isa>
        HOPSTONE_INLINE static constexpr std::uint64_t run(Isa path, const position* parent) {
            const state& before = parent->state_;
            const int next = parent->seats().next(parent->to_move());
            const holes targets = before.swap_targets(next);
            const bool may_swap = static_cast<bool>(targets);
            // A partner's move changes which pegs are the opponents'.
            const bool plain = !before.needs_rule_book() && parent->players() > 1 && !(may_swap && before.has_teams());
            const holes own = before.holes_of(next);
            std::uint64_t replies = 0;
            for (const move_type played : parent->moves_apart()) {
                const holes occupied = before.occupied() ^ state::change_by(played);
                std::size_t size = 0;
                if (plain && !before.may_finish(played, occupied)) {
                    size = detail::inline_kernel<typename generator::tally>(detail::within(path), &own, &occupied);
                    if (may_swap && targets & occupied) size += parent->count_swaps(next, occupied);
                }
                replies += size != 0 ? size : parent->count_after(played);
            }
            return replies;
        }
    };

    /// Keeps a second copy of the generator out of `reply_kernel`.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr list_type moves_apart() const { return legal_moves(); }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr move_type pick_from_list(std::uint64_t drawn) const {
        const list_type moves = legal_moves();
        return moves[static_cast<std::size_t>(detail::below(drawn, static_cast<int>(moves.size())))];
    }

    state state_;
};

}  // namespace hopstone
