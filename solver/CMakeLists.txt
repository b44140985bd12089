include_directories("${PROJECT_SOURCE_DIR}")

add_library(queens_solutions STATIC)
include(solutions.cmake)
if(KATA_SANITIZE OR KATA_COVERAGE)
  target_compile_options(queens_solutions PRIVATE -O1)  # Unoptimised, they make the tests crawl.
endif()

add_library(queens_core STATIC algorithms.cpp counting.cpp estimating.cpp machine.cpp solving.cpp)
target_link_libraries(queens_core PUBLIC queens_solutions Threads::Threads)
target_include_directories(queens_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(queens_core PROPERTIES UNITY_BUILD ON)

add_executable(queens_prompt prompt.cpp)
target_link_libraries(queens_prompt PRIVATE queens_core)

if(WIN32)
  # Only headers are needed, and Highway's give portable code. They get a folder without Linux's own headers.
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/libraries")
  foreach(library hwy boost)
    find_path(${library}_PARENT ${library} PATHS /usr/include /usr/local/include REQUIRED)
    file(CREATE_LINK "${${library}_PARENT}/${library}" "${CMAKE_CURRENT_BINARY_DIR}/libraries/${library}" SYMBOLIC)
  endforeach()
  target_include_directories(queens_solutions SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/libraries")
  target_compile_definitions(queens_solutions PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_link_options(queens_prompt PRIVATE -static -s)
  set_target_properties(queens_prompt PROPERTIES OUTPUT_NAME queens)
  return()
endif()

find_library(HIGHWAY hwy REQUIRED)
target_link_libraries(queens_solutions PUBLIC ${HIGHWAY})

add_library(queens_commands STATIC checkpoint.cpp column_list.cpp commands.cpp count_command.cpp)
target_link_libraries(queens_commands PUBLIC queens_core kata_support nlohmann_json::nlohmann_json ${XXHASH})
set_target_properties(queens_commands PROPERTIES UNITY_BUILD ON)

add_executable(queens main.cpp)
target_link_libraries(queens PRIVATE queens_commands)
