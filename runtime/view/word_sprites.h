// Places enemies' words so that none covers another, or a boss.
#pragma once

#include "scene/frame.h"
#include "view/sprite.h"

namespace throughline {

/// `unit` is the size in pixels of one pixel of a 720-pixel-high picture. The words keep off `taken`.
/// If the picture can't hold them all, those least urgent are left out.
std::vector<Sprite> wordSprites(const std::vector<Label>& labels, const QSize& size, double unit,
                                std::vector<QRect> taken, SpriteCache& cache);

} // namespace throughline
