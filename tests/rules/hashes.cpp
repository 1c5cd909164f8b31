// Users store hashes, so these must never change. They were worked out apart from the library, from the formula in
// docs/reference/promises.md.

#include <rules/helpers.hpp>

using namespace hopstone;

TEST_CASE("hashes have their documented values") {
    CHECK(test::position("international", "W:W31-50:B1-20").hash() == 0xBE27598BFC70655FU);
    CHECK(test::position("international", "B:WK2,28:B19,K50").hash() == 0xED7129B1BB3DE6F2U);
    CHECK(test::position("canadian", "W:WK72:B1").hash() == 0x92CA522ED9FA21AFU);
    CHECK(test::position("russian", "B:Wa1:BKb8").hash() == 0xFE9515B0A41D1FCCU);
    CHECK(test::position("frisian", "W:WK28,45:BK3,6:+103+228").hash() == 0xDD21154861E77FFAU);
    CHECK(test::position("star", "S:N1-10:S112-121").hash() == 0x79CF5D8722D24274U);
    CHECK(test::position("star", "NE:NE20-23,33-35,45,46,56:S112-121:NW11-14,24-26,36,37,47").hash() ==
          0x340C23B8BF4B662DU);
    CHECK(test::position("star-81", "N:N1-10:S112-121").hash() == 0x07202273F84A69F4U);
    CHECK(test::position("halma-8", "SE:NW1-4,9-11,17,18,25:SE40,47,48,54-56,61-64").hash() == 0xCA48DE0A10724C23U);
}

TEST_CASE("a position has one hash, however it was reached") {
    const any_position start = find_variant("star")->start();
    const any_position one = test::played(start, "112-103 7-15 115-107");
    const any_position other = test::played(start, "115-107 7-15 112-103");
    CHECK(one == other);
    CHECK(one.hash() == other.hash());
    CHECK(one.hash() != start.hash());
}
