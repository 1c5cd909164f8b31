hopstone_add_test(core boards.cpp containers.cpp layers.cpp result.cpp version.cpp NO_GAMES)
target_compile_definitions(test-core PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
