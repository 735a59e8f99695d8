file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(throughline-cli ${cli_sources})
target_link_libraries(throughline-cli PRIVATE throughline_options throughline_session throughline_check throughline_view
    Qt6::Concurrent)
