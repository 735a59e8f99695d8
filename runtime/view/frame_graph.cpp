#include "view/frame_graph.h"

#include <QOffscreenSurface>
#include <QVector2D>
#include <QWindow>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QViewport>

namespace throughline {

using namespace Qt3DRender;

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QWindow* window, QOffscreenSurface* offscreen)
    : m_root(root),
      m_window(window),
      m_offscreen(offscreen),
      m_passes(root),
      m_spriteEffect(m_passes.makeQuadEffect({"sprite.frag"}, {}, Blending::Alpha))
{
    auto* viewport = new QViewport(m_surface);
    for (const Part part : {Shapes, Effects, Picture, Probe, Readback})
        m_parts[part] = new QSubtreeEnabler(viewport);
    // With no leaf at all, Qt3D waits for ever for a frame to be made. One without a surface costs no driver call.
    m_parts[Nothing] = new QSubtreeEnabler(m_top);
    new QNoDraw(m_parts[Nothing]);
    addScenePasses(m_parts[Shapes]);
    addFinishingPasses(m_parts[Effects]);
    m_filters.emplace(m_passes, m_parts[Effects], m_finished);
    m_limiter.emplace(m_passes, m_parts[Effects], m_finished);

    QLayer* presentLayer = m_passes.makeLayer();
    Passes::add(m_parts[Picture], nullptr, presentLayer);
    m_present = m_passes.makeQuad(presentLayer, m_passes.makeQuadEffect({"present.frag"}), m_finished);
    Passes::add(m_passes.inOrder(m_parts[Picture]), nullptr, m_spriteLayer);
    m_calmedTarget = m_passes.makeTarget(m_limiter->result());
    m_readTarget = new QRenderTargetSelector(m_parts[Readback]);
    m_capture = new QRenderCapture(new QNoDraw(m_readTarget));
    m_probe.emplace(m_passes, m_parts[Probe], m_finished);

    auto* settings = new QRenderSettings(root);
    settings->setActiveFrameGraph(m_top);
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

void FrameGraph::choose(Parts parts)
{
    for (const auto& [part, enabler] : m_parts)
        enabler->setEnabled(parts.testFlag(part));
    // Qt3D swaps a window's buffers after any frame that had the window as its surface, whatever was drawn.
    if (m_window != nullptr && parts.testFlag(Picture))
        m_surface->setSurface(m_window);
    else if (parts != Nothing)
        m_surface->setSurface(m_offscreen);
}

void FrameGraph::addScenePasses(QFrameGraphNode* parent)
{
    auto* shared = new QRenderPassFilter(m_passes.inOrder(parent));
    for (const char* name : {"sceneView", "sceneProjection", "background", "haze", "pixelScale", "tl_time", "bands[0]"})
        m_sceneParameters[name] = addParameter(shared, name);
    m_clear = new QClearBuffers(Passes::add(shared, m_passes.makeTarget(m_scene, m_depth), m_sceneLayer));
    m_clear->setBuffers(QClearBuffers::ColorDepthBuffer);
}

void FrameGraph::addFinishingPasses(QFrameGraphNode* parent)
{
    m_bloomPasses = new QSubtreeEnabler(parent);
    for (size_t pass = 0; pass < m_bloom.size(); ++pass)
        m_bloom.at(pass) = m_passes.addFilter(m_bloomPasses, {pass == 0 ? "bright.frag" : "blur.frag"},
                                              pass == 0 ? m_scene : m_glows.at(pass - 1), m_glows.at(pass), "stride");

    QLayer* layer = m_passes.makeLayer();
    m_compositeTarget = new QRenderTargetSelector(parent);
    Passes::add(m_compositeTarget, nullptr, layer);
    for (size_t variant = 0; variant < m_composites.size(); ++variant) {
        const QStringList defines{(variant & 1U) != 0 ? "BLOOM" : "NO_BLOOM",
                                  (variant & 2U) != 0 ? "FRINGING" : "NO_FRINGING",
                                  (variant & 4U) != 0 ? "SHRINKING" : "NO_SHRINKING"};
        m_composites.at(variant) =
            m_passes.makeQuad(layer, m_passes.makeQuadEffect({"composite.frag"}, defines), m_scene, "strengths");
        addParameter(m_composites.at(variant).material, "glow", textureValue(m_glows.back()));
    }
}

bool FrameGraph::prepare(const Frame& frame, const QSize& size, const Quality& quality,
                         const std::optional<Calming>& calming, AssetStore& assets)
{
    // Beyond this, anti-aliasing gives way: a picture so large hardly needs it, and a driver may refuse.
    constexpr double mostPixelsASide = 4096;
    const float aspect = static_cast<float>(size.width()) / size.height();
    const double scale =
        std::min(quality.scale, std::max(1.0, mostPixelsASide / std::max(size.width(), size.height())));
    const QSize sceneSize = (size * scale).expandedTo({1, 1});
    Atmosphere air = frame.atmosphere;
    air.bloom = quality.bloom ? air.bloom : 0;

    bool isNew = std::exchange(m_size, size) != size;
    isNew |= prepareScene(frame, sceneSize, aspect);
    isNew |= prepareFinish(air, sceneSize.boundedTo(size), aspect);
    m_compositeTarget->setTarget(m_filters->targetBefore(frame.filters.size()));
    isNew |= m_filters->prepare(frame, sceneSize.boundedTo(size), assets);
    isNew |= m_limiter->prepare(calming, sceneSize.boundedTo(size));
    QTexture2D* shown = calming ? m_limiter->result() : m_finished;
    const auto filter = quality.smooth && scale < 1 ? QAbstractTexture::Linear : QAbstractTexture::Nearest;
    shown->setMinificationFilter(filter);
    shown->setMagnificationFilter(filter);
    m_present.source->setValue(textureValue(shown));
    m_probe->prepare(shown, size);
    m_readTarget->setTarget(calming ? m_calmedTarget : m_filters->targetBefore(0));
    if (m_window == nullptr)
        m_surface->setExternalRenderTargetSize(sceneSize.boundedTo(size));
    return isNew;
}

bool FrameGraph::prepareScene(const Frame& frame, const QSize& size, float aspect)
{
    const Atmosphere& air = frame.atmosphere;
    m_clear->setClearColor(QColor::fromRgbF(air.background.x(), air.background.y(), air.background.z()));
    m_sceneParameters["sceneView"]->setValue(frame.camera.view);
    m_sceneParameters["sceneProjection"]->setValue(frame.camera.projection(aspect));
    m_sceneParameters["background"]->setValue(air.background);
    m_sceneParameters["haze"]->setValue(QVector3D(air.fog, air.fogStart, air.horizon));
    m_sceneParameters["pixelScale"]->setValue(size.height() / 720.0F);
    m_sceneParameters["tl_time"]->setValue(frame.shaderTime());
    m_sceneParameters["bands[0]"]->setValue(QVariantList(frame.bands.begin(), frame.bands.end()));
    resizeTexture(m_depth, size);
    return resizeTexture(m_scene, size);
}

bool FrameGraph::prepareFinish(const Atmosphere& air, const QSize& size, float aspect)
{
    // Bloom spreads over the same share of the picture at any size. A small scene makes do with half the rows.
    constexpr int fullRows = 144;
    const int bloomRows = size.height() > 450 ? fullRows : fullRows / 2;
    const float spread = static_cast<float>(bloomRows) / fullRows;
    const QSize bloomSize(std::clamp(qRound(bloomRows * aspect), 1, 2048), bloomRows);
    const QVector2D texel(1.0F / bloomSize.width(), 1.0F / bloomSize.height());
    const std::array strides{texel / 4, QVector2D(texel.x() * spread, 0), QVector2D(0, texel.y() * spread)};
    for (size_t pass = 0; pass < m_bloom.size(); ++pass) {
        resizeTexture(m_glows.at(pass), bloomSize);
        m_bloom.at(pass).setting->setValue(strides.at(pass));
    }
    m_bloomPasses->setEnabled(air.bloom > 0);
    resizeTexture(m_finished, size);
    const size_t wanted = (air.bloom > 0 ? 1U : 0U) | (air.fringing > 0 ? 2U : 0U) |
                          (m_scene->height() != size.height() || m_scene->width() != size.width() ? 4U : 0U);
    for (size_t variant = 0; variant < m_composites.size(); ++variant)
        m_composites.at(variant).entity->setEnabled(variant == wanted);
    m_composites.at(wanted).setting->setValue(QVector3D(air.bloom, air.vignette, air.fringing));
    return (std::exchange(m_compositesUsed, m_compositesUsed | 1U << wanted) & 1U << wanted) == 0;
}

bool FrameGraph::show(const std::vector<Sprite>& sprites, const QSize& size)
{
    const bool grew = sprites.size() > m_sprites.size();
    while (m_sprites.size() < sprites.size()) {
        auto* image = new ImageTexture(m_root);
        m_sprites.emplace_back(m_passes.makeQuad(m_spriteLayer, m_spriteEffect, image, "opacity"), image);
        setDrawOrder(m_sprites.back().first.entity, static_cast<int>(m_sprites.size()));
    }
    const QVector4D whole(size.width(), size.height(), size.width(), size.height());
    for (size_t index = 0; index < m_sprites.size(); ++index) {
        const auto& [quad, image] = m_sprites[index];
        quad.entity->setEnabled(index < sprites.size());
        if (index >= sprites.size())
            continue;
        const QRect& place = sprites[index].place;
        image->show(sprites[index].image);
        quad.area->setValue(
            QVector4D(place.left(), size.height() - place.top() - place.height(), place.width(), place.height()) /
            whole);
        quad.setting->setValue(sprites[index].opacity);
    }
    return grew;
}

} // namespace throughline
