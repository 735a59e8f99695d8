// Finishes a picture on the processor, which stretches it several times faster than software OpenGL does.
#pragma once

#include "view/sprite.h"

namespace throughline {

/// Fills the picture with the scene that was drawn, stretched to fit, and puts the sprites over it.
void composePicture(QImage& picture, const QImage& drawn, const std::vector<Sprite>& sprites, bool isSmooth);

} // namespace throughline
