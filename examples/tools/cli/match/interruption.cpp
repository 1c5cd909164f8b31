#include "interruption.hpp"

#include <atomic>
#include <csignal>
#include <iostream>

namespace hopstone::cli {
namespace {

#ifdef _WIN32
constexpr int interrupting_signals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
constexpr int interrupting_signals[] = {SIGINT, SIGTERM, SIGHUP};
#endif

std::atomic<int> deferred_signal = 0;

void defer_signal(int signal) {
    deferred_signal = signal;
    std::signal(signal, defer_signal);  // Windows forgets a handler once it has run.
}

}  // namespace

void defer_interruptions() {
    for (const int signal : interrupting_signals) {
        if (std::signal(signal, defer_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

bool is_interrupted() { return deferred_signal != 0; }

void obey_interruption() {
    if (!is_interrupted()) return;
    std::cout.flush();
    std::signal(deferred_signal, SIG_DFL);
    std::raise(deferred_signal);
}

}  // namespace hopstone::cli
