# The frozen programs of version 1.0. They get no warning flags, since a new warning must not call for an edit.
set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/1.0)
add_custom_target(test-compat)
add_dependencies(hopstone-tests test-compat)

function(add_compat_test name script)
    add_test(NAME compat-${name} COMMAND ${CMAKE_COMMAND} ${ARGN} -P ${script})
endfunction()

add_compat_test(frozen ${CMAKE_CURRENT_SOURCE_DIR}/frozen.cmake -DFOLDER=${frozen})
if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_dependencies(test-compat hopstone-cli hopstone-solve)
add_compat_test(commands ${frozen}/commands.cmake
    -DHOPSTONE=$<TARGET_FILE:hopstone-cli> -DSOLVER=$<TARGET_FILE:hopstone-solve>)

find_package(Threads REQUIRED)
foreach(name game_maker researcher bot_author)
    add_executable(compat-${name} ${frozen}/${name}.cpp)
    # The headers alone would do, but then each program that takes a game's name would compile all the games.
    target_link_libraries(compat-${name} PRIVATE hopstone::hopstone hopstone-games Threads::Threads)
    add_dependencies(test-compat compat-${name})
    add_compat_test(${name} ${CMAKE_CURRENT_SOURCE_DIR}/prints.cmake
        -DPROGRAM=$<TARGET_FILE:compat-${name}> -DSAMPLES=${frozen}/samples -DEXPECTED=${frozen}/${name}.txt)
endforeach()
