#include "scene/picking.h"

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

Ray rayThrough(const Camera& camera, const QPointF& place, float aspect)
{
    const QMatrix4x4 toWorld = camera.view.inverted();
    const QMatrix4x4 projection = camera.projection(aspect);
    const QVector3D seen(static_cast<float>(2 * place.x() - 1) / projection(0, 0),
                         static_cast<float>(1 - 2 * place.y()) / projection(1, 1), -1);
    return {toWorld.map(QVector3D()), toWorld.mapVector(seen).normalized()};
}

std::optional<QQuaternion> propAxesOf(const Batch& batch, const Instance& instance)
{
    const auto index = static_cast<size_t>(&instance - batch.instances.data());
    const auto next = std::ranges::upper_bound(batch.repeats, index, {}, &std::pair<size_t, QQuaternion>::first);
    return next == batch.repeats.begin() ? std::nullopt : std::optional((next - 1)->second);
}

} // namespace

std::optional<QVector2D> propShiftTo(const Picked& prop, const Camera& camera, const QPointF& place, float aspect)
{
    constexpr float farthestShift = 1000;
    if (!prop.propAxes)
        return {};
    const Ray ray = rayThrough(camera, place, aspect);
    const QVector3D origin = prop.propAxes->inverted().rotatedVector(ray.origin - prop.point);
    const QVector3D direction = prop.propAxes->inverted().rotatedVector(ray.direction);
    const float distance = -origin.z() / direction.z();
    const QVector2D shift = (origin + direction * distance).toVector2D();
    return distance > 0 && shift.length() < farthestShift ? std::optional(shift) : std::nullopt;
}

std::optional<Picked> pick(const Frame& frame, const QPointF& place, float aspect, LoadedMeshes meshes)
{
    const Ray ray = rayThrough(frame.camera, place, aspect);
    std::optional<Picked> found;
    float nearest = std::numeric_limits<float>::max();
    for (const Batch& batch : frame.batches) {
        if (batch.source.isEmpty())
            continue;
        std::shared_ptr<const Mesh>& known = meshes[batch.mesh];
        if (!known)
            known = std::make_shared<Mesh>(
                meshNamed(QDir::isAbsolutePath(batch.mesh) ? "cube" : batch.mesh).value_or(Mesh()));
        const Mesh& mesh = *known;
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
                    found = {batch.source, ray.origin + ray.direction * distance, propAxesOf(batch, instance)};
                }
            }
        }
    }
    return found;
}

} // namespace throughline
