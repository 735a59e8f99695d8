// The passes of a picture: the scene into a texture of its own size, bloom, the two put together, filters, and Reduce
// flashing. That is either read back, or stretched over an OpenGL window with sprites over it.
#pragma once

#include "scene/frame.h"
#include "scene/quality.h"
#include "view/filter_chain.h"
#include "view/flash_limiter.h"
#include "view/flash_probe.h"
#include "view/sprite.h"

#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSubtreeEnabler>

class QOffscreenSurface;
class QWindow;

namespace throughline {

class FrameGraph {
public:
    enum Part {
        Nothing = 0,
        Shapes = 1,
        Effects = 2,              ///< bloom, filters and Reduce flashing
        Scene = Shapes | Effects, ///< up to the finished scene, at its own size
        Picture = 4,              ///< that at full size in the window, with the sprites
        Probe = 8,
        Readback = 16, ///< the finished scene, for `capture`
    };
    Q_DECLARE_FLAGS(Parts, Part)

    /// Without a window, there is no `Picture`.
    FrameGraph(Qt3DCore::QEntity* root, QWindow* window, QOffscreenSurface* offscreen);

    Qt3DRender::QLayer* sceneLayer() const { return m_sceneLayer; }
    Qt3DRender::QRenderCapture* capture() const { return m_capture; }
    FlashProbe& probe() { return *m_probe; }

    /// What the next frame draws. The rest stays as it was last drawn, and without `Picture` so does the window.
    void choose(Parts parts);

    /// These return whether something is new, which Qt3D draws only from its second frame.
    bool prepare(const Frame& frame, const QSize& size, const Quality& quality, const std::optional<Calming>& calming,
                 AssetStore& assets);
    bool show(const std::vector<Sprite>& sprites, const QSize& size);

private:
    void addScenePasses(Qt3DRender::QFrameGraphNode* parent);
    void addFinishingPasses(Qt3DRender::QFrameGraphNode* parent);
    bool prepareScene(const Frame& frame, const QSize& size, float aspect);
    bool prepareFinish(const Atmosphere& air, const QSize& size, float aspect);

    Qt3DCore::QEntity* m_root;
    QWindow* m_window;
    QOffscreenSurface* m_offscreen;
    Passes m_passes;
    Qt3DRender::QFrameGraphNode* m_top = new Qt3DRender::QFrameGraphNode;
    Qt3DRender::QRenderSurfaceSelector* m_surface = new Qt3DRender::QRenderSurfaceSelector(m_top);
    std::map<Part, Qt3DRender::QSubtreeEnabler*> m_parts;
    Qt3DRender::QLayer* m_sceneLayer = m_passes.makeLayer();
    Qt3DRender::QLayer* m_spriteLayer = m_passes.makeLayer();
    Qt3DRender::QTexture2D* m_scene = m_passes.makeTexture();
    Qt3DRender::QTexture2D* m_depth = m_passes.makeTexture(Qt3DRender::QAbstractTexture::D24);
    std::array<Qt3DRender::QTexture2D*, 3> m_glows{m_passes.makeTexture(), m_passes.makeTexture(),
                                                   m_passes.makeTexture()};
    Qt3DRender::QTexture2D* m_finished = m_passes.makeTexture();
    Qt3DRender::QRenderTargetSelector* m_readTarget = nullptr;
    Qt3DRender::QRenderTarget* m_calmedTarget = nullptr;
    Qt3DRender::QSubtreeEnabler* m_bloomPasses = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    std::map<QByteArray, Qt3DRender::QParameter*> m_sceneParameters;
    std::array<Quad, 3> m_bloom;
    std::array<Quad, 8> m_composites; ///< by whether there is bloom (1), fringing (2) and anti-aliasing (4)
    unsigned m_compositesUsed = 0;
    Qt3DRender::QRenderTargetSelector* m_compositeTarget = nullptr;
    std::optional<FilterChain> m_filters;
    std::optional<FlashLimiter> m_limiter;
    std::optional<FlashProbe> m_probe;
    Quad m_present;
    Qt3DRender::QEffect* m_spriteEffect;
    std::vector<std::pair<Quad, ImageTexture*>> m_sprites;
    QSize m_size;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(FrameGraph::Parts)

} // namespace throughline
