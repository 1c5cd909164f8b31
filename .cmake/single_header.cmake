# Writes the library as hopstone/hopstone.hpp, with all that this header includes, and hopstone/extras.hpp, with the rest.
#
#     cmake -DOUTPUT_DIR=DIR -P .cmake/single_header.cmake

cmake_minimum_required(VERSION 3.21)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH source_dir)

# Appends a header to `output`, with each of the library's includes in its place, unless it has been written before.
function(expand header)
    get_property(written GLOBAL PROPERTY written_${header})
    if(written)
        return()
    endif()
    set_property(GLOBAL PROPERTY written_${header} TRUE)

    file(READ ${source_dir}/include/${header} rest)
    string(REPLACE "#pragma once\n" "// ---- ${header}\n" rest "${rest}")
    while(rest MATCHES "#include <(hopstone/[^>]+)>\n")
        set(included ${CMAKE_MATCH_1})
        string(LENGTH "${CMAKE_MATCH_0}" length)
        string(FIND "${rest}" "${CMAKE_MATCH_0}" start)
        string(SUBSTRING "${rest}" 0 ${start} before)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${rest}" ${end} -1 rest)
        file(APPEND ${output} "${before}")
        expand(${included})
    endwhile()
    file(APPEND ${output} "${rest}")
endfunction()

file(READ ${source_dir}/LICENSE licence)
set(output ${OUTPUT_DIR}/hopstone/hopstone.hpp)
file(WRITE ${output} "/*\n${licence}*/\n\n#pragma once\n\n")
expand(hopstone/hopstone.hpp)

set(output ${OUTPUT_DIR}/hopstone/extras.hpp)
file(WRITE ${output} "// All that hopstone.hpp leaves out, under the same licence.\n\n#pragma once\n\n#include \"hopstone.hpp\"\n\n")
file(GLOB headers RELATIVE ${source_dir}/include ${source_dir}/include/hopstone/*/*.hpp)
foreach(header IN LISTS headers)
    expand(${header})
endforeach()
