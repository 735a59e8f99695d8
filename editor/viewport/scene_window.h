// The native window inside the viewport, and how a frame gets into it.
//
// As a rule OpenGL draws there itself. Some systems show nothing that OpenGL draws in a child window, Wine 8 among
// them. There, or with THROUGHLINE_COPY_FRAMES=1, each frame is drawn off screen and copied in, which is slower.
#pragma once

#include "view/renderer.h"

namespace throughline {

/// Input passes through it to the widget behind, where focus, shortcuts, drops and input methods work as usual.
QWindow* makeSceneWindow();
std::unique_ptr<Renderer> makeRendererFor(QWindow& window);
/// Returns whether the picture is complete.
bool drawInto(QWindow& window, Renderer& renderer, const Frame& frame);

} // namespace throughline
