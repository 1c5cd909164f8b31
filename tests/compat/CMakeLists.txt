# The frozen programs of each version. They get no warning flags, since a new warning must not call for an edit.
set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/1.0)
set(added ${CMAKE_CURRENT_SOURCE_DIR}/1.1)
add_custom_target(test-compat)
add_dependencies(hopstone-tests test-compat)

function(add_compat_test name script)
    add_test(NAME compat-${name} COMMAND ${CMAKE_COMMAND} ${ARGN} -P ${script})
endfunction()

add_compat_test(frozen ${CMAKE_CURRENT_SOURCE_DIR}/frozen.cmake -DFOLDER=${frozen})
add_compat_test(frozen-1.1 ${CMAKE_CURRENT_SOURCE_DIR}/frozen.cmake -DFOLDER=${added})
if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_dependencies(test-compat hopstone-cli hopstone-solve)
add_compat_test(commands ${frozen}/commands.cmake
    -DHOPSTONE=$<TARGET_FILE:hopstone-cli> -DSOLVER=$<TARGET_FILE:hopstone-solve>)
add_compat_test(commands-1.1 ${added}/commands.cmake -DHOPSTONE=$<TARGET_FILE:hopstone-cli>)

find_package(Threads REQUIRED)
foreach(name game_maker researcher bot_author)
    add_executable(compat-${name} ${frozen}/${name}.cpp)
    # The headers alone would do, but then each program that takes a game's name would compile all the games.
    target_link_libraries(compat-${name} PRIVATE hopstone::hopstone hopstone-games Threads::Threads)
    add_dependencies(test-compat compat-${name})
    add_compat_test(${name} ${CMAKE_CURRENT_SOURCE_DIR}/prints.cmake
        -DPROGRAM=$<TARGET_FILE:compat-${name}> -DSAMPLES=${frozen}/samples -DEXPECTED=${frozen}/${name}.txt)
endforeach()

add_executable(compat-1.1 ${added}/client.cpp)
target_link_libraries(compat-1.1 PRIVATE hopstone-games Threads::Threads)
add_dependencies(test-compat compat-1.1)
add_test(NAME compat-1.1 COMMAND compat-1.1 ${added}/samples)
