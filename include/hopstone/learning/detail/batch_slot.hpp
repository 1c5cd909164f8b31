#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <hopstone/learning/detail/action_entry.hpp>
#include <hopstone/learning/detail/observation.hpp>

namespace hopstone::detail {

/// What all games of a batch share.
struct batch_layout {
    batch_layout(const any_game& start, const batch_options& chosen)
        : observations(start.position()),
          actions(start.position(), chosen.actions, observations.views),
          max_plies(chosen.max_plies),
          like(start.position()) {
        // Under a rule with no limit, the trail grows when kings have wandered for hundreds of moves.
        const draughts::draw_rules rules =
            actions.draughts_game != nullptr ? actions.draughts_game->rules.draws : draughts::draw_rules{};
        const int longest = rules.king_moves != 0 ? rules.king_moves : rules.standstill != 0 ? rules.standstill : 512;
        if (observations.counts_repetitions) trail_words = static_cast<std::size_t>((std::min)(longest, 512)) + 2;
    }

    observation_layout observations;
    action_layout actions;
    /// As in the options.
    int max_plies;
    any_position like;

    // A slot's words: its position, the one before, its pieces, its legal actions, and last its trail or its chain.
    // A chain in draughts is a capture, after which no position of the trail can come again.
    std::size_t position_bytes = model_access::model(like).size();
    std::size_t before_at = (position_bytes + sizeof(word) - 1) / sizeof(word);
    std::size_t pieces_at = 2 * before_at;
    std::size_t legal_at = pieces_at + seen_pieces::words_for(observations);
    std::size_t last_at = legal_at + static_cast<std::size_t>(actions.count + 63) / 64;
    std::size_t chain_words = 2 * observations.view_bytes / sizeof(word);
    std::size_t trail_words = 0;
};

/// `slot_text` stores these numbers.
enum class slot_status : std::uint8_t { playing, over, out_of_plies, too_large };

/// One game of a batch, in which whoever can claim a draw does. It is a value that points at nothing in its batch, so
/// it can be copied into another. Slots serve as the nodes of a search, so it holds no more than it must.
class batch_slot {
public:
    /// Precondition: the game is not over.
    batch_slot(const batch_layout& layout, const any_game& game)
        : batch_slot(layout, game.state(), course_access::hashes_on(game.trail(), game.state())) {
        first_ply_ = game.plies();
        plies_by_default_ = plies_to_allow(game.state(), true);
        work_limit_ = game.settings().work_limit;
        const std::optional<halma::setup> placed = game.position().halma_setup();
        has_leavers_ = placed && (!placed->leavers().empty() || !course_.gone.order.empty());
        begin_turn(layout, position(layout));
    }

    [[nodiscard]] any_position position(const batch_layout& layout) const { return position_at(layout, 0); }
    [[nodiscard]] game_state<any_position> state(const batch_layout& layout) const {
        return course_access::join_made([&] { return position(layout); }, course_);
    }
    [[nodiscard]] int to_move() const { return course_.mover; }
    [[nodiscard]] slot_status status() const { return status_; }
    [[nodiscard]] bool has_ended() const { return status_ != slot_status::playing; }
    /// Since it was made.
    [[nodiscard]] int plies() const { return course_.plies - first_ply_; }

    [[nodiscard]] bool is_mid_move() const { return hops_ != 0; }

    /// Empty between moves.
    [[nodiscard]] route chain(const batch_layout& layout) const {
        const auto* const cells = reinterpret_cast<const std::uint8_t*>(&words_[layout.last_at]);
        route made = is_mid_move() ? route(cell(cells[0])) : route();
        for (std::size_t i = 1; i < 2 * std::size_t{hops_}; i += 2)
            made.push_back({cell(cells[i]), cell(cells[i + 1])});
        return made;
    }

    /// With the position that it was played in.
    [[nodiscard]] std::optional<std::pair<any_position, any_move>> last_move(const batch_layout& layout) const {
        if (plies() == 0) return std::nullopt;
        const any_position before = position_at(layout, layout.before_at);
        // Only captures share their ends, and two of those never lead to one position.
        for (const any_move& move :
             before.has_capture() ? before.moves_between(last_from_, last_to_) : any_move_list{}) {
            if (before.after_unchecked(move) == position(layout)) return std::pair(before, move);
        }
        return std::pair(before, any_move(last_from_, last_to_));
    }

    [[nodiscard]] HOPSTONE_INLINE bool allows(const batch_layout& layout, int action) const {
        if (flags_.is_unlisted) return layout.actions.first_hops->allows(pieces(layout), to_move(), action);
        return action >= 0 && action < layout.actions.count && legal(layout).contains(action);
    }

    /// A legal action, each as likely as another, or 0 if there is none.
    [[nodiscard]] HOPSTONE_INLINE int random_action(const batch_layout& layout, random_source& random) const {
        if (flags_.is_unlisted) return layout.actions.first_hops->pick(pieces(layout), to_move(), random);
        return legal(layout).pick(random);
    }

    /// Precondition: the action is legal.
    void take(const batch_layout& layout, int action) {
        game_state<any_position> now = state(layout);
        const turn taken = turn_in(layout, now.position());
        action_entry entry(taken, flags_);
        if (const std::optional<any_move> move = is_mid_move() ? std::nullopt : entry.whole_move(action))
            return play(layout, now, *move);
        route hops = chain(layout);
        if (const std::optional<any_move> move = entry.extend(hops, action)) return play(layout, now, *move);
        auto* const cells = reinterpret_cast<std::uint8_t*>(&words_[layout.last_at]) + 2 * std::size_t{hops_++};
        cells[0] = static_cast<std::uint8_t>(hops[hops.size() - 2].index());
        cells[1] = static_cast<std::uint8_t>(hops.jumped().back().index());
        cells[2] = static_cast<std::uint8_t>(hops.back().index());
        course_.trail_size = 0;
        course_.is_on_trail = false;
    }

    /// Makes a move along its path, and calls `visit(action)` before each action. Precondition: it is legal, and none
    /// is under way.
    template <class Visit>
    void enter(const batch_layout& layout, const any_move& move, Visit visit) {
        const auto act = [&](int action) {
            visit(action);
            take(layout, action);
        };
        const hop_numbers& hops = layout.actions.hops;
        const auto number_of = hops.numbering_of(to_move());
        if (layout.actions.space == action_space::moves) return act(action_of(position(layout), move));
        if (layout.actions.draughts_game != nullptr && move.capture_count() <= 1) {
            act(number_of(move.from(), move.to()));
        } else if (layout.actions.halma_game != nullptr && !move.is_pass() && pieces(layout).vacant(move.to()) == 0) {
            act(hops.swap_number(to_move(), move.from(), move.to()));
        } else {
            const route way = position(layout).path(move);
            for (std::size_t i = 1; i < way.size(); ++i) act(number_of(way[i - 1], way[i]));
        }
        if (move.is_pass() || is_mid_move()) act(hops.end_action());
    }

    /// Lets a record go on after an event that is no move, or past a draw that the players ignored.
    void resume(const batch_layout& layout, const std::optional<game_event<any_move>>& event) {
        game_state<any_position> now = state(layout);
        if (event) now.apply(*event);
        keep(layout, now);
        status_ = slot_status::playing;
        begin_turn(layout, now.position());
    }

    /// Precondition: the game has not ended, and has taken no action.
    void play_at_random(const batch_layout& layout, random_source& random) {
        game_state<any_position> now = state(layout);
        const turn taken = turn_in(layout, now.position());
        play(layout, now, action_entry(taken, flags_).pick_move(random));
    }

    /// Precondition: `out` is all zeros.
    HOPSTONE_INLINE void observe(const batch_layout& layout, int player, std::uint8_t* out) const {
        const observation_layout& parts = layout.observations;
        pieces(layout).write_planes(player, out);
        if (is_mid_move()) {
            const route hops = chain(layout);
            show_chain(parts, parts.views[static_cast<std::size_t>(player)], pieces(layout).kind_at(hops.front()), hops,
                       out);
        }
        show_course(
            parts, course_, [&] { return state(layout); }, status_ == slot_status::over, has_leavers_, player, out);
    }

    HOPSTONE_INLINE void write_mask(const batch_layout& layout, std::uint8_t* out) const {
        const std::span mask(out, static_cast<std::size_t>(layout.actions.count));
        if (!flags_.is_unlisted) return legal(layout).write(mask);
        std::fill(mask.begin(), mask.end(), std::uint8_t{0});
        layout.actions.first_hops->write(pieces(layout), to_move(), out);
    }

    /// By player: the opponents who rank behind less those ahead, as a share of all. A player alone gets 1 for coming
    /// home. Precondition: the game is over, and the rewards are all zeros.
    void write_rewards(const batch_layout& layout, std::span<float> rewards) const {
        const std::optional<outcome> ended = state(layout).outcome();
        if (!ended) return;  // A draw that can be claimed.
        const auto players = static_cast<int>(layout.observations.players);
        const int opponents = players - (layout.observations.house.teams ? 2 : 1);
        for (int player = 0; player < players; ++player) {
            int lead = opponents == 0 ? ended->winners.size() : 0;
            for (int other = 0; other < players; ++other) {
                lead += (ended->rank_of(other) > ended->rank_of(player) ? 1 : 0) -
                        (ended->rank_of(other) < ended->rank_of(player) ? 1 : 0);
            }
            rewards[static_cast<std::size_t>(player)] =
                static_cast<float>(lead) / static_cast<float>((std::max)(opponents, 1));
        }
    }

private:
    friend class slot_text;

    /// What `game_state` needs of a trail, on the slot's last words. Nothing is undone here, so it is short.
    struct flat_trail {
        std::vector<word>& words;
        std::size_t first;
        std::size_t end = first;

        [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(end - first); }
        [[nodiscard]] std::uint64_t last_hash() const { return words[end - 1]; }
        void shrink_to(std::uint32_t steps) { end = first + steps; }
        int push(std::uint64_t hash) {
            if (end == words.size()) words.resize(2 * end);
            words[end++] = hash;
            return static_cast<int>(std::count(words.data() + first, words.data() + end, hash));
        }
    };

    /// It offers no action yet.
    batch_slot(const batch_layout& layout, const game_state<any_position>& now, std::span<const word> trail)
        : course_(course_access::of(now)), rules_(now.position().variant()) {
        if (!layout.observations.counts_repetitions) trail = {};
        words_.resize(layout.last_at + (std::max)(layout.chain_words, layout.trail_words + trail.size()));
        std::copy(trail.begin(), trail.end(), &words_[layout.last_at]);
        course_.trail_size = static_cast<std::uint32_t>(trail.size());
        course_.is_on_trail = course_.is_on_trail && !trail.empty();
        // The game may have another name than the batch's.
        store(layout, 0, now.position().visit_setup([&](const auto& /*game*/, const auto& placed) {
            return *layout.like.variant().from(placed);
        }));
        pieces(layout).set_up(now.position());
    }

    HOPSTONE_NOINLINE void play(const batch_layout& layout, game_state<any_position>& now, const any_move& played) {
        const draughts::definition* draughts_game = layout.actions.draughts_game;
        const bool crowns =
            draughts_game != nullptr && (played.crowns_in_passing() || draughts_game->crowns(to_move(), played.to()));
        pieces(layout).play(played, crowns);
        store(layout, layout.before_at, now.position());
        last_from_ = played.from();
        last_to_ = played.to();
        hops_ = 0;
        flat_trail trail{words_, layout.last_at};
        course_access::play(now, played, layout.observations.counts_repetitions ? &trail : nullptr);
        keep(layout, now);

        if (now.is_stopped() || now.draw()) return stop(layout, slot_status::over);
        if (plies() >= (layout.max_plies != 0 ? layout.max_plies : plies_by_default_)) {
            return stop(layout, now.position().is_over() ? slot_status::over : slot_status::out_of_plies);
        }
        begin_turn(layout, now.position());
    }

    HOPSTONE_INLINE void keep(const batch_layout& layout, const game_state<any_position>& now) {
        store(layout, 0, now.position());
        course_ = course_access::of(now);
        if (!course_.is_on_trail) course_.trail_size = 0;
        if (!course_.gone.order.empty()) take_off_leavers(layout, now.position());
    }

    HOPSTONE_INLINE void begin_turn(const batch_layout& layout, const any_position& now) {
        const turn next = turn_in(layout, now);
        if (!action_entry(next, flags_).begin()) return stop(layout, slot_status::too_large);
        if (!flags_.is_unlisted && next.legal.empty()) stop(layout, slot_status::over);
    }

    HOPSTONE_NOINLINE void take_off_leavers(const batch_layout& layout, const any_position& now) {
        has_leavers_ = true;
        for (const cell hole : pieces(layout).occupied() - now.halma_setup()->occupied()) pieces(layout).remove(hole);
    }

    void stop(const batch_layout& layout, slot_status why) {
        status_ = why;
        flags_ = {};
        legal(layout).clear();
    }

    [[nodiscard]] any_position position_at(const batch_layout& layout, std::size_t at) const {
        return model_access::from_bytes(layout.like, &words_[at], layout.position_bytes);
    }
    void store(const batch_layout& layout, std::size_t at, const any_position& now) {
        std::memcpy(&words_[at], model_access::held(now).bytes, layout.position_bytes);
    }
    [[nodiscard]] seen_pieces pieces(const batch_layout& layout) const {
        return {layout.observations, &words_[layout.pieces_at]};
    }
    [[nodiscard]] action_list legal(const batch_layout& layout) const {
        return action_list({&words_[layout.legal_at], layout.last_at - layout.legal_at});
    }
    [[nodiscard]] turn turn_in(const batch_layout& layout, const any_position& now) const {
        return {layout.actions, now, pieces(layout), legal(layout), to_move(), work_limit_};
    }

    /// As `batch_layout` lays them out. The views on them serve both to read and to write.
    mutable std::vector<word> words_;
    slot_status status_ = slot_status::playing;
    entry_flags flags_;
    bool has_leavers_ = false;
    std::uint8_t hops_ = 0;
    cell last_from_{};
    cell last_to_{};
    int first_ply_ = 0;
    int plies_by_default_ = 0;
    std::uint64_t work_limit_ = 0;
    game_course course_;
    /// Keeps alive the rules that the course points to.
    any_variant rules_;
};

}  // namespace hopstone::detail
