#include <tools/cli/counting/printed_count.hpp>

#include <support/catch.hpp>

using namespace hopstone;

TEST_CASE("a count is found in the ways that programs print one") {
    for (const char* const output :
         {"27117", "27117\r\n", "perft(5) = 27117", "1 9\n2 81\n5 27117\n", "27117 nodes in 3 ms", "27,117 nodes 3 ms",
          "{\"nodes\": 27117, \"seconds\": 2}", "31-26: 3000\n\nNodes searched: 27117\nTime: 5", "27117 in 0.25 s.",
          "info depth 5 nodes 27117 time 3", "depth=5 nodes=27117 nps=9000", "perft(5) 27117 nodes, 900 nodes/s",
          "depth 4 nodes 4265\ndepth 5 nodes 27117", "The count is 27117."}) {
        INFO(output);
        CHECK(cli::printed_count(output) == uint128(27117));
    }
    CHECK(cli::printed_count("18446744073709551616 nodes") == uint128(1, 0));
    CHECK_FALSE(cli::printed_count("no such square, 0.5 s"));
}
