cmake_minimum_required(VERSION 3.25)
project(Throughline VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "A level editor with the game running live inside it")

option(THROUGHLINE_TESTS "Build the tests and benchmarks" ON)
option(THROUGHLINE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
# Qt's headers take longer to compile than most of our files do.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

if(WIN32)
    enable_language(RC)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Multimedia 3DCore 3DRender)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(soxr REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(kissfft REQUIRED IMPORTED_TARGET kissfft-float)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip>=1.7)

include(GNUInstallDirs)
include(cmake/libraries.cmake)

add_subdirectory(runtime)
add_subdirectory(editor)
add_subdirectory(app)
include(cmake/install.cmake)
if(THROUGHLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
