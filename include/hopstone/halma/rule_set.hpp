#pragma once

#include <cstdint>

#include <hopstone/core/options.hpp>

namespace hopstone::halma {

enum class jump : std::uint8_t {
    adjacent,   ///< Over a neighbouring peg, into the hole just behind it.
    symmetric,  ///< Over one peg at any distance, to the mirror-image hole. The mover's origin counts as empty.
};

/// Everything that tells one Halma game from another on the same board. The defaults are Stern-Halma.
struct rule_set {
    /// Pegs of each colour. A camp is that many holes, the nearest to its corner; ties go to those nearest its axis.
    int pegs = 10;
    /// Pegs of each colour when more than two colours play. Zero means `pegs`.
    int pegs_when_crowded = 0;
    /// Only the first mover's corner and the one opposite have a colour.
    bool two_colours_only = false;
    halma::jump jump = jump::adjacent;
    /// Opponents' pegs in a goal count towards filling it, as long as one peg there is the colour's own.
    bool fair_play = false;
    /// House rules that always hold in this variant. Players can add others through `options`.
    house_rules house{.no_blocking = true, .leavers_come_off = true};
    /// Under `no_blocking`: a player is out who ends so many turns blocking an opponent who can come no closer. Zero
    /// leaves only the deadline.
    int blocking_turns = 20;
    /// Under `no_blocking`: the game ends after so many rounds in which nobody came closer than ever before. Zero is
    /// never.
    int stall_rounds = 50;

    friend constexpr bool operator==(const rule_set&, const rule_set&) = default;
};

/// The rules about blockers and leavers. They belong to a game and not to a position, and change no move.
struct blocking_rules {
    bool no_blocking = false;
    bool leavers_come_off = false;
    int blocking_turns = 0;
    int stall_rounds = 0;

    /// The blocking rules of a rule set, together with the house rules that players have added.
    static constexpr blocking_rules of(const rule_set& rules, const house_rules& house) {
        const bool come_off = house.leavers_come_off || rules.house.leavers_come_off;
        if (!house.no_blocking && !rules.house.no_blocking) return {false, come_off};
        return {true, come_off, rules.blocking_turns, rules.stall_rounds};
    }

    friend constexpr bool operator==(const blocking_rules&, const blocking_rules&) = default;
};

}  // namespace hopstone::halma
