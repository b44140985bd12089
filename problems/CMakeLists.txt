# The judge compiles a problem's programs for itself. They are also built here, for the strict
# warnings, the checkers' tests and coverage. A new problem is found without a change to this file.
if(NOT TARGET kata_testing)
  return()
endif()

include_directories("${PROJECT_SOURCE_DIR}")
file(GLOB settings CONFIGURE_DEPENDS */problem.yaml)
foreach(file ${settings})
  get_filename_component(folder "${file}" DIRECTORY)
  get_filename_component(id "${folder}" NAME)
  file(GLOB checker CONFIGURE_DEPENDS "${folder}/checker.cpp")
  if(checker)
    add_executable(${id}.checker "${checker}")
    target_compile_options(${id}.checker PRIVATE -O0)
  endif()
  file(GLOB others CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER others INCLUDE REGEX "/(adapter|answer|driver|generator|validator)\\.cpp$")
  if(others)
    add_library(${id}.parts OBJECT ${others})
    target_compile_options(${id}.parts PRIVATE -O0)
  endif()
endforeach()

file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
file(GLOB driver_tests */driver_test.cpp */adapter_test.cpp)  # Each includes its subject, with its globals.
set_property(SOURCE ${driver_tests} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
add_tests(problem_tests FILES ${tests})
