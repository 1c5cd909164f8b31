add_library(hopstone-commands OBJECT
    demo.cpp game_report.cpp games.cpp main.cpp moves.cpp show.cpp terminal.cpp
    counting/diff.cpp counting/perft.cpp counting/printed_count.cpp
    match/interruption.cpp match/match.cpp match/match_record.cpp match/opening_file.cpp match/openings.cpp
    match/schedule.cpp match/standings.cpp match/statistics.cpp
    playing/dxp.cpp playing/dxp_game.cpp playing/hub.cpp playing/hub_player.cpp playing/play.cpp playing/player.cpp
    playing/referee.cpp
    records/convert.cpp records/record_files.cpp records/record_log.cpp records/replay.cpp
    system/child_process.cpp system/output_file.cpp
    ../../bots/hub_engine.cpp)
target_link_libraries(hopstone-commands
    PUBLIC hopstone-bots hopstone-games Threads::Threads PRIVATE hopstone-tools-common hopstone-warnings)

# The hot loops are in hopstone-games. Here it is the time to compile that counts.
set_target_properties(hopstone-commands PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC)
    target_compile_options(hopstone-commands PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# The way to engines and DXP peers is libuv, or else the system's own calls.
include(${PROJECT_SOURCE_DIR}/.cmake/libuv.cmake)
add_library(hopstone-bare-channel STATIC EXCLUDE_FROM_ALL system/descriptor.cpp)
target_link_libraries(hopstone-bare-channel PRIVATE hopstone::hopstone hopstone-warnings)
if(TARGET hopstone-libuv)
    add_library(hopstone-channel STATIC system/libuv_channel.cpp)
    target_link_libraries(hopstone-channel PRIVATE hopstone::hopstone hopstone-libuv hopstone-warnings)
else()
    add_library(hopstone-channel ALIAS hopstone-bare-channel)
endif()

add_executable(hopstone-cli)
target_link_libraries(hopstone-cli PRIVATE hopstone-commands hopstone-channel)
set_target_properties(hopstone-cli PROPERTIES OUTPUT_NAME hopstone)
