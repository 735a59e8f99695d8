#include "view/window_buffer.h"

#include <QWindow>

namespace throughline {

void WindowBuffer::paint(const std::function<void(QImage&)>& fill)
{
    const QRect whole({}, m_store.window()->size());
    if (m_store.size() != whole.size())
        m_store.resize(whole.size());
    m_store.beginPaint(whole);
    if (auto* device = dynamic_cast<QImage*>(m_store.paintDevice())) {
        // The picture is opaque, and for that these two formats have the same bytes.
        const bool hasAlpha = device->format() == QImage::Format_ARGB32_Premultiplied;
        QImage pixels(device->bits(), device->width(), device->height(), device->bytesPerLine(),
                      hasAlpha ? QImage::Format_RGB32 : device->format());
        fill(pixels);
    }
    m_store.endPaint();
}

void WindowBuffer::show()
{
    m_store.flush(QRect({}, m_store.size()));
}

} // namespace throughline
