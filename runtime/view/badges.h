// The small pictures that tell an enemy's traits apart, each by its shape.
#pragma once

#include "scene/frame.h"

class QPainter;

namespace throughline {

void paintBadge(QPainter& painter, Badge badge, const QRectF& square);

} // namespace throughline
