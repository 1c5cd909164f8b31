#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <type_traits>

#include <hopstone/analysis/perft.hpp>
#include <hopstone/board/detail/play_between.hpp>
#include <hopstone/draughts/variants.hpp>
#include <hopstone/halma/variants.hpp>
#include <hopstone/play/detail/random_games.hpp>
#include <hopstone/text/position_text.hpp>

// What `any_position` calls. Positions are passed as untyped storage.

namespace hopstone::detail {

/// Enough for the largest board that a variant can have.
struct position_storage {
    alignas(std::uint64_t) std::byte bytes[480];
};

/// 64 bits that were drawn elsewhere, as a generator.
struct drawn_bits {
    std::uint64_t value;

    static constexpr std::uint64_t(min)() { return 0; }
    static constexpr std::uint64_t(max)() { return ~std::uint64_t{0}; }
    constexpr std::uint64_t operator()() const { return value; }
};

/// Is told where each random game stopped.
struct random_end_visitor {
    void* context;
    void (*visit)(void* context, std::size_t index, const game_course& course, const void* position, std::size_t size);
};

/// One way to hold positions and find their moves. Games that have the same moves can share one.
class position_model {
public:
    using storage = position_storage;

    /// Precondition: the game is of this model's family, and has its moves.
    virtual result<void> make(storage& out, const draughts::definition& game, const draughts::setup& placed) const = 0;
    virtual result<void> make(storage& out, const halma::definition& game, const halma::setup& placed) const = 0;
    /// These do nothing with a set-up of the other family.
    virtual void read(const storage& held, draughts::setup& placed) const = 0;
    virtual void read(const storage& held, halma::setup& placed) const = 0;

    /// The bytes of the storage that a position uses.
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual int players(const storage& held) const = 0;
    [[nodiscard]] virtual int to_move(const storage& held) const = 0;
    [[nodiscard]] virtual int count_men(const storage& held, int player) const = 0;
    [[nodiscard]] virtual int count_kings(const storage& held, int player) const = 0;
    [[nodiscard]] virtual std::optional<piece> piece_at(const storage& held, cell place) const = 0;
    [[nodiscard]] virtual any_move_list moves(const storage& held, bool by_route) const = 0;
    virtual bool moves_if_brief(const storage& held, any_move_list& moves) const = 0;
    [[nodiscard]] virtual any_move_list moves_between(const storage& held, cell from, cell to) const = 0;
    [[nodiscard]] virtual std::size_t count_moves(const storage& held) const = 0;
    [[nodiscard]] virtual bool has_move(const storage& held) const = 0;
    [[nodiscard]] virtual bool has_capture(const storage& held) const = 0;
    [[nodiscard]] virtual std::optional<any_move> random_move(const storage& held, drawn_bits drawn) const = 0;
    [[nodiscard]] virtual bool is_legal(const storage& held, const any_move& move) const = 0;
    virtual void play(const storage& held, const any_move& move, storage& out) const = 0;
    virtual void play_in_place(storage& held, const any_move& move) const = 0;
    virtual bool play_between(storage& held, cell from, cell to, bool captures, any_move& played) const = 0;
    [[nodiscard]] virtual std::uint64_t hash(const storage& held) const = 0;
    [[nodiscard]] virtual std::uint64_t hash_after(const storage& held, std::uint64_t own,
                                                   const any_move& move) const = 0;
    [[nodiscard]] virtual bool equal(const storage& one, const storage& other) const = 0;
    [[nodiscard]] virtual std::uint64_t perft(const storage& held, int depth, perft_options chosen) const = 0;
    virtual void play_random_games(const storage& held, const game_course& course, const random_terms& terms,
                                   random_end_visitor finish) const = 0;

protected:
    ~position_model() = default;
};

/// What an `any_variant` points to.
struct runtime_game {
    constexpr runtime_game(const draughts::definition& game, const position_model& way)
        : model(way), info(game.info), draughts_game(&game) {}
    constexpr runtime_game(const halma::definition& game, const position_model& way)
        : model(way), info(game.info), halma_game(&game) {}

    const position_model& model;
    const variant_info& info;
    /// One of these is null.
    const draughts::definition* draughts_game = nullptr;
    const halma::definition* halma_game = nullptr;
};

/// Keeps a game alive that was made at run time.
using game_handle = std::shared_ptr<const runtime_game>;

/// For a game that lasts until the process ends. Copying it counts nothing.
inline game_handle uncounted(const runtime_game& game) { return {game_handle(), &game}; }

template <class Position>
class position_model_for final : public position_model {
    using position = Position;
    using move_type = typename position::move_type;
    static_assert(sizeof(position) <= sizeof(storage), "this board is too large for any_position");
    static_assert(alignof(position) <= alignof(storage));

public:
    result<void> make(storage& out, const draughts::definition& game, const draughts::setup& placed) const override {
        return make_from(out, game, placed);
    }
    result<void> make(storage& out, const halma::definition& game, const halma::setup& placed) const override {
        return make_from(out, game, placed);
    }
    void read(const storage& held, draughts::setup& placed) const override { read_into(held, placed); }
    void read(const storage& held, halma::setup& placed) const override { read_into(held, placed); }

    [[nodiscard]] std::size_t size() const override { return sizeof(position); }
    [[nodiscard]] int players(const storage& held) const override { return in(held).players(); }
    [[nodiscard]] int to_move(const storage& held) const override { return in(held).to_move(); }
    [[nodiscard]] int count_men(const storage& held, int player) const override { return in(held).count_men(player); }
    [[nodiscard]] int count_kings(const storage& held, int player) const override {
        return in(held).count_kings(player);
    }
    [[nodiscard]] std::optional<piece> piece_at(const storage& held, cell place) const override {
        return in(held).piece_at(place);
    }
    [[nodiscard]] any_move_list moves(const storage& held, bool by_route) const override {
        if constexpr (std::is_same_v<move_type, any_move>) {
            return perft_moves(in(held), by_route);
        } else {
            return erased(perft_moves(in(held), by_route));
        }
    }
    bool moves_if_brief(const storage& held, any_move_list& moves) const override {
        typename position::list_type typed;
        const bool is_brief = list_if_brief(in(held), typed);
        moves.append(typed);
        return is_brief;
    }
    [[nodiscard]] any_move_list moves_between(const storage& held, cell from, cell to) const override {
        return erased(in(held).moves_between(from, to));
    }
    [[nodiscard]] std::size_t count_moves(const storage& held) const override { return in(held).count_moves(); }
    [[nodiscard]] bool has_move(const storage& held) const override { return in(held).has_move(); }
    [[nodiscard]] bool has_capture(const storage& held) const override { return in(held).has_capture(); }
    [[nodiscard]] std::optional<any_move> random_move(const storage& held, drawn_bits drawn) const override {
        return in(held).random_move(drawn);
    }
    [[nodiscard]] bool is_legal(const storage& held, const any_move& move) const override {
        const std::optional<move_type> compact = move_type::of(move);
        return compact && in(held).is_legal(*compact);
    }
    void play(const storage& held, const any_move& move, storage& out) const override {
        new (out.bytes) position(in(held).after_unchecked(move_type::of_unchecked(move)));
    }
    void play_in_place(storage& held, const any_move& move) const override {
        detail::play_in_place(in(held), move_type::of_unchecked(move));
    }
    bool play_between(storage& held, cell from, cell to, bool captures, any_move& played) const override {
        return detail::play_between(in(held), from, to, captures, played);
    }
    [[nodiscard]] std::uint64_t hash(const storage& held) const override { return in(held).hash(); }
    [[nodiscard]] std::uint64_t hash_after(const storage& held, std::uint64_t own,
                                           const any_move& move) const override {
        return in(held).hash_after(own, move_type::of_unchecked(move));
    }
    [[nodiscard]] bool equal(const storage& one, const storage& other) const override { return in(one) == in(other); }
    [[nodiscard]] std::uint64_t perft(const storage& held, int depth, perft_options chosen) const override {
        return hopstone::perft(in(held), depth, chosen);
    }

    void play_random_games(const storage& held, const game_course& course, const random_terms& terms,
                           random_end_visitor finish) const override {
        const auto pass_on = [finish](std::size_t index, const game_state<position>& end) {
            finish.visit(finish.context, index, course_access::of(end), &end.position(), sizeof(position));
        };
        detail::play_random_games(course_access::join(in(held), course), terms, pass_on);
    }

    static position& in(storage& held) { return *std::launder(reinterpret_cast<position*>(held.bytes)); }
    static const position& in(const storage& held) {
        return *std::launder(reinterpret_cast<const position*>(held.bytes));
    }

private:
    template <class Definition, class Setup>
    static result<void> make_from([[maybe_unused]] storage& out, const Definition& game, const Setup& placed) {
        // The game that was asked for decides, and not the one that lends its generator.
        result<void> valid = validate(game, placed);
        if (!valid) return valid;
        if constexpr (std::is_constructible_v<position, const Definition&, const Setup&>) {
            new (out.bytes) position(game, placed);
        } else if constexpr (is_halma_position<position> && is_halma_setup<Setup>) {
            new (out.bytes) position(state_access::make<position>(settled(game, placed)));
        } else if constexpr (is_draughts_position<position> && is_draughts_setup<Setup>) {
            new (out.bytes) position(position::from_unchecked(placed));
        }
        return valid;
    }

    template <class Setup>
    static void read_into([[maybe_unused]] const storage& held, [[maybe_unused]] Setup& placed) {
        if constexpr (requires { placed = in(held).setup(); }) placed = in(held).setup();
    }

    template <class List>
    static any_move_list erased(const List& moves) {
        any_move_list all;
        all.append(moves);
        return all;
    }
};

template <class Position>
inline constexpr position_model_for<Position> model_of{};

/// The variant whose generator a variant borrows. Its positions must have the same members and the same moves.
template <class V>
struct lender : std::type_identity<V> {};
template <>
struct lender<draughts::antidraughts> : std::type_identity<draughts::international> {};
template <>
struct lender<draughts::frysk> : std::type_identity<draughts::frisian> {};
template <>
struct lender<halma::star> : std::type_identity<halma::chinese_checkers> {};
template <>
struct lender<halma::star_strict> : std::type_identity<halma::chinese_checkers> {};

/// Not inline, so that an explicit instantiation declaration keeps a variant from being compiled again.
template <class V>
const runtime_game& compiled_game() {
    static_assert(draughts::variant<V> || halma::variant<V>, "any_position holds games of draughts and Halma only");
    static constexpr runtime_game game(definition_for<V>(), model_of<position<typename lender<V>::type>>);
    return game;
}

}  // namespace hopstone::detail
