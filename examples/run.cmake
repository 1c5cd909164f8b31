# Builds the command and runs `hopstone demo`. It needs nothing but CMake and a C++20 compiler.
#
#     cmake [-DBUILD_DIR=build] [-DJOBS=N] -P examples/run.cmake [-- CONFIGURE-OPTION...]

cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/../.cmake/script.cmake)

configure()
build(hopstone-cli)
run(${BUILD_DIR}/hopstone demo)
message("The command is ${BUILD_DIR}/hopstone")
