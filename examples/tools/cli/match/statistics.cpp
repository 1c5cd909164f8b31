#include "statistics.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone::cli {
namespace {

/// The sum over all pairs of a function of the pair's score, from 0 to 1.
template <class Function>
double sum_over(const pentanomial& pairs, Function term) {
    double sum = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (pairs[i] > 0) sum += static_cast<double>(pairs[i]) * term(static_cast<double>(i) / 4);
    }
    return sum;
}

/// How much log-likelihood the pairs lose if their distribution must have this mean. The best such distribution divides
/// each frequency by 1 + tilt (score - mean). The ends of the range of the tilt are where it puts weight on a double
/// win or loss that has not been seen, so a few like results prove little, and no counts need be made up.
double misfit(const pentanomial& pairs, double mean) {
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double tilt = 0;
    for (int step = 0; step < 45; ++step) {
        tilt = (low + high) / 2;
        const double slope =
            sum_over(pairs, [&](double score) { return (score - mean) / (1 + tilt * (score - mean)); });
        (slope > 0 ? low : high) = tilt;
    }
    return sum_over(pairs, [&](double score) { return std::log1p(tilt * (score - mean)); });
}

}  // namespace

std::optional<double> elo_of(double score) {
    if (score > 0 && score < 1) return 400 * std::log10(score / (1 - score));
    return std::nullopt;
}

double score_of(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }

/// Wilson's interval with the pairs' own variance. Unlike the normal one, which it approaches, it is symmetric in Elo
/// and always finite.
std::optional<double> elo_margin(const pentanomial& pairs) {
    const double count = sum_over(pairs, [](double) { return 1.0; });
    const double mean = sum_over(pairs, [](double score) { return score; }) / std::max(1.0, count);
    if (!elo_of(mean)) return std::nullopt;

    constexpr double z = 1.959964;
    const double widest = mean * (1 - mean);
    const double squares = sum_over(pairs, [&](double score) { return (score - mean) * (score - mean); });
    // The rule of three: a result that comes 3 times in n pairs can well go unseen, however alike the others are.
    const double spread = std::max(z * std::sqrt(squares * count / std::max(1.0, count - 1)), 3 * std::sqrt(widest));
    return 800 / std::log(10.0) * std::asinh(spread / count / (2 * widest));
}

double sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double sprt::log_likelihood_ratio(const pentanomial& pairs) const {
    return misfit(pairs, score_of(elo0)) - misfit(pairs, score_of(elo1));
}

std::optional<std::string_view> sprt::verdict(const pentanomial& pairs) const {
    const double ratio = log_likelihood_ratio(pairs);
    if (ratio >= upper_bound()) return "H1";
    if (ratio <= lower_bound()) return "H0";
    return std::nullopt;
}

}  // namespace hopstone::cli
