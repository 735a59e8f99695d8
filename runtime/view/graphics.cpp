#include "view/graphics.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <cstdio>
#include <cstdlib>

namespace throughline {
namespace {

QString noDisplayMessage()
{
    return tr(
        "Drawing needs a display, and there is none. Start this from a desktop, or on a server through xvfb-run.");
}

QtMessageHandler& nextMessageHandler()
{
    static QtMessageHandler handler = nullptr;
    return handler;
}

/// Qt's only answer to a display that refuses it is to abort.
void catchDisplayFailure(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtFatalMsg && message.contains(u"platform plugin")) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(noDisplayMessage()));
        std::_Exit(1);
    }
    nextMessageHandler()(type, context, message);
}

} // namespace

Result<void> prepareGraphics()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return failure(noDisplayMessage());
#endif
    if (nextMessageHandler() == nullptr)
        nextMessageHandler() = qInstallMessageHandler(catchDisplayFailure);

    // Qt3D's other renderer ignores these shaders, and the picture is black without a word.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    // Left to choose, Qt takes OpenGL ES under Wayland with NVIDIA's driver.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // The scene has a depth texture of its own, and a second would cost software OpenGL time at every pixel.
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    QSurfaceFormat::setDefaultFormat(format);
    return {};
}

bool isSoftwareDriver(const QString& driver)
{
    return driver.contains(u"llvmpipe") || driver.contains(u"softpipe");
}

Result<QString> checkOpenGl()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || context.isOpenGLES() || context.format().version() < qMakePair(3, 3) ||
        !context.makeCurrent(&surface)) {
        return failure(tr("Drawing needs OpenGL 3.3, which this display does not offer. Update the graphics driver, "
                          "or install Mesa for software drawing (on Debian, libgl1-mesa-dri)."));
    }
    const auto text = [&](GLenum name) {
        return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(name)));
    };
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

} // namespace throughline
