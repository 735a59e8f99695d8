#include "scene/sparks.h"

namespace throughline {
namespace {

QVector3D randomVector(Random& random)
{
    return QVector3D{static_cast<float>(random.bell()), static_cast<float>(random.bell()),
                     static_cast<float>(random.bell())};
}

/// The share of its way that a particle has come, slowed as if by air.
float flownAt(float age)
{
    const float left = 1 - std::clamp(age, 0.0F, 1.0F);
    return 1 - left * left * left;
}

} // namespace

QVector3D whitened(const QVector3D& colour, float share)
{
    return colour + (QVector3D(1, 1, 1) - colour) * share;
}

Sparks::Sparks(Canvas& canvas)
    : m_canvas(canvas),
      m_eye(canvas.frame.camera.view.inverted().map(QVector3D())),
      m_facing(QQuaternion::fromRotationMatrix(canvas.frame.camera.view.toGenericMatrix<3, 3>()).conjugated()),
      m_sprites{canvas.glowBatch(QStringLiteral("plane"), QStringLiteral("glow")),
                canvas.glowBatch(QStringLiteral("plane"), QStringLiteral("halo")),
                canvas.glowBatch(QStringLiteral("plane"), QStringLiteral("sparkle"))},
      m_ribbons(canvas.glowBatch(QStringLiteral("ribbon"), QStringLiteral("beam"))),
      m_shards(canvas.glowBatch(QStringLiteral("tri"), QStringLiteral("none")))
{
}

void Sparks::sprite(Picture picture, const QVector3D& centre, float size, const QVector4D& colour)
{
    constexpr float faintest = 0.01F;
    if (colour.w() >= faintest)
        m_canvas.add(
            m_sprites.at(static_cast<size_t>(picture)),
            {.position = centre, .rotation = m_facing.toVector4D(), .size = {size, size, size}, .tint = colour});
}

void Sparks::ribbon(std::span<const RibbonPoint> points)
{
    const auto turnAt = [&](size_t index) {
        const QVector3D along =
            points[std::min(index + 1, points.size() - 1)].position - points[std::max<size_t>(index, 1) - 1].position;
        const QVector3D across = QVector3D::crossProduct(along, m_eye - points[index].position);
        return (across.isNull() ? QQuaternion() : QQuaternion::rotationTo({1, 0, 0}, across)).toVector4D();
    };
    if (points.empty())
        return;
    QVector4D turn = turnAt(0);
    for (size_t index = 1; index < points.size(); ++index) {
        const RibbonPoint& from = points[index - 1];
        const RibbonPoint& to = points[index];
        const QVector4D next = turnAt(index);
        m_canvas.add(m_ribbons, {from.position, from.width / 2, turn, to.position, to.width / 2, next, from.colour});
        turn = next;
    }
}

void Sparks::burst(const Burst& burst, const Event& event)
{
    const auto age = static_cast<float>(m_canvas.moment.ageOf(event.tick) / burst.seconds);
    if (age >= 1)
        return;
    const float left = 1 - age;
    const float coreLeft = std::max(0.0F, 1 - 2.5F * age);
    const float ringLeft = std::max(0.0F, 1 - 1.6F * age);
    sprite(Picture::Glow, burst.centre, burst.reach * (0.9F + age),
           {whitened(burst.colour, 0.6F * coreLeft), burst.flash * coreLeft * coreLeft});
    sprite(Picture::Halo, burst.centre, burst.reach * (0.2F + 1.5F * flownAt(1.6F * age)),
           {whitened(burst.colour, 0.3F), burst.flash * ringLeft * ringLeft});

    Random random(mixBits(event.tick, event.subject));
    for (int streak = 0; streak < burst.streaks; ++streak) {
        // Mostly across the picture: one that flies at the camera is only a dot.
        const QVector3D direction = m_facing.rotatedVector((randomVector(random) * QVector3D(1, 1, 0.4F)).normalized());
        const auto pace = static_cast<float>(random.between(0.45, 1.25));
        const float own = age / static_cast<float>(random.between(0.55, 1));
        if (own >= 1)
            continue;
        const auto placeAt = [&](float when) {
            return burst.centre + direction * burst.reach * pace * flownAt(when) + burst.carry * std::max(when, 0.0F);
        };
        const QVector4D colour(whitened(burst.colour, 0.7F * (1 - own) * (1 - own)), 1 - own * own);
        const float width = burst.reach * 0.075F * (1 - 0.6F * own);
        ribbon(std::array<RibbonPoint, 3>{{{placeAt(own - 0.22F), 0, colour},
                                           {placeAt(own), width, colour},
                                           {placeAt(own) + direction * width, 0, colour}}});
    }
    for (int shard = 0; shard < burst.shards; ++shard) {
        const QVector3D direction = randomVector(random).normalized();
        const QVector3D spin = randomVector(random);
        const auto pace = static_cast<float>(random.between(0.3, 1));
        const float size = burst.reach * 0.16F * left * (1.4F - pace);
        m_canvas.add(m_shards,
                     {.position = burst.centre + direction * burst.reach * pace * flownAt(age) + burst.carry * age,
                      .rotation = rotationOf(spin * (90 + 300 * age)).toVector4D(),
                      .size = {size, 0.7F * size, size},
                      .tint = {whitened(burst.colour, 0.15F), 1 - age * age}});
    }
}

} // namespace throughline
