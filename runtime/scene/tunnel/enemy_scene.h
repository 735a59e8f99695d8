// Draws the tunnel's enemies, their words, and the shots at them.
#pragma once

#include "scene/tunnel/tunnel_scene.h"

namespace throughline {

void drawEnemies(Canvas& canvas, const TunnelSpace& space, float aspect);

} // namespace throughline
