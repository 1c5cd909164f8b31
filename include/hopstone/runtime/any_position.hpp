#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include <hopstone/core/detail/with_setup.hpp>
#include <hopstone/play/work_limit.hpp>
#include <hopstone/runtime/detail/position_model.hpp>
#include <hopstone/text/move_text.hpp>

namespace hopstone {

class any_position;

namespace detail {
struct model_access;
}

/// A variant chosen at run time. `find_variant` gives one by name, `make_variant` by its rules, and `of` by its type.
/// References that it returns stay valid as long as any copy of it, or any of its positions, exists.
/// Its functions fail as those of `position<V>` do, and none allocates.
class any_variant {
public:
    explicit any_variant(detail::game_handle game) : game_(std::move(game)) {}

    // A move copies, so that what was moved from stays usable.
    any_variant(const any_variant&) = default;
    any_variant& operator=(const any_variant&) = default;
    ~any_variant() = default;

    template <variant V>
    static any_variant of() {
        return any_variant(detail::uncounted(detail::compiled_game<V>()));
    }

    [[nodiscard]] const variant_info& info() const { return game_->info; }

    /// Null for a variant of the other family.
    [[nodiscard]] const draughts::definition* draughts_definition() const { return game_->draughts_game; }
    [[nodiscard]] const halma::definition* halma_definition() const { return game_->halma_game; }

    /// Returns `use(definition)`, with the definition of whichever family this is.
    template <class Use>
    auto visit_definition(Use use) const {
        return game_->draughts_game != nullptr ? use(*game_->draughts_game) : use(*game_->halma_game);
    }

    [[nodiscard]] any_position start() const;
    result<any_position> start(const options& chosen) const;
    /// Reads and validates a position text.
    result<any_position> parse(std::string_view text, const options& chosen = {}) const;
    /// Validates a set-up. A set-up of the other family is a `bad_position`.
    result<any_position> from(const draughts::setup& placed) const;
    result<any_position> from(const halma::setup& placed) const;

    friend bool operator==(const any_variant&, const any_variant&) = default;

private:
    friend detail::model_access;

    template <class Definition, class Setup>
    result<any_position> make(const Definition* game, const Setup& placed) const;

    detail::game_handle game_;
};

/// A position of any variant, with the interface of `position<V>`, which documents it.
/// It keeps its variant alive, and an operation costs one virtual call. Long move lists allocate.
class any_position : public detail::position_members<any_position> {
public:
    using list_type = any_move_list;

    template <class V>
    any_position(const position<V>& typed) : any_position(detail::uncounted(detail::compiled_game<V>())) {
        static_assert(sizeof typed == sizeof(position<typename detail::lender<V>::type>));
        std::memcpy(held_.bytes, &typed, sizeof typed);
    }

    // A move copies, so that what was moved from stays usable.
    any_position(const any_position&) = default;
    any_position& operator=(const any_position&) = default;
    ~any_position() = default;

    /// The position as a `position<V>`, or nothing if it is of another variant.
    template <hopstone::variant V>
    [[nodiscard]] std::optional<hopstone::position<V>> as() const {
        if (variant() != any_variant::of<V>()) return std::nullopt;
        // Copying the bytes begins the life of a position of this type, where the model's may be its lender's.
        detail::position_storage copy;
        return *static_cast<const hopstone::position<V>*>(
            std::memcpy(copy.bytes, held_.bytes, sizeof(hopstone::position<V>)));
    }

    [[nodiscard]] any_variant variant() const { return any_variant(game_); }
    [[nodiscard]] const variant_info& info() const { return game_->info; }
    [[nodiscard]] int players() const { return model().players(held_); }
    [[nodiscard]] int to_move() const { return model().to_move(held_); }
    [[nodiscard]] std::optional<piece> piece_at(cell place) const { return model().piece_at(held_, place); }
    [[nodiscard]] cell_set pieces_of(int player) const;
    [[nodiscard]] int count_men(int player) const { return model().count_men(held_, player); }
    [[nodiscard]] int count_kings(int player) const { return model().count_kings(held_, player); }

    /// Both are empty in draughts. Precondition in Halma: the board has such a corner.
    [[nodiscard]] cell_set home_of(int colour) const {
        if (game_->halma_game == nullptr) return {};
        return game_->halma_game->home(colour, read<halma::setup>().colour_count());
    }
    [[nodiscard]] cell_set goal_of(int colour) const {
        return game_->halma_game != nullptr ? home_of(game_->halma_game->opposite(colour)) : cell_set{};
    }

    /// A copy of the pieces to edit, or nothing for a variant of the other family.
    [[nodiscard]] std::optional<draughts::setup> draughts_setup() const {
        return game_->draughts_game != nullptr ? std::optional(read<draughts::setup>()) : std::nullopt;
    }
    [[nodiscard]] std::optional<halma::setup> halma_setup() const {
        return game_->halma_game != nullptr ? std::optional(read<halma::setup>()) : std::nullopt;
    }

    /// Returns `use(definition, setup)`, with the types of this position's family.
    template <class Use>
    auto visit_setup(Use use) const {
        return game_->draughts_game != nullptr ? use(*game_->draughts_game, read<draughts::setup>())
                                               : use(*game_->halma_game, read<halma::setup>());
    }

    [[nodiscard]] list_type legal_moves() const { return model().moves(held_, false); }
    [[nodiscard]] list_type moves_by_route() const { return model().moves(held_, true); }
    [[nodiscard]] list_type moves_between(cell from, cell to) const { return model().moves_between(held_, from, to); }
    [[nodiscard]] std::size_t count_moves() const { return model().count_moves(held_); }
    [[nodiscard]] bool has_move() const { return model().has_move(held_); }
    [[nodiscard]] bool has_capture() const { return model().has_capture(held_); }
    [[nodiscard]] bool has_capture(int player) const {
        return game_->draughts_game != nullptr &&
               (player == to_move() ? has_capture() : after_null_move().has_capture());
    }
    [[nodiscard]] bool is_legal(const any_move& wanted) const { return model().is_legal(held_, wanted); }

    [[nodiscard]] bool crowns(const any_move& played) const {
        return game_->draughts_game != nullptr && !piece_at(played.from())->king &&
               (played.crowns_in_passing() || game_->draughts_game->crowns(to_move(), played.to()));
    }

    template <random_generator Generator>
    std::optional<any_move> random_move(Generator& random) const {
        return model().random_move(held_, {detail::draw(random)});
    }

    [[nodiscard]] any_position after_unchecked(const any_move& played) const {
        any_position next(game_);
        model().play(held_, played, next.held_);
        return next;
    }

    /// Precondition in Halma: the game is not over.
    [[nodiscard]] any_position after_null_move() const {
        return visit_setup([&](const auto& /*game*/, auto placed) {
            placed.to_move = (placed.to_move + 1) % players();
            return *variant().from(placed);
        });
    }

    [[nodiscard]] error refusal(std::span<const cell> through) const {
        if (game_->halma_game != nullptr) return detail::why_not(*game_->halma_game, read<halma::setup>(), through);
        return detail::why_not(*game_->draughts_game, read<draughts::setup>(), legal_moves(), through);
    }

    [[nodiscard]] route path(const any_move& played) const {
        if (game_->draughts_game != nullptr)
            return detail::path(*game_->draughts_game, read<draughts::setup>(), played);
        return detail::path(*game_->halma_game, read<halma::setup>(), halma::move::of_unchecked(played));
    }

    template <class Visitor>
    flow for_each_route(const any_move& played, Visitor visit) const {
        if (game_->draughts_game != nullptr) {
            return detail::for_each_route(*game_->draughts_game, read<draughts::setup>(), played, visit);
        }
        return detail::for_each_route(*game_->halma_game, read<halma::setup>(), halma::move::of_unchecked(played),
                                      visit);
    }

    [[nodiscard]] player_set winners() const {
        if (has_move()) return {};
        return visit_setup([](const auto& game, const auto& placed) { return detail::winners(game, placed); });
    }
    [[nodiscard]] std::uint64_t hash() const { return model().hash(held_); }
    [[nodiscard]] std::uint64_t hash_after(std::uint64_t own_hash, const any_move& played) const {
        return model().hash_after(held_, own_hash, played);
    }

    friend bool operator==(const any_position& a, const any_position& b) {
        return a.game_ == b.game_ && a.model().equal(a.held_, b.held_);
    }

private:
    friend any_variant;
    friend detail::model_access;

    explicit any_position(detail::game_handle game) : game_(std::move(game)) {}

    friend detail::brief_search;
    bool list_if_brief(list_type& moves) const { return model().moves_if_brief(held_, moves); }

    [[nodiscard]] const detail::position_model& model() const { return game_->model; }

    template <class Setup>
    [[nodiscard]] Setup read() const {
        Setup placed;
        model().read(held_, placed);
        return placed;
    }

    detail::game_handle game_;
    detail::position_storage held_;
};

inline cell_set any_position::pieces_of(int player) const {
    return visit_setup([&](const auto& /*game*/, const auto& placed) { return cell_set(placed.pieces_of(player)); });
}

template <class Definition, class Setup>
result<any_position> any_variant::make(const Definition* game, const Setup& placed) const {
    if (game == nullptr) return error(errc::bad_position, "the set-up is of another family than ", info().name);
    any_position made(game_);
    if (auto valid = game_->model.make(made.held_, *game, placed); !valid) return valid.error();
    return made;
}

inline result<any_position> any_variant::from(const draughts::setup& placed) const {
    return make(draughts_definition(), placed);
}
inline result<any_position> any_variant::from(const halma::setup& placed) const {
    return make(halma_definition(), placed);
}

inline result<any_position> any_variant::start(const options& chosen) const {
    if (const draughts::definition* game = game_->draughts_game) {
        if (auto valid = detail::check_options(*game, chosen); !valid) return valid.error();
        return from(starting_setup(*game));
    }
    const result<halma::setup> placed = starting_setup(*game_->halma_game, chosen);
    if (!placed) return placed.error();
    return from(*placed);
}

inline any_position any_variant::start() const { return *start(options{}); }

inline result<any_position> any_variant::parse(std::string_view text, const options& chosen) const {
    return visit_definition([&](const auto& game) -> result<any_position> {
        const auto placed = parse_setup(game, text, chosen);
        if (!placed) return placed.error();
        result<any_position> made = from(*placed);
        if (!made) return made;
        if (auto quick = check_work(*made, chosen.work_limit); !quick) return quick.error();
        return made;
    });
}

namespace detail {

/// For whole jobs that take one virtual call, and so run at the typed position's speed.
struct model_access {
    static const position_model& model(const any_position& whole) { return whole.model(); }
    static const position_model& model(const any_variant& game) { return game.game_->model; }

    template <class Position>
    static auto& held(Position& whole) {
        return whole.held_;
    }

    /// A position of the same game as `like`, from the bytes that its model uses.
    static any_position from_bytes(const any_position& like, const void* bytes, std::size_t size) {
        any_position made(like.game_);
        std::memcpy(made.held_.bytes, bytes, size);
        return made;
    }
};

template <>
inline void play_in_place(any_position& position, const any_move& played) {
    model_access::model(position).play_in_place(model_access::held(position), played);
}

template <>
inline bool play_between(any_position& position, cell from, cell to, bool captures, any_move& played) {
    return model_access::model(position).play_between(model_access::held(position), from, to, captures, played);
}

template <class Finish>
void play_random_games(const game_state<any_position>& start, const random_terms& terms, Finish finish) {
    any_position reached = start.position();
    auto visit = [&](std::size_t index, const game_course& course, const void* typed, std::size_t size) {
        std::memcpy(model_access::held(reached).bytes, typed, size);
        finish(index, course_access::join(reached, course));
    };
    const auto call = [](void* context, std::size_t index, const game_course& course, const void* typed,
                         std::size_t size) { (*static_cast<decltype(visit)*>(context))(index, course, typed, size); };
    model_access::model(reached).play_random_games(model_access::held(start.position()), course_access::of(start),
                                                   terms, {&visit, call});
}

template <>
inline result<any_position> checked_setup(const any_position& like, const draughts::setup& placed) {
    return like.variant().from(placed);
}

template <>
inline result<any_position> checked_setup(const any_position& like, const halma::setup& placed) {
    return like.variant().from(placed);
}

}  // namespace detail

inline std::uint64_t perft(const any_position& position, int depth, perft_options chosen = {}) {
    return detail::model_access::model(position).perft(detail::model_access::held(position), depth, chosen);
}

}  // namespace hopstone

template <>
struct std::hash<hopstone::any_position> {
    std::size_t operator()(const hopstone::any_position& value) const noexcept {
        return static_cast<std::size_t>(value.hash());
    }
};
