# Builds the module and its page in BUILD_DIR/site, and serves them on this machine's loopback address:
#
#     cmake [-DBUILD_DIR=build-web] [-DJOBS=N] [-DPORT=8080] [-DSERVE=OFF] -P examples/web/run.cmake [-- OPTION...]

cmake_minimum_required(VERSION 3.21)
set(usual_build_dir build-web)
include(${CMAKE_CURRENT_LIST_DIR}/../../.cmake/script.cmake)

find_program(emcmake NAMES emcmake emcmake.bat)
find_program(node NAMES node nodejs)
if(NOT emcmake OR NOT node)
    message(FATAL_ERROR "This needs Emscripten and Node on the PATH. On Debian: sudo apt install emscripten nodejs")
endif()

# Debian's Emscripten uses Debian's copy of acorn, which a Node from elsewhere does not find.
if(EXISTS /usr/share/nodejs/acorn)
    set(ENV{NODE_PATH} "/usr/share/nodejs:$ENV{NODE_PATH}")
endif()

function(configure_for_emscripten)
    set(source_dir ${CMAKE_CURRENT_LIST_DIR})
    set(CMAKE_COMMAND ${emcmake} ${CMAKE_COMMAND})
    configure()
endfunction()

configure_for_emscripten()
build(engine)

if(SERVE OR NOT DEFINED SERVE)
    run(${node} ${CMAKE_CURRENT_LIST_DIR}/serve.js ${BUILD_DIR}/site ${PORT})
endif()
