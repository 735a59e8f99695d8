#include "scene/tunnel/tunnel_scene.h"

#include "assets/mesh.h"
#include "core/easing.h"
#include "scene/props.h"
#include "scene/tunnel/enemy_scene.h"

namespace throughline {
namespace {

/// A change of radius takes the stage's transition, but always a few radii: a step would be a wall.
double radiusAt(const Moment& moment, double distance)
{
    const TunnelRules& rules = moment.game.tunnel()->rules();
    const int index = rules.stageAtDistance(distance);
    const auto radiusOf = [&](int stage) { return moment.stage(stage).radius.value; };
    const TunnelStage& stage = rules.stages[index];
    const double ease = std::min(std::max(moment.stage(index).transition * stage.speed, 2 * radiusOf(index)),
                                 stage.distanceAt(stage.span.end) - stage.startDistance);
    return mix(radiusOf(index - 1), radiusOf(index), smooth((distance - stage.startDistance) / ease));
}

std::vector<VisibleStretch> stretchesBetween(const Moment& moment, double from, double to)
{
    const TunnelRules& rules = moment.game.tunnel()->rules();
    std::vector<VisibleStretch> stretches;
    const int last = rules.stageAtDistance(to);
    for (int stage = rules.stageAtDistance(from); stage <= last; ++stage) {
        stretches.push_back({stage, stretches.empty() ? from : stretches.back().to,
                             stage < last ? rules.stages[stage + 1].startDistance : to, moment.tunnelStage(stage)});
    }
    return stretches;
}

void aimCamera(Frame& frame, const TunnelSpace& space, const Lens& lens, double viewDistance)
{
    constexpr int samples = 9;
    double rightward = 0;
    for (int sample = 0; sample < samples; ++sample)
        rightward += space.path.at(space.here + space.radius * (sample - 2) * 0.6).rightward / samples;
    constexpr double degreesOfBank = 150; // for a bend as tight as the tunnel is wide
    const QVector3D forward = space.place({0, 0, static_cast<float>(2.5 * space.radius)});
    const QQuaternion heading = QQuaternion::fromDirection(-forward, space.player.rotation.rotatedVector({0, 1, 0}));

    QMatrix4x4 view = lens.unsteadiness;
    view.rotate(static_cast<float>(rightward * space.radius * degreesOfBank), 0, 0, 1);
    view.rotate(heading.conjugated());
    frame.camera = {view, lens.fov, static_cast<float>(space.radius / 50), static_cast<float>(viewDistance * 1.5)};
    frame.atmosphere.horizon = static_cast<float>(viewDistance);
}

struct Ring {
    QVector3D centre;
    float radius = 0;
    QVector4D rotation;
};

double ringRandom(const Moment& moment, std::int64_t segment)
{
    return unitOf(mixBits(moment.game.setup().seed, segment));
}

/// Worked out once each, so that two segments can't disagree about the ring between them.
std::vector<Ring> ringsFrom(std::int64_t first, Canvas& canvas, const TunnelSpace& space,
                            const std::vector<VisibleStretch>& stretches)
{
    const Tunnel& tunnel = canvas.moment.level.tunnel;
    std::vector<Ring> rings;
    std::int64_t segment = first;
    for (const VisibleStretch& stretch : stretches) {
        canvas.board.showStage(stretch.signalValues);
        const Evaluator::PerObject scale = canvas.values().perObject(tunnel.scale, 0);
        const Evaluator::PerObject twist = canvas.values().perObject(tunnel.rotation, 0);
        const double end = stretch.to + (&stretch == &stretches.back() ? tunnel.segmentLength : 0);
        for (double distance = 0; (distance = static_cast<double>(segment) * tunnel.segmentLength) < end; ++segment) {
            canvas.setObject(static_cast<double>(segment), ringRandom(canvas.moment, segment), distance - space.here);
            const PathPose pose = space.path.ring(segment);
            rings.push_back(
                {(pose.centre - space.player.centre).rounded(),
                 static_cast<float>(radiusAt(canvas.moment, distance) * std::clamp(scale(0), 0.05, 20.0)),
                 (pose.rotation * rotationOf({0, 0, static_cast<float>(std::fmod(twist(0), 360))})).toVector4D()});
        }
    }
    // The far end is closed, for a material that no fog hides.
    rings.back().radius /= 1000;
    return rings;
}

/// Walls change material with the song and not with the place, so that a drop can cut the whole picture.
/// Two materials that can't be blended meet at a front that rushes toward the player.
void drawWalls(Canvas& canvas, const TunnelSpace& space, const std::vector<VisibleStretch>& stretches)
{
    const Moment& moment = canvas.moment;
    const Tunnel& tunnel = moment.level.tunnel;
    const auto first = static_cast<std::int64_t>(std::floor(stretches.front().from / tunnel.segmentLength));
    const std::vector<Ring> rings = ringsFrom(first, canvas, space, stretches);
    const auto paintOf = [&](int stage) {
        return Canvas::Paint{eitherName(moment.stage(stage).materials.walls, tunnel.material), "tunnel"};
    };
    const Canvas::Paint last = paintOf(moment.game.runState().stage - 1);
    const Canvas::Paint current = paintOf(moment.game.runState().stage);
    const double share = moment.transition();
    const double front = mix(stretches.front().from, stretches.back().to, (1 - share) * (1 - share));
    const QString mesh = tubeName(tunnel.sides);

    size_t ring = 0;
    for (const VisibleStretch& stretch : stretches) {
        canvas.board.showStage(stretch.signalValues);
        const Brush blend = canvas.blendedBrush(last, current, share, mesh);
        const bool sweeps = share < 1 && blend.fading == 0;
        const Brush before = sweeps ? canvas.brush(last, mesh) : blend;
        const Brush beyond = sweeps ? canvas.brush(current, mesh) : blend;
        for (; ring + 1 < rings.size(); ++ring) {
            const std::int64_t segment = first + static_cast<std::int64_t>(ring);
            const double distance = static_cast<double>(segment) * tunnel.segmentLength;
            if (distance >= stretch.to)
                break;
            const double random = ringRandom(moment, segment);
            canvas.setObject(static_cast<double>(segment), random, distance - space.here);
            const Brush& brush = distance < front ? before : beyond;
            constexpr int segmentsBeforeTextureRestarts = 5040; // whole for tilings of a half, a third and so on
            canvas.add(brush.batch,
                       {rings[ring].centre, rings[ring].radius, rings[ring].rotation, rings[ring + 1].centre,
                        rings[ring + 1].radius, rings[ring + 1].rotation, brush.tintOf(0),
                        static_cast<float>(segment % segmentsBeforeTextureRestarts), static_cast<float>(random)});
        }
    }
}

} // namespace

QVector3D TunnelSpace::place(const QVector3D& local) const
{
    const PathPose pose = path.at(here + local.z());
    return (pose.centre - player.centre).rounded() + pose.rotation.rotatedVector({local.x(), local.y(), 0});
}

void drawTunnel(Canvas& canvas, TunnelPath& path, const Lens& lens, float aspect)
{
    const Moment& moment = canvas.moment;
    const double here = moment.distance();
    const TunnelSpace space{path, here, path.at(here), radiusAt(moment, here)};
    const double viewDistance = tunnelViewDistance(moment.level);
    const std::vector<VisibleStretch> stretches =
        stretchesBetween(moment, here - 2 * moment.level.tunnel.radius, here + viewDistance);

    aimCamera(canvas.frame, space, lens, viewDistance);
    drawWalls(canvas, space, stretches);
    drawProps(canvas, stretches, viewDistance / 8, [&](double distance) {
        const PathPose pose = path.at(distance);
        return PropSpace{(pose.centre - space.player.centre).rounded(), pose.rotation};
    });
    drawEnemies(canvas, space, aspect);
}

} // namespace throughline
