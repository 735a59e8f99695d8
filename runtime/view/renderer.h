// Draws Frames with Qt3D, into a window or into images. Nothing is drawn unless it is asked for.
#pragma once

#include "scene/frame.h"
#include "scene/quality.h"

#include <QImage>

#include <memory>

class QWindow;

namespace throughline {

/// Needs `checkOpenGl` to have passed, and belongs to the main thread.
class Renderer {
public:
    /// With no window, it draws off screen, for `capture`. A window must be an OpenGL surface and outlive it.
    explicit Renderer(QWindow* window = nullptr);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Returns whether the picture is complete. If not, something was still being loaded: draw again soon.
    bool draw(const Frame& frame);

    /// Exact and complete. Null if the driver gives no picture.
    QImage capture(const Frame& frame, const QSize& size);

    /// Unless set, the best.
    void setQuality(const Quality& quality);
    /// A window goes by the clock, and captures by their frames' times.
    void setReducesFlashing(bool reduces);
    /// How long a still picture goes on brightening while flashing is reduced.
    static double secondsToSettle();
    /// Reads textures and shapes again if their files have changed.
    void refreshAssets();

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace throughline
