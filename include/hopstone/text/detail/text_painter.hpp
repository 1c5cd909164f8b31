#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/text/detail/scene.hpp>

namespace hopstone::detail {

/// Writes a scene from left to right into one string. Joining temporary strings is slow to compile.
class text_painter {
public:
    HOPSTONE_COLD explicit text_painter(const scene& shown)
        : shown_(shown), board_(shown.info.board), trace_(shown.trace()) {
        for (int index = 0; index < board_.size(); ++index) {
            const int column = shown.view.point_of(cell(index)).x;
            if (column < first_column_) first_column_ = column;
            if (column > last_column_) last_column_ = column;
        }
    }

    [[nodiscard]] HOPSTONE_COLD std::string paint() && {
        const bool coordinates = shown_.options.numbers && shown_.info.algebraic;
        for (int row = 0; row < shown_.view.rows(); ++row) {
            if (coordinates) add_rank(row);
            add_picture(row);
            if (shown_.options.numbers && !coordinates) key_fits() ? add_key(row) : add_range(row);
            while (text_.ends_with(' ')) text_.pop_back();
            add("\n");
        }
        if (coordinates) add_files();
        if (!shown_.colours.empty()) add_legend();
        return std::move(text_);
    }

private:
    static constexpr int terminal_width = 80;
    // ANSI styles.
    static constexpr std::string_view bold = "1";
    static constexpr std::string_view faint = "2";

    HOPSTONE_COLD void add(std::string_view text) { text_ += text; }
    void add(char letter) { add({&letter, 1}); }

    HOPSTONE_COLD void add_spaces(int count) {
        for (int i = 0; i < count; ++i) add(' ');
    }

    void add_padded(std::string_view text, int width) {
        add_spaces(width - static_cast<int>(text.size()));
        add(text);
    }

    HOPSTONE_COLD void begin_style(std::string_view style) {
        if (shown_.options.colour) add(fixed_text<32>::join("\x1b[", style, 'm'));
    }
    void end_style() { add(shown_.options.colour ? "\x1b[0m" : ""); }

    HOPSTONE_COLD void add_styled(std::string_view style, std::string_view text, int width = 0) {
        begin_style(style);
        add_padded(text, width);
        end_style();
    }

    /// The colour of the piece on a cell, or faint.
    [[nodiscard]] std::string_view style_of(cell place) const {
        const std::optional<piece>& there = shown_.piece_at(place);
        return there ? shown_.livery_of(there->colour).ansi : faint;
    }

    [[nodiscard]] HOPSTONE_COLD std::optional<cell> cell_at(int column, int row) const {
        return shown_.view.cell_at({column, row});
    }

    /// A character is about twice as high as wide, so this keeps each board's shape.
    [[nodiscard]] int pitch() const { return board_.lattice() == lattice::triangular ? 1 : 2; }

    void add_glyph(cell place) {
        if (const std::optional<piece>& there = shown_.piece_at(place)) {
            const char usual = shown_.livery_of(there->colour).glyph;
            const char letter = there->king ? static_cast<char>(usual - 'a' + 'A') : usual;
            return add_styled(style_of(place), {&letter, 1});
        }
        for (const cell touched : trace_) {
            if (touched == place) return add_styled(bold, "*");
        }
        for (const cell jumped : trace_.jumped()) {
            if (jumped == place) return add_styled(bold, "x");
        }
        add_styled(faint, ".");
    }

    [[nodiscard]] const char* brackets(cell place) const {
        if (shown_.options.marked.contains(place)) return "[]";
        return !trace_.empty() && trace_.back() == place ? "()" : "  ";
    }

    /// Each glyph stands between two brackets, which may be spaces. Neighbours share one.
    HOPSTONE_COLD void add_picture(int row) {
        int used = 0;
        char closing = ' ';
        for (int column = first_column_; column <= last_column_; ++column) {
            const std::optional<cell> place = cell_at(column, row);
            if (!place) continue;
            const int slot = (column - first_column_) * pitch();
            if (used < slot) {
                add(std::exchange(closing, ' '));
                add_spaces(slot - used - 1);
            }
            const char* const pair = brackets(*place);
            add(closing == ' ' ? pair[0] : pair[0] == ' ' ? closing : '|');
            add_glyph(*place);
            closing = pair[1];
            used = slot + 2;
        }
        add(closing);
        add_spaces((last_column_ - first_column_) * pitch() + 2 - used);
    }

    [[nodiscard]] HOPSTONE_COLD int digits() const {
        return static_cast<int>(std::string_view(fixed_text<4>::join(board_.highest_number())).size());
    }
    [[nodiscard]] int key_pitch() const { return board_.lattice() == lattice::square ? digits() + 1 : 2; }

    [[nodiscard]] bool key_fits() const {
        return (last_column_ - first_column_) * (pitch() + key_pitch()) + 5 + digits() <= terminal_width;
    }

    /// A row of a second board, with numbers for cells.
    void add_key(int row) {
        add("  ");
        int used = 0;
        for (int column = first_column_; column <= last_column_; ++column) {
            const std::optional<cell> place = cell_at(column, row);
            if (!place) continue;
            const auto number = cell_name(shown_.info, *place);
            const int end = (column - first_column_) * key_pitch() + digits();
            add_spaces(end - used - static_cast<int>(std::string_view(number).size()));
            add_styled(style_of(*place), number);
            used = end;
        }
    }

    /// The numbers at a row's ends.
    void add_range(int row) {
        std::optional<cell> first;
        std::optional<cell> last;
        for (int column = first_column_; column <= last_column_; ++column) {
            if (const std::optional<cell> place = cell_at(column, row)) (first ? last : first) = place;
        }
        add("  ");
        begin_style(faint);
        if (first) add_padded(cell_name(shown_.info, *first), digits());
        if (last) add(fixed_text<8>::join(" to ", cell_name(shown_.info, *last)));
        end_style();
    }

    void add_rank(int row) {
        add_styled(faint, fixed_text<4>::join(shown_.rank_at(row)), 2);
        add(' ');
    }

    void add_files() {
        begin_style(faint);
        add("   ");
        for (int column = first_column_; column <= last_column_; ++column) {
            add(' ');
            add(shown_.file_at(column));
        }
        end_style();
        add("\n");
    }

    void add_legend() {
        for (const int colour : shown_.colours) {
            const livery& look = shown_.livery_of(colour);
            add(colour == shown_.colours.front() ? "\n " : "   ");
            add_styled(look.ansi, {&look.glyph, 1});
            add(' ');
            add(shown_.colour_name(colour));
        }
        add("\n");
    }

    const scene& shown_;
    const topology& board_;
    route trace_;
    int first_column_ = topology::max_points;
    int last_column_ = 0;
    std::string text_;
};

}  // namespace hopstone::detail
