// Two games that the library has never heard of get moves, text, diagrams, perft and the conformance suite.

#include <iostream>

#include <conformance/conformance.hpp>
#include <hopstone/text/diagram.hpp>

#include "honeycomb.hpp"
#include "household.hpp"

namespace hs = hopstone;

namespace {

template <hs::variant V>
bool demonstrate(const hs::options& seats = {}) {
    const auto position = *hs::position<V>::start(seats);
    std::cout << V::name << "\n\n" << hs::diagram(position) << '\n' << hs::to_string(position) << "\nMoves:";
    for (const auto move : position.legal_moves()) std::cout << ' ' << hs::to_string(position, move);
    std::cout << "\nPerft:";
    for (int depth = 1; depth <= 4; ++depth) std::cout << ' ' << hs::perft(position, depth);

    const hs::conformance::report found = hs::conformance::check<V>(seats, {.positions = 400});
    if (found.passed()) {
        std::cout << "\nThe slow reference agrees in " << found.positions << " positions.\n\n";
    } else {
        std::cout << "\nThe slow reference disagrees: " << found.fault << "\n\n";
    }
    return found.passed();
}

}  // namespace

int main() {
    const bool sound = demonstrate<household>() && demonstrate<honeycomb>() && demonstrate<honeycomb>({.players = 6});
    return sound ? 0 : 1;
}
