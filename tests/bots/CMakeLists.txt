set(cli ${PROJECT_SOURCE_DIR}/examples/tools/cli)
set(statistics statistics.cpp ${cli}/match/statistics.cpp)

# The command as it is built where libuv cannot be had.
if(NOT CMAKE_CROSSCOMPILING)
    add_executable(hopstone-without-libuv ${cli}/system/no_channel.cpp)
    target_link_libraries(hopstone-without-libuv PRIVATE hopstone-commands hopstone-warnings)
    add_test(NAME bots-without-libuv COMMAND ${CMAKE_COMMAND} -DHOPSTONE=$<TARGET_FILE:hopstone-without-libuv>
                                             -P ${CMAKE_CURRENT_SOURCE_DIR}/without_libuv.cmake)
    set(programs hopstone-without-libuv)
endif()

# The tests of the commands run them from a POSIX shell, through libuv.
if(NOT UNIX OR CMAKE_CROSSCOMPILING OR NOT TARGET hopstone-libuv)
    message(STATUS "The tests of matches, engines and DXP are left out: they need libuv and a POSIX shell")
    hopstone_add_test(bots search.cpp blockers.cpp levels.cpp scores.cpp ${statistics} LINK hopstone-bots NEEDS ${programs})
    return()
endif()

hopstone_add_test(bots search.cpp blockers.cpp levels.cpp scores.cpp ${statistics} dxp.cpp hub.cpp match.cpp openings.cpp play.cpp
                  ${cli}/system/child_process.cpp LINK hopstone-bots hopstone-channel NEEDS hopstone-cli my-bot ${programs})
target_compile_definitions(test-bots PRIVATE HOPSTONE_PROGRAMS="${PROJECT_BINARY_DIR}")
