// Draws the pickups and gates of one stage of a field.
#pragma once

#include "scene/blocks/field_blocks.h"

namespace throughline {

/// For a pickup that was placed to give that, or for any other.
Canvas::Paint pickupPaint(const Level& level, const StageMaterials& own, std::optional<Pickup::Gives> gives);
Canvas::Paint gatePaint(const Level& level, const StageMaterials& own);

class FieldThings {
public:
    FieldThings(Canvas& canvas, Sparks& sparks, const FieldSpace& space, const StageMaterials& materials);

    /// `grown` is from 0 to 1, at the ends of the picture.
    void draw(const Column& column, double x, float grown);

private:
    void drawPickup(const ColumnPickup& pickup, double x, float grown);
    void drawGate(const Column& column, double x, float grown);

    Canvas& m_canvas;
    Sparks& m_sparks;
    const FieldSpace& m_space;
    const StageMaterials& m_materials;
    Brush m_pickups;
};

} // namespace throughline
