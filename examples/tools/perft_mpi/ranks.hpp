#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "checkpoint.hpp"

// All that is MPI. Rank 0 hands out units and the others count them. Nobody spins while waiting.

namespace hopstone::perft_mpi {

/// MPI itself, for the life of the program. At its end rank 0 dismisses the others.
class mpi_session {
public:
    mpi_session(int& argc, char**& argv);
    mpi_session(const mpi_session&) = delete;
    mpi_session& operator=(const mpi_session&) = delete;
    ~mpi_session();
};

int own_rank();
int rank_count();
/// Ends all ranks at once.
void abort_all_ranks();

/// Rank 0's view of the others.
class worker_pool {
public:
    worker_pool();
    worker_pool(const worker_pool&) = delete;
    worker_pool& operator=(const worker_pool&) = delete;
    /// Waits for the units that are still out.
    ~worker_pool();

    [[nodiscard]] bool has_idle() const { return !idle_.empty(); }
    [[nodiscard]] bool has_busy() const { return !unit_of_.empty(); }

    /// Precondition: `has_idle()`.
    void hand_out(std::size_t unit, const std::string& request);
    /// Waits for any unit. Precondition: `has_busy()`.
    std::pair<std::size_t, finished_unit> collect();

private:
    std::vector<int> idle_;
    std::map<int, std::size_t> unit_of_;
};

/// For the other ranks: the next request, or none once they are dismissed.
std::optional<std::string> await_request();
void send_answer(const finished_unit& counted);

}  // namespace hopstone::perft_mpi
