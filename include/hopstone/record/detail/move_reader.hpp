#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <hopstone/draughts/detail/explain/refusal.hpp>
#include <hopstone/play/game_state.hpp>
#include <hopstone/play/work_limit.hpp>
#include <hopstone/record/detail/layout.hpp>
#include <hopstone/record/detail/scan_move.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone::detail {

/// The cells that a legal move's text must show: its whole route if the written cells show another than the canonical
/// one, or if its ends fit another move too, and else none.
template <playable P>
std::vector<cell> cells_to_show(const P& position, const typename P::move_type& move, std::span<const cell> written) {
    const bool shares_ends = move.is_capture() && position.moves_between(move.from(), move.to()).size() > 1;
    if (!shares_ends && written.size() <= 2) return {};
    const route way = route_as_written(position, move, written);
    if (way.size() <= 2 || (!shares_ends && way == position.path(move))) return {};
    return {way.begin(), way.end()};
}

/// Finds the legal moves that the move texts of one record mean.
template <playable P>
class move_reader {
public:
    using move_type = typename P::move_type;
    using candidate_list = decltype(std::declval<P>().moves_between(cell{}, cell{}));

    struct reading {
        /// All that fit the text.
        candidate_list moves{};
        /// The index of its last item: some servers write each jump of a capture as a move of its own.
        std::size_t last = 0;
        written_move written{};
        /// The text gives the captured pieces, and not the squares that the captor lands on.
        bool names_victims = false;
        /// The one that gets furthest in the rest of the line.
        move_type move{};
        /// Another gets just as far.
        bool unsettled = false;
    };

    move_reader(const record& source, record_layout layout)
        : items_(source.items),
          work_limit_(source.work_limit),
          layout_(layout),
          takes_short_moves_(layout.algebraic || is_algebraic(source)),
          most_steps_((std::min)(2 * max_record_items, 10'000 + 64 * items_.size())) {}

    /// Nothing if it fits no move. Precondition: the item at `index` is a move.
    std::optional<reading> read(const P& position, std::size_t index) {
        reading found = candidates(position, index);
        if (found.moves.empty()) return std::nullopt;
        found.move = found.moves.front();
        // If no reading gets to the end, the fault is then reported where it lies.
        std::size_t furthest = 0;
        for (std::size_t i = 0; found.moves.size() > 1 && i < found.moves.size(); ++i) {
            const std::size_t reached = reach(position.after_unchecked(found.moves[i]), found.last + 1);
            if (reached < furthest) continue;
            found.unsettled = reached == furthest;
            if (!found.unsettled || found.moves[i] < found.move) found.move = found.moves[i];
            furthest = reached;
        }
        if (found.moves.size() > 1 && steps_ > most_steps_) return std::nullopt;
        return found;
    }

    /// Why `read` gave nothing, in the notation of that move. Working it out takes longer than playing many moves.
    [[nodiscard]] error refusal(const P& position, std::size_t index) const {
        const std::string& text = items_[index].text;
        if (form_of(text) == move_form::damaged) return error(errc::syntax, quote(text), " is not a move");
        if (!candidates(position, index).moves.empty()) {
            return error(errc::too_large, quote(text), " is one of too many ambiguous captures to settle");
        }
        const std::vector<std::string> forms = full_forms(position, text);
        if (forms.empty()) return error(errc::not_your_piece, quote(text), ": you have no piece on file ", text[0]);
        variant_info shown = position.info();
        shown.algebraic = shown.family == family::draughts ? ascii::is_letter(text[0]) : shown.algebraic;
        const result<written_move> written = read_move(shown, layout_.turned(shown, forms.front()));
        const error cause = !written ? written.error() : position.visit_setup([&](auto game, const auto& placed) {
            if constexpr (std::is_same_v<decltype(game), draughts::definition>) {
                any_move_list legal;
                legal.append(position.legal_moves());
                game.info.algebraic = shown.algebraic;
                return why_not(game, placed, legal, written->cells);
            }
            return position.refusal(written->cells);
        });
        return error(cause.code(), quote(text), ": ", layout_.turned(shown, cause.message()));
    }

    /// A legal move with its whole route, in the notation of the item at `index`.
    [[nodiscard]] std::string spell(const P& position, const move_type& move, std::size_t index) const {
        record_layout own = layout_;
        own.algebraic = ascii::is_letter(items_[index].text[0]);
        return own.spell(position.info(), move, position.path(move).cells());
    }

    /// What to say of an item that fits several moves.
    [[nodiscard]] std::string ambiguity(const P& position, const reading& found, std::size_t index) const {
        std::string text(fixed_text<96>::join(quote(items_[index].text), " fits ", found.moves.size(), " moves"));
        for (std::size_t i = 0; i < found.moves.size() && i < 4; ++i) {
            text += (i == 0 ? ": write " : " or ") + spell(position, found.moves[i], index);
        }
        return text;
    }

private:
    static constexpr std::size_t whole_line = ~std::size_t{0};

    /// The text or, for a short move, its full form for each of the player's pieces on its file, the nearest first.
    /// Among numbered squares, "fe5" is a slip.
    [[nodiscard]] std::vector<std::string> full_forms(const P& position, const std::string& text) const {
        const variant_info& game = position.info();
        if (!takes_short_moves_ || game.family != family::draughts || !plain_move(text.c_str()).is_short())
            return {text};
        const int target = text[text.find_first_of("0123456789")] - '0';
        std::vector<std::string> forms;
        for (int step = 0; step < 2 * (game.board.height() + 9); ++step) {
            const int rank = target + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
            const std::string from = text[0] + std::to_string(rank);
            const result<cell> place = parse_cell(game, layout_.turned(game, from));
            const auto piece = place ? position.piece_at(*place) : std::nullopt;
            if (piece && piece->player == position.to_move()) forms.push_back(from + text.substr(1));
        }
        return forms;
    }

    [[nodiscard]] reading candidates(const P& position, std::size_t index) const {
        reading found{.last = index};
        if (form_of(items_[index].text) == move_form::damaged) return found;
        for (const std::string& form : full_forms(position, items_[index].text)) {
            reading more = matches(position, form, index);
            if (more.moves.empty() || (!found.moves.empty() && more.last > found.last)) continue;
            if (more.last == found.last) more.moves.append(found.moves);
            found = std::move(more);
        }
        return found;
    }

    [[nodiscard]] reading matches(const P& position, const std::string& text, std::size_t index) const {
        const result<written_move> written = read_move(position.info(), layout_.turned(position.info(), text));
        if (!written) return {};
        reading found{matching_moves(position, *written), index, *written};
        if (!found.moves.empty() || !position.has_capture() || written->cells.empty()) return found;
        while (found.moves.empty() && join_next_jump(position.info(), found)) {
            found.moves = matching_moves(position, found.written);
        }
        if (!found.moves.empty() || !written->says_capture) return found;

        cell_set victims;
        for (std::size_t i = 1; i < written->cells.size(); ++i) victims.insert(written->cells[i]);
        found = {.last = index, .written = {.cells = {}, .says_capture = true}, .names_victims = true};
        for (const move_type& move : position.legal_moves()) {
            if (move.from() == written->cells.front() && any_move(move).captured() == victims)
                found.moves.push_back(move);
        }
        return found;
    }

    /// Adds the line's next move if it goes on from where this one ends, with whatever sign.
    bool join_next_jump(const variant_info& game, reading& found) const {
        const auto parts_jumps = [](const record_item& item) {
            return is_step_item(item) || item.kind == item_kind::strength;
        };
        const std::size_t index = find_in_line(items_, found.last + 1, parts_jumps);
        steps_ += index - found.last;
        if (item_if(items_, index, item_kind::move) == nullptr) return false;
        const result<written_move> next = read_move(game, layout_.turned(game, items_[index].text));
        auto& cells = found.written.cells;
        if (!next || next->cells.empty() || next->cells.front() != cells[cells.size() - 1]) return false;
        for (std::size_t i = 1; i < next->cells.size(); ++i) cells.push_back(next->cells[i]);
        found.last = index;
        return cells.size() <= max_cells;
    }

    /// The index of the first move from `index` on that no reading can play. It recurses once per capture at most.
    std::size_t reach(P position, std::size_t index) {
        for (;; ++index) {
            const std::size_t from = std::exchange(index, find_in_line(items_, index, changes_position));
            steps_ += index - from + 1;
            if (steps_ > most_steps_ || item_if(items_, index, item_kind::move) == nullptr) return whole_line;
            if (!check_work(position, work_limit_)) return index;

            const reading found = candidates(position, index);
            if (found.moves.size() != 1) {
                std::size_t furthest = index;
                for (std::size_t i = 0; i < found.moves.size() && furthest != whole_line; ++i) {
                    furthest = (std::max)(furthest, reach(position.after_unchecked(found.moves[i]), found.last + 1));
                }
                return furthest;
            }
            position = position.after_unchecked(found.moves.front());
            index = found.last;
        }
    }

    std::span<const record_item> items_;
    std::uint64_t work_limit_;
    record_layout layout_;
    bool takes_short_moves_;
    /// Bounds the search of all readings, which can be exponential.
    std::size_t most_steps_;
    mutable std::size_t steps_ = 0;
};

}  // namespace hopstone::detail
