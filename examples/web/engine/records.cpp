// Saving and loading.

#include <memory>
#include <vector>

#include <hopstone/runtime/records.hpp>

#include "values.hpp"

namespace hopstone::web {
namespace {

val save(const any_game& game, const val& pairs) { return js(save_game(game, tags_from(pairs))); }

std::unique_ptr<collection_reader> read(std::string bytes, bool strict, unsigned work_limit) {
    return std::make_unique<collection_reader>(
        record_reader(std::move(bytes), {.strict = strict, .work_limit = work_limit}));
}

val next_record(collection_reader& reader) {
    std::optional<record> next = reader.next();
    return next ? val(std::move(*next)) : val::null();
}

/// Those of the line that `load_game` plays: outside variations, and after the last set-up.
val comments_of(const record& source) {
    std::vector<val> comments;
    int ply = 0;
    int nesting = 0;
    for (const record_item& item : source.items) {
        if (item.kind == item_kind::variation_start) ++nesting;
        if (item.kind == item_kind::variation_end) --nesting;
        if (nesting > 0) continue;
        if (item.kind == item_kind::move) ++ply;
        if (item.kind == item_kind::comment) comments.push_back(object({{"ply", ply}, {"text", item.text}}));
        if (item.kind == item_kind::setup) {
            comments.clear();
            ply = 0;
        }
    }
    return array(comments);
}

/// A `record`, or the text of a file of one game.
template <class Source>
val load(const Source& source, const std::string& name, bool strict, unsigned work_limit) {
    std::vector<diagnostic> warnings;
    result<any_game> loaded =
        load_game(source, {.game = name, .strict = strict, .warnings = &warnings, .work_limit = work_limit});
    if (!loaded) return refused(loaded.error());
    return accepted(object({{"game", val(std::move(*loaded))}, {"warnings", array(warnings)}}));
}

val fitting(const record& source) {
    return array(fitting_games(source), [](const any_variant& game) { return game.info().name; });
}

val outcome_of(const record& source, const std::string& name) {
    std::vector<diagnostic> warnings;
    const result<any_game> loaded = load_game(source, {.game = name, .warnings = &warnings});
    if (!loaded) return refused(loaded.error());
    const std::optional<recorded_result> ended = recorded_result_of(*loaded);
    if (!ended) return accepted(val::null());
    return accepted(
        object({{"reason", ended->reason ? to_string(*ended->reason) : "stated"}, {"winners", array(ended->winners)}}));
}

/// No string could have the letters of a record that is not UTF-8.
template <val (*Read)(const record&)>
val if_readable(const record& source) {
    const std::optional<diagnostic> fault = encoding_error(source);
    return fault ? refused(detail::placed_error(*fault)) : accepted(Read(source));
}

val record_text(const record& source) {
    // After any other fault the reader has not kept all of the game.
    if (source.error && source.error->code != errc::syntax) return refused(detail::placed_error(*source.error));
    const std::optional<diagnostic> fault = encoding_error(source);
    return fault ? refused(detail::placed_error(*fault)) : accepted(js(to_string(source)));
}

val tags_of(const record& source) { return tag_pairs(source.tags); }
val likely_games(const record& source) { return array(source.likely_games); }
std::size_t number_of(const record& source) { return source.number; }
std::size_t line_of(const record& source) { return source.line; }

}  // namespace

EMSCRIPTEN_BINDINGS(records) {
    emscripten::function("save", &save);
    emscripten::function("load", &load<std::string>);
    emscripten::function("read", &read);

    emscripten::class_<collection_reader>("RecordReader").function("next", &next_record);
    emscripten::class_<record>("Record")
        .function("number", &number_of)
        .function("line", &line_of)
        .function("tags", &if_readable<tags_of>)
        .function("comments", &if_readable<comments_of>)
        .function("save", &record_text)
        .function("outcome", &outcome_of)
        .function("likelyGames", &likely_games)
        .function("fittingGames", &fitting)
        .function("load", &load<record>);
}

}  // namespace hopstone::web
