# What the scripts that run under `cmake -P` have in common. One may set `usual_build_dir` first.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH source_dir)
if(NOT usual_build_dir)
    set(usual_build_dir build)
endif()
if(NOT BUILD_DIR)
    set(BUILD_DIR ${source_dir}/${usual_build_dir})
endif()
cmake_path(ABSOLUTE_PATH BUILD_DIR)
if(NOT JOBS)
    cmake_host_system_information(RESULT JOBS QUERY NUMBER_OF_LOGICAL_CORES)
endif()

# Runs a command, and stops the script if it fails.
function(run)
    execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# configure(OPTION...) sets up a Release build in BUILD_DIR. It adds whatever follows `--` on the script's command line.
function(configure)
    set(options ${ARGN})
    set(passing_on FALSE)
    foreach(i RANGE ${CMAKE_ARGC})
        if(passing_on)
            list(APPEND options ${CMAKE_ARGV${i}})
        elseif(CMAKE_ARGV${i} STREQUAL "--")
            set(passing_on TRUE)
        endif()
    endforeach()
    run(${CMAKE_COMMAND} -S ${source_dir} -B ${BUILD_DIR} -DCMAKE_BUILD_TYPE=Release ${options})
endfunction()

# build(TARGET...)
function(build)
    run(${CMAKE_COMMAND} --build ${BUILD_DIR} --config Release --parallel ${JOBS} --target ${ARGN})
endfunction()
