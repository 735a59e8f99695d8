// The native window that the game is drawn into.
#pragma once

class QWindow;

namespace throughline {

/// It lets input through to its parent. With a graphics card it is an OpenGL window. With software OpenGL, under Wine,
/// or as THROUGHLINE_COPY_FRAMES says, it is a raster one.
QWindow* makeSceneWindow(bool isSoftware);

/// Call it before each frame.
void keepVisible(const QWindow& window);

} // namespace throughline
