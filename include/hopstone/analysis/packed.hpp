#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/core/move_list.hpp>
#include <hopstone/draughts/setup.hpp>
#include <hopstone/halma/setup.hpp>

// A position in a few bytes, for training files. docs/reference/promises.md gives the format.

namespace hopstone {

/// The version of the format that `pack` writes. A packed position does not contain it, so store it at the head of a
/// file.
inline constexpr int packed_version = 1;

namespace detail {

/// Writes numbers of a few bits one after another, lowest bit first, or only counts the bits.
class bit_writer {
public:
    /// Precondition: the bytes are zeros, and are enough or none.
    constexpr explicit bit_writer(std::span<std::uint8_t> out = {}) : out_(out) {}

    constexpr void put(int value, int width) {
        const auto shifted = static_cast<unsigned>(value) << used_ % 8;
        for (std::size_t i = 0; !out_.empty() && shifted >> 8 * i != 0; ++i)
            out_[used_ / 8 + i] |= static_cast<std::uint8_t>(shifted >> 8 * i);
        used_ += static_cast<std::size_t>(width);
    }

    [[nodiscard]] constexpr std::size_t bytes() const { return (used_ + 7) / 8; }

private:
    std::span<std::uint8_t> out_;
    std::size_t used_ = 0;
};

struct bit_reader {
    std::span<const std::uint8_t> in;
    std::size_t used = 0;

    /// Precondition: they are there.
    constexpr int take(int width) {
        int value = 0;
        for (int bit = 0; bit < width; ++bit, ++used) value |= (in[used / 8] >> used % 8 & 1) << bit;
        return value;
    }
};

constexpr void write_packed(const draughts::definition& game, const draughts::setup& placed, bool /*counted*/,
                            bit_writer& out) {
    out.put(placed.to_move, 1);
    // Three squares of five states fit seven bits.
    for (int first = 0; first < game.info.board.size(); first += 3) {
        int three = 0;
        for (int index = first + 2; index >= first; --index) {
            const std::optional<piece> there =
                index < game.info.board.size() ? placed.piece_at(cell(index)) : std::nullopt;
            three = 5 * three + (there ? 1 + there->player + (there->king ? 2 : 0) : 0);
        }
        out.put(three, 7);
    }
    if (game.rules.king_streak_limit == 0) return;
    for (const draughts::king_streak& streak : placed.streaks) {
        out.put(streak.moves, 4);
        out.put(streak.moves != 0 ? streak.king.index() : 0, 8);
    }
}

constexpr draughts::setup read_packed(const draughts::definition& game, const draughts::setup& /*like*/,
                                      bool /*counted*/, bit_reader in) {
    draughts::setup placed{.to_move = in.take(1)};
    for (int first = 0; first < game.info.board.size(); first += 3) {
        for (int index = first, three = in.take(7); index < first + 3 && index < max_cells; ++index, three /= 5) {
            const int kind = three % 5 - 1;
            if (kind >= 0) placed.put(cell(index), {.player = kind % 2, .king = kind >= 2});
        }
    }
    if (game.rules.king_streak_limit == 0) return placed;
    for (draughts::king_streak& streak : placed.streaks) {
        streak.moves = in.take(4);
        streak.king = cell(in.take(8));
    }
    return placed;
}

constexpr int bits_of_a_cell(const topology& board) { return highest(static_cast<word>(board.size() - 1) | 1) + 1; }

/// Whether each colour says how many pegs it lacks. When one of two players leaves, the game ends and the pegs stay.
/// `chinese-checkers` says it all the same, since files of its positions have records of that size.
constexpr bool counts_pegs(const halma::definition& game, const halma::setup& placed) {
    const bool may_come_off = placed.seats.players() > 2 || game.info.name.starts_with("chinese-checkers");
    return placed.house.fewer_pegs || (placed.house.leavers_come_off && may_come_off);
}
constexpr bool counts_pegs(const draughts::definition& /*game*/, const draughts::setup& /*placed*/) { return false; }

constexpr int places_kept(const halma::setup& placed) {
    return placed.house.play_on || placed.house.teams ? placed.seats.players() : 0;
}

constexpr void write_packed(const halma::definition& game, const halma::setup& placed, bool counted, bit_writer& out) {
    out.put(placed.to_move, 3);
    for (int place = 0; place < places_kept(placed); ++place)
        out.put(place < placed.finished.size() ? placed.finished.begin()[place] + 1 : 0, 3);
    const int width = bits_of_a_cell(game.info.board);
    for (const int colour : placed.seats.colours_in_play()) {
        const int lacking = game.pegs(placed.colour_count()) - placed.pegs_of(colour).size();
        if (counted) out.put(lacking, width);
        for (const cell peg : placed.pegs_of(colour)) out.put(peg.index(), width);
        out.put(0, lacking * width);
    }
}

constexpr halma::setup read_packed(const halma::definition& game, const halma::setup& like, bool counted,
                                   bit_reader in) {
    halma::setup placed{.seats = like.seats, .to_move = in.take(3), .house = like.house};
    for (int place = 0; place < places_kept(placed); ++place) {
        if (const int player = in.take(3) - 1; player >= 0 && player < max_players) placed.finished.push_back(player);
    }
    const int width = bits_of_a_cell(game.info.board);
    for (const int colour : placed.seats.colours_in_play()) {
        const int lacking = counted ? in.take(width) : 0;
        for (int left = game.pegs(placed.colour_count()); left > 0; --left) {
            if (const cell peg(in.take(width)); left > lacking) placed.pegs_of(colour).insert(peg);
        }
    }
    return placed;
}

constexpr error wrong_packed_size(std::size_t given, std::size_t wanted) {
    return error(errc::bad_options, "a packed position of this game has ", wanted, " bytes, not ", given);
}

template <playable P>
constexpr bool counts_pegs(const P& position) {
    return position.visit_setup([](const auto& game, const auto& placed) { return counts_pegs(game, placed); });
}

/// Gives the size. Precondition: `out` has that size, or is empty.
template <playable P>
constexpr std::size_t write_packed(const P& position, bool counted, std::span<std::uint8_t> out = {}) {
    for (std::uint8_t& byte : out) byte = 0;
    bit_writer writer(out);
    position.visit_setup([&](const auto& game, const auto& placed) { write_packed(game, placed, counted, writer); });
    return writer.bytes();
}

template <playable P>
result<P> read_packed(const P& like, bool counted, std::span<const std::uint8_t> bytes) {
    if (const std::size_t size = write_packed(like, counted); bytes.size() != size)
        return wrong_packed_size(bytes.size(), size);
    result<P> read = like.visit_setup([&](const auto& game, const auto& placed) {
        return checked_setup(like, read_packed(game, placed, counted, {bytes}));
    });
    if (!read) return read;
    move_list<std::uint8_t, 256> again;
    again.append(bytes);
    write_packed(*read, counted, again);
    if (std::equal(again.begin(), again.end(), bytes.begin())) return read;
    return error(errc::bad_position, "no position of ", like.info().name, " is packed as these bytes");
}

}  // namespace detail

/// The packed size of every position with the variant, seats and house rules of `like`: 15 bytes on
/// 10x10, and 18 for two players in `star`.
template <playable P>
constexpr std::size_t packed_size(const P& like) {
    return detail::write_packed(like, detail::counts_pegs(like));
}

/// Fails with `bad_options` unless `out` has just `packed_size` bytes.
template <playable P>
constexpr result<void> pack(const P& position, std::span<std::uint8_t> out) {
    if (const std::size_t size = packed_size(position); out.size() != size)
        return detail::wrong_packed_size(out.size(), size);
    detail::write_packed(position, detail::counts_pegs(position), out);
    return {};
}

/// `like` gives the game, seats and house rules. It reads a Halma position with or without the counts of pegs, since a
/// game's rule about leavers may have changed. Fails as `pack` does, or as `from` does if the bytes are no position.
template <playable P>
result<P> unpack(const P& like, std::span<const std::uint8_t> bytes) {
    const bool counted = detail::counts_pegs(like);
    result<P> read = detail::read_packed(like, counted, bytes);
    if (read || like.info().family != family::halma) return read;
    if (result<P> other = detail::read_packed(like, !counted, bytes)) return other;
    return read;
}

}  // namespace hopstone
