// Paints the result screen: how the run ended, and how each stage went.
#pragma once

#include "scene/frame.h"
#include "view/sprite.h"

namespace throughline {

const QImage& resultCard(const Hud& hud, const QSize& size, double unit, SpriteCache& cache);

} // namespace throughline
