#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <hopstone/record/detail/end_tags.hpp>
#include <hopstone/record/detail/set_up.hpp>
#include <hopstone/record/detail/terms.hpp>

// Writing the tags that say which game a record is.
namespace hopstone::detail {

/// The tags without exact repeats, and with the standard's spelling of the names that other programs look for.
inline record tidy_tags(std::vector<record_tag> tags) {
    record out;
    for (record_tag& tag : tags) {
        for (const std::string_view name : {"FEN", "GameType", "Result"}) {
            if (same_letters(tag.name, name)) tag.name = name;
        }
        const record_tag* earlier = out.find_tag(tag.name);
        if (earlier == nullptr || earlier->value != tag.value) out.tags.push_back(std::move(tag));
    }
    return out;
}

/// Puts the Result on the scale of the game's type. One that the standard lacks moves to a tag of its own.
inline void state_score(record& out, const std::optional<game_type>& type) {
    if (out.find_tag("Result") == nullptr || !out.tag("ResultFormat").empty()) return;
    const std::string stated = plain_score(out.tag("Result"));
    const std::optional<score> known = find_score(stated);
    if (!known && !is_unknown_score(stated)) out.tags.push_back({"OriginalResult", stated});
    const score meant = known.value_or(unknown_score);
    out.set_tag("Result",
                known && !type ? stated : std::string(type && type->two_points ? meant.two_points : meant.one_point));
}

/// A compiled variant has a name that no other program knows, so its rules are spelt out too, where they can be.
template <class Definition>
void state_variant(record& out, const Definition& game) {
    const std::string_view name = game.info.name;
    out.set_tag("LikelyVariant", "");
    if (!same_letters(ascii::trim(out.tag("VariantRules")), name)) out.set_tag("VariantRules", "");
    if (!same_letters(*stated_game(out), name)) out.set_tag("Variant", std::string(name));

    if (const result<changed_game> named = read_rule_text(name)) {
        const stock_board& board = named->spec.board;
        const bool same_size =
            has_one_side(board) || (board.width == game.info.board.width() && board.height == game.info.board.height());
        if (same_size && spec_of(game.rules, board) == named->spec) return;
    }
    if (const std::optional<game_spec> spec = spec_of(game)) out.set_tag("VariantRules", rule_text(nearest_to(*spec)));
}

/// Makes the tags name this game and layout, and leaves alone those that already do.
inline void state_game(record& out, const draughts::definition& game, const draughts::setup& /*start*/,
                       record_layout layout, const game_settings& /*settings*/) {
    const std::optional<game_type> type = find_game_type(game.info.name);
    const std::string fields = layout_fields(game.info.board, layout);
    const std::string given = stated_fields(out, game.info.name);
    const bool is_usual = layout == usual_layout(game);
    // Algebraic squares are written back as they came, so whatever board the tag describes, it stays true of them.
    const bool is_true = (layout.algebraic && !is_usual && given.find(",A") != std::string::npos) ||
                         (is_usual ? fields.starts_with(given) : fields == given);
    if (!type) {
        out.set_tag("GameType", "");
    } else if (!is_true || !is_type_of(out.tag("GameType"), game.info.name)) {
        out.set_tag("GameType", std::to_string(type->number) + (is_usual ? "" : ',' + fields));
    }
    state_variant(out, game);
    state_score(out, type);
}

/// The rules that the game was played by are all spelt out, so that no later default can change them.
inline void state_game(record& out, halma::definition game, const halma::setup& start, record_layout /*layout*/,
                       const game_settings& settings) {
    const played_rules played = as_played(game.rules, start.house, settings.blocking);
    game.rules = played.rules;
    out.set_tag("GameType", "");
    state_variant(out, game);
    out.set_tag("HalmaRecord", std::to_string(halma_record_version));
    out.set_tag("Seats", halma::seats_text(game, start));
    out.set_tag("HouseRules", hopstone::to_string(played.house));
    out.set_tag("TurnLimit", settings.turn_limit != 0 ? std::to_string(settings.turn_limit) : "");
    out.set_tag("Deadline", settings.deadline != 0 ? std::to_string(settings.deadline) : "");
}

/// Takes back what names the game, and says that it is a guess.
inline void state_guess(record& out, std::string_view game) {
    for (const std::string_view name : {"GameType", "Variant", "VariantRules"}) out.set_tag(name, "");
    out.set_tag("LikelyVariant", std::string(game));
}

}  // namespace hopstone::detail
