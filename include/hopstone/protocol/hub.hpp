#pragma once

// The Hub protocol, version 2, for both ends. Nothing here does I/O.

#include <hopstone/protocol/hub_level.hpp>
#include <hopstone/protocol/hub_lines.hpp>
#include <hopstone/protocol/hub_text.hpp>
