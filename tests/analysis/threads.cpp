// For ThreadSanitizer: many threads on a table so small that they meet in its buckets all the time.

#include <iostream>

#include <hopstone/analysis/deep_perft.hpp>
#include <hopstone/analysis/perft_statistics.hpp>
#include <hopstone/hopstone.hpp>

namespace {

template <class Variant>
bool counts_right(int depth, std::uint64_t nodes) {
    using namespace hopstone;
    const auto start = hopstone::position<Variant>::start();
    perft_table table = *perft_table::with_megabytes(1);
    double done = 0;
    const auto listen = [&](double share) { done = share; };
    const deep_perft_options shared{.threads = 8, .table = &table, .symmetry = true, .progress = listen};
    const bool right = deep_perft(start, depth, shared)->nodes == nodes && done > 0.999 &&
                       perft_statistics(start, 4, {.threads = 8})->back().nodes == perft(start, 4);
    std::cout << Variant::name << (right ? " is right\n" : " is wrong\n");
    return right;
}

}  // namespace

int main() {
    const bool draughts = counts_right<hopstone::draughts::international>(9, 41'022'423);
    const bool star = counts_right<hopstone::halma::star>(6, 87'946'884);
    return draughts && star ? 0 : 1;
}
