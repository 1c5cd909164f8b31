#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include <hopstone/runtime/detail/position_model.hpp>
#include <hopstone/text/detail/rule_text.hpp>

namespace hopstone::detail {

/// A game with all left out that has no bearing on which moves are legal and what they do.
inline game_spec moves_of(game_spec spec) {
    draughts::rule_set& rules = spec.draughts_rules;
    rules.rows = rules.empty_back_rows = rules.first_player = 0;
    rules.notation = {};
    rules.draws = {};
    // Who wins a game without moves is for its definition to say.
    if (rules.objective != draughts::objective::first_to_crown) rules.objective = {};
    const bool men_stop_anyway = !rules.men_capture_backward && spec.board.shape == board_shape::checkered &&
                                 rules.capture_lines == draughts::capture_lines::as_moves;
    if (men_stop_anyway && rules.crowning == draughts::crowning::at_end) rules.crowning = draughts::crowning::ends_move;
    // A position carries its own house rules, fair play among them, and a game its counts.
    spec.halma_rules.house = {};
    spec.halma_rules.fair_play = false;
    spec.halma_rules.blocking_turns = spec.halma_rules.stall_rounds = 0;
    return spec;
}

/// The games that were made at run time, each once. The first so many last for good, so copying their positions counts
/// no references. A later one is freed when nothing refers to it and it is not among the last few that were made.
class game_pool {
public:
    explicit game_pool(std::size_t lasting, std::size_t recent = 1024)
        : lasting_(lasting), recent_(recent), next_sweep_(lasting) {}

    /// Precondition: the values are in range, and the model plays such a game.
    result<game_handle> find_or_add(const changed_game& wanted, const position_model& model) {
        const std::string name = rule_text(wanted);
        const std::lock_guard lock(mutex_);
        if (const auto known = games_.find(name); known != games_.end()) {
            return handle_of(known->second);
        }

        const auto made = std::make_shared<entry>(name);
        const game_spec& spec = wanted.spec;
        const bool algebraic = spec.draughts_rules.notation == draughts::notation::algebraic;
        const variant_info info{made->name, "a named game with changed rules", spec.family, board_of(spec.board),
                                algebraic};
        const result<void> valid = spec.family == family::draughts
                                       ? made->hold(draughts::definition{info, spec.draughts_rules}, model)
                                       : made->hold(halma::definition(info, spec.halma_rules), model);
        if (!valid) return valid.error();

        if (made_ >= next_sweep_) sweep();
        return handle_of(games_[name] = {game_handle(made, &*made->whole), made_++});
    }

    /// How many names it holds.
    [[nodiscard]] std::size_t size() const { return games_.size(); }

private:
    struct entry {
        explicit entry(std::string text) : name(std::move(text)) {}

        std::string name;
        std::variant<std::monostate, draughts::definition, halma::definition> definition;
        std::optional<runtime_game> whole;

        template <class Definition>
        result<void> hold(const Definition& game, const position_model& model) {
            whole.emplace(definition.emplace<Definition>(game), model);
            return check_consistency(game);
        }
    };

    struct listing {
        game_handle game;
        /// How many games were made before it.
        std::size_t serial;
    };

    [[nodiscard]] game_handle handle_of(const listing& listed) const {
        return listed.serial < lasting_ ? uncounted(*listed.game) : listed.game;
    }

    /// Recent games stay, so that a name or a board that was read from a temporary variant does not go at once.
    void sweep() {
        std::erase_if(games_, [&](const auto& named) {
            const auto& [game, serial] = named.second;
            return serial >= lasting_ && serial + recent_ < made_ && game.use_count() == 1;
        });
        next_sweep_ = made_ + games_.size() / 8 + recent_;
    }

    /// There are fewer than 2,000 stock boards.
    const topology& board_of(const stock_board& stock) {
        const auto known = std::find_if(boards_.begin(), boards_.end(),
                                        [&](const built_board& board) { return board.stock() == stock; });
        return (known != boards_.end() ? *known : boards_.emplace_back(stock)).cells();
    }

    std::size_t lasting_;
    std::size_t recent_;
    std::size_t next_sweep_;
    std::size_t made_ = 0;
    std::mutex mutex_;
    std::deque<built_board> boards_;
    std::map<std::string, listing> games_;
};

}  // namespace hopstone::detail
