# Provides the target hopstone-zstd from the first source that has zstd 1.4 or later, or says that there are no tables.

include(${CMAKE_CURRENT_LIST_DIR}/obtain.cmake)

function(build_zstd source)
    message(STATUS "Using the zstd in ${source}")
    file(GLOB sources ${source}/lib/common/*.c ${source}/lib/compress/*.c ${source}/lib/decompress/*.c)
    # It is written to compile as C++ too, so no second compiler is needed.
    set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
    add_library(hopstone-zstd STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(hopstone-zstd SYSTEM INTERFACE ${source}/lib)
    target_compile_definitions(hopstone-zstd PRIVATE ZSTD_DISABLE_ASM)
    set_target_properties(hopstone-zstd PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# A page has no folder of tables.
if(EMSCRIPTEN)
    return()
endif()

# The shared library comes first, since a static one may not be fit for the Python module.
provide_library(zstd VERSION 1.4 HEADER zstd.h MINOR ZSTD_VERSION_MINOR
    FILES zstd zstd_static
    URL https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz EXTRACT */lib/*
    SHA256 eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
    DEBIAN libzstd-dev libzstd1 DEBIAN_SOURCE libzstd FEDORA libzstd-devel
    WITHOUT "there are no endgame tables")
