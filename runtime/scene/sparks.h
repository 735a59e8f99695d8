// Particles that are a function of an event and its age, so that a seek shows the same picture.
#pragma once

#include "scene/canvas.h"

namespace throughline {

struct Burst {
    QVector3D centre;
    QVector4D colour;
    float reach = 1; ///< in units
    int shards = 12;
    double seconds = 0.6;
};

/// A soft round light that faces along the rotation's Z.
void drawGlow(Canvas& canvas, const QVector3D& centre, const QQuaternion& facing, float size, const QVector4D& colour);

void drawBurst(Canvas& canvas, const Burst& burst, const Event& event, const QQuaternion& facing);

} // namespace throughline
