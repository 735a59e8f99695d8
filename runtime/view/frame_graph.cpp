#include "view/frame_graph.h"

#include <QWindow>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>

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

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QObject* surface)
    : m_root(root),
      m_surface(new QRenderSurfaceSelector),
      m_solid(new QLayer(root)),
      m_blended(new QLayer(root)),
      m_spriteLayer(new QLayer(root)),
      m_scene(makeTexture(QAbstractTexture::RGBA8_UNorm)),
      m_depth(makeTexture(QAbstractTexture::D24)),
      m_bright(makeTexture(QAbstractTexture::RGBA8_UNorm)),
      m_halfBlurred(makeTexture(QAbstractTexture::RGBA8_UNorm)),
      m_glow(makeTexture(QAbstractTexture::RGBA8_UNorm)),
      m_quadMesh(makeQuadMesh(root)),
      m_spriteEffect(makeEffect({"quad.vert", {"sprite.frag"}, {}, Blending::Alpha}, root))
{
    m_surface->setSurface(surface);
    auto* viewport = new QViewport(m_surface);
    addScenePasses(viewport);
    addBloomPasses(viewport);

    QRenderTarget* output = nullptr;
    if (qobject_cast<QWindow*>(surface) == nullptr) {
        m_output = makeTexture(QAbstractTexture::RGBA8_UNorm);
        output = makeTarget(m_output);
    }
    auto* compositeLayer = new QLayer(root);
    addPass(viewport, output, compositeLayer);
    for (size_t variant = 0; variant < m_composites.size(); ++variant) {
        const QStringList defines{(variant & 1U) != 0 ? "BLOOM" : "NO_BLOOM",
                                  (variant & 2U) != 0 ? "FRINGING" : "NO_FRINGING"};
        m_composites.at(variant) = makeQuad(
            compositeLayer, makeEffect({"quad.vert", {"composite.frag"}, defines}, root), m_scene, "strengths");
        addParameter(m_composites.at(variant).material, "glow", QVariant::fromValue<QAbstractTexture*>(m_glow));
    }
    QFrameGraphNode* last = addPass(viewport, output, m_spriteLayer);
    if (output != nullptr)
        m_capture = new QRenderCapture(last);

    auto* settings = new QRenderSettings(root);
    settings->setActiveFrameGraph(m_surface);
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

QTexture2D* FrameGraph::makeTexture(QAbstractTexture::TextureFormat format)
{
    auto* texture = new QTexture2D(m_root);
    texture->setFormat(format);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    return texture;
}

QRenderTarget* FrameGraph::makeTarget(QTexture2D* colour, QTexture2D* depth)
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

QFrameGraphNode* FrameGraph::addPass(QFrameGraphNode* parent, QRenderTarget* target, QLayer* layer)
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

FrameGraph::Quad FrameGraph::makeQuad(QLayer* layer, QEffect* effect, QAbstractTexture* source, const char* setting)
{
    auto* entity = new Qt3DCore::QEntity(m_root);
    auto* material = new QMaterial(entity);
    material->setEffect(effect);
    addParameter(material, "source", QVariant::fromValue(source));
    entity->addComponent(m_quadMesh);
    entity->addComponent(material);
    entity->addComponent(layer);
    return {entity, material, addParameter(material, "area", QVector4D(0, 0, 1, 1)), addParameter(material, setting)};
}

void FrameGraph::addScenePasses(QFrameGraphNode* parent)
{
    auto* shared = new QRenderPassFilter(parent);
    for (const char* name : {"sceneView", "sceneProjection", "background", "haze", "pixelScale", "sceneTime", "bands[0]"})
        m_sceneParameters[name] = addParameter(shared, name);
    QRenderTarget* target = makeTarget(m_scene, m_depth);
    m_clear = new QClearBuffers(addPass(shared, target, m_solid));
    m_clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    addPass(shared, target, m_blended);
}

void FrameGraph::addBloomPasses(QFrameGraphNode* parent)
{
    const std::array chain{m_scene, m_bright, m_halfBlurred, m_glow};
    for (size_t pass = 0; pass < m_bloom.size(); ++pass) {
        auto* layer = new QLayer(m_root);
        addPass(parent, makeTarget(chain.at(pass + 1)), layer);
        m_bloom.at(pass) = makeQuad(layer, makeEffect({"quad.vert", {pass == 0 ? "bright.frag" : "blur.frag"}}, m_root),
                                    chain.at(pass), "stride");
    }
}

bool FrameGraph::prepare(const Frame& frame, const QSize& size, double sceneScale)
{
    // Bloom has the same number of rows at any size, so that it spreads over the same share of the picture.
    constexpr int bloomRows = 144;
    const float aspect = static_cast<float>(size.width()) / size.height();
    const QSize sceneSize = (size * sceneScale).expandedTo({1, 1});
    const QSize bloomSize(std::clamp(qRound(bloomRows * aspect), 1, 2048), bloomRows);
    const bool resized = std::exchange(m_size, size) != size || sceneSize != QSize(m_scene->width(), m_scene->height());
    for (QTexture2D* texture : {m_scene, m_depth})
        texture->setSize(sceneSize.width(), sceneSize.height());
    for (QTexture2D* texture : {m_bright, m_halfBlurred, m_glow})
        texture->setSize(bloomSize.width(), bloomSize.height());
    if (m_output != nullptr) {
        m_output->setSize(size.width(), size.height());
        m_surface->setExternalRenderTargetSize(size);
    }

    const Atmosphere& air = frame.atmosphere;
    m_clear->setClearColor(QColor::fromRgbF(air.background.x(), air.background.y(), air.background.z()));
    m_sceneParameters["sceneView"]->setValue(frame.camera.view);
    m_sceneParameters["sceneProjection"]->setValue(frame.camera.projection(aspect));
    m_sceneParameters["background"]->setValue(air.background);
    m_sceneParameters["haze"]->setValue(QVector3D(air.fog, air.fogStart, air.horizon));
    m_sceneParameters["pixelScale"]->setValue(sceneSize.height() / 720.0F);
    m_sceneParameters["sceneTime"]->setValue(static_cast<float>(std::fmod(frame.time, 3600)));

    m_sceneParameters["bands[0]"]->setValue(QVariantList(frame.bands.begin(), frame.bands.end()));

    const QVector2D texel(1.0F / bloomSize.width(), 1.0F / bloomSize.height());
    const std::array strides{texel / 4, QVector2D(texel.x(), 0), QVector2D(0, texel.y())};
    for (size_t pass = 0; pass < m_bloom.size(); ++pass) {
        m_bloom.at(pass).entity->setEnabled(air.bloom > 0);
        m_bloom.at(pass).setting->setValue(strides.at(pass));
    }
    const size_t wanted = (air.bloom > 0 ? 1U : 0U) | (air.fringing > 0 ? 2U : 0U);
    for (size_t variant = 0; variant < m_composites.size(); ++variant)
        m_composites.at(variant).entity->setEnabled(variant == wanted);
    m_composites.at(wanted).setting->setValue(QVector3D(air.bloom, air.vignette, air.fringing));
    return (std::exchange(m_compositesUsed, m_compositesUsed | 1U << wanted) & 1U << wanted) == 0 || resized;
}

bool FrameGraph::show(const std::vector<Sprite>& sprites, const QSize& size)
{
    const bool grew = sprites.size() > m_sprites.size();
    while (m_sprites.size() < sprites.size()) {
        auto* image = new ImageTexture(m_root);
        m_sprites.push_back(makeQuad(m_spriteLayer, m_spriteEffect, image, "opacity"));
        m_sprites.back().image = image;
    }
    const QVector4D whole(size.width(), size.height(), size.width(), size.height());
    for (size_t index = 0; index < m_sprites.size(); ++index) {
        const Quad& quad = m_sprites[index];
        quad.entity->setEnabled(index < sprites.size());
        if (index >= sprites.size())
            continue;
        const QRect& place = sprites[index].place;
        quad.image->show(sprites[index].image);
        quad.area->setValue(
            QVector4D(place.left(), size.height() - place.top() - place.height(), place.width(), place.height()) /
            whole);
        quad.setting->setValue(sprites[index].opacity);
    }
    return grew;
}

} // namespace throughline
