#include "scene/sparks.h"

namespace throughline {

void drawGlow(Canvas& canvas, const QVector3D& centre, const QQuaternion& facing, float size, const QVector4D& colour)
{
    canvas.add(canvas.glowBatch(QStringLiteral("plane"), QStringLiteral("glow")),
               {.position = centre, .rotation = facing.toVector4D(), .size = {size, size, size}, .tint = colour});
}

void drawBurst(Canvas& canvas, const Burst& burst, const Event& event, const QQuaternion& facing)
{
    const auto age = static_cast<float>(canvas.moment.ageOf(event.tick) / burst.seconds);
    if (age >= 1)
        return;
    const float left = 1 - age;
    const float flown = 1 - left * left * left;
    drawGlow(canvas, burst.centre, facing, burst.reach * (0.8F + flown),
             {burst.colour.toVector3D(), left * left * left});

    const size_t batch = canvas.glowBatch(QStringLiteral("tetrahedron"), QStringLiteral("none"));
    Random random(mixBits(event.tick, event.subject));
    const auto randomVector = [&] {
        return QVector3D{static_cast<float>(random.bell()), static_cast<float>(random.bell()),
                         static_cast<float>(random.bell())};
    };
    for (int shard = 0; shard < burst.shards; ++shard) {
        const QVector3D direction = randomVector().normalized();
        const QVector3D spin = randomVector();
        const auto pace = static_cast<float>(random.between(0.4, 1));
        const float size = burst.reach * 0.2F * left * (1.4F - pace);
        canvas.add(batch, {.position = burst.centre + direction * burst.reach * pace * flown,
                           .rotation = rotationOf(spin * (90 + 300 * age)).toVector4D(),
                           .size = {size, size, size},
                           .tint = {burst.colour.toVector3D() * 0.8F + QVector3D(0.2F, 0.2F, 0.2F), left}});
    }
}

} // namespace throughline
