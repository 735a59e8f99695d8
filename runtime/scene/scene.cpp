#include "scene/scene.h"

#include "scene/blocks/field_scene.h"
#include "scene/hud.h"
#include "scene/tunnel/tunnel_scene.h"

namespace throughline {

void Scene::reset(const Level& level, const Game& game)
{
    m_assets.clear();
    if (game.tunnel() == nullptr)
        return;
    TunnelPath::Shape shape = TunnelPath::Shape::of(level, game.tunnel()->rules(), game.setup().seed);
    if (!m_path || !(m_path->shape() == shape))
        m_path.emplace(std::move(shape));
}

Frame Scene::frameAt(const Moment& moment, SignalBoard& board, float aspect)
{
    Frame frame{moment.time};
    for (int band = 0; band < Features::bandCount; ++band)
        frame.bands.at(band) = static_cast<float>(board.evaluator()[EqBand0 + band]);
    Canvas canvas(moment, board, m_assets, frame);
    const Lens lens = applyLook(canvas);
    moment.game.visit([&](const TunnelGame&) { drawTunnel(canvas, *m_path, lens, aspect); },
                      [&](const FieldGame&) { drawField(canvas, lens, aspect); });
    board.showStage(moment.currentStageSignals());
    std::erase_if(frame.batches, [](const Batch& batch) { return batch.instances.empty(); });
    frame.hud = hudOf(moment, board.cues());
    return frame;
}

} // namespace throughline
