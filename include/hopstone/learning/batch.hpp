#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <hopstone/analysis/planes.hpp>
#include <hopstone/core/detail/thread_team.hpp>
#include <hopstone/learning/batch_buffers.hpp>
#include <hopstone/learning/batch_options.hpp>
#include <hopstone/learning/detail/batch_checks.hpp>
#include <hopstone/learning/detail/batch_slot.hpp>
#include <hopstone/learning/detail/permutations.hpp>
#include <hopstone/learning/encoding.hpp>

namespace hopstone {

/// A vectorised environment for machine learning: many games of one variant, each of which takes one action in a step.
/// A slot holds one game. docs/reference/learning.md defines observations and actions. A call that fails changes
/// nothing.
///
/// `step`, `reset`, `observe` and `random_actions` allocate only in a very long search for captures. A copy of a batch
/// has its own games, random numbers and threads, and so has the child of a `fork`. Precondition where no `result` is
/// returned: a slot is below `size()`, and a player below `players()`.
class batch {
public:
    /// Every game begins where `start` stands, with its draw counts, repetitions, turns left and deadline. Fails
    /// with `bad_options`, or as `set_game` does.
    static result<batch> from(const any_game& start, std::size_t size, const batch_options& chosen = {}) {
        if (auto valid = detail::check_batch_options(size, chosen); !valid) return valid.error();
        if (auto valid = detail::check_playable(start, chosen.actions); !valid) return valid.error();
        return batch(start, size, chosen);
    }

    [[nodiscard]] std::size_t size() const { return slots_.size(); }
    [[nodiscard]] const variant_info& info() const { return layout_.like.info(); }
    [[nodiscard]] int players() const { return static_cast<int>(layout_.observations.players); }
    [[nodiscard]] int action_count() const { return layout_.actions.count; }
    [[nodiscard]] std::size_t observation_size() const { return layout_.observations.size; }
    [[nodiscard]] std::span<const observation_part> observation_parts() const { return layout_.observations.parts; }

    /// The symmetry that maps the board to a player's view of it.
    [[nodiscard]] const symmetry& view(int player) const {
        return layout_.observations.views[static_cast<std::size_t>(player)].board;
    }

    /// For each action of `action_space::hops`, its two cells as the mover sees them. The last action has none. Under
    /// the house rule `swap` the swaps come last, and each repeats the cells of a step.
    [[nodiscard]] std::vector<std::pair<cell, cell>> hops() const {
        std::vector<std::pair<cell, cell>> all;
        for (const detail::numbered_hop& each : layout_.actions.hops.hops_of(0)) all.emplace_back(each.from, each.to);
        return all;
    }

    /// The symmetries of observations and of `action_space::hops`, for data augmentation. The identity comes first.
    [[nodiscard]] std::vector<batch_symmetry> symmetries() const {
        return detail::shared_permutations(layout_.like, layout_.observations, layout_.actions.hops);
    }

    /// Lays observations out in rows and columns, for convolutions: a picture of the board's height and width for each
    /// plane, and then one for each single number, which fills the board's cells. Fails with `too_large`.
    template <class Item>
    result<void> write_pictures(std::span<const Item> observations, std::span<Item> out) const {
        return detail::write_pictures(layout_.observations, info().board, observations, out);
    }

    /// Gives each slot new random numbers, which depend on nothing but the seed and the slot.
    void seed(std::uint64_t value) {
        random_source seeds(value);
        for (random_source& random : random_) random = random_source(seeds());
    }

    /// Starts every game again.
    void reset() {
        team_.share(size(), [&](std::size_t first, std::size_t last) {
            for (std::size_t slot = first; slot < last; ++slot) restart(slot);
        });
    }

    /// Starts one game again. Fails with `not_available` if there is no such slot.
    result<void> reset(std::size_t slot) {
        if (slot >= size()) return no_slot(slot);
        restart(slot);
        return {};
    }

    /// Fails with `too_large` if a buffer is too short.
    result<void> observe(const state_buffers& out) const {
        if (auto valid = check(out); !valid) return valid;
        for (std::size_t first = 0; first < size(); first += group)
            write(first, (std::min)(first + group, size()), out);
        return {};
    }

    /// Observes one game from any player's seat. Fails with `not_available` or `too_large`.
    result<void> observe(std::size_t slot, int player, std::span<std::uint8_t> observation) const {
        if (slot >= size()) return no_slot(slot);
        if (player < 0 || player >= players()) return error(errc::not_available, "there is no player ", player);
        if (observation.size() < observation_size()) {
            return error(errc::too_large, "an observation has ", observation_size(), " bytes, and the buffer holds ",
                         observation.size());
        }
        std::fill_n(observation.begin(), observation_size(), std::uint8_t{0});
        slots_[slot].observe(layout_, player, observation.data());
        return {};
    }

    /// Takes one action in each game, but for those whose action is `idle_action`. Fails with `illegal_move`, with
    /// `bad_options` for another number of actions, and with `too_large` if a buffer is too short. Precondition: the
    /// buffers and the actions do not overlap.
    result<void> step(std::span<const std::int32_t> actions, const step_buffers& out = {}) {
        if (auto valid = check(actions, out); !valid) return valid;
        if (!out.rewards.empty()) std::fill_n(out.rewards.begin(), size() * static_cast<std::size_t>(players()), 0.0F);
        team_.share(size(), [&](std::size_t first, std::size_t last) {
            for (; first < last; first += group) advance(first, (std::min)(first + group, last), actions, out);
        });
        return {};
    }

    /// A uniformly random legal action for each game, or 0 for one that has ended. Fails with `bad_options`.
    result<void> random_actions(std::span<std::int32_t> actions) {
        if (actions.size() != size()) return wrong_count(actions.size());
        detail::inline_kernel<pick_actions>(detail::best_isa{}, this, actions.data());
        return {};
    }

    /// The `hash()` of each game's position. In mid-move the chain so far is mixed in, so that different nodes of a
    /// search have different hashes. Fails with `too_large` if the buffer is too short.
    result<void> hashes(std::span<std::uint64_t> out) const {
        if (out.size() < size())
            return error(errc::too_large, "the buffer holds ", out.size(), " hashes, for ", size(), " games");
        for (std::size_t slot = 0; slot < size(); ++slot) {
            out[slot] = position(slot).hash();
            if (!slots_[slot].is_mid_move()) continue;
            for (const cell place : chain(slot))
                out[slot] = random_source(out[slot] + static_cast<std::uint64_t>(place.index()))();
        }
        return {};
    }

    /// Puts a game into a slot, with all of its history that counts. It must have the batch's rules and seats. Fails
    /// with `not_available`, `bad_options`, `game_over`, and `too_large` if no mask holds its moves.
    result<void> set_game(std::size_t slot, const any_game& game) {
        if (slot >= size()) return no_slot(slot);
        if (auto valid = detail::check_same_game(layout_.like, game.position()); !valid) return valid;
        if (auto valid = detail::check_playable(game, layout_.actions.space); !valid) return valid;
        slots_[slot] = detail::batch_slot(layout_, game);
        return {};
    }

    /// Slot `to[i]` gets the game that slot `from[i]` of `source` had before the call, in mid-move too. `source` may be
    /// this batch. Fails with `not_available`, or with `bad_options` if it has other rules, seats or actions.
    result<void> copy_games(const batch& source, std::span<const std::size_t> from, std::span<const std::size_t> to) {
        if (auto valid = check_copy(source, from, to); !valid) return valid;
        // Each game that is both read and overwritten is set aside first.
        std::vector<detail::batch_slot> aside;
        std::vector<std::size_t> overwritten(to.begin(), &source == this ? to.end() : to.begin());
        std::sort(overwritten.begin(), overwritten.end());
        const auto is_lost = [&](std::size_t slot) {
            return std::binary_search(overwritten.begin(), overwritten.end(), slot);
        };
        for (const std::size_t slot : from) {
            if (is_lost(slot)) aside.push_back(slots_[slot]);
        }
        for (std::size_t i = 0, next = 0; i < from.size(); ++i) {
            slots_[to[i]] = is_lost(from[i]) ? aside[next++] : source.slots_[from[i]];
        }
        return {};
    }

    /// How many games have been truncated in a position that is past their work limit, or that has more captures than
    /// a mask of whole moves holds. No game is ever shown with a legal move left out.
    [[nodiscard]] std::uint64_t games_too_large() const {
        return std::accumulate(too_large_.begin(), too_large_.end(), std::uint64_t{0});
    }

    /// The position at the start of the current turn.
    [[nodiscard]] any_position position(std::size_t slot) const { return slots_[slot].position(layout_); }
    /// Whether a game has ended and waits for `reset`. That happens only without `autoreset`.
    [[nodiscard]] bool has_ended(std::size_t slot) const { return slots_[slot].has_ended(); }
    /// The jumps of the move that is under way. Empty between moves.
    [[nodiscard]] route chain(std::size_t slot) const { return slots_[slot].chain(layout_); }

    /// The last whole move, and the position that it was played in. None in a game that has just started or been set.
    [[nodiscard]] std::optional<std::pair<any_position, any_move>> last_move(std::size_t slot) const {
        return slots_[slot].last_move(layout_);
    }

    /// The actions that make a move along its path, as for learning from records. Fails with `not_available` in
    /// mid-move, with `game_over`, or as `position::after` does.
    [[nodiscard]] result<std::vector<int>> actions_of(std::size_t slot, const any_move& move) const {
        if (slot >= size()) return no_slot(slot);
        if (slots_[slot].has_ended()) return error(errc::game_over, "the game in slot ", slot, " is over");
        if (slots_[slot].is_mid_move()) return error(errc::not_available, "a move is under way in slot ", slot);
        if (const result<any_position> next = position(slot).after(move); !next) return next.error();
        std::vector<int> actions;
        detail::batch_slot(slots_[slot]).enter(layout_, move, [&](int action) { actions.push_back(action); });
        return actions;
    }

private:
    friend detail::slot_text;

    /// So many slots stay in the nearest cache.
    static constexpr std::size_t group = 16;

    /// A kernel, so that counting bits is one instruction.
    struct pick_actions {
        HOPSTONE_INLINE static void run(isa::tag auto /*path*/, batch* games, std::int32_t* actions) {
            for (std::size_t slot = 0; slot < games->size(); ++slot)
                actions[slot] = games->slots_[slot].random_action(games->layout_, games->random_[slot]);
        }
    };

    batch(const any_game& start, std::size_t size, const batch_options& chosen)
        : layout_(start, chosen),
          plane_size_(plane_shape_of(start.info()).size()),
          random_plies_(chosen.random_plies),
          autoreset_(chosen.autoreset),
          start_(layout_, start),
          slots_(size, start_),
          random_(size, random_source(0)),
          too_large_(size),
          team_(static_cast<std::size_t>(chosen.threads)) {
        seed(chosen.seed);
        if (random_plies_ != 0) reset();
    }

    void restart(std::size_t slot) {
        detail::batch_slot& held = slots_[slot];
        for (int plies = random_plies_;; plies /= 2) {
            held = start_;
            while (held.plies() < plies && !held.has_ended()) {
                held.play_at_random(layout_, random_[slot]);
            }
            if (!held.has_ended()) return;
        }
    }

    void advance(std::size_t first, std::size_t last, std::span<const std::int32_t> actions, const step_buffers& out) {
        if (!out.terminated.empty()) clear(out.terminated, first, last, 1);
        if (!out.truncated.empty()) clear(out.truncated, first, last, 1);
        for (std::size_t slot = first; slot < last; ++slot) {
            detail::batch_slot& held = slots_[slot];
            const bool was_waiting = held.has_ended();
            if (!was_waiting && actions[slot] != idle_action) held.take(layout_, actions[slot]);
            if (held.has_ended()) report_end(slot, !was_waiting, out);
        }
        write(first, last, out.state);
    }

    HOPSTONE_NOINLINE void report_end(std::size_t slot, bool is_new, const step_buffers& out) {
        const detail::batch_slot& held = slots_[slot];
        const bool is_over = held.status() == detail::slot_status::over;
        if (is_new && is_over && !out.rewards.empty()) {
            held.write_rewards(layout_, row(out.rewards, slot, static_cast<std::size_t>(players())));
        }
        if (is_new && held.status() == detail::slot_status::too_large) ++too_large_[slot];
        if (!out.terminated.empty()) out.terminated[slot] = is_over ? 1 : 0;
        if (!out.truncated.empty()) out.truncated[slot] = is_over ? 0 : 1;
        write(slot, slot + 1, out.final_state);
        if (autoreset_) restart(slot);
    }

    template <class Item>
    static std::span<Item> row(std::span<Item> rows, std::size_t slot, std::size_t size) {
        return rows.subspan(slot * size, size);
    }

    /// Gives the first of the rows.
    static std::uint8_t* clear(std::span<std::uint8_t> rows, std::size_t first, std::size_t last, std::size_t size) {
        std::fill_n(&rows[first * size], (last - first) * size, std::uint8_t{0});
        return &rows[first * size];
    }

    void write(std::size_t first, std::size_t last, const state_buffers& out) const {
        const std::span slots = std::span(slots_).subspan(first, last - first);
        if (!out.observations.empty()) {
            std::uint8_t* next = clear(out.observations, first, last, observation_size());
            for (const detail::batch_slot& held : slots) {
                held.observe(layout_, held.to_move(), std::exchange(next, next + observation_size()));
            }
        }
        for (std::size_t slot = first; slot < last && !out.action_masks.empty(); ++slot) {
            slots_[slot].write_mask(layout_, &out.action_masks[slot * mask_size()]);
        }
        for (std::size_t slot = first; slot < last && !out.players.empty(); ++slot) {
            out.players[slot] = slots_[slot].to_move();
        }
        for (std::size_t slot = first; slot < last && !out.planes.empty(); ++slot) {
            write_planes(position(slot), row(out.planes, slot, plane_size_)).value();
        }
    }

    [[nodiscard]] std::size_t mask_size() const { return static_cast<std::size_t>(action_count()); }

    [[nodiscard]] error no_slot(std::size_t slot) const {
        return error(errc::not_available, "there is no slot ", slot, ": they run from 0 to ", size() - 1);
    }

    [[nodiscard]] error wrong_count(std::size_t actions) const {
        return error(errc::bad_options, "there are ", actions, " actions for ", size(), " games: slot ",
                     (std::min)(actions, size()), actions < size() ? " has none" : " does not exist");
    }

    [[nodiscard]] result<void> check(const state_buffers& out) const {
        return detail::check_buffers(size(), {{"observations", out.observations.size(), observation_size()},
                                              {"planes", out.planes.size(), plane_size_},
                                              {"action_masks", out.action_masks.size(), mask_size()},
                                              {"players", out.players.size(), 1}});
    }

    [[nodiscard]] result<void> check(std::span<const std::int32_t> actions, const step_buffers& out) const {
        if (actions.size() != size()) return wrong_count(actions.size());
        for (std::size_t slot = 0; slot < size(); ++slot) {
            const int action = actions[slot];
            if (slots_[slot].allows(layout_, action) || action == idle_action || slots_[slot].has_ended()) continue;
            if (action >= 0 && action < action_count()) {
                return error(errc::illegal_move, "slot ", slot, ": action ", action, " is not legal");
            }
            return error(errc::illegal_move, "slot ", slot, ": there is no action ", action, ": they run from 0 to ",
                         action_count() - 1);
        }
        if (auto valid = check(out.state); !valid) return valid;
        if (auto valid = check(out.final_state); !valid) return valid;
        return detail::check_buffers(size(), {{"rewards", out.rewards.size(), static_cast<std::size_t>(players())},
                                              {"terminated", out.terminated.size(), 1},
                                              {"truncated", out.truncated.size(), 1}});
    }

    [[nodiscard]] result<void> check_copy(const batch& source, std::span<const std::size_t> from,
                                          std::span<const std::size_t> to) const {
        if (from.size() != to.size()) {
            return error(errc::bad_options, "there are ", from.size(), " slots to copy from, and ", to.size(), " to");
        }
        for (std::size_t i = 0; i < from.size(); ++i) {
            if (from[i] >= source.size()) return source.no_slot(from[i]);
            if (to[i] >= size()) return no_slot(to[i]);
        }
        if (source.layout_.actions.space != layout_.actions.space) {
            return error(errc::bad_options, "the two batches have different action spaces");
        }
        if (auto same = detail::check_same_game(layout_.like, source.layout_.like); !same) return same;
        // A compiled variant and its twin from a rule text hold their positions in different ways.
        if (source.layout_.position_bytes == layout_.position_bytes) return {};
        return error(errc::bad_options, "the batch plays ", info().name, ", not ", source.info().name);
    }

    detail::batch_layout layout_;
    std::size_t plane_size_;
    int random_plies_;
    bool autoreset_;
    detail::batch_slot start_;
    std::vector<detail::batch_slot> slots_;
    /// They belong to the slots, and are not copied with a game.
    std::vector<random_source> random_;
    std::vector<std::uint32_t> too_large_;
    detail::thread_team team_;
};

}  // namespace hopstone
