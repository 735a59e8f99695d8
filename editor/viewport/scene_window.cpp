#include "viewport/scene_window.h"

#include "core/steady_clock.h"

#include <QGuiApplication>
#include <QPainter>
#include <QRasterWindow>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace throughline {
namespace {

class CopiedWindow : public QRasterWindow {
public:
    void showPicture(QImage picture)
    {
        m_picture = std::move(picture);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).drawImage(QRect({}, size()), m_picture); }

private:
    QImage m_picture;
};

bool copiesFrames()
{
    if (qEnvironmentVariableIsSet("THROUGHLINE_COPY_FRAMES"))
        return qEnvironmentVariableIntValue("THROUGHLINE_COPY_FRAMES") != 0;
#ifdef Q_OS_WIN
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
#else
    return false;
#endif
}

/// On Windows, Qt makes a window that lets input through a layered one, which shows only what is handed to it as a
/// bitmap. Qt passes the input on to the parent without that.
void unlayer([[maybe_unused]] const QWindow& window)
{
#ifdef Q_OS_WIN
    auto* handle = reinterpret_cast<HWND>(window.winId());
    if (const LONG_PTR style = GetWindowLongPtr(handle, GWL_EXSTYLE); (style & WS_EX_LAYERED) != 0)
        SetWindowLongPtr(handle, GWL_EXSTYLE, style & ~(WS_EX_LAYERED | WS_EX_TRANSPARENT));
#endif
}

} // namespace

QWindow* makeSceneWindow()
{
    QWindow* window = copiesFrames() ? new CopiedWindow : new QWindow;
    window->setSurfaceType(copiesFrames() ? QSurface::RasterSurface : QSurface::OpenGLSurface);
    window->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    // Under Wayland, Qt 6.4 lets no input through a child window for that flag. A mask there says only where a window
    // takes input, and this one lies outside it.
    if (QGuiApplication::platformName().startsWith(u"wayland"))
        window->setMask(QRect(-1, -1, 1, 1));
    return window;
}

std::unique_ptr<Renderer> makeRendererFor(QWindow& window)
{
    return std::make_unique<Renderer>(dynamic_cast<CopiedWindow*>(&window) != nullptr ? nullptr : &window);
}

bool drawInto(QWindow& window, Renderer& renderer, const Frame& frame)
{
    unlayer(window);
    auto* copied = dynamic_cast<CopiedWindow*>(&window);
    if (copied == nullptr)
        return renderer.draw(frame);
    if (!window.size().isEmpty())
        copied->showPicture(renderer.captureNext(frame, window.size() * window.devicePixelRatio(), steadySeconds()));
    return true;
}

} // namespace throughline
