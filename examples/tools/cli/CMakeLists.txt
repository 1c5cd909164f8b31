add_library(hopstone-commands OBJECT
    demo.cpp game_report.cpp games.cpp main.cpp moves.cpp show.cpp terminal.cpp
    analysing/analyse.cpp analysing/judge.cpp analysing/position_report.cpp analysing/record_report.cpp
    counting/diff.cpp counting/perft.cpp counting/printed_count.cpp counting/suite.cpp
    match/match.cpp match/match_record.cpp match/opening_file.cpp match/openings.cpp
    match/schedule.cpp match/standings.cpp match/statistics.cpp
    playing/dxp.cpp playing/dxp_game.cpp playing/hub.cpp playing/hub_player.cpp playing/perfect_play.cpp
    playing/play.cpp playing/player.cpp playing/referee.cpp
    records/convert.cpp records/record_files.cpp records/record_log.cpp records/replay.cpp
    system/child_process.cpp system/input_file.cpp system/interruption.cpp system/output_file.cpp
    system/standard_streams.cpp
    ../../bots/hub_engine.cpp)
target_link_libraries(hopstone-commands
    PUBLIC hopstone-bots hopstone-tables hopstone-games Threads::Threads PRIVATE hopstone-tools-common hopstone-warnings)

# The positions of `--suite`, as a string for each line.
set(suite ${PROJECT_SOURCE_DIR}/tests/data/perft.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${suite})
file(READ ${suite} lines)
string(REGEX REPLACE "([^\r\n]+)" "R\"(\\1)\"," lines "${lines}")
file(CONFIGURE OUTPUT suite/own_suite.inc CONTENT "@lines@" @ONLY)
target_include_directories(hopstone-commands PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/suite)

if(WIN32)
    target_link_libraries(hopstone-commands PUBLIC ole32 uuid)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(hopstone-commands PUBLIC Iconv::Iconv)
endif()

# The hot loops are in hopstone-games. Here it is the time to compile that counts.
set_target_properties(hopstone-commands PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The macros of windows.h stay out of that unit.
set_source_files_properties(system/input_file.cpp system/standard_streams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    target_compile_options(hopstone-commands PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

include(${PROJECT_SOURCE_DIR}/.cmake/libuv.cmake)
add_library(hopstone-channel STATIC $<IF:$<TARGET_EXISTS:hopstone-libuv>,system/libuv_channel.cpp,system/no_channel.cpp>)
target_link_libraries(hopstone-channel PRIVATE hopstone::hopstone $<TARGET_NAME_IF_EXISTS:hopstone-libuv> hopstone-warnings)

add_executable(hopstone-cli)
target_link_libraries(hopstone-cli PRIVATE hopstone-commands hopstone-channel)
set_target_properties(hopstone-cli PROPERTIES OUTPUT_NAME hopstone)
