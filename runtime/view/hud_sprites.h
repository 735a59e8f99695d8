// Paints the HUD: health, score, bars, banners and notices.
#pragma once

#include "scene/frame.h"
#include "view/sprite.h"

namespace throughline {

/// In the order of drawing. `unit` is the size in pixels of one pixel of a 720-pixel-high picture.
std::vector<Sprite> hudSprites(const Hud& hud, const QSize& size, double unit, SpriteCache& cache);
/// Words don't make way for these, and go on top of them.
std::vector<Sprite> calloutSprites(const Hud& hud, const QSize& size, double unit, SpriteCache& cache);

} // namespace throughline
