find_package(yaml-cpp REQUIRED)
find_package(pugixml REQUIRED)
find_library(SECCOMP seccomp REQUIRED)
find_library(CSV csv REQUIRED)
find_library(XXHASH xxhash REQUIRED)
find_library(ELF elf REQUIRED)
find_library(DWARF dw REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

# What the languages put around a submission, and the scripts of a page, are compiled into the judge as text.
file(GLOB_RECURSE runtime CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" language/*/runtime/* output/runtime/*)
list(FILTER runtime EXCLUDE REGEX "(^|/)(\\.|__pycache__)|~$")
set(embedded "")
foreach(path ${runtime})
  file(READ ${path} text)
  string(REGEX REPLACE "^language/" "" name ${path})
  string(APPEND embedded "{\"${name}\", R\"kata(${text})kata\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
file(CONFIGURE OUTPUT generated/runtime_files.inc CONTENT "@embedded@" @ONLY)

# Every stage begins with the same standard headers, which are a third of its compile time.
file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "")
add_library(kata_standard OBJECT "${CMAKE_CURRENT_BINARY_DIR}/generated/empty.cpp")
target_link_libraries(kata_standard PRIVATE fmt::fmt)
target_compile_options(kata_standard PRIVATE $<$<CONFIG:Release>:-Og>)
target_precompile_headers(kata_standard PRIVATE <algorithm> <filesystem> <functional> <future> <map> <optional> <set> <fmt/core.h>)

# add_stage(FOLDER LIBRARIES...). The checkout is not on a stage's include path. Each stage offers a link to its own
# folder instead, so it can include only the stages that it names, and those below them.
#
# The judge mostly waits for other programs, and a newcomer waits for this build: so it is optimised lightly, and each
# stage is compiled as one unit.
#
# The files that only the heavier commands need go into a second library, kata_STAGE_later.
set(later figures/ "inspect/(bench|contenders|debug|samples|stress)" author/ "classroom/[^r]"
          "output/(bench_|check_|class_|feedback|mutation_|profile_)" "cli/(author|bench|grade|inspect|mutate)")
list(JOIN later "|" later)
add_library(kata_later INTERFACE)

function(add_unit name stage)
  add_library(${name} STATIC ${ARGN})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  if(NOT stage MATCHES "support|testing")  # These two start at once.
    target_precompile_headers(${name} REUSE_FROM kata_standard)
  endif()
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

function(add_stage stage)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${stage}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main|^language/[a-z]+/runtime/.*)\\.cpp$")
  set(heavy ${sources})
  list(FILTER heavy INCLUDE REGEX "^(${later})")
  list(FILTER sources EXCLUDE REGEX "^(${later})")
  add_unit(kata_${stage} ${stage} ${sources} "${CMAKE_CURRENT_BINARY_DIR}/generated/empty.cpp")
  set(window "${CMAKE_CURRENT_BINARY_DIR}/include/${stage}")
  file(MAKE_DIRECTORY "${window}/judge")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${stage}" "${window}/judge/${stage}" SYMBOLIC)
  target_include_directories(kata_${stage} PUBLIC "${window}")
  target_link_libraries(kata_${stage} PUBLIC ${ARGN})
  if(heavy)
    add_unit(kata_${stage}_later ${stage} ${heavy})
    target_link_libraries(kata_${stage}_later PUBLIC kata_${stage})
    get_target_property(below kata_later INTERFACE_LINK_LIBRARIES)
    if(below)
      target_link_libraries(kata_${stage}_later PUBLIC ${below})
    endif()
    set_target_properties(kata_later PROPERTIES INTERFACE_LINK_LIBRARIES kata_${stage}_later)
  endif()
endfunction()

add_stage(support fmt::fmt Threads::Threads Boost::program_options ${CSV})
add_stage(figures kata_support Eigen3::Eigen)
add_stage(model kata_support nlohmann_json::nlohmann_json)
add_stage(sandbox kata_model ${SECCOMP})
add_stage(language kata_sandbox pugixml::pugixml LibArchive::LibArchive ${ELF} ${DWARF} ${XXHASH})
add_stage(problem kata_language yaml-cpp)
add_stage(check kata_problem)
target_compile_definitions(kata_check PRIVATE KATA_INSIDE_CHECK)  # For its private header, runner.hpp.
add_stage(inspect kata_check kata_figures)
add_stage(course kata_check)
add_stage(author kata_inspect)
add_stage(classroom kata_inspect)
add_stage(output kata_course kata_author kata_classroom)
add_stage(cli kata_output)
target_include_directories(kata_language PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

add_executable(kata cli/main.cpp)
target_link_libraries(kata PRIVATE kata_later)
# The launcher builds this one first, and the whole `kata` only when a command needs it.
add_executable(kata-first cli/main.cpp)
target_link_libraries(kata-first PRIVATE kata_cli)
target_compile_definitions(kata-first PRIVATE KATA_FIRST)
target_compile_options(kata PRIVATE $<$<CONFIG:Release>:-Og>)
target_compile_options(kata-first PRIVATE $<$<CONFIG:Release>:-Og>)
target_precompile_headers(kata REUSE_FROM kata_standard)
target_precompile_headers(kata-first REUSE_FROM kata_standard)

if(TARGET GTest::gmock_main AND KATA_TESTS)
  # The judge compiles these files for itself. Here they meet the strict warnings.
  file(GLOB linked CONFIGURE_DEPENDS language/native/runtime/*.cpp)
  add_library(kata_runtime OBJECT ${linked})

  add_stage(testing kata_model nlohmann_json::nlohmann_json GTest::gmock_main)
  target_compile_definitions(kata_testing PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
  add_tests(judge_tests FILES ${tests} LIBRARIES kata_later)

  # With the include path of `check`, a header from below is found, and one from above is not.
  add_test(NAME Stages.IncludeOnlyDownward COMMAND_EXPAND_LISTS
           COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -E -x c++ -o /dev/null /dev/null
                   "-I$<JOIN:$<TARGET_PROPERTY:kata_check,INCLUDE_DIRECTORIES>,;-I>"
                   "-includejudge/model/verdict.hpp" "-includejudge/output/wording.hpp")
  set_tests_properties(Stages.IncludeOnlyDownward PROPERTIES PASS_REGULAR_EXPRESSION "judge/output/wording.hpp"
                                                             FAIL_REGULAR_EXPRESSION "verdict.hpp")

  if(NOT KATA_SANITIZE AND NOT KATA_COVERAGE)
    add_test(NAME Sandbox.AsAnotherUser COMMAND "${PROJECT_SOURCE_DIR}/tools/test-unprivileged" "${PROJECT_BINARY_DIR}")
    set_tests_properties(Sandbox.AsAnotherUser PROPERTIES SKIP_RETURN_CODE 77 COST 100 LABELS plain-only)
  endif()

  # The judge compiles the solutions alike in every build, so an instrumented judge verifies only one problem.
  # The label plain-only marks the tests that an instrumented build runs only in part, or not at all.
  if(KATA_SANITIZE OR KATA_COVERAGE)
    file(GLOB settings "${PROJECT_SOURCE_DIR}/problems/*/problem.yaml")
    list(GET settings -1 verified)
    get_filename_component(verified "${verified}" DIRECTORY)
  endif()
  file(GLOB generators CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/problems/*/generator.*")
  foreach(generator ${generators})
    get_filename_component(folder "${generator}" DIRECTORY)
    get_filename_component(id "${folder}" NAME)
    if(NOT verified OR verified STREQUAL folder)
      add_test(NAME kata.generate.${id} COMMAND kata generate ${id} --check WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
      set_tests_properties(kata.generate.${id} PROPERTIES ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_SOURCE_DIR}/build/test-cache"
                                                          LABELS plain-only)
    endif()
  endforeach()
  add_test(NAME kata.verify COMMAND kata verify ${verified} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(kata.verify PROPERTIES ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_SOURCE_DIR}/build/test-cache"
                                              PROCESSORS 2 TIMEOUT 1800 LABELS plain-only)
endif()
