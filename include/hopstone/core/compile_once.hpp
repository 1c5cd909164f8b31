#pragma once

#include <hopstone/core/detail/entry_points.hpp>

// Macros that compile a game in one source file, and not in every file that uses it. See docs/reference/build-time.md.

/// Says that another file has `HOPSTONE_INSTANTIATE_TEMPLATES` for this variant.
#define HOPSTONE_EXTERN_TEMPLATES(...) HOPSTONE_VARIANT_TEMPLATES(extern, hopstone::position<__VA_ARGS__>)
/// Compiles the position, game, move entry and texts of a variant.
#define HOPSTONE_INSTANTIATE_TEMPLATES(...) HOPSTONE_VARIANT_TEMPLATES(, hopstone::position<__VA_ARGS__>)

/// Compiles a variant for `any_position`. With `extern` before it, says that another file does.
#define HOPSTONE_COMPILE_GAME(...) \
    template const ::hopstone::detail::runtime_game& hopstone::detail::compiled_game<__VA_ARGS__>();

// hopstone_add_games writes this header. It defines HOPSTONE_GAMES, and says which templates are compiled.
#ifdef HOPSTONE_GAMES_HEADER
#include HOPSTONE_GAMES_HEADER
#endif
