// What the picture says of a judgement, or of a trait as it takes effect.
#pragma once

#include "scene/canvas.h"

namespace throughline {

/// Adds one at that point of the scene, if the event has one and is still new.
void addCallout(Canvas& canvas, const Event& event, const QVector3D& point, float aspect);

} // namespace throughline
