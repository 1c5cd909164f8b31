#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <hopstone/core/random.hpp>
#include <hopstone/draughts/position.hpp>
#include <hopstone/play/detail/lane_games.hpp>
#include <hopstone/play/draw_counters.hpp>

// Random games on positions alone, at their typed speed.

namespace hopstone::detail {

/// All that random games need besides their first position.
struct random_terms {
    std::uint64_t seed = 0;
    /// The number of the first game, which with the seed decides its moves.
    std::uint64_t first = 0;
    int max_plies = 0;
    /// Null if nothing draws by itself.
    const draughts::draw_rules* draws = nullptr;
    draw_counters counters{};
    /// Of the game's positions so far, the first of the random games last.
    std::span<const std::uint64_t> hashes{};

    /// Never zero.
    [[nodiscard]] std::uint64_t seed_of(std::size_t index) const {
        return random_source(random_source(seed)() + first + index)() | 1U;
    }
};

/// Where a random game stopped.
struct random_end {
    std::size_t index = 0;
    int plies = 0;
    std::optional<draw_rule> drawn{};
};

/// Follows the draw rules along one game at a time.
template <class P>
class draw_watch {
public:
    explicit draw_watch(const random_terms& terms) : terms_(terms) {}

    void begin_at_start() {
        counters_ = terms_.counters;
        hashes_.assign(terms_.hashes.begin(), terms_.hashes.end());
    }

    /// Precondition: the move to this position cannot be taken back, and no count ran before it.
    void begin_at(const P& position) {
        counters_ = draw_counters::at(position, *terms_.draws);
        hashes_.clear();
    }

    std::optional<draw_rule> after(const P& before, const typename P::move_type& played, const P& reached) {
        counters_ = counters_.after(played, reached);
        if (const std::optional<draw_rule> rule = counters_.fired()) return rule;
        if (played.is_capture() || !terms_.draws->repetition) {
            hashes_.clear();
            return std::nullopt;
        }
        if (hashes_.empty()) hashes_.push_back(before.hash());
        const std::uint64_t hash = before.hash_after(hashes_.back(), played);
        const auto earlier = std::count(hashes_.begin(), hashes_.end(), hash);
        hashes_.push_back(hash);
        return earlier >= 2 ? std::optional(draw_rule::repetition) : std::nullopt;
    }

private:
    const random_terms& terms_;
    draw_counters counters_;
    std::vector<std::uint64_t> hashes_;
};

/// Plays move by move while `goes_on(position)`. Returns whether the game has stopped.
template <class P, class GoesOn>
bool play_singly(P& now, random_end& end, random_source& random, const random_terms& terms, draw_watch<P>& watch,
                 GoesOn goes_on) {
    for (; end.plies < terms.max_plies && goes_on(now);) {
        const auto move = now.random_move(random);
        if (!move) return true;
        const P next = now.after_unchecked(*move);
        if (terms.draws != nullptr) end.drawn = watch.after(now, *move, next);
        now = next;
        ++end.plies;
        if (end.drawn) return true;
    }
    return end.plies == terms.max_plies;
}

/// Keeps lanes filled with games of draughts. A draw needs a king on each side, so only while that holds is a game
/// taken out of its lane and played move by move.
template <draughts::variant V, class Finish>
class lane_table {
    using P = position<V>;

public:
    /// Two of AVX2's registers, so that one's chain of results need not wait for the other's.
    static constexpr int width = 8;

    lane_table(const P& start, std::size_t count, const random_terms& terms, Finish& finish)
        : start_(start), count_(count), terms_(terms), finish_(finish), watch_(terms) {
        for (int lane = 0; lane < width; ++lane) refill(lane);
    }

    template <isa::tag Isa>
    HOPSTONE_INLINE static void run(Isa path, lane_table* table) {
        while (table->busy_ != 0) {
            word needy = 0;
            for (int first = 0; first < width; first += register_lanes<Isa>::size) {
                needy |= table->template step<register_lanes<Isa>>(first) << first;
            }
            for_each_bit(needy & table->busy_, [&](int lane) HOPSTONE_INLINE { table->attend(path, lane); });
        }
    }

private:
    /// Returns the lanes that need `attend`.
    template <class Lanes>
    HOPSTONE_INLINE word step(int first) {
        lane_boards<Lanes> now{Lanes::load(own_ + first), Lanes::load(enemy_ + first), Lanes::load(kings_ + first),
                               Lanes::load(white_ + first)};
        Lanes dice = Lanes::load(dice_ + first);
        // Marsaglia's xorshift, which needs no multiplication.
        dice ^= dice.template shifted<13>();
        dice ^= dice.template shifted<-7>();
        dice ^= dice.template shifted<17>();
        const Lanes stays = lane_games<V, Lanes>::play(now, dice.template shifted<-32>());
        const Lanes left = Lanes::load(plies_left_ + first) + ~stays;
        const Lanes may_draw =
            ~((now.own & now.kings).where_empty() | (now.enemy & now.kings).where_empty()) & watched_;
        now.own.store(own_ + first);
        now.enemy.store(enemy_ + first);
        now.kings.store(kings_ + first);
        now.white.store(white_ + first);
        dice.store(dice_ + first);
        left.store(plies_left_ + first);
        stays.store(stays_ + first);
        return (stays | may_draw | left.where_empty()).top_bits();
    }

    /// Makes the move that the lanes could not, and sees whether the game goes on there.
    template <isa::tag Isa>
    HOPSTONE_INLINE void attend(Isa path, int lane) {
        const auto squares = [](word bits) { return bitboard_access::make<typename V::board>(bits); };
        const bool is_white = white_[lane] != 0;
        P now = P::from_unchecked(squares(choose(is_white, own_[lane], enemy_[lane])),
                                  squares(choose(is_white, enemy_[lane], own_[lane])), squares(kings_[lane]),
                                  is_white ? draughts::white : draughts::black);
        if (stays_[lane] != 0) {
            const auto moves = now.legal_moves(path);
            if (moves.empty()) return leave(lane, now);
            now = now.after_unchecked(moves[static_cast<std::size_t>((dice_[lane] >> 32) * moves.size() >> 32)]);
            --plies_left_[lane];
        }
        if (plies_left_[lane] == 0 || may_draw(now)) return leave(lane, now);
        put(lane, now);
    }

    [[nodiscard]] bool may_draw(const P& now) const {
        return watched_ != 0 && both(now.count_kings(draughts::white) != 0, now.count_kings(draughts::black) != 0);
    }

    /// Goes on move by move. Returns whether the game has stopped, and is otherwise in its lane again.
    bool play_outside(int lane, P now) {
        random_end end{games_[lane], terms_.max_plies - static_cast<int>(plies_left_[lane])};
        random_source random(dice_[lane]);
        if (!play_singly(now, end, random, terms_, watch_, [this](const P& reached) { return may_draw(reached); }) &&
            now.has_move()) {
            plies_left_[lane] = static_cast<word>(terms_.max_plies - end.plies);
            dice_[lane] = random() | 1U;
            put(lane, now);
            return false;
        }
        finish_(end, now);
        return true;
    }

    HOPSTONE_NOINLINE void leave(int lane, P now) {
        if (may_draw(now)) watch_.begin_at(now);
        if (play_outside(lane, now)) refill(lane);
    }

    HOPSTONE_NOINLINE void refill(int lane) {
        busy_ &= ~single<word>(lane);
        while (next_ < count_) {
            games_[lane] = next_;
            dice_[lane] = terms_.seed_of(next_++);
            plies_left_[lane] = static_cast<word>(terms_.max_plies);
            if (may_draw(start_)) watch_.begin_at_start();
            if (play_outside(lane, start_)) continue;
            busy_ |= single<word>(lane);
            return;
        }
    }

    HOPSTONE_INLINE void put(int lane, const P& now) {
        own_[lane] = now.own_bits().words()[0];
        enemy_[lane] = now.enemy_bits().words()[0];
        kings_[lane] = now.king_bits().words()[0];
        white_[lane] = now.to_move() == draughts::white ? ~word{0} : 0;
    }

    const P start_;
    std::size_t count_;
    const random_terms& terms_;
    Finish& finish_;
    draw_watch<P> watch_;
    word watched_ = terms_.draws != nullptr ? ~word{0} : 0;
    std::size_t next_ = 0;
    /// A bit for each lane that holds a game.
    word busy_ = 0;
    std::size_t games_[width]{};
    word own_[width]{};
    word enemy_[width]{};
    word kings_[width]{};
    word white_[width]{};
    word dice_[width]{};
    word plies_left_[width]{};
    word stays_[width]{};
};

/// Calls `finish(random_end, last position)` for each of `count` games, in no set order.
template <class P, class Finish>
void play_random_games(const P& start, std::size_t count, const random_terms& terms, Finish finish) {
    if constexpr (requires { requires moves_in_lanes<typename P::variant_type>; }) {
        if (terms.draws == nullptr || !terms.draws->one_piece_each) {
            using table = lane_table<typename P::variant_type, Finish>;
            table games(start, count, terms, finish);
            return isa::with_best(
                [&]<class Isa>(Isa /*path*/) { call_kernel<table>(vectors_or_portable<Isa>{}, &games); });
        }
    }
    draw_watch<P> watch(terms);
    for (std::size_t index = 0; index < count; ++index) {
        P now = start;
        random_end end{index};
        random_source random(terms.seed_of(index));
        watch.begin_at_start();
        play_singly(now, end, random, terms, watch, [](const P& /*reached*/) { return true; });
        finish(end, now);
    }
}

}  // namespace hopstone::detail
