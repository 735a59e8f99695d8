// A raster window's own pixels, so that a picture can be made in them and need not be copied there.
#pragma once

#include <QBackingStore>
#include <QImage>

#include <functional>

namespace throughline {

class WindowBuffer {
public:
    explicit WindowBuffer(QWindow* window) : m_store(window) {}

    /// `fill` gets all of the window, in the screen's pixels, and must not keep it. Nothing of it is seen until `show`.
    void paint(const std::function<void(QImage&)>& fill);
    void show();

private:
    QBackingStore m_store;
};

} // namespace throughline
