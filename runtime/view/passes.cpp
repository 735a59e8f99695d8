#include "view/passes.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>

namespace throughline {

using namespace Qt3DRender;

namespace {

QGeometryRenderer* makeQuadMesh(Qt3DCore::QNode* parent)
{
    auto* geometry = new Qt3DCore::QGeometry;
    auto* buffer = new Qt3DCore::QBuffer(geometry);
    buffer->setData(bytesOf(std::vector<QVector3D>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}));
    addAttribute(geometry, buffer, "vertexPosition", 3, 0, sizeof(QVector3D));
    QGeometryRenderer* renderer = makeGeometryRenderer(geometry, parent);
    renderer->setPrimitiveType(QGeometryRenderer::TriangleStrip);
    renderer->setVertexCount(4);
    return renderer;
}

} // namespace

bool resizeTexture(QAbstractTexture* texture, const QSize& size)
{
    const bool isNew = size != QSize(texture->width(), texture->height());
    texture->setSize(size.width(), size.height());
    return isNew;
}

Passes::Passes(Qt3DCore::QEntity* root) : m_root(root), m_quadMesh(makeQuadMesh(root)) {}

QTexture2D* Passes::makeTexture(QAbstractTexture::TextureFormat format) const
{
    auto* texture = new QTexture2D(m_root);
    texture->setFormat(format);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    return texture;
}

QRenderTarget* Passes::makeTarget(QTexture2D* colour, QTexture2D* depth) const
{
    auto* target = new QRenderTarget(m_root);
    for (const auto& [texture, point] :
         {std::pair(colour, QRenderTargetOutput::Color0), std::pair(depth, QRenderTargetOutput::Depth)}) {
        if (texture == nullptr)
            continue;
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    return target;
}

QFrameGraphNode* Passes::add(QFrameGraphNode* parent, QRenderTarget* target, QLayer* layer)
{
    if (target != nullptr) {
        auto* selector = new QRenderTargetSelector(parent);
        selector->setTarget(target);
        parent = selector;
    }
    auto* filter = new QLayerFilter(parent);
    filter->addLayer(layer);
    return filter;
}

QFrameGraphNode* Passes::inOrder(QFrameGraphNode* parent) const
{
    // It looks down the negative Z axis, and serves only to sort by.
    auto* viewpoint = new QCameraSelector(parent);
    viewpoint->setCamera(new QCamera(m_root));
    auto* sorting = new QSortPolicy(viewpoint);
    sorting->setSortTypes(QList<QSortPolicy::SortType>{QSortPolicy::FrontToBack});
    return sorting;
}

QEffect* Passes::makeQuadEffect(const QStringList& shaders, const QStringList& defines, Blending blending) const
{
    return makeEffect({{glslOf({"quad.vert"}), glslOf(shaders, defines)}, blending}, m_root);
}

Quad Passes::makeQuad(QLayer* layer, QEffect* effect, QAbstractTexture* source, const char* setting) const
{
    auto* entity = new Qt3DCore::QEntity(m_root);
    auto* material = new QMaterial(entity);
    material->setEffect(effect);
    entity->addComponent(m_quadMesh);
    entity->addComponent(material);
    entity->addComponent(layer);
    return {entity, material, addParameter(material, "source", textureValue(source)),
            addParameter(material, "area", QVector4D(0, 0, 1, 1)),
            setting != nullptr ? addParameter(material, setting) : nullptr};
}

Quad Passes::addFilter(QFrameGraphNode* parent, const QStringList& shaders, QAbstractTexture* source,
                       QTexture2D* result, const char* setting) const
{
    QLayer* layer = makeLayer();
    add(parent, makeTarget(result), layer);
    return makeQuad(layer, makeQuadEffect(shaders), source, setting);
}

} // namespace throughline
