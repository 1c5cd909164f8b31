#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include <hopstone/hopstone.hpp>

// The benchmarks that every game gets. `items_per_second` counts calls, or plies in a playout, or nodes in perft.

namespace hopstone::bench {

/// A Halma game between random players would never end.
inline constexpr int longest_playout = 200;

template <class P>
struct sample {
    P position;
    typename P::move_type move;
    std::uint64_t hash;
};

/// Positions from seeded random games, shuffled: far more than a branch predictor can learn.
template <class P>
std::vector<sample<P>> varied_positions(const P& start) {
    constexpr std::size_t wanted = 20'000;
    random_source random(1);
    std::vector<sample<P>> samples;
    while (samples.size() < wanted) {
        P position = start;
        for (int ply = 0; ply < longest_playout && position.has_move(); ++ply) {
            samples.push_back({position, *position.random_move(random), position.hash()});
            std::swap(samples.back(), samples[random() % samples.size()]);
            position = position.after_unchecked(*position.random_move(random));
        }
    }
    return samples;
}

template <class P>
class suite {
public:
    suite(std::string name, const P& start) : name_(std::move(name)), start_(start) {}

    /// Registers GAME/list/ISA, GAME/count/ISA, GAME/play and so on.
    void add_all(int perft_depth) const {
        isa::for_each_supported([&](auto path) {
            const std::string suffix = '/' + std::string(path.name);
            add("list" + suffix,
                [path](const sample<P>& at) { benchmark::DoNotOptimize(at.position.legal_moves(path).data()); });
            add("count" + suffix,
                [path](const sample<P>& at) { benchmark::DoNotOptimize(at.position.count_moves(path)); });
        });
        add("captures", [](const sample<P>& at) { benchmark::DoNotOptimize(at.position.captures().size()); });
        add("is_legal", [](const sample<P>& at) { benchmark::DoNotOptimize(at.position.is_legal(at.move)); });
        add("play", [](const sample<P>& at) {
            P next = at.position.after_unchecked(at.move);
            benchmark::DoNotOptimize(&next);
        });
        add("hash", [](const sample<P>& at) { benchmark::DoNotOptimize(at.position.hash()); });
        add("hash_after",
            [](const sample<P>& at) { benchmark::DoNotOptimize(at.position.hash_after(at.hash, at.move)); });
        add("random_move", [random = random_source(2)](const sample<P>& at) mutable {
            benchmark::DoNotOptimize(at.position.random_move(random));
        });

        add_playout("playout", [](const P& position, random_source& random) { return position.random_move(random); });
        add_playout("playout_by_list", [](const P& position, random_source& random) {
            const auto moves = position.legal_moves();
            return moves.empty() ? std::nullopt : std::optional(moves[(random() >> 32) * moves.size() >> 32]);
        });
        add_perft("perft/count", perft_depth, leaves::count);
        add_perft("perft/list", perft_depth, leaves::list);
        add_perft("perft/play", perft_depth, leaves::play);
    }

private:
    /// `round` does some work and returns how many items that was.
    void add_rounds(const std::string& what, const std::function<std::uint64_t()>& round) const {
        benchmark::RegisterBenchmark((name_ + '/' + what).c_str(), [round](benchmark::State& state) {
            round();
            std::uint64_t items = 0;
            for ([[maybe_unused]] auto iteration : state) items += round();
            state.SetItemsProcessed(static_cast<std::int64_t>(items));
        })->Unit(benchmark::kMillisecond);
    }

    template <class Work>
    void add(const std::string& what, Work work) const {
        add_rounds(what, [work, start = start_, samples = samples_]() mutable {
            if (samples->empty()) *samples = varied_positions(start);
            for (const sample<P>& at : *samples) {
                work(at);
                benchmark::ClobberMemory();
            }
            return samples->size();
        });
    }

    template <class Choose>
    void add_playout(const std::string& what, Choose choose) const {
        add_rounds(what, [choose, start = start_, random = random_source(3)]() mutable {
            std::uint64_t plies = 0;
            for (P position = start; plies < longest_playout; ++plies) {
                const auto move = choose(position, random);
                if (!move) break;
                position = position.after_unchecked(*move);
            }
            return plies;
        });
    }

    void add_perft(const std::string& what, int depth, leaves mode) const {
        add_rounds(what, [depth, mode, start = start_, samples = samples_] {
            if (samples->empty()) *samples = varied_positions(start);
            std::uint64_t nodes = 0;
            for (std::size_t i = 0; i < 50; ++i) nodes += perft((*samples)[i].position, depth, {.leaves = mode});
            return nodes;
        });
    }

    std::string name_;
    P start_;
    /// Filled on first use, so that a filtered run starts at once.
    std::shared_ptr<std::vector<sample<P>>> samples_ = std::make_shared<std::vector<sample<P>>>();
};

template <variant V>
void add_game(int perft_depth, const std::string& suffix = "", const options& chosen = {}) {
    suite(std::string(V::name) + suffix, *hopstone::position<V>::start(chosen)).add_all(perft_depth);
}

void add_draughts_games();
void add_halma_games();

}  // namespace hopstone::bench
