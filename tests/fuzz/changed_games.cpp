// Rule texts and packed positions. An input is a game's name with any changes, a line break, and bytes to unpack.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <hopstone/analysis/packed.hpp>
#include <hopstone/record/detail/ascii.hpp>
#include <hopstone/runtime/registry.hpp>

#include "fuzz.hpp"

using namespace hopstone;
using fuzz::require;

namespace {

void check_unpacking(const any_position& like, std::string_view changes) {
    // Bytes that are nearly those of a position get much further than random ones.
    std::vector<std::uint8_t> bytes(packed_size(like));
    pack(like, bytes).value();
    for (std::size_t i = 0; i < std::min(bytes.size(), changes.size()); ++i) {
        bytes[i] ^= static_cast<std::uint8_t>(changes[i]);
    }

    const result<any_position> read = unpack(like, bytes);
    if (!read) return fuzz::require_printable(read.error().message());
    std::vector<std::uint8_t> again(bytes.size());
    require(pack(*read, again) && again == bytes, "a position has one packed form", to_string(*read));
    const result<any_position> parsed = like.variant().parse(to_string(*read));
    require(parsed && *parsed == *read, "what is unpacked is a valid position", to_string(*read));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    std::string_view rest = fuzz::as_text(bytes, size);
    const std::string_view text = detail::ascii::take_field(rest, "\n");
    const result<any_variant> game = find_variant(text);
    if (!game) {
        require(game.error().offset().value_or(0) <= text.size(), "the fault lies in the rule text");
        fuzz::require_printable(game.error().message());
        return 0;
    }

    const std::string_view name = game->info().name;
    std::string spelt_out = std::string(name.substr(0, name.find(':'))) + ':';
    for (const rule_option& option : rule_options(*game)) spelt_out.append(option.name) += '=' + option.value + ',';
    for (const std::string_view same : {name, std::string_view(spelt_out)}) {
        const result<any_variant> again = find_variant(same);
        require(again && *again == *game, "a game's name and its list of options both give it back", same);
    }
    check_unpacking(game->start(), rest);
    return 0;
}
