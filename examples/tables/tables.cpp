#include "tables.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "quickest_win.hpp"
#include "table_set.hpp"

namespace hopstone::tables {
namespace {

/// The value of a game that is over, or in which only the mover has pieces. No table holds those.
std::optional<value> value_by_rule(const any_variant& game, const draughts::setup& placed) {
    const draughts::objective aim = game.draughts_definition()->rules.objective;
    const bool alone = placed.pieces_of(1 - placed.to_move).empty();
    const bool crowned = aim == draughts::objective::first_to_crown && !placed.kings.empty();
    if (!alone && !crowned && !placed.pieces_of(placed.to_move).empty()) return std::nullopt;
    const any_position position = *game.from(placed);
    if (position.is_over()) return position.winners().contains(placed.to_move) ? value::win : value::loss;
    return aim == draughts::objective::first_without_move ? value::loss : value::win;
}

/// Whether a move can be taken back: a king's quiet move, or a man's step sideways.
bool is_reversible(const any_position& position, const any_move& move) {
    const topology& board = position.info().board;
    return !move.is_capture() &&
           (position.piece_at(move.from())->king || board.point_of(move.from()).y == board.point_of(move.to()).y);
}

/// For the moves that keep a position's value, which is a win or a loss.
void add_distances(const table_set& set, const any_position& position, value own, std::vector<rated_move>& all,
                   const std::function<bool()>& stop) {
    std::vector<rated_move*> waiting;
    bool some_need_no_wait = false;
    for (rated_move& rated : all) {
        if (rated.result != own) continue;
        if (!is_reversible(position, rated.move)) {
            rated.distance = 0;
        } else if (position.after_unchecked(rated.move).is_over()) {
            rated.distance = 1;
        } else {
            waiting.push_back(&rated);
        }
        some_need_no_wait = some_need_no_wait || rated.distance;
    }
    // That spares the winner the work on a group that the game is about to leave.
    if (own == value::win && some_need_no_wait) return;
    for (rated_move* const rated : waiting) {
        const draughts::setup next = *position.after_unchecked(rated->move).draughts_setup();
        if (const std::optional<int> plies = set.distance_of(next, stop)) rated->distance = *plies + 1;
    }
}

/// Lower is better. The winner hurries and the loser holds out. Moves that are otherwise equal go by what they gain.
auto rank_of(const any_position& position, const rated_move& rated) {
    const int plies = rated.distance.value_or(1 << 20);
    const int haste = rated.result == value::win ? plies : rated.result == value::loss ? -plies : 0;
    const bool wins_now = rated.result == value::win && position.after_unchecked(rated.move).is_over();
    return std::tuple(-rated.result, !wins_now, haste, -rated.move.captured().size(), !position.crowns(rated.move),
                      rated.move);
}

}  // namespace

result<endgame_tables> endgame_tables::open(const std::filesystem::path& folder, const any_variant& game) {
    if (auto possible = check_tables_for(game); !possible) return possible.error();
    const draughts::definition& definition = *game.draughts_definition();
    const result<table_files> files =
        with_geometry(definition, [&](const auto& board) { return read_tables(folder, definition, *board); });
    if (!files) return files.error();
    if (files->empty()) return error(errc::not_available, "there are no endgame tables in ", folder.string());

    const catalogue all(definition);
    for (const auto& file : *files) {
        for (const material& needed : all.needed_by(file->count())) {
            if (find_table(*files, needed) != nullptr) continue;
            return error(errc::not_available, file_name(needed), " is missing, and ", file_name(file->count()),
                         " needs it (in ", folder.string(), ")");
        }
    }
    return endgame_tables(table_set::of(game, *files));
}

int endgame_tables::pieces() const { return set_->pieces(); }

result<void> endgame_tables::check_rules(const any_variant& game) const {
    const draughts::definition* given = game.draughts_definition();
    if (given != nullptr && rules_of(*given) == rules_of(*set_->game().draughts_definition())) return {};
    return error(errc::bad_options, "the tables are for ", set_->game().info().name, ", not ", game.info().name);
}

std::optional<value> endgame_tables::probe(const draughts::definition& game, const draughts::setup& placed) const {
    const draughts::definition& own = *set_->game().draughts_definition();
    if (&game != &own && rules_of(game) != rules_of(own)) return std::nullopt;
    if (const std::optional<value> stored = set_->look_up(placed)) return stored;
    return value_by_rule(set_->game(), placed);
}

std::vector<rated_move> endgame_tables::rate_moves(const any_position& position,
                                                   const std::function<bool()>& stop) const {
    const std::optional<value> own = probe(position);
    if (!own) return {};
    std::vector<rated_move> all;
    for (const any_move& move : position.legal_moves())
        all.push_back({move, -probe(position.after_unchecked(move)).value(), std::nullopt});
    if (*own != value::draw) add_distances(*set_, position, *own, all, stop);

    const std::optional<any_move> quickest = *own == value::win ? quickest_win(*this, position, stop) : std::nullopt;
    std::sort(all.begin(), all.end(), [&](const rated_move& a, const rated_move& b) {
        return std::pair(a.move != quickest, rank_of(position, a)) <
               std::pair(b.move != quickest, rank_of(position, b));
    });
    return all;
}

}  // namespace hopstone::tables
