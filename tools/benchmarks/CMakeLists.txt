file(GLOB sections CONFIGURE_DEPENDS *.cpp)
add_executable(benchmark ${sections})
target_include_directories(benchmark PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(benchmark PRIVATE kata_language kata_figures_later queens_core nlohmann_json::nlohmann_json)
target_compile_options(benchmark PRIVATE -O0)  # It only starts programs and waits for them.
set_target_properties(benchmark PROPERTIES UNITY_BUILD ON)
