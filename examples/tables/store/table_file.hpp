#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tables/model/layout.hpp>
#include <tables/tables.hpp>

// The file of one table. docs/reference/endgame-tables.md describes the format.

namespace hopstone::tables {

/// Rows are packed in blocks of so many, which are unpacked one by one.
inline constexpr std::uint64_t rows_per_block = 1 << 15;

/// The size of a table, as its `layout` has it.
struct table_shape {
    /// One if the colours fold and both sides have the same pieces: Black's turn is then White's, mirrored.
    int movers;
    std::uint64_t rows;
    std::size_t plane_bytes;

    /// Precondition: `can_be_numbered(game, count)`.
    template <std::size_t Words>
    static table_shape of(const geometry<Words>& board, const material& count) {
        const layout<Words> numbering(board, count);
        const int movers = !board.mirror.empty() && count == count.colours_swapped() ? 1 : 2;
        return {movers, static_cast<std::uint64_t>(movers) * numbering.rows_per_mover(), numbering.plane_bytes()};
    }

    [[nodiscard]] std::size_t blocks() const {
        return static_cast<std::size_t>((rows + rows_per_block - 1) / rows_per_block);
    }
    [[nodiscard]] std::size_t rows_in(std::size_t block) const {
        return static_cast<std::size_t>(std::min(rows_per_block, rows - block * rows_per_block));
    }
    [[nodiscard]] std::uint64_t unpacked_bytes() const { return rows * 2 * plane_bytes; }
};

/// All that a table's values depend on, as a line of text: the board, and the rules of moving and winning.
std::string rules_of(const draughts::definition& game);

inline constexpr std::string_view table_extension = ".table";

/// Such as "KKM-KM.table".
std::string file_name(const material& count);

/// A table's packed blocks, in memory.
class table_file {
public:
    /// The bytes of a file with these packed blocks.
    static std::string write(const draughts::definition& game, const material& count,
                             std::span<const std::string> blocks);

    /// Checks that the bytes are a whole table of this game and material. Fails as `endgame_tables::open` does.
    static result<table_file> read(std::string_view bytes, const draughts::definition& game, const material& count,
                                   const table_shape& shape);

    [[nodiscard]] const material& count() const { return count_; }
    [[nodiscard]] const table_shape& shape() const { return shape_; }

    /// The rows of a block. Throws `bad_result` if it is malformed, which the checksum rules out unless it is forged
    /// too.
    [[nodiscard]] std::unique_ptr<std::uint8_t[]> unpack(std::size_t block) const;

private:
    /// A part of the content.
    struct extent {
        std::size_t start;
        std::size_t size;
    };

    table_file(const material& count, const table_shape& shape, std::string content)
        : count_(count), shape_(shape), content_(std::move(content)) {}

    material count_;
    table_shape shape_;
    std::string content_;
    std::vector<extent> blocks_;
};

using table_files = std::vector<std::shared_ptr<const table_file>>;

/// Null if it is not among them.
inline std::shared_ptr<const table_file> find_table(const table_files& files, const material& count) {
    const auto found =
        std::find_if(files.begin(), files.end(), [&](const auto& file) { return file->count() == count; });
    return found != files.end() ? *found : nullptr;
}

}  // namespace hopstone::tables
