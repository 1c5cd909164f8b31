#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <hopstone/core/position.hpp>
#include <hopstone/halma/detail/generator.hpp>
#include <hopstone/halma/detail/refusal.hpp>

namespace hopstone::inline v1 {

/// A valid position, with all that decides which moves are legal and no history. Copy it freely. Nothing here
/// allocates.
template <halma::variant V>
class position<V> {
    using generator = detail::halma_generator<typename V::board, V::rules.jump>;
    using layout = typename generator::layout;
    using holes = typename layout::holes;
    static constexpr const halma::definition& game = halma::definition_of<V>;
    static constexpr int corners = game.corner_count();
    static constexpr int most_pegs =
        game.colours().size() * (game.pegs(3) > game.pegs(2) ? game.pegs(3) : game.pegs(2));

public:
    using variant_type = V;
    using move_type = halma::move;
    using list_type = move_list<move_type, generator::most_moves(most_pegs)>;

    /// Two players with one colour each.
    static constexpr position start() {
        constexpr position usual = *start(options{});
        return usual;
    }

    static constexpr result<position> start(const options& chosen) {
        const result<halma::setup> placed = starting_setup(game, chosen);
        if (!placed) return placed.error();
        return from(*placed);
    }

    /// A player who is already home has finished; if several are, the one who moved last comes first.
    static constexpr result<position> from(const halma::setup& placed) {
        if (auto valid = validate(game, placed); !valid) return valid.error();
        return position(settled(game, placed));
    }

    /// Reads and validates a position text. An error about the text itself has an offset.
    static constexpr result<position> parse(std::string_view text, const options& chosen = {}) {
        return detail::position_text<V>::parse(game, text, chosen);
    }

    static constexpr const variant_info& info() { return game.info; }
    [[nodiscard]] constexpr int players() const { return seats_.players(); }
    [[nodiscard]] constexpr int to_move() const { return to_move_; }
    [[nodiscard]] constexpr const halma::seating& seats() const { return seats_; }

    /// Precondition, for these three: the board has such a corner.
    [[nodiscard]] constexpr cell_set pegs_of(int colour) const { return layout::cells_of(pegs_[colour]); }
    [[nodiscard]] constexpr cell_set home_of(int colour) const {
        return game.home(colour, seats_.colours_in_play().size());
    }
    [[nodiscard]] constexpr cell_set goal_of(int colour) const { return home_of(game.opposite(colour)); }

    [[nodiscard]] constexpr cell_set pieces_of(int player) const { return layout::cells_of(holes_of(player)); }

    [[nodiscard]] constexpr std::optional<piece> piece_at(cell place) const {
        if (!info().board.contains(place) || !layout::contains(occupied_, place)) return std::nullopt;
        const int colour = colour_at(place, seats_.colours_in_play());
        return piece{seats_.owner_of(colour), colour};
    }

    [[nodiscard]] constexpr halma::setup setup() const {
        halma::setup placed{.seats = seats_, .to_move = to_move_, .house = house_, .finished = finished_};
        for (const int colour : seats_.colours_in_play()) placed.pegs_of(colour) = pegs_of(colour);
        return placed;
    }

    /// Returns `use(definition, setup)`: the way into code that is written once for all variants.
    template <class Use>
    constexpr auto visit_setup(Use use) const {
        return use(game, setup());
    }

    /// The order is unspecified; sort the list for the canonical one. A player who cannot move has one move, the pass.
    /// A finished game has none.
    [[nodiscard]] constexpr list_type legal_moves() const {
        return isa::with_best([this](auto path) HOPSTONE_INLINE { return this->legal_moves(path); });
    }

    /// Precondition: `Isa::supported()`.
    template <isa::tag Isa>
    [[nodiscard]] constexpr list_type legal_moves(Isa path) const {
        list_type moves;
        fill(moves, path, holes_of(to_move_));
        if (moves.empty() && !over_) moves.push_back(move_type::pass());
        return moves;
    }

    /// Writes the moves to the front of a buffer and returns their number. Fails with `too_large`.
    constexpr result<std::size_t> legal_moves(std::span<move_type> buffer) const {
        return detail::copy_moves<move_type>(legal_moves(), buffer);
    }

    // As in draughts, for generic code. Nothing is captured, and routes to one hole are always one move.
    [[nodiscard]] constexpr list_type moves_by_route() const { return legal_moves(); }
    [[nodiscard]] constexpr list_type captures() const { return {}; }
    [[nodiscard]] constexpr bool has_capture() const { return false; }
    [[nodiscard]] constexpr int count_men(int player) const { return pieces_of(player).size(); }
    [[nodiscard]] constexpr int count_kings(int /*player*/) const { return 0; }
    [[nodiscard]] constexpr bool crowns(move_type /*played*/) const { return false; }

    [[nodiscard]] constexpr std::size_t count_moves() const {
        return isa::with_best([this](auto path) HOPSTONE_INLINE { return this->count_moves(path); });
    }

    template <isa::tag Isa>
    [[nodiscard]] HOPSTONE_INLINE constexpr std::size_t count_moves(Isa path) const {
        if (over_ || restricted_) return count_by_list();
        const holes own = holes_of(to_move_);
        const std::size_t size = detail::inline_kernel<typename generator::tally>(path, &own, &occupied_);
        return size != 0 ? size : 1;
    }

    /// The pass counts as a move.
    [[nodiscard]] constexpr bool has_move() const { return !over_; }

    /// Calls `visit(move)` for each legal move, until it returns `flow::stop`.
    template <class Visitor>
    constexpr flow for_each_move(Visitor visit) const {
        return detail::visit_all(legal_moves(), visit);
    }

    /// Where one peg can move to. Empty unless it belongs to the player to move.
    [[nodiscard]] constexpr cell_set destinations(cell from) const {
        if (!info().board.contains(from)) return {};
        list_type moves;
        const holes peg = holes_of(to_move_) & layout::singles.of[from.index()];
        isa::with_best([&](auto path) { fill(moves, path, peg); });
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

    /// A uniformly random legal move, or none if the game is over. It builds a list only if house rules can bar moves.
    template <random_generator Generator>
    constexpr std::optional<move_type> random_move(Generator& random) const {
        const std::uint64_t drawn = detail::draw(random);
        if (over_) return std::nullopt;
        if (restricted_) return pick_from_list(drawn);
        const holes own = holes_of(to_move_);
        return isa::with_best([&](auto path) HOPSTONE_INLINE {
            return detail::call_kernel<typename generator::pick>(path, &own, &occupied_, drawn);
        });
    }

    [[nodiscard]] constexpr bool is_legal(move_type wanted) const {
        return wanted.is_pass() ? legal_moves().contains(wanted) : destinations(wanted.from()).contains(wanted.to());
    }

    /// The position after a move, or the reason why it cannot be played.
    constexpr result<position> after(move_type played) const {
        if (is_legal(played)) return after_unchecked(played);
        const cell ends[] = {played.from(), played.to()};
        return refusal(std::span(ends, played.is_pass() ? 0U : 2U));
    }

    /// Precondition: the move is legal.
    [[nodiscard]] HOPSTONE_INLINE constexpr position after_unchecked(move_type played) const {
        return position(*this, played);
    }

    /// Why a peg cannot be moved through these holes, in a player's words. No holes stand for a pass.
    /// For one hole, why its peg cannot move at all. Precondition: they are no legal move.
    [[nodiscard]] constexpr error refusal(std::span<const cell> through) const {
        return detail::refusal(game, setup(), through);
    }

    /// A shortest route of a move. Precondition: it is legal.
    [[nodiscard]] constexpr route path(move_type played) const { return detail::path(game, setup(), played); }

    /// Calls `visit(route)` for every way to make a move that visits no hole twice, until it returns `flow::stop`.
    /// Precondition: the move is legal.
    template <class Visitor>
    constexpr flow for_each_route(move_type played, Visitor visit) const {
        return detail::for_each_route(game, setup(), played, visit);
    }

    /// A turn limit needs a history, so it belongs to `game`.
    [[nodiscard]] constexpr bool is_over() const { return over_; }

    /// Empty until the game is over.
    [[nodiscard]] constexpr player_set winners() const { return over_ ? detail::winners(game, setup()) : player_set{}; }

    /// A Zobrist hash of pegs, turn and finishing order that is the same on every platform and in every release.
    [[nodiscard]] constexpr std::uint64_t hash() const {
        std::uint64_t keys = turn_key();
        for (const int colour : seats_.colours_in_play()) {
            for (const cell peg : pegs_of(colour)) keys ^= peg_key(colour, peg);
        }
        return keys;
    }

    /// The hash of `after_unchecked(played)`, worked out from this position's. Precondition: the move is legal.
    [[nodiscard]] constexpr std::uint64_t hash_after(std::uint64_t own_hash, move_type played) const {
        const int colour = colour_at(played.from(), seats_.colours_of(to_move_));
        return own_hash ^ peg_key(colour, played.from()) ^ peg_key(colour, played.to()) ^ turn_key() ^
               after_unchecked(played).turn_key();
    }

    friend constexpr bool operator==(const position&, const position&) = default;

private:
    /// For each hole, the holes that every camp around it has; outside the camps, the whole board.
    static constexpr typename layout::hole_table camp_mates = [] {
        typename layout::hole_table made;
        for (holes& mates : made.of) mates = layout::table.all;
        for (const int colour : game.colours()) {
            for (const int colours_in_play : {2, 3}) {
                const holes camp = layout::holes_of(game.home(colour, colours_in_play));
                for (const cell place : game.home(colour, colours_in_play))
                    made.of[place.index()] = made.of[place.index()] & camp;
            }
        }
        return made;
    }();

    constexpr explicit position(const halma::setup& placed)
        : occupied_(layout::holes_of(placed.occupied())),
          seats_(placed.seats),
          house_(placed.house),
          restricted_(detail::restricts_moves(placed.house)) {
        for (int colour = 0; colour < corners; ++colour) pegs_[colour] = layout::holes_of(placed.pegs_of(colour));
        take_turn_of(placed);
    }

    HOPSTONE_INLINE constexpr position(const position& before, move_type played)
        : seats_(before.seats_), finished_(before.finished_), house_(before.house_), restricted_(before.restricted_) {
        const holes change = layout::singles.of[played.from().index()] ^ layout::singles.of[played.to().index()];
        const int colour = before.colour_at(played.from(), before.seats().colours_of(before.to_move()));
        detail::unrolled<corners>([&]<int Colour>() HOPSTONE_INLINE { pegs_[Colour] = before.pegs_[Colour]; });
        pegs_[colour] = before.pegs_[colour] ^ change;
        occupied_ = before.occupied_ ^ change;
        to_move_ = static_cast<std::uint8_t>(before.seats().next(before.to_move()));

        // A colour can only come home by a move that ends in its goal, and fills it.
        const bool fills_camp = !(camp_mates.of[played.to().index()] - occupied_);
        if (fills_camp || !before.finished_.empty()) end_turn(before.to_move(), played.to());
    }

    constexpr void take_turn_of(const halma::setup& placed) {
        finished_ = placed.finished;
        to_move_ = static_cast<std::uint8_t>(placed.to_move);
        over_ = detail::is_over(game, placed);
    }

    [[nodiscard]] HOPSTONE_INLINE constexpr holes holes_of(int player) const {
        holes all{};
        for (const int colour : seats_.colours_of(player)) all = all | pegs_[colour];
        return all;
    }

    /// Which of these colours is on a hole; the first, if none of the others is.
    [[nodiscard]] HOPSTONE_INLINE constexpr int colour_at(cell place, halma::colour_set colours) const {
        auto other = colours.begin();
        int found = *other;
        while (++other != colours.end()) found = layout::contains(pegs_[*other], place) ? *other : found;
        return found;
    }

    [[nodiscard]] constexpr bool lies_in_entered_goal(cell reached) const {
        for (const int colour : seats_.colours_in_play()) {
            const cell_set& goal = game.goal(colour, seats_.colours_in_play().size());
            if (goal.contains(reached) && !(goal & pegs_of(colour)).empty()) return true;
        }
        return false;
    }

    HOPSTONE_NOINLINE constexpr void end_turn(int mover, cell reached) {
        if (finished_.empty() && !lies_in_entered_goal(reached)) return;
        halma::setup placed = setup();
        detail::end_turn(game, placed, mover);
        take_turn_of(placed);
    }

    /// The moves of some of the mover's pegs, without the pass.
    template <isa::tag Isa>
    constexpr void fill(list_type& moves, Isa path, const holes& pegs) const {
        if (over_) return;
        moves.set_size(detail::inline_kernel<typename generator::write>(path, &pegs, &occupied_, moves.data()));
        if (restricted_) apply_house_rules(moves);
    }

    HOPSTONE_NOINLINE constexpr void apply_house_rules(list_type& moves) const {
        const halma::setup placed = setup();
        moves.keep_if([&](move_type listed) { return !house_objection(game, placed, listed); });
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::size_t count_by_list() const { return legal_moves().size(); }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr move_type pick_from_list(std::uint64_t drawn) const {
        const list_type moves = legal_moves();
        return moves[static_cast<std::size_t>(detail::below(drawn, static_cast<int>(moves.size())))];
    }

    // docs/promises.md lists the features' numbers.
    static constexpr std::uint64_t peg_key(int colour, cell peg) {
        return detail::hash_key(256 * colour + peg.index());
    }

    [[nodiscard]] constexpr std::uint64_t turn_key() const {
        std::uint64_t keys = detail::hash_key(4096 + to_move_);
        int place = 0;
        for (const int player : finished_) keys ^= detail::hash_key(8192 + 8 * place++ + player);
        return keys;
    }

    holes occupied_;
    holes pegs_[static_cast<std::size_t>(corners)];
    halma::seating seats_;
    halma::finish_order finished_;
    house_rules house_;
    std::uint8_t to_move_ = 0;
    // These follow from the above, and are kept for speed.
    bool over_ = false;
    bool restricted_ = false;
};

}  // namespace hopstone::inline v1
