# Builds the C library, the NuGet package and the Unity package, and plays a game of each family from C#.
# It needs a C++20 compiler and the .NET SDK. LIBRARY is a shared C library that is already built.
#
#     cmake [-DBUILD_DIR=build-csharp] [-DJOBS=N] [-DLIBRARY=FILE] -P examples/csharp/run.cmake [-- CONFIGURE-OPTION...]

cmake_minimum_required(VERSION 3.21)
set(usual_build_dir build-csharp)
set(here ${CMAKE_CURRENT_LIST_DIR})
include(${here}/../../.cmake/script.cmake)

set(ENV{DOTNET_CLI_TELEMETRY_OPTOUT} 1)
set(ENV{DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE} 1)
set(ENV{DOTNET_GENERATE_ASPNET_CERTIFICATE} false)
set(ENV{DOTNET_NOLOGO} 1)
set(ENV{HopstoneOutput} ${BUILD_DIR})

find_program(dotnet dotnet)
if(dotnet)
    execute_process(COMMAND ${dotnet} --list-sdks OUTPUT_VARIABLE sdks)
endif()
if(NOT sdks MATCHES "(^|\n)([89]|[1-9][0-9])\\.")
    message(FATAL_ERROR "This needs `dotnet` on the PATH, with the .NET SDK 8 or later; a runtime alone is not enough. "
        "Install it from https://dot.net, or with conda: `conda install -c conda-forge dotnet-sdk=8`.")
endif()

function(read_property output name)
    execute_process(COMMAND ${dotnet} msbuild ${here}/Hopstone -getProperty:${name}
        OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${output} ${value} PARENT_SCOPE)
endfunction()
read_property(platform NETCoreSdkPortableRuntimeIdentifier)
read_property(version Version)

if(CMAKE_HOST_WIN32)
    set(library_name hopstone.dll)
elseif(CMAKE_HOST_APPLE)
    set(library_name libhopstone.dylib)
else()
    set(library_name libhopstone.so)
endif()

if(NOT LIBRARY)
    # A player's machine may lack this compiler's C++ runtime.
    configure(-DHOPSTONE_C_STATIC_RUNTIME=ON)
    build(hopstone-c)
    # MinGW puts "lib" before the name, and Visual Studio and Xcode have a folder for each configuration.
    find_file(LIBRARY NAMES ${library_name} lib${library_name} PATHS ${BUILD_DIR} PATH_SUFFIXES Release
        NO_DEFAULT_PATH REQUIRED)
endif()
# Libraries for other platforms that are put beside this one go into both packages too.
file(MAKE_DIRECTORY ${BUILD_DIR}/runtimes/${platform}/native)
file(COPY_FILE ${LIBRARY} ${BUILD_DIR}/runtimes/${platform}/native/${library_name} ONLY_IF_DIFFERENT)

set(unity ${BUILD_DIR}/unity/org.hopstone.rules)
file(REMOVE_RECURSE ${unity})
file(GLOB sources ${here}/Hopstone/*.cs)
file(COPY ${sources} ${here}/unity/Hopstone.Managed.asmdef ${here}/unity/csc.rsp DESTINATION ${unity}/Runtime)
file(COPY ${BUILD_DIR}/runtimes/ DESTINATION ${unity}/Plugins)
file(COPY ${here}/README.md DESTINATION ${unity})
file(COPY_FILE ${source_dir}/LICENSE ${unity}/LICENSE.md)
configure_file(${here}/unity/package.json.in ${unity}/package.json @ONLY)

# The SDKs 8 and 9 have the reference assemblies of .NET Standard. Later ones fetch them from NuGet.
execute_process(COMMAND ${dotnet} restore ${here}/Hopstone --verbosity quiet --disable-build-servers RESULT_VARIABLE failed)
if(failed)
    message(WARNING "This SDK could not get .NET Standard 2.1, so the NuGet package will be for its own version of .NET "
        "alone. To mend that, use the SDK 8 or 9, or let this one reach NuGet. The Unity package is not affected.")
    set(ENV{HopstoneForThisRuntimeOnly} true)
endif()

set(options --configuration Release --verbosity quiet --disable-build-servers)
run(${dotnet} build ${here}/Demo ${options})
run(${dotnet} pack ${here}/Hopstone --no-build ${options})
run(${dotnet} ${BUILD_DIR}/artifacts/bin/Demo/release/Demo.dll)
message("The NuGet package is in ${BUILD_DIR}/nuget, and the Unity package is ${unity}")
