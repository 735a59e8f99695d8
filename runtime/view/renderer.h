// Draws Frames with Qt3D, into a window or into images. Nothing is drawn unless it is asked for.
#pragma once

#include "scene/frame.h"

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

    /// The share of the full resolution at which the scene is drawn. Words and the HUD are always at full.
    void setSceneScale(double scale);

    /// Reads textures and shapes again if their files have changed.
    void refreshAssets();

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace throughline
