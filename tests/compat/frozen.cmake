# Fails if the frozen FOLDER differs from FOLDER.sha256, which is in the form of sha256sum.

cmake_minimum_required(VERSION 3.21)

file(GLOB_RECURSE unlisted RELATIVE ${FOLDER} ${FOLDER}/*)
file(STRINGS ${FOLDER}.sha256 lines)
foreach(line IN LISTS lines)
    string(SUBSTRING "${line}" 0 64 frozen_sum)
    string(SUBSTRING "${line}" 66 -1 name)
    list(REMOVE_ITEM unlisted ${name})
    file(SHA256 ${FOLDER}/${name} sum)
    if(NOT sum STREQUAL frozen_sum)
        message(SEND_ERROR "${FOLDER}/${name} has changed. It stands for what users have, so mend the library instead.")
    endif()
endforeach()

# Editors and file browsers leave hidden files.
list(FILTER unlisted EXCLUDE REGEX "(^|/)(\\.|__pycache__)")
if(unlisted)
    message(SEND_ERROR "${FOLDER} is frozen, and has gained ${unlisted}")
endif()
