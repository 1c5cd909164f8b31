# Ways to get a library that is not installed. None needs root, and none stops the configuration if it fails,
# as FetchContent would, so the caller can try the next.

include_guard()

# download_checked(URL SHA256 FILE) makes FILE only if it arrives with that hash.
function(download_checked url expected file)
    file(DOWNLOAD ${url} ${file}.part STATUS status TIMEOUT 60 INACTIVITY_TIMEOUT 10 TLS_VERIFY ON)
    list(POP_FRONT status code)
    if(NOT code EQUAL 0)
        message(STATUS "Cannot download ${url}: ${status}")
        return()
    endif()
    file(SHA256 ${file}.part found)
    if(NOT found STREQUAL expected)
        message(STATUS "Ignoring ${url}, whose SHA-256 is ${found}")
        return()
    endif()
    file(RENAME ${file}.part ${file})
endfunction()

# Runs `apt-get ACTION PACKAGE` for each package, in a folder that also holds the package lists.
function(run_apt folder options action)
    find_program(HOPSTONE_APT_GET apt-get)
    if(NOT HOPSTONE_APT_GET)
        return()
    endif()
    message(STATUS "Unpacking the package ${ARGV3} in ${folder}")
    file(MAKE_DIRECTORY ${folder}/lists/partial ${folder}/cache/archives/partial)
    set(apt ${HOPSTONE_APT_GET} -qq -o Dir::State::Lists=${folder}/lists -o Dir::Cache=${folder}/cache ${options})
    execute_process(COMMAND ${apt} update TIMEOUT 120 OUTPUT_QUIET ERROR_QUIET)
    foreach(package IN LISTS ARGN)
        execute_process(COMMAND ${apt} ${action} ${package} WORKING_DIRECTORY ${folder}
                        TIMEOUT 120 OUTPUT_QUIET ERROR_QUIET)
    endforeach()
    file(REMOVE_RECURSE ${folder}/lists ${folder}/cache)
endfunction()

# unpack_debian_packages(FOLDER PACKAGE...) puts the files of those that exist under FOLDER/usr.
function(unpack_debian_packages folder)
    run_apt(${folder} "" download ${ARGN})
    file(GLOB packages ${folder}/*.deb)
    foreach(package IN LISTS packages)
        execute_process(COMMAND dpkg-deb -x ${package} ${folder})
    endforeach()
endfunction()

# download_debian_source(FOLDER PACKAGE) puts the package's *.orig.tar.* in FOLDER.
function(download_debian_source folder package)
    # Few machines list sources, but the archives that they list for binaries have them.
    file(GLOB lists /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources /etc/apt/sources.list.d/ubuntu.sources)
    foreach(list IN LISTS lists)
        file(READ ${list} text)
        string(REGEX REPLACE "\n(Types: )?deb([ \n])" "\n\\1deb-src\\2" text "\n${text}")
        cmake_path(GET list FILENAME name)
        file(WRITE ${folder}/archives/${name} "${text}")
    endforeach()
    run_apt(${folder} "-oDir::Etc::SourceList=/dev/null;-oDir::Etc::SourceParts=${folder}/archives"
            "source;--download-only" ${package})
endfunction()

# provide_library(NAME ...) makes the target hopstone-NAME from the first of: the folder HOPSTONE_<NAME>_SOURCE; an
# installed library; the pinned release; Debian's package, or in a cross build its source. HOPSTONE_<NAME> is AUTO, ON
# (stop if none can be had) or OFF. The caller defines build_NAME(SOURCE), which makes the target from a source folder.
#
#   VERSION          the least, as MAJOR.MINOR
#   HEADER, MINOR    a header, and the macro in it that has the minor version
#   FILES, LINK      the names of an installed library, best first, and what else that needs
#   URL, SHA256      the release
#   DEBIAN           the binary packages, headers first
#   DEBIAN_SOURCE    the source package
#   FEDORA           the package to recommend there
#   EXTRACT          a pattern for the files of the source that are needed
#   WITHOUT          what is lost without it, as a clause
function(provide_library name)
    cmake_parse_arguments(PARSE_ARGV 1 wanted "" "VERSION;HEADER;MINOR;URL;SHA256;DEBIAN_SOURCE;FEDORA;WITHOUT"
                          "FILES;LINK;DEBIAN;EXTRACT")
    string(TOUPPER HOPSTONE_${name} option)
    set(${option} AUTO CACHE STRING "AUTO, ON or OFF. Without ${name} ${wanted_WITHOUT}")
    set(${option}_SOURCE "" CACHE PATH "A folder with ${name}'s source, to build instead of looking for one")
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})

    if(NOT ${option})
        message(STATUS "Without ${name} ${wanted_WITHOUT}")
        return()
    elseif(${option}_SOURCE)
        cmake_language(CALL build_${name} ${${option}_SOURCE})
    else()
        _use_installed_library()
        if(NOT TARGET hopstone-${name})
            _download_library()
        endif()
    endif()
    if(TARGET hopstone-${name})
        return()
    endif()

    set(severity FATAL_ERROR)
    if(${option} STREQUAL "AUTO")
        set(severity WARNING)
    endif()
    list(GET wanted_DEBIAN 0 package)
    message(${severity}
        "${name} ${wanted_VERSION} or later is not installed and could not be downloaded. Without it ${wanted_WITHOUT}. "
        "Install it (apt install ${package}, dnf install ${wanted_FEDORA}, brew install ${name} or vcpkg install "
        "${name}), or name its source with -D${option}_SOURCE=DIR, and run again.")
endfunction()

# These two are steps of provide_library, whose variables they read.

function(_use_installed_library)
    # A cross build must not find this machine's own.
    if(CMAKE_CROSSCOMPILING AND NOT CMAKE_FIND_ROOT_PATH)
        return()
    elseif(CMAKE_CROSSCOMPILING)
        set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
        set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
    endif()
    find_path(headers ${wanted_HEADER} HINTS ${folder}/usr/include NO_CACHE)
    find_library(library NAMES ${wanted_FILES} HINTS ${folder}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} NO_CACHE)
    if(NOT headers OR NOT library)
        return()
    endif()
    file(STRINGS ${headers}/${wanted_HEADER} minor REGEX "define ${wanted_MINOR}")
    string(REGEX MATCH "[0-9]+" minor "${minor}")
    string(REGEX MATCH "[0-9]+$" least_minor ${wanted_VERSION})
    if(minor LESS least_minor)
        return()
    endif()
    message(STATUS "Using ${library}")
    add_library(hopstone-${name} INTERFACE)
    target_include_directories(hopstone-${name} SYSTEM INTERFACE ${headers})
    target_link_libraries(hopstone-${name} INTERFACE ${library} ${wanted_LINK})
endfunction()

function(_download_library)
    cmake_path(GET wanted_URL FILENAME release)
    set(release ${folder}/${release})
    file(GLOB archive ${release} ${folder}/*.orig.tar.?z)
    if(NOT archive)
        download_checked(${wanted_URL} ${wanted_SHA256} ${release})
        if(NOT EXISTS ${release} AND CMAKE_CROSSCOMPILING)
            download_debian_source(${folder} ${wanted_DEBIAN_SOURCE})
        elseif(NOT EXISTS ${release})
            unpack_debian_packages(${folder} ${wanted_DEBIAN})
            _use_installed_library()
        endif()
        file(GLOB archive ${release} ${folder}/*.orig.tar.?z)
    endif()
    if(archive)
        file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder}/source PATTERNS ${wanted_EXTRACT})
        file(GLOB source ${folder}/source/*)
        cmake_language(CALL build_${name} ${source})
    endif()
endfunction()
