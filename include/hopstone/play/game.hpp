#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/play/detail/game_start.hpp>
#include <hopstone/play/detail/hash_stack.hpp>
#include <hopstone/play/detail/standings.hpp>
#include <hopstone/play/draw_counters.hpp>
#include <hopstone/play/game_event.hpp>
#include <hopstone/play/work_limit.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone {

/// A position with its history: undo and redo, the draw rules, resigning, and the outcome. A refusal changes nothing.
///
/// `start`, `parse` (see detail/game_start.hpp) and `from` make one. It allocates as it grows, linearly.
/// Once it is over, all that would add an event fails with `game_over`.
/// References and spans that it returns last until the next event. One that was moved from can only be assigned to or
/// destroyed.
template <playable P>
class basic_game : public detail::game_start<basic_game<P>, P> {
public:
    using position_type = P;
    using move_type = typename P::move_type;
    using list_type = typename P::list_type;
    using event_type = game_event<move_type>;

    /// Fails with `bad_options` or `bad_position` if a setting is out of range, and `too_large` past the work limit.
    static result<basic_game> from(const P& first, const game_settings& settings = {}) {
        if (auto valid = detail::check_settings(first.info(), settings); !valid) return valid.error();
        if (auto quick = check_work(first, settings.work_limit); !quick) return quick.error();
        return basic_game(first, settings);
    }

    [[nodiscard]] const P& position() const { return now().position; }
    [[nodiscard]] const variant_info& info() const { return position().info(); }
    [[nodiscard]] int players() const { return position().players(); }
    [[nodiscard]] int to_move() const { return position().to_move(); }

    /// Empty once the game is over, for whatever reason.
    [[nodiscard]] list_type legal_moves() const { return is_over() ? list_type{} : position().legal_moves(); }

    /// Plays a move, or says why it cannot be played. What was undone is forgotten.
    result<void> play(const move_type& played) {
        if (is_over()) return game_over();
        const result<P> reached = position().after(played);
        if (!reached) return reached.error();
        return add_within_limit(played, *reached, {});
    }

    /// Plays the move that a text means (see `parse_move`), and keeps the route if the text gives one.
    result<void> play(std::string_view text) {
        if (is_over()) return game_over();
        const result<detail::written_move> written = detail::read_move(info(), text);
        if (!written) return written.error();
        return play_written(*written, text);
    }

    /// Plays the move that goes this way, such as `move_entry::path()`, and keeps the route. An empty one is a pass.
    result<void> play(const route& way) {
        if (is_over()) return game_over();
        if (auto whole = detail::check_route(position(), way); !whole) return whole;
        detail::written_move written{.cells = {}, .says_capture = detail::takes_pieces(position(), way)};
        written.cells.append(way);
        return play_written(written, to_string(position(), way));
    }

    /// `written` are cells of its route, ends included; without any between the ends it is the canonical one.
    /// Precondition: the move is legal in `position()`, and only a draw rule, if anything, has ended the game.
    void play_unchecked(const move_type& played, std::span<const cell> written = {}) {
        add_move(played, position().after_unchecked(played), written);
    }

    /// A player gives up, in or out of turn, and a partner with them. If two sides or more are left they play on: the
    /// player's turns are skipped, the pegs stay unless `leavers_come_off`, and the player ranks below all who stayed
    /// longer. Fails with `not_available` for anyone but `contenders()`.
    result<void> resign(int player) { return leave(player, event_kind::resignation, end_reason::resignation); }
    /// As `resign`, for a player whose clock has run out.
    result<void> lose_on_time(int player) { return leave(player, event_kind::timeout, end_reason::timeout); }
    /// As `resign`, for a player who did not come or has gone away.
    result<void> lose_by_absence(int player) { return leave(player, event_kind::absence, end_reason::absence); }

    /// All who are still playing share a place.
    result<void> agree_draw() {
        if (is_over()) return game_over();
        add_draw(event_kind::agreed_draw, end_reason::agreed_draw);
        return {};
    }

    /// Ends the game by the rule that `draw()` names. Fails with `not_available` if there is none.
    result<void> claim_draw() {
        if (is_over()) return game_over();
        if (!draw()) return error(errc::not_available, "no rule allows a draw to be claimed");
        add_draw(event_kind::claimed_draw, end_reason::claimed_draw);
        return {};
    }

    /// Takes back the last event, and says whether there was one.
    bool undo() {
        if (done_ == 0) return false;
        --done_;
        return true;
    }

    /// Does again what was last undone, and says whether there was anything.
    bool redo() {
        if (done_ == events_.size()) return false;
        ++done_;
        return true;
    }

    /// All that has happened since the start, oldest first.
    [[nodiscard]] std::span<const event_type> history() const { return std::span(events_).first(done_); }
    /// What `redo` would bring back, next first.
    [[nodiscard]] std::span<const event_type> undone() const { return std::span(events_).subspan(done_); }

    /// The moves of `history()`.
    [[nodiscard]] std::vector<move_type> moves() const {
        std::vector<move_type> played;
        for (const event_type& event : history()) {
            if (event.kind == event_kind::move) played.push_back(event.move);
        }
        return played;
    }

    /// The position in which event `index` happened. Precondition: `index <= history().size() + undone().size()`.
    [[nodiscard]] const P& position_at(std::size_t index) const { return states_[index].position; }
    /// It holds the seats and house rules too.
    [[nodiscard]] const P& start_position() const { return position_at(0); }
    [[nodiscard]] const game_settings& settings() const { return settings_; }

    /// The moves played since the start, by all players together.
    [[nodiscard]] int plies() const { return now().plies; }
    /// The number of the next move. It goes up with each round of the table.
    [[nodiscard]] int move_number() const { return now().move_number; }

    /// The route of event `index` as it was entered, or else the canonical one. Empty for a pass and for what is no
    /// move. Precondition, here and for `text_at`: `index < history().size() + undone().size()`.
    [[nodiscard]] route route_at(std::size_t index) const {
        if (events_[index].kind != event_kind::move) return {};
        return detail::route_as_written(position_at(index), events_[index].move, written_at(index));
    }

    /// The text of that move: the whole route if it is not the canonical one. Empty for what is no move.
    [[nodiscard]] std::string text_at(std::size_t index) const {
        if (events_[index].kind != event_kind::move) return {};
        const P& before = position_at(index);
        if (!written_at(index).empty()) {
            const route way = route_at(index);
            if (way != before.path(events_[index].move)) return to_string(before, way);
        }
        return to_string(before, events_[index].move);
    }

    /// The route of the last move, for drawing it. Empty at the start and after a pass.
    [[nodiscard]] route last_route() const {
        for (std::size_t index = done_; index-- > 0;) {
            if (events_[index].kind == event_kind::move) return route_at(index);
        }
        return {};
    }

    /// The turns until the turn limit, if there is one.
    [[nodiscard]] std::optional<int> turns_left() const {
        if (settings_.turn_limit == 0) return std::nullopt;
        return settings_.turn_limit - plies();
    }

    /// The turns that a player may still end while blocking; at zero, the next such turn puts them out. None without a
    /// deadline, and for anyone who has no more turns.
    [[nodiscard]] std::optional<int> turns_to_deadline(int player) const {
        const int from_move = blockade_of(player).from_move;
        if (from_move == 0) return std::nullopt;
        return (std::max)(0, from_move - move_number() - (player < to_move() ? 1 : 0));
    }

    /// A player's pegs that the deadline is against: those in a goal for which an opponent is waiting.
    [[nodiscard]] cell_set blocking(int player) const { return blockade_of(player).pegs; }

    /// `resignation`, `timeout`, `absence` or `blocking`, for a player who has left the game so.
    [[nodiscard]] std::optional<end_reason> why_left(int player) const {
        return is_player(player) ? now().gone.reasons[static_cast<std::size_t>(player)] : std::nullopt;
    }

    /// The players whose side has neither left nor taken its place.
    [[nodiscard]] player_set contenders() const {
        return position().visit_setup(
            [&](const auto& game, const auto& placed) { return detail::contenders(game, placed, now().gone.order); });
    }

    /// How often the position has stood, with the same player to move and this time included.
    [[nodiscard]] int occurrences() const { return now().occurrences; }
    [[nodiscard]] const draw_counters& counters() const { return now().counters; }

    /// The draw rule that has fired or can be claimed. None in a position that is won.
    [[nodiscard]] std::optional<draw_rule> draw() const {
        if (draws_ == nullptr) return std::nullopt;
        std::optional<draw_rule> rule = counters().fired();
        if (!rule && draws_->repetition && occurrences() >= 3) rule = draw_rule::repetition;
        return rule && position().is_over() ? std::nullopt : rule;
    }

    /// The rule that will draw the game first if nothing restarts its count, or with no plies left, `draw()`.
    [[nodiscard]] std::optional<draw_countdown> countdown() const {
        if (const std::optional<draw_rule> rule = draw()) return draw_countdown{*rule, 0};
        return position().is_over() ? std::nullopt : counters().nearest();
    }

    /// With `false`, a draw rule only gives the right to claim, so that a record can go on past it as players do.
    /// Turning it on again ends the game if a rule holds in the position that was reached.
    void enforce_draws(bool enforced) { draws_enforced_ = enforced; }
    [[nodiscard]] bool draws_enforced() const { return draws_enforced_; }

    [[nodiscard]] bool is_over() const { return why_over().has_value(); }

    /// Fails with `game_over`, as a move would, if the game is.
    result<void> check_not_over() const {
        if (is_over()) return game_over();
        return {};
    }

    /// Nothing until the game is over.
    [[nodiscard]] std::optional<hopstone::outcome> outcome() const {
        const std::optional<end_reason> reason = why_over();
        if (!reason) return std::nullopt;
        const bool by_rule = reason == end_reason::claimed_draw || reason == end_reason::drawn_by_rule;
        hopstone::outcome ended =
            detail::outcome_of(position(), now().gone.order, *reason, by_rule ? draw() : std::nullopt);
        if (reason == end_reason::turn_limit) ended.count = settings_.turn_limit;
        return ended;
    }

    /// The same start and history. What was undone does not count, nor by which route a move went.
    friend bool operator==(const basic_game& a, const basic_game& b) {
        return a.start_position() == b.start_position() && a.settings_ == b.settings_ &&
               std::equal(a.history().begin(), a.history().end(), b.history().begin(), b.history().end());
    }

private:
    friend detail::departures;

    struct state {
        P position;
        draw_counters counters;
        int move_number;
        int plies = 0;
        int occurrences = 1;
        detail::departures gone{};
        /// Set if the players have ended the game.
        std::optional<end_reason> stopped{};
        /// How much of `written_` belongs to the events before it.
        std::size_t written = 0;
    };

    basic_game(const P& first, const game_settings& settings)
        : settings_(settings), draws_(detail::draw_rules_of(first)) {
        states_.push_back({first, draw_counters::at(first, settings.draw_plies), settings.move_number});
        hashes_.push(first.hash());
        settings_.deadline = detail::deadline_of(first, settings.deadline);
        first.visit_setup([&](const auto& game, [[maybe_unused]] const auto& placed) {
            if constexpr (!detail::is_halma_setup<decltype(placed)>) round_opener_ = game.rules.first_player;
        });
    }

    [[nodiscard]] const state& now() const { return states_[done_]; }
    [[nodiscard]] bool is_player(int player) const { return player >= 0 && player < players(); }

    [[nodiscard]] std::span<const cell> written_at(std::size_t index) const {
        return std::span(written_).first(states_[index + 1].written).subspan(states_[index].written);
    }

    [[nodiscard]] detail::blockade blockade_of(int player) const {
        if (!is_player(player) || is_over()) return {};
        return detail::blockade_of(position(), now().gone, player, settings_.deadline);
    }

    [[nodiscard]] std::optional<end_reason> why_over() const {
        if (position().is_over()) return detail::natural_end(position());
        if (now().stopped) return now().stopped;
        if (settings_.turn_limit != 0 && plies() >= settings_.turn_limit) return end_reason::turn_limit;
        if (draws_enforced_ && draw() && !draws_->by_claim) return end_reason::drawn_by_rule;
        return std::nullopt;
    }

    [[nodiscard]] error game_over() const {
        const error over(detail::game_over(info()));
        if (why_over() != end_reason::drawn_by_rule) return over;
        return error(over.code(), over.message(), ", drawn by ", describe(*draw())).because(*over.refusal());
    }

    result<void> play_written(const detail::written_move& written, std::string_view text) {
        const result<move_type> played = detail::move_meant(position(), written, text);
        if (!played) return played.error();
        return add_within_limit(*played, position().after_unchecked(*played), written.cells);
    }

    result<void> add_within_limit(const move_type& played, const P& reached, std::span<const cell> written) {
        result<void> quick = check_work(reached, settings_.work_limit);
        if (quick) add_move(played, reached, written);
        return quick;
    }

    void add_move(const move_type& played, const P& reached, std::span<const cell> written) {
        state next{reached, counters().after(played, reached), move_number(), plies() + 1, 1, now().gone};
        next.stopped = detail::after_turn(next.position, next.gone, to_move(), move_number(), settings_.deadline);
        written_.resize(now().written);
        if (written.size() > 2) written_.insert(written_.end(), written.begin(), written.end());
        next.written = written_.size();
        add({event_kind::move, to_move(), played}, next, position().hash_after(hashes_[done_], played));
    }

    result<void> leave(int player, event_kind kind, end_reason why) {
        if (is_over()) return game_over();
        if (!is_player(player)) return error(errc::not_available, "there is no player ", player);
        if (!contenders().contains(player)) {
            return error(errc::not_available, player_label(position(), player), " is no longer playing");
        }
        state next = now();
        next.stopped = detail::leave(next.position, next.gone, player, why);
        add({kind, player}, next, hashes_[done_]);
        return {};
    }

    void add_draw(event_kind kind, end_reason reason) {
        state next = now();
        next.stopped = reason;
        add({kind, to_move()}, next, hashes_[done_]);
    }

    void add(const event_type event, state& next, std::uint64_t hash) {
        if (!next.gone.order.empty()) hash = next.position.hash();
        const auto seat = [&](int player) { return player < round_opener_ ? player + max_players : player; };
        const bool turn_passed = event.kind == event_kind::move || next.position.to_move() != to_move();
        if (turn_passed && seat(next.position.to_move()) <= seat(to_move())) ++next.move_number;

        while (events_.size() > done_) {
            events_.pop_back();
            states_.pop_back();
        }
        hashes_.shrink_to(done_ + 1);
        hashes_.push(hash);
        if (turn_passed) next.occurrences = 1 + earlier_occurrences(next.position, done_ + 1);
        events_.push_back(event);
        states_.push_back(next);
        ++done_;
    }

    [[nodiscard]] int earlier_occurrences(const P& reached, std::size_t index) const {
        for (auto earlier = hashes_.previous(index); earlier; earlier = hashes_.previous(*earlier)) {
            if (position_at(*earlier) == reached) return states_[*earlier].occurrences;
        }
        return 0;
    }

    game_settings settings_;
    /// Null in Halma.
    const draughts::draw_rules* draws_;
    int round_opener_ = 0;
    bool draws_enforced_ = true;
    /// `states_[i]` and `hashes_[i]` come before `events_[i]`. The events from `done_` on have been undone.
    std::vector<state> states_;
    detail::hash_stack hashes_;
    std::vector<event_type> events_;
    /// The cells of the moves that were entered with a route, one after another.
    std::vector<cell> written_;
    std::size_t done_ = 0;
};

/// A game of a variant of any family, such as `game<draughts::international>` or `game<halma::star>`.
template <class V>
using game = basic_game<hopstone::position<V>>;

}  // namespace hopstone
