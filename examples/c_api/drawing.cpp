// The board's cells and coordinates, and pictures of a position.

#include <hopstone/text/diagram.hpp>
#include <hopstone/text/seat_view.hpp>
#include <hopstone/text/svg.hpp>

#include "handles.hpp"

using namespace hopstone;
using namespace hopstone::c_api;

static_assert(HOPSTONE_LATTICE_CHECKERED == static_cast<int>(lattice::checkered) &&
              HOPSTONE_LATTICE_TRIANGULAR == static_cast<int>(lattice::triangular));

namespace {

/// Whether it is a Halma colour that somebody plays.
bool is_seated(const any_position& position, int32_t colour) {
    if (colour < 0 || colour >= max_players) fail(HOPSTONE_BAD_ARGUMENT, "there is no colour ", colour);
    const std::optional<halma::setup> placed = position.halma_setup();
    return placed && placed->seats.colours_in_play().contains(colour);
}

std::string_view colour_name(const draughts::definition& /*rules*/, const draughts::setup& /*placed*/, int32_t colour) {
    if (colour != draughts::white && colour != draughts::black)
        fail(HOPSTONE_BAD_ARGUMENT, "nobody plays colour ", colour);
    return colour == draughts::white ? "White" : "Black";
}

std::string_view colour_name(const halma::definition& rules, const halma::setup& placed, int32_t colour) {
    if (colour < 0 || colour >= max_players || !placed.seats.colours_in_play().contains(colour))
        fail(HOPSTONE_BAD_ARGUMENT, "nobody plays colour ", colour);
    return rules.colour_name(colour);
}

diagram_options picture_of(const any_game& played, uint32_t show, std::optional<int32_t> seat = {}) {
    if (seat) player_of(played.position(), *seat);
    check_flags(show, HOPSTONE_SHOW_NUMBERS | HOPSTONE_SHOW_LAST_MOVE | HOPSTONE_SHOW_FLIPPED, "show");
    return {.numbers = (show & HOPSTONE_SHOW_NUMBERS) != 0,
            .flipped = (show & HOPSTONE_SHOW_FLIPPED) != 0,
            .last_move = (show & HOPSTONE_SHOW_LAST_MOVE) != 0 ? played.last_route() : route{},
            .seat = seat};
}

board_view view_in(const hopstone_game* game, int32_t seat) {
    const any_position& position = game_in(game).position();
    return *view_from(position, player_of(position, seat));
}

}  // namespace

hopstone_status hopstone_board_lattice(const hopstone_game* game, hopstone_lattice* lattice) {
    return guarded(
        [&] { required(lattice, "lattice") = static_cast<hopstone_lattice>(game_in(game).info().board.lattice()); });
}

hopstone_status hopstone_board_cell_count(const hopstone_game* game, int32_t* count) {
    return guarded([&] { required(count, "count") = game_in(game).info().board.size(); });
}

hopstone_status hopstone_board_cell_name(const hopstone_game* game, int32_t cell, char* text, size_t capacity,
                                         size_t* length) {
    return guarded([&] {
        const variant_info& info = game_in(game).info();
        write_text(to_string(info, cell_of(info, cell)), text, capacity, length);
    });
}

hopstone_status hopstone_board_parse_cell(const hopstone_game* game, const char* text, int32_t* cell) {
    return guarded(
        [&] { required(cell, "cell") = parse_cell(game_in(game).info(), required_text(text, "text"))->index(); });
}

hopstone_status hopstone_board_size(const hopstone_game* game, double* width, double* height) {
    return guarded([&] {
        const drawing_point size = game_in(game).info().board.drawing_size();
        required(width, "width") = size.x;
        required(height, "height") = size.y;
    });
}

hopstone_status hopstone_board_centre(const hopstone_game* game, int32_t cell, double* x, double* y) {
    return guarded([&] {
        const variant_info& info = game_in(game).info();
        const drawing_point centre = info.board.centre_of(cell_of(info, cell));
        required(x, "x") = centre.x;
        required(y, "y") = centre.y;
    });
}

hopstone_status hopstone_board_colour_name(const hopstone_game* game, int32_t colour, char* text, size_t capacity,
                                           size_t* length) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        write_text(position.visit_setup(
                       [&](const auto& rules, const auto& placed) { return colour_name(rules, placed, colour); }),
                   text, capacity, length);
    });
}

hopstone_status hopstone_board_home(const hopstone_game* game, int32_t colour, int32_t* cells, size_t capacity,
                                    size_t* count) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        write_cells(is_seated(position, colour) ? position.home_of(colour) : cell_set{}, cells, capacity, count);
    });
}

hopstone_status hopstone_board_goal(const hopstone_game* game, int32_t colour, int32_t* cells, size_t capacity,
                                    size_t* count) {
    return guarded([&] {
        const any_position& position = game_in(game).position();
        write_cells(is_seated(position, colour) ? position.goal_of(colour) : cell_set{}, cells, capacity, count);
    });
}

hopstone_status hopstone_game_diagram(const hopstone_game* game, uint32_t show, char* text, size_t capacity,
                                      size_t* length) {
    return guarded([&] {
        const any_game& played = game_in(game);
        write_text(diagram(played.position(), picture_of(played, show)), text, capacity, length);
    });
}

hopstone_status hopstone_game_svg(const hopstone_game* game, uint32_t show, char* text, size_t capacity,
                                  size_t* length) {
    return guarded([&] {
        const any_game& played = game_in(game);
        write_text(svg(played.position(), picture_of(played, show)), text, capacity, length);
    });
}

hopstone_status hopstone_view_size(const hopstone_game* game, int32_t seat, double* width, double* height) {
    return guarded([&] {
        const board_view view = view_in(game, seat);
        required(height, "height");
        required(width, "width") = view.width();
        *height = view.height();
    });
}

hopstone_status hopstone_view_centre(const hopstone_game* game, int32_t seat, int32_t cell, double* x, double* y) {
    return guarded([&] {
        const drawing_point centre = view_in(game, seat).centre(cell_of(game->held.info(), cell));
        required(y, "y");
        required(x, "x") = centre.x;
        *y = centre.y;
    });
}

hopstone_status hopstone_view_cell_near(const hopstone_game* game, int32_t seat, double x, double y, int32_t* cell) {
    return guarded([&] {
        const auto found = view_in(game, seat).cell_near({x, y});
        required(cell, "cell") = found ? found->index() : HOPSTONE_NONE;
    });
}

hopstone_status hopstone_view_diagram(const hopstone_game* game, int32_t seat, uint32_t show, char* text,
                                      size_t capacity, size_t* length) {
    return guarded([&] {
        const any_game& played = game_in(game);
        write_text(diagram(played.position(), picture_of(played, show, seat)), text, capacity, length);
    });
}

hopstone_status hopstone_view_svg(const hopstone_game* game, int32_t seat, uint32_t show, char* text, size_t capacity,
                                  size_t* length) {
    return guarded([&] {
        const any_game& played = game_in(game);
        write_text(svg(played.position(), picture_of(played, show, seat)), text, capacity, length);
    });
}
