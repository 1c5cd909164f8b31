#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/record/detail/builder.hpp>
#include <hopstone/record/detail/commands.hpp>
#include <hopstone/record/detail/lexer.hpp>

namespace hopstone::detail {

/// A run of tokens as text again.
struct excerpt {
    static constexpr std::size_t enough = 4096;

    std::string text;
    std::size_t line = 0;

    [[nodiscard]] bool is_full() const { return text.size() > enough; }

    void add(const token& next) {
        if (is_full()) return;
        if (line == 0) line = next.line;
        if (!text.empty() && !next.glued) text += ' ';
        text += next.kind == token_kind::number  ? std::to_string(next.number) + '.'
                : next.kind == token_kind::aside ? '(' + next.text + ')'
                                                 : next.text;
    }
};

/// The text from one game boundary to the next. It is a game, or else a title or remark between games.
struct section {
    record game;
    bool is_game = true;
    std::size_t last_line = 0;
};

/// Reads one section. Both modes recover alike; what the lenient one warns of is an error to the strict one.
class section_parser {
public:
    /// `next` is the token that the lexer read last. It is left at the first token of the next section.
    /// `trails` says that it is on the line where a game ended.
    section_parser(lexer& tokens, token& next, bool strict, bool trails)
        : lexer_(tokens), next_(next), out_(next.line, strict), strict_(strict), trails_(trails) {}

    section parse() && {
        lexer_.expect_score({});
        while (!terminated_ && !at_boundary()) read_token();
        close_strays();
        close_number();
        if (depth_ > 0) out_.fail(variation_line_, "a variation is never closed");
        for (; depth_ > 0; --depth_) out_.add_item(item_kind::variation_end, {}, last_line_);

        const bool game = is_game();
        if (!game) {
            reduce_to_remark();
        } else if (!terminated_ && next_.kind != token_kind::end) {
            out_.mend(last_line_, "the game does not end with * or a result");
        }
        return {std::move(out_.game), game, last_line_};
    }

private:
    // Titles hold things like "1-5 May" or "10x10", but as many words as moves, and no numbered move.
    [[nodiscard]] bool is_prose() const { return !has_tags_ && !has_numbered_move_ && words_ > 0 && words_ >= moves_; }

    [[nodiscard]] bool is_game() const {
        return has_tags_ || lost_text_ || (!is_prose() && (has_body_ || (terminated_ && has_comments_)));
    }

    // A title is skipped. What follows a result on its line, or has part of a tag or comment, belongs to a game.
    void reduce_to_remark() {
        record& game = out_.game;
        const std::string& text = opening_.text;
        const bool has_markup = text.find_first_of("[}") != std::string::npos || text.find("\"]") != std::string::npos;
        const bool kept_whole = words_ > 0 && (trails_ || has_markup) && !opening_.is_full();
        game.items = std::move(comments_);
        if (kept_whole) game.items.insert(game.items.begin(), {item_kind::comment, text, game.line});
        if (last_line_ == 0 || (has_comments_ && words_ == 0 && !game.error)) {
            if (has_comments_ && next_.kind == token_kind::tag)
                out_.mend(game.line, "a comment stands outside any game");
        } else if (!out_.is_full()) {
            game.error.reset();
            game.warnings.clear();
            out_.mend(game.line, "text outside any game: ", quote(text));
            if (!kept_whole && text != "*") game.skipped_line = game.line;
        }
    }

    [[nodiscard]] bool at_boundary() const {
        const bool only_trails = trails_ && !has_tags_ && !has_body_ && (!strict_ || last_line_ == 0);
        if (only_trails && next_.line > out_.game.line) return true;
        const bool after_gap = next_.line > last_line_ + 1;
        if (next_.kind == token_kind::number) {
            if (next_.number != 1 || next_.mid_turn) return false;
            const bool starts_over =
                after_gap && previous_ == token_kind::move && depth_ == 0 && out_.game.items.size() > 1;
            return (starts_over && !strict_) || (next_.line > last_line_ && is_prose());
        }
        if (next_.kind != token_kind::tag) return next_.kind == token_kind::end;
        if (!has_tags_) return last_line_ != 0;
        if (has_body_ || lost_text_) return true;
        return out_.game.find_tag(next_.name) != nullptr && tags_start_over(after_gap);
    }

    // Games of tags alone, with nothing between them, show only in tags that come again. One such tag is a slip. It
    // takes a blank line and the first tag, or one of those and most of the tags, with the players, not merely copied.
    [[nodiscard]] bool tags_start_over(bool after_gap) const {
        const std::vector<record_tag>& tags = out_.game.tags;
        const bool double_spaced = tags.size() > 1 && tags.back().line > tags[tags.size() - 2].line + 1;
        const bool set_apart = after_gap && !double_spaced;
        const bool is_first = same_letters(next_.name, tags.front().name);
        if (set_apart == is_first || tags.size() == 1) return set_apart;

        record ahead{.tags = lexer_.tags_ahead(next_.name)};
        ahead.tags.push_back({next_.name, next_.text});
        std::size_t repeated = 0;
        bool differs = set_apart;
        for (const record_tag& tag : tags) {
            if (const record_tag* again = ahead.find_tag(tag.name)) {
                ++repeated;
                differs = differs || again->value != tag.value;
            } else if (same_letters(tag.name, "White") || same_letters(tag.name, "Black")) {
                return false;
            }
        }
        return differs && repeated > 1 && 2 * repeated > tags.size();
    }

    void read_token() {
        const token_kind kind = next_.kind;
        if (kind == token_kind::remark) return read_remark();
        if (last_line_ == 0) out_.game.line = next_.line;
        const bool joins_strays = kind == token_kind::stray || (kind == token_kind::close && depth_ == 0) ||
                                  (kind == token_kind::strength && next_.glued);
        if (!joins_strays || strays_.is_full()) close_strays();
        if (!next_.flaw.empty() && kind != token_kind::damaged && next_.flaw != last_flaw_) {
            last_flaw_ = next_.flaw;
            out_.mend(next_.line, next_.flaw);
        }
        if (!has_tags_ && !has_numbered_move_ && kind != token_kind::comment) opening_.add(next_);
        last_line_ = next_.line;

        switch (kind) {
            case token_kind::tag: read_tag(); break;
            case token_kind::number: read_number(); break;
            case token_kind::ellipsis: number_.mid_turn = number_.answered = has_body_ = true; break;
            case token_kind::move: read_move(next_.text); break;
            case token_kind::strength: read_strength(); break;
            case token_kind::nag: read_annotation(item_kind::nag); break;
            case token_kind::comment: read_comment(); break;
            case token_kind::aside: read_aside(); break;
            case token_kind::setup: read_annotation(item_kind::setup); break;
            case token_kind::open: open_variation(); break;
            case token_kind::close: close_variation(); break;
            case token_kind::stray: read_stray(); break;
            case token_kind::result: return read_result();
            case token_kind::damaged:
            case token_kind::unclosed:
            case token_kind::oversized:
            case token_kind::unreadable: read_fault(); break;
            case token_kind::remark:
            case token_kind::end: break;
        }
        previous_ = kind;
        if (kind == token_kind::move || kind == token_kind::comment) read_plain_moves();
        lexer_.read(next_);
    }

    // A shortcut, where the section is known to be a game and no move number is pending.
    void read_plain_moves() {
        if (!has_body_ || (!has_tags_ && !has_numbered_move_) || number_.line != 0 || number_.mid_turn) return;
        lexer_.read_plain_moves([this](std::string_view move, std::size_t line, int number) HOPSTONE_INLINE {
            out_.add_item(item_kind::move, move, last_line_ = line, number);
            previous_ = token_kind::move;
        });
    }

    void read_tag() {
        if (previous_ == token_kind::comment) out_.mend(next_.line, "a comment stands among the tags");
        add_tag(next_.name, next_.text, next_.line, out_.game.find_tag(next_.name) == nullptr);
        // A tag that comes again may begin the next game, so the shortcut leaves it.
        lexer_.read_plain_tags([this](std::string_view name, std::string_view value, std::size_t line) {
            if (out_.game.find_tag(name) != nullptr) return false;
            add_tag(name, value, last_line_ = line, true);
            return true;
        });
    }

    HOPSTONE_NOINLINE void add_tag(std::string_view name, std::string_view value, std::size_t line, bool is_new) {
        if (is_new && same_letters(name, "Result")) lexer_.expect_score(value);
        if (!is_new && !out_.is_full()) out_.warn(line, "tag ", quote(name), " comes twice, and the first counts");
        out_.add_tag(name, value, line);
        has_tags_ = true;
    }

    void read_number() {
        close_number();
        number_ = {next_.number, next_.line, next_.mid_turn};
    }

    // A move number that has not had its move by now never will.
    void close_number() {
        if (number_.line != 0 && !number_.answered) {
            out_.mend(number_.line, "move number ", number_.value, " has no move");
        }
        number_ = {};
    }

    void read_move(const std::string& text) {
        // The Variant tag marks the games that PDN lacks, and Halma's holes, routes and passes with them. The grammar
        // also forgets the ten files of GameType 41.
        if (strict_ && form_of(text) != move_form::standard && out_.game.find_tag("Variant") == nullptr &&
            !out_.game.tag("GameType").starts_with("41")) {
            out_.fail(next_.line, quote(text), " is not a move of the standard");
        }
        add_move(text, next_.line);
        ++moves_;
        has_body_ = true;
        has_numbered_move_ = has_numbered_move_ || previous_ == token_kind::number;
    }

    void add_move(std::string_view text, std::size_t line) {
        out_.add_item(item_kind::move, text, line, number_.value, number_.mid_turn && number_.value > 0);
        number_ = {};
    }

    // It stays in its place, so that a tree can save it.
    void add_damaged_move(std::string_view text, std::size_t line, std::string_view blamed) {
        out_.fail(line, quote(blamed), " is not a move");
        add_move(text, line);
    }

    void read_strength() {
        if (out_.ends_with(item_kind::move) && number_.line == 0 && strays_.line == 0) {
            out_.add_item(item_kind::strength, next_.text, next_.line);
        } else if (previous_ != token_kind::ellipsis) {
            read_stray();
        }
    }

    void read_annotation(item_kind kind) {
        if (previous_ == token_kind::number) {
            out_.mend(next_.line, "move number ", number_.value, " is parted from its move");
        }
        (kind == item_kind::comment ? has_comments_ : has_body_) = true;
        out_.add_item(kind, next_.text, next_.line);
    }

    void read_comment() {
        const std::optional<event_command> found = command_in(next_.text);
        const bool is_move = found && found->kind == event_kind::move && !found->is_quoted;
        if (is_move && is_utf8(found->argument)) return read_move(found->argument);
        if (found && found->is_quoted) next_.text.erase(next_.text.find('%'), 1);
        read_annotation(item_kind::comment);
        if (out_.is_full()) return;
        out_.game.items.back().is_event = found && !found->is_quoted && !is_move;
        hold_comment();
    }

    // To the grammar it is a space, so it changes nothing that is pending.
    void read_remark() {
        const std::string_view text = ascii::trim(next_.text);
        if (!text.empty()) out_.add_item(item_kind::comment, text, next_.line);
        if (!text.empty() && !out_.is_full()) hold_comment();
        lexer_.read(next_);
    }

    // The last item outlives this section, if that turns out to be a title.
    void hold_comment() {
        if (!has_tags_ && !has_numbered_move_) comments_.push_back(out_.game.items.back());
    }

    void read_aside() {
        out_.add_item(item_kind::comment, next_.text, next_.line);
        if (!has_body_) ++words_;
    }

    void open_variation() {
        close_number();
        if (depth_++ == 0) variation_line_ = next_.line;
        if (depth_ > max_variation_depth) {
            out_.refuse_size(next_.line, max_variation_depth, "variations inside one another");
        }
        out_.add_item(item_kind::variation_start, {}, next_.line);
    }

    void close_variation() {
        if (depth_ == 0) return read_stray();
        close_number();
        --depth_;
        if (!out_.ends_with(item_kind::variation_start)) return out_.add_item(item_kind::variation_end, {}, next_.line);
        out_.game.items.pop_back();
        if (previous_ != token_kind::ellipsis) out_.mend(next_.line, "a variation is empty");
    }

    void read_stray() {
        const std::string& written = next_.text;
        if (strict_) out_.fail(next_.line, "stray text ", quote(written));
        // In "32.-27" the move number is none.
        if (previous_ == token_kind::number && next_.glued) {
            strays_.text = std::to_string(number_.value) + '.';
        }
        strays_.add(next_);
        if (written.find_first_not_of(",;.") != std::string::npos) ++words_;

        // "1O-14" and "1923" are damaged moves, but "in 1923" is prose.
        const bool is_word = has_syllable(written);
        const bool may_be_move =
            ascii::has_digit(written) && !is_date(written) && (!is_word || previous_ == token_kind::number);
        const bool has_separator = in_plain_form(written).find_first_of("-x:") != std::string::npos;
        if (may_be_move && damaged_.empty() && (!strays_are_prose_ || has_separator)) damaged_ = written;
        strays_are_prose_ = strays_are_prose_ || is_word;
    }

    // `next_` is the token after them. Unless they are punctuation or a move number, they become a comment.
    void close_strays() {
        if (strays_.line == 0) return;
        const auto [text, line] = std::exchange(strays_, {});
        const std::string damaged = std::exchange(damaged_, {});
        strays_are_prose_ = false;

        const std::size_t first = text.find_first_not_of(" ,;.-)}");
        const std::string bare = first == std::string::npos
                                     ? std::string()
                                     : text.substr(first, text.find_last_not_of(" ,;.-)}") + 1 - first);
        if (bare.empty()) return out_.mend(line, "stray text ", quote(text), " is skipped");

        // A small number between moves is a move number or points to a note. So is any short word with a digit where
        // a number is due. Were it a damaged move, the next move would be the wrong player's.
        const auto [last, moves_since] = last_number();
        const std::string due = std::to_string(last + 1);
        const bool is_short = moves_since != 1 && !damaged.empty() && bare.size() <= due.size() + 1;
        const bool is_label = next_.kind == token_kind::move && number_.line == 0 &&
                              (is_short || (bare.size() < 4 && ascii::to_number(bare)));
        if (is_label && (is_short ? bare.find(due) != std::string::npos : ascii::to_number(bare) == last + 1)) {
            number_ = {last + 1, line};
            return out_.mend(line, "move number ", due, " is written as ", quote(text));
        }
        const bool before_moves =
            !has_body_ && number_.line == 0 && (next_.kind == token_kind::tag || next_.kind == token_kind::number);
        if (!damaged.empty() && depth_ == 0 && !is_label && !before_moves) return add_damaged_move(text, line, damaged);
        out_.mend(line, "stray text ", quote(text), " is kept as a comment");
        out_.add_item(item_kind::comment, text, line);
    }

    /// The last move number that was written lately, or zero, and how many moves it has had.
    [[nodiscard]] std::pair<int, int> last_number() const {
        constexpr std::size_t within_reach = 64;
        const std::vector<record_item>& items = out_.game.items;
        int moves = 0;
        std::size_t depth = 0;
        for (std::size_t back = 1; back <= (std::min)(items.size(), within_reach); ++back) {
            const record_item& item = items[items.size() - back];
            if (item.kind == item_kind::variation_end) ++depth;
            if (item.kind == item_kind::variation_start && depth > 0) --depth;
            if (item.kind != item_kind::move || depth > 0) continue;
            ++moves;
            if (item.number != 0) return {item.number, moves + (item.mid_turn ? 1 : 0)};
        }
        return {0, moves};
    }

    void read_fault() {
        if (next_.kind == token_kind::oversized) {
            out_.refuse_size(next_.line, max_token_bytes, "bytes in one comment, tag or word");
        } else if (next_.kind == token_kind::unreadable) {
            out_.cut_short(next_.line, error(errc::not_available, next_.text));
        } else if (next_.kind == token_kind::unclosed) {
            out_.fail(next_.line, "a comment is never closed");
            out_.add_item(item_kind::comment, next_.text, next_.line);
        } else {
            if (!next_.flaw.empty()) out_.fail(next_.line, next_.flaw);
            add_damaged_move(next_.text, next_.line, next_.text);
            ++words_;
            if (next_.flaw.empty()) return;
        }
        lost_text_ = true;
    }

    // A game without tags cannot begin in the middle. "0-0" is also a null move, after which anything may come.
    bool moves_go_on(std::string_view score) {
        if (!has_tags_ && !has_numbered_move_) return false;
        const bool may_be_null_move = score == "0-0" && out_.game.tag("Result") != score;
        const std::optional<int> ahead = lexer_.number_ahead(may_be_null_move ? "!?()" : "");
        if (!ahead || *ahead == 1) return false;
        if (may_be_null_move) return true;
        const int last = number_.line != 0 ? number_.value : last_number().first;
        return *ahead != 0 && (*ahead == last || *ahead == last + 1);
    }

    // It takes the token after it to tell whether this ends the game.
    void read_result() {
        const std::string score = next_.text;
        const std::size_t line = next_.line;
        const bool marks_move = score == "*" && next_.glued && previous_ == token_kind::move && !strict_;
        const bool is_slip = !marks_move && depth_ == 0 && moves_go_on(score);
        if (!is_slip) close_number();
        previous_ = token_kind::result;
        lexer_.read(next_);

        const bool game_follows = next_.kind == token_kind::end || next_.kind == token_kind::tag ||
                                  (next_.kind == token_kind::number && next_.number == 1);
        if (is_slip) {
            out_.fail(line, quote(score), " is not a move, and the game goes on after it");
            add_move(score, line);
            has_body_ = true;
        } else if (marks_move && !game_follows) {
            out_.mend(line, "* marks a forced move, for which the standard has $7");
            out_.add_item(item_kind::nag, "7", line);
        } else if (depth_ > 0 && !game_follows) {
            out_.mend(line, "a result stands inside a variation");
            out_.add_item(item_kind::comment, score, line);
        } else {
            terminated_ = true;
            if (score != "*" && is_game()) out_.add_score(score, line);
        }
    }

    /// A move number that waits for its move, if `line` is not zero.
    struct move_number {
        int value = 0;
        std::size_t line = 0;
        bool mid_turn = false;
        bool answered = false;  ///< By "...", which the standard takes for a move.
    };

    lexer& lexer_;
    token& next_;
    record_builder out_;
    bool strict_;
    bool trails_;

    token_kind previous_ = token_kind::end;
    std::string_view last_flaw_;
    std::size_t last_line_ = 0;
    bool terminated_ = false;
    std::size_t depth_ = 0;
    std::size_t variation_line_ = 0;
    move_number number_;
    excerpt strays_;
    std::string damaged_;
    bool strays_are_prose_ = false;

    // What tells a game from a title.
    excerpt opening_;
    std::vector<record_item> comments_;
    std::size_t words_ = 0;
    std::size_t moves_ = 0;
    bool has_tags_ = false;
    bool has_numbered_move_ = false;
    bool has_body_ = false;
    bool has_comments_ = false;
    bool lost_text_ = false;
};

}  // namespace hopstone::detail
