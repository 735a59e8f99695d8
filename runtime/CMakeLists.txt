throughline_room(core PUBLIC Qt6::Core tl::expected)
throughline_room(audio USES core
    PRIVATE Qt6::Multimedia PkgConfig::sndfile PkgConfig::soxr PkgConfig::kissfft)
throughline_room(expression USES core PRIVATE PkgConfig::muparser)
# With _UNICODE defined, as Qt has it on Windows, muParser's headers take wide strings and its library does not.
qt_disable_unicode_defines(throughline_expression)
throughline_room(level USES expression)
throughline_resources(level words/*.txt default_materials.json)
throughline_room(pack USES level PRIVATE PkgConfig::zip)
throughline_room(game USES level)
throughline_room(scene USES game audio PUBLIC Qt6::Gui)
# Compiled apart, the signals can be linked into the library without the rest of the scene, and so without Qt Gui.
set_source_files_properties(scene/cue_sheet.cpp scene/moment.cpp scene/signal_board.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
throughline_room(view USES scene PRIVATE Qt6::3DCore Qt6::3DRender Qt6::Concurrent)
throughline_resources(view shaders/*)
throughline_room(sound USES audio PRIVATE Qt6::Multimedia Qt6::Concurrent)
if(LINUX)
    pkg_check_modules(pulse REQUIRED IMPORTED_TARGET libpulse)
    target_link_libraries(throughline_sound PRIVATE PkgConfig::pulse)
endif()
throughline_resources(sound sounds/*.flac)
throughline_room(run USES game audio PRIVATE Qt6::Concurrent)
throughline_room(session USES scene sound run PRIVATE Qt6::Concurrent)
throughline_room(check USES session PRIVATE Qt6::Concurrent)
throughline_room(video USES session)

add_subdirectory(library)
