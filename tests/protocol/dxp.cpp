#include <string>
#include <utility>
#include <vector>

#include <hopstone/protocol/dxp.hpp>
#include <hopstone/runtime/registry.hpp>

#include <support/catch.hpp>

using namespace hopstone;

namespace {

const std::string padded_name = "Ann" + std::string(29, ' ');

cell square(int number) { return cell(number - 1); }

/// Each message's bytes, or "!" for a fault.
std::string decode_in_pieces(const std::string& bytes, std::size_t piece_size) {
    dxp::decoder decoder;
    std::string found;
    for (std::size_t at = 0; at < bytes.size(); at += piece_size) {
        decoder.feed(bytes.substr(at, piece_size));
        while (const auto message = decoder.next()) found += *message ? *dxp::encode(**message) : "!";
    }
    return found;
}

}  // namespace

TEST_CASE("each DXP message has its published form") {
    draughts::setup placed{.to_move = draughts::black};
    placed.put(square(1), {.player = draughts::white, .king = true});
    placed.put(square(2), {.player = draughts::black});
    placed.put(square(50), {.player = draughts::white});

    const std::vector<std::pair<std::string, dxp::message>> examples{
        {"R01" + padded_name + "W060065A", dxp::game_request{"Ann", draughts::white, 60, 65}},
        {"R01" + padded_name + "Z1.5000A", dxp::game_request{"Ann", draughts::black, 1.5}},
        {"R02" + padded_name + "Z.25000BZWz" + std::string(47, 'e') + 'w',
         dxp::game_request{"Ann", draughts::black, 0.25, 0, placed, 2}},
        {'A' + padded_name + '2', dxp::game_reply{"Ann", dxp::game_answer::not_this_game}},
        {"M001205250412202223", dxp::move{12, square(5), square(25), {square(22), square(12), square(23), square(20)}}},
        {"M0000322800", dxp::move{0, square(32), square(28)}},
        {"E31", dxp::game_end{dxp::ending::i_win, true}},
        {"CGood luck", dxp::chat{"Good luck"}},
        {"B005Z", dxp::back_request{5, draughts::black}},
        {"K2", dxp::back_reply{dxp::back_answer::declined}},
    };
    for (const auto& example : examples) {
        INFO(example.first);
        CHECK((*dxp::parse_message(example.first) == example.second));
        CHECK(*dxp::encode(example.second) == example.first + '\0');
    }
    CHECK((*dxp::parse_message("M001205250422122320") == examples[4].second));
}

TEST_CASE("a bad DXP message is refused with its place") {
    const std::vector<std::pair<std::string, std::size_t>> faults{
        {"", 0},
        {"X", 0},
        {"M0000512800", 5},
        {"M00003228", 9},
        {"M00003228011", 11},
        {"M00003228021919", 13},
        {"M0000322821", 9},
        {"E40", 1},
        {"E001", 3},
        {"B000W", 1},
        {"B001B", 4},
        {"AAnn0", 5},
        {"R01" + padded_name + "W..5000A", 36},
        {"R01" + padded_name + "W001000BWeb" + std::string(48, 'e'), 45}};
    for (const auto& fault : faults) {
        INFO(fault.first);
        const result<dxp::message> read = dxp::parse_message(fault.first);
        REQUIRE_FALSE(read);
        CHECK(read.error().offset() == fault.second);
    }
}

TEST_CASE("what DXP cannot carry is cut or refused, and never breaks the framing") {
    CHECK(*dxp::encode(dxp::chat{std::string("a\0E00\n", 6)}) == std::string("Ca?E00?\0", 8));
    CHECK(dxp::encode(dxp::chat{std::string(500, 'a')})->size() == 128);
    CHECK(*dxp::encode(dxp::game_reply{std::string(40, 'n')}) == 'A' + std::string(32, 'n') + '0' + '\0');
    CHECK(dxp::encode(dxp::game_request{.minutes = 1000}).error().code() == errc::too_large);
    CHECK_FALSE(dxp::encode(dxp::game_request{.minutes = -1}));
    CHECK_FALSE(dxp::encode(dxp::move{0, square(51), square(1)}));
    CHECK_FALSE(dxp::encode(dxp::back_request{1000}));
}

TEST_CASE("the DXP decoder copes with split and joined reads") {
    const std::string good = std::string("M0000322800") + '\0' + 'C' + std::string(126, 'a') + '\0';
    const std::string end = std::string("E00") + '\0';
    const std::string bytes = good + 'C' + std::string(400, 'a') + '\0' + end + '\0' + "K9" + '\0' + end + "M00";
    for (const std::size_t piece_size : {1U, 2U, 5U, 12U, 127U, 128U, 1000U}) {
        CHECK(decode_in_pieces(bytes, piece_size) == good + '!' + end + '!' + end);
    }
    CHECK(decode_in_pieces(std::string(128, 'C'), 1) == "!");
}

TEST_CASE("a DXP move is matched by its victims") {
    const any_position position = *find_variant("international")->parse("W:WK4:B13,20,32,37");
    const any_move move = *parse_move(position, "4x31x42x15");
    CHECK(*dxp::encode(dxp::write_move(move, 7)) == std::string("M0007041503132037") + '\0');
    CHECK(*dxp::read_move(position, std::get<dxp::move>(*dxp::parse_message("M0000041503372013"))) == move);
    CHECK_FALSE(dxp::read_move(position, std::get<dxp::move>(*dxp::parse_message("M00000415023720"))));
}
