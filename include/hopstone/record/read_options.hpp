#pragma once

#include <cstdint>

namespace hopstone::inline v1 {

/// What the bytes of a file mean where they are not UTF-8. The values are the numbers that Windows gives them.
enum class code_page : std::uint16_t {
    guess = 0,  ///< One of the next three, by the words that the bytes would form.
    central_european = 1250,
    cyrillic = 1251,
    western = 1252,  ///< Includes Latin-1.
    baltic = 1257,
};

struct read_options {
    /// What the grammar of PDN 3.0 does not allow is an error. Otherwise it is mended, with a warning.
    bool strict = false;
    hopstone::code_page code_page = code_page::guess;
};

}  // namespace hopstone::inline v1
