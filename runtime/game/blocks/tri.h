// The Tri's shape, which is drawn and collides alike.
#pragma once

#include "game/blocks/field_rules.h"

namespace throughline {

/// A triangle that points ahead, with (x, y) the middle of its bounding box. In cells.
struct Tri {
    double x = 0;
    double y = 0;
    double stretch = 0; ///< -1 squished to 1 pulled
    double lead = 0;    ///< at the song's pace, the columns by which it is ahead of the song

    /// What the camera and the stages go by.
    double songX() const { return x - lead; }

    double length(const TriRules& rules) const { return rules.size * byStretch(0.6, 1.9); }
    double height(const TriRules& rules) const { return rules.size * byStretch(1.8, 0.5); }
    double speedFactor(const TriRules& rules) const { return byStretch(rules.squishedSpeed, rules.pulledSpeed); }

    /// Whether it overlaps the square with this centre and side.
    bool touches(const TriRules& rules, double centreX, double centreY, double side) const
    {
        const double tail = x - length(rules) / 2;
        const double nose = x + length(rules) / 2;
        if (centreX + side / 2 <= tail || centreX - side / 2 >= nose)
            return false;
        // It is thickest where it enters the square.
        const double halfThickness = height(rules) / 2 * (nose - std::max(tail, centreX - side / 2)) / length(rules);
        return std::abs(centreY - y) < halfThickness + side / 2;
    }

private:
    double byStretch(double squished, double pulled) const
    {
        return 1 + (stretch < 0 ? 1 - squished : pulled - 1) * stretch;
    }
};

} // namespace throughline
