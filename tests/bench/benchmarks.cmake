find_package(benchmark REQUIRED)

# A program for each benchmark, so that each has the process's memory figures to itself.
function(throughline_benchmark name)
    add_executable(${name}_bench bench/${name}_bench.cpp)
    target_include_directories(${name}_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name}_bench PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name}_bench PRIVATE throughline_options benchmark::benchmark ${ARGN})
    set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

throughline_benchmark(audio test_sounds)
throughline_benchmark(expression throughline_expression PkgConfig::muparser)
throughline_benchmark(game throughline_game)
throughline_benchmark(editor throughline_window test_sounds)
throughline_benchmark(frame throughline_simulation PkgConfig::muparser)
throughline_benchmark(view throughline_window)
add_dependencies(view_bench throughline throughline-cli)
throughline_benchmark(flash throughline_window)

add_executable(editor_pictures bench/editor_pictures.cpp)
target_compile_definitions(editor_pictures PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(editor_pictures PRIVATE throughline_options throughline_window Qt6::Test)
set_target_properties(editor_pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
