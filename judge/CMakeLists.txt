find_package(yaml-cpp REQUIRED)
find_package(pugixml REQUIRED)
find_library(SECCOMP seccomp REQUIRED)
find_library(CSV csv REQUIRED)
find_library(XXHASH xxhash REQUIRED)

foreach(part kata/prelude.hpp kata/rarities.hpp kata/special_functions.hpp kata/entry.hpp startup.cpp)
  get_filename_component(name ${part} NAME_WE)
  file(READ compile/runtime/${part} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS compile/runtime/${part})
endforeach()
configure_file(compile/runtime_files.hpp.in compile/runtime_files.hpp @ONLY)

# The judge mostly waits for other programs, and a newcomer waits for this build: so it is optimised
# lightly, and each stage is compiled as one unit.
function(add_stage stage)
  file(GLOB sources CONFIGURE_DEPENDS ${stage}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  add_library(kata_${stage} STATIC ${sources})
  target_link_libraries(kata_${stage} PUBLIC ${ARGN})
  target_include_directories(kata_${stage} PRIVATE "${PROJECT_BINARY_DIR}")
  target_compile_options(kata_${stage} PRIVATE $<$<CONFIG:Release>:-Og>)
  set_target_properties(kata_${stage} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_stage(support fmt::fmt Threads::Threads Boost::program_options ${CSV})
add_stage(sandbox kata_support ${SECCOMP})
add_stage(problem kata_sandbox kata_check yaml-cpp)
add_stage(compile kata_problem ${XXHASH})
add_stage(check kata_compile)
add_stage(output kata_check nlohmann_json::nlohmann_json pugixml::pugixml)
add_stage(cli kata_output Boost::program_options)

add_executable(kata cli/main.cpp)
target_link_libraries(kata PRIVATE kata_cli)

if(TARGET GTest::gmock_main AND KATA_TESTS)
  # The judge compiles this file for itself. Here it meets the strict warnings.
  add_library(kata_startup OBJECT compile/runtime/startup.cpp)

  add_stage(testing kata_support nlohmann_json::nlohmann_json GTest::gmock_main)
  target_compile_definitions(kata_testing PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
  add_tests(judge_tests FILES ${tests} LIBRARIES kata_cli)

  if(NOT KATA_SANITIZE AND NOT KATA_COVERAGE)
    add_test(NAME Sandbox.AsAnotherUser COMMAND "${PROJECT_SOURCE_DIR}/tools/test-unprivileged" "${PROJECT_BINARY_DIR}")
    set_tests_properties(Sandbox.AsAnotherUser PROPERTIES SKIP_RETURN_CODE 77 COST 100)
  endif()

  # The judge compiles the solutions alike in every build, so an instrumented judge verifies only one problem.
  if(KATA_SANITIZE OR KATA_COVERAGE)
    file(GLOB settings "${PROJECT_SOURCE_DIR}/problems/*/problem.yaml")
    list(GET settings -1 verified)
    get_filename_component(verified "${verified}" DIRECTORY)
  endif()
  add_test(NAME kata.verify COMMAND kata verify ${verified} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(kata.verify PROPERTIES ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_SOURCE_DIR}/build/test-cache"
                                              PROCESSORS 2 TIMEOUT 1800)
endif()
