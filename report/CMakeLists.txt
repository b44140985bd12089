# The solutions, each with its entry point renamed so that they fit in one program.
add_library(queens_solutions STATIC)
function(add_solutions problem entry prefix)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/solutions/${problem}/*.cpp")
  list(FILTER files EXCLUDE REGEX "_test\\.cpp$")
  foreach(file ${files})
    get_filename_component(name "${file}" NAME_WE)
    string(MAKE_C_IDENTIFIER "${prefix}_${name}" renamed)
    set_property(SOURCE "${file}" PROPERTY COMPILE_DEFINITIONS ${entry}=${renamed})
  endforeach()
  target_sources(queens_solutions PRIVATE ${files})
endfunction()
add_solutions(n-queens solveNQueens list)
add_solutions(n-queens-count countQueens count)
add_solutions(n-queens-one placeQueens solve)
add_solutions(n-queens-estimate estimateQueens estimate)
if(KATA_SANITIZE OR KATA_COVERAGE)
  target_compile_options(queens_solutions PRIVATE -O1)  # Unoptimised, they make the tests crawl.
endif()

add_library(queens_core STATIC queens/algorithms.cpp queens/counting.cpp queens/estimating.cpp queens/machine.cpp
                               queens/solving.cpp)
target_link_libraries(queens_core PUBLIC queens_solutions Threads::Threads)
set_target_properties(queens_core PROPERTIES UNITY_BUILD ON)

add_executable(queens_prompt queens/prompt.cpp)
target_link_libraries(queens_prompt PRIVATE queens_core)

if(WIN32)
  # Highway's headers alone give portable code. They are copied, as their folder holds Linux's headers too.
  find_path(HIGHWAY_HEADERS hwy/highway.h PATHS /usr/include /usr/local/include REQUIRED)
  file(COPY "${HIGHWAY_HEADERS}/hwy" DESTINATION highway)
  target_include_directories(queens_solutions SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/highway")
  target_compile_definitions(queens_solutions PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_link_options(queens_prompt PRIVATE -static -s)
  set_target_properties(queens_prompt PROPERTIES OUTPUT_NAME queens)
  return()
endif()

find_library(HIGHWAY hwy REQUIRED)
target_link_libraries(queens_solutions PUBLIC ${HIGHWAY})

add_library(queens_commands STATIC queens/checkpoint.cpp queens/column_list.cpp queens/commands.cpp queens/count_command.cpp)
target_link_libraries(queens_commands PUBLIC queens_core kata_support nlohmann_json::nlohmann_json ${XXHASH})
set_target_properties(queens_commands PROPERTIES UNITY_BUILD ON)

add_executable(queens queens/main.cpp)
target_link_libraries(queens PRIVATE queens_commands Boost::program_options)

file(GLOB study_sources CONFIGURE_DEPENDS study/*.cpp)
list(FILTER study_sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(study_steps STATIC ${study_sources})
target_link_libraries(study_steps PUBLIC queens_core kata_support)
target_compile_definitions(study_steps PRIVATE KATA_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
target_compile_options(study_steps PRIVATE $<$<CONFIG:Release>:-Og>)  # What it times is in the libraries above.
set_target_properties(study_steps PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(study study/main.cpp)
target_link_libraries(study PRIVATE study_steps)

file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp ../solutions/*/*_test.cpp)
add_tests(queens_tests FILES ${tests} LIBRARIES queens_commands study_steps)
