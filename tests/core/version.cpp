#include <string>
#include <type_traits>

#include <hopstone/core/error.hpp>

#include <support/catch.hpp>

static_assert(HOPSTONE_VERSION_MAJOR == 1 && std::is_same_v<hopstone::error, hopstone::v1::error>);

TEST_CASE("the headers have the package's version") {
    CHECK(std::to_string(HOPSTONE_VERSION_MAJOR) + '.' + std::to_string(HOPSTONE_VERSION_MINOR) + '.' +
              std::to_string(HOPSTONE_VERSION_PATCH) ==
          PROJECT_VERSION);
}
