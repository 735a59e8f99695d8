// The passes of a picture, for a window and for captures alike: the scene into a texture of its own size, bloom,
// the two put together, Reduce flashing, that stretched to full size, and sprites over it.
#pragma once

#include "scene/frame.h"
#include "scene/quality.h"
#include "view/flash_limiter.h"
#include "view/sprite.h"

#include "view/batch_pool.h"
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>

namespace throughline {

class FrameGraph {
public:
    /// `surface` is a QWindow, or a QOffscreenSurface for captures.
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface);

    const SceneLayers& sceneLayers() const { return m_layers; }
    Qt3DRender::QRenderCapture* capture() const { return m_capture; }

    /// While it is idle, a frame draws nothing and leaves the last picture where it is.
    void setIdle(bool idle) { m_idle->setEnabled(idle); }

    /// These return whether something is new, which Qt3D draws only from its second frame.
    /// `calmSeconds` is the time since the last frame if flashing is to be reduced.
    bool prepare(const Frame& frame, const QSize& size, const Quality& quality, std::optional<double> calmSeconds);
    bool show(const std::vector<Sprite>& sprites, const QSize& size);

private:
    void addScenePasses(Qt3DRender::QFrameGraphNode* parent);
    void addFinishingPasses(Qt3DRender::QFrameGraphNode* parent);
    bool prepareScene(const Frame& frame, const QSize& size, float aspect);
    bool prepareFinish(const Atmosphere& air, const QSize& size, float aspect);

    Qt3DCore::QEntity* m_root;
    Passes m_passes;
    Qt3DRender::QRenderSurfaceSelector* m_surface = new Qt3DRender::QRenderSurfaceSelector;
    Qt3DRender::QNoDraw* m_idle = new Qt3DRender::QNoDraw(m_surface);
    SceneLayers m_layers{m_passes.makeLayer(), m_passes.makeLayer(), m_passes.makeLayer()};
    Qt3DRender::QLayer* m_spriteLayer = m_passes.makeLayer();
    Qt3DRender::QTexture2D* m_scene = m_passes.makeTexture();
    Qt3DRender::QTexture2D* m_depth = m_passes.makeTexture(Qt3DRender::QAbstractTexture::D24);
    std::array<Qt3DRender::QTexture2D*, 3> m_glows{m_passes.makeTexture(), m_passes.makeTexture(),
                                                   m_passes.makeTexture()};
    Qt3DRender::QTexture2D* m_finished = m_passes.makeTexture();
    Qt3DRender::QTexture2D* m_output = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    std::map<QByteArray, Qt3DRender::QParameter*> m_sceneParameters;
    std::array<Quad, 3> m_bloom;
    std::array<Quad, 4> m_composites; ///< by whether there is bloom (1) and fringing (2)
    unsigned m_compositesUsed = 0;
    std::optional<FlashLimiter> m_limiter;
    Quad m_present;
    Qt3DRender::QEffect* m_spriteEffect;
    std::vector<std::pair<Quad, ImageTexture*>> m_sprites;
    QSize m_size;
};

} // namespace throughline
