find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

add_library(test_support STATIC support/test_main.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC throughline_options throughline_core Qt6::Test rapidcheck)

# One program for a folder, and one CTest test for each of its files: beat_grid_test.cpp holds BeatGridTest.
function(throughline_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND ${folder}_tests ${stem})
        set_tests_properties(${folder}/${stem} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

# A program for each benchmark, so that each has the process's memory figures to itself.
function(throughline_benchmark name)
    add_executable(${name}_bench bench/${name}_bench.cpp)
    target_include_directories(${name}_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name}_bench PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name}_bench PRIVATE throughline_options benchmark::benchmark ${ARGN})
    set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

throughline_tests(core)
include(audio/targets.cmake OPTIONAL)
