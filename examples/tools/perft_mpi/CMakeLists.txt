set(MPI_CXX_SKIP_MPICXX ON)
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(MPI QUIET COMPONENTS CXX)
if(NOT MPI_FOUND)
    return()
endif()

add_executable(hopstone-perft-mpi checkpoint.cpp checkpoint_file.cpp job.cpp main.cpp ranks.cpp)
target_link_libraries(hopstone-perft-mpi PRIVATE hopstone-tools-common hopstone-warnings MPI::MPI_CXX)
set_target_properties(hopstone-perft-mpi PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(hopstone-perft-mpi PRIVATE $<$<CONFIG:Release>:-O1>)  # The hot loops are in hopstone-games.
