if(NOT TARGET hopstone-zstd)
    message(STATUS "Without zstd the endgame tables are not tested")
    return()
endif()

find_package(Threads REQUIRED)
hopstone_add_test(tables bots.cpp captures.cpp files.cpp play.cpp values.cpp
                  OPTIMISE LINK hopstone-bots hopstone-table-builder Threads::Threads)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_dependencies(test-tables hopstone-solve)
    add_test(NAME tables-command COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:hopstone-solve>)
endif()
