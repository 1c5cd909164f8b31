#include "checkpoint.hpp"

#include <algorithm>

#include <hopstone/core/detail/scanner.hpp>

namespace hopstone::perft_mpi {
namespace {

constexpr std::string_view signature = "hopstone-perft-checkpoint ";
constexpr std::string_view version = "1";

/// Takes a text's start, up to a separator or the end.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// A file that has been through an editor or another system may have CRLF or trailing blanks.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = take_until(text, '\n');
    return line.substr(0, line.find_last_not_of("\r \t") + 1);
}

error foreign_header(std::size_t number, std::string_view found, std::string_view wanted) {
    if (number == 1 && !found.starts_with(signature)) return error(errc::syntax, "it is not a checkpoint");
    if (number == 1) {
        return error(errc::not_available, "it has version ", detail::quote(found.substr(signature.size())),
                     ", and this program reads version ", version);
    }
    const std::string_view name = wanted.substr(0, wanted.find(' '));
    return error(errc::bad_position, "line ", number, ": it is of a job with another ", name, ": it has ",
                 detail::quote(found), ", and this job has ", detail::quote(wanted));
}

}  // namespace

std::uint64_t digest_of(std::string_view text, std::uint64_t so_far) {
    for (const char letter : text) so_far = (so_far ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    return so_far;
}

checkpoint_format::checkpoint_format(const std::vector<std::pair<std::string, std::string>>& fields, std::size_t units)
    : header_(std::string(signature) + std::string(version) + '\n'), units_(units) {
    for (const auto& [name, value] : fields) header_ += name + ' ' + value + '\n';
    header_ += "units " + std::to_string(units) + '\n';
    job_digest_ = digest_of(header_);
}

/// The sum covers the header too, so a line from another job fails it.
std::string checkpoint_format::with_check_sum(const std::string& numbers) const {
    return numbers + ' ' + std::to_string(digest_of(numbers, job_digest_));
}

std::string checkpoint_format::line(std::size_t unit, const finished_unit& counted) const {
    return with_check_sum(std::to_string(unit) + ' ' + to_string(counted.nodes) + ' ' +
                          std::to_string(counted.microseconds)) +
           '\n';
}

std::optional<std::pair<std::size_t, finished_unit>> checkpoint_format::read_unit(std::string_view written) const {
    std::string_view rest = written;
    const std::optional<uint128> unit = uint128::parse(take_until(rest, ' '));
    const std::optional<uint128> nodes = uint128::parse(take_until(rest, ' '));
    const std::optional<uint128> microseconds = uint128::parse(take_until(rest, ' '));
    if (!unit || !nodes || !microseconds || *unit >= units_) return std::nullopt;
    const std::pair found{static_cast<std::size_t>(unit->low()), finished_unit{*nodes, microseconds->low()}};
    if (line(found.first, found.second) != std::string(written) + '\n') return std::nullopt;
    return found;
}

result<checkpoint> checkpoint_format::read(std::string_view text) const {
    checkpoint found;
    if (text.size() < header_.size() && header_.starts_with(text)) return found;

    std::string_view rest = text.substr(0, text.rfind('\n') + 1);
    found.intact = rest.size();
    if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
    std::size_t number = 0;
    for (std::string_view header = header_; !header.empty();) {
        const std::string_view wanted = take_line(header);
        const std::string_view written = take_line(rest);
        ++number;
        if (written != wanted) return foreign_header(number, written, wanted);
    }
    while (!rest.empty()) {
        const std::string_view written = take_line(rest);
        ++number;
        if (const auto unit = read_unit(written)) {
            if (found.finished.insert(*unit).first->second.nodes == unit->second.nodes) continue;
            return error(errc::bad_position, "line ", number, ": unit ", unit->first, " has two different counts");
        }
        if (!written.empty()) found.damaged_lines.push_back(number);
    }
    return found;
}

}  // namespace hopstone::perft_mpi
