throughline_room(core PUBLIC Qt6::Core tl::expected)
throughline_room(audio USES core
    PRIVATE Qt6::Multimedia PkgConfig::sndfile PkgConfig::soxr PkgConfig::kissfft)
throughline_room(expression USES core PRIVATE PkgConfig::muparser)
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
throughline_resources(sound sounds/*.flac)
throughline_room(run USES game audio PRIVATE Qt6::Concurrent)
throughline_room(session USES scene sound run PRIVATE Qt6::Concurrent)
throughline_room(check USES session PRIVATE Qt6::Concurrent)
throughline_room(video USES session)

add_subdirectory(library)
