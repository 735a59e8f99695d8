// The tunnel's centre line, grown segment by segment from each stage's turn weights.
//
// The heading stays within 55° of a guide direction that follows it by at most 0.45° a segment. Any 100 segments
// therefore head within 77.5° of one direction and advance along it by over a fifth of their length, which with
// bends no tighter than two radii keeps the tunnel clear of itself whatever the weights.
#pragma once

#include "game/tunnel/tunnel_rules.h"

#include <QQuaternion>

namespace throughline {

/// In doubles and plain arithmetic, so that a seed gives the same line on every machine.
struct Vector {
    double x = 0, y = 0, z = 0;

    Vector operator+(const Vector& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector operator-(const Vector& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(const Vector& other) const { return x * other.x + y * other.y + z * other.z; }
    Vector cross(const Vector& o) const { return {y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x}; }
    double length() const { return std::sqrt(dot(*this)); }
    Vector unit() const { return *this * (1 / length()); }
    QVector3D rounded() const { return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}; }
};

/// A place on the centre line. Unturned, X is right, Y is up, and the tunnel runs toward -Z.
struct PathPose {
    Vector centre;
    QQuaternion rotation;
    double rightward = 0; ///< how sharply it bends, in radians a unit
};

class TunnelPath {
public:
    /// All that the line depends on.
    struct Shape {
        struct Stretch {
            std::uint64_t key = 0;
            double startDistance = 0;
            double radius = 0;
            Turns turns;

            bool operator==(const Stretch&) const = default;
        };

        std::int64_t seed = 0;
        double segmentLength = 0;
        std::vector<Stretch> stages;

        static Shape of(const Level& level, const TunnelRules& rules, std::int64_t seed);
        bool operator==(const Shape&) const = default;
    };

    explicit TunnelPath(Shape shape);

    const Shape& shape() const { return m_shape; }

    /// The ring at the start of a segment. Before segment 0 the tunnel is straight.
    PathPose ring(std::int64_t segment);
    /// Between rings.
    PathPose at(double distance);

private:
    /// All that is needed to grow on from a ring.
    struct Tip {
        Vector centre;
        Vector forward{0, 0, -1};
        Vector up{0, 1, 0};
        Vector guide{0, 0, -1};
        std::array<double, 2> wanted{}; ///< the tangent of the turn to the right and up, for each segment
        std::array<double, 2> turning{};
        int stage = -1;
        int segmentsLeft = 0;
        Random random;
    };

    void chooseStretch(Tip& tip) const;
    PathPose grow(Tip& tip, std::int64_t segment) const;

    Shape m_shape;
    double m_sharpest = 0;
    /// Only the chunks of rings last asked for are kept, with the tip at the start of each chunk to grow any again.
    std::vector<Tip> m_chunkStarts{1};
    std::map<std::int64_t, std::vector<PathPose>> m_chunks;
};

} // namespace throughline
