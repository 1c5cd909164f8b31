// The openings of a match. An input is a game's name, a line break, and the file.

#include <stdexcept>
#include <string>
#include <string_view>

#include <hopstone/record/detail/ascii.hpp>

#include <tools/cli/match/opening_file.hpp>

#include "fuzz.hpp"

using namespace hopstone;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    std::string_view file = fuzz::as_text(bytes, size);
    const result<any_game> like = any_game::start(detail::ascii::take_field(file, "\n"));
    if (!like) return 0;

    try {
        const auto book = cli::parse_openings(std::string(file), "book", *like,
                                              [](const std::string& warning) { fuzz::require_printable(warning); });
        require(!book.empty(), "a book has an opening");
        for (const any_game& opening : book) {
            require(opening.position().variant() == like->position().variant() && opening.players() == like->players(),
                    "an opening is of the match's game", to_string(opening.position()));
            require(!opening.is_over(), "an opening can be played on", to_string(opening.position()));
        }
    } catch (const std::runtime_error& fault) {
        const std::string_view message = fault.what();
        require(message.starts_with("book:") || message.ends_with("holds no openings"), "a fault has its line",
                message);
        fuzz::require_printable(message);
    }
    return 0;
}
