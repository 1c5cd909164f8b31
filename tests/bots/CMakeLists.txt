set(cli ${PROJECT_SOURCE_DIR}/examples/tools/cli)
set(statistics statistics.cpp ${cli}/match/statistics.cpp)

# The tests of the commands run them from a POSIX shell.
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    hopstone_add_test(bots search.cpp blockers.cpp ${statistics} LINK hopstone-bots)
    return()
endif()

hopstone_add_test(bots search.cpp blockers.cpp ${statistics} dxp.cpp hub.cpp match.cpp openings.cpp play.cpp
                  ${cli}/system/child_process.cpp LINK hopstone-bots hopstone-channel NEEDS hopstone-cli my-bot)
target_compile_definitions(test-bots PRIVATE HOPSTONE_PROGRAMS="${PROJECT_BINARY_DIR}")

# The command as it is built with nothing installed and no network.
if(TARGET hopstone-libuv)
    set(bare ${CMAKE_CURRENT_BINARY_DIR}/bare)
    add_executable(hopstone-bare-cli)
    target_link_libraries(hopstone-bare-cli PRIVATE hopstone-commands hopstone-bare-channel)
    set_target_properties(hopstone-bare-cli PROPERTIES OUTPUT_NAME hopstone RUNTIME_OUTPUT_DIRECTORY $<1:${bare}>)
    add_dependencies(test-bots hopstone-bare-cli)
    add_test(NAME bots-without-libuv COMMAND test-bots [channel])
    set_tests_properties(bots-without-libuv PROPERTIES ENVIRONMENT HOPSTONE_OTHER_BUILD=${bare})
endif()
