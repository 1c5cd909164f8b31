# The target hopstone::bots, in the checkout and in the installed package. It is built only if something links it.
# The bots work on any_position, so they are compiled once for all games.

add_library(hopstone-bots STATIC EXCLUDE_FROM_ALL
    ${CMAKE_CURRENT_LIST_DIR}/bot.cpp ${CMAKE_CURRENT_LIST_DIR}/review.cpp)
add_library(hopstone::bots ALIAS hopstone-bots)
target_include_directories(hopstone-bots PUBLIC ${CMAKE_CURRENT_LIST_DIR}/..)
target_link_libraries(hopstone-bots PUBLIC hopstone::hopstone PRIVATE $<TARGET_NAME_IF_EXISTS:hopstone-warnings>)
_hopstone_set_compile_options(hopstone-bots)
