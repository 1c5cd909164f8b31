#include "record_files.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include <hopstone/record/reader.hpp>
#include <hopstone/text/printable.hpp>

#include "position_flags.hpp"

namespace hopstone::cli {

std::string record_game(const arguments& given) {
    const std::optional<std::string> name = given.text("game");
    return name ? std::string(variant_named(*name).info().name) : "";
}

void for_each_record(const std::string& file, const arguments& given, const std::function<void(const record&)>& visit) {
    const bool is_input = file == "-";
    std::ifstream opened;
    if (!is_input) opened.open(file, std::ios::binary);
#ifdef _WIN32
    if (is_input) _setmode(_fileno(stdin), _O_BINARY);
#endif
    std::istream& stream = is_input ? std::cin : opened;

    if (is_input || opened.is_open()) {
        record_reader reader(stream, given.has("strict") ? reading::strict : reading::lenient);
        bool empty = true;
        for (; const std::optional<record> game = reader.next(); empty = false) visit(*game);
        if (!stream.bad() && !(is_input && std::ferror(stdin) != 0)) {
            if (empty) print_diagnostic(file, "warning", {.message = "the file holds no games"});
            return;
        }
    }
    const std::string cause = "the file cannot be read: " + std::generic_category().message(errno);
    visit({.error = diagnostic{0, 0, errc::not_available, cause}});
}

void print_diagnostic(const std::string& file, std::string_view severity, const diagnostic& fault) {
    std::string text = file;
    if (fault.game != 0) text += ':' + std::to_string(fault.line) + ": game " + std::to_string(fault.game);
    text.append(": ").append(severity).append(": ").append(fault.message);
    std::cerr << printable(text) + '\n';
}

}  // namespace hopstone::cli
