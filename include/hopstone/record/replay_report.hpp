#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <hopstone/play/game.hpp>
#include <hopstone/record/record.hpp>

namespace hopstone {

/// An event that is not a move.
struct recorded_event {
    event_kind kind;
    int player = 0;
    std::size_t ply = 0;  ///< How many moves of the line come before it.
    std::size_t line = 0;
};

/// The cells of a move that was written with more than its ends.
struct recorded_route {
    std::size_t ply = 0;  ///< How many moves of the line come before it.
    std::vector<cell> cells{};
};

/// The moves and events of a record's main line, from its last set-up on.
template <playable P>
struct main_line {
    P start;
    game_settings settings{};
    std::vector<typename P::move_type> moves{};
    std::vector<recorded_event> events{};
    /// The position after all the moves and events.
    P end = start;
    std::vector<recorded_route> routes{};
};

namespace detail {

/// What `save_game` needs to write a guessed move as it was written, and to repeat the Result until play goes on.
struct kept_for_saving {
    struct guess {
        std::size_t event;
        any_move move;
        std::string text;
        bool is_first;
    };
    std::vector<guess> guesses{};
    std::vector<record_tag> result{};
    int starter = 0;
    std::size_t events = 0;
    std::uint64_t end_hash = 0;
};

}  // namespace detail

/// What a record holds besides its main line, and what was guessed. A loaded game keeps this as its `origin()`.
struct game_origin {
    /// The record neither states nor proves which variant was played.
    bool is_guess = false;
    /// The winners by the Result tag: an empty set for a draw, and nothing for `*` or a score that PDN 3.0 lacks.
    std::optional<player_set> stated_winners{};
    /// What only a `game_tree` holds: the plies before the last set-up, variations, and comments, marks and glyphs.
    std::size_t earlier_plies = 0;
    std::size_t variations = 0;
    std::size_t annotations = 0;
    /// What was mended or guessed.
    std::vector<diagnostic> warnings{};

    detail::kept_for_saving kept{};
};

/// The result of `replay`.
template <playable P>
struct replay_report {
    /// The main line up to its first fault. Nothing if the record has no valid start, or could not be read.
    std::optional<hopstone::main_line<P>> main_line{};
    /// The legal plies of the main line, with those before any set-up.
    std::size_t plies = 0;
    /// The reader's warnings, then the replay's. A capture that stays ambiguous has the code `ambiguous_move`.
    std::vector<diagnostic> warnings{};
    /// The first fault, or nothing for a legal record. An illegal move in a variation is only a warning.
    std::optional<diagnostic> error{};
    /// Its `warnings` member is empty here.
    game_origin origin{};
};

}  // namespace hopstone
