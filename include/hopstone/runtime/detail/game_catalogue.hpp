#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/record/detail/game_type.hpp>
#include <hopstone/runtime/registry.hpp>

namespace hopstone::detail {

/// Games of a catalogue, by their indices.
using game_set = small_set<int, 64>;

/// The games of `games` that are `wanted`, or all of them if none is.
constexpr game_set prefer(game_set games, game_set wanted) { return (games & wanted).empty() ? games : games & wanted; }

/// The games that records may be of. Nothing else in reading a record knows which games there are.
class game_catalogue {
public:
    /// Precondition: there are 1 to 64 candidates, the likeliest first. `find` resolves a name or a rule text.
    game_catalogue(std::span<const any_variant> candidates, result<any_variant> (*find)(std::string_view))
        : find_(find) {
        for (const any_variant& candidate : candidates) {
            const variant_info& game = candidate.info();
            const int index = all.size();
            starts_.push_back(candidate.start());
            all.insert(index);
            if (game.board.width() > 8 || game.board.height() > 8) large.insert(index);
            if (game.algebraic) algebraic.insert(index);
            if (const auto type = find_game_type(game.name); type && type->is_standard) standard.insert(index);
            if (game_called(game.name) == nullptr) own.insert(index);
        }
    }

    game_set all;
    /// On a board larger than 8x8.
    game_set large;
    game_set algebraic;
    /// Those that PDN 3.0 numbers. No moves can tell international from antidraughts, so these are preferred.
    game_set standard;
    /// The user's own variants.
    game_set own;

    [[nodiscard]] const any_position& start(int game) const { return starts_[static_cast<std::size_t>(game)]; }
    [[nodiscard]] std::string name(int game) const { return std::string(start(game).info().name); }

    /// The game of that name in any case, or none.
    [[nodiscard]] game_set named(std::string_view wanted) const {
        for (const int game : all) {
            if (same_letters(start(game).info().name, wanted)) return {game};
        }
        return {};
    }

    /// The usual start of the game of that name. Making one takes as long as thirty plies.
    [[nodiscard]] result<any_position> start_of(std::string_view wanted) const {
        if (const game_set known = named(wanted); !known.empty()) return start(known.front());
        const result<any_variant> game = find_(wanted);
        return game ? result<any_position>(game->start()) : game.error();
    }

private:
    std::vector<any_position> starts_;
    result<any_variant> (*find_)(std::string_view);
};

template <class Games>
const game_catalogue& catalogue_of() {
    static const game_catalogue games(all_variants<Games>(), find_variant<Games>);
    return games;
}

}  // namespace hopstone::detail
