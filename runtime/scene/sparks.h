// The light that the game adds of itself. Particles are a function of an event and its age, so that a seek shows the
// same picture.
#pragma once

#include "scene/canvas.h"

#include <span>

namespace throughline {

struct Burst {
    QVector3D centre;
    QVector3D colour;
    float reach = 1; ///< in units
    int streaks = 12;
    int shards = 0;
    double seconds = 0.6;
    float flash = 1; ///< how bright its core and its ring are
    QVector3D carry; ///< how far its particles drift together
};

struct RibbonPoint {
    QVector3D position;
    float width = 0;
    QVector4D colour; ///< up to the next point
};

QVector3D whitened(const QVector3D& colour, float share);

/// All that it draws faces the camera, which must have been aimed.
class Sparks {
public:
    enum class Picture { Glow, Halo, Sparkle };

    explicit Sparks(Canvas& canvas);

    void sprite(Picture picture, const QVector3D& centre, float size, const QVector4D& colour);
    void ribbon(std::span<const RibbonPoint> points);
    void burst(const Burst& burst, const Event& event);

private:
    Canvas& m_canvas;
    QVector3D m_eye;
    QQuaternion m_facing;
    std::array<size_t, 3> m_sprites;
    size_t m_ribbons;
    size_t m_shards;
};

} // namespace throughline
