// Finds what a frame shows at a point.
#pragma once

#include "assets/mesh.h"
#include "scene/frame.h"

#include <QVector2D>

namespace throughline {

struct Picked {
    JsonPath source;
    QVector3D point;
    std::optional<QQuaternion> propAxes; ///< only a prop has them
};

/// The nearest thing there. `place` is from 0 to 1 from the top left. It reads no file: a shape that is not among
/// `meshes` counts as a cube.
std::optional<Picked> pick(const Frame& frame, const QPointF& place, float aspect, LoadedMeshes meshes = {});

/// How far along its own X and Y a picked prop must go to be under that place. Nothing for what is no prop, or if no
/// such move would do it.
std::optional<QVector2D> propShiftTo(const Picked& prop, const Camera& camera, const QPointF& place, float aspect);

} // namespace throughline
