# Every folder here that has a CMakeLists.txt is one area of the tests.
# docs/reference/contributing.md shows how to add one.

include(support/catch2.cmake)

# Compiling the tests takes longer than running them, so they are barely optimised. Assertions are always on.
if(NOT MSVC)
    add_compile_options(-O0 -UNDEBUG)
endif()

add_library(hopstone-test-support STATIC support/files.cpp)
target_include_directories(hopstone-test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hopstone-test-support PUBLIC hopstone::hopstone hopstone-warnings hopstone-catch2)
target_compile_definitions(hopstone-test-support PRIVATE HOPSTONE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

include(conformance/library.cmake)

# Builds all that ctest runs.
add_custom_target(hopstone-tests)

# hopstone_add_test(AREA SOURCE... [LINK TARGET...] [NEEDS TARGET...] [OPTIMISE] [NO_GAMES])
#
# Makes the program test-AREA and the test AREA. NEEDS names programs that the test runs. The sources are compiled as
# one unit, so that Catch2 and the library are parsed once: names in their unnamed namespaces must differ.
function(hopstone_add_test area)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMISE;NO_GAMES" "" "LINK;NEEDS")
    set(target test-${area})
    add_executable(${target} ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${target} PRIVATE hopstone-test-support ${arg_LINK})
    if(NOT arg_NO_GAMES)
        target_link_libraries(${target} PRIVATE hopstone-games)
    endif()
    if(arg_OPTIMISE AND NOT MSVC)
        target_compile_options(${target} PRIVATE -O1)
    endif()
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    add_dependencies(hopstone-tests ${target})
    add_test(NAME ${area} COMMAND ${target})
endfunction()

file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(area IN LISTS areas)
    cmake_path(GET area PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
