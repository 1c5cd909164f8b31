hopstone_add_test(review review.cpp LINK hopstone-bots)

if(NOT CMAKE_CROSSCOMPILING)
    add_dependencies(test-review hopstone-cli)
    add_test(NAME review-commands
        COMMAND ${CMAKE_COMMAND} -DHOPSTONE=$<TARGET_FILE:hopstone-cli> -DWORK=${CMAKE_CURRENT_BINARY_DIR}/commands
                -DHAS_TABLES=$<TARGET_EXISTS:hopstone-zstd>
                -DHAS_ENGINES=$<AND:$<BOOL:${UNIX}>,$<TARGET_EXISTS:hopstone-libuv>>
                -P ${CMAKE_CURRENT_SOURCE_DIR}/commands.cmake)
endif()
