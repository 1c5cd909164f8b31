#include "records.hpp"

namespace hopstone::python {
namespace {

/// A Python function from a size to bytes, as the stream that `record_reader` takes. It may return more than asked.
class python_stream {
public:
    explicit python_stream(nb::callable read_bytes) : read_bytes_(std::move(read_bytes)) {}

    python_stream& read(char* to, std::ptrdiff_t most) {
        const auto wanted = static_cast<std::size_t>(most);
        while (pending_.size() < wanted) {
            const nb::bytes piece(surviving_exit([&] { return read_bytes_(wanted); }));
            if (piece.size() == 0) break;
            pending_.append(piece.c_str(), piece.size());
        }
        count_ = pending_.copy(to, wanted);
        pending_.erase(0, count_);
        return *this;
    }

    [[nodiscard]] std::size_t gcount() const { return count_; }

private:
    nb::callable read_bytes_;
    std::string pending_;
    std::size_t count_ = 0;
};

struct stream_reader {
    stream_reader(nb::callable read_bytes, bool strict, std::optional<std::uint64_t> work_limit)
        : stream(std::move(read_bytes)),
          records(record_reader(stream, {.strict = strict, .work_limit = work_limit.value_or(0)})) {}
    stream_reader(const stream_reader&) = delete;

    python_stream stream;
    collection_reader records;
};

board_game replay_record(const record& source, nb::handle variant, std::optional<nb::list> warnings) {
    std::vector<diagnostic> found;
    result<any_game> game = load_game(source, {.game = chosen_name(variant), .warnings = warnings ? &found : nullptr});
    for (const diagnostic& warning : found) warnings->append(to_python(warning));
    return *std::move(game);
}

board_game from_pdn(nb::handle text, nb::handle variant, bool strict, std::optional<std::uint64_t> work_limit) {
    return *load_game(file_from(text),
                      {.game = chosen_name(variant), .strict = strict, .work_limit = work_limit.value_or(0)});
}

std::string to_pdn(const board_game& game, nb::handle tags) { return save_game(game, tags_from(tags)); }

nb::list comments_of(const record& source) {
    nb::list comments;
    for (const record_item& item : source.items) {
        if (item.kind == item_kind::comment) comments.append(lenient_text(item.text));
    }
    return comments;
}

}  // namespace

void bind_records(nb::module_& module, nb::class_<board_game>& board) {
    nb::class_<record>(module, "Record", "One game of a file, as text. `str` gives it as PDN.")
        .def_prop_ro("tags", tags_of)
        .def_prop_ro("comments", comments_of)
        .def_ro("number", &record::number, "Its place in the file, from 1.")
        .def_ro("line", &record::line, "Where it begins.")
        .def_prop_ro(
            "error", [](const record& self) { return self.error ? to_python(*self.error) : nb::none(); },
            "The first fault in its syntax, or None. Only `replay` checks the moves.")
        .def_prop_ro(
            "warnings", [](const record& self) { return nb::list(tuple_of(self.warnings, to_python)); },
            "What was mended in its syntax.")
        .def(
            "fitting_games",
            [](const record& self) {
                return tuple_of(fitting_games(self),
                                [](const any_variant& game) { return nb::cast(std::string(game.info().name)); });
            },
            "The names of all games in which it is legal, whichever its tags name.")
        .def("replay", replay_record, "variant"_a = nb::none(), nb::kw_only(), "warnings"_a = nb::none(),
             "A Board at the end of the main line. `variant` overrides the record's own. What was mended or guessed is "
             "added to the list `warnings`; without one, a capture that stays ambiguous is an error.")
        .def("__str__", [](const record& self) { return to_string(self); })
        .def("__repr__", [](const record& self) {
            return nb::str("<Record {} at line {}: {!r}>").format(self.number, self.line, tags_of(self));
        });

    nb::class_<stream_reader>(module, "_RecordReader")
        .def(nb::init<nb::callable, bool, std::optional<std::uint64_t>>(), "read"_a, "strict"_a, "work_limit"_a.none())
        .def("next", [](stream_reader& self) { return self.records.next(); });

    board.def("pdn", to_pdn, "tags"_a = nb::none(), "The game as PDN or a Halma record, with any further tags.")
        .def_static("from_pdn", from_pdn, "text"_a, "variant"_a = nb::none(), nb::kw_only(), "strict"_a = false,
                    "work_limit"_a = nb::none(),
                    "A Board at the end of the one game in a text. `read_records` reads files of many.")
        .def(
            "result", [](const board_game& self) { return std::string(to_record(self).tag("Result")); },
            "The Result tag of `pdn()`, such as '2-0', '1/2-1/2' or '*'. The first mover's score comes first.");
}

}  // namespace hopstone::python
