#include "ranks.hpp"

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace hopstone::perft_mpi {
namespace {

constexpr int coordinator = 0;
constexpr int only_tag = 0;

/// A blocking receive would keep a core busy.
MPI_Status await_message(int source) {
    using std::chrono::microseconds;
    MPI_Status status{};
    for (microseconds pause(10);; pause = std::min(2 * pause, microseconds(1000))) {
        int arrived = 0;
        // The first probe may only take a message in, and the second then finds it.
        for (int probes = 0; probes < 2 && arrived == 0; ++probes) {
            MPI_Iprobe(source, only_tag, MPI_COMM_WORLD, &arrived, &status);
        }
        if (arrived != 0) return status;
        std::this_thread::sleep_for(pause);
    }
}

void send_request(int rank, const std::string& text) {
    MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, rank, only_tag, MPI_COMM_WORLD);
}

}  // namespace

mpi_session::mpi_session(int& argc, char**& argv) {
    int granted = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &granted);
}

mpi_session::~mpi_session() {
    for (int rank = 1; own_rank() == coordinator && rank < rank_count(); ++rank) send_request(rank, "");
    MPI_Finalize();
}

int own_rank() {
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int rank_count() {
    int ranks = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    return ranks;
}

void abort_all_ranks() { MPI_Abort(MPI_COMM_WORLD, 1); }

worker_pool::worker_pool() {
    for (int rank = rank_count() - 1; rank > coordinator; --rank) idle_.push_back(rank);
}

worker_pool::~worker_pool() {
    while (has_busy()) collect();
}

void worker_pool::hand_out(std::size_t unit, const std::string& request) {
    send_request(idle_.back(), request);
    unit_of_[idle_.back()] = unit;
    idle_.pop_back();
}

std::pair<std::size_t, finished_unit> worker_pool::collect() {
    const int rank = await_message(MPI_ANY_SOURCE).MPI_SOURCE;
    std::uint64_t words[3]{};
    MPI_Recv(words, 3, MPI_UINT64_T, rank, only_tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    idle_.push_back(rank);
    return {unit_of_.extract(rank).mapped(), {{words[0], words[1]}, words[2]}};
}

std::optional<std::string> await_request() {
    const MPI_Status status = await_message(coordinator);
    int size = 0;
    MPI_Get_count(&status, MPI_CHAR, &size);
    std::string text(static_cast<std::size_t>(size), '\0');
    MPI_Recv(text.data(), size, MPI_CHAR, coordinator, only_tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return text.empty() ? std::nullopt : std::optional(text);
}

void send_answer(const finished_unit& counted) {
    const std::uint64_t words[]{counted.nodes.high(), counted.nodes.low(), counted.microseconds};
    MPI_Send(words, 3, MPI_UINT64_T, coordinator, only_tag, MPI_COMM_WORLD);
}

}  // namespace hopstone::perft_mpi
