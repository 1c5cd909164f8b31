// Position and move texts. An input is a game's name, a position and any number of moves, one to a line.

#include <string>
#include <string_view>

#include <hopstone/record/detail/ascii.hpp>
#include <hopstone/runtime/registry.hpp>

#include "fuzz.hpp"

using namespace hopstone;
using detail::ascii::take_field;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    std::string_view lines = fuzz::as_text(bytes, size);
    const result<any_variant> rules = find_variant(take_field(lines, "\n"));
    if (!rules) return 0;

    const std::string_view text = take_field(lines, "\n");
    const options chosen{.house = {.play_on = text.find("done") != std::string_view::npos}};
    const result<any_position> parsed = rules->parse(text, chosen);
    if (!parsed) require(parsed.error().offset().value_or(0) <= text.size(), "the fault lies in the position text");

    for (any_position position = parsed ? *parsed : rules->start();;) {
        const std::string written = to_string(position);
        const result<any_position> again = rules->parse(written, parsed ? chosen : options{});
        require(again && *again == position, "a position reads back", written);
        if (lines.empty()) return 0;

        const std::string_view line = take_field(lines, "\n");
        const result<any_move> move = parse_move(position, line);
        if (!move) {
            require(move.error().offset().value_or(0) <= line.size(), "the fault lies in the move text");
            continue;
        }
        require(position.is_legal(*move), "a move that is read is legal", written);
        for (const std::string& form : {to_string(position, *move), to_string(position, position.path(*move))}) {
            const result<any_move> back = parse_move(position, form);
            require(back && *back == *move, "a move reads back", written + ' ' + form);
        }
        position = position.after_unchecked(*move);
    }
}
