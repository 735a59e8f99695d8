throughline_room(core PUBLIC Qt6::Core tl::expected)
throughline_room(audio USES core
    PRIVATE Qt6::Multimedia PkgConfig::sndfile PkgConfig::soxr PkgConfig::kissfft)
throughline_room(expression USES core PRIVATE PkgConfig::muparser)
throughline_room(level USES expression)
throughline_resources(level words/*.txt default_materials.json)
throughline_room(game USES level)
throughline_room(scene USES game audio PUBLIC Qt6::Gui)
