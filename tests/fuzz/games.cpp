// PDN and Halma records under the rules: a legal record keeps its meaning when tidied, and when loaded and saved.

#include <string>
#include <vector>

#include <hopstone/record/line.hpp>
#include <hopstone/runtime/game_tree.hpp>

#include "fuzz.hpp"

namespace {

using namespace hopstone;
using fuzz::require;

void check_tidy_form(const record& source, const main_line<any_position>& line) {
    const std::string text = to_string(tidy(source));
    // A guessed game is not written, and the rest of the file is not at hand.
    const auto again = replay(*record_reader(text).next(), line.start.info().name);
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

/// Each node's text and number of children, from the top down. Empty for the two kinds of tree that docs/game-tree.md
/// lets change in saving.
std::vector<std::pair<std::string, std::size_t>> outline(const game_tree& tree) {
    std::vector<std::pair<std::string, std::size_t>> all;
    for (std::vector<int> waiting{game_tree::root}; !waiting.empty();) {
        const tree_node node = tree.node(waiting.back()).value();
        waiting.pop_back();
        if (!node.is_legal || (node.kind == node_kind::setup && node.parent == game_tree::root)) return {};
        waiting.insert(waiting.end(), node.children.begin(), node.children.end());
        all.emplace_back(node.text, node.children.size());
    }
    return all;
}

void check_tree(const record& source) {
    result<game_tree> tree = load_tree(source);
    if (!tree) return;
    tree->to_end();
    const result<std::string> text = save_tree(*tree);
    if (!text) return;
    result<game_tree> again = load_tree(*text);
    require(again && !again->load_error(), "a saved tree is legal", *text);
    again->to_end();
    require(again->position() == tree->position(), "its main line ends alike", *text);
    const auto lines = outline(*tree);
    require(lines.empty() || outline(*again) == lines, "it has the same lines", *text);
}

void check_record(const record& source) {
    check_tree(source);
    const auto report = replay(source);
    if (report.error) return;
    check_tidy_form(source, *report.main_line);
    check_saved_form(source, *report.main_line);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string text(fuzz::as_text(bytes, size));
    // Trying all games on a record that names none is slow, so it is done for a few inputs only.
    if (size % 16 == 0) {
        collection_reader reader{record_reader(text)};
        while (const auto source = reader.next()) check_record(*source);
        static_cast<void>(parse_line(find_variant("russian")->start(), text));
        return 0;
    }
    record_reader reader(text);
    while (auto source = reader.next()) {
        if (source->tag("GameType").empty() && source->tag("Variant").empty()) source->set_tag("GameType", "20");
        check_record(*source);
    }
    return 0;
}
