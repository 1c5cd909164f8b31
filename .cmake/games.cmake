# hopstone_add_games(TARGET GAME... [HEADERS FILE...] [RUN_TIME_ONLY])
#
# Makes a static library in which those games are compiled. A program that links it keeps its source as it is, and
# finds just those games by name. docs/reference/build-time.md is the guide.
#
# A GAME is the name of one of the library's games, or ALL, or a struct of your own that one of the HEADERS defines.
# RUN_TIME_ONLY compiles only what any_position needs, for a program that never names a game's type.

include_guard(GLOBAL)
# A function keeps the policies under which it was defined.
cmake_policy(VERSION 3.21)

# Sets `types` and `names` to those of the library's games, in its order. The headers are the one list of them.
function(_hopstone_read_games)
    get_property(headers GLOBAL PROPERTY HOPSTONE_HEADERS)
    file(READ ${headers}/text/named_games.hpp listing)
    string(REGEX MATCHALL "hopstone::(draughts|halma)::[a-z_0-9]+" types "${listing}")
    file(READ ${headers}/draughts/variants.hpp draughts)
    file(READ ${headers}/halma/variants.hpp halma)
    set(names "")
    foreach(type IN LISTS types)
        string(REGEX REPLACE ".*::" "" struct ${type})
        string(REGEX MATCH "struct ${struct} [^\"]*\"([^\"]+)\"" found "${draughts}${halma}")
        list(APPEND names ${CMAKE_MATCH_1})
    endforeach()
    set(types ${types} PARENT_SCOPE)
    set(names ${names} PARENT_SCOPE)
endfunction()

# Sets `chosen` to the C++ types of some games. A name is read as find_variant reads it.
function(_hopstone_choose_games games own_headers)
    _hopstone_read_games()
    set(alias_draughts international)
    set(alias_checkers english)
    set(alias_american english)
    set(alias_stern-halma chinese-checkers)

    set(chosen "")
    foreach(game IN LISTS games)
        string(TOLOWER "${game}" name)
        string(REGEX REPLACE "[ _]" "-" name "${name}")
        if(DEFINED alias_${name})
            set(name ${alias_${name}})
        endif()
        list(FIND names "${name}" index)
        if(game STREQUAL "ALL")
            list(APPEND chosen ${types})
        elseif(index GREATER_EQUAL 0)
            list(GET types ${index} type)
            list(APPEND chosen ${type})
        elseif(game IN_LIST types OR (own_headers AND game MATCHES "^(::)?[A-Za-z_][A-Za-z_0-9]*(::[A-Za-z_][A-Za-z_0-9]*)*$"))
            string(REGEX REPLACE "^::" "" type ${game})
            list(APPEND chosen ${type})
        else()
            list(JOIN names " " known)
            message(FATAL_ERROR "hopstone_add_games: there is no game \"${game}\". Choose ALL, or from: ${known}. "
                                "For a variant of your own, name its struct, and its header after HEADERS.")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES chosen)
    set(chosen ${chosen} PARENT_SCOPE)
endfunction()

# Writes the header that tells each file which games are compiled. It names them without including their definitions.
function(_hopstone_write_games_header file chosen with_templates)
    set(text "// Written by hopstone_add_games.\n\n")
    foreach(type IN LISTS chosen)
        string(REGEX REPLACE "^(.+)::([^:]+)$" "namespace \\1 { struct \\2; }" declaration ${type})
        string(REGEX REPLACE "^([^ ]+)$" "struct \\1;" declaration "${declaration}")
        string(APPEND text "${declaration}\nextern HOPSTONE_COMPILE_GAME(::${type})\n")
    endforeach()
    list(JOIN chosen ", ::" listed)
    string(APPEND text "\n#define HOPSTONE_GAMES ::${listed}\n")
    if(with_templates)
        string(APPEND text "\n#ifndef HOPSTONE_IN_GAMES_LIBRARY\n#define HOPSTONE_HAS_COMPILED_ANY_GAME\n")
        foreach(family draughts halma)
            set(calls ${chosen})
            list(FILTER calls INCLUDE REGEX "^hopstone::${family}::")
            list(TRANSFORM calls REPLACE ".+" " X(::\\0)")
            list(JOIN calls "" calls)
            string(TOUPPER ${family} name)
            string(APPEND text "#define HOPSTONE_COMPILED_${name}_GAMES(X)${calls}\n")
        endforeach()
        string(APPEND text "#endif\n")
    endif()
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}" @ONLY)
endfunction()

# The templates of a user's variant can be declared only after its definition, which no header of Hopstone's can see.
# So the compiler is told to read the user's headers first, in each file that links the target.
function(_hopstone_declare_own_variants target file chosen includes)
    list(FILTER chosen EXCLUDE REGEX "^hopstone::(draughts|halma)::")
    if(NOT chosen)
        return()
    endif()
    list(TRANSFORM chosen REPLACE ".+" "HOPSTONE_EXTERN_TEMPLATES(::\\0)")
    list(JOIN chosen "\n" lines)
    file(CONFIGURE OUTPUT ${file} CONTENT "#include <hopstone/hopstone.hpp>\n${includes}\n${lines}\n" @ONLY)
    set(flag "$<IF:$<BOOL:${MSVC}>,/FI,-include>${file}")
    target_compile_options(${target} INTERFACE "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:CXX>:${flag}>>")
endfunction()

# Writes the sources, and sets `sources` to them. Games in one file share the time to read the headers and to compile
# their family's rule book, and several files keep several cores busy. `each` is written for each GAME_TYPE.
function(_hopstone_write_games_sources folder chosen opening each most_in_a_file)
    set(sources "")
    while(chosen)
        list(GET chosen 0 first)
        string(REGEX MATCH "^.*::" family ${first})
        set(relatives ${chosen})
        list(FILTER relatives INCLUDE REGEX "^${family}[^:]+$")
        list(LENGTH relatives count)
        math(EXPR files "(${count} + ${most_in_a_file} - 1) / ${most_in_a_file}")
        math(EXPR share "(${count} + ${files} - 1) / ${files}")
        list(SUBLIST relatives 0 ${share} group)
        list(REMOVE_ITEM chosen ${group})

        string(REPLACE "GAME_TYPE" "::\\0" line "${each}")
        list(TRANSFORM group REPLACE ".+" "${line}")
        list(JOIN group "\n" lines)
        string(REPLACE "::" "-" stem ${first})
        file(CONFIGURE OUTPUT ${folder}/${stem}.cpp CONTENT "${opening}\n${lines}\n" @ONLY)
        list(APPEND sources ${folder}/${stem}.cpp)
    endwhile()
    set(sources ${sources} PARENT_SCOPE)
endfunction()

function(hopstone_add_games target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "RUN_TIME_ONLY" "" "HEADERS")
    if("${arg_UNPARSED_ARGUMENTS}" STREQUAL "")
        message(FATAL_ERROR "hopstone_add_games needs a target and then games, as in: hopstone_add_games(games international star)")
    endif()
    _hopstone_choose_games("${arg_UNPARSED_ARGUMENTS}" "${arg_HEADERS}")

    set(includes "")
    foreach(header IN LISTS arg_HEADERS)
        cmake_path(ABSOLUTE_PATH header NORMALIZE)
        string(APPEND includes "#include \"${header}\"\n")
    endforeach()

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}-sources)
    add_library(${target} STATIC EXCLUDE_FROM_ALL)
    set(opening "#include <hopstone/runtime/any_position.hpp>\n${includes}")
    if(arg_RUN_TIME_ONLY)
        _hopstone_write_games_header(${folder}/hopstone_games.hpp "${chosen}" FALSE)
        _hopstone_write_games_sources(${folder} "${chosen}" "${opening}" "HOPSTONE_COMPILE_GAME(GAME_TYPE)" 9)
    else()
        _hopstone_write_games_header(${folder}/hopstone_games.hpp "${chosen}" TRUE)
        _hopstone_write_games_sources(${folder} "${chosen}" "#include <hopstone/hopstone.hpp>\n${opening}"
                                      "HOPSTONE_INSTANTIATE_TEMPLATES(GAME_TYPE) HOPSTONE_COMPILE_GAME(GAME_TYPE)" 3)
        _hopstone_declare_own_variants(${target} ${folder}/own_variants.hpp "${chosen}" "${includes}")
        file(CONFIGURE OUTPUT ${folder}/any_game.cpp CONTENT
             "#include <hopstone/runtime/any_game.hpp>\n\nHOPSTONE_GAME_TEMPLATES(, hopstone::any_position)\n")
        list(APPEND sources ${folder}/any_game.cpp)
    endif()

    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC hopstone::hopstone)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>)
    target_compile_definitions(${target} PUBLIC $<BUILD_INTERFACE:HOPSTONE_GAMES_HEADER="hopstone_games.hpp">
                                         PRIVATE HOPSTONE_IN_GAMES_LIBRARY)
    # A file can see only one such header, so CMake is to refuse a target that links two of these libraries.
    set_target_properties(${target} PROPERTIES
        INTERFACE_HOPSTONE_GAMES_LIBRARY ${target} COMPATIBLE_INTERFACE_STRING HOPSTONE_GAMES_LIBRARY)
    _hopstone_set_compile_options(${target})
endfunction()

# Sets the private options of a target that holds much of Hopstone's code.
function(_hopstone_set_compile_options target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /bigobj)
    else()
        # -O3 makes the generators no faster, and takes much longer.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
    endif()
    # Unoptimised, a file with many games has more sections than a plain Windows object file can hold.
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
endfunction()
