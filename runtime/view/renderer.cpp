#include "view/renderer.h"

#include "view/batch_pool.h"
#include "view/frame_graph.h"
#include "view/hud_sprites.h"
#include "view/word_sprites.h"

#include <QOffscreenSurface>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>
#include <chrono>

namespace throughline {
namespace {

std::unique_ptr<QOffscreenSurface> makeOffscreenSurface()
{
    auto surface = std::make_unique<QOffscreenSurface>();
    surface->create();
    return surface;
}

} // namespace

struct Renderer::Engine {
    explicit Engine(QWindow* window)
        : window(window),
          offscreen(window == nullptr ? makeOffscreenSurface() : nullptr),
          root(new Qt3DCore::QEntity),
          graph(root, window != nullptr ? static_cast<QObject*>(window) : offscreen.get()),
          assets(root, window == nullptr),
          batches(root, assets, graph.sceneLayers())
    {
        aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects.registerAspect(new Qt3DCore::QCoreAspect);
        aspects.registerAspect(new Qt3DRender::QRenderAspect);
        aspects.setRootEntity(Qt3DCore::QEntityPtr(root));
    }

    /// Returns whether anything is new.
    bool stage(const Frame& frame, const QSize& size, double seconds)
    {
        // In a small viewport, words shrink less than the picture does.
        const double smallestUnit = 0.68 * (window != nullptr ? window->devicePixelRatio() : 0);
        const double unit = std::max(smallestUnit, std::min(size.height() / 720.0, size.width() / 900.0));
        std::vector<Sprite> sprites =
            frame.hud ? hudSprites(*frame.hud, size, unit, spriteCache) : std::vector<Sprite>();
        std::vector<QRect> taken;
        for (const Sprite& sprite : sprites)
            taken.push_back(sprite.place);
        std::ranges::move(wordSprites(frame.labels, size, unit, taken, spriteCache), std::back_inserter(sprites));
        spriteCache.sweep();

        // However long the last frame took, the picture may take only a short step.
        const double elapsed = std::clamp(seconds - std::exchange(lastSeconds, seconds), 0.0, 0.1);
        bool isNew = graph.prepare(frame, size, quality, reducesFlashing ? std::optional(elapsed) : std::nullopt);
        isNew |= batches.show(frame);
        isNew |= graph.show(sprites, size);
        return assets.takeUnsettled() || isNew;
    }

    QWindow* window;
    std::unique_ptr<QOffscreenSurface> offscreen;
    Qt3DCore::QAspectEngine aspects;
    Qt3DCore::QEntity* root;
    FrameGraph graph;
    AssetStore assets;
    BatchPool batches;
    SpriteCache spriteCache;
    Quality quality = qualityNamed("best").value();
    bool reducesFlashing = false;
    double lastSeconds = 0;
    int unsettled = 0;
};

Renderer::Renderer(QWindow* window) : m_engine(std::make_unique<Engine>(window)) {}

Renderer::~Renderer() = default;

bool Renderer::draw(const Frame& frame)
{
    const QSize size = m_engine->window->size() * m_engine->window->devicePixelRatio();
    if (size.isEmpty())
        return true;
    // A shader is loaded in one frame and compiled by the driver in the next.
    constexpr int unsettledFrames = 3;
    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    m_engine->unsettled =
        m_engine->stage(frame, size, now.count()) ? unsettledFrames : std::max(0, m_engine->unsettled - 1);
    m_engine->aspects.processFrame();
    return m_engine->unsettled == 0;
}

QImage Renderer::capture(const Frame& frame, const QSize& size)
{
    constexpr int framesToSettle = 2;
    constexpr int mostFramesWaited = 10;
    for (int left = m_engine->stage(frame, size, frame.time) ? framesToSettle : 0; left > 0; --left)
        m_engine->aspects.processFrame();
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(m_engine->graph.capture()->requestCapture());
    for (int waited = 0; !reply->isComplete() && waited < mostFramesWaited; ++waited) {
        // The picture is handed over only in a later frame, which need not draw it all again.
        m_engine->graph.setIdle(waited > 0);
        m_engine->aspects.processFrame();
    }
    m_engine->graph.setIdle(false);
    return reply->image().convertToFormat(QImage::Format_RGB32);
}

void Renderer::setQuality(const Quality& quality)
{
    m_engine->quality = quality;
}

void Renderer::setReducesFlashing(bool reduces)
{
    m_engine->reducesFlashing = reduces;
}

double Renderer::secondsToSettle()
{
    return FlashLimiter::secondsToSettle;
}

void Renderer::refreshAssets()
{
    m_engine->assets.refresh();
}

} // namespace throughline
