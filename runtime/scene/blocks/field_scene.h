// Draws the block field and the Tri, seen from the side.
#pragma once

#include "scene/look.h"

namespace throughline {

/// How much of the field a picture shows. The camera fits all rows, and the plane that the Tri flies in fills it
/// exactly.
struct FieldWindow {
    double rows = 0;
    double columns = 0;
    double behind = 0; ///< columns to the left of the Tri

    static FieldWindow of(const FieldRules& rules, double aspect);

    /// What a pointer at this place (0 to 1 from the top left) asks for.
    double heightAt(const QPointF& place) const { return (1 - place.y()) * rows; }
    double stretchAt(const QPointF& place) const;
};

void drawField(Canvas& canvas, const Lens& lens, float aspect);

} // namespace throughline
