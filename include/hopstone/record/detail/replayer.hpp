#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/record/detail/commands.hpp>
#include <hopstone/record/detail/game_tags.hpp>
#include <hopstone/record/detail/move_reader.hpp>
#include <hopstone/record/detail/visitor.hpp>
#include <hopstone/record/writer.hpp>

namespace hopstone::detail {

/// Plays through a record, variations and all, and tells a visitor. A draw rule ends no line.
template <playable P>
class replayer {
public:
    /// Reads the tags, and finds the start. `usual` is the usual start of the game. Keeps a reference to the record.
    replayer(const record& game, const P& usual, const replay_terms& terms)
        : game_(game),
          info_(usual.info()),
          terms_(terms),
          layout_{0, usual.info().algebraic},
          start_(usual),
          line_{course_access::join(usual, {})},
          counts_draws_(is_draw_by_rule(stated_reason(game))) {
        for (const record_item& item : game.items) {
            if (is_move_item(item)) continue;
            keeps_before_ = keeps_before_ || opens_variation(item);
            counts_draws_ = counts_draws_ || is_claim(item);
        }
        options_.house = terms.borrowed.house;
        notes_.number = game.number;
        if (terms.explains) notes_.warnings = game.warnings;
        usual.visit_setup([&](const auto& rules, const auto& /*placed*/) {
            read_tags(rules);
            moves_.emplace(game, layout_);
            has_start_ = !notes_.error && begin(rules);
        });
        start_ = state().position();
    }

    /// If not, there is an error, and nothing to play.
    [[nodiscard]] bool has_start() const { return has_start_; }
    [[nodiscard]] const P& start() const { return start_; }
    /// Before any play the start, and then the end of the main line as far as it is legal.
    [[nodiscard]] const game_state<P>& state() const { return line_.now; }
    /// These two are of the start or of the last set-up. The text is empty for the usual start.
    [[nodiscard]] const game_settings& settings() const { return settings_; }
    [[nodiscard]] record_step last_set_up(node_kind kind = node_kind::start) const {
        return step_here(kind, set_up_text_);
    }
    [[nodiscard]] record_layout layout() const { return layout_; }
    /// The legal plies of the main line, with those before any set-up.
    [[nodiscard]] std::size_t plies() const { return plies_; }
    /// The warnings and the error.
    [[nodiscard]] record& notes() { return notes_; }

    /// The tags in the standard's own form. Precondition: no item has been played yet.
    [[nodiscard]] record tidy_head() {
        return start_.visit_setup([&](const auto& rules, const auto& placed) {
            record head = tidy_tags(game_.tags);
            if (terms_.is_known) state_game(head, rules, placed, layout_, settings_);
            // Seats that the record leaves open may differ from one set-up to the next.
            if (game_.tag("Seats").empty()) head.set_tag("Seats", "");
            head.set_tag("FEN", set_up_text_);
            if (const record_tag* score = game_.find_tag("Result");
                head.tag("Result") == "*" && !is_unknown_score(score->value)) {
                warn(score->line, errc::syntax, "the standard has no Result ", quote(score->value),
                     ", so it is written as OriginalResult");
            }
            return head;
        });
    }

    /// Tells the visitor all up to the first fault in the main line, with each move's cells as they were written,
    /// and without its player and number.
    void check(record_visitor& visitor) {
        visitor_ = &visitor;
        play_items();
        if (!outer_.empty()) line_ = outer_.front();
        if (!notes_.error && terms_.explains) check_end_tags(notes_, game_, start_, layout_, state());
    }

    /// Tells the visitor the whole record, with the cells that each move's text must show.
    void transcribe(record_visitor& visitor) {
        writes_text_ = keeps_before_ = true;
        check(visitor);
    }

private:
    struct line {
        game_state<P> now;
        /// Null unless the record has a draw to judge.
        std::shared_ptr<position_trail> trail{};
        /// The last move and the state before it, where a variation begins.
        std::optional<game_state<P>> before{};
        any_move last_move = any_move::pass();
        /// Something could not be played, so all that follows is text. An alternative to that move itself is not.
        bool is_lost = false;
        /// The moves before this item were the further jumps of a capture.
        std::size_t next_move = 0;
    };

    static constexpr std::size_t nowhere = ~std::size_t{0};

    static bool is_claim(const record_item& item) {
        return item.is_event && item.text.find("claimed") != std::string::npos;
    }

    template <class... Parts>
    void warn(std::size_t at, errc code, const Parts&... parts) {
        if (terms_.explains) add_warning(notes_, at, error(code, parts...));
    }

    [[nodiscard]] record_step step_here(node_kind kind, std::string_view text = {}) const {
        return {.kind = kind,
                .player = state().to_move(),
                .number = state().move_number(),
                .mid_turn = !state().opens_round(),
                .text = text};
    }

    void read_tags(const halma::definition& /*rules*/) {
        for (const record_tag& tag : game_.tags) {
            if (const auto read = read_halma_tag(game_, tag, options_); !read)
                add_error(notes_, tag.line, read.error());
        }
    }

    // Numbered squares keep their usual numbers, since programs get that field of the GameType wrong.
    void read_tags(const draughts::definition& rules) {
        layout_ = stated_layout(game_, rules, terms_.is_known);
        const std::string stated = stated_fields(game_, rules.info.name);
        if (stated.empty() || layout_fields(rules.info.board, layout_).starts_with(stated)) return;
        warn(game_.find_tag("GameType")->line, errc::syntax, "GameType gives the layout ", quote(stated),
             ", and is read as ", layout_fields(rules.info.board, layout_));
    }

    template <class Definition>
    bool begin(const Definition& rules) {
        const record_tag* fen = game_.find_tag("FEN");
        const bool has_fen = fen != nullptr && !ascii::trim(fen->value).empty() && fen->value != "?";
        const result<void> begun = has_fen ? set_up(fen->value, fen->line, nowhere) : begin_as_usual(rules);
        const record_tag* blamed = has_fen ? fen : game_.find_tag("Seats");
        if (!begun) add_error(notes_, blamed != nullptr ? blamed->line : game_.line, begun.error());

        // A set-up with only annotations before it is the start.
        const std::size_t first = next_step(0, true);
        const record_item* item = item_if(game_.items, first, item_kind::setup);
        if (begun && !has_fen && terms_.is_known && item != nullptr && set_up(item->text, item->line, first))
            read_ahead_[0] = first;
        return begun.has_value();
    }

    result<void> begin_as_usual(const halma::definition& rules) {
        const result<halma::setup> placed = starting_setup(rules, options_);
        const result<P> start = placed ? checked_setup(state().position(), *placed) : placed.error();
        return start ? restart(*start, 0, 1) : start.error();
    }

    result<void> begin_as_usual(const draughts::definition& rules) {
        P start = state().position();
        if (layout_.starter != rules.rules.first_player) start = with_other_to_move(start);
        // Where Black usually begins, algebraic squares or a server's tags may mean that White does.
        const bool may_be_either =
            layout_.starter != rules.rules.first_player ||
            (terms_.is_known && layout_.starter == draughts::black && find_game_type(rules.info.name) &&
             (is_algebraic(game_) || is_named_by_variant_alone(game_, rules.info.name)));
        if (may_be_either && !can_begin(start, 0) && can_begin(with_other_to_move(start), 0)) {
            start = with_other_to_move(start);
            warn(first_move(game_)->line, errc::syntax, colour_word(start.to_move()), " begins, and not ",
                 colour_word(layout_.starter));
            layout_ = {start.to_move(), is_algebraic(game_), layout_.mirrored};
        }
        return restart(start, 0, 1);
    }

    /// Precondition: it is a position of draughts.
    static P with_other_to_move(const P& at) {
        return at.visit_setup([&](const auto& /*rules*/, auto placed) {
            placed.to_move = 1 - placed.to_move;
            return *checked_setup(at, placed);
        });
    }

    /// The first item from `index` on that is no annotation.
    [[nodiscard]] std::size_t next_step(std::size_t index, bool counts_events) const {
        return find_in_line(game_.items, index, [&](const record_item& item) {
            return changes_position(item) || opens_variation(item) || (item.is_event && counts_events);
        });
    }

    /// Whether the line from `index` on begins with a move that is legal in this position.
    bool can_begin(const P& position, std::size_t index) {
        // A claim may turn out to be only a comment.
        index = find_in_line(game_.items, index,
                             [](const record_item& item) { return is_step_item(item) && !is_claim(item); });
        return item_if(game_.items, index, item_kind::move) != nullptr && moves_->read(position, index);
    }

    result<void> restart(const P& first, int draw_plies, int number) {
        settings_ = {options_.turn_limit, draw_plies,        std::clamp(number, 1, highest_move_number),
                     game_.work_limit,    options_.deadline, terms_.borrowed.blocking};
        if (info_.family == family::draughts && !counts_draws_) {
            // No draw rule ends a line, so this state saves the time of counting towards them.
            line_.now = course_access::join(first, {.move_number = settings_.move_number,
                                                    .opener = layout_.starter,
                                                    .mover = first.to_move(),
                                                    .opens_round = first.to_move() == layout_.starter});
            return {};
        }
        if (auto valid = check_settings(first, settings_); !valid) return valid;
        line_.now = game_state<P>(first, settings_, layout_.starter);
        line_.now.enforce_draws(false);
        if (counts_draws_) line_.trail = std::make_shared<position_trail>();
        return {};
    }

    // The FEN tag is `nowhere` among the items, and so just before the first.
    result<void> set_up(std::string_view text, std::size_t at, std::size_t index) {
        set_up_notes said;
        result<P> start = set_up_position(state().position(), text, index == nowhere, layout_, options_, said);
        if (!start)
            return terms_.explains ? error(start.error().code(), "FEN ", quote(text), ": ",
                                           layout_.turned(info_, start.error().message()))
                                   : start.error();
        if (auto quick = check_work(*start, game_.work_limit); !quick) return quick;

        for (const std::string& square : said.crowned) {
            warn(at, errc::bad_position, "the man on ", layout_.turned(info_, square),
                 " stands on its last row, and is read as a king");
        }
        if (!said.names_player) {
            said.names_player = can_begin(*start, index + 1);
            if (!said.names_player) {
                const P other = with_other_to_move(*start);
                if (auto quick = check_work(other, game_.work_limit); !quick) return quick;
                said.names_player = can_begin(other, index + 1);
                if (said.names_player) start = other;
            }
            warn(at, errc::bad_position, "the FEN does not say who is to move; ", colour_word(start->to_move()),
                 " is taken");
        }
        const int number = said.move_number ? *said.move_number : number_shown(index + 1);
        if (auto begun = restart(*start, said.draw_plies.value_or(0), number); !begun) return begun;
        if (!terms_.explains) return {};

        if (terms_.is_known || info_.family == family::halma) {
            set_up_text_ = start->visit_setup(
                [&](const auto& rules, const auto& placed) { return set_up_text(rules, placed, layout_, said); });
        } else {
            set_up_text_ = plain_set_up(ascii::trim(text));
            if (said.names_player && set_up_text_.starts_with('?')) set_up_text_[0] = colour_word(start->to_move())[0];
        }
        return {};
    }

    /// The move number that the items from `index` on give a set-up. A Halma player's leaving may begin a new number.
    int number_shown(std::size_t index) {
        if (index < game_.items.size() && game_.items[index].text.starts_with(number_command)) {
            const std::string_view rest = std::string_view(game_.items[index].text).substr(number_command.size());
            if (const std::optional<int> number = ascii::to_number(rest.substr(0, rest.size() - 1));
                number && rest.ends_with(']')) {
                read_ahead_[1] = index;
                return *number;
            }
        }
        index = next_step(index, info_.family == family::halma && !has_old_rules(game_));
        const record_item* move = item_if(game_.items, index, item_kind::move);
        return move == nullptr ? 1 : move->number > 0 ? move->number : state().move_number();
    }

    /// Replay spends its time here, so the path of a plain move is one function.
    HOPSTONE_FLATTEN HOPSTONE_NOINLINE void play_items() {
        std::size_t index = 0;
        for (const record_item& item : game_.items) {
            if (is_move_item(item) && !line_.is_lost) {
                if (index >= line_.next_move) play(index, item);
            } else if (notes_.error && !writes_text_) {
                return;
            } else if (index != read_ahead_[0] && index != read_ahead_[1]) {
                visit(index);
            }
            ++index;
        }
    }

    /// Any item but a move that may be legal.
    HOPSTONE_NOINLINE void visit(std::size_t index) {
        const record_item& item = game_.items[index];
        listed_.clear();
        if (changes_position(item)) line_.before.reset();
        if (item.kind == item_kind::setup && !line_.is_lost) {
            const result<void> placed = set_up(item.text, item.line, index);
            if (placed) return visitor_->play(last_set_up(node_kind::setup));
            give_up(item, placed.error());
        } else if (const auto event = line_.is_lost ? std::nullopt : event_in(item)) {
            if (event->kind == event_kind::claimed_draw && !state().is_over() && !state().draw())
                return refuse_claim(item);
            const result<void> done = act(*event, item);
            if (done) return;
            give_up(item, done.error());
        } else if (item.kind == item_kind::variation_start) {
            outer_.push_back(line_);
            if (line_.before) line_ = {*outer_.back().before, line_.trail};
        } else if (item.kind == item_kind::variation_end && !outer_.empty()) {
            line_ = outer_.back();
            outer_.pop_back();
            // The variation has written over the last move's place in the trail.
            if (line_.trail && line_.before && !line_.is_lost)
                game_state<P>(*line_.before).play(P::move_type::of_unchecked(line_.last_move), line_.trail.get());
        }
        visitor_->keep(item);
    }

    /// As over the board, the game goes on after a false claim.
    void refuse_claim(const record_item& item) {
        warn_of_doubt(item.line, error(errc::not_available, "no rule allows a draw to be claimed here, so ",
                                       quote(item.text), " is only a comment"));
        visitor_->keep({item_kind::comment, item.text, item.line});
    }

    result<void> act(const event_command& event, const record_item& item) {
        if (state().is_over()) return error(errc::game_over, quote(item.text), ": the game is over");
        record_step step = step_here(node_kind_of(event.kind));
        if (event.kind != event_kind::agreed_draw && event.kind != event_kind::claimed_draw) {
            step.player = -1;
            for (const int player : state().contenders()) {
                if (same_letters(player_label(state().position(), player), event.argument)) step.player = player;
            }
            if (step.player < 0)
                return error(errc::not_available, quote(item.text), ": ", quote(event.argument), " is not playing");
            if (auto possible = state().check({event.kind, step.player}); !possible) return possible;
        }
        const std::string text = command_text(event.kind, player_label(state().position(), step.player));
        step.text = text;
        step.line = item.line;
        line_.now.apply({event.kind, step.player});
        visitor_->play(step);
        return {};
    }

    void play(std::size_t index, const record_item& item) {
        // Only variations and text need these.
        if (keeps_before_) {
            line_.before = line_.now;
            plain_ = step_here(node_kind::move);
        }
        if (!play_plain(item.text, plain_.move)) return read_and_play(index, plain_);
        finish_move(plain_, item);
    }

    /// Plays the move if its text gives just its ends, and no other move has them.
    bool play_plain(const std::string& text, any_move& played) {
        const plain_move written(text.c_str());
        if (!written.gives_just_ends || layout_.mirrored || state().is_stopped()) return false;
        const int from = written.from.index_in(info_);
        const int to = written.to.index_in(info_);
        if (from < 0 || to < 0) return false;
        const bool captures = written.sign != '-';
        if (listed_.empty() && !counts_draws_) {
            typename P::move_type move;
            if (!line_.now.play_between(cell(from), cell(to), captures, move)) return false;
            played = move;
            return true;
        }
        if (listed_.empty()) listed_.append(state().position().moves_between(cell(from), cell(to)));
        const typename P::move_type* found = nullptr;
        for (const auto& move : listed_) {
            if (move.from() == cell(from) && move.to() == cell(to) && std::exchange(found, &move) != nullptr)
                return false;
        }
        if (found == nullptr || found->is_capture() != captures) return false;
        played = *found;
        line_.now.play(*found, line_.trail.get());
        return true;
    }

    HOPSTONE_NOINLINE void read_and_play(std::size_t index, record_step step) {
        const record_item& item = game_.items[index];
        const P& position = state().position();
        const auto read = state().is_stopped() ? std::nullopt : moves_->read(position, index);
        if (!read) {
            give_up(item, !terms_.explains       ? error(errc::illegal_move)
                          : state().is_stopped() ? error(errc::game_over, quote(item.text), ": the game is over")
                                                 : moves_->refusal(position, index));
            return visitor_->keep(item);
        }
        if (terms_.explains) remark_on(index, *read);
        const std::span<const cell> written = read->written.cells;
        const std::vector<cell> shown =
            writes_text_ ? cells_to_show(position, read->move, written) : std::vector<cell>();
        step.move = read->move;
        step.cells = writes_text_ || written.size() <= 2 ? std::span<const cell>(shown) : written;
        if (read->unsettled && read->last == index) step.text = item.text;
        step.is_first_guess = read->move == *std::min_element(read->moves.begin(), read->moves.end());
        line_.now.play(read->move, line_.trail.get());
        line_.next_move = read->last + 1;
        finish_move(step, item);
    }

    void finish_move(record_step& step, const record_item& item) {
        listed_.clear();
        const bool is_quick = game_.work_limit == 0 || !state().position().has_capture() ||
                              list_within(state().position(), game_.work_limit, listed_);
        if (!is_quick) return refuse_work(step, item);
        step.line = item.line;
        if (keeps_before_) line_.last_move = step.move;
        if (outer_.empty()) ++plies_;
        visitor_->play(step);
    }

    /// The move reached a position with too many captures to list. Only a visitor that stops here is told of the move.
    HOPSTONE_NOINLINE void refuse_work(const record_step& step, const record_item& item) {
        if (writes_text_) line_.now = *line_.before;
        give_up(item, too_much_work(game_.work_limit));
        writes_text_ ? visitor_->keep(item) : visitor_->play(step);
    }

    /// `load_game` goes by the first such warning in the main line, so `max_record_warnings` never drops that one.
    void warn_of_doubt(std::size_t at, const error& cause) {
        if (!outer_.empty()) return warn(at, errc::syntax, cause.message());
        add_warning(notes_, at, cause, !std::exchange(has_doubt_, true));
    }

    void remark_on(std::size_t index, const typename move_reader<P>::reading& read) {
        if (notes_.warnings.size() > max_record_warnings && (has_doubt_ || !read.unsettled)) return;
        const record_item& item = game_.items[index];
        const auto meant = [&] { return moves_->spell(state().position(), read.move, index); };
        if (read.unsettled) {
            warn_of_doubt(item.line, error(errc::ambiguous_move, moves_->ambiguity(state().position(), read, index),
                                           "; later moves do not settle it, and ", meant(), " is taken"));
        } else if (read.last != index) {
            warn(item.line, errc::syntax, "the capture ", meant(), " is written as several moves");
        } else if (read.names_victims) {
            warn(item.line, errc::syntax, quote(item.text), " names the captured pieces, and is read as ", meant());
        } else if (read.written.says_capture && !read.move.is_capture()) {
            warn(item.line, errc::syntax, quote(item.text), " is written as a capture, but takes nothing");
        } else if (read.move.is_capture() && item.text.find('-') != std::string::npos &&
                   capture_separator(info_.name) != '-') {
            warn(item.line, errc::syntax, quote(item.text), " is a capture, but is not written as one");
        }
    }

    void give_up(const record_item& item, const error& cause) {
        line_.is_lost = true;
        // In a warning, `not_available` is kept for what a game cannot hold of the main line.
        const errc code = cause.code() == errc::not_available ? errc::syntax : cause.code();
        if (!outer_.empty()) return warn(item.line, code, "in a variation, ", cause.message());
        const int number = item.number > 0 ? item.number : state().move_number();
        const bool names_move = item.kind == item_kind::move && terms_.explains;
        add_error(notes_, item.line, names_move ? error(cause.code(), "move ", number, ", ", cause.message()) : cause);
    }

    const record& game_;
    const variant_info& info_;
    replay_terms terms_;
    options options_;
    record_layout layout_;
    std::optional<move_reader<P>> moves_;
    record_visitor* visitor_ = nullptr;

    P start_;
    line line_;
    /// Each line that a variation interrupts.
    std::vector<line> outer_;
    /// The legal moves now, if the check of the work limit has listed them, as it does where there are captures.
    typename P::list_type listed_;
    /// For each move of the usual text, since filling in a new one would show in the time.
    record_step plain_;
    game_settings settings_;
    std::string set_up_text_;
    /// The set-up that became the start, and the last number command.
    std::size_t read_ahead_[2] = {nowhere, nowhere};

    record notes_;
    std::size_t plies_ = 0;
    bool has_start_ = false;
    bool writes_text_ = false;
    bool keeps_before_ = false;
    bool counts_draws_;
    bool has_doubt_ = false;
};

}  // namespace hopstone::detail
