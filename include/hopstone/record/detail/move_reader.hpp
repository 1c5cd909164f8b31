#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/board/detail/play_between.hpp>
#include <hopstone/play/work_limit.hpp>
#include <hopstone/record/detail/layout.hpp>
#include <hopstone/record/detail/listed_position.hpp>
#include <hopstone/record/detail/scan_move.hpp>
#include <hopstone/record/record.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone::detail {

/// The index of the item that ends the variation in which `index` lies, or the size if none does.
inline std::size_t end_of_variation(std::span<const record_item> items, std::size_t index) {
    for (std::size_t depth = 0; index < items.size(); ++index) {
        if (items[index].kind == item_kind::variation_start) ++depth;
        if (items[index].kind == item_kind::variation_end && depth-- == 0) break;
    }
    return index;
}

/// Finds the legal moves that the move texts of one record mean.
template <playable P>
class move_reader {
public:
    using move_type = typename P::move_type;
    using listed = listed_position<P>;

    struct reading {
        move_type move;
        /// The index of its last item: some servers write each jump of a capture as a move of its own.
        std::size_t last = 0;
        bool says_capture = false;
        /// Another move fits the text, and the rest of the line, just as well.
        bool unsettled = false;
        /// As written, if they are more than its ends.
        std::vector<cell> cells{};
    };

    move_reader(std::span<const record_item> items, std::uint64_t work_limit)
        : items_(items),
          work_limit_(work_limit),
          has_algebraic_moves_(has_algebraic_moves(items).value_or(false)),
          most_steps_((std::min)(2 * max_record_items, 10'000 + 64 * items.size())) {}

    /// Working out why a move is refused takes longer than playing many.
    void give_no_reasons() { gives_reasons_ = false; }

    /// A shortcut for the usual text: if it is two squares that fit one move, with the right sign, makes that move.
    HOPSTONE_INLINE static bool play_plain(P& position, std::string_view text, move_type& played) {
        const topology& board = position.info().board;
        const bool has_files = position.info().family == family::draughts;
        const char* at = text.data();
        const char* const end = at + text.size();
        const auto take_cell = [&]() HOPSTONE_INLINE {
            const int file = has_files && at != end && *at >= 'a' && *at <= 'h' ? *at++ - 'a' : -1;
            int number = 0;
            for (; at != end && *at >= '0' && *at <= '9' && number < 100; ++at) number = 10 * number + (*at - '0');
            return file < 0 ? board.cell_numbered(number) : board.cell_at({file, board.height() - number});
        };
        const std::optional<cell> from = take_cell();
        const char sign = at != end ? *at++ : '\0';
        const std::optional<cell> to = take_cell();
        if (!from || !to || at != end || (sign != '-' && sign != 'x' && sign != ':')) return false;
        return play_between(position, *from, *to, sign != '-', played);
    }

    /// Precondition: the item at `index` is a move.
    result<reading> read(const listed& position, std::size_t index) {
        reading found;
        const auto moves = candidates(position, index, found);
        if (moves.empty()) return gives_reasons_ ? refusal(position, index) : error(errc::illegal_move);
        found.move = moves.front();
        if (moves.size() == 1) return found;

        // The reading that gets furthest wins. If none gets to the end, the fault is then reported where it lies.
        std::size_t furthest = 0;
        for (const move_type& move : moves) {
            const std::size_t reached = reach(position.after_unchecked(move), found.last + 1);
            if (reached < furthest) continue;
            found.unsettled = reached == furthest;
            if (!found.unsettled || move < found.move) found.move = move;
            furthest = reached;
        }
        if (steps_ > most_steps_) {
            return error(errc::too_large, quote(items_[index].text),
                         " is one of too many ambiguous captures to settle");
        }
        return found;
    }

    /// What to say of an item that fits several moves.
    [[nodiscard]] std::string ambiguity(const listed& position, std::size_t index) const {
        reading found;
        const auto moves = candidates(position, index, found);
        std::string text =
            error(errc::ambiguous_move, quote(items_[index].text), " fits ", moves.size(), " moves").message();
        for (std::size_t i = 0; i < moves.size() && i < 4; ++i) {
            text += (i == 0 ? ": write " : " or ") + to_string(position, position.path(moves[i]));
        }
        return text;
    }

private:
    using candidate_list = decltype(std::declval<P>().moves_between(cell{}, cell{}));
    static constexpr std::size_t whole_line = ~std::size_t{0};

    /// Among numbered squares, "fe5" is a slip.
    [[nodiscard]] bool is_short(const P& position, std::string_view text) const {
        return is_short_move(text) && position.info().family == family::draughts &&
               (position.info().algebraic || has_algebraic_moves_);
    }

    /// Calls `visit(text)` with a short move in full, once for each piece that the player has on its file.
    template <class Visitor>
    static void for_each_full_form(const P& position, const std::string& text, Visitor visit) {
        const topology& board = position.info().board;
        for (int rank = 1; rank <= board.height(); ++rank) {
            const std::optional<cell> from = board.cell_at({text[0] - 'a', board.height() - rank});
            const auto piece = from ? position.piece_at(*from) : std::nullopt;
            if (piece && piece->player == position.to_move()) visit(text[0] + std::to_string(rank) + text.substr(1));
        }
    }

    candidate_list candidates(const listed& position, std::size_t index, reading& found) const {
        const std::string& text = items_[index].text;
        if (!is_short(position, text)) return matches(position, text, index, found);
        candidate_list moves;
        found.last = index;
        for_each_full_form(position, text, [&](const std::string& full) {
            reading one;
            const candidate_list more = matches(position, full, index, one);
            if (more.empty() || (!moves.empty() && one.last > found.last)) return;
            if (one.last < found.last) moves.clear();
            for (const move_type& move : more) moves.push_back(move);
            found = one;
        });
        return moves;
    }

    candidate_list matches(const listed& position, std::string_view text, std::size_t index, reading& found) const {
        found.last = index;
        result<written_move> written = read_move(position.info(), text);
        candidate_list moves = written ? matching_moves(position, *written) : candidate_list();
        found.says_capture = written && written->says_capture;
        while (moves.empty() && found.says_capture && join_next_jump(position.info(), *written, found.last)) {
            moves = matching_moves(position, *written);
        }
        if (written && written->cells.size() > 2) found.cells.assign(written->cells.begin(), written->cells.end());
        return moves;
    }

    bool join_next_jump(const variant_info& game, written_move& written, std::size_t& last) const {
        if (last + 1 == items_.size() || items_[last + 1].kind != item_kind::move) return false;
        const result<written_move> next = read_move(game, items_[last + 1].text);
        if (!next || !next->says_capture || next->cells.front() != written.cells[written.cells.size() - 1])
            return false;
        for (std::size_t i = 1; i < next->cells.size(); ++i) written.cells.push_back(next->cells[i]);
        ++last;
        return written.cells.size() <= max_cells;
    }

    [[nodiscard]] error refusal(const listed& position, std::size_t index) const {
        const std::string& text = items_[index].text;
        error cause(errc::not_your_piece, "you have no piece on file ", text.substr(0, 1));
        if (is_short(position, text)) {
            // Of the pieces on that file, the one nearest to the square was most likely meant.
            const int rank = text[text.find_first_of("0123456789")] - '0';
            int nearest = (std::numeric_limits<int>::max)();
            for_each_full_form(position, text, [&](const std::string& full) {
                if (std::abs(full[1] - '0' - rank) >= nearest) return;
                nearest = std::abs(full[1] - '0' - rank);
                cause = parse_move(position, full).error();
            });
        } else {
            cause = parse_move(position, text).error();
        }
        return error(cause.code(), quote(text), ": ", cause.message());
    }

    /// The index of the first move from `index` on that no reading can play. It recurses once per capture at most.
    std::size_t reach(listed position, std::size_t index) {
        for (; index < items_.size() && ++steps_ <= most_steps_; ++index) {
            const item_kind kind = items_[index].kind;
            if (kind == item_kind::setup || kind == item_kind::variation_end) break;
            if (kind == item_kind::variation_start) {
                const std::size_t end = end_of_variation(items_, index + 1);
                steps_ += end - std::exchange(index, end);
            }
            if (kind != item_kind::move) continue;
            if (!check_work(position, work_limit_)) return index;

            reading found;
            const auto moves = candidates(position, index, found);
            if (moves.size() != 1) {
                std::size_t furthest = index;
                for (std::size_t i = 0; i < moves.size() && furthest != whole_line; ++i) {
                    furthest = (std::max)(furthest, reach(position.after_unchecked(moves[i]), found.last + 1));
                }
                return furthest;
            }
            position = position.after_unchecked(moves.front());
            index = found.last;
        }
        return whole_line;
    }

    std::span<const record_item> items_;
    std::uint64_t work_limit_;
    bool has_algebraic_moves_;
    /// Bounds the search of all readings, which can be exponential.
    std::size_t most_steps_;
    std::size_t steps_ = 0;
    bool gives_reasons_ = true;
};

}  // namespace hopstone::detail
