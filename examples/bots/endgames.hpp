#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <hopstone/runtime/any_position.hpp>

namespace hopstone::bots {

/// Endgame tables as a bot sees them, so that the bots need not link the tables and their decompressor.
class endgames {
public:
    /// As `tables::rated_move`.
    struct rated_move {
        any_move move;
        /// 1, 0 or -1 for a win, draw or loss of the player who makes the move.
        int result = 0;
        std::optional<int> distance;
    };

    /// No tables.
    endgames() = default;

    /// Shares a `tables::endgame_tables`.
    template <class Tables>
        requires requires(const Tables& tables) { tables.contents(); }
    endgames(const Tables& tables)
        : pieces_(tables.pieces()),
          check_rules_([tables](const any_variant& game) { return tables.check_rules(game); }),
          probe_([tables](const draughts::definition& game, const draughts::setup& placed) {
              const auto value = tables.probe(game, placed);
              return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
          }),
          rate_moves_([tables](const any_position& position, const std::function<bool()>& stop) {
              std::vector<rated_move> rated;
              for (const auto& each : tables.rate_moves(position, stop)) {
                  rated.push_back({each.move, static_cast<int>(each.result), each.distance});
              }
              return rated;
          }) {}

    /// They hold no position with more pieces than this.
    [[nodiscard]] int pieces() const { return pieces_; }

    /// As `tables::endgame_tables::check_rules`. With no tables, any variant passes.
    [[nodiscard]] result<void> check_rules(const any_variant& game) const {
        return check_rules_ ? check_rules_(game) : result<void>();
    }

    /// 1, 0 or -1 for the player to move, or nothing for a position that they do not hold.
    [[nodiscard]] std::optional<int> probe(const draughts::definition& game, const draughts::setup& placed) const {
        return probe_ ? probe_(game, placed) : std::nullopt;
    }

    /// As `tables::endgame_tables::rate_moves`.
    [[nodiscard]] std::vector<rated_move> rate_moves(const any_position& position,
                                                     const std::function<bool()>& stop) const {
        return rate_moves_ ? rate_moves_(position, stop) : std::vector<rated_move>();
    }

private:
    int pieces_ = 0;
    std::function<result<void>(const any_variant&)> check_rules_;
    std::function<std::optional<int>(const draughts::definition&, const draughts::setup&)> probe_;
    std::function<std::vector<rated_move>(const any_position&, const std::function<bool()>&)> rate_moves_;
};

}  // namespace hopstone::bots
