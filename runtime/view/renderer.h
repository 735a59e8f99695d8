// Draws Frames with Qt3D, into a window or into images. Nothing is drawn unless it is asked for.
#pragma once

#include "assets/mesh.h"
#include "flash/flash_guard.h"
#include "level/diagnostic.h"
#include "scene/quality.h"

#include <QImage>

#include <memory>

class QWindow;

namespace throughline {

/// Needs `checkOpenGl` to have passed, and belongs to the main thread.
class Renderer {
public:
    /// With no window, it draws off screen, for captures. A window must outlive it. An OpenGL window is drawn into;
    /// for a raster one the processor finishes each picture, which is quicker with software OpenGL.
    explicit Renderer(QWindow* window = nullptr);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Into the window, through the flash guard. Returns whether the picture is complete. If not, something was still
    /// being loaded, or the guard skipped it: draw again soon.
    bool draw(const Frame& frame);
    /// The next picture of a sequence that someone will watch, through the flash guard. It is shown at that time.
    QImage captureNext(const Frame& frame, const QSize& size, double seconds);
    /// Exact and complete, and not guarded. Like `captureNext`, it is null if the driver gives no picture.
    QImage capture(const Frame& frame, const QSize& size);
    /// Between the last two frames.
    const std::vector<Overlay>& changedOverlays() const;

    /// Unless set, the best.
    void setQuality(const Quality& quality);
    /// For `capture`, it goes by the frames' own times.
    void setReducesFlashing(bool reduces);
    /// How long a still picture goes on brightening while flashing is reduced.
    static double secondsToSettle();

    /// How long a window should wait from one frame to the next. A thin line that sweeps past lights more pixels the
    /// more often it is drawn, so close to the limit it is a thirtieth of a second, as in screening.
    double secondsBetweenFrames() const;
    const FlashGuard& guard() const;
    void setGuardLifted(bool lifted);
    /// Tells the guard that something dark has been on screen in place of the pictures, up to that time.
    void noteDarkness(double seconds);

    /// Why it has drawn without some of the level's own shaders.
    Diagnostics shaderProblems() const;

    /// Reads textures and shapes again if their files have changed.
    void refreshAssets();
    /// Those that it has drawn.
    const LoadedMeshes& loadedMeshes() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace throughline
