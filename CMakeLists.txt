cmake_minimum_required(VERSION 3.22)
project(queens-kata VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "An online judge on your own machine, and fast N-Queens solvers")

option(KATA_TESTS "Build the tests, if GoogleTest is installed" ON)
option(KATA_STRICT "Treat warnings as errors" OFF)
option(KATA_SANITIZE "Build with ASan and UBSan" OFF)
option(KATA_COVERAGE "Count the lines that run" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")  # As the judge compiles, so that both time the same code.

add_compile_definitions(KATA_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
                    -Wno-sign-conversion $<$<BOOL:${KATA_STRICT}>:-Werror>)
# From version 13, GCC suspects every function that takes a temporary and returns a reference.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference)
endif()
# A newcomer waits for the build. These let the assembler work beside the compiler, and GCC collect garbage less often.
add_compile_options(-pipe $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
if(KATA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -g1)
  # A position-independent judge has millions of relocations here, which double the time of each start.
  add_link_options(-fsanitize=address,undefined -no-pie)
endif()
if(KATA_COVERAGE)
  # The libraries' templates have nine tenths of the counters, and each start of a program would rewrite them all.
  add_compile_options(--coverage -fprofile-exclude-files=^/usr/)
  add_link_options(--coverage)
endif()

find_package(Threads REQUIRED)
if(NOT WIN32)  # Only the hand-in's prompt is built for Windows.
  find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  if(KATA_TESTS)
    find_package(GTest CONFIG)
  endif()
endif()

# What the tests run. The rest of the build is the benchmark, and files that are compiled only for their warnings.
add_custom_target(for_tests)

# add_tests(NAME FILES... LIBRARIES...): one test program, each of whose cases is a CTest test.
function(add_tests name)
  if(NOT TARGET GTest::gmock_main OR NOT KATA_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;LIBRARIES")
  add_executable(${name} ${arg_FILES})
  add_dependencies(for_tests ${name})
  target_link_libraries(${name} PRIVATE kata_testing ${arg_LIBRARIES})
  target_compile_options(${name} PRIVATE -O0)
  if(KATA_SANITIZE OR KATA_COVERAGE)
    target_compile_definitions(${name} PRIVATE KATA_INSTRUMENTED)
  endif()
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                                           RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 900)
endfunction()

if(NOT WIN32)
  enable_testing()
  include(GoogleTest)
  add_subdirectory(judge)
  add_subdirectory(problems)
endif()
add_subdirectory(solver)
if(NOT WIN32)
  add_subdirectory(report)
  add_subdirectory(tools/benchmarks)
  include(tools/install.cmake)
  add_dependencies(for_tests kata kata-first queens queens_prompt study)
endif()
