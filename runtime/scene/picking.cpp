#include "scene/picking.h"

#include "assets/mesh.h"

#include <QDir>

namespace throughline {
namespace {

struct Ray {
    QVector3D origin;
    QVector3D direction;

    std::optional<float> distanceTo(const QVector3D& a, const QVector3D& b, const QVector3D& c) const
    {
        const QVector3D normal = QVector3D::crossProduct(b - a, c - a);
        const float distance = QVector3D::dotProduct(a - origin, normal) / QVector3D::dotProduct(direction, normal);
        const QVector3D hit = origin + direction * distance;
        const auto isInside = [&](const QVector3D& from, const QVector3D& to) {
            return QVector3D::dotProduct(QVector3D::crossProduct(to - from, hit - from), normal) >=
                   -1e-4F * normal.lengthSquared();
        };
        return distance > 0 && isInside(a, b) && isInside(b, c) && isInside(c, a) ? std::optional(distance)
                                                                                  : std::nullopt;
    }
};

/// As the vertex shader does it.
QVector3D placedCorner(const Instance& instance, const QVector3D& corner)
{
    if (instance.farRadius == 0)
        return instance.position + QQuaternion(instance.rotation).rotatedVector(corner * instance.size);
    const QVector3D across(corner.x(), corner.y(), 0);
    return corner.z() > 0.5F
               ? instance.size + QQuaternion(instance.farRotation).rotatedVector(across * instance.farRadius)
               : instance.position + QQuaternion(instance.rotation).rotatedVector(across * instance.radius);
}

} // namespace

std::optional<JsonPath> pick(const Frame& frame, const QPointF& place, float aspect)
{
    const QMatrix4x4 toWorld = frame.camera.view.inverted();
    const QMatrix4x4 projection = frame.camera.projection(aspect);
    const QVector3D seen(static_cast<float>(2 * place.x() - 1) / projection(0, 0),
                         static_cast<float>(1 - 2 * place.y()) / projection(1, 1), -1);
    const Ray ray{toWorld.map(QVector3D()), toWorld.mapVector(seen).normalized()};

    std::optional<JsonPath> found;
    float nearest = std::numeric_limits<float>::max();
    for (const Batch& batch : frame.batches) {
        if (batch.source.isEmpty())
            continue;
        const Mesh mesh = meshNamed(QDir::isAbsolutePath(batch.mesh) ? "cube" : batch.mesh).value_or(Mesh());
        for (const Instance& instance : batch.instances) {
            if (instance.farRadius == 0 &&
                instance.position.distanceToLine(ray.origin, ray.direction) > instance.size.length())
                continue;
            const auto corner = [&](size_t index) {
                return placedCorner(instance, mesh.vertices[mesh.indices[index]].position);
            };
            for (size_t first = 0; first < mesh.indices.size(); first += 3) {
                if (const float distance =
                        ray.distanceTo(corner(first), corner(first + 1), corner(first + 2)).value_or(nearest);
                    distance < nearest) {
                    nearest = distance;
                    found = batch.source;
                }
            }
        }
    }
    return found;
}

} // namespace throughline
