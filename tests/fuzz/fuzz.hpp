#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <hopstone/text/printable.hpp>

namespace hopstone::fuzz {

inline std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

/// Stops the fuzzer, which then saves the input, unless the claim holds.
inline void require(bool holds, std::string_view claim, std::string_view evidence = {}) {
    if (holds) return;
    std::fprintf(stderr, "Not true: %.*s\n%.*s\n", static_cast<int>(claim.size()), claim.data(),
                 static_cast<int>(evidence.size()), evidence.empty() ? "" : evidence.data());
    std::abort();
}

inline void require_printable(std::string_view text, std::string_view kept = {}) {
    require(printable(text, kept) == text, "it is UTF-8, with no control character", text);
}

}  // namespace hopstone::fuzz
