#pragma once

// The library's version. The major number is also that of the inline namespace, `hopstone::v1`.
#define HOPSTONE_VERSION_MAJOR 1
#define HOPSTONE_VERSION_MINOR 0
#define HOPSTONE_VERSION_PATCH 0
