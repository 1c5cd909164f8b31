#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include <hopstone/core/position.hpp>
#include <hopstone/core/random.hpp>
#include <hopstone/draughts/bitboard.hpp>
#include <hopstone/draughts/detail/explain/refusal.hpp>
#include <hopstone/draughts/detail/fast/hashing.hpp>
#include <hopstone/draughts/detail/fast/successors.hpp>
#include <hopstone/draughts/detail/fen_reader.hpp>

namespace hopstone {

/// A valid position, with all that decides which moves are legal and no history. Copy it freely.
/// Nothing here allocates in ordinary play: only a list of hundreds of captures does, or a search through thousands.
template <draughts::variant V>
class position<V> : public detail::position_members<position<V>, draughts::move<V>> {
    using boards = detail::draughts_bitboards<V>;
    using generator = detail::generator_for<V>;
    using layout = typename boards::layout;

public:
    using variant_type = V;
    using move_type = draughts::move<V>;
    using list_type = move_list<move_type, generator::room>;
    using position_list = move_list<position, generator::room>;
    using bitboard = draughts::bitboard<typename V::board>;

    static constexpr position start() { return position(boards::of(starting_setup(game))); }

    /// For generic code. Draughts has no seats or house rules, so any such option is an error.
    static constexpr result<position> start(const options& chosen) {
        if (auto valid = detail::check_options(game, chosen); !valid) return valid.error();
        return start();
    }

    HOPSTONE_NOINLINE static constexpr result<position> from(const draughts::setup& placed) {
        if (auto valid = validate(game, placed); !valid) return valid.error();
        return position(boards::of(placed));
    }

    /// Precondition: `from` would give a position.
    static constexpr position from_unchecked(const draughts::setup& placed) { return position(boards::of(placed)); }

    /// Fails as `from(setup)` does. The counts of consecutive king moves start at zero.
    static constexpr result<position> from(const bitboard& white, const bitboard& black, const bitboard& kings,
                                           int player) {
        return from(draughts::setup{{white.cells(), black.cells()}, kings.cells(), player});
    }

    /// Precondition: `from` would give a position.
    static constexpr position from_unchecked(const bitboard& white, const bitboard& black, const bitboard& kings,
                                             int player) {
        const bool is_white = player == draughts::white;
        return position(
            boards{raw(is_white ? white : black), raw(is_white ? black : white), raw(kings), player, {}, {}});
    }

    /// Reads and validates a position text. An error about the text itself has an offset.
    HOPSTONE_NOINLINE static constexpr result<position> parse(std::string_view text, const options& chosen = {}) {
        const result<draughts::setup> placed = detail::read_setup(game, text, chosen);
        const result<position> made = placed ? from(*placed) : placed.error();
        if (!made || chosen.work_limit == 0 || !made->has_capture()) return made;
        if (any_move_list moves; detail::find_captures(game, *placed, false, chosen.work_limit, moves)) return made;
        return detail::too_much_work(chosen.work_limit);
    }

    static constexpr const variant_info& info() { return game.info; }
    static constexpr int players() { return 2; }
    [[nodiscard]] constexpr int to_move() const { return state_.player; }

    [[nodiscard]] constexpr cell_set pieces_of(int player) const { return layout::cells_of(state_.bits_of(player)); }
    [[nodiscard]] constexpr cell_set men_of(int player) const {
        return layout::cells_of(state_.bits_of(player) & ~state_.kings);
    }
    [[nodiscard]] constexpr cell_set kings_of(int player) const {
        return layout::cells_of(state_.bits_of(player) & state_.kings);
    }
    [[nodiscard]] constexpr int count_men(int player) const {
        return detail::count(state_.bits_of(player) & ~state_.kings);
    }
    [[nodiscard]] constexpr int count_kings(int player) const {
        return detail::count(state_.bits_of(player) & state_.kings);
    }

    /// The pieces of the player to move, and of the other.
    [[nodiscard]] constexpr bitboard own_bits() const { return typed(state_.own); }
    [[nodiscard]] constexpr bitboard enemy_bits() const { return typed(state_.enemy); }
    [[nodiscard]] constexpr bitboard bits_of(int player) const { return typed(state_.bits_of(player)); }
    /// Of both players.
    [[nodiscard]] constexpr bitboard king_bits() const { return typed(state_.kings); }
    [[nodiscard]] constexpr bitboard empty_bits() const { return typed(state_.empty()); }

    [[nodiscard]] constexpr std::optional<piece> piece_at(cell place) const {
        const int bit = layout::bit_of(place);
        if (!info().board.contains(place) || detail::has(state_.empty(), bit)) return std::nullopt;
        const int player = detail::has(state_.bits_of(draughts::white), bit) ? draughts::white : draughts::black;
        return piece{player, player, detail::has(state_.kings, bit)};
    }

    [[nodiscard]] constexpr draughts::setup setup() const { return state_.setup(); }

    /// Returns `use(definition, setup)`. This is how to call code that is compiled once for all variants.
    template <class Use>
    constexpr auto visit_setup(Use use) const {
        return use(game, setup());
    }

    /// The order is unspecified; sort the list for the canonical one. A finished game has no moves.
    [[nodiscard]] constexpr list_type legal_moves() const { return legal_moves(detail::best_isa{}); }

    /// Precondition: `Isa::supported()`.
    template <isa::tag Isa>
    [[nodiscard]] HOPSTONE_INLINE constexpr list_type legal_moves(Isa path) const {
        list_type moves;
        const std::span<move_type> out(moves.data(), moves.capacity());
        std::size_t size = 0;
        if constexpr (std::is_same_v<Isa, detail::best_isa> && std::is_void_v<detail::build_isa>) {
            size = write(out, detail::same_effect::merge);
        } else {
            size = detail::inline_kernel<typename generator::write>(path, &state_, out, detail::same_effect::merge);
        }
        if (size != detail::no_room) {
            moves.set_size(size);
        } else {
            position(state_.copy()).fill(moves, detail::same_effect::merge);
        }
        return moves;
    }

    /// Writes the moves to the front of a buffer and returns their number. Never allocates; fails with `too_large`.
    constexpr result<std::size_t> legal_moves(std::span<move_type> buffer) const {
        list_type spare;
        const bool roomy = buffer.size() >= generator::room;
        const std::span<move_type> out = roomy ? buffer : std::span(spare.data(), spare.capacity());
        const std::size_t size = write(out, detail::same_effect::merge_without_heap);
        if (size == detail::no_room) return detail::too_many_moves(buffer.size());
        if (size == detail::gave_up)
            return error(errc::too_large, "the captures take too long to find without the heap");
        if (roomy) return size;
        return detail::copy_moves<move_type>(out.first(size), buffer);
    }

    /// As `legal_moves`, but with a capture once for each of its canonical routes, as published English counts have it.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr list_type moves_by_route() const {
        list_type moves;
        if (fill(moves, detail::same_effect::keep)) return moves;
        // The rule book skips dead ends, so that its time goes by the number of routes.
        for (const any_move& found : detail::legal_moves(game, setup(), true))
            moves.push_back(move_type::of_unchecked(found));
        return moves;
    }

    [[nodiscard]] HOPSTONE_DISPATCHER constexpr std::size_t count_moves() const {
        return count_moves(detail::best_isa{});
    }

    template <isa::tag Isa>
    [[nodiscard]] HOPSTONE_INLINE constexpr std::size_t count_moves(Isa path) const {
        const std::size_t size = detail::inline_kernel<typename generator::tally>(path, &state_);
        return size != detail::no_room ? size : position(state_.copy()).count_long_list();
    }

    /// The position after each legal move, in the order of `legal_moves()`. This is quicker than making each move.
    [[nodiscard]] constexpr position_list next_positions() const {
        position_list next;
        append_next_positions(next);
        return next;
    }

    /// Appends `next_positions()` to a list, so that one list can hold the children of several positions.
    template <std::size_t Room>
    constexpr void append_next_positions(move_list<position, Room>& list) const {
        isa::with_best([&](auto path) HOPSTONE_INLINE { this->append_next_positions(list, path); });
    }

    template <std::size_t Room, isa::tag Isa>
    HOPSTONE_INLINE constexpr void append_next_positions(move_list<position, Room>& list, Isa path) const {
        if constexpr (detail::has_successor_sink<V, Isa>) {
            if (list.size() + generator::room > list.capacity()) list.reserve(2 * list.capacity() + generator::room);
            const std::size_t added =
                detail::inline_kernel<detail::write_successors<V>>(path, this, &state_, list.end());
            if (added != detail::no_room) return list.set_size(list.size() + added);
        }
        append_by_moves(list);
    }

    /// The sum of `count_moves()` over some positions. A `block_generator` is quicker for hundreds.
    static constexpr std::uint64_t count_moves(std::span<const position> all) {
        return isa::with_best([all](auto path) HOPSTONE_INLINE { return count_moves(all, path); });
    }

    template <isa::tag Isa>
    static constexpr std::uint64_t count_moves(std::span<const position> all, Isa path) {
        std::uint64_t moves = 0;
        for (const position& each : all) moves += each.count_moves(path);
        return moves;
    }

    /// The sum of `count_moves()` over `next_positions()`.
    [[nodiscard]] constexpr std::uint64_t count_replies() const { return count_moves(next_positions()); }

    template <isa::tag Isa>
    [[nodiscard]] constexpr std::uint64_t count_replies(Isa path) const {
        position_list next;
        append_next_positions(next, path);
        return count_moves(next, path);
    }

    [[nodiscard]] constexpr bool has_move() const { return generator::has_move(state_); }
    [[nodiscard]] constexpr bool has_capture() const { return generator::has_capture(state_); }
    /// Whether a player could capture if it were their turn.
    [[nodiscard]] constexpr bool has_capture(int player) const {
        return generator::has_capture(player == to_move() ? state_ : state_.passed());
    }

    /// The legal moves with these ends. Only captures can share them.
    [[nodiscard]] constexpr list_type moves_between(cell from, cell to) const {
        list_type moves;
        if (!info().board.contains(from) || !info().board.contains(to)) return moves;
        const int origin = layout::bit_of(from);
        const int target = layout::bit_of(to);
        if (has_capture()) {
            moves = legal_moves();
            moves.keep_if([&](const move_type& m) { return code_of(m).from() == origin && code_of(m).to() == target; });
        } else if (generator::is_quiet_move(state_, origin, target)) {
            moves.push_back(detail::move_access::make<V>(detail::move_code<V>::make(origin, target)));
        }
        return moves;
    }

    /// Whether a move makes a man a king. Precondition: it is legal.
    [[nodiscard]] constexpr bool crowns(const move_type& played) const {
        return !detail::has(state_.kings, layout::bit_of(played.from())) &&
               (played.crowns_in_passing() || game.crowns(to_move(), played.to()));
    }

    [[nodiscard]] constexpr bool is_legal(const move_type& wanted) const {
        if (wanted.is_capture()) return legal_moves().contains(wanted);
        if (wanted.crowns_in_passing() || (V::rules.compulsory_capture && has_capture())) return false;
        return generator::is_quiet_move(state_, code_of(wanted).from(), code_of(wanted).to());
    }

    /// Precondition: the move is legal.
    [[nodiscard]] HOPSTONE_INLINE constexpr position after_unchecked(const move_type& played) const {
        return position(*this, played);
    }

    /// A null move, for search: the same pieces, with the other player to move.
    [[nodiscard]] constexpr position after_null_move() const { return position(state_.passed()); }

    /// Why a piece cannot be moved through these squares, as a message for a player. For one square, why its piece
    /// cannot move at all. Precondition: the squares are not a legal move.
    [[nodiscard]] HOPSTONE_COLD constexpr error refusal(std::span<const cell> squares) const {
        any_move_list legal;
        legal.append(legal_moves());
        return detail::why_not(game, setup(), legal, squares);
    }

    /// One route of a move. A king that captures straight on lands just behind each victim. Precondition: the move is
    /// legal.
    [[nodiscard]] HOPSTONE_NOINLINE constexpr route path(const move_type& played) const {
        return detail::path(game, setup(), played);
    }

    /// Calls `visit(route)` for every way to make a move, until it returns `flow::stop`. Precondition: it is legal.
    template <class Visitor>
    constexpr flow for_each_route(const move_type& played, Visitor visit) const {
        return detail::for_each_route(game, setup(), played, visit);
    }

    /// Empty until the game is over.
    [[nodiscard]] constexpr player_set winners() const {
        return has_move() ? player_set{} : detail::winners(game, setup());
    }

    /// A Zobrist hash that is the same on every platform and in every release.
    [[nodiscard]] constexpr std::uint64_t hash() const { return detail::hash_of(state_); }

    /// The hash of `after_unchecked(played)`, worked out from this position's. Precondition: the move is legal.
    [[nodiscard]] constexpr std::uint64_t hash_after(std::uint64_t own_hash, const move_type& played) const {
        return own_hash ^ detail::hash_change(state_, code_of(played), generator::after(state_, played));
    }

    friend constexpr bool operator==(const position& a, const position& b) { return a.state_ == b.state_; }

private:
    static constexpr const draughts::definition& game = draughts::definition_of<V>;

    HOPSTONE_INLINE static constexpr const detail::move_code<V>& code_of(const move_type& whole) {
        return detail::move_access::code(whole);
    }

    HOPSTONE_INLINE static constexpr bitboard typed(const typename layout::bits& squares) {
        return detail::bitboard_access::make<typename V::board>(squares);
    }
    HOPSTONE_INLINE static constexpr const auto& raw(const bitboard& squares) {
        return detail::bitboard_access::bits(squares);
    }

    // A list leaves its room uninitialised.
    template <class, std::size_t>
    friend class move_list;
    position() = default;

    constexpr explicit position(const boards& state) : state_(state) {}

    // Builds the state in place. A copy would be read in wider pieces than it was written in, and stall.
    HOPSTONE_INLINE constexpr position(const position& before, const move_type& played)
        : state_(generator::after(before.state_, played)) {}

    [[nodiscard]] HOPSTONE_DISPATCHER constexpr std::size_t write(std::span<move_type> out,
                                                                  detail::same_effect routes) const {
        return isa::with_best(
            [&](auto path) { return detail::call_kernel<typename generator::write>(path, &state_, out, routes); });
    }

    /// Makes room until the moves fit. False if the search gives up.
    HOPSTONE_NOINLINE constexpr bool fill(list_type& moves, detail::same_effect routes) const {
        std::size_t size = 0;
        while ((size = write({moves.data(), moves.capacity()}, routes)) == detail::no_room)
            moves.reserve(8 * moves.capacity());
        if (size != detail::gave_up) moves.set_size(size);
        return size != detail::gave_up;
    }

    friend detail::brief_search;
    constexpr bool list_if_brief(list_type& moves) const {
        const std::size_t size = write({moves.data(), moves.capacity()}, detail::same_effect::merge_if_brief);
        if (size < detail::gave_up) moves.set_size(size);
        return size < detail::gave_up;
    }

    template <std::size_t Room>
    HOPSTONE_NOINLINE constexpr void append_by_moves(move_list<position, Room>& list) const {
        for (const move_type& played : legal_moves()) list.push_back(after_unchecked(played));
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::size_t count_long_list() const { return legal_moves().size(); }

    boards state_;
};

}  // namespace hopstone
