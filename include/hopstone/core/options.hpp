#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <hopstone/core/detail/compiler.hpp>

namespace hopstone {

/// House rules of the Halma games. They are run-time data, so that a game can offer them as tick boxes.
struct house_rules {
    /// The game goes on for second place and so on. A finished player is skipped, and the pegs stay.
    bool play_on = false;
    /// Players who sit opposite are partners, and win together when both have finished.
    bool teams = false;
    /// A peg that stands in its goal may not end a move outside it.
    bool stay_in_goal = false;
    /// A move may not end in a camp other than the peg's own home and goal. It may still cross one.
    bool no_foreign_camps = false;
    /// A move that makes an opponent finish is illegal (Sturtevant's rule).
    bool no_finishing_opponents = false;
    /// Opponents' pegs in a goal count towards filling it, as long as one peg there is the colour's own.
    bool fair_play = false;
    /// A peg may step into a hole of its goal that an opponent's peg holds. The two change places.
    bool swap = false;
    /// A player who keeps a peg in an opponent's goal is put out, and a game in which nobody comes closer ends. It
    /// takes a `game`, which counts the turns.
    bool no_blocking = false;
    /// When a player resigns or is put out and the others play on, that side's pegs come off the board.
    bool leavers_come_off = false;
    /// A colour may have fewer pegs than the game gives it, as in a puzzle. It is home when all of them are.
    bool fewer_pegs = false;

    friend constexpr bool operator==(const house_rules&, const house_rules&) = default;
};

/// A house rule under the name that commands and records give it.
struct named_house_rule {
    std::string_view name;
    bool house_rules::* flag;
};

inline constexpr std::array<named_house_rule, 10> house_rule_names{{
    {"play-on", &house_rules::play_on},
    {"teams", &house_rules::teams},
    {"stay-in-goal", &house_rules::stay_in_goal},
    {"no-foreign-camps", &house_rules::no_foreign_camps},
    {"no-finishing-opponents", &house_rules::no_finishing_opponents},
    {"fair-play", &house_rules::fair_play},
    {"swap", &house_rules::swap},
    {"no-blocking", &house_rules::no_blocking},
    {"leavers-come-off", &house_rules::leavers_come_off},
    {"fewer-pegs", &house_rules::fewer_pegs},
}};

/// The union of two sets of house rules.
constexpr house_rules operator|(house_rules left, const house_rules& right) {
    for (const auto& rule : house_rule_names) left.*rule.flag = left.*rule.flag || right.*rule.flag;
    return left;
}

/// How many hops the search for one position's moves may try, unless another limit is chosen. Real games stay far below
/// it, and a search that reaches it takes under a tenth of a second.
inline constexpr std::uint64_t default_work_limit = 250'000;

/// The choices that players make before a game. Zero or empty means the variant's default, or the value in a given
/// position.
struct options {
    int players = 0;
    int colours_each = 0;
    /// Any other Halma seating, first mover first, such as "S+N,NE". Read once, and not kept.
    std::string_view seats{};
    /// Added to the variant's own house rules.
    house_rules house{};
    /// Halma: the number of turns, of all players together, after which a `game` ends. A position ignores it.
    int turn_limit = 0;
    /// How many hops the search for a position's moves may try. Zero is no limit. See `check_work`.
    std::uint64_t work_limit = default_work_limit;
    /// Halma: as in `game_settings`.
    int deadline = 0;
};

}  // namespace hopstone
