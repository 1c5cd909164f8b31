#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <hopstone/record/detail/header.hpp>
#include <hopstone/record/detail/line_state.hpp>
#include <hopstone/record/detail/move_reader.hpp>
#include <hopstone/record/detail/set_up.hpp>
#include <hopstone/record/detail/tidy_writer.hpp>
#include <hopstone/record/replay_report.hpp>

namespace hopstone::inline v1::detail {

/// A variant type with the interface of `any_variant`.
template <variant V>
struct static_variant {
    static const variant_info& info() { return hopstone::position<V>::info(); }
    static hopstone::position<V> start() { return hopstone::position<V>::start(); }
    static result<hopstone::position<V>> start(const options& chosen) { return hopstone::position<V>::start(chosen); }
    static result<hopstone::position<V>> parse(std::string_view text, const options& chosen) {
        return hopstone::position<V>::parse(text, chosen);
    }
};

/// Plays through a record, variations and all, under the rules of one variant.
template <class Variant>
class replayer {
public:
    using position = decltype(std::declval<Variant>().start());

    /// If `clean` is given, the record is written to it anew as far as it is legal.
    replayer(const record& game, Variant rules, tidy_writer* clean = nullptr)
        : game_(game), variant_(rules), moves_(game.items), clean_(clean), now_(start_of(rules), 1) {}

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

    /// Whether `run` would find no error.
    bool fits() && {
        moves_.give_no_reasons();
        return !std::move(*this).run().error;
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
            now_ = place(*start, 1);
        }
        if (clean_ != nullptr) clean_->begin(info);
        begin_line(0);
        has_variations_ = std::any_of(game_.items.begin(), game_.items.end(),
                                      [](const record_item& item) { return item.kind == item_kind::variation_start; });

        const std::string_view turn = turn_by_layout();
        if (!has_fen && turn.empty()) return true;
        const result<void> placed = has_fen ? set_up(fen->value, fen->line, 0, false) : set_up(turn, game_.line, 0);
        if (!placed) report_.main_line.reset();
        return placed || fail(has_fen ? fen->line : game_.line, placed.error());
    }

    // The long GameType of unified pool lets White begin. Other departures from the usual layout are mistakes.
    std::string_view turn_by_layout() {
        const std::optional<game_type> type = find_game_type(now_.at.info().name);
        const std::string layout = type ? stated_layout(game_, *type) : "";
        if (!type || type->layout.starts_with(layout)) return {};
        if (type->game == "pool" && layout.starts_with("W,8,8,A0")) return "W::";
        warn(game_.find_tag("GameType")->line, errc::syntax, "GameType gives the layout ", quote(layout),
             ", and is read with the usual ", type->layout);
        return {};
    }

    void begin_line(int draw_plies) {
        report_.main_line = main_line<position>{now_.at, {options_.turn_limit, draw_plies, now_.counter.number()}};
        report_.main_line->moves.reserve(std::min<std::size_t>(game_.items.size(), 256));
    }

    // `next` is the index of the item that follows. In a tag, a text without pieces is an empty board.
    result<void> set_up(std::string_view text, std::size_t line, std::size_t next, bool may_pass = true) {
        const auto refuse = [&](const error& cause) {
            return error(cause.code(), "FEN ", quote(text), ": ", cause.message());
        };
        result<record_position> said = now_.at.visit_setup([&]<class Setup>(const auto& game, const Setup& placed) {
            return read_position(game, may_pass ? placed : Setup{}, text);
        });
        if (!said) return refuse(said.error());
        result<position> start = variant_.parse(said->text, options_);
        if (!start) return refuse(start.error());

        for (const cell man : said->crowned) {
            warn(line, errc::bad_position, "the man on ", cell_name(start->info(), man),
                 " stands on its last row, and is read as a king");
        }
        const auto first = std::find_if(
            game_.items.begin() + static_cast<std::ptrdiff_t>(next), game_.items.end(),
            [](const record_item& item) { return item.kind == item_kind::move || item.kind == item_kind::setup; });
        const bool has_move = first != game_.items.end() && first->kind == item_kind::move;
        if (!said->names_player) {
            if (has_move && !moves_.read(*start, static_cast<std::size_t>(first - game_.items.begin()))) {
                said->text[0] = said->text[0] == 'W' ? 'B' : 'W';
                start = variant_.parse(said->text, options_);
            }
            warn(line, errc::bad_position, "the FEN does not say who is to move; ", colour_word(start->to_move()),
                 " is taken");
        }

        const int written_number = has_move && first->number > 0 ? first->number : now_.counter.number();
        now_ = place(*start, said->move_number.value_or(written_number));
        before_.reset();
        if (outer_.empty()) begin_line(said->draw_plies.value_or(0));
        if (clean_ != nullptr) {
            clean_->set_up(with_counters(to_string(*start), said->draw_plies, said->move_number), line);
        }
        return {};
    }

    // This and `play` return the index of the last item that they dealt with.
    std::size_t visit(std::size_t index) {
        const record_item& item = game_.items[index];
        if (item.kind == item_kind::setup) {
            const result<void> placed = set_up(item.text, item.line, index + 1);
            return placed ? index : give_up(index, placed.error());
        }
        if (const auto event = item.kind == item_kind::comment ? event_in(item.text) : std::nullopt) {
            const result<int> player = now_.apply(*event, item.text);
            if (!player) return give_up(index, player.error());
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
        if (has_variations_) before_ = now_;
        typename position::move_type move;
        if (clean_ != nullptr || !moves_.play_plain(now_.at, game_.items[index].text, move))
            return read_and_play(index);
        count(move);
        return index;
    }

    std::size_t read_and_play(std::size_t index) {
        const record_item& item = game_.items[index];
        const auto read = moves_.read(now_.at, index);
        if (!read) return give_up(index, read.error());
        if (read->unsettled || read->last != index || read->says_capture != read->move.is_capture()) {
            remark_on(item, *read, read->last != index);
        }
        if (clean_ != nullptr) clean_->move(now_.at, read->move, now_.counter, item, read->unsettled);
        now_.at = now_.at.after_unchecked(read->move);
        count(read->move);
        return read->last;
    }

    HOPSTONE_INLINE void count(const typename position::move_type& made) {
        now_.end_turn();
        if (!outer_.empty()) return;
        report_.main_line->moves.push_back(made);
        ++report_.plies;
        if (report_.main_line->moves.size() == static_cast<std::size_t>(options_.turn_limit)) now_.stopped = true;
    }

    void remark_on(const record_item& item, const typename move_reader<position>::reading& read, bool joined) {
        // A guess in the main line is reported however many warnings came before.
        const bool first_guess = read.unsettled && outer_.empty() && !std::exchange(has_guessed_, true);
        if (notes_.warnings.size() > max_record_warnings && !first_guess) return;
        const std::string meant = to_string(now_.at, now_.at.path(read.move));
        if (read.unsettled) {
            const error guess(outer_.empty() ? errc::ambiguous_move : errc::syntax,
                              joined ? "a capture is ambiguous" : parse_move(now_.at, item.text).error().message(),
                              "; later moves do not settle it, and ", meant, " is taken");
            add_warning(notes_, item.line, guess, first_guess);
        } else if (joined) {
            warn(item.line, errc::syntax, "the capture ", meant, " is written as several moves");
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
    options options_;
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

}  // namespace hopstone::inline v1::detail
