#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <hopstone/record/load.hpp>
#include <hopstone/record/save.hpp>
#include <hopstone/runtime/any_game.hpp>
#include <hopstone/runtime/detail/file_evidence.hpp>
#include <hopstone/runtime/detail/record_variant.hpp>

// Records of any variant in a `variant_list`, which is each function's template argument. A record is read as the
// variant that the caller names, or else the one that its tags name, or else the one that fits its moves and its file.

namespace hopstone {

/// Wraps a `record_reader`, and gives each record that names no variant its `likely_games`, judged by the whole file.
/// To do so it may read a few megabytes ahead.
class collection_reader {
public:
    template <detail::some_variants Games = default_variants>
    explicit collection_reader(record_reader records, Games /*games*/ = {})
        : records_(std::move(records)), evidence_(detail::catalogue_of<Games>()) {}

    std::optional<record> next() {
        constexpr std::size_t most_held = std::size_t{1} << 22U;
        const bool reads = waiting_.empty();
        for (std::size_t held = 0; reads && held < most_held;) {
            std::optional<record> game = records_.next();
            if (!game) break;
            const ballot cast = evidence_.add(*game);
            if (held == 0 && !cast.waits) {
                evidence_.advise(*game, cast);
                return game;
            }
            held += hold(std::move(*game), cast);
        }
        if (waiting_.empty()) return std::nullopt;
        auto [game, cast] = std::move(waiting_.front());
        waiting_.pop_front();
        evidence_.advise(game, cast);
        return std::move(game);
    }

private:
    using ballot = detail::file_evidence::ballot;

    /// Returns about how much memory the record takes.
    std::size_t hold(record game, ballot cast) {
        game.items.shrink_to_fit();
        game.tags.shrink_to_fit();
        std::size_t bytes = sizeof game;
        for (const record_tag& tag : game.tags) bytes += sizeof tag + tag.name.size() + tag.value.size();
        for (const record_item& item : game.items) bytes += sizeof item + item.text.size();
        for (const diagnostic& warning : game.warnings) bytes += sizeof warning + warning.message.size();
        waiting_.emplace_back(std::move(game), cast);
        return bytes;
    }

    record_reader records_;
    detail::file_evidence evidence_;
    std::deque<std::pair<record, ballot>> waiting_;
};

/// All variants in which the record is legal, whichever one its tags name, in the order of `all_variants`.
template <detail::some_variants Games = default_variants>
std::vector<any_variant> fitting_games(const record& game) {
    std::vector<any_variant> games;
    if (game.error) return games;
    const detail::game_catalogue& listed = detail::catalogue_of<Games>();
    for (const int index : detail::game_trials(game, listed).fitting) games.push_back(listed.start(index).variant());
    return games;
}

/// As `replay<V>`, for the variant of that name or, without a name, the record's own variant.
template <detail::some_variants Games = default_variants>
replay_report<any_position> replay(const record& game, std::string_view name = {}) {
    return detail::with_game_of(game, name, detail::catalogue_of<Games>(), detail::replay_as<any_position>);
}

/// As `tidy<V>`, choosing the variant as `replay` does. A variant that is only a guess is not written into the tags.
template <detail::some_variants Games = default_variants>
record tidy(const record& game, std::string_view name = {}) {
    return detail::with_game_of(game, name, detail::catalogue_of<Games>(), detail::tidy_as<any_position>);
}

/// Loads the main line of a record as a game, whose `origin()` says what was guessed or left out. An error gives the
/// record's number and the line of the file.
template <detail::some_variants Games = default_variants>
result<any_game> load_game(const record& source, const load_options& chosen = {}) {
    return detail::game_of(source, replay<Games>(source, chosen.game), chosen);
}

/// Loads the text of a file that holds exactly one record. `record_reader` reads a file of several.
template <detail::some_variants Games = default_variants>
result<any_game> load_game(std::string_view text, const load_options& chosen = {}) {
    const result<record> source = detail::only_record(text, chosen);
    if (!source) return source.error();
    return load_game<Games>(*source, chosen);
}

}  // namespace hopstone
