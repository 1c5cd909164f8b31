#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include <hopstone/runtime/any_position.hpp>

// Probing the endgame tables that `hopstone-solve tables` builds. docs/reference/endgame-tables.md is the manual.

namespace hopstone::tables {

/// The result of perfect play for the player to move, if no draw rule cuts the game short.
enum class value : std::int8_t { loss = -1, draw = 0, win = 1 };

/// The same result for the other player.
constexpr value operator-(value own) { return static_cast<value>(-static_cast<int>(own)); }

constexpr std::string_view to_string(value own) {
    return own == value::win ? "win" : own == value::loss ? "loss" : "draw";
}

struct rated_move {
    any_move move;
    /// For the player who makes the move.
    value result;
    /// With best play, the plies before the next capture, the next advance of a man, or the end: zero if this move is a
    /// capture or an advance. It is given for the moves of a lost position, and for those that keep a win,
    /// unless another wins with no waiting at all.
    std::optional<int> distance;
};

class table_set;

/// The tables of one game. Copies share them, and any number of threads may call any member at once.
class endgame_tables {
public:
    /// Reads and checks every table in a folder. Fails with `not_available` if there is none, or one is missing that
    /// another leads to; with `syntax` for a file that is damaged, cut off or of another format; and with `bad_options`
    /// for a table of other rules. Games that differ only in their start, notation or draw rules share their tables.
    static result<endgame_tables> open(const std::filesystem::path& folder, const any_variant& game);

    /// Every ending with so many pieces or fewer is there.
    [[nodiscard]] int pieces() const;

    /// Fails with `bad_options` if the tables were built for other rules than those of a variant.
    [[nodiscard]] result<void> check_rules(const any_variant& game) const;

    /// Nothing for a position that the tables do not hold, or of another game. It allocates when it first needs a part
    /// of a table.
    template <playable P>
    [[nodiscard]] std::optional<value> probe(const P& position) const {
        return position.visit_setup([this](const auto& game, const auto& placed) -> std::optional<value> {
            if constexpr (std::is_same_v<decltype(placed), const draughts::setup&>) return this->probe(game, placed);
            return std::nullopt;
        });
    }

    /// Precondition: the set-up is valid.
    [[nodiscard]] std::optional<value> probe(const draughts::definition& game, const draughts::setup& placed) const;

    /// All legal moves, best first, or none if `probe` gives nothing. A player who always makes the first move converts
    /// a win and repeats no position. That move has the least distance, except against a last piece, where draw rules
    /// can make the shortest way to the end the better one.
    ///
    /// Distances are worked out on demand and kept. With five kings or more the first call can take seconds. If `stop`
    /// returns true meanwhile, the results are still exact, but distances are missing and the order among equal results
    /// means nothing. The next call takes up the work.
    [[nodiscard]] std::vector<rated_move> rate_moves(const any_position& position,
                                                     const std::function<bool()>& stop = {}) const;

    /// These two are for the builder.
    explicit endgame_tables(std::shared_ptr<const table_set> set) : set_(std::move(set)) {}
    [[nodiscard]] const table_set& contents() const { return *set_; }

private:
    std::shared_ptr<const table_set> set_;
};

}  // namespace hopstone::tables
