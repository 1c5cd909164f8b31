# A script on what Hopstone 1.1 added to the command. It writes in the current folder.
#
#     cmake -DHOPSTONE=PROGRAM -P commands.cmake

cmake_minimum_required(VERSION 3.21)
set(samples ${CMAKE_CURRENT_LIST_DIR}/samples)

# hopstone(STATUS ARGUMENT...) runs the command, checks its exit status and sets `out`.
macro(hopstone expected_status)
    string(JOIN " " command_line hopstone ${ARGN})
    execute_process(COMMAND ${HOPSTONE} ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE err)
    expect("the exit status" "${status}" ${expected_status})
endmacro()

function(expect what found expected)
    if(NOT found STREQUAL expected)
        message(SEND_ERROR "${command_line}\n${what} is '${found}', not '${expected}'\n${err}")
    endif()
endfunction()

# json(GET|TYPE|LENGTH PATH EXPECTED [PATH EXPECTED]...), where a PATH is like moves.0.text.
function(json query)
    while(ARGN)
        list(POP_FRONT ARGN path expected)
        string(REPLACE "." ";" keys ${path})
        string(JSON found ${query} "${out}" ${keys})
        expect("${query} ${path}" "${found}" "${expected}")
    endwhile()
endfunction()

hopstone(0 perft russian:board=10x8 2 --json)
json(GET nodes 81)
hopstone(2 perft russian:board=many 2)
hopstone(0 games russian:rows=2 --json)
json(GET name russian:rows=2)
json(TYPE options.0.name STRING options.0.kind STRING options.0.values ARRAY options.0.default STRING)

hopstone(1 moves international --position W:W28,50:B23,13 --work-limit 1)
hopstone(0 moves international --position W:W28,50:B23,13 --play "1. 28x8 {Both} 2-0" --json)
json(GET reason no_pieces reason_player B reason_count 0)
hopstone(0 show chinese-checkers --deadline 30 --seat N --json)
json(GET turns_to_deadline 29)

hopstone(0 replay ${samples}/tree.pdn ${samples}/ten-pegs.pdn ${samples}/match.pdn --strict --encoding windows-1252 --json)
json(GET games 4 legal 4)

# The record's two games count, and only two more are played.
file(COPY_FILE ${samples}/match.pdn resumed.pdn)
hopstone(0 match english greedy search --depth 1 --games 4 --openings ${samples}/openings.txt --record resumed.pdn --resume
         --concurrency 2 --sprt 0,10 --alpha 0.01 --beta 0.01 --json)
json(GET games 4 interrupted OFF)
json(TYPE sprt.llr NUMBER sprt.verdict NULL players.0.overruns NUMBER)
json(LENGTH pentanomial 5)
hopstone(0 replay resumed.pdn --json)
json(GET games 4 legal 4)
