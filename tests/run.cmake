# Builds and runs the tests:
#
#     cmake [-DBUILD_DIR=build] [-DJOBS=N] [-DAREA=NAME,...] -P tests/run.cmake [-- CONFIGURE-OPTION...]

cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/../.cmake/script.cmake)

set(target hopstone-tests)
set(filter "")
if(AREA)
    string(REPLACE "," ";" target ${AREA})
    list(TRANSFORM target PREPEND test-)
    string(REPLACE "," "|" areas ${AREA})
    set(filter --tests-regex "^(${areas})(-|$)")
endif()

configure(-DHOPSTONE_TESTS=ON)
build(${target})
set(log ${BUILD_DIR}/Testing/Temporary/LastTest.log)
run(${CMAKE_CTEST_COMMAND} --test-dir ${BUILD_DIR} --build-config Release --parallel ${JOBS}
    --output-on-failure --no-tests=error ${filter})

# ctest hides the output of a test that passes, but what was left out should be seen.
file(STRINGS ${log} not_checked REGEX "^NOT CHECKED")
list(REMOVE_DUPLICATES not_checked)
foreach(line IN LISTS not_checked)
    message("${line}")
endforeach()
