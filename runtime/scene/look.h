// The level's look at a moment, with the stage's overrides eased in.
#pragma once

#include "scene/canvas.h"

namespace throughline {

struct Lens {
    float fov = 70;
    QMatrix4x4 unsteadiness; ///< roll and shake, to go in front of the view matrix
};

/// Fills in the frame's atmosphere.
Lens applyLook(Canvas& canvas);

} // namespace throughline
