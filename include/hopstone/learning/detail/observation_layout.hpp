#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <hopstone/learning/detail/seat_views.hpp>
#include <hopstone/learning/encoding.hpp>
#include <hopstone/play/draw_rule.hpp>

// Version 1 of the observations, as docs/reference/learning.md gives it. Trained networks rely on every byte.

namespace hopstone::detail {

/// The numbers of `draw_rule` are not stable, so the order is fixed here.
inline constexpr std::array observed_draw_rules{
    draw_rule::king_moves,        draw_rule::lone_king_against_three, draw_rule::lone_king_against_two,
    draw_rule::long_diagonal,     draw_rule::three_kings_against_one, draw_rule::two_kings_against_one,
    draw_rule::king_against_king, draw_rule::standstill_of_five,      draw_rule::standstill_of_seven};

inline constexpr std::size_t bytes_of_a_count = 3;

struct observation_layout {
    explicit observation_layout(const any_position& position)
        : family(position.info().family),
          cells(static_cast<std::size_t>(position.info().board.size())),
          players(static_cast<std::size_t>(position.players())),
          views(seat_views(position)) {
        add("pieces", kinds_in(position).size() * cells);
        moving = add("moving", cells);
        visited = add("visited", cells);
        if (family == family::draughts) {
            jumped = add("jumped", cells);
            king_streaks = add("king_streaks", cells);
            const draughts::rule_set& rules = position.variant().draughts_definition()->rules;
            has_streaks = rules.king_streak_limit != 0;
            counts_repetitions = rules.draws.repetition;
        }
        seat = add("seat", 1);
        to_move = add("to_move", 1);
        if (family == family::draughts) {
            repetitions = add("repetitions", 1);
            draw_counts = add("draw_counts", observed_draw_rules.size() * bytes_of_a_count);
        } else {
            finished = add("finished", players);
            turns_left = add("turns_left", bytes_of_a_count);
            left = add("left", players);
            deadline = add("deadline", players * bytes_of_a_count);
            const halma::setup placed = *position.halma_setup();
            seats = placed.seats;
            house = placed.house;
            outlasts_a_finish = house.play_on || house.teams;
        }
        for (const piece& each : kinds_in(position)) {
            kinds_by_plane[views[0].planes[kind_of(family, each)]] = static_cast<std::uint8_t>(kind_of(family, each));
        }
    }

    hopstone::family family;
    std::size_t cells;
    /// The cells, in whole words.
    std::size_t view_bytes = (cells + 7) / 8 * 8;
    std::size_t players;
    /// In Halma, as is the next.
    halma::seating seats;
    house_rules house;
    std::vector<seat_view> views;
    /// As player 0 sees them.
    std::array<std::uint8_t, max_players> kinds_by_plane{};
    std::vector<observation_part> parts;
    std::size_t size = 0;
    // Where the parts begin. The pieces come before `moving`, and all that is a plane before `seat`.
    std::size_t moving = 0, visited = 0, jumped = 0, king_streaks = 0;
    std::size_t seat = 0, to_move = 0, repetitions = 0, draw_counts = 0;
    std::size_t finished = 0, turns_left = 0, left = 0, deadline = 0;
    bool counts_repetitions = false;
    // Only these need a position's whole set-up, which is slow to get.
    bool has_streaks = false;
    bool outlasts_a_finish = false;

private:
    std::size_t add(std::string_view name, std::size_t bytes) {
        parts.push_back({name, size, bytes});
        size += bytes;
        return parts.back().offset;
    }
};

}  // namespace hopstone::detail
