// Runs the AVX-512 kernels against the portable ones on an emulated processor, with no operating system.

#include <cstddef>
#include <cstdint>

#include <hopstone/analysis/perft.hpp>
#include <hopstone/draughts/position.hpp>
#include <hopstone/draughts/variants.hpp>
#include <hopstone/halma/position.hpp>
#include <hopstone/halma/variants.hpp>
#include <hopstone/play/detail/game_rows.hpp>

namespace {

using namespace hopstone;

void print(const char* text) {
    for (; *text != 0; ++text) asm volatile("outb %0, $0xE9" : : "a"(*text));
}

/// A hash of all positions of 100 random games, which stay in their rows to the end.
template <class P>
std::uint64_t play_randomly(isa::limit most) {
    detail::game_rows<P> games;
    games.side = P::start().to_move();
    for (std::size_t index = 0; index < 100; ++index)
        games.add({P::start(), index, random_source(index)() | 1U, 999, 0});
    std::uint64_t hash = 0;
    for (int ply = 0; ply < 120; ++ply) {
        detail::with_widest_within(most, [&](auto path) { detail::call_kernel<detail::game_rows<P>>(path, &games); });
        for (std::size_t left = games.size(); left != 0; --left) {
            auto game = games.remove(left - 1);
            hash = 31 * hash + game.position.hash();
            if (!game.is_stuck) games.add(game);
        }
    }
    return hash;
}

template <class P>
bool counts_agree(const P& root, int depth) {
    const std::uint64_t nodes = perft(root, depth, {.leaves = leaves::list, .isa_limit = isa::limit::portable});
    return perft(root, depth) == nodes && perft(root, depth, {.leaves = leaves::play}) == nodes;
}

/// Counts below the positions of random games, and plays such games in columns.
template <class V>
bool agrees(int depth) {
    random_source random(1);
    position<V> now = position<V>::start();
    for (int ply = 0; ply < 400; ++ply) {
        if (ply % 8 == 0 && !counts_agree(now, depth)) return false;
        now = now.is_over() ? position<V>::start() : now.after_unchecked(*now.random_move(random));
    }
    if constexpr (detail::plays_in_columns<position<V>>) {
        return play_randomly<position<V>>(isa::limit::avx512) == play_randomly<position<V>>(isa::limit::portable);
    }
    return true;
}

}  // namespace

extern "C" [[gnu::section(".start")]] void start() {
    __builtin_cpu_init();
    print(isa::avx512::supported() ? "with AVX-512" : "without AVX-512");
    print(detail::has_vector_popcount() ? " and VPOPCNTDQ: " : ": ");
    const bool all_agree = agrees<draughts::international>(4) && agrees<draughts::russian>(4) &&
                           agrees<draughts::english>(4) && agrees<halma::star>(2);
    print(all_agree ? "all agree\n" : "a kernel is wrong\n");
}
