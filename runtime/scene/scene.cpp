#include "scene/scene.h"

#include "scene/blocks/field_scene.h"
#include "scene/hud.h"
#include "scene/tunnel/tunnel_scene.h"

namespace throughline {
namespace {

/// A ball and a cube, so near the camera that nothing is in front of them.
void drawShowcase(Canvas& canvas, const QString& material)
{
    const Camera& camera = canvas.frame.camera;
    const QMatrix4x4 toWorld = camera.view.inverted();
    const float distance = std::max(1.0F, 3 * camera.nearest);
    const float size = 0.55F * distance * std::tan(qDegreesToRadians(camera.fov) / 2);
    const QQuaternion turn = rotationOf({25, static_cast<float>(35 + 20 * canvas.moment.time), 0});
    canvas.setObject(0, 0.5, 0);
    for (const auto& [mesh, side, scale] : {std::tuple("sphere", -1.0F, 1.3F), std::tuple("cube", 1.0F, 0.9F)}) {
        const Brush brush = canvas.brush({material, "prop"}, mesh, 1);
        canvas.add(brush.batch, {.position = toWorld.map(QVector3D(side * size * 0.85F, 0, -distance)),
                                 .radius = 1,
                                 .rotation = turn.toVector4D(),
                                 .size = QVector3D(1, 1, 1) * size * scale,
                                 .tint = brush.tintOf(0)});
    }
}

} // namespace

void Scene::reset(const Level& level, const Game& game)
{
    m_assets.clear();
    if (game.tunnel() == nullptr)
        return;
    TunnelPath::Shape shape = TunnelPath::Shape::of(level, game.tunnel()->rules(), game.setup().seed);
    if (!m_path || !(m_path->shape() == shape))
        m_path.emplace(std::move(shape));
}

Frame Scene::frameAt(const Moment& moment, SignalBoard& board, float aspect, const QString& showcase)
{
    Frame frame{moment.time};
    for (int band = 0; band < Features::bandCount; ++band)
        frame.bands.at(band) = static_cast<float>(board.evaluator()[EqBand0 + band]);
    Canvas canvas(moment, board, m_assets, frame);
    const Lens lens = applyLook(canvas);
    moment.game.visit([&](const TunnelGame&) { drawTunnel(canvas, *m_path, lens, aspect); },
                      [&](const FieldGame&) { drawField(canvas, lens, aspect); });
    board.showStage(moment.currentStageSignals());
    if (moment.level.materials.contains(showcase))
        drawShowcase(canvas, showcase);
    std::erase_if(frame.batches, [](const Batch& batch) { return batch.instances.empty(); });
    frame.hud = hudOf(moment, board.cues());
    frame.hud->callouts = std::move(canvas.callouts);
    return frame;
}

} // namespace throughline
