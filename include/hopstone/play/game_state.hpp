#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <vector>

#include <hopstone/board/detail/play_between.hpp>
#include <hopstone/board/detail/refuser.hpp>
#include <hopstone/play/detail/blocking_watch.hpp>
#include <hopstone/play/detail/game_start.hpp>
#include <hopstone/play/detail/standings.hpp>
#include <hopstone/play/draw_counters.hpp>
#include <hopstone/play/game_event.hpp>
#include <hopstone/play/position_trail.hpp>

namespace hopstone {

namespace detail {

struct course_access;

/// All that a game in progress knows besides its position.
struct game_course {
    /// Null but in draughts.
    const draughts::draw_rules* draws = nullptr;
    draw_counters counters{};
    blocking_watch watch{};
    departures gone{};
    int move_number = 1;
    /// The player who has the first move of each number.
    int opener = 0;
    int mover = 0;
    int plies = 0;
    int turn_limit = 0;
    int occurrences = 1;
    /// How much of the trail is this line's, and whether the position is its last step.
    std::uint32_t trail_size = 0;
    bool is_on_trail = false;
    bool opens_round = true;
    bool draws_enforced = true;
    player_set draw_offers{};
    /// Why the game has ended, unless the position or a draw rule says so.
    std::optional<end_reason> stopped{};
};

}  // namespace detail

/// A game in progress as one small value: the position, the draw counts, the move number, who has left, and whether the
/// game is over. Applying an event gives the next state. Every rule that ends a game is applied here, for games,
/// records, batches and playouts alike. A state never allocates; a `position_trail` may.
template <playable P>
class game_state {
public:
    using move_type = typename P::move_type;
    using event_type = game_event<move_type>;

    /// `opener` has the first move of each move number; by default, the player who starts the game.
    /// Precondition: `game::from` would accept the settings.
    explicit game_state(const P& start, const game_settings& settings = {}, std::optional<int> opener = {})
        : position_(start) {
        course_.draws = detail::draw_rules_of(start);
        course_.counters = draw_counters::at(start, settings.draw_plies);
        course_.move_number = settings.move_number;
        course_.mover = start.to_move();
        course_.turn_limit = settings.turn_limit;
        const halma::blocking_rules rules = detail::blocking_rules_of(start, settings);
        course_.gone.pegs_come_off = rules.leavers_come_off;
        start.visit_setup([&](const auto& game, [[maybe_unused]] const auto& placed) {
            if constexpr (!detail::is_halma_setup<decltype(placed)>) {
                course_.opener = game.rules.first_player;
            } else if (rules.no_blocking) {
                course_.watch = {game, placed, rules, settings.deadline, settings.move_number};
            }
        });
        course_.opener = opener.value_or(course_.opener);
        course_.opens_round = to_move() == course_.opener;
    }

    [[nodiscard]] const P& position() const { return position_; }
    [[nodiscard]] int to_move() const { return course_.mover; }
    /// The moves played since the start, by all players together.
    [[nodiscard]] int plies() const { return course_.plies; }
    /// The number of the next move. It goes up with each round of the table.
    [[nodiscard]] int move_number() const { return course_.move_number; }
    /// Whether the next move is the first of its move number.
    [[nodiscard]] bool opens_round() const { return course_.opens_round; }
    [[nodiscard]] int opener() const { return course_.opener; }

    /// Fails with `game_over` if the game is over, with the message that a move would get.
    result<void> check_not_over() const { return is_over() ? game_over() : result<void>(); }

    /// Checks that an event is possible now. Fails with `game_over`, `not_available`, or the refusal of a move.
    HOPSTONE_NOINLINE result<void> check(const event_type& event) const {
        if (is_over()) return game_over();
        if (event.kind == event_kind::agreed_draw) return {};
        if (event.kind == event_kind::claimed_draw) {
            return draw() ? result<void>() : error(errc::not_available, "no rule allows a draw to be claimed");
        }
        if (auto playing = check_player(event.player); !playing) return playing;
        if (event.kind == event_kind::move) {
            if (event.player != to_move()) return refuse(refusal_reason::out_of_turn);
            return position_.is_legal(event.move) ? result<void>() : position_.after(event.move).error();
        }
        if (event.kind == event_kind::draw_offer && draw_offers().contains(event.player)) {
            return error(errc::not_available, player_name(position_, event.player), " has already offered a draw");
        }
        if (event.kind == event_kind::draw_refusal) return check_offer_to(event.player);
        return {};
    }

    /// Fails with `not_available` unless others have offered a draw that this player has not joined.
    result<void> check_offer_to(int player) const {
        if (auto playing = check_player(player); !playing) return playing;
        if (!draw_offers().empty() && !draw_offers().contains(player)) return {};
        return error(errc::not_available, "no draw is on offer to ", player_name(position_, player));
    }

    /// Applies an event without checking it. Repetitions are counted only if every move of the line is given the same
    /// `trail`. Precondition: `check` passes, or fails only because a draw rule has ended the game.
    void apply(const event_type& event, position_trail* trail = nullptr) {
        switch (event.kind) {
            case event_kind::move: return play(event.move, trail);
            case event_kind::resignation: return leave(event.player, end_reason::resignation);
            case event_kind::timeout: return leave(event.player, end_reason::timeout);
            case event_kind::absence: return leave(event.player, end_reason::absence);
            case event_kind::agreed_draw: course_.stopped = end_reason::agreed_draw; return;
            case event_kind::claimed_draw: course_.stopped = end_reason::claimed_draw; return;
            case event_kind::draw_refusal: course_.draw_offers = {}; return;
            case event_kind::draw_offer:
                course_.draw_offers.insert(event.player);
                if ((contenders() - course_.draw_offers).empty()) course_.stopped = end_reason::agreed_draw;
        }
    }

    /// `apply` for a move.
    HOPSTONE_INLINE void play(const move_type& played, position_trail* trail = nullptr) { play_with(played, trail); }

    /// Plays the move from `from` to `to` and sets `played`, if there is exactly one such legal move and it captures
    /// exactly when `captures` is true. This is the quickest way to replay a record. Precondition: no event has ended
    /// the game.
    HOPSTONE_INLINE bool play_between(cell from, cell to, bool captures, move_type& played) {
        if (!detail::play_between(position_, from, to, captures, played)) return false;
        end_turn(played);
        return true;
    }

    /// The players whose side is still in the game: it has neither left nor finished.
    [[nodiscard]] HOPSTONE_NOINLINE player_set contenders() const {
        return position_.visit_setup(
            [&](const auto& game, const auto& placed) { return detail::contenders(game, placed, course_.gone.order); });
    }

    /// `resignation`, `timeout`, `absence` or `blocking`, for a player who has left the game so.
    [[nodiscard]] std::optional<end_reason> why_left(int player) const {
        return is_player(player) ? course_.gone.reasons[static_cast<std::size_t>(player)] : std::nullopt;
    }

    /// The turns until the turn limit, if there is one.
    [[nodiscard]] std::optional<int> turns_left() const {
        return course_.turn_limit == 0 ? std::nullopt : std::optional(course_.turn_limit - plies());
    }

    /// How many more turns a player may end while blocking; at zero, the next such turn puts the player out. Empty
    /// without the rule `no_blocking`, and for a player who has left or finished.
    [[nodiscard]] std::optional<int> turns_to_deadline(int player) const {
        if (!blocking_if_watched(player)) return std::nullopt;
        return course_.watch.turns_to_spare(player, to_move(), move_number());
    }

    /// A player's pegs that stand in a goal for which an opponent is waiting, and that are not shut in.
    [[nodiscard]] cell_set blocking(int player) const { return blocking_if_watched(player).value_or(cell_set{}); }

    /// Who has offered a draw. An offer lapses when another player declines it, moves or leaves.
    [[nodiscard]] player_set draw_offers() const { return course_.draw_offers; }
    /// How often the current position has occurred with the same player to move, this time included.
    [[nodiscard]] int occurrences() const { return course_.occurrences; }
    [[nodiscard]] const draw_counters& counters() const { return course_.counters; }

    /// The draw rule that has fired or can be claimed. None in a position that is won.
    [[nodiscard]] HOPSTONE_INLINE std::optional<draw_rule> draw() const {
        std::optional<draw_rule> rule = counters().fired();
        if (!rule && occurrences() >= 3 && course_.draws != nullptr && course_.draws->repetition) {
            rule = draw_rule::repetition;
        }
        return rule && position_.is_over() ? std::nullopt : rule;
    }

    /// With `false`, a draw rule only gives the right to claim, so that a record can go on past it as players do.
    void enforce_draws(bool enforced) { course_.draws_enforced = enforced; }
    [[nodiscard]] bool draws_enforced() const { return course_.draws_enforced; }

    /// Whether an event or a count has ended the game. Unlike `is_over`, it does not look for legal moves, which saves
    /// time in a loop that lists them anyway.
    [[nodiscard]] HOPSTONE_INLINE bool is_stopped() const {
        return course_.stopped || (course_.draws_enforced && draw() && !course_.draws->by_claim);
    }
    [[nodiscard]] bool is_over() const { return is_stopped() || position_.is_over(); }

    /// Empty until the game is over.
    [[nodiscard]] HOPSTONE_NOINLINE std::optional<hopstone::outcome> outcome() const {
        if (position_.is_over())
            return detail::outcome_of(position_, course_.gone.order, detail::natural_end(position_));
        if (!is_stopped()) return std::nullopt;
        const end_reason reason = course_.stopped.value_or(end_reason::drawn_by_rule);
        const bool by_rule = reason == end_reason::claimed_draw || reason == end_reason::drawn_by_rule;
        hopstone::outcome ended =
            detail::outcome_of(position_, course_.gone.order, reason, by_rule ? draw() : std::nullopt);
        if (reason == end_reason::turn_limit) ended.count = course_.turn_limit;
        if (reason == end_reason::no_progress) ended.count = course_.watch.stall_rounds();
        return ended;
    }

private:
    friend detail::course_access;

    template <std::invocable Make>
    game_state(Make make_position, const detail::game_course& course) : position_(make_position()), course_(course) {}

    [[nodiscard]] bool is_player(int player) const { return player >= 0 && player < position_.players(); }
    [[nodiscard]] std::int64_t turn() const { return detail::turn_number(move_number(), to_move()); }

    [[nodiscard]] error refuse(refusal_reason reason) const {
        return detail::refuser{position_.info(), "piece"}(reason);
    }

    [[nodiscard]] HOPSTONE_COLD error game_over() const {
        const error over(detail::game_over(position_.info()));
        if (course_.stopped || position_.is_over()) return over;
        return error(over.code(), over.message(), ", drawn by ", describe(*draw())).because(*over.refusal());
    }

    HOPSTONE_COLD result<void> check_player(int player) const {
        if (!is_player(player)) return error(errc::not_available, "there is no player ", player);
        if (player == to_move() || contenders().contains(player)) return {};
        return error(errc::not_available, player_label(position_, player), " is no longer playing");
    }

    [[nodiscard]] HOPSTONE_NOINLINE std::optional<cell_set> blocking_if_watched(int player) const {
        if (!course_.watch.is_on() || !is_player(player) || is_over()) return std::nullopt;
        return position_.visit_setup([&]([[maybe_unused]] const auto& game, const auto& placed) {
            if constexpr (detail::is_halma_setup<decltype(placed)>) {
                const player_set playing = detail::still_moving(game, placed, course_.gone.order);
                if (playing.contains(player)) return std::optional(blocking_pegs(game, placed, player, playing));
            }
            return std::optional<cell_set>();
        });
    }

    /// No position comes again after a capture or a man's advance, so most moves of draughts need no hash.
    [[nodiscard]] HOPSTONE_INLINE bool can_be_taken_back(const move_type& played) const {
        if (course_.draws == nullptr || played.is_capture()) return !played.is_capture();
        const topology& board = position_.info().board;
        return position_.piece_at(played.from())->king ||
               board.point_of(played.from()).y == board.point_of(played.to()).y;
    }

    template <class Trail>
    HOPSTONE_INLINE void play_with(const move_type& played, Trail* trail) {
        if (trail != nullptr && can_be_taken_back(played)) return play_on_trail(played, *trail);
        detail::play_in_place(position_, played);
        end_turn(played);
    }

    template <class Trail>
    HOPSTONE_NOINLINE void play_on_trail(const move_type& played, Trail& trail) {
        trail.shrink_to(course_.trail_size);
        if (!course_.is_on_trail) trail.push(position_.hash());
        const std::uint64_t hash = position_.hash_after(trail.last_hash(), played);
        detail::play_in_place(position_, played);
        end_turn(played);
        course_.occurrences = trail.push(course_.gone.order.empty() ? hash : position_.hash());
        course_.trail_size = trail.size();
        course_.is_on_trail = true;
    }

    /// All that follows from a move, once the position shows it.
    HOPSTONE_INLINE void end_turn(const move_type& played) {
        const int mover = to_move();
        const int number = move_number();
        ++course_.plies;
        if (!course_.draw_offers.contains(mover)) course_.draw_offers = {};
        if constexpr (!detail::is_halma_position<P>) course_.counters = course_.counters.after(played, position_);
        // Only getting home can leave one side alone after a move.
        if (!course_.gone.order.empty() && !skip_leavers(position_, course_.gone)) course_.stopped = end_reason::home;
        pass_turn();
        if constexpr (!detail::is_draughts_position<P>) {
            if (course_.watch.is_on()) watch_blocking(mover, played, number);
            if (course_.plies == course_.turn_limit && !course_.stopped) course_.stopped = end_reason::turn_limit;
        }
    }

    HOPSTONE_INLINE void pass_turn() {
        const auto place = [&](int player) { return player < course_.opener ? player + max_players : player; };
        const int next = position_.to_move();
        course_.opens_round = place(next) <= place(to_move());
        course_.move_number += course_.opens_round ? 1 : 0;
        course_.mover = next;
        course_.occurrences = 1;
        course_.is_on_trail = false;
    }

    HOPSTONE_INLINE void watch_blocking(int mover, const move_type& played, int number) {
        const bool needs_judging = course_.watch.follow(position_, mover, played.from(), played.to(), number, turn());
        if (needs_judging && !course_.stopped && is_put_out(mover, played, number)) leave(mover, end_reason::blocking);
        if (course_.watch.has_stalled(turn()) && !course_.stopped) course_.stopped = end_reason::no_progress;
    }

    HOPSTONE_NOINLINE bool is_put_out(int mover, const move_type& played, int number) {
        return !position_.is_over() &&
               position_.visit_setup([&]([[maybe_unused]] const auto& game, const auto& placed) {
                   if constexpr (detail::is_halma_setup<decltype(placed)>) {
                       const player_set playing = detail::still_moving(game, placed, course_.gone.order);
                       return course_.watch.judge(placed, playing, mover, played.from(), played.to(), number);
                   }
                   return false;
               });
    }

    HOPSTONE_NOINLINE void leave(int player, end_reason why) {
        course_.gone.order.push_back(player);
        course_.gone.reasons[static_cast<std::size_t>(player)] = why;
        course_.draw_offers = {};
        const P before = position_;
        if (!skip_leavers(position_, course_.gone)) course_.stopped = why;
        if (position_.to_move() != to_move()) pass_turn();
        if (position_ != before) {
            course_.occurrences = 1;
            course_.is_on_trail = false;
        }
        course_.watch.restart(turn());
    }

    P position_;
    detail::game_course course_;
};

/// For code that moves a state from one type of position to another, or reads what is no part of the interface.
struct detail::course_access {
    template <class State>
    static auto& of(State& state) {
        return state.course_;
    }

    template <playable P>
    static game_state<P> join(const P& position, const game_course& course) {
        return join_made([&] { return position; }, course);
    }

    /// The same without a copy of the position, which is large in an `any_position`.
    template <std::invocable Make>
    static auto join_made(Make make_position, const game_course& course) {
        return game_state<std::invoke_result_t<Make>>(make_position, course);
    }

    /// `state.play`, with anything that has the members of a `position_trail`.
    template <class State, class Trail>
    static void play(State& state, const typename State::move_type& played, Trail* trail) {
        state.play_with(played, trail);
    }

    /// The part of a trail that is a state's own, the oldest first.
    template <class State>
    static std::vector<std::uint64_t> hashes_on(const position_trail& trail, const State& state) {
        std::vector<std::uint64_t> hashes((std::min)(state.course_.trail_size, trail.size()));
        for (std::size_t i = 0; i < hashes.size(); ++i) hashes[i] = trail.steps_[i].hash;
        return hashes;
    }
};

namespace detail {

/// The most moves that a random game may take by default: any number if its rules are sure to end it, and else a
/// thousand, after the last deadline if there is one. `draws` says whether a draw rule ends the game.
template <playable P>
int plies_to_allow(const game_state<P>& start, bool draws) {
    constexpr int any_number = (std::numeric_limits<int>::max)();
    const game_course& course = course_access::of(start);
    const draughts::draw_rules* rules = draws ? course.draws : nullptr;
    if (rules != nullptr && (rules->repetition || rules->king_moves != 0 || rules->standstill != 0)) return any_number;
    if (course.turn_limit != 0 || course.watch.stall_rounds() != 0) return any_number;
    const std::int64_t to_deadline = std::int64_t{course.watch.deadline()} * max_players;
    return static_cast<int>(std::min<std::int64_t>(1000 + to_deadline, any_number));
}

}  // namespace detail

}  // namespace hopstone
