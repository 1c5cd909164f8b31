#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <hopstone/core/result.hpp>
#include <hopstone/record/detail/ascii.hpp>

namespace hopstone::inline v1::detail {

/// What PDN says about a game.
struct game_type {
    int number = 0;
    std::string_view game;    ///< Its name here.
    std::string_view layout;  ///< First player, width, height, numbering and colouring, as in the tag's long form.
    char capture_separator = 'x';
    bool two_points = false;  ///< A win is "2-0", and not "1-0".
};

/// The first entry of a number or of a name is the one that counts. 96 to 99 are lidraughts' and 32 is PlayStrategy's.
inline constexpr std::array<game_type, 19> game_types{{
    {20, "international", "W,10,10,N2,0", 'x', true},
    {21, "english", "B,8,8,N1,0"},
    {22, "italian", "W,8,8,N2,1"},
    {23, "pool", "B,8,8,N1,0"},
    {24, "spanish", "W,8,8,N1,1"},
    {25, "russian", "W,8,8,A0,0", ':'},
    {26, "brazilian", "W,8,8,A0,0"},
    {27, "canadian", "W,12,12,N2,0", 'x', true},
    {28, "spanish", "W,8,8,N1,1"},  // Portuguese, which has the same rules.
    {29, "czech", "W,8,8,A0,0"},
    {30, "turkish", "W,8,8,A0,0"},
    {31, "thai", "B,8,8,N2,0", '-'},
    {40, "frisian", "W,10,10,N2,0"},
    {96, "breakthrough", "W,10,10,N2,0", 'x', true},
    {97, "frysk", "W,10,10,N2,0"},
    {98, "antidraughts", "W,10,10,N2,0", 'x', true},
    {99, "international", "W,10,10,N2,0", 'x', true},
    {32, "english", "B,8,8,N1,0"},
    {20, "killer", "W,10,10,N2,0", 'x', true},  // It has no number of its own, so its records add a Variant tag.
}};

/// The entry for a game's name, if PDN has one.
constexpr std::optional<game_type> find_game_type(std::string_view game) {
    for (const game_type& type : game_types) {
        if (type.game == game) return type;
    }
    return std::nullopt;
}

/// The entry for the value of a GameType tag, in its short or long form. Only the number decides.
inline result<game_type> parse_game_type(std::string_view text) {
    std::string_view fields = text;
    const std::optional<int> number = ascii::to_number(ascii::trim(ascii::take_field(fields, ",")));
    if (!number) return error(errc::syntax, "GameType ", quote(text), " does not begin with a number");
    for (const game_type& type : game_types) {
        if (type.number == *number) return type;
    }
    return error(errc::unknown_game, "GameType ", *number, " is not a game that Hopstone plays");
}

}  // namespace hopstone::inline v1::detail
