# libthroughline: the parts that another game needs, behind one header.
add_library(throughline_library SHARED library_game.cpp library_level.cpp)
add_library(Throughline::Runtime ALIAS throughline_library)
set_target_properties(throughline_library PROPERTIES OUTPUT_NAME throughline EXPORT_NAME Runtime
    VERSION ${PROJECT_VERSION} SOVERSION 0 CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_sources(throughline_library PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/throughline/throughline.h)
target_compile_features(throughline_library INTERFACE cxx_std_17)
target_compile_definitions(throughline_library PRIVATE THROUGHLINE_BUILDING_LIBRARY)
target_link_libraries(throughline_library PRIVATE throughline_options throughline_pack throughline_signals)
if(LINUX)
    # Our own libraries' names stay inside, and the libraries that only drawing and sound need are not linked.
    target_link_options(throughline_library PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
endif()
