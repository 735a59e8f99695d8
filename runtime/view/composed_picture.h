// Finishes a picture on the processor, which stretches it several times faster than software OpenGL does.
#pragma once

#include "view/sprite.h"

namespace throughline {

/// The scene, stretched to that size, with the sprites over it. Null for a null scene.
QImage composedPicture(QImage scene, const std::vector<Sprite>& sprites, const QSize& size, bool isSmooth);

} // namespace throughline
