#include "timeline/map/cell_boxes.h"

#include "game/blocks/cave.h"

namespace throughline {
namespace {

Cells blankFor(const CellBox& box)
{
    return {static_cast<int>(box.end - box.first), box.rows.size()};
}

void addPainted(std::vector<PaintedCell>& painted, const Cells& cells, const CellBox& to, bool erases)
{
    for (int column = 0; column < cells.columns(); ++column) {
        for (int row = 0; row < cells.rows(); ++row) {
            if (const Ink ink = cells.at(column, row); ink != Ink::Generated)
                painted.push_back({to.first + column, to.rows.bottom + row, erases ? Ink::Generated : ink});
        }
    }
}

} // namespace

Cells drawnIn(const Level& level, const CellBox& box)
{
    Cells cells = blankFor(box);
    for (int column = 0; column < cells.columns(); ++column) {
        const DrawnColumn* drawn = inColumn(level.course->drawing.columns, box.first + column);
        for (int row = std::max(0, box.rows.bottom);
             drawn != nullptr && row < std::min(box.rows.top, level.course->flyer.rows); ++row)
            cells.set(column, row - box.rows.bottom, drawn->at(row));
    }
    return cells;
}

Cells seenIn(const Level& level, const CellBox& box)
{
    Cells cells = blankFor(box);
    const FieldRules rules = fieldRulesOf(level);
    Cave cave(rules, level.seed);
    cave.keep(box.first, box.end);
    for (int along = 0; along < cells.columns(); ++along) {
        const Column& column = cave.column(box.first + along);
        for (int row = box.rows.bottom; row < box.rows.top; ++row) {
            const bool hasPickup = std::ranges::any_of(column.pickups, [row](const ColumnPickup& pickup) {
                return !pickup.placed && static_cast<int>(pickup.height) == row;
            });
            const Ink solid = column.isWall(row) ? Ink::Wall : Ink::Island;
            cells.set(along, row - box.rows.bottom,
                      column.isBlocked(row) ? solid : (hasPickup ? Ink::Pickup : Ink::Open));
        }
    }
    return cells;
}

Edit replaceCells(const Level& level, const std::optional<CellBox>& erased, const Cells& cells, const CellBox& to)
{
    std::vector<PaintedCell> painted;
    if (erased)
        addPainted(painted, drawnIn(level, *erased), *erased, true);
    addPainted(painted, cells, to, false);
    return painted.empty() ? edits::transaction({}) : edits::paintCells(painted);
}

} // namespace throughline
