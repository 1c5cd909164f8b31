#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include <hopstone/record/detail/parser.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone {

struct read_options {
    /// If true, text that the grammar of PDN 3.0 does not allow is an error. If false, it is mended with a warning.
    bool strict = false;
    /// Becomes each record's `work_limit`.
    std::uint64_t work_limit = default_work_limit;
};

/// Reads the records of a PDN or Halma file one by one, with at most two in memory. The file is UTF-8 with any line
/// ends; other bytes in names and comments are left as they are. The reader checks syntax; `replay` checks the moves.
class record_reader {
public:
    /// `source(buffer, size)` fills the buffer and returns a count of bytes, zero at the end of the file, or an error.
    using byte_source = detail::cursor::source;

    explicit record_reader(byte_source bytes, read_options chosen = {}) : lexer_(std::move(bytes)), chosen_(chosen) {
        lexer_.read(token_);
    }

    explicit record_reader(std::string bytes, read_options chosen = {})
        : record_reader(source_of(std::move(bytes)), chosen) {}

    /// Reads a `std::istream`, which should be binary and must outlive the reader.
    template <class Stream>
        requires requires(Stream& stream, char* to) { stream.read(to, 1).gcount(); }
    explicit record_reader(Stream& stream, read_options chosen = {})
        : record_reader(byte_source([&stream](char* to, std::size_t most) -> result<std::size_t> {
                            const auto count = stream.read(to, static_cast<std::ptrdiff_t>(most)).gcount();
                            if (count > 0 || (stream.eof() && !stream.bad())) return static_cast<std::size_t>(count);
                            return error(errc::not_available, "the file cannot be read");
                        }),
                        chosen) {}

    /// The next record, or nothing at the end of the file. A damaged record has an `error`, and does not affect the
    /// next. A file with text but no game gives one empty record with an error. A failed read gives the error
    /// `not_available`, in the record that it cut short or else in an empty one.
    std::optional<record> next() {
        if (count_ == 0) read_ahead(nullptr);
        std::optional<detail::section> current = std::exchange(ahead_, std::nullopt);
        if (!current) return std::nullopt;
        read_ahead(&*current);

        record& game = current->game;
        game.number = ++count_;
        game.work_limit = chosen_.work_limit;
        if (!has_told_encoding_) {
            if (const std::optional<diagnostic> fault = encoding_error(game)) {
                game.warnings.push_back(*fault);
                has_told_encoding_ = true;
            }
        }
        for (diagnostic& warning : game.warnings) warning.game = count_;
        if (game.error) game.error->game = count_;
        return std::move(game);
    }

private:
    static byte_source source_of(std::string bytes) {
        return [bytes = std::move(bytes), done = std::size_t{0}](char* to, std::size_t most) mutable {
            const std::size_t count = bytes.copy(to, most, done);
            done += count;
            return result<std::size_t>(count);
        };
    }

    // Text between two games joins the later game, unless it is on the earlier game's last line or no game follows.
    void read_ahead(detail::section* before) {
        record between;
        bool has_text = false;
        while (!ahead_ && token_.kind != detail::token_kind::end) {
            const bool trails = before != nullptr && token_.line == std::exchange(before->last_line, 0);
            detail::section part = detail::section_parser(lexer_, token_, chosen_.strict, trails).parse();
            if (part.is_game) {
                ahead_ = std::move(part);
                break;
            }
            has_text = has_text || part.last_line != 0;
            append(trails ? before->game : between, std::move(part.game));
        }
        if (between.line == 0) return;

        if (ahead_) {
            between.tags = std::move(ahead_->game.tags);
            between.line = ahead_->game.line;
            append(between, std::move(ahead_->game));
            ahead_->game = std::move(between);
        } else if (before != nullptr) {
            append(before->game, std::move(between));
        } else if (has_text) {
            detail::add_error(between, between.line, error(errc::syntax, "the text holds no game"));
            ahead_ = detail::section{std::move(between)};
        }
    }

    static void append(record& whole, record&& part) {
        if (whole.line == 0) whole.line = part.line;
        if (whole.skipped_line == 0) whole.skipped_line = part.skipped_line;
        if (part.error && (!whole.error || part.error->code != errc::syntax)) {
            whole.error = std::move(part.error);
            whole.items_before_error = whole.items.size() + part.items_before_error;
        }
        for (const diagnostic& each : part.warnings) {
            detail::add_warning(whole, each.line, error(each.code, each.message));
        }
        whole.items.insert(whole.items.end(), std::make_move_iterator(part.items.begin()),
                           std::make_move_iterator(part.items.end()));
    }

    detail::lexer lexer_;
    detail::token token_;
    read_options chosen_;
    std::optional<detail::section> ahead_;
    std::size_t count_ = 0;
    bool has_told_encoding_ = false;
};

}  // namespace hopstone
