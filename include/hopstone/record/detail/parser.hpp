#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/record/detail/builder.hpp>
#include <hopstone/record/detail/lexer.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone::inline v1::detail {

/// The first few tokens of a run, for a message.
struct excerpt {
    std::string text;
    std::size_t line = 0;

    void add(const token& next) {
        constexpr std::size_t enough = 64;
        if (text.size() > enough) return;
        if (line == 0) line = next.line;
        if (!text.empty() && !next.glued) text += ' ';
        text += next.kind == token_kind::number ? std::to_string(next.number) + '.' : next.text;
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
        : lexer_(tokens), next_(next), out_(next.line, strict), strict_(strict), trails_(trails && !strict) {}

    section parse() && {
        lexer_.expect_score({});
        while (!terminated_ && !at_boundary()) read_token();
        report_strays();
        close_number();
        if (depth_ > 0) out_.fail(variation_line_, "a variation is never closed");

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

    void reduce_to_remark() {
        const bool keeps_comments = trails_ || next_.kind == token_kind::tag || next_.kind == token_kind::end;
        std::erase_if(out_.game.items, [&](auto& item) { return item.kind != item_kind::comment || !keeps_comments; });
        if (has_comments_ && words_ == 0 && !out_.game.error) {
            if (next_.kind == token_kind::tag) out_.mend(out_.game.line, "a comment stands outside any game");
        } else if (!out_.is_full()) {
            out_.game.error.reset();
            out_.game.warnings.clear();
            out_.mend(out_.game.line, "text outside any game: ", quote(opening_.text));
        }
    }

    [[nodiscard]] bool at_boundary() const {
        if (trails_ && next_.line > out_.game.line && !has_tags_ && !has_body_) return true;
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
        // Games of tags alone, with nothing between them, show only in a tag that comes again.
        const record& game = out_.game;
        const record_tag* earlier = game.find_tag(next_.name);
        return earlier != nullptr && (after_gap || (earlier == game.tags.data() && game.tags.size() > 1));
    }

    void read_token() {
        const token_kind kind = next_.kind;
        if (kind != token_kind::stray) report_strays();
        if (!next_.flaw.empty() && kind != token_kind::fault && next_.flaw != last_flaw_) {
            last_flaw_ = next_.flaw;
            out_.mend(next_.line, next_.flaw);
        }
        if (!has_tags_ && !has_numbered_move_) opening_.add(next_);
        last_line_ = next_.line;

        switch (kind) {
            case token_kind::tag: read_tag(); break;
            case token_kind::number: read_number(); break;
            case token_kind::ellipsis: number_.mid_turn = number_.answered = has_body_ = true; break;
            case token_kind::move: read_move(); break;
            case token_kind::strength: read_strength(); break;
            case token_kind::nag: read_annotation(item_kind::nag); break;
            case token_kind::comment: read_annotation(item_kind::comment); break;
            case token_kind::setup: read_annotation(item_kind::setup); break;
            case token_kind::open: open_variation(); break;
            case token_kind::close: close_variation(); break;
            case token_kind::stray: read_stray(); break;
            case token_kind::fault: read_fault(); break;
            case token_kind::result: return read_result();
            case token_kind::end: break;
        }
        previous_ = kind;
        if (has_tags_ || has_numbered_move_) read_plain_tokens();
        lexer_.read(next_);
    }

    // A shortcut, where nothing is pending and the section is known to be a game.
    void read_plain_tokens() {
        if (previous_ == token_kind::move) {
            lexer_.read_plain_moves([this](std::string_view move, std::size_t line, int number) HOPSTONE_INLINE {
                out_.add_item(item_kind::move, move, last_line_ = line, number);
            });
        } else if (previous_ == token_kind::tag) {
            lexer_.read_plain_tags([this](std::string_view name, std::string_view value, std::size_t line) {
                if (out_.game.find_tag(name) != nullptr) return false;
                add_tag(name, value, last_line_ = line);
                return true;
            });
        }
    }

    void read_tag() {
        if (previous_ == token_kind::comment) out_.mend(next_.line, "a comment stands among the tags");
        add_tag(next_.name, next_.text, next_.line);
    }

    void add_tag(std::string_view name, std::string_view value, std::size_t line) {
        if (ascii::same_letters(name, "Result")) lexer_.expect_score(value);
        out_.add_tag(name, value, line);
        has_tags_ = true;
    }

    void read_number() {
        close_number();
        number_ = {next_.number, next_.line, next_.mid_turn};
    }

    // A move number that has not had its move by now never will.
    void close_number() {
        if (number_.line != 0 && !in_place_of_move_.empty()) {
            out_.fail(number_.line, quote(in_place_of_move_), " is not a move");
        } else if (number_.line != 0 && !number_.answered) {
            out_.mend(number_.line, "move number ", number_.value, " has no move");
        }
        number_ = {};
        in_place_of_move_.clear();
    }

    void read_move() {
        // The Variant tag marks the games that PDN lacks, and Halma's holes, routes and passes with them.
        if (strict_ && !is_standard_move(next_.text) && out_.game.find_tag("Variant") == nullptr) {
            out_.fail(next_.line, quote(next_.text), " is not a move of the standard");
        }
        out_.add_item(item_kind::move, next_.text, next_.line, number_.value, number_.mid_turn && number_.value > 0);
        ++moves_;
        has_body_ = true;
        has_numbered_move_ = has_numbered_move_ || previous_ == token_kind::number;
        number_ = {};
        in_place_of_move_.clear();
    }

    void read_strength() {
        if (out_.ends_with(item_kind::move) && number_.line == 0) {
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
        if (strict_) out_.fail(next_.line, "stray text ", quote(next_.text));
        strays_.add(next_);
        // "1. e4" or "1. 3228" would otherwise be a legal game of no moves.
        const bool has_digit = next_.text.find_first_of("0123456789") != std::string::npos;
        if (previous_ == token_kind::number && has_digit) in_place_of_move_ = next_.text;
        if (next_.text.find_first_not_of(",;.") != std::string::npos) ++words_;
    }

    void report_strays() {
        if (strays_.line == 0) return;
        out_.mend(strays_.line, "stray text ", quote(strays_.text), " is skipped");
        strays_ = {};
    }

    void read_fault() {
        if (next_.oversized) {
            out_.refuse_size(next_.line, max_token_bytes, "bytes in one comment, tag or word");
        } else if (!next_.flaw.empty()) {
            out_.fail(next_.line, next_.flaw);
        } else {
            out_.fail(next_.line, quote(next_.text), " is not a move");
            ++words_;
            return;
        }
        lost_text_ = true;
    }

    // It takes the token after it to tell whether this ends the game.
    void read_result() {
        const std::string score = next_.text;
        const std::size_t line = next_.line;
        const bool marks_move = score == "*" && next_.glued && previous_ == token_kind::move && !strict_;
        close_number();
        previous_ = token_kind::result;
        lexer_.read(next_);

        const bool game_follows = next_.kind == token_kind::end || next_.kind == token_kind::tag ||
                                  (next_.kind == token_kind::number && next_.number == 1);
        if (marks_move && !game_follows) {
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
    std::string in_place_of_move_;
    excerpt strays_;

    // What tells a game from a title.
    excerpt opening_;
    std::size_t words_ = 0;
    std::size_t moves_ = 0;
    bool has_tags_ = false;
    bool has_numbered_move_ = false;
    bool has_body_ = false;
    bool has_comments_ = false;
    bool lost_text_ = false;
};

}  // namespace hopstone::inline v1::detail
