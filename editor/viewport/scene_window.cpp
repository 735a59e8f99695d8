#include "viewport/scene_window.h"

#include <QGuiApplication>
#include <QWindow>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace throughline {
namespace {

bool copiesFrames(bool isSoftware)
{
    if (qEnvironmentVariableIsSet("THROUGHLINE_COPY_FRAMES"))
        return qEnvironmentVariableIntValue("THROUGHLINE_COPY_FRAMES") != 0;
#ifdef Q_OS_WIN
    return isSoftware || GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
#else
    return isSoftware;
#endif
}

} // namespace

/// On Windows, Qt makes a window that lets input through a layered one, which shows only what is handed to it as a
/// bitmap. Qt passes the input on to the parent without that.
void keepVisible([[maybe_unused]] const QWindow& window)
{
#ifdef Q_OS_WIN
    auto* handle = reinterpret_cast<HWND>(window.winId());
    if (const LONG_PTR style = GetWindowLongPtr(handle, GWL_EXSTYLE); (style & WS_EX_LAYERED) != 0)
        SetWindowLongPtr(handle, GWL_EXSTYLE, style & ~(WS_EX_LAYERED | WS_EX_TRANSPARENT));
#endif
}

QWindow* makeSceneWindow(bool isSoftware)
{
    auto* window = new QWindow;
    window->setSurfaceType(copiesFrames(isSoftware) ? QSurface::RasterSurface : QSurface::OpenGLSurface);
    window->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    // Under Wayland, Qt 6.4 lets no input through a child window for that flag. A mask there says only where a window
    // takes input, and this one lies outside it.
    if (QGuiApplication::platformName().startsWith(u"wayland"))
        window->setMask(QRect(-1, -1, 1, 1));
    return window;
}

} // namespace throughline
