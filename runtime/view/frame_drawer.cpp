#include "view/frame_drawer.h"

#include "view/hud_sprites.h"
#include "view/word_sprites.h"

#include <QWindow>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>

namespace throughline {
namespace {

/// Adds those of the level's own sprites that have no equal among the others.
void addUnmatched(const std::vector<Sprite>& sprites, const std::vector<Sprite>& others, const QSize& size,
                  std::vector<Overlay>& overlays)
{
    const QTransform toShares = QTransform::fromScale(1.0 / size.width(), 1.0 / size.height());
    for (const Sprite& sprite : sprites) {
        const auto isEqual = [&](const Sprite& other) {
            return other.image.cacheKey() == sprite.image.cacheKey() && other.place == sprite.place &&
                   other.opacity == sprite.opacity;
        };
        if (!sprite.source.isEmpty() && std::ranges::none_of(others, isEqual))
            overlays.push_back({toShares.mapRect(QRectF(sprite.place)), sprite.source});
    }
}

} // namespace

FrameDrawer::FrameDrawer(QWindow* window)
    : m_window(window),
      m_drawsSprites(window != nullptr && window->surfaceType() == QSurface::OpenGLSurface),
      m_graph(m_root, m_drawsSprites ? window : nullptr, &m_offscreen),
      m_assets(m_root, window == nullptr),
      m_gate(window == nullptr),
      m_batches(m_root, m_assets, m_graph.sceneLayer())
{
    m_offscreen.create();
    m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_aspects.registerAspect(new Qt3DCore::QCoreAspect);
    m_aspects.registerAspect(new Qt3DRender::QRenderAspect);
    m_aspects.setRootEntity(Qt3DCore::QEntityPtr(m_root));
}

std::vector<Sprite> FrameDrawer::layOut(const std::optional<Hud>& hud, const std::vector<Label>& labels,
                                        const QSize& size)
{
    // In a small viewport, words shrink less than the picture does.
    const double smallestUnit = 0.68 * (m_window != nullptr ? m_window->devicePixelRatio() : 0);
    const double unit = std::max(smallestUnit, std::min(size.height() / 720.0, size.width() / 900.0));
    std::vector<Sprite> sprites = hud ? hudSprites(*hud, size, unit, m_spriteCache) : std::vector<Sprite>();
    std::vector<QRect> taken;
    for (const Sprite& sprite : sprites)
        taken.push_back(sprite.place);
    if (hud)
        std::ranges::move(calloutSprites(*hud, size, unit, m_spriteCache), std::back_inserter(sprites));
    std::ranges::move(wordSprites(labels, size, unit, taken, m_spriteCache), std::back_inserter(sprites));
    return sprites;
}

void FrameDrawer::stageSprites(const Frame& frame, const QSize& size, const std::optional<Calming>& calming)
{
    const std::vector<Sprite> before = std::exchange(m_written, layOut(frame.hud, frame.labels, size));
    // The guard stages the frame that it begins to limit a second time.
    if (!calming || !calming->fromDark) {
        m_changed.clear();
        addUnmatched(m_written, before, size, m_changed);
        addUnmatched(before, m_written, size, m_changed);
    }
    if (calming && frame.hud) {
        Hud calmed = *frame.hud;
        calmed.banner = m_banner.limit(calmed.banner, calming->elapsed);
        calmed.cue = m_cue.limit(calmed.cue, calming->elapsed);
        m_shown = layOut(calmed, frame.labels, size);
    } else {
        m_banner = m_cue = {};
        m_shown = m_written;
    }
    m_spriteCache.sweep();
}

bool FrameDrawer::stage(const Frame& frame, const QSize& size, const Quality& quality,
                        const std::optional<Calming>& calming)
{
    stageSprites(frame, size, calming);
    const std::optional<Frame> admitted = m_gate.admit(frame);
    const Frame& shown = admitted ? *admitted : frame;
    bool isNew = m_graph.prepare(shown, size, quality, calming, m_assets);
    // The first frame has those of bloom to compile.
    const size_t fewShaders = ++m_framesStaged == 1 ? 0 : 2;
    isNew |= m_batches.show(shown, m_window != nullptr ? fewShaders : SIZE_MAX) || !isStagedWhole();
    isNew |= m_drawsSprites && m_graph.show(m_shown, size);
    return m_assets.endFrame() || isNew;
}

void FrameDrawer::compileStaged()
{
    settle(m_framesStaged == 1 ? FrameGraph::Effects : FrameGraph::Shapes);
}

void FrameDrawer::settle(FrameGraph::Parts parts)
{
    constexpr int framesToSettle = 2;
    for (int frame = 0; frame < framesToSettle; ++frame)
        draw(parts);
}

void FrameDrawer::draw(FrameGraph::Parts parts)
{
    m_graph.choose(parts);
    m_aspects.processFrame();
}

bool FrameDrawer::drawUntilAnswered(FrameGraph::Parts parts, std::initializer_list<const CaptureReply*> replies)
{
    constexpr int mostTries = 5;
    const auto areAnswered = [&] {
        return std::ranges::all_of(replies,
                                   [](const CaptureReply* reply) { return !*reply || (*reply)->isComplete(); });
    };
    for (int tries = 0; tries < mostTries && !areAnswered(); ++tries) {
        draw(parts);
        // An answer is handed over only in a later frame, which need not draw anything.
        draw(FrameGraph::Nothing);
    }
    return areAnswered();
}

} // namespace throughline
