#include "scene/field_scene.h"

#include "core/easing.h"
#include "scene/props.h"
#include "scene/sparks.h"

#include <QtMath>

namespace throughline {
namespace {

/// Places are measured from the Tri's column and the middle row, in doubles, so that blocks keep to their grid
/// however far the run has gone.
struct FieldSpace {
    const FieldRules& rules;
    Tri tri;
    ColumnIndex first = 0; ///< of the columns that exist
    ColumnIndex end = 0;

    QVector3D place(double x, double y, double z = 0) const
    {
        return {static_cast<float>((x - tri.x) * rules.cell), static_cast<float>((y - rules.rows / 2.0) * rules.cell),
                static_cast<float>(z * rules.cell)};
    }

    /// Where the picture is wider than the field, columns grow and shrink at its ends and don't pop.
    float grownAt(ColumnIndex column) const
    {
        const double along = static_cast<double>(column) - tri.x + rules.columnsBehind();
        const double growth = std::min(2.0, rules.columns / 8.0);
        return static_cast<float>(smooth((along + 1) / growth) * smooth((rules.columns - 1 - along) / growth));
    }
};

std::vector<VisibleStretch> fieldStretches(const Moment& moment, double from, double to)
{
    const FieldGame& field = *moment.game.field();
    const double cell = field.rules().cell;
    std::vector<VisibleStretch> stretches;
    for (double x = from; x < to;) {
        const PlacedStage& stage = field.cave().stageAt(static_cast<ColumnIndex>(std::floor(x)));
        const double end = static_cast<double>(stage.end()) > x ? std::min(to, static_cast<double>(stage.end())) : to;
        stretches.push_back({stage.index, x * cell, end * cell, moment.fieldStage(stage)});
        x = end;
    }
    return stretches;
}

void drawColumns(Canvas& canvas, const FieldSpace& space, const VisibleStretch& stretch)
{
    const Moment& moment = canvas.moment;
    const BlockField& look = moment.level.field;
    const StageMaterials& own = moment.stage(stretch.stage).materials;
    const QString& wallName = eitherName(own.walls, look.material);
    canvas.board.showStage(stretch.signalValues);
    canvas.values()[ObjCount] = space.rules.rows;
    const Brush walls = canvas.brush({wallName, "blocks"}, "cube", space.rules.rows);
    const Brush islands = canvas.brush({eitherName(eitherName(own.islands, look.islandMaterial), wallName), "blocks"},
                                       "cube", space.rules.rows);
    const Brush pickups = canvas.brush({eitherName(own.pickups, look.pickupMaterial), "pickup"}, "octahedron");
    const PerObjectTuple<3> rotation(canvas.values(), look.rotation, space.rules.rows);
    const PerObjectTuple<3> scale(canvas.values(), look.scale, space.rules.rows);

    const auto columnAt = [&](double distance) {
        return static_cast<ColumnIndex>(std::floor(distance / space.rules.cell + 0.5));
    };
    for (ColumnIndex index = std::max(space.first, columnAt(stretch.from));
         index < std::min(space.end, columnAt(stretch.to)); ++index) {
        const Column& column = moment.game.field()->cave().column(index);
        const double x = static_cast<double>(index) + 0.5;
        const double ahead = (x - space.tri.x) * space.rules.cell;
        const float grown = space.grownAt(index);
        const std::uint64_t key = mixBits(moment.game.setup().seed, index);
        for (int row = 0; row < space.rules.rows; ++row) {
            if (!column.isBlocked(row))
                continue;
            const double random = unitOf(mixBits(key, row));
            canvas.setObject(row, random, ahead);
            const Brush& brush = column.islands[row] ? islands : walls;
            // The front faces lie in the Tri's plane, so that what is seen to touch does touch.
            canvas.add(brush.batch, {.position = space.place(x, row + 0.5, -space.rules.solid / 2),
                                     .rotation = rotationOf(rotation(row)).toVector4D(),
                                     .size = scale(row) * static_cast<float>(look.blockSize) * grown,
                                     .tint = brush.tintOf(row),
                                     .random = static_cast<float>(random)});
        }
        if (column.pickup) {
            const float size = static_cast<float>(0.9 * space.rules.cell) * grown;
            canvas.setObject(static_cast<double>(index), unitOf(key), ahead);
            canvas.add(
                pickups.batch,
                {.position = space.place(x, *column.pickup),
                 .rotation =
                     rotationOf({0, static_cast<float>(std::fmod(150 * moment.time + 20 * x, 360)), 0}).toVector4D(),
                 .size = {size * 0.75F, size, size * 0.75F},
                 .tint = pickups.tintOf(0)});
        }
    }
}

Brush easedBrush(Canvas& canvas, QString StageMaterials::* role, const QString& usual, const char* fallback,
                 const QString& mesh)
{
    const Moment& moment = canvas.moment;
    const auto paintOf = [&](int stage) {
        return Canvas::Paint{eitherName(moment.stage(stage).materials.*role, usual), fallback};
    };
    const int stage = moment.game.standing().stage;
    return canvas.blendedBrush(paintOf(stage - 1), paintOf(stage), moment.transition(), mesh);
}

/// Square tiles, twice as far from the camera as the field, so that they pass at half its pace.
void drawBackdrop(Canvas& canvas, const FieldSpace& space, const FieldWindow& window, double cameraCells)
{
    const Brush brush = easedBrush(canvas, &StageMaterials::background, canvas.moment.level.field.backgroundMaterial,
                                   "backdrop", "plane");
    const double side = 2.6 * space.rules.rows;
    const double middle = space.tri.x - window.behind + window.columns / 2;
    const auto size = static_cast<float>(side * space.rules.cell);
    const auto last = static_cast<std::int64_t>(std::floor((middle + 1.2 * window.columns) / side));
    for (auto tile = static_cast<std::int64_t>(std::floor((middle - 1.2 * window.columns) / side)); tile <= last;
         ++tile) {
        canvas.add(brush.batch, {.position = space.place((static_cast<double>(tile) + 0.5) * side,
                                                         space.rules.rows / 2.0, -cameraCells),
                                 .size = {size, size, size},
                                 .tint = brush.tintOf(0)});
    }
}

void drawTri(Canvas& canvas, const FieldSpace& space)
{
    const Moment& moment = canvas.moment;
    const FieldGame& field = *moment.game.field();
    if (moment.game.standing().outcome == Outcome::Lost)
        return;
    const TriRules& body = space.rules.tri;
    const auto cell = static_cast<float>(space.rules.cell);
    const Brush brush = easedBrush(canvas, &StageMaterials::tri, moment.level.player.material, "tri", "tri");
    QVector4D tint = brush.tintOf(0);
    const float height = static_cast<float>(space.tri.height(body)) * cell;
    if (const double safeFor = secondsOf(field.safeUntil()) - moment.time; safeFor > 0)
        drawGlow(canvas, space.place(space.tri.x, space.tri.y, 0.03), {}, 3.2F * static_cast<float>(body.size) * cell,
                 {1, 1, 1, static_cast<float>(0.7 * smooth(safeFor * 2))});
    canvas.add(brush.batch, {.position = space.place(space.tri.x, space.tri.y, 0.05),
                             .size = {static_cast<float>(space.tri.length(body)) * cell, height, 1},
                             .tint = tint});

    const double lag = 1 - clamp01(moment.time * ticksPerSecond - static_cast<double>(moment.game.tick()));
    for (int ago = 0; ago < FieldGame::trailTicks; ++ago) {
        const Tri past = field.triBefore(lag + ago);
        const float left = 1 - static_cast<float>(ago) / FieldGame::trailTicks;
        tint.setW(0.2F * left * left);
        drawGlow(canvas, space.place(past.x - past.length(body) / 2, past.y, 0.02), {},
                 static_cast<float>(past.height(body)) * cell * (0.3F + 0.7F * left), tint);
    }
}

} // namespace

FieldWindow FieldWindow::of(const FieldRules& rules, double aspect)
{
    const double columns = rules.rows * aspect;
    return {static_cast<double>(rules.rows), columns, columns * 0.22};
}

double FieldWindow::stretchAt(const QPointF& place) const
{
    // At rest with the pointer a little ahead of the Tri, where it hides nothing.
    const double ahead = place.x() - behind / columns - 0.1;
    constexpr double restingZone = 0.05;
    return ahead > 0 ? clamp01((ahead - restingZone) / 0.3) : -clamp01((-ahead - restingZone) / 0.17);
}

void drawField(Canvas& canvas, const Lens& lens, float aspect)
{
    const Moment& moment = canvas.moment;
    const FieldRules& rules = moment.game.field()->rules();
    const FieldWindow window = FieldWindow::of(rules, aspect);
    const Tri tri = moment.tri();
    const auto here = static_cast<ColumnIndex>(tri.x);
    const auto margin = static_cast<ColumnIndex>(2 + window.columns / 16);
    const FieldSpace space{
        rules, tri,
        here - std::min<ColumnIndex>(rules.columnsBehind(), static_cast<ColumnIndex>(window.behind) + margin),
        here + std::min<ColumnIndex>(rules.columns - rules.columnsBehind(),
                                     static_cast<ColumnIndex>(window.columns - window.behind) + margin)};

    // A tunnel's field of view would make blocks at the sides hard to judge.
    const float fov = lens.fov * 0.55F;
    const double cameraCells = rules.rows / 2.0 / std::tan(qDegreesToRadians(fov / 2));
    const auto distance = static_cast<float>(cameraCells * rules.cell);
    QMatrix4x4 view = lens.unsteadiness;
    view.translate(static_cast<float>((window.behind - window.columns / 2) * rules.cell), 0, -distance);
    canvas.frame.camera = {view, fov, distance / 10, distance * 4};
    canvas.frame.atmosphere.fogStart = distance;

    for (const VisibleStretch& stretch :
         fieldStretches(moment, static_cast<double>(space.first), static_cast<double>(space.end)))
        drawColumns(canvas, space, stretch);
    const double middle = tri.x - window.behind + window.columns / 2;
    const double reach = std::min<double>(window.columns, rules.columns);
    drawProps(canvas, fieldStretches(moment, middle - reach, middle + reach), 2 * rules.cell,
              [&](double along) { return PropSpace{space.place(along / rules.cell, rules.rows / 2.0)}; });
    drawBackdrop(canvas, space, window, cameraCells);
    drawTri(canvas, space);
    for (const Event& event : moment.game.standing().recent) {
        const auto cell = static_cast<float>(rules.cell);
        if (event.kind == Event::Kind::Hit)
            drawBurst(canvas, {space.place(event.x, event.y, 0.3), {1, 0.85F, 0.35F, 1}, 1.6F * cell, 8, 0.5}, event,
                      {});
        else if (event.kind == Event::Kind::Damage)
            drawBurst(canvas, {space.place(event.x, event.y, 0.3), {1, 0.3F, 0.2F, 1}, 4.5F * cell, 36, 0.9}, event,
                      {});
    }
}

} // namespace throughline
