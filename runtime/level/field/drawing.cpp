#include "level/field/drawing.h"

#include "core/easing.h"
#include "level/level_limits.h"

#include <cmath>

namespace throughline {
namespace {

std::vector<DrawnColumn> columnsOf(const std::vector<PlacedPiece>& pieces, int rows, ColumnIndex end)
{
    std::vector<ColumnIndex> indexes;
    for (const PlacedPiece& piece : pieces) {
        for (ColumnIndex column = piece.first; column < std::min(piece.end(), end); ++column)
            indexes.push_back(column);
    }
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    std::vector<DrawnColumn> columns;
    columns.reserve(indexes.size());
    for (const ColumnIndex index : indexes)
        columns.push_back({index, std::string(rows, ' ')});

    for (const PlacedPiece& piece : pieces) {
        auto drawn = std::ranges::lower_bound(columns, piece.first, {}, &DrawnColumn::column);
        for (int along = 0; along < piece.cells.columns() && drawn != columns.end(); ++along, ++drawn) {
            for (int row = std::max(1, piece.row); row < std::min(rows - 1, piece.row + piece.cells.rows()); ++row) {
                if (const Ink ink = piece.cells.at(along, row - piece.row);
                    ink != Ink::Generated || drawn->inks[row] == ' ')
                    drawn->inks[row] = static_cast<char>(ink);
            }
        }
    }
    return columns;
}

/// A side counts if all is wall from the last open cell to the edge of the piece or of the field.
Mouth mouthOf(const DrawnColumn& drawn)
{
    const std::string& inks = drawn.inks;
    const size_t lowest = inks.find_first_of(".*");
    if (lowest == std::string::npos)
        return {};
    const size_t highest = inks.find_last_of(".*");
    Mouth mouth{drawn.column};
    if ((lowest == 1 || inks[lowest - 1] == '#') && inks[inks.find_last_not_of('#', lowest - 1)] == ' ')
        mouth.bottom = lowest;
    if ((highest + 2 == inks.size() || inks[highest + 1] == '#') &&
        inks[inks.find_first_not_of('#', highest + 1)] == ' ')
        mouth.top = highest + 1;
    return mouth;
}

Obstacle obstacleOf(ColumnIndex column, const DrawnColumn* drawn, const RowSpan& allowed)
{
    Obstacle obstacle{column};
    for (int row = allowed.bottom; row < allowed.top; ++row) {
        const Ink ink = drawn != nullptr ? drawn->at(row) : Ink::Generated;
        if (isSolid(ink))
            continue;
        if (obstacle.openings.empty() || obstacle.openings.back().top != row)
            obstacle.openings.push_back({{row, row}});
        ++obstacle.openings.back().top;
        obstacle.openings.back().isDrawn |= isOpen(ink);
    }
    return obstacle;
}

std::vector<Obstacle> obstaclesOf(const Drawing& drawing, int rows)
{
    const RowSpan inside{1, rows - 1};
    std::vector<Obstacle> obstacles;
    for (const DrawnColumn& drawn : drawing.columns) {
        const PlacedGate* gate = inColumn(drawing.gates, drawn.column);
        if (drawn.inks.find_first_of("#o") != std::string::npos && (gate == nullptr || !gate->doorway))
            obstacles.push_back(obstacleOf(drawn.column, &drawn, inside));
    }
    const auto firstGate = std::ssize(obstacles);
    for (const PlacedGate& gate : drawing.gates) {
        if (gate.doorway)
            obstacles.push_back(obstacleOf(gate.column, inColumn(drawing.columns, gate.column), *gate.doorway));
    }
    std::ranges::inplace_merge(obstacles, obstacles.begin() + firstGate, {}, &Obstacle::column);
    return obstacles;
}

} // namespace

double PlacedGate::phaseAt(double beat) const
{
    return beat - opens - every * std::floor((beat - opens) / every);
}

double PlacedGate::warningAt(double beat) const
{
    const double warned = std::min(0.5, openFor / 2);
    return isOpenAt(beat) && openFor < every ? clamp01(1 - (openFor - phaseAt(beat)) / warned) : 0;
}

bool Drawing::layOut(const Flyer& flyer, const ColumnSpeeds& speeds, ColumnIndex first, ColumnIndex end)
{
    columns = columnsOf(pieces, flyer.rows, end);
    for (const DrawnColumn& drawn : columns) {
        if (const Mouth mouth = mouthOf(drawn); mouth.bottom || mouth.top)
            mouths.push_back(mouth);
    }
    obstacles = obstaclesOf(*this, flyer.rows);
    ColumnIndex planned = 0;
    for (std::span<const Obstacle> left = obstacles; !left.empty() && planned < limits::plannedColumns;) {
        const Passage& passage = passages.emplace_back(left, flyer, speeds, first);
        planned += passage.end() - passage.first();
    }
    std::ranges::reverse(passages);
    for (const Passage& passage : passages)
        blockages.insert(blockages.end(), passage.blockages().begin(), passage.blockages().end());
    return planned < limits::plannedColumns;
}

const Passage* Drawing::passageAt(ColumnIndex column) const
{
    const auto found = std::ranges::upper_bound(passages, column, {}, &Passage::end);
    return found != passages.end() && found->first() <= column ? &*found : nullptr;
}

const Mouth* Drawing::mouthNearest(ColumnIndex column) const
{
    if (mouths.empty())
        return nullptr;
    const auto after = std::ranges::lower_bound(mouths.begin(), mouths.end() - 1, column, {}, &Mouth::column);
    return after != mouths.begin() && column - (after - 1)->column < after->column - column ? &*(after - 1) : &*after;
}

} // namespace throughline
