# Each folder builds into one library, and may include only the libraries that it links.

add_library(throughline_options INTERFACE)
# "signals" is a designer's word here, so Qt may not have it as a macro.
target_compile_definitions(throughline_options INTERFACE QT_NO_KEYWORDS THROUGHLINE_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # A fused multiply-add rounds differently, and a run must replay on any processor.
    target_compile_options(throughline_options INTERFACE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${THROUGHLINE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # g++ 12's std::stable_sort uses what it has itself deprecated, and clang blames the caller.
    target_compile_options(throughline_options INTERFACE -Wno-deprecated-declarations)
endif()

# throughline_add_library(NAME [USES ours...] [PUBLIC library...] [PRIVATE library...])
function(throughline_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(throughline_${name} STATIC ${sources})
    target_include_directories(throughline_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

    set(reachable ${name})
    foreach(used IN LISTS given_USES)
        get_target_property(further throughline_${used} THROUGHLINE_REACHABLE)
        list(APPEND reachable ${further})
        target_link_libraries(throughline_${name} PUBLIC throughline_${used})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_target_properties(throughline_${name} PROPERTIES THROUGHLINE_REACHABLE "${reachable}")
    target_link_libraries(throughline_${name} PUBLIC ${given_PUBLIC} PRIVATE throughline_options ${given_PRIVATE})

    # The libraries share an include root, so the compiler alone would let one reach into any other.
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"[a-z]+/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include \"([a-z]+)/.*" "\\1" included "${line}")
            if(NOT included IN_LIST reachable)
                message(SEND_ERROR "${source}: library '${name}' does not link '${included}': ${line}")
            endif()
        endforeach()
    endforeach()
endfunction()

# Builds the files under resources/ that match the patterns into a library, at the same paths under ":/".
function(throughline_resources name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(throughline_${name} ${name}_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
