// PDN and Halma records under the rules: a legal record keeps its meaning when tidied, and when loaded and saved.

#include <string>
#include <vector>

#include <hopstone/runtime/records.hpp>

#include "fuzz.hpp"

namespace {

using namespace hopstone;
using fuzz::require;

void check_tidy_form(const record& source, const main_line<any_position>& line) {
    const std::string text = to_string(tidy(source));
    const auto again = replay(*record_reader(text).next());
    require(!again.error, "the tidy form is legal", text);
    require(again.main_line->start == line.start && again.main_line->settings == line.settings &&
                again.main_line->moves == line.moves,
            "the tidy form has the same moves", text);
}

void check_saved_form(const record& source, const main_line<any_position>& line) {
    std::vector<diagnostic> warnings;
    const result<any_game> loaded = load_game(source, {.warnings = &warnings});
    if (!loaded)
        return require(loaded.error().code() == errc::not_available, "only a false claim keeps it from loading");
    require(loaded->position() == line.end, "the game ends where the replay does");

    const std::string text = save_game(*loaded, source.tags);
    const result<any_game> again = load_game(text);
    require(again && *again == *loaded && again->outcome() == loaded->outcome(), "it loads as the same game", text);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    record_reader reader{std::string(fuzz::as_text(bytes, size))};
    while (auto source = reader.next()) {
        // Trying all games on a record that names none is slow, so it is done for a few inputs only.
        if (size % 16 != 0 && source->tag("GameType").empty() && source->tag("Variant").empty()) {
            source->set_tag("GameType", "20");
        }
        const auto report = replay(*source);
        if (report.error) continue;
        check_tidy_form(*source, *report.main_line);
        check_saved_form(*source, *report.main_line);
    }
    return 0;
}
