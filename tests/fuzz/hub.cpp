// Hub lines, levels, positions and moves: whatever is accepted is written so that it reads back the same.

#include <string>

#include <hopstone/protocol/hub.hpp>
#include <hopstone/runtime/registry.hpp>

#include "fuzz.hpp"

namespace {

using namespace hopstone;
using fuzz::require;

void check_level(const hub::message& line) {
    const result<hub::level> level = hub::parse_level(line);
    if (!level) return;
    const hub::message written = to_message(*level);
    const result<hub::level> back = hub::parse_level(written);
    require(back && to_message(*back) == written, "a level is written the same again", to_string(written));
}

void check_position(const hub::message& line) {
    const result<any_variant> game = find_variant(hub::game_name(line.value("variant")));
    const result<any_position> position = game ? hub::read_position(*game, line.value("pos")) : game.error();
    if (!position) return;
    const std::string text = hub::write_position(*position);
    require(hub::write_position(*hub::read_position(*game, text)) == text, "a position reads back", text);

    const result<any_move> move = hub::read_move(*position, line.value("moves"));
    if (!move) return;
    require(position->is_legal(*move), "a move that is read is legal", text);
    require(*hub::read_move(*position, hub::write_move(*position, *move)) == *move, "a move reads back", text);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string text(fuzz::as_text(bytes, size));
    const std::string named = to_string(hub::message{"id", {{"name", text}}});
    require(hub::parse_message(named)->arguments.size() == 1, "any text stays one value", text);
    fuzz::require_printable(named);

    const result<hub::message> line = hub::parse_message(text);
    if (!line) {
        fuzz::require_printable(line.error().message());
        return 0;
    }
    const result<hub::message> back = hub::parse_message(to_string(*line));
    require(back && *back == *line, "a line reads back", text);
    check_level(*line);
    check_position(*line);
    return 0;
}
