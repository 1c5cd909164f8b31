#include "endgame.hpp"

#include <hopstone/analysis/predecessors.hpp>

namespace hopstone::solve {
namespace {

using draughts::black, draughts::white;

material material_of(const draughts::setup& placed) {
    return {placed.men_of(white).size(), placed.men_of(black).size(), placed.kings_of(white).size(),
            placed.kings_of(black).size()};
}

/// The pieces, anywhere: an index only counts them.
draughts::setup with_material(const material& pieces) {
    draughts::setup placed;
    int square = 0;
    for (std::size_t kind = 0; kind < pieces.size(); ++kind) {
        for (int i = 0; i < pieces[kind]; ++i)
            placed.put(cell(square++), {.player = kind % 2 == 0 ? white : black, .king = kind >= 2});
    }
    return placed;
}

}  // namespace

endgame_solver::endgame_solver(const any_variant& game) : game_(game), definition_(*game.draughts_definition()) {}

tally endgame_solver::solve(const material& pieces) {
    const table& verdicts = solved(pieces).verdicts;
    return tally::of(verdicts, verdicts.size() / 2);
}

verdict endgame_solver::look_up(const any_position& position) {
    if (position.is_over()) return position.winners().contains(position.to_move()) ? verdict::won : verdict::lost;
    const draughts::setup placed = *position.draughts_setup();
    const endgame& known = solved(material_of(placed));
    return known.verdicts[known.index.rank(placed)];
}

/// Captures and crownings lead to other material, whose verdicts are final.
verdict endgame_solver::examine(const any_position& position) {
    if (position.is_over()) return look_up(position) == verdict::won ? verdict::newly_won : verdict::newly_lost;
    const material pieces = material_of(*position.draughts_setup());
    int open = 0;
    for (const any_move& move : position.legal_moves()) {
        const any_position next = position.after_unchecked(move);
        const verdict reply = material_of(*next.draughts_setup()) == pieces ? undecided(1) : look_up(next);
        if (reply == verdict::lost) return verdict::newly_won;
        if (reply != verdict::won) ++open;
    }
    return undecided(open);
}

const endgame_solver::endgame& endgame_solver::solved(const material& pieces) {
    if (const auto known = endgames_.find(pieces); known != endgames_.end()) return known->second;
    const auto men_with_company = [&](std::size_t player) {
        return pieces[player] > 0 && pieces[player] + pieces[2 + player] > 1;
    };
    if (definition_.rules.king_streak_limit != 0 && (men_with_company(white) || men_with_company(black))) {
        throw std::runtime_error(std::string(definition_.info.name) +
                                 " counts the king moves of a side with men, which these tables leave out");
    }

    const auto index = *setup_index<draughts::setup>::of(definition_, with_material(pieces));
    const auto position_at = [&](std::uint64_t rank) { return *game_.from(index.unrank(rank)); };
    table verdicts = retrograde(
        index.size(), [&](std::uint64_t rank) { return examine(position_at(rank)); },
        [&](std::uint64_t rank, auto visit) {
            for (const predecessor<any_position>& earlier : predecessors(position_at(rank))) {
                const draughts::setup placed = *earlier.position.draughts_setup();
                if (material_of(placed) == pieces) visit(index.rank(placed));
            }
        });
    return endgames_.emplace(pieces, endgame{index, std::move(verdicts)}).first->second;
}

}  // namespace hopstone::solve
