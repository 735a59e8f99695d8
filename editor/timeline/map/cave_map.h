// The stretch of a block field that the timeline has in view, generated for one seed.
#pragma once

#include "game/blocks/cave.h"
#include "timeline/lane.h"

namespace throughline {

class CaveMap {
public:
    struct Mapped {
        Column column;
        float line = 0;
        int stage = 0;
    };

    /// From one position along the level to another.
    CaveMap(std::shared_ptr<const FieldRules> rules, std::int64_t seed, double from, double to);

    const FieldRules& rules() const { return *m_rules; }
    bool covers(double from, double to) const { return from >= m_from && to <= m_to; }
    /// All of the level's own, and endless ones up to the end of the stretch.
    const std::vector<PlacedStage>& stages() const { return m_stages; }

    ColumnIndex first() const { return m_first; }
    ColumnIndex end() const { return m_first + std::ssize(m_columns); }
    /// Null outside the stretch.
    const Mapped* at(ColumnIndex column) const
    {
        return column >= first() && column < end() ? &m_columns[column - m_first] : nullptr;
    }
    /// Null where nothing is drawn.
    const DrawnColumn* drawnAt(ColumnIndex column) const;

    /// Between positions along the level and columns.
    double xAt(double position) const;
    double positionOf(double x) const;

private:
    std::shared_ptr<const FieldRules> m_rules;
    double m_from;
    double m_to;
    std::vector<PlacedStage> m_stages;
    ColumnIndex m_first = 0;
    std::vector<Mapped> m_columns;
};

/// A map as it lies in its lane.
struct MapView {
    std::shared_ptr<const CaveMap> map;
    const TimeAxis* axis = nullptr;
    QRectF area;

    double rowPixels() const { return area.height() / map->rules().rows; }
    double pixelOf(double x) const { return axis->x(map->positionOf(x)); }
    double xAt(double pixel) const { return map->xAt(axis->position(pixel)); }
    double yOf(double height) const { return area.bottom() - height * rowPixels(); }
    QPointF pointOf(double x, double height) const { return {pixelOf(x), yOf(height)}; }
    QRectF rectOf(const CellBox& box) const;
    /// On average.
    double columnPixels() const { return area.width() / (xAt(area.right()) - xAt(area.left())); }
};

} // namespace throughline
