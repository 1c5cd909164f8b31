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
    if (!loaded) return require(!source.tag("ClockState").empty(), "only a bad clock keeps it from loading");
    require(loaded->position() == line.end, "the game ends where the replay does");

    const std::string text = save_game(*loaded, source.tags);
    const result<any_game> again = load_game(text, {.warnings = &warnings});
    require(again && *again == *loaded && again->outcome() == loaded->outcome(), "it loads as the same game", text);
}

/// All nodes from the top down, without the ids, which saving does not keep.
std::vector<tree_node> outline(const game_tree& tree) {
    std::vector<tree_node> all;
    for (std::vector<int> waiting{game_tree::root}; !waiting.empty();) {
        tree_node node = tree.node(waiting.back()).value();
        waiting.pop_back();
        waiting.insert(waiting.end(), node.children.begin(), node.children.end());
        node.id = node.next ? 1 : 0;
        node.parent = node.next = std::nullopt;
        node.children.assign(node.children.size(), 0);
        all.push_back(std::move(node));
    }
    return all;
}

void check_saved_tree(game_tree& tree) {
    const result<std::string> text = save_tree(tree);
    if (!text) return;
    result<game_tree> again = load_tree(*text);
    require(again && outline(*again) == outline(tree), "a saved tree loads with the same nodes", *text);
    tree.to_start();
    tree.to_end();
    again->to_end();
    require(again->position() == tree.position(), "its main line ends alike", *text);
}

void check_tree(const record& source) {
    result<game_tree> tree = load_tree(source);
    if (!tree) return;
    check_saved_tree(*tree);
    const int id = static_cast<int>((source.items.size() + source.line) % tree->size());
    const result<void> edited = source.tags.size() % 2 == 0 ? tree->remove(id) : tree->promote_to_main(id);
    if (edited) check_saved_tree(*tree);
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
        if (source->tag("GameType").empty() && source->tag("Variant").empty() && source->tag("LikelyVariant").empty())
            source->set_tag("GameType", "20");
        check_record(*source);
    }
    return 0;
}
