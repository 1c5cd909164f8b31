#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

// The statistics of two players. The two games of an opening are not independent, so the pair is what is counted.

namespace hopstone::cli {

/// How many pairs gave the first player 0, 1/2, 1, 3/2 and 2 points.
using pentanomial = std::array<std::int64_t, 5>;

/// On the logistic curve. A score of all or nothing has no Elo difference.
std::optional<double> elo_of(double score);
double score_of(double elo);

/// Half the width of the 95% interval round the Elo difference. None where the pairs have no Elo difference.
std::optional<double> elo_margin(const pentanomial& pairs);

/// The generalised sequential probability ratio test of H0, that the difference is `elo0`, against H1, that it is
/// `elo1`.
struct sprt {
    double elo0 = 0;
    double elo1 = 0;
    /// The chances of accepting H1 if H0 is true, and H0 if H1 is.
    double alpha = 0.05;
    double beta = 0.05;

    [[nodiscard]] double lower_bound() const;
    [[nodiscard]] double upper_bound() const;
    [[nodiscard]] double log_likelihood_ratio(const pentanomial& pairs) const;
    /// "H0" or "H1", once the ratio has reached a bound.
    [[nodiscard]] std::optional<std::string_view> verdict(const pentanomial& pairs) const;
};

}  // namespace hopstone::cli
