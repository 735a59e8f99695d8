#include "view/renderer.h"

#include "core/steady_clock.h"
#include "view/composed_picture.h"
#include "view/frame_drawer.h"
#include "view/window_buffer.h"

#include <QWindow>

namespace throughline {

class Renderer::State {
public:
    explicit State(QWindow* window) : drawer(window), m_window(window) {}

    bool draw(const Frame& frame)
    {
        // A shader is loaded in one frame and compiled by the driver in the next.
        constexpr int unsettledFrames = 3;
        const QSize size = m_window->size() * m_window->devicePixelRatio();
        if (size.isEmpty())
            return true;
        const double now = steadySeconds();
        if (m_window->surfaceType() == QSurface::OpenGLSurface)
            drawDirectly(frame, size, now);
        else
            drawIntoBuffer(frame, size, now);
        m_unsettled = m_isNew ? unsettledFrames : std::max(0, m_unsettled - 1);
        drawer.shaderGate().noteFrame(steadySeconds() - now);
        return m_unsettled == 0 && !guard.hasSkippedLast() && !drawer.shaderGate().isWaiting();
    }

    QImage captureNext(const Frame& frame, const QSize& size, double seconds)
    {
        if (isLifted)
            return capture(frame, size, seconds);
        stage(frame, size, seconds);
        QImage picture;
        const auto compose = [&](const QImage& scene) {
            picture = pictureOf(scene, size);
            return FlashGuard::samplesOf(picture);
        };
        if (const std::optional<QImage> samples = judge(frame, size, seconds, compose)) {
            guard.addShown(*samples, seconds);
            m_lastPicture = picture;
        }
        return picture.isNull() ? picture : m_lastPicture;
    }

    QImage capture(const Frame& frame, const QSize& size, double seconds)
    {
        stage(frame, size, seconds);
        return pictureOf(unjudgedScene(), size);
    }

    void setLifted(bool lifted)
    {
        if (std::exchange(isLifted, lifted) == lifted)
            return;
        guard = {};
        m_unmetered.clear();
    }

    void noteDarkness(double seconds)
    {
        fetchSamples();
        QImage black(FlashGuard::gridSize, QImage::Format_RGB32);
        black.fill(Qt::black);
        guard.addShown(black, seconds);
    }

    bool isCloseToLimit() const { return guard.isCloseToLimit(m_lastSeconds); }

    FrameDrawer drawer;
    FlashGuard guard;
    Quality quality = qualityNamed("best").value();
    bool reducesFlashing = false;
    bool isLifted = false;

private:
    /// Makes the whole picture from the scene, and gives the guard's samples of it.
    using Compose = std::function<QImage(const QImage& scene)>;

    /// A frame that is on screen, and whose samples are on their way.
    struct Unmetered {
        CaptureReply samples;
        std::vector<Sprite> sprites;
        QSize size;
        double shownAt = 0;
    };

    void stage(const Frame& frame, const QSize& size, double seconds)
    {
        // However long the last frame took, the picture may take only a short step.
        const double elapsed = std::clamp(seconds - std::exchange(m_lastSeconds, seconds), 0.0, 0.1);
        const bool isCalmed = reducesFlashing || guard.isLimiting();
        m_isNew = drawer.stage(frame, size, quality, isCalmed ? std::optional(Calming{elapsed}) : std::nullopt);
    }

    void settleIfNew()
    {
        if (m_isNew)
            drawer.settle(FrameGraph::Scene | FrameGraph::Probe);
    }

    /// Returns whether the frame is ready to be shown. If not, it has compiled some more of the frame's shaders.
    bool stageForWindow(const Frame& frame, const QSize& size, double now)
    {
        stage(frame, size, now);
        if (!drawer.isStagedWhole())
            drawer.compileStaged();
        return drawer.isStagedWhole();
    }

    QImage unjudgedScene()
    {
        settleIfNew();
        const CaptureReply scene = drawer.requestScene();
        drawer.drawUntilAnswered(FrameGraph::Scene | FrameGraph::Readback, {&scene});
        return scene->image();
    }

    QImage pictureOf(const QImage& scene, const QSize& size) const
    {
        if (scene.isNull())
            return {};
        QImage picture(size, QImage::Format_RGB32);
        composePicture(picture, scene, drawer.spritesAsShown(), quality.smooth);
        return picture;
    }

    /// A frame that is refused is not shown, and the window so keeps the last one.
    void drawIntoBuffer(const Frame& frame, const QSize& size, double now)
    {
        if (!stageForWindow(frame, size, now))
            return;
        if (!m_buffer)
            m_buffer.emplace(m_window);
        const auto compose = [this](const QImage& scene) {
            QImage samples;
            m_buffer->paint([&](QImage& picture) {
                composePicture(picture, scene, drawer.spritesAsShown(), quality.smooth);
                samples = FlashGuard::samplesOf(picture);
            });
            return samples;
        };
        if (isLifted) {
            compose(unjudgedScene());
            m_buffer->show();
        } else if (const std::optional<QImage> samples = judge(frame, size, now, compose)) {
            m_buffer->show();
            guard.addShown(*samples, steadySeconds());
        }
    }

    void drawDirectly(const Frame& frame, const QSize& size, double now)
    {
        const auto couldFail = [&] { return guard.couldFail(now, static_cast<int>(m_unmetered.size()) + 1); };
        bool needsJudging = guard.isLimiting() || couldFail();
        // Knowing the last frame often settles it, at far less cost than judging this one.
        if (needsJudging && !m_unmetered.empty()) {
            fetchSamples();
            needsJudging = guard.isLimiting() || couldFail();
        }
        if (!stageForWindow(frame, size, now))
            return;
        if (isLifted)
            drawer.draw(FrameGraph::Scene | FrameGraph::Picture);
        else if (needsJudging)
            judgeAndShow(frame, size, now);
        else
            showAndMeter(size);
    }

    /// The usual way, which takes one frame of Qt3D's: this frame can't fail, so it is metered after it is shown.
    void showAndMeter(const QSize& size)
    {
        CaptureReply samples = drawer.requestSamples();
        drawer.draw(FrameGraph::Scene | FrameGraph::Picture | FrameGraph::Probe);
        m_unmetered.push_back({std::move(samples), drawer.spritesAsShown(), size, steadySeconds()});
        meterShownFrames();
    }

    void fetchSamples()
    {
        drawer.draw(FrameGraph::Nothing);
        meterShownFrames();
    }

    void meterShownFrames()
    {
        for (; !m_unmetered.empty() && m_unmetered.front().samples->isComplete(); m_unmetered.pop_front()) {
            const auto& [samples, sprites, size, shownAt] = m_unmetered.front();
            guard.addShown(FlashProbe::samplesIn(*samples, FlashProbe::Scene::AsShown, sprites, size), shownAt);
        }
    }

    /// A frame that is refused is not drawn into the window, which so keeps the last one.
    void judgeAndShow(const Frame& frame, const QSize& size, double now)
    {
        if (const std::optional<QImage> samples = judge(frame, size, now)) {
            drawer.draw(FrameGraph::Picture);
            guard.addShown(*samples, steadySeconds());
        }
    }

    /// Draws the staged frame off screen, and again if the guard then begins to limit. Gives its samples if it may be
    /// shown. With `compose`, the scene is read back.
    std::optional<QImage> judge(const Frame& frame, const QSize& size, double now, const Compose& compose = {})
    {
        settleIfNew();
        // A whole picture has its own samples, and the probe is then needed only for the scene as it was written.
        const bool isReadBack = compose != nullptr;
        const bool isProbed = !isReadBack || guard.isLimiting();
        const CaptureReply probed = isProbed ? drawer.requestSamples() : nullptr;
        const CaptureReply scene = isReadBack ? drawer.requestScene() : nullptr;
        FrameGraph::Parts parts = FrameGraph::Scene;
        parts.setFlag(FrameGraph::Probe, isProbed).setFlag(FrameGraph::Readback, isReadBack);
        if (!drawer.drawUntilAnswered(parts, {&probed, &scene}))
            return {};
        meterShownFrames();

        const QImage samples =
            isReadBack ? compose(scene->image())
                       : FlashProbe::samplesIn(*probed, FlashProbe::Scene::AsShown, drawer.spritesAsShown(), size);
        const bool mayBeShown = guard.allows(samples, now);
        if (guard.isLimiting()) {
            const float aspect = static_cast<float>(size.width()) / size.height();
            guard.addWritten(
                FlashProbe::samplesIn(*probed, FlashProbe::Scene::AsWritten, drawer.spritesAsWritten(), size), now,
                {frame, aspect, drawer.changedOverlays()});
        } else if (!mayBeShown && !guard.trySkipping(samples, now)) {
            guard.startLimiting(now);
            m_isNew = drawer.stage(frame, size, quality, Calming{.fromDark = true});
            return judge(frame, size, now, compose);
        }
        return mayBeShown ? std::optional(samples) : std::nullopt;
    }

    QWindow* m_window;
    std::deque<Unmetered> m_unmetered;
    QImage m_lastPicture;
    std::optional<WindowBuffer> m_buffer;
    bool m_isNew = false; ///< of the staged frame, as `FrameDrawer::stage` says
    double m_lastSeconds = 0;
    int m_unsettled = 0;
};

Renderer::Renderer(QWindow* window) : m_state(std::make_unique<State>(window)) {}

Renderer::~Renderer() = default;

bool Renderer::draw(const Frame& frame)
{
    return m_state->draw(frame);
}

QImage Renderer::captureNext(const Frame& frame, const QSize& size, double seconds)
{
    return m_state->captureNext(frame, size, seconds);
}

QImage Renderer::capture(const Frame& frame, const QSize& size)
{
    return m_state->capture(frame, size, frame.time);
}

const std::vector<Overlay>& Renderer::changedOverlays() const
{
    return m_state->drawer.changedOverlays();
}

void Renderer::setQuality(const Quality& quality)
{
    m_state->quality = quality;
}

void Renderer::setReducesFlashing(bool reduces)
{
    m_state->reducesFlashing = reduces;
}

double Renderer::secondsToSettle()
{
    return FlashLimiter::secondsToSettle;
}

double Renderer::secondsBetweenFrames() const
{
    return m_state->isCloseToLimit() ? 1.0 / 30 : 1.0 / 62.5;
}

const FlashGuard& Renderer::guard() const
{
    return m_state->guard;
}

void Renderer::setGuardLifted(bool lifted)
{
    m_state->setLifted(lifted);
}

void Renderer::noteDarkness(double seconds)
{
    m_state->noteDarkness(seconds);
}

const LoadedMeshes& Renderer::loadedMeshes() const
{
    return m_state->drawer.loadedMeshes();
}

Diagnostics Renderer::shaderProblems() const
{
    return m_state->drawer.shaderGate().problems();
}

void Renderer::refreshAssets()
{
    m_state->drawer.refreshAssets();
}

} // namespace throughline
