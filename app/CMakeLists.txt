file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(throughline-cli ${cli_sources})
target_link_libraries(throughline-cli PRIVATE throughline_options throughline_check throughline_drafting throughline_output throughline_video
    throughline_view Qt6::Concurrent)

# WIN32 keeps a console from opening behind them.
add_executable(throughline WIN32 editor_main.cpp)
target_link_libraries(throughline PRIVATE throughline_options throughline_window)

throughline_add_library(player USES dialogs pack)
add_executable(throughline-play WIN32 play_main.cpp)
target_link_libraries(throughline-play PRIVATE throughline_options throughline_player)

# The programs look for the samples in ../share/throughline/levels, in the build tree as where they are installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/throughline)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/share/throughline/levels SYMBOLIC RESULT linked)
if(NOT linked EQUAL 0)
    file(COPY ${PROJECT_SOURCE_DIR}/levels DESTINATION ${PROJECT_BINARY_DIR}/share/throughline)
endif()
