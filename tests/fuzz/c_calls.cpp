// Any sequence of the C calls, with null pointers, buffers of any size, stale moves and numbers out of range.
// An input is a game's name, a position or nothing, and a text, each on a line, and then bytes that choose the calls.

#include <hopstone.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "fuzz.hpp"

namespace {

using hopstone::fuzz::require;

template <class Handle>
using owned = std::unique_ptr<Handle, void (*)(Handle*)>;

std::string take_line(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return std::string(line);
}

auto state_of(const hopstone_game* game) {
    std::tuple<std::uint64_t, std::int32_t, std::size_t, std::size_t> state;
    auto& [hash, end, done, undone] = state;
    require(hopstone_game_hash(game, &hash) == HOPSTONE_OK &&
                hopstone_game_outcome(game, &end, nullptr) == HOPSTONE_OK &&
                hopstone_game_history(game, &done, &undone) == HOPSTONE_OK,
            "a game can always be asked how it stands");
    return state;
}

/// With the cursor. Empty if there is no tree.
std::string saved(const hopstone_tree* tree) {
    if (tree == nullptr) return {};
    std::string text(1 << 16, ' ');
    std::size_t length = 0;
    std::int32_t cursor = 0;
    hopstone_tree_save(tree, text.data(), text.size(), &length);
    hopstone_tree_cursor(tree, &cursor);
    return text.substr(0, length) + std::to_string(cursor);
}

/// Makes each argument of a call from the input, according to its type.
class caller {
public:
    explicit caller(std::string_view input)
        : variant_(take_line(input)), position_(take_line(input)), text_(take_line(input)), choices_(input) {}

    bool start() {
        hopstone_options options{};
        options.size = sizeof options;
        options.position = position_.empty() ? nullptr : position_.c_str();
        if (byte() >= 128) {
            options.seats = byte() % 4 == 0 ? text_.c_str() : nullptr;
            options.players = byte() % 8;
            options.colours_each = byte() % 4;
            options.turn_limit = byte() % 16 - 1;
            options.house_rules = static_cast<std::uint32_t>(byte() % 33 + byte() % 64 * 32);
            options.deadline = byte() % 8 - 1;
        }
        hopstone_game* made = nullptr;
        hopstone_game_new(variant_.c_str(), &options, &made);
        game_.reset(made);
        return made != nullptr;
    }

    [[nodiscard]] bool has_choices() const { return !choices_.empty(); }
    [[nodiscard]] const hopstone_game* game() const { return game_.get(); }

    int byte() {
        if (choices_.empty()) return 1;
        const auto next = static_cast<unsigned char>(choices_.front());
        choices_.remove_prefix(1);
        return next;
    }

    template <class... Arguments>
    void call(hopstone_status (*function)(Arguments...)) {
        const auto before = state_of(game());
        const std::string tree_before = saved(tree_.get());
        capacity_ = static_cast<std::size_t>(byte() % 2 == 0 ? byte() : 20'000);
        after_buffer_ = false;
        const std::tuple<Arguments...> arguments{make<Arguments>()...};
        const hopstone_status status = std::apply(function, arguments);
        buffers_.clear();

        require(status != HOPSTONE_INTERNAL_ERROR, "no exception is unexpected", hopstone_error_message());
        require(std::string_view(hopstone_status_name(status)) != "unknown", "a status has a name");
        if (status != HOPSTONE_OK) {
            require(*hopstone_error_message() != '\0', "a failure has a message");
            require(state_of(game()) == before, "a failure changes nothing", hopstone_error_message());
            require(saved(tree_.get()) == tree_before, "a failure changes no tree", tree_before);
        }
        adopt(new_game_, game_);
        adopt(new_entry_, entry_);
        adopt(new_reader_, reader_);
        adopt(new_tree_, tree_);
        adopt(new_clock_, clock_);
    }

private:
    template <class Handle>
    static void adopt(Handle*& made, owned<Handle>& owner) {
        if (made != nullptr) owner.reset(std::exchange(made, nullptr));
    }

    template <class T>
    T make() {
        if constexpr (std::is_pointer_v<T>) {
            const T pointer = argument(std::type_identity<std::remove_const_t<std::remove_pointer_t<T>>*>{},
                                       std::is_const<std::remove_pointer_t<T>>{});
            return byte() == 0 ? nullptr : pointer;
        } else if constexpr (std::is_signed_v<T>) {
            const int chosen = byte();
            return chosen < 250 ? chosen - 1 : chosen == 250 ? INT32_MIN : byte() * 256 + byte();
        } else if constexpr (sizeof(T) == sizeof(std::uint32_t)) {
            return static_cast<T>(byte() % 9);
        } else {
            // `size_t` and `hopstone_move` are one type here. A size follows its buffer.
            if (std::exchange(after_buffer_, false)) return capacity_;
            return byte() % 4 == 0 ? static_cast<T>(byte()) : some_move();
        }
    }

    hopstone_move some_move() {
        if (byte() % 8 == 0) return earlier_move_ + static_cast<hopstone_move>(byte() % 2);
        std::vector<hopstone_move> moves(1024);
        std::size_t count = 0;
        if (hopstone_game_legal_moves(game(), moves.data(), moves.size(), &count) != HOPSTONE_OK || count == 0)
            return 0;
        return earlier_move_ = moves[static_cast<std::size_t>(byte()) % count];
    }

    template <class T>
    using type = std::type_identity<T>;

    hopstone_game* argument(type<hopstone_game*>, bool) { return game_.get(); }
    hopstone_entry* argument(type<hopstone_entry*>, bool) { return entry_.get(); }
    hopstone_reader* argument(type<hopstone_reader*>, bool) { return reader_.get(); }
    hopstone_game** argument(type<hopstone_game**>, bool) { return &new_game_; }
    hopstone_entry** argument(type<hopstone_entry**>, bool) { return &new_entry_; }
    hopstone_reader** argument(type<hopstone_reader**>, bool) { return &new_reader_; }

    hopstone_tree* argument(type<hopstone_tree*>, bool) { return tree_.get(); }
    hopstone_clock* argument(type<hopstone_clock*>, bool) { return clock_.get(); }
    hopstone_tree** argument(type<hopstone_tree**>, bool) { return &new_tree_; }
    hopstone_clock** argument(type<hopstone_clock**>, bool) { return &new_clock_; }

    hopstone_time_control* argument(type<hopstone_time_control*>, bool) {
        control_ = {make<std::int64_t>(), make<std::int64_t>(), make<std::int64_t>()};
        return &control_;
    }

    hopstone_node* argument(type<hopstone_node*>, bool) {
        node_.size = byte() % 8 == 0 ? 0 : sizeof node_;
        return &node_;
    }

    static hopstone_route_visitor argument(type<hopstone_route_visitor>, bool) {
        return [](const std::int32_t* cells, std::size_t count, void* /*context*/) -> std::int32_t {
            return count == 0 || cells[count / 2] % 2 == 0 || count > 6 ? HOPSTONE_STOP : HOPSTONE_GO_ON;
        };
    }

    void* argument(type<void*>, bool) {
        capacity_ = text_.size();
        after_buffer_ = true;
        return text_.data();
    }

    const char** argument(type<const char**>, bool /*is_const*/) {
        tags_[0] = byte() % 2 == 0 ? "Event" : text_.c_str();
        tags_[1] = text_.c_str();
        return tags_;
    }

    char* argument(type<char*>, bool is_const) {
        if (!is_const) return buffer<char>(0);
        return byte() % 2 == 0 ? variant_.data() : text_.data();
    }

    template <class Number>
    Number* argument(type<Number*>, bool) {
        return buffer<Number>(1);
    }

    /// Of just the size that the call is told, so that the sanitizer sees a step past it.
    template <class T>
    T* buffer(std::size_t least) {
        const std::shared_ptr<T[]> items(new T[std::max(capacity_, least)]());
        buffers_.push_back(items);
        after_buffer_ = true;
        return items.get();
    }

    std::string variant_;
    std::string position_;
    std::string text_;
    std::string_view choices_;

    owned<hopstone_game> game_{nullptr, hopstone_game_free};
    owned<hopstone_entry> entry_{nullptr, hopstone_entry_free};
    owned<hopstone_reader> reader_{nullptr, hopstone_reader_free};
    owned<hopstone_tree> tree_{nullptr, hopstone_tree_free};
    owned<hopstone_clock> clock_{nullptr, hopstone_clock_free};
    hopstone_tree* new_tree_ = nullptr;
    hopstone_clock* new_clock_ = nullptr;
    hopstone_time_control control_{};
    hopstone_node node_{};
    hopstone_game* new_game_ = nullptr;
    hopstone_entry* new_entry_ = nullptr;
    hopstone_reader* new_reader_ = nullptr;

    hopstone_move earlier_move_ = 0;
    const char* tags_[3]{};
    std::vector<std::shared_ptr<void>> buffers_;
    std::size_t capacity_ = 0;
    bool after_buffer_ = false;
};

hopstone_status shallow_perft(const hopstone_game* game, std::int32_t depth, std::uint64_t* nodes) {
    return hopstone_game_perft(game, depth > 1 && depth <= HOPSTONE_MAX_PERFT_DEPTH ? 1 : depth, nodes);
}

hopstone_status quick_hint(const hopstone_game* game, const char* bot, std::int32_t depth, hopstone_move* move) {
    const hopstone_bot_options options{sizeof options, bot, 1, 50, depth, 0, 0};
    return hopstone_game_choose_move(game, &options, move);
}

hopstone_status quick_search(const hopstone_game* game, const char* bot, std::int32_t level, hopstone_move* line,
                             std::size_t capacity, std::size_t* count) {
    const hopstone_bot_options options{sizeof options, bot, 1, 50, 0, 0, level};
    hopstone_search* made = nullptr;
    const hopstone_status status = hopstone_search_new(game, &options, &made);
    if (status != HOPSTONE_OK) return status;
    const owned<hopstone_search> search(made, hopstone_search_free);
    hopstone_choice choice{};
    require(hopstone_search_run(made, &choice) == HOPSTONE_OK, "a search that was made runs", hopstone_error_message());
    return hopstone_search_line(made, line, capacity, count);
}

template <auto... Functions>
void call_one_of(caller& input) {
    constexpr void (*calls[])(caller&) = {[](caller& chosen) { chosen.call(Functions); }...};
    calls[static_cast<std::size_t>(input.byte()) % std::size(calls)](input);
}

void check_round_trip(const hopstone_game* game) {
    std::size_t length = 0;
    hopstone_game_save(game, nullptr, nullptr, 0, &length);
    std::string text(length, ' ');
    require(hopstone_game_save(game, nullptr, text.data(), length + 1, nullptr) == HOPSTONE_OK, "a game can be saved");
    hopstone_game* made = nullptr;
    hopstone_game_load(text.data(), length, nullptr, 0, &made);
    const owned<hopstone_game> loaded(made, hopstone_game_free);
    require(made != nullptr, "a saved game loads", text + hopstone_error_message());
    require(std::get<0>(state_of(made)) == std::get<0>(state_of(game)), "it reaches the same position", text);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    caller input(hopstone::fuzz::as_text(bytes, size));
    if (!input.start()) return 0;
    for (int calls = 0; calls < 64 && input.has_choices(); ++calls) {
        if (input.byte() % 4 == 0) input.call(hopstone_game_play);
        call_one_of<
            hopstone_game_copy, hopstone_game_variant, hopstone_game_family, hopstone_game_position, hopstone_game_hash,
            hopstone_game_players, hopstone_game_to_move, hopstone_game_player_name, hopstone_game_piece_at,
            shallow_perft, hopstone_game_legal_moves, hopstone_game_parse_move, hopstone_move_text, hopstone_move_ends,
            hopstone_move_captured, hopstone_move_route, hopstone_move_jumped, hopstone_move_for_each_route,
            hopstone_game_play_text, hopstone_game_resign, hopstone_game_agree_draw, hopstone_game_claim_draw,
            hopstone_game_undo, hopstone_game_redo, hopstone_game_enforce_draws, hopstone_game_history,
            hopstone_game_event, hopstone_game_event_text, hopstone_game_move_number, hopstone_game_last_route,
            hopstone_game_outcome, hopstone_game_ranks, hopstone_game_countdown, hopstone_game_status_text,
            hopstone_game_player_colours, hopstone_game_partner, hopstone_game_distance_left, hopstone_game_turns_left,
            hopstone_game_contenders, hopstone_game_remaining_ms, hopstone_board_lattice, hopstone_board_colour_name,
            hopstone_board_home, hopstone_board_cell_count, hopstone_board_cell_name, hopstone_board_parse_cell,
            hopstone_board_size, hopstone_board_centre, hopstone_board_goal, hopstone_game_diagram, hopstone_game_svg,
            hopstone_entry_new, hopstone_entry_click, hopstone_entry_skip_to, hopstone_entry_back, hopstone_entry_clear,
            hopstone_entry_cells, hopstone_entry_move, hopstone_game_save, hopstone_game_load, hopstone_reader_new,
            hopstone_reader_next, hopstone_reader_tag_count, hopstone_reader_tag_name, hopstone_reader_tag,
            hopstone_reader_load, hopstone_reader_warnings, hopstone_game_action_count, hopstone_move_action,
            hopstone_game_move_of_action, hopstone_game_plane_shape, hopstone_game_planes, quick_hint,
            hopstone_game_house_rules, hopstone_game_lose_on_time, hopstone_game_lose_by_absence,
            hopstone_game_route_at, hopstone_game_why_left, hopstone_game_deadline, hopstone_game_turns_to_deadline,
            hopstone_game_blocking, hopstone_game_play_entry, hopstone_view_size, hopstone_view_centre,
            hopstone_view_cell_near, hopstone_view_diagram, hopstone_view_svg, hopstone_parse_time_control,
            hopstone_time_control_text, hopstone_reader_load_tree, hopstone_reader_fitting_games, hopstone_clock_new,
            hopstone_clock_copy, hopstone_clock_start, hopstone_clock_press, hopstone_clock_pause,
            hopstone_clock_set_remaining_ms, hopstone_clock_control, hopstone_clock_players, hopstone_clock_turn,
            hopstone_clock_is_running, hopstone_clock_remaining_ms, hopstone_clock_delay_left_ms,
            hopstone_clock_flagged, hopstone_clock_flag_falls_at_ms, hopstone_clock_changed_at_ms, hopstone_tree_new,
            hopstone_tree_load, hopstone_tree_copy, hopstone_tree_save, hopstone_tree_load_error,
            hopstone_tree_load_warnings, hopstone_tree_size, hopstone_tree_node, hopstone_tree_node_text,
            hopstone_tree_children, hopstone_tree_nags, hopstone_tree_main_line, hopstone_tree_position_at,
            hopstone_tree_route_at, hopstone_tree_cursor, hopstone_tree_is_over, hopstone_tree_game,
            hopstone_tree_go_to, hopstone_tree_forward, hopstone_tree_back, hopstone_tree_to_start,
            hopstone_tree_to_end, hopstone_tree_play, hopstone_tree_play_text, hopstone_tree_play_entry,
            hopstone_tree_add_line, hopstone_tree_resign, hopstone_tree_lose_on_time, hopstone_tree_lose_by_absence,
            hopstone_reader_outcome, hopstone_tree_offer_draw, hopstone_tree_decline_draw, hopstone_tree_agree_draw,
            hopstone_tree_claim_draw, hopstone_tree_promote, hopstone_tree_promote_to_main, hopstone_tree_demote,
            hopstone_tree_remove, hopstone_tree_set_comment, hopstone_tree_set_comment_before, hopstone_tree_set_mark,
            hopstone_tree_set_nags, hopstone_tree_set_clock_ms, hopstone_tree_tag_count, hopstone_tree_tag_name,
            hopstone_tree_tag, hopstone_tree_set_tag, hopstone_move_crowns, hopstone_move_swaps,
            hopstone_game_play_claimed, hopstone_game_check_turn, hopstone_game_offer_draw, hopstone_game_accept_draw,
            hopstone_game_decline_draw, hopstone_game_draw_offers, hopstone_game_event_at, hopstone_game_events_since,
            hopstone_game_event_cells, hopstone_game_apply, hopstone_clock_text, hopstone_parse_clock,
            hopstone_game_start_clock, hopstone_game_tick, hopstone_game_pause_clock, hopstone_game_resume_clock,
            hopstone_game_clock, hopstone_game_set_clock, quick_search>(input);
    }
    check_round_trip(input.game());
    return 0;
}
