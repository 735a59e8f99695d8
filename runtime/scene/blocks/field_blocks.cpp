#include "scene/blocks/field_blocks.h"

#include "core/easing.h"
#include "scene/blocks/field_things.h"

namespace throughline {
namespace {

/// As surface.vert reads them.
enum BlockFlag : unsigned {
    OpenLeft = 1,
    OpenBelow = 2,
    OpenRight = 4,
    OpenAbove = 8,
    InCeiling = 16,
    InIsland = 32,
    Sealed = 64,   ///< its neighbours hide its other sides
    Grooved = 128, ///< only a narrow gap parts it from them
};

/// Where the picture is wider than the field, columns grow and shrink at its ends and don't pop.
float grownAt(const FieldSpace& space, ColumnIndex column)
{
    const double along = static_cast<double>(column) - space.origin + space.rules.columnsBehind();
    const double growth = std::min(2.0, space.rules.columns / 8.0);
    return static_cast<float>(smooth((along + 1) / growth) * smooth((space.rules.columns - 1 - along) / growth));
}

/// The height of the floor or the ceiling at a column's left side.
float surfaceAt(const Cave& cave, ColumnIndex index, int RowSpan::* wall)
{
    const auto pair = [&](int away) {
        return cave.column(index - 1 - away).open.*wall + cave.column(index + away).open.*wall;
    };
    return static_cast<float>(3 * pair(0) + 2 * pair(1) + pair(2)) / 12;
}

unsigned fitOf(const BlockField& look, const PerObjectTuple<3>& rotation, const PerObjectTuple<3>& scale)
{
    const auto variesByBlock = [](const Formula& formula) { return (formula.variation & ByObject) != 0; };
    if (std::ranges::any_of(look.rotation, variesByBlock) || std::ranges::any_of(look.scale, variesByBlock) ||
        !rotation(0).isNull() || scale(0).x() < 1 || scale(0).y() < 1)
        return 0;
    if (look.spacing == 0)
        return Sealed;
    return look.spacing < 0.2 * look.blockSize ? Grooved : 0U;
}

unsigned flagsOf(const Column& left, const Column& column, const Column& right, int row, int rows)
{
    const auto flagIf = [](bool holds, BlockFlag flag) { return holds ? flag : 0U; };
    return flagIf(!left.isBlocked(row), OpenLeft) | flagIf(!right.isBlocked(row), OpenRight) |
           flagIf(row > 0 && !column.isBlocked(row - 1), OpenBelow) |
           flagIf(row + 1 < rows && !column.isBlocked(row + 1), OpenAbove) | flagIf(row >= column.open.top, InCeiling) |
           flagIf(column.open.holds(row), InIsland);
}

} // namespace

void drawColumns(Canvas& canvas, Sparks& sparks, const FieldSpace& space, const VisibleStretch& stretch)
{
    const Moment& moment = canvas.moment;
    const BlockField& look = moment.level.field;
    const Cave& cave = moment.game.field()->cave();
    const int rows = space.rules.rows;
    const StageMaterials& own = moment.stage(stretch.stage).materials;
    const QString& wallName = eitherName(own.walls, look.material);
    canvas.board.showStage(stretch.signalValues);
    canvas.values()[ObjCount] = rows;
    const Brush walls = canvas.brush({wallName, "blocks"}, "block", rows);
    const Brush islands =
        canvas.brush({eitherName(eitherName(own.islands, look.islandMaterial), wallName), "blocks"}, "block", rows);
    FieldThings things(canvas, sparks, space, own);
    const PerObjectTuple<3> rotation(canvas.values(), look.rotation, rows);
    const PerObjectTuple<3> scale(canvas.values(), look.scale, rows);
    const unsigned fit = fitOf(look, rotation, scale);

    const auto columnAt = [&](double distance) {
        return static_cast<ColumnIndex>(std::floor(distance / space.rules.cell + 0.5));
    };
    for (ColumnIndex index = std::max(space.first, columnAt(stretch.from));
         index < std::min(space.end, columnAt(stretch.to)); ++index) {
        const Column& left = cave.column(index - 1);
        const Column& column = cave.column(index);
        const Column& right = cave.column(index + 1);
        const double x = static_cast<double>(index) + 0.5;
        const double ahead = (x - space.origin) * space.rules.cell;
        const float grown = grownAt(space, index);
        const std::uint64_t key = mixBits(moment.game.setup().seed, index);
        constexpr int columnsBeforePatternsRestart = 13440;
        const auto along = static_cast<float>(index % columnsBeforePatternsRestart);
        const auto lieIn = [&](int RowSpan::* wall) {
            return QVector4D(along, 0, surfaceAt(cave, index, wall), surfaceAt(cave, index + 1, wall));
        };
        const QVector4D inFloor = lieIn(&RowSpan::bottom);
        const QVector4D inCeiling = lieIn(&RowSpan::top);
        for (int row = 0; row < rows; ++row) {
            if (!column.isBlocked(row))
                continue;
            const double random = unitOf(mixBits(key, row));
            canvas.setObject(row, random, ahead);
            const Brush& brush = column.islands[row] ? islands : walls;
            const QVector3D size = scale(row) * static_cast<float>(look.blockSize) * grown;
            // The front faces lie in the Tri's plane, so that what is seen to touch does touch.
            canvas.add(brush.batch, {.position = space.place(x, row + 0.5) - QVector3D(0, 0, std::abs(size.z()) / 2),
                                     .radius = static_cast<float>(flagsOf(left, column, right, row, rows) | fit),
                                     .rotation = rotationOf(rotation(row)).toVector4D(),
                                     .size = size,
                                     .farRotation = (row < column.open.top ? inFloor : inCeiling) +
                                                    QVector4D(0, static_cast<float>(row), 0, 0),
                                     .tint = brush.tintOf(row),
                                     .random = static_cast<float>(random)});
        }
        if (!column.pickups.empty() || column.gate != nullptr) {
            canvas.setObject(static_cast<double>(index), unitOf(key), ahead);
            things.draw(column, x, grown);
        }
    }
}

} // namespace throughline
