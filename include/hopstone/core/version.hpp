#pragma once

#define HOPSTONE_VERSION_MAJOR 1
#define HOPSTONE_VERSION_MINOR 1
#define HOPSTONE_VERSION_PATCH 0

namespace hopstone {
/// 1.0's inline namespace, which hid every definition from Universal Ctags.
namespace v1 = ::hopstone;  // NOLINT(misc-unused-alias-decls)
}  // namespace hopstone
