cmake_minimum_required(VERSION 3.21)
project(hopstone VERSION 1.2.0 LANGUAGES CXX DESCRIPTION "A rules engine for Stern-Halma and draughts")

include(GNUInstallDirs)

add_library(hopstone INTERFACE)
add_library(hopstone::hopstone ALIAS hopstone)
target_compile_features(hopstone INTERFACE cxx_std_20)
target_include_directories(hopstone INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

option(HOPSTONE_INSTALL "Install the headers and the CMake package" ${PROJECT_IS_TOP_LEVEL})
if(HOPSTONE_INSTALL)
    include(.cmake/install.cmake)
endif()

set_property(GLOBAL PROPERTY HOPSTONE_HEADERS ${PROJECT_SOURCE_DIR}/include/hopstone)
include(.cmake/games.cmake)

if(PROJECT_IS_TOP_LEVEL)
    include(.cmake/programs.cmake)
endif()
include(examples/bots/library.cmake)

# Inside another project, only the C library is left to add.
if(NOT PROJECT_IS_TOP_LEVEL)
    include(examples/c_api/library.cmake)
    _hopstone_add_c_library(${PROJECT_VERSION})
    return()
endif()

option(HOPSTONE_TESTS "Build the tests, which need Catch2" OFF)
option(HOPSTONE_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)

add_custom_target(hopstone-single-header
    ${CMAKE_COMMAND} -DOUTPUT_DIR=${PROJECT_BINARY_DIR}/single-header -P ${PROJECT_SOURCE_DIR}/.cmake/single_header.cmake)

if(HOPSTONE_TESTS)
    enable_testing()
endif()
add_subdirectory(examples)
if(HOPSTONE_TESTS)
    add_subdirectory(tests)
endif()
if(HOPSTONE_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
