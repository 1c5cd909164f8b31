#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/learning/detail/batch_checks.hpp>
#include <hopstone/learning/detail/batch_slot.hpp>
#include <hopstone/runtime/records.hpp>

namespace hopstone {

/// Each buffer has one row for every action in the records' main lines.
struct example_buffers {
    /// As a batch shows them before the action.
    std::span<std::uint8_t> observations;
    std::span<std::uint8_t> action_masks;
    std::span<std::int32_t> actions;
    std::span<std::int32_t> players;
    /// For the player who acts: 1 for a win, -1 for a loss, 0 for a draw, and NaN if the game has no result.
    std::span<float> results;
    /// The `number` of the record.
    std::span<std::int32_t> games;
};

/// Turns records of one variant into training arrays: `add` the records, allocate the buffers, and `write`.
class example_set {
public:
    explicit example_set(action_space actions = action_space::hops) : actions_(actions) {}

    /// Fails as `load_game` does without a list of warnings, and with `bad_options` for other rules or seats than those
    /// of the first record. `game` overrides the record's own.
    template <detail::some_variants Games = default_variants>
    result<void> add(const record& source, std::string_view game = {}) {
        replay_report<any_position> report = replay<Games>(source, game);
        if (report.error) return detail::placed_error(*report.error);
        if (auto sure = detail::pass_on(source, report.warnings, report.origin.earlier_plies, {}); !sure) return sure;
        main_line<any_position>& line = *report.main_line;
        if (line.moves.empty()) return {};
        const result<any_game> start = any_game::from(line.start, line.settings);
        const result<void> fits = !start    ? start.error()
                                  : layout_ ? detail::check_same_game(layout_->like, line.start)
                                            : result<void>();
        if (!fits)
            return detail::placed_error({source.number, source.line, fits.error().code(), fits.error().message()});

        if (!layout_) layout_.emplace(*start, batch_options{.actions = actions_});
        const std::optional<player_set> on_board =
            line.end.is_over() ? std::optional(line.end.winners()) : std::nullopt;
        games_.push_back({{*layout_, *start},
                          std::move(line.moves),
                          std::move(line.events),
                          report.origin.stated_winners ? report.origin.stated_winners : on_board,
                          source.number});
        most_rows_ += most_actions(games_.back());
        return {};
    }

    /// The rows that the buffers need. Fewer may be written.
    [[nodiscard]] std::size_t most_rows() const { return most_rows_; }
    /// Both are zero until a record has had a move.
    [[nodiscard]] std::size_t observation_size() const { return layout_ ? layout_->observations.size : 0; }
    [[nodiscard]] std::size_t action_count() const {
        return layout_ ? static_cast<std::size_t>(layout_->actions.count) : 0;
    }

    /// Returns the number of rows. Fails with `too_large` for a short buffer, or a position that no mask holds.
    result<std::size_t> write(const example_buffers& out) const {
        const std::size_t rows =
            (std::min)({out.actions.size(), out.players.size(), out.results.size(), out.games.size()});
        if (rows < most_rows_ || out.observations.size() < most_rows_ * observation_size() ||
            out.action_masks.size() < most_rows_ * action_count()) {
            return error(errc::too_large, "each buffer needs ", most_rows_, " rows");
        }
        std::size_t row = 0;
        for (const played_game& game : games_) {
            const auto write_next = [&](const detail::batch_slot& slot, int action) {
                write_row(game, slot, action, out, row++);
            };
            if (!play_through(game, write_next))
                return error(errc::too_large, "game ", game.number, " has more captures than a mask holds");
        }
        return row;
    }

private:
    struct played_game {
        detail::batch_slot start;
        std::vector<any_move> moves;
        std::vector<recorded_event> events;
        std::optional<player_set> winners;
        std::size_t number;
    };

    /// Calls `visit(slot, action)` before each action. False if a position's actions cannot be listed.
    template <class Visit>
    bool play_through(const played_game& game, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
        detail::batch_slot slot = game.start;
        auto event = game.events.begin();
        for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
            for (; event != game.events.end() && event->ply == ply; ++event) {
                slot.resume(*layout_, game_event<any_move>{event->kind, event->player});
            }
            if (slot.has_ended()) slot.resume(*layout_, std::nullopt);
            if (slot.has_ended()) return false;
            slot.enter(*layout_, game.moves[ply], [&](int action) { visit(slot, action); });
        }
        return true;
    }

    /// A move takes an action for each hop, and perhaps one to end it. Only a capture shows how many hops it has.
    [[nodiscard]] std::size_t most_actions(const played_game& game) const {
        std::size_t actions = game.moves.size();
        if (actions_ == action_space::moves) return actions;
        if (layout_->actions.halma_game != nullptr) {
            actions = 0;
            play_through(game, [&](const detail::batch_slot& /*slot*/, int /*action*/) { ++actions; });
        }
        for (const any_move& move : game.moves) actions += static_cast<std::size_t>(move.capture_count());
        return actions;
    }

    void write_row(const played_game& game, const detail::batch_slot& slot, int action, const example_buffers& out,
                   std::size_t row) const {
        const std::span<std::uint8_t> observation =
            out.observations.subspan(row * observation_size(), observation_size());
        std::fill(observation.begin(), observation.end(), 0);
        slot.observe(*layout_, slot.to_move(), observation.data());
        slot.write_mask(*layout_, &out.action_masks[row * action_count()]);
        out.actions[row] = action;
        out.players[row] = slot.to_move();
        out.games[row] = static_cast<std::int32_t>(game.number);
        out.results[row] = game.winners ? 0.0F : std::numeric_limits<float>::quiet_NaN();
        if (game.winners && !game.winners->empty())
            out.results[row] = game.winners->contains(slot.to_move()) ? 1.0F : -1.0F;
    }

    action_space actions_;
    std::optional<detail::batch_layout> layout_;
    std::vector<played_game> games_;
    std::size_t most_rows_ = 0;
};

}  // namespace hopstone
