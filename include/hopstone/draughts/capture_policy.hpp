#pragma once

#include <optional>

#include <hopstone/board/any_move.hpp>
#include <hopstone/chain/enumerator.hpp>
#include <hopstone/draughts/setup.hpp>

namespace hopstone::inline v1::draughts {

/// The captures of one set-up, hop by hop, for the chain enumerator. It knows nothing of `priority`, which compares
/// whole captures. A king going straight on over two pieces has a route for each square that it can touch between them.
class capture_policy {
public:
    /// Keeps a reference to `game`.
    constexpr capture_policy(const definition& game, const setup& placed) : game_(game), placed_(placed) {}

    /// Precondition: the route starts on a piece, and has only hops that this gave.
    [[nodiscard]] constexpr hop_list hops(const route& so_far) const {
        const mover now = mover_after(so_far);
        hop_list found;
        for (const direction way : all_directions) {
            if (const auto victim = victim_of(now, way)) add_landings(now, way, *victim, found);
        }
        return found;
    }

    [[nodiscard]] constexpr bool may_stop(const route& so_far) const { return !can_capture(mover_after(so_far)); }

    /// Whether the piece is a king at the end of this route, not counting a crowning that ends the move.
    [[nodiscard]] constexpr bool moves_as_king(const route& so_far) const { return mover_after(so_far).king; }

private:
    /// A piece in the middle of a capture.
    struct mover {
        cell at;
        int player;
        bool king;
        cell_set victims;
        cell_set blocked;
        std::optional<direction> heading;
    };

    [[nodiscard]] HOPSTONE_NOINLINE constexpr mover mover_after(const route& so_far) const {
        const cell origin = so_far.front();
        const int player = placed_.pieces[white].contains(origin) ? white : black;
        mover now{origin,
                  player,
                  placed_.kings.contains(origin),
                  placed_.pieces_of(1 - player),
                  placed_.occupied() - cell_set{origin},
                  std::nullopt};
        for (std::size_t i = 0; i < so_far.jumped().size(); ++i) {
            now = landed(now, {so_far.jumped()[i], so_far[i + 1]});
        }
        return now;
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr mover landed(mover now, hop made) const {
        now.heading = game_.info.board.direction_between(now.at, made.to);
        now.at = made.to;
        now.victims.erase(made.over);
        if (game_.rules.removal == removal::at_once) now.blocked.erase(made.over);
        if (game_.rules.crowning == crowning::mid_capture && game_.crowns(now.player, now.at)) now.king = true;
        return now;
    }

    [[nodiscard]] constexpr bool flies(const mover& now) const {
        return now.king && game_.rules.king_capture == range::flying;
    }

    [[nodiscard]] constexpr std::optional<cell> empty_neighbour(const mover& now, cell place, direction way) const {
        const auto next = game_.info.board.neighbour(place, way);
        return next && !now.blocked.contains(*next) ? next : std::nullopt;
    }

    [[nodiscard]] constexpr bool may_head(const mover& now, direction way) const {
        if (now.heading == opposite(way) && !game_.rules.king_may_reverse) return false;
        if (now.king) return game_.captures_along(way);
        if (game_.rules.crowning == crowning::ends_move && game_.crowns(now.player, now.at)) return false;
        return game_.man_captures(now.player, way);
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr std::optional<cell> victim_of(const mover& now, direction way) const {
        if (!may_head(now, way)) return std::nullopt;
        auto next = game_.info.board.neighbour(now.at, way);
        while (flies(now) && next && !now.blocked.contains(*next)) next = game_.info.board.neighbour(*next, way);
        if (!next || !now.victims.contains(*next) || !empty_neighbour(now, *next, way)) return std::nullopt;
        if (!now.king && !game_.rules.men_capture_kings && placed_.kings.contains(*next)) return std::nullopt;
        return next;
    }

    [[nodiscard]] HOPSTONE_NOINLINE constexpr bool can_capture(const mover& now) const {
        for (const direction way : all_directions) {
            if (victim_of(now, way)) return true;
        }
        return false;
    }

    constexpr void add_landings(const mover& now, direction way, cell victim, hop_list& found) const {
        const landing rule = game_.rules.landing;
        hop_list all;
        for (auto to = empty_neighbour(now, victim, way); to; to = empty_neighbour(now, *to, way)) {
            all.push_back({victim, *to});
            if (!flies(now) || rule == landing::just_behind) break;
        }
        hop_list onward = all;
        onward.keep_if([&](hop made) { return can_capture(landed(now, made)); });

        if (!onward.empty()) {
            found.append(onward);
        } else if (rule == landing::just_behind_last_king && placed_.kings.contains(victim)) {
            found.push_back(all.front());
        } else {
            found.append(all);
        }
    }

    const definition& game_;
    setup placed_;
};

/// The move that a whole capture route makes.
constexpr any_move effect_of(const definition& game, const setup& placed, const route& way) {
    const bool promoted = !placed.kings.contains(way.front()) && capture_policy(game, placed).moves_as_king(way);
    return {way.front(), way.back(), way.jumped_set(), promoted && !game.crowns(placed.to_move, way.back())};
}

}  // namespace hopstone::inline v1::draughts
