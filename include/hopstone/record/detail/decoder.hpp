#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <hopstone/core/detail/utf8.hpp>
#include <hopstone/record/detail/ascii.hpp>

namespace hopstone::detail {

/// Turns the bytes of a text file, piece by piece, into UTF-8 that has no NUL and whose lines end in '\n'.
class decoder {
public:
    /// Fills a buffer with up to so many bytes, and returns how many. Zero is the end.
    using source = std::function<std::size_t(char*, std::size_t)>;

    explicit decoder(source bytes) : source_(std::move(bytes)) {}

    /// Appends the next piece to `text`. False at the end.
    bool read(std::string& text) {
        fill();
        if (bytes_.empty()) return false;
        if (encoding_ == encoding::unknown) encoding_ = detect();
        bytes_.erase(0, encoding_ == encoding::narrow ? decode_narrow(text) : decode_utf16(text));
        return true;
    }

private:
    enum class encoding { unknown, narrow, utf16_little, utf16_big };
    static constexpr std::size_t piece = std::size_t{1} << 15U;

    // Always a whole piece, so that guesses do not depend on how the source cuts the file.
    void fill() {
        while (!ended_ && bytes_.size() < piece) {
            const std::size_t held = bytes_.size();
            bytes_.resize(piece);
            bytes_.resize(held + source_(bytes_.data() + held, piece - held));
            ended_ = bytes_.size() == held;
        }
    }

    // Without a byte order mark, UTF-16 shows in the zero halves of its ASCII characters.
    [[nodiscard]] encoding detect() const {
        if (bytes_.starts_with("\xFF\xFE")) return encoding::utf16_little;
        if (bytes_.starts_with("\xFE\xFF")) return encoding::utf16_big;
        const std::size_t units = std::min<std::size_t>(bytes_.size() / 2, 256);
        std::size_t little = 0;
        std::size_t big = 0;
        for (std::size_t i = 0; i < 2 * units; i += 2) {
            if (bytes_[i] != 0 && bytes_[i + 1] == 0) ++little;
            if (bytes_[i] == 0 && bytes_[i + 1] != 0) ++big;
        }
        if (3 * std::max(little, big) <= units) return encoding::narrow;
        return little > big ? encoding::utf16_little : encoding::utf16_big;
    }

    void put(std::string& text, char32_t code) {
        constexpr char32_t substitute = 0x1A;
        const bool follows_return = std::exchange(after_return_, code == '\r');
        if (code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029) {
            text += '\n';
        } else if (code != 0xFEFF && !(code == '\n' && follows_return)) {
            append_utf8(text, code == 0 ? substitute : code);
        }
    }

    // Each run of bytes above ASCII is judged by itself, because collections are joined from files of any encoding.
    std::size_t decode_narrow(std::string& text) {
        const std::string_view bytes = std::string_view(bytes_).substr(0, whole_runs());
        int cyrillic = -1;
        for (std::size_t start = 0, end = 0; start < bytes.size(); start = end) {
            end = start + 1;
            if (is_plain(bytes[start])) {
                end = end_of_plain_run(bytes, end);
                text += bytes.substr(start, end - start);
                after_return_ = false;
                continue;
            }
            while (ascii::is_high(bytes[start]) && end < bytes.size() && ascii::is_high(bytes[end])) ++end;
            std::string_view run = bytes.substr(start, end - start);
            if (is_utf8(run)) {
                for (; !run.empty(); run.remove_prefix(first_character(run).size)) put(text, first_character(run).code);
            } else {
                if (cyrillic < 0) cyrillic = looks_cyrillic(bytes) ? 1 : 0;
                for (const char c : run) put(text, from_code_page(static_cast<unsigned char>(c), cyrillic == 1));
            }
        }
        return bytes.size();
    }

    static bool is_plain(char c) { return static_cast<signed char>(c) > '\r'; }

    static std::size_t end_of_plain_run(std::string_view bytes, std::size_t end) {
        while (end + 8 <= bytes.size() && are_plain(bytes.data() + end)) end += 8;
        while (end < bytes.size() && (is_plain(bytes[end]) || bytes[end] == '\n')) ++end;
        return end;
    }

    // Whether eight bytes are all ASCII and above '\r'. Any other has its top bit set, or sets it by borrowing.
    static bool are_plain(const char* bytes) {
        constexpr std::uint64_t ones = 0x0101010101010101;
        std::uint64_t eight = 0;
        std::memcpy(&eight, bytes, sizeof eight);
        return ((eight | (eight - ('\r' + 1) * ones)) & 0x80 * ones) == 0;
    }

    // How many bytes can be decoded without cutting a run, or at least without cutting a character.
    [[nodiscard]] std::size_t whole_runs() const {
        std::size_t size = bytes_.size();
        if (ended_) return size;
        while (size > 0 && ascii::is_high(bytes_[size - 1])) --size;
        if (size > 0) return size;
        size = piece - 1;
        while (size > piece - 4 && static_cast<unsigned char>(bytes_[size]) < 0xC0) --size;
        return size;
    }

    // Accented letters stand among plain ones, while Cyrillic letters make whole words.
    static bool looks_cyrillic(std::string_view bytes) {
        const auto is_high_letter = [](char c) { return static_cast<unsigned char>(c) >= 0xC0; };
        int balance = 0;
        for (std::size_t i = 2; i < bytes.size(); ++i) {
            if (!is_high_letter(bytes[i - 1])) continue;
            if (is_high_letter(bytes[i - 2]) && is_high_letter(bytes[i])) ++balance;
            if (ascii::is_letter(bytes[i - 2]) || ascii::is_letter(bytes[i])) --balance;
        }
        return balance > 0;
    }

    // Windows-1251, or Windows-1252, which is Latin-1 with punctuation in place of its control codes.
    static char32_t from_code_page(unsigned byte, bool cyrillic) {
        constexpr std::u16string_view western =
            u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
            u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
        constexpr std::u16string_view eastern =
            u"\u0402\u0403\u201A\u0453\u201E\u2026\u2020\u2021\u20AC\u2030\u0409\u2039\u040A\u040C\u040B\u040F"
            u"\u0452\u2018\u2019\u201C\u201D\u2022\u2013\u2014\uFFFD\u2122\u0459\u203A\u045A\u045C\u045B\u045F"
            u"\u00A0\u040E\u045E\u0408\u00A4\u0490\u00A6\u00A7\u0401\u00A9\u0404\u00AB\u00AC\u00AD\u00AE\u0407"
            u"\u00B0\u00B1\u0406\u0456\u0491\u00B5\u00B6\u00B7\u0451\u2116\u0454\u00BB\u0458\u0405\u0455\u0457";
        if (cyrillic) return byte < 0xC0 ? eastern[byte - 0x80] : byte - 0xC0 + 0x410;
        return byte < 0xA0 ? western[byte - 0x80] : byte;
    }

    std::size_t decode_utf16(std::string& text) {
        const std::size_t high = encoding_ == encoding::utf16_little ? 1 : 0;
        const auto unit = [&](std::size_t i) -> char32_t {
            if (i + 1 >= bytes_.size()) return replacement_character;
            return static_cast<unsigned char>(bytes_[i + high]) * 256U +
                   static_cast<unsigned char>(bytes_[i + 1 - high]);
        };
        const std::size_t end = ended_ ? bytes_.size() : bytes_.size() - 2;
        std::size_t i = 0;
        for (; i < end; i += 2) {
            const char32_t code = unit(i);
            if (code >> 10U == 0xD800 >> 10U && unit(i + 2) >> 10U == 0xDC00 >> 10U) {
                i += 2;
                put(text, 0x10000 + ((code - 0xD800) << 10U) + (unit(i) - 0xDC00));
            } else {
                put(text, code >> 11U == 0xD800 >> 11U ? replacement_character : code);
            }
        }
        return i;
    }

    source source_;
    std::string bytes_;
    encoding encoding_ = encoding::unknown;
    bool ended_ = false;
    bool after_return_ = false;
};

}  // namespace hopstone::detail
