// Works out which part of a level makes a picture flash.
#pragma once

#include "flash/flash_meter.h"
#include "level/level.h"
#include "scene/frame.h"

namespace throughline {

/// A caption or a word over the scene.
struct Overlay {
    QRectF place; ///< from 0 to 1 from the top left
    JsonPath source;
};

/// What a picture was drawn from.
struct PictureSources {
    const Frame& frame;
    float aspect = 1;
    /// Those that have come, gone, moved or faded since the picture before. A steady one is never to blame.
    const std::vector<Overlay>& changedOverlays;
};

/// Counts, over the pictures of one stretch of flashing, what has lit the flashing pixels.
class FlashBlame {
public:
    void add(const FlashVerdict& verdict, const PictureSources& sources);
    /// How many pictures have given evidence.
    int pictures() const { return m_pictures; }
    /// What has done most of it: something that a click would select, captions, `words`, or else `look`.
    JsonPath cause() const;

private:
    std::vector<std::pair<JsonPath, int>> m_suspects;
    int m_pictures = 0;
};

/// For a prop or an enemy, its material, since that is what flashes. Any other cause stays as it is.
JsonPath materialBehind(const Level& level, const JsonPath& cause);

} // namespace throughline
