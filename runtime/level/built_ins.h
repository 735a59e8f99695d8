// The names of what comes with Throughline, for a level to use in place of files of its own.
#pragma once

#include <QStringList>

namespace throughline {

inline QStringList builtInShapes()
{
    return {"cube", "tetrahedron", "octahedron", "icosahedron", "sphere", "cylinder",
            "cone", "ring",        "plane",      "hoop",        "star",   "dart"};
}

inline QStringList builtInTextures()
{
    return {"none",    "grid",   "rails", "panels", "stripes", "chevrons", "dots",   "hexagons",
            "checker", "clouds", "stars", "glow",   "halo",    "beam",     "sparkle"};
}

/// Each is a file in resources/isf.
inline QStringList builtInShaders()
{
    return {"aurora", "glass", "ripples", "topography", "halftone", "shockwave"};
}

inline QStringList builtInSounds()
{
    return {"none", "tick",   "click", "blip",  "buzz",  "zap",     "burst",
            "thud", "crunch", "chime", "sweep", "alarm", "fanfare", "fall"};
}

inline QStringList builtInWordLists()
{
    return {"easy", "medium", "hard", "computing"};
}

} // namespace throughline
