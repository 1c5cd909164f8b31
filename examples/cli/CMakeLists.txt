# Flags, JSON and progress, which the other programs share with the command.
find_package(Threads REQUIRED)
add_library(hopstone-cli-frame STATIC arguments.cpp json.cpp position_flags.cpp program.cpp progress_line.cpp)
target_include_directories(hopstone-cli-frame INTERFACE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(hopstone-cli-frame PUBLIC hopstone-games Threads::Threads PRIVATE hopstone-warnings)
target_compile_definitions(hopstone-cli-frame PUBLIC HOPSTONE_VERSION="${PROJECT_VERSION}")
set_target_properties(hopstone-cli-frame PROPERTIES UNITY_BUILD ON)

add_executable(hopstone-cli
    child_process.cpp
    descriptor.cpp
    diff.cpp
    convert.cpp
    game_report.cpp
    games.cpp
    main.cpp
    moves.cpp
    output_file.cpp
    perft.cpp
    printed_count.cpp
    record_files.cpp
    replay.cpp
    show.cpp
    terminal.cpp
    demo.cpp
    dxp.cpp
    dxp_game.cpp
    hub.cpp
    hub_player.cpp
    match.cpp
    play.cpp
    player.cpp
    referee.cpp
    tcp.cpp
)
target_link_libraries(hopstone-cli PRIVATE hopstone-cli-frame hopstone-hub-engine hopstone-warnings)

# The hot loops are in hopstone-games. Here it is the time to compile that counts.
set_target_properties(hopstone-cli PROPERTIES OUTPUT_NAME hopstone UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
if(NOT MSVC)
    target_compile_options(hopstone-cli PRIVATE $<$<CONFIG:Release>:-O1>)
    target_compile_options(hopstone-cli-frame PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
