# For scripts that run the command, whose path is in HOPSTONE.

# hopstone(STATUS ARGUMENT...) runs the command, checks its exit status, and sets `out` and `err`.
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

function(expect_match text pattern)
    if(NOT text MATCHES "${pattern}")
        message(SEND_ERROR "${command_line}\n'${pattern}' is not in:\n${text}")
    endif()
endfunction()

# json(GET|TYPE|LENGTH PATH EXPECTED), where PATH is like moves.0.text.
function(json query path expected)
    string(REPLACE "." ";" keys ${path})
    string(JSON found ${query} "${out}" ${keys})
    expect("${query} ${path}" "${found}" "${expected}")
endfunction()

# A refusal says why on standard error, and prints nothing else.
function(refuses status pattern)
    hopstone(${status} ${ARGN} --json)
    expect("standard output" "${out}" "")
    expect_match("${err}" "${pattern}")
endfunction()
