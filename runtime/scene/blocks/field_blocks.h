// Draws the field's columns: their walls and islands, and the things in them.
//
// A block tells its shader how it lies in the cave, in members of Instance that only a tunnel's segments use otherwise.
// `radius` is a sum of BlockFlag. `farRotation` is its column, its row, and the smoothed height of its wall's surface
// at its left and right sides. For a tile of the backdrop, `farRotation` is the tile's number and the drift.
#pragma once

#include "scene/props.h"
#include "scene/sparks.h"

namespace throughline {

/// Places are measured from the camera's column and the middle row, in doubles, so that blocks keep to their grid
/// however far the run has gone.
struct FieldSpace {
    const FieldRules& rules;
    Tri tri;
    double origin = 0;     ///< where the Tri is drawn when it neither leads nor trails
    ColumnIndex first = 0; ///< of the columns that exist
    ColumnIndex end = 0;

    QVector3D place(double x, double y, double z = 0) const
    {
        return {static_cast<float>((x - origin) * rules.cell), static_cast<float>((y - rules.rows / 2.0) * rules.cell),
                static_cast<float>(z * rules.cell)};
    }
};

void drawColumns(Canvas& canvas, Sparks& sparks, const FieldSpace& space, const VisibleStretch& stretch);

} // namespace throughline
