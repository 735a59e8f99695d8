// The passes of a picture, for a window and for captures alike: the scene into a texture of its own size,
// bloom, the two put together at full size, and sprites over that.
#pragma once

#include "scene/frame.h"
#include "view/parts.h"
#include "view/sprite.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>

namespace throughline {

class FrameGraph {
public:
    /// `surface` is a QWindow, or a QOffscreenSurface for captures.
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface);

    Qt3DRender::QLayer* solidLayer() const { return m_solid; }
    Qt3DRender::QLayer* blendedLayer() const { return m_blended; }
    Qt3DRender::QRenderCapture* capture() const { return m_capture; }

    /// These return whether something is new, which Qt3D draws only from its second frame.
    bool prepare(const Frame& frame, const QSize& size, double sceneScale);
    bool show(const std::vector<Sprite>& sprites, const QSize& size);

private:
    struct Quad {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DRender::QMaterial* material = nullptr;
        Qt3DRender::QParameter* area = nullptr;
        Qt3DRender::QParameter* setting = nullptr;
        ImageTexture* image = nullptr;
    };

    Qt3DRender::QTexture2D* makeTexture(Qt3DRender::QAbstractTexture::TextureFormat format);
    Qt3DRender::QRenderTarget* makeTarget(Qt3DRender::QTexture2D* colour, Qt3DRender::QTexture2D* depth = nullptr);
    Qt3DRender::QFrameGraphNode* addPass(Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QRenderTarget* target,
                                         Qt3DRender::QLayer* layer);
    Quad makeQuad(Qt3DRender::QLayer* layer, Qt3DRender::QEffect* effect, Qt3DRender::QAbstractTexture* source,
                  const char* setting);
    void addScenePasses(Qt3DRender::QFrameGraphNode* parent);
    void addBloomPasses(Qt3DRender::QFrameGraphNode* parent);

    Qt3DCore::QEntity* m_root;
    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QLayer *m_solid, *m_blended, *m_spriteLayer;
    Qt3DRender::QTexture2D *m_scene, *m_depth, *m_bright, *m_halfBlurred, *m_glow;
    Qt3DRender::QTexture2D* m_output = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    Qt3DCore::QComponent* m_quadMesh;
    std::map<QByteArray, Qt3DRender::QParameter*> m_sceneParameters;
    std::array<Quad, 3> m_bloom;
    std::array<Quad, 4> m_composites; ///< by whether there is bloom (1) and fringing (2)
    unsigned m_compositesUsed = 0;
    Qt3DRender::QEffect* m_spriteEffect;
    std::vector<Quad> m_sprites;
    QSize m_size;
};

} // namespace throughline
