// Draws a level's props along either world.
#pragma once

#include "scene/canvas.h"

#include <functional>

namespace throughline {

/// A stage's share of what is in view, in units along the way.
struct VisibleStretch {
    int stage = 0;
    double from = 0;
    double to = 0;
    StageSignals signalValues;
};

/// Where a prop's own space lies, for a repeat at some distance along the way.
struct PropSpace {
    QVector3D origin;
    QQuaternion rotation;
};

/// Props grow from nothing over the last `growth` units before the end of the last stretch.
void drawProps(Canvas& canvas, const std::vector<VisibleStretch>& stretches, double growth,
               const std::function<PropSpace(double distance)>& spaceAt);

} // namespace throughline
