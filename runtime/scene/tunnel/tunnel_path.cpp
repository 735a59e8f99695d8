#include "scene/tunnel/tunnel_path.h"

#include "core/easing.h"
#include "game/streams.h"

namespace throughline {
namespace {

constexpr std::int64_t ringsInAChunk = 512;
constexpr double cosOfWidestHeading = 0.5736; // 55°
constexpr double cosOfEasyHeading = 0.82;     // 35°, from which a bend starts to ease off
constexpr double guideStep = 0.00785;         // 0.45°

} // namespace

TunnelPath::Shape TunnelPath::Shape::of(const Level& level, const TunnelRules& rules, std::int64_t seed)
{
    Shape shape{seed, level.tunnel.segmentLength};
    for (size_t index = 0; index < rules.stages.size(); ++index) {
        const Stage& stage = level.stages[index];
        shape.stages.push_back(
            {rules.stages[index].key, rules.stages[index].startDistance, stage.radius.value, stage.turns});
    }
    return shape;
}

TunnelPath::TunnelPath(Shape shape) : m_shape(std::move(shape))
{
    const double widest = std::ranges::max(m_shape.stages, {}, &Shape::Stretch::radius).radius;
    m_sharpest = std::min(0.2, m_shape.segmentLength / (2.5 * widest));
}

void TunnelPath::chooseStretch(Tip& tip) const
{
    const Shape::Stretch& stage = m_shape.stages[tip.stage];
    const Turns& turns = stage.turns;
    constexpr std::array<std::array<double, 2>, 5> directions{{{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    const auto& direction = directions.at(
        std::max(0, tip.random.weighted(std::array{turns.straight, turns.left, turns.right, turns.up, turns.down})));
    const double bendRadius = stage.radius * tip.random.between(6.5, 12);
    const double length = stage.radius * tip.random.between(6, 12);
    const double turn = std::min(m_sharpest, m_shape.segmentLength / bendRadius);
    tip.wanted = {direction[0] * turn, direction[1] * turn};
    tip.segmentsLeft = std::max(4, static_cast<int>(length / m_shape.segmentLength));
}

PathPose TunnelPath::grow(Tip& tip, std::int64_t segment) const
{
    const double distance = static_cast<double>(segment) * m_shape.segmentLength;
    while (tip.stage + 1 < std::ssize(m_shape.stages) && m_shape.stages[tip.stage + 1].startDistance <= distance) {
        tip.random = streamFor(m_shape.seed, m_shape.stages[++tip.stage].key, Purpose::Turns);
        tip.segmentsLeft = 0;
    }
    if (--tip.segmentsLeft < 0)
        chooseStretch(tip);
    const double ease = std::min(0.35, m_shape.segmentLength / (2.5 * m_shape.stages[tip.stage].radius));
    for (size_t axis = 0; axis < 2; ++axis)
        tip.turning.at(axis) = mix(tip.turning.at(axis), tip.wanted.at(axis), ease);

    const Vector right = tip.forward.cross(tip.up);
    Vector turn = right * tip.turning[0] + tip.up * tip.turning[1];
    const double alignment = tip.forward.dot(tip.guide);
    if (alignment < cosOfEasyHeading) {
        const Vector outward = (tip.forward * alignment - tip.guide).unit();
        const double resistance = smooth((cosOfEasyHeading - alignment) / (cosOfEasyHeading - cosOfWidestHeading));
        turn = turn - outward * (resistance * std::max(0.0, turn.dot(outward)));
    }
    Vector forward = (tip.forward + turn).unit();
    if (forward.dot(tip.guide) < cosOfWidestHeading)
        forward = tip.forward;

    // The ring stands square to the mean of the two segments that meet in it.
    const Vector across = (tip.forward + forward).unit();
    const PathPose pose{tip.centre, QQuaternion::fromDirection((across * -1).rounded(), tip.up.rounded()),
                        (forward - tip.forward).dot(right) / m_shape.segmentLength};

    const Vector gap = forward - tip.guide;
    tip.guide = gap.length() <= guideStep ? forward : (tip.guide + gap * (guideStep / gap.length())).unit();
    tip.up = (tip.up - forward * tip.up.dot(forward)).unit();
    tip.forward = forward;
    tip.centre = tip.centre + forward * m_shape.segmentLength;
    return pose;
}

PathPose TunnelPath::ring(std::int64_t segment)
{
    if (segment < 0)
        return {{0, 0, -static_cast<double>(segment) * m_shape.segmentLength}};
    const std::int64_t wanted = segment / ringsInAChunk;
    for (std::int64_t chunk = std::min(wanted, std::ssize(m_chunkStarts) - 1); !m_chunks.contains(wanted); ++chunk) {
        std::erase_if(m_chunks, [&](const auto& kept) { return std::abs(kept.first - wanted) > 2; });
        Tip tip = m_chunkStarts[chunk];
        std::vector<PathPose>& rings = m_chunks[chunk] = {};
        for (std::int64_t index = 0; index < ringsInAChunk; ++index)
            rings.push_back(grow(tip, chunk * ringsInAChunk + index));
        if (chunk + 1 == std::ssize(m_chunkStarts))
            m_chunkStarts.push_back(tip);
    }
    return m_chunks[wanted][segment % ringsInAChunk];
}

PathPose TunnelPath::at(double distance)
{
    const double segments = distance / m_shape.segmentLength;
    const auto first = static_cast<std::int64_t>(std::floor(segments));
    const double share = segments - static_cast<double>(first);
    const PathPose before = ring(first - 1);
    const PathPose from = ring(first);
    const PathPose to = ring(first + 1);
    const PathPose after = ring(first + 2);
    // A Catmull-Rom curve through the rings, so that the camera feels no corner.
    const Vector chord = to.centre - from.centre;
    const Vector bulge = ((to.centre - before.centre) * 0.5 - chord) * (1 - share) -
                         ((after.centre - from.centre) * 0.5 - chord) * share;
    return {from.centre + chord * share + bulge * (share * (1 - share)),
            QQuaternion::nlerp(from.rotation, to.rotation, static_cast<float>(share)),
            mix(from.rightward, to.rightward, share)};
}

} // namespace throughline
