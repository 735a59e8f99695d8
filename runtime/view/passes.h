// Makes the targets, passes and rectangles that a frame graph is built of.
#pragma once

#include "view/parts.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QFrameGraphNode>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderTarget>

namespace throughline {

/// A rectangle that a shader fills from a texture.
struct Quad {
    Qt3DCore::QEntity* entity = nullptr;
    Qt3DRender::QMaterial* material = nullptr;
    Qt3DRender::QParameter* source = nullptr;
    Qt3DRender::QParameter* area = nullptr;
    Qt3DRender::QParameter* setting = nullptr;
};

inline QVariant textureValue(Qt3DRender::QAbstractTexture* texture)
{
    return QVariant::fromValue(texture);
}

/// Returns whether the size is new.
bool resizeTexture(Qt3DRender::QAbstractTexture* texture, const QSize& size);

class Passes {
public:
    explicit Passes(Qt3DCore::QEntity* root);

    Qt3DRender::QLayer* makeLayer() const { return new Qt3DRender::QLayer(m_root); }
    Qt3DRender::QTexture2D*
    makeTexture(Qt3DRender::QAbstractTexture::TextureFormat format = Qt3DRender::QAbstractTexture::RGBA8_UNorm) const;
    Qt3DRender::QRenderTarget* makeTarget(Qt3DRender::QTexture2D* colour,
                                          Qt3DRender::QTexture2D* depth = nullptr) const;
    /// Draws a layer. With no target, into the window.
    static Qt3DRender::QFrameGraphNode* add(Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QRenderTarget* target,
                                            Qt3DRender::QLayer* layer);
    /// What is below it is drawn as `setDrawOrder` says. Otherwise Qt3D goes by where its entities are in memory.
    Qt3DRender::QFrameGraphNode* inOrder(Qt3DRender::QFrameGraphNode* parent) const;
    Qt3DRender::QEffect* makeQuadEffect(const QStringList& shaders, const QStringList& defines = {},
                                        Blending blending = Blending::None) const;
    /// `setting` names one further uniform.
    Quad makeQuad(Qt3DRender::QLayer* layer, Qt3DRender::QEffect* effect, Qt3DRender::QAbstractTexture* source,
                  const char* setting = nullptr) const;
    /// A pass of its own that fills a texture.
    Quad addFilter(Qt3DRender::QFrameGraphNode* parent, const QStringList& shaders,
                   Qt3DRender::QAbstractTexture* source, Qt3DRender::QTexture2D* result, const char* setting) const;

private:
    Qt3DCore::QEntity* m_root;
    Qt3DCore::QComponent* m_quadMesh;
};

} // namespace throughline
