// Paints an enemy's word on a plate, with its badges.
#pragma once

#include "scene/frame.h"
#include "view/sprite.h"

namespace throughline {

const QImage& wordPlate(const Label& label, double unit, int pictureWidth, SpriteCache& cache);

} // namespace throughline
