#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <hopstone/play/work_limit.hpp>
#include <hopstone/record/detail/header.hpp>
#include <hopstone/record/detail/layout.hpp>
#include <hopstone/record/detail/line_state.hpp>
#include <hopstone/record/detail/move_reader.hpp>
#include <hopstone/record/detail/set_up.hpp>
#include <hopstone/record/detail/tidy_writer.hpp>
#include <hopstone/record/replay_report.hpp>

namespace hopstone::detail {

/// A variant type with the interface of `any_variant`.
template <variant V>
struct static_variant {
    static const variant_info& info() { return hopstone::position<V>::info(); }
    static hopstone::position<V> start() { return hopstone::position<V>::start(); }
    static result<hopstone::position<V>> start(const options& chosen) { return hopstone::position<V>::start(chosen); }
    template <class Setup>
    static result<hopstone::position<V>> from(const Setup& placed) {
        return hopstone::position<V>::from(placed);
    }
};

/// Plays through a record, variations and all, under the rules of one variant.
template <class Variant>
class replayer {
public:
    using position = decltype(std::declval<Variant>().start());

    /// If `clean` is given, the record is written to it anew as far as it is legal. `start` is then told where that
    /// new record begins.
    replayer(const record& game, Variant rules, tidy_writer* clean = nullptr,
             std::optional<line_state<position>>* start = nullptr)
        : game_(game),
          variant_(rules),
          moves_(game.items, game.work_limit),
          clean_(clean),
          start_(start),
          now_(start_of(rules), {}, 0) {}

    replay_report<position> run() && {
        notes_ = {.number = game_.number, .warnings = game_.warnings, .error = game_.error};
        if (!notes_.error && begin()) {
            for (std::size_t index = 0; index < game_.items.size() && !notes_.error;) {
                index = 1 + (game_.items[index].kind == item_kind::move ? play(index) : visit(index));
            }
        }
        if (report_.main_line) report_.main_line->end = outer_.empty() ? now_.at : outer_.front().first.at;
        report_.warnings = std::move(notes_.warnings);
        report_.error = std::move(notes_.error);
        return std::move(report_);
    }

    /// As `run`, to see whether the record may be of this game. Its error gives no reason.
    replay_report<position> attempt() && {
        is_attempt_ = true;
        moves_.give_no_reasons();
        return std::move(*this).run();
    }

private:
    // Setting up and validating the start takes as long as thirty plies.
    static position start_of(const Variant& rules) {
        constexpr std::size_t room = std::is_empty_v<Variant> ? 1 : 32;
        thread_local std::array<std::optional<position>, room> starts;
        for (std::optional<position>& start : starts) {
            if (!start) start = rules.start();
            if (&start->info() == &rules.info()) return *start;
        }
        return rules.start();
    }

    using place = line_state<position>;

    template <class... Parts>
    void warn(std::size_t line, errc code, const Parts&... parts) {
        add_warning(notes_, line, error(code, parts...));
    }

    bool fail(std::size_t line, const error& cause) {
        add_error(notes_, line, cause);
        return false;
    }

    bool begin() {
        const variant_info& info = now_.at.info();
        if (info.family == family::halma) {
            for (const record_tag& tag : game_.tags) {
                if (&tag != game_.find_tag(tag.name)) continue;
                if (const auto read = read_halma_tag(tag, options_); !read) return fail(tag.line, read.error());
            }
        }
        const record_tag* fen = game_.find_tag("FEN");
        const bool has_fen = fen != nullptr && !ascii::trim(fen->value).empty() && fen->value != "?";
        if (info.family == family::halma && !has_fen) {
            const result<position> start = variant_.start(options_);
            const record_tag* seats = game_.find_tag("Seats");
            if (!start) return fail(seats != nullptr ? seats->line : game_.line, start.error());
            now_.at = *start;
        }
        now_.at.visit_setup([&](const auto& game, const auto& /*placed*/) {
            read_layout(game, has_fen);
            if (clean_ != nullptr) begin_writing(game);
        });
        begin_line(now_.at, 0, 1);
        has_variations_ = std::any_of(game_.items.begin(), game_.items.end(),
                                      [](const record_item& item) { return item.kind == item_kind::variation_start; });

        if (!has_fen) return true;
        const result<void> placed = set_up(fen->value, fen->line, std::nullopt);
        if (!placed) report_.main_line.reset();
        return placed || fail(fen->line, placed.error());
    }

    void read_layout(const halma::definition& game, bool /*has_fen*/) { layout_ = stated_layout(game_, game); }

    // The starter and the notation are the tags'. Squares keep their usual numbers, since programs get that field
    // wrong.
    void read_layout(const draughts::definition& game, bool has_fen) {
        layout_ = stated_layout(game_, game);
        const std::string fields = stated_fields(game_, game.info.name);
        if (!fields.empty() && !layout_fields(game, layout_).starts_with(fields)) {
            warn(game_.find_tag("GameType")->line, errc::syntax, "GameType gives the layout ", quote(fields),
                 ", and is read as ", layout_fields(game, layout_));
        }
        const bool is_usual = layout_.starter == game.rules.first_player;
        if (has_fen || (is_usual && !white_may_begin(game))) return;

        if (!is_usual) now_.at = with_other_to_move(now_.at);
        const std::optional<std::size_t> first = first_move_from(0);
        if (!first || moves_.read({now_.at}, *first)) return;
        const position other = with_other_to_move(now_.at);
        if (!moves_.read({other}, *first)) return;
        warn(game_.items[*first].line, errc::syntax, colour_word(other.to_move()), " begins, and not ",
             colour_word(layout_.starter));
        now_.at = other;
        layout_ = {other.to_move(), is_algebraic(game_)};
    }

    // Algebraic notation counts rows from the side that begins. That is no sign of a game which the tags do not name.
    [[nodiscard]] bool white_may_begin(const draughts::definition& game) const {
        if (game.rules.first_player == draughts::white || !find_game_type(game.info.name)) return false;
        if (is_attempt_ && !is_type_of(game_.tag("GameType"), game.info.name) &&
            variant_named(game_.tag("Variant")) != game.info.name) {
            return false;
        }
        return is_algebraic(game_) || is_named_by_variant_alone(game_, game);
    }

    template <class Definition>
    void begin_writing(const Definition& game) {
        clean_->begin(game, {layout_.starter, clean_->game_is_known ? layout_.algebraic : is_algebraic(game_)});
        const record_tag* score = game_.find_tag("Result");
        if (score != nullptr && clean_->game.tag("Result") == "*" && !is_unknown_score(score->value)) {
            warn(score->line, errc::syntax, "the standard has no Result ", quote(score->value),
                 ", so it is written as OriginalResult");
        }
    }

    /// Precondition: it is a position of draughts.
    [[nodiscard]] position with_other_to_move(const position& at) const {
        return at.visit_setup([&](const auto& /*game*/, auto placed) {
            placed.to_move = 1 - placed.to_move;
            return *variant_.from(placed);
        });
    }

    /// Unless a set-up comes before it.
    [[nodiscard]] std::optional<std::size_t> first_move_from(std::size_t index) const {
        for (; index < game_.items.size() && game_.items[index].kind != item_kind::setup; ++index) {
            if (game_.items[index].kind == item_kind::move) return index;
        }
        return std::nullopt;
    }

    void begin_line(const position& first, int draw_plies, int number) {
        now_ = place(first, {options_.turn_limit, draw_plies, number, game_.work_limit, options_.deadline},
                     layout_.starter);
        before_.reset();
        if (!outer_.empty()) return;
        if (start_ != nullptr && !clean_->has_begun()) *start_ = now_;
        report_.main_line = main_line<position>{now_.at, now_.settings};
        report_.main_line->moves.reserve(std::min<std::size_t>(game_.items.size(), 256));
    }

    // The FEN tag has no `index` among the items. There, a text without pieces is an empty board.
    result<void> set_up(std::string_view text, std::size_t line, std::optional<std::size_t> index) {
        set_up_notes said;
        result<position> start = now_.at.visit_setup([&]<class Setup>(const auto& game, const Setup& present) {
            const result<Setup> placed = read_set_up(game, index ? present : Setup{}, text, options_, said);
            return placed ? variant_.from(*placed) : result<position>(placed.error());
        });
        if (!start) return error(start.error().code(), "FEN ", quote(text), ": ", start.error().message());
        if (auto quick = check_work(*start, game_.work_limit); !quick) return quick;

        for (const cell man : said.crowned) {
            warn(line, errc::bad_position, "the man on ", cell_name(start->info(), man),
                 " stands on its last row, and is read as a king");
        }
        const std::optional<std::size_t> first = first_move_from(index ? *index + 1 : 0);
        if (!said.names_player) {
            if (first && !moves_.read({*start}, *first)) start = with_other_to_move(*start);
            warn(line, errc::bad_position, "the FEN does not say who is to move; ", colour_word(start->to_move()),
                 " is taken");
        }

        const int written_number = first ? game_.items[*first].number : 0;
        const int number = said.move_number.value_or(written_number > 0 ? written_number : now_.counter.number());
        begin_line(*start, said.draw_plies.value_or(0), number);
        if (clean_ != nullptr && clean_->has_begun()) clean_->note_played(now_.at.to_move(), now_.counter);
        if (clean_ != nullptr) clean_->set_up(*start, said, index ? &game_.items[*index] : nullptr);
        return {};
    }

    // This and `play` return the index of the last item that they dealt with.
    std::size_t visit(std::size_t index) {
        const record_item& item = game_.items[index];
        if (item.kind == item_kind::setup) {
            const result<void> placed = set_up(item.text, item.line, index);
            return placed ? index : give_up(index, placed.error());
        }
        if (const auto event = event_in(item)) {
            const move_numbering counter = now_.counter;
            const result<int> player = now_.apply(*event, item.text);
            if (!player) return give_up(index, player.error());
            if (clean_ != nullptr) clean_->note_played(*player, counter);
            if (outer_.empty())
                report_.main_line->events.push_back({*event, *player, report_.main_line->moves.size(), item.line});
        } else if (item.kind == item_kind::variation_start) {
            outer_.emplace_back(now_, before_);
            if (before_) now_ = *std::exchange(before_, std::nullopt);
        } else if (item.kind == item_kind::variation_end && !outer_.empty()) {
            now_ = outer_.back().first;
            before_ = outer_.back().second;
            outer_.pop_back();
        }
        if (clean_ != nullptr) clean_->copy(item);
        return index;
    }

    HOPSTONE_INLINE std::size_t play(std::size_t index) {
        if (now_.stopped) return give_up(index, after_the_end(game_.items[index].text));
        if (has_variations_) note_branch(index);
        typename position::move_type move;
        if (clean_ != nullptr || now_.legal || game_.work_limit != 0 ||
            !moves_.play_plain(now_.at, game_.items[index].text, move))
            return read_and_play(index);
        now_.end_turn();
        count(move, {});
        return index;
    }

    // Where variations follow, the moves are listed for them all.
    HOPSTONE_NOINLINE void note_branch(std::size_t index) {
        const auto is_turning_point = [](const record_item& item) {
            return item.kind == item_kind::move || item.kind == item_kind::variation_start;
        };
        const auto after = game_.items.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        const auto next = std::find_if(after, game_.items.end(), is_turning_point);
        if (next != game_.items.end() && next->kind == item_kind::variation_start) now_.list_captures();
        before_ = now_;
    }

    std::size_t read_and_play(std::size_t index) {
        const record_item& item = game_.items[index];
        now_.list_captures();
        const listed_position<position> listed = now_.listed();
        const auto read = moves_.read(listed, index);
        if (!read) return give_up(index, read.error());
        if (const auto quick = check_work(now_.at.after_unchecked(read->move), game_.work_limit); !quick) {
            return give_up(index, quick.error());
        }
        const bool joined = read->last != index;
        if (read->unsettled || joined || read->says_capture != read->move.is_capture()) remark_on(index, *read);
        if (clean_ != nullptr) write_move(listed, *read, item, read->unsettled && !joined);
        now_.play(read->move);
        count(read->move, read->cells);
        return read->last;
    }

    // A move whose meaning is a guess stays as short as it was, so that the guess does not become fact.
    void write_move(const listed_position<position>& listed, const typename move_reader<position>::reading& read,
                    const record_item& item, bool guessed) {
        const move_speller& speller = clean_->speller();
        clean_->move(guessed && !clean_->played
                         ? speller.with_separator(item.text)
                         : speller.spell(listed.info(), text_as_written(listed, read.move, read.cells)),
                     now_.counter, item.line);
    }

    HOPSTONE_INLINE void count(const typename position::move_type& made, std::span<const cell> written) {
        if (!outer_.empty()) return;
        add_move(*report_.main_line, made, written);
        ++report_.plies;
    }

    void remark_on(std::size_t index, const typename move_reader<position>::reading& read) {
        // A guess in the main line is reported however many warnings came before.
        const bool first_guess = read.unsettled && outer_.empty() && !std::exchange(has_guessed_, true);
        if (is_attempt_ || (notes_.warnings.size() > max_record_warnings && !first_guess)) return;
        const record_item& item = game_.items[index];
        const auto meant = [&] { return to_string(now_.at, now_.at.path(read.move)); };
        if (read.unsettled) {
            const error guess(outer_.empty() ? errc::ambiguous_move : errc::syntax,
                              moves_.ambiguity(now_.listed(), index), "; later moves do not settle it, and ", meant(),
                              " is taken");
            add_warning(notes_, item.line, guess, first_guess);
        } else if (read.last != index) {
            warn(item.line, errc::syntax, "the capture ", meant(), " is written as several moves");
        } else if (read.says_capture) {
            warn(item.line, errc::syntax, quote(item.text), " is written as a capture, but takes nothing");
        } else if (capture_separator(now_.at.info()) != '-' && item.text.find('-') != std::string::npos) {
            warn(item.line, errc::syntax, quote(item.text), " is a capture, but is not written as one");
        }
    }

    std::size_t give_up(std::size_t index, const error& cause) {
        const std::size_t line = game_.items[index].line;
        if (outer_.empty()) {
            const bool is_move = game_.items[index].kind == item_kind::move;
            const int number = game_.items[index].number > 0 ? game_.items[index].number : now_.counter.number();
            fail(line, is_move ? error(cause.code(), "move ", number, ", ", cause.message()) : cause);
            return index;
        }
        warn(line, cause.code(), "in a variation, ", cause.message());
        const std::size_t end = end_of_variation(game_.items, index);
        for (; clean_ != nullptr && index < end; ++index) clean_->copy(game_.items[index]);
        return end - 1;
    }

    const record& game_;
    Variant variant_;
    move_reader<position> moves_;
    tidy_writer* clean_;
    std::optional<place>* start_;
    options options_;
    record_layout layout_;
    bool is_attempt_ = false;
    replay_report<position> report_;
    record notes_;

    place now_;
    /// Before the last move, where a variation begins.
    std::optional<place> before_;
    bool has_variations_ = false;
    bool has_guessed_ = false;
    /// Both of those for each line that a variation interrupts.
    std::vector<std::pair<place, std::optional<place>>> outer_;
};

}  // namespace hopstone::detail
