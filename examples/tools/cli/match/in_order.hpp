#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace hopstone::cli {

/// Calls `work(0)`, `work(1)` and so on at once, and waits for all. The first to throw sets `stop`, and is passed on.
template <class Work>
void in_parallel(std::size_t threads, std::atomic<bool>& stop, Work work) {
    std::exception_ptr failure;
    const auto guarded = [&](const auto& act, std::size_t number) {
        try {
            act(number);
        } catch (...) {
            if (!stop.exchange(true)) failure = std::current_exception();
        }
    };
    std::vector<std::future<void>> others;
    const auto start = [&](std::size_t number) {
        others.push_back(std::async(std::launch::async, [&, number] { guarded(work, number); }));
    };
    for (std::size_t number = 1; number < threads; ++number) guarded(start, number);
    guarded(work, 0);
    others.clear();
    if (failure) std::rethrow_exception(failure);
}

/// Does the jobs that `next()` gives, by `work(thread, job)`, until it gives none or `stop` is set. `take` gets the
/// results in the order of the jobs, however long each took. Only `work` runs on two threads at once.
template <class Next, class Work, class Take>
void in_order(std::size_t threads, std::atomic<bool>& stop, Next next, Work work, Take take) {
    using job_type = typename std::invoke_result_t<Next>::value_type;
    std::mutex turn;
    std::map<std::int64_t, std::invoke_result_t<Work, std::size_t, job_type>> waiting;
    std::int64_t given = 0;
    std::int64_t taken = 0;
    in_parallel(threads, stop, [&](std::size_t thread) {
        std::unique_lock alone(turn);
        while (!stop) {
            std::optional<job_type> job = next();
            if (!job) return;
            const std::int64_t number = given++;
            alone.unlock();
            auto result = work(thread, std::move(*job));
            alone.lock();
            waiting.emplace(number, std::move(result));
            for (; !stop && waiting.contains(taken); ++taken) take(waiting.extract(taken).mapped());
        }
    });
}

}  // namespace hopstone::cli
