cmake_minimum_required(VERSION 3.23)
project(Dashboard LANGUAGES CXX)

find_package(Throughline 0.1 REQUIRED)
add_executable(dashboard dashboard.cpp)
target_link_libraries(dashboard PRIVATE Throughline::Runtime)
