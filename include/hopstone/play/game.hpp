#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <hopstone/play/detail/game_history.hpp>
#include <hopstone/play/game_clock.hpp>
#include <hopstone/play/work_limit.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone {

/// In record/.
struct game_origin;

/// A game with its history: a starting position and the events since, with undo and redo and an optional clock. A call
/// that fails changes nothing. Members without a comment are documented in `game_state`.
///
/// Create a game with `start`, `parse` (both in detail/game_start.hpp) or `from`. Its memory grows linearly with its
/// events. Once the game is over, every call that would add an event fails with `game_over`. Returned references and
/// spans are valid until the game changes. A moved-from game can only be assigned to or destroyed.
template <playable P>
class basic_game : public detail::game_start<basic_game<P>, P> {
public:
    using position_type = P;
    using move_type = typename P::move_type;
    using list_type = typename P::list_type;
    using event_type = game_event<move_type>;

    /// Fails with `bad_options` or `bad_position` if a setting is out of range, and `too_large` past the work limit.
    HOPSTONE_NOINLINE static result<basic_game> from(const P& first, const game_settings& settings = {});

    basic_game(const basic_game& other);
    basic_game(basic_game&& other) noexcept;
    basic_game& operator=(const basic_game& other);
    basic_game& operator=(basic_game&& other) noexcept;
    ~basic_game();

    /// Converts a typed game to an `any_game`, with its routes, its clock and its undone events.
    template <class V>
        requires(!std::is_same_v<P, hopstone::position<V>> && std::is_convertible_v<hopstone::position<V>, P>)
    basic_game(const basic_game<hopstone::position<V>>& typed) : basic_game(typed.start_position(), typed.settings()) {
        const auto events = typed.history_.events();
        for (std::size_t index = 0; index < events.size(); ++index) {
            const auto& event = events[index];
            const move_type move = event.kind == event_kind::move ? move_type(event.move) : move_type{};
            history_.add({event.kind, event.player, move}, typed.history_.written_at(index));
        }
        while (history_.done() > typed.history_.done()) history_.undo();
        enforce_draws(typed.draws_enforced());
        clock_ = typed.clock_;
        origin_ = typed.origin_;
    }

    /// The current state, which a search can copy.
    [[nodiscard]] const game_state<P>& state() const { return history_.now(); }
    [[nodiscard]] const position_trail& trail() const { return history_.trail(); }

    [[nodiscard]] const P& position() const { return state().position(); }
    [[nodiscard]] const variant_info& info() const { return position().info(); }
    [[nodiscard]] int players() const { return position().players(); }
    [[nodiscard]] int to_move() const { return state().to_move(); }

    /// Empty once the game is over, for whatever reason.
    [[nodiscard]] list_type legal_moves() const {
        if (listed_.empty() && !state().is_stopped()) return position().legal_moves();
        list_type moves;
        if (!state().is_stopped()) moves.append(listed_);
        return moves;
    }

    /// Plays a move, or returns why it cannot be played. Undone events are discarded.
    HOPSTONE_NOINLINE result<void> play(const move_type& played, const turn_claim& claim = {});

    /// Plays the move that a text means (see `parse_move`), and keeps the route if the text gives one.
    HOPSTONE_NOINLINE result<void> play(std::string_view text, const turn_claim& claim = {});

    /// Plays the move along a route, such as `move_entry::path()`, and keeps the route. An empty route is a pass.
    HOPSTONE_NOINLINE result<void> play(const route& way, const turn_claim& claim = {});

    /// Plays a move without checking it. `written` lists cells of the route, both ends included; with no cell between
    /// the ends, the canonical route is kept. Precondition: the move is legal in `position()`, and the game has not
    /// ended, or only by a draw rule.
    HOPSTONE_NOINLINE void play_unchecked(const move_type& played, std::span<const cell> written = {}) {
        add({event_kind::move, to_move(), played}, written);
        listed_.clear();
    }

    /// Applies an event of another game that has the same start and history. Fails as the call for that kind of event
    /// does, and with the refusal `stale` unless the event's `index` equals `history().size()`.
    result<void> apply(const event_report& event) {
        if (event.kind == event_kind::move) return play(event.text, {event.player, event.index});
        if (auto open = check_turn({.after = event.index}); !open) return open;
        return add_checked(event.kind, event.player);
    }

    /// A player gives up, in or out of turn, and a partner with them. If two sides or more are left they play on: the
    /// player's turns are skipped, the pegs come off under `leavers_come_off`, and the player ranks below all who
    /// stayed longer. Fails with `not_available` for anyone but `contenders()`.
    result<void> resign(int player) { return add_checked(event_kind::resignation, player); }
    /// As `resign`, for a player whose clock has run out.
    result<void> lose_on_time(int player) { return add_checked(event_kind::timeout, player); }
    /// As `resign`, for a player who did not come or has gone away.
    result<void> lose_by_absence(int player) { return add_checked(event_kind::absence, player); }

    /// Offers a draw, in or out of turn. Once all contenders have offered or accepted, the game is drawn by agreement.
    result<void> offer_draw(int player) { return add_checked(event_kind::draw_offer, player); }
    /// These two fail with `not_available` unless a draw is on offer to the player.
    result<void> accept_draw(int player) {
        if (auto offered = state().check_offer_to(player); !offered && !is_over()) return offered;
        return offer_draw(player);
    }
    result<void> decline_draw(int player) { return add_checked(event_kind::draw_refusal, player); }

    /// Ends the game as a draw among all who are still playing, as when they agree over the board.
    result<void> agree_draw() { return add_checked(event_kind::agreed_draw, to_move()); }
    /// Ends the game by the rule that `draw()` names. Fails with `not_available` if there is none.
    result<void> claim_draw() { return add_checked(event_kind::claimed_draw, to_move()); }

    /// Takes back the last event, and returns whether there was one. The clock does not give the time back.
    HOPSTONE_NOINLINE bool undo();

    /// Redoes the last undone event, and returns whether there was one.
    HOPSTONE_NOINLINE bool redo();

    /// The events since the start, oldest first.
    [[nodiscard]] std::span<const event_type> history() const { return history_.events().first(history_.done()); }
    /// The undone events, in the order in which `redo` restores them.
    [[nodiscard]] std::span<const event_type> undone() const { return history_.events().subspan(history_.done()); }

    /// The moves of `history()`.
    [[nodiscard]] std::vector<move_type> moves() const {
        std::vector<move_type> played;
        for (const event_type& event : history()) {
            if (event.kind == event_kind::move) played.push_back(event.move);
        }
        return played;
    }

    /// Full reports of the events of `history()` from index `first` on.
    [[nodiscard]] HOPSTONE_NOINLINE std::vector<event_report> events_since(std::size_t first) const {
        std::vector<event_report> reports;
        if (first >= history().size()) return reports;
        game_state<P> reached = history_.state_at(first);
        for (std::size_t index = first; index < history().size(); ++index) reports.push_back(report(reached, index));
        return reports;
    }

    /// The full report of one event. Precondition, here and for `route_at` and `text_at`: `index < history().size() +
    /// undone().size()`.
    [[nodiscard]] HOPSTONE_NOINLINE event_report event_at(std::size_t index) const {
        game_state<P> before = history_.state_at(index);
        return report(before, index);
    }

    /// The route of an event as it was entered, or else the canonical route. Empty for a pass and for an event that is
    /// not a move.
    [[nodiscard]] HOPSTONE_NOINLINE route route_at(std::size_t index) const {
        return route_in(position_at(index), index);
    }
    /// The text of an event's move, with the whole route unless that is the canonical one. Empty for an event that is
    /// not a move.
    [[nodiscard]] HOPSTONE_NOINLINE std::string text_at(std::size_t index) const {
        return text_in(position_at(index), index);
    }

    /// The route of the last move, for drawing it. Empty at the start and after a pass.
    [[nodiscard]] route last_route() const {
        for (std::size_t index = history().size(); index-- > 0;) {
            if (history()[index].kind == event_kind::move) return route_at(index);
        }
        return {};
    }

    /// The position in which event `index` happened. Precondition: `index <= history().size() + undone().size()`.
    [[nodiscard]] HOPSTONE_NOINLINE P position_at(std::size_t index) const {
        return history_.state_at(index).position();
    }
    /// The starting position, which also holds the seats and house rules.
    [[nodiscard]] const P& start_position() const { return history_.start().position(); }
    [[nodiscard]] const game_settings& settings() const { return settings_; }

    [[nodiscard]] int plies() const { return state().plies(); }
    [[nodiscard]] int move_number() const { return state().move_number(); }
    [[nodiscard]] std::optional<int> turns_left() const { return state().turns_left(); }
    [[nodiscard]] std::optional<int> turns_to_deadline(int player) const { return state().turns_to_deadline(player); }
    [[nodiscard]] cell_set blocking(int player) const { return state().blocking(player); }
    [[nodiscard]] std::optional<end_reason> why_left(int player) const { return state().why_left(player); }
    [[nodiscard]] player_set contenders() const { return state().contenders(); }
    [[nodiscard]] player_set draw_offers() const { return state().draw_offers(); }
    [[nodiscard]] int occurrences() const { return state().occurrences(); }
    [[nodiscard]] const draw_counters& counters() const { return state().counters(); }
    [[nodiscard]] std::optional<draw_rule> draw() const { return state().draw(); }
    [[nodiscard]] bool is_over() const { return state().is_over(); }
    [[nodiscard]] std::optional<hopstone::outcome> outcome() const { return state().outcome(); }

    /// The draw rule whose count runs out first if nothing restarts it. If `draw()` names a rule, that rule with no
    /// plies left.
    [[nodiscard]] std::optional<draw_countdown> countdown() const {
        if (const std::optional<draw_rule> rule = draw()) return draw_countdown{*rule, 0};
        return position().is_over() ? std::nullopt : counters().nearest();
    }

    /// See `game_state::enforce_draws`. Turning enforcement back on ends the game if a draw rule holds in the current
    /// position.
    void enforce_draws(bool enforced) {
        draws_enforced_ = enforced;
        history_.now().enforce_draws(enforced);
    }
    [[nodiscard]] bool draws_enforced() const { return draws_enforced_; }

    /// Fails with `game_over` if the game is over, with the message that a move would get.
    result<void> check_not_over() const { return state().check_not_over(); }

    /// Fails as any move with this claim would: with the refusal `stale`, `game_over` or `out_of_turn`, in that order.
    result<void> check_turn(const turn_claim& claim) const {
        const detail::refuser refuse{info(), "piece"};
        if (claim.after && *claim.after != history().size()) {
            return refuse(refusal_reason::stale, {}, static_cast<int>(history().size()));
        }
        if (is_over()) return check_not_over();
        if (claim.player && *claim.player != to_move()) return refuse(refusal_reason::out_of_turn);
        return {};
    }

    /// Empty until a clock is started or set. Each event updates the clock, and happens at the time of the last `tick`.
    [[nodiscard]] const std::optional<game_clock>& clock() const { return clock_; }

    /// Gives the game a new clock, which runs for the player to move. Fails with `bad_options`.
    HOPSTONE_NOINLINE result<void> start_clock(const time_control& control, std::int64_t now_ms) {
        result<game_clock> made = game_clock::from(control, players());
        if (!made) return made.error();
        if (auto started = made->start(to_move(), now_ms); !started) return started;
        return set_clock(*made);
    }

    /// Replaces the clock, for time odds or from a saved game, or removes it. Fails with `bad_options` if the clock is
    /// for another number of players.
    HOPSTONE_NOINLINE result<void> set_clock(const std::optional<game_clock>& given) {
        if (given && given->players() != players()) {
            return error(errc::bad_options, "the clock is for ", given->players(), " players, not ", players());
        }
        clock_ = given;
        if (clock_ && clock_->turn() != to_move()) keeper().begin_turn(to_move());
        if (clock_ && is_over()) keeper().stop();
        return {};
    }

    /// Advances the clock to `now_ms`. A player whose flag has fallen by then loses on time, which is an event. Call
    /// this before each event, and at `clock()->flag_falls_at_ms()`. Fails with `bad_options` if the time goes
    /// backward.
    HOPSTONE_NOINLINE result<void> tick(std::int64_t now_ms) {
        if (!clock_) return {};
        game_clock trial = *clock_;
        if (auto valid = detail::clock_keeper{trial}.advance_to(now_ms); !valid) return valid;
        while (!is_over() && clock_->is_running() && clock_->flagged(now_ms)) {
            keeper().advance_to(*clock_->flag_falls_at_ms()).value();
            add({event_kind::timeout, to_move()}, {});
        }
        return keeper().advance_to(now_ms);
    }

    /// A `tick`, after which the clock stands still.
    result<void> pause_clock(std::int64_t now_ms) {
        result<void> ticked = tick(now_ms);
        if (ticked && clock_) keeper().stop();
        return ticked;
    }

    /// Runs the clock from `now_ms`, which may have a new origin, as after a restart. Nobody is charged for the time
    /// since the last `tick`. Fails with `game_over`, or with `not_available` if there is no clock.
    result<void> resume_clock(std::int64_t now_ms) {
        if (!clock_) return error(errc::not_available, "the game has no clock");
        if (is_over()) return check_not_over();
        return keeper().resume_at(now_ms);
    }

    /// For a loaded game, what its record stated apart from the moves; otherwise null. No event changes it, and `==`
    /// ignores it.
    [[nodiscard]] const game_origin* origin() const { return origin_.get(); }
    void set_origin(std::shared_ptr<const game_origin> stated) { origin_ = std::move(stated); }

    /// Compares the start and the history. Undone events, the clock and the routes of moves do not count.
    friend bool operator==(const basic_game& a, const basic_game& b) {
        return a.start_position() == b.start_position() && a.settings_ == b.settings_ &&
               std::equal(a.history().begin(), a.history().end(), b.history().begin(), b.history().end());
    }

private:
    template <playable>
    friend class basic_game;

    basic_game(const P& first, const game_settings& settings)
        : settings_(settings), history_(game_state<P>(first, settings)) {
        settings_.deadline = detail::course_access::of(state()).watch.deadline();
        if (settings_.blocking == detail::blocking_rules_of(first, {})) settings_.blocking.reset();
    }

    [[nodiscard]] detail::clock_keeper keeper() { return {*clock_}; }

    result<void> play_written(const detail::written_move& written, std::string_view text) {
        const result<move_type> played = detail::move_meant(position(), written, text, listed_);
        if (!played) return played.error();
        return add_move(*played, written.cells);
    }

    /// Fails past the work limit. Otherwise it keeps the moves that it had to find, so that the limit costs no search
    /// of its own.
    result<void> look_ahead(const P& reached) {
        list_type moves;
        if (detail::may_be_slow(reached, settings_.work_limit) &&
            !detail::list_within(reached, settings_.work_limit, moves)) {
            return detail::too_much_work(settings_.work_limit);
        }
        listed_.assign(moves.begin(), moves.end());
        return {};
    }

    result<void> add_move(const move_type played, std::span<const cell> written) {
        if (info().family != family::halma) {
            if (auto quick = look_ahead(position().after_unchecked(played)); !quick) return quick;
        }
        add({event_kind::move, to_move(), played}, written);
        return {};
    }

    HOPSTONE_NOINLINE result<void> add_checked(event_kind kind, int player);

    void add(const event_type event, std::span<const cell> written) {
        history_.add(event, written);
        if (!clock_) return;
        if (event.kind == event_kind::move) keeper().end_turn(to_move());
        if (clock_->turn() != to_move()) keeper().begin_turn(to_move());
        if (is_over()) keeper().stop();
    }

    void after_undo_or_redo() {
        listed_.clear();
        enforce_draws(draws_enforced_);
        if (!clock_) return;
        keeper().hand_to(to_move());
        if (is_over()) keeper().stop();
    }

    [[nodiscard]] route route_in(const P& before, std::size_t index) const {
        const event_type& event = history_.events()[index];
        if (event.kind != event_kind::move) return {};
        return detail::route_as_written(before, event.move, history_.written_at(index));
    }

    [[nodiscard]] std::string text_in(const P& before, std::size_t index) const {
        const event_type& event = history_.events()[index];
        if (event.kind != event_kind::move) return {};
        if (!history_.written_at(index).empty()) {
            const route way = route_in(before, index);
            if (way != before.path(event.move)) return to_string(before, way);
        }
        return to_string(before, event.move);
    }

    /// Takes `reached` from before the event to after it.
    [[nodiscard]] event_report report(game_state<P>& reached, std::size_t index) const {
        const event_type& event = history_.events()[index];
        const game_state<P> before = reached;
        reached.apply(event);
        event_report made{index, event.kind, event.player, text_in(before.position(), index)};
        P moved = before.position();
        if (event.kind == event_kind::move) {
            made.move = event.move;
            made.route = route_in(moved, index);
            made.crowns = moved.crowns(event.move);
            made.swaps = event.move.from() != event.move.to() && moved.piece_at(event.move.to());
            moved = moved.after_unchecked(event.move);
        }
        if (reached.why_left(event.player) != before.why_left(event.player)) {
            made.left = before.contenders() - reached.contenders();
            for (const int player : made.left)
                made.came_off |= moved.pieces_of(player) - reached.position().pieces_of(player);
        }
        return made;
    }

    game_settings settings_;
    detail::game_history<P> history_;
    /// The legal moves, if `look_ahead` has found them.
    std::vector<move_type> listed_;
    bool draws_enforced_ = true;
    std::optional<game_clock> clock_;
    std::shared_ptr<const game_origin> origin_;
};

// These bring in most of a game's code. Defined outside the class they are not inline, so a file that is told that
// they are compiled elsewhere does not even instantiate them.

template <playable P>
basic_game<P>::basic_game(const basic_game& other) = default;
template <playable P>
basic_game<P>::basic_game(basic_game&& other) noexcept = default;
template <playable P>
basic_game<P>& basic_game<P>::operator=(const basic_game& other) = default;
template <playable P>
basic_game<P>& basic_game<P>::operator=(basic_game&& other) noexcept = default;
template <playable P>
basic_game<P>::~basic_game() = default;

template <playable P>
result<basic_game<P>> basic_game<P>::from(const P& first, const game_settings& settings) {
    if (auto valid = detail::check_settings(first, settings); !valid) return valid.error();
    basic_game made(first, settings);
    if (auto quick = made.look_ahead(first); !quick) return quick.error();
    return made;
}

template <playable P>
result<void> basic_game<P>::play(const move_type& played, const turn_claim& claim) {
    if (auto open = check_turn(claim); !open) return open;
    const bool is_legal = listed_.empty() ? position().is_legal(played)
                                          : std::find(listed_.begin(), listed_.end(), played) != listed_.end();
    return is_legal ? add_move(played, {}) : position().after(played).error();
}

template <playable P>
result<void> basic_game<P>::play(std::string_view text, const turn_claim& claim) {
    if (auto open = check_turn(claim); !open) return open;
    const result<detail::written_move> written = detail::read_move(info(), text);
    if (!written) return written.error();
    return play_written(*written, text);
}

template <playable P>
result<void> basic_game<P>::play(const route& way, const turn_claim& claim) {
    if (auto open = check_turn(claim); !open) return open;
    if (auto whole = detail::check_route(position(), way); !whole) return whole;
    detail::written_move written{.cells = {}, .says_capture = detail::takes_pieces(position(), way)};
    written.cells.append(way);
    return play_written(written, to_string(position(), way));
}

template <playable P>
bool basic_game<P>::undo() {
    if (history().empty()) return false;
    history_.undo();
    after_undo_or_redo();
    return true;
}

template <playable P>
bool basic_game<P>::redo() {
    if (undone().empty()) return false;
    history_.redo();
    after_undo_or_redo();
    return true;
}

template <playable P>
result<void> basic_game<P>::add_checked(event_kind kind, int player) {
    const bool is_draw = kind == event_kind::agreed_draw || kind == event_kind::claimed_draw;
    const event_type event{kind, is_draw ? to_move() : player};
    result<void> possible = state().check(event);
    if (possible) add(event, {});
    return possible;
}

/// A game of a variant of any family, such as `game<draughts::international>` or `game<halma::star>`.
template <class V>
using game = basic_game<hopstone::position<V>>;

}  // namespace hopstone
