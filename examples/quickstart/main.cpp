#include <iostream>

#include <hopstone/hopstone.hpp>

namespace hs = hopstone;

int main() {
    auto game = hs::game<hs::draughts::international>::start();

    // Play what the players enter. A refused move changes nothing, and its error says why.
    for (const char* entered : {"32-28", "19-23", "31-26", "28x19"}) {
        const auto played = game.play(entered);
        if (!played) std::cout << played.error().message() << '\n';  // you must capture 1 piece, for example 28x19
    }
    game.undo();
    std::cout << hs::diagram(game.position());

    // Let a very simple computer player finish the game, and announce the result.
    while (!game.is_over()) game.play(game.legal_moves().front()).value();
    std::cout << hs::status_text(game) << '\n';
}
