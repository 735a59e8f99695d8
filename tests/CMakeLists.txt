find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_compile_definitions(THROUGHLINE_KEYS_AS_TEXT)

add_library(test_support STATIC support/test_main.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC throughline_options throughline_core Qt6::Test rapidcheck)

add_custom_target(tests)

# One program for a folder, and one CTest test for each of its files: beat_grid_test.cpp holds BeatGridTest.
# With DESKTOP, each runs against a display and a sound server of its own.
function(throughline_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests DESKTOP "" "")
    if(tests_DESKTOP)
        set(desktop ${CMAKE_CURRENT_SOURCE_DIR}/with-desktop)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${tests_UNPARSED_ARGUMENTS})
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(tests ${folder}_tests)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND ${desktop} $<TARGET_FILE:${folder}_tests> ${stem})
        set_tests_properties(${folder}/${stem} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

throughline_tests(core)
throughline_tests(expression throughline_expression)
add_library(test_sounds STATIC support/synthesis.cpp)
target_include_directories(test_sounds PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_sounds PUBLIC throughline_options throughline_audio)

throughline_tests(audio test_sounds)
qt_add_resources(audio_tests sounds PREFIX /audio-tests BASE audio
    FILES audio/four_samples.wav)
throughline_tests(level throughline_level)
throughline_tests(pack throughline_output test_sounds PkgConfig::zip)
throughline_tests(library throughline_library throughline_game)
throughline_tests(game throughline_game)
throughline_tests(run throughline_run)
throughline_tests(scene throughline_simulation)
throughline_tests(authoring throughline_authoring)
throughline_tests(drafting throughline_drafting test_sounds)
throughline_tests(document throughline_workbench)
throughline_tests(graph throughline_graph)

# The rest needs Xvfb, PulseAudio or /proc.
if(NOT LINUX)
    return()
endif()
throughline_tests(check DESKTOP throughline_check throughline_view test_sounds)
throughline_tests(view DESKTOP throughline_simulation throughline_view)
throughline_tests(sound DESKTOP throughline_session test_sounds)
throughline_tests(window DESKTOP throughline_window throughline_player test_sounds)
throughline_tests(cli DESKTOP throughline_level test_sounds Qt6::Gui)
# The editor looks for throughline-cli beside itself.
set_target_properties(window_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(window_tests throughline throughline-cli)
add_dependencies(cli_tests throughline throughline-cli)

# A program that is not sanitised can't load a library that is.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    add_test(NAME library/installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/installed ${PROJECT_BINARY_DIR})
endif()
add_executable(library_example ${PROJECT_SOURCE_DIR}/examples/library/dashboard.cpp)
target_link_libraries(library_example PRIVATE throughline_options Throughline::Runtime)
set_target_properties(library_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

include(bench/benchmarks.cmake)

# For tools/hearing.
add_library(hearing_measure MODULE ${PROJECT_SOURCE_DIR}/tools/hearing/measure.cpp)
target_link_libraries(hearing_measure PRIVATE throughline_options throughline_audio)
set_target_properties(hearing_measure PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Without libFuzzer it is only compiled, so that it is linted and can't fall behind.
add_library(fuzz_entry OBJECT fuzz/parsers_fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC throughline_options throughline_run throughline_pack throughline_drafting PkgConfig::zip)
if(THROUGHLINE_FUZZ)
    add_executable(parsers_fuzz)
    target_link_libraries(parsers_fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
    set_target_properties(parsers_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
