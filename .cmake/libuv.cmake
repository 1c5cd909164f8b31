# Provides the target hopstone-libuv from the first source that has libuv 1.41 or later, or says what the command lacks.

include(${CMAKE_CURRENT_LIST_DIR}/obtain.cmake)

function(build_libuv source)
    # It is C, and a cross build of this project need only name its C++ compiler.
    if(CMAKE_CROSSCOMPILING AND NOT CMAKE_C_COMPILER)
        string(REGEX REPLACE "clang\\+\\+([^/]*)$" "clang\\1" compiler ${CMAKE_CXX_COMPILER})
        string(REGEX REPLACE "[cg]\\+\\+([^/]*)$" "gcc\\1" compiler ${compiler})
        set(CMAKE_C_COMPILER ${compiler} CACHE FILEPATH "C compiler")
    endif()
    include(CheckLanguage)
    check_language(C)
    if(NOT CMAKE_C_COMPILER)
        message(STATUS "There is no C compiler for the libuv in ${source}")
        return()
    endif()
    message(STATUS "Using the libuv in ${source}")
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
    set(LIBUV_BUILD_SHARED OFF)
    add_subdirectory(${source} ${CMAKE_CURRENT_BINARY_DIR}/libuv/build EXCLUDE_FROM_ALL)
    add_library(hopstone-libuv INTERFACE)
    target_include_directories(hopstone-libuv SYSTEM INTERFACE ${source}/include)
    target_link_libraries(hopstone-libuv INTERFACE uv_a)
endfunction()

# A wheel has no command.
if(SKBUILD)
    return()
endif()

if(WIN32)
    set(windows_libraries ws2_32 psapi iphlpapi userenv dbghelp)
endif()
# The static library comes first, so that the command can be copied to another machine.
provide_library(libuv VERSION 1.41 HEADER uv/version.h MINOR UV_VERSION_MINOR
    FILES uv_a libuv.a uv libuv
    LINK Threads::Threads ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Linux>:rt> ${windows_libraries}
    URL https://dist.libuv.org/dist/v1.51.0/libuv-v1.51.0.tar.gz EXTRACT *
    SHA256 5f0557b90b1106de71951a3c3931de5e0430d78da1d9a10287ebc7a3f78ef8eb
    DEBIAN libuv1-dev DEBIAN_SOURCE libuv1 FEDORA libuv-devel
    WITHOUT "the command has no outside engines, no diff and no DXP")
