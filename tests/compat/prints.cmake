# Fails unless PROGRAM, given the folder SAMPLES, succeeds and prints the file EXPECTED.

cmake_minimum_required(VERSION 3.21)

execute_process(COMMAND ${PROGRAM} ${SAMPLES} OUTPUT_VARIABLE printed RESULT_VARIABLE status)
file(READ ${EXPECTED} expected)
if(NOT status EQUAL 0 OR NOT printed STREQUAL expected)
    message("${printed}")
    message(FATAL_ERROR "${PROGRAM} ended with ${status}. It printed the above, and must print ${EXPECTED}")
endif()
