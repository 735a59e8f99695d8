# Cross-compiles for 64-bit Windows with Debian's MinGW, against the libraries that build-libraries.sh makes.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# The "win32" variant of this compiler has no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(THROUGHLINE_WINDOWS_CACHE $ENV{XDG_CACHE_HOME}/throughline/windows CACHE PATH "build-libraries.sh's folder")
else()
    set(THROUGHLINE_WINDOWS_CACHE $ENV{HOME}/.cache/throughline/windows CACHE PATH "build-libraries.sh's folder")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES THROUGHLINE_WINDOWS_CACHE)

list(APPEND CMAKE_FIND_ROOT_PATH ${THROUGHLINE_WINDOWS_CACHE}/prefix /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${THROUGHLINE_WINDOWS_CACHE}/prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")

# moc, rcc and qsb are Debian's own, which are of the same version as its sources.
set(QT_HOST_PATH /usr CACHE PATH "The Qt whose tools run during the build")
file(GLOB host_qt /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "The CMake packages of that Qt")
