#include "job.hpp"

#include <chrono>
#include <type_traits>

#include <hopstone/text/house_text.hpp>

#include <tools/common/perft_flags.hpp>
#include <tools/common/position_flags.hpp>

namespace hopstone::perft_mpi {
namespace {

/// The one part of a position that its text leaves out.
house_rules house_rules_of(const any_position& position) {
    return position.visit_setup([]<class Setup>(const auto& /*game*/, const Setup& placed) {
        if constexpr (std::is_same_v<Setup, halma::setup>) {
            return placed.house;
        } else {
            return house_rules{};
        }
    });
}

std::string names_of(const house_rules& house) {
    const std::string names = to_string(house);
    return names.empty() ? "none" : names;
}

/// The first ply with 2,000 positions, but no more than half the depth. Checkpoints rely on this choice.
int default_split(const any_position& root, int depth, const frontier_options& merging) {
    for (int plies = 1; plies <= depth / 2; ++plies) {
        const auto reached = frontier(root, plies, merging);
        if (!reached) return plies - 1;
        if (reached->size() >= 2000) return plies;
    }
    return depth / 2;
}

}  // namespace

job::job(const cli::arguments& given)
    : root(cli::read_position(given)),
      depth(cli::read_depth(given)),
      merging{.routes = given.has("routes"), .symmetry = given.has("symmetry")},
      split(given.has("split") ? static_cast<int>(*given.integer("split", 0, depth))
                               : default_split(root, depth, merging)) {
    auto reached = frontier(root, split, merging);
    if (!reached) throw cli::usage_error("--split is too deep: " + reached.error().message());
    units = *std::move(reached);
}

checkpoint_format job::format() const {
    std::uint64_t digest = digest_of("");
    for (const auto& unit : units) {
        digest = digest_of(to_string(unit.position) + ' ' + to_string(unit.lines) + '\n', digest);
    }
    return {{{"game", std::string(root.info().name)},
             {"position", to_string(root)},
             {"rules", names_of(house_rules_of(root))},
             {"depth", std::to_string(depth)},
             {"routes", merging.routes ? "yes" : "no"},
             {"symmetry", merging.symmetry ? "yes" : "no"},
             {"split", std::to_string(split)},
             {"frontier", std::to_string(digest)}},
            units.size()};
}

std::string job::request(std::size_t unit) const {
    return std::to_string(depth - split) + ' ' + to_string(units[unit].position);
}

unit_counter::unit_counter(const cli::arguments& given)
    : root_(cli::read_position(given)),
      table_(cli::make_table(given)),
      threads_(cli::read_threads(given)),
      routes_(given.has("routes")),
      symmetry_(given.has("symmetry")) {}

finished_unit unit_counter::count(const std::string& request) {
    const std::string text = request.substr(request.find(' ') + 1);
    const any_position position = *root_.variant().parse(text, {.house = house_rules_of(root_)});
    const deep_perft_options chosen{
        .routes = routes_, .threads = threads_, .table = table_ ? &*table_ : nullptr, .symmetry = symmetry_};

    const auto started = std::chrono::steady_clock::now();
    const uint128 nodes = deep_perft(position, std::stoi(request), chosen)->nodes;
    const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - started;
    return {nodes, static_cast<std::uint64_t>(taken.count())};
}

}  // namespace hopstone::perft_mpi
