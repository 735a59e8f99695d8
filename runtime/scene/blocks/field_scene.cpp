#include "scene/blocks/field_scene.h"

#include "core/easing.h"
#include "scene/blocks/field_things.h"
#include "scene/callouts.h"

#include <QtMath>

namespace throughline {
namespace {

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

Brush easedBrush(Canvas& canvas, QString StageMaterials::* role, const QString& usual, const char* fallback,
                 const QString& mesh)
{
    const Moment& moment = canvas.moment;
    const auto paintOf = [&](int stage) {
        return Canvas::Paint{eitherName(moment.stage(stage).materials.*role, usual), fallback};
    };
    const int stage = moment.game.runState().stage;
    return canvas.blendedBrush(paintOf(stage - 1), paintOf(stage), moment.transition(), mesh);
}

/// Square tiles, twice as far from the camera as the field, so that they pass at half its pace.
void drawBackdrop(Canvas& canvas, const FieldSpace& space, const FieldWindow& window, double cameraCells)
{
    const Brush brush = easedBrush(canvas, &StageMaterials::background, canvas.moment.level.field.backgroundMaterial,
                                   "backdrop", "backdrop");
    const double side = 2.6 * space.rules.rows;
    const double middle = space.origin - window.behind + window.columns / 2;
    const auto size = static_cast<float>(side * space.rules.cell);
    constexpr int tilesBeforePatternsRestart = 420;
    const auto drift = static_cast<float>(std::fmod(2 * space.origin / space.rules.rows, 2000));
    const auto last = static_cast<std::int64_t>(std::floor((middle + 1.2 * window.columns) / side));
    for (auto tile = static_cast<std::int64_t>(std::floor((middle - 1.2 * window.columns) / side)); tile <= last;
         ++tile) {
        canvas.add(brush.batch, {.position = space.place((static_cast<double>(tile) + 0.5) * side,
                                                         space.rules.rows / 2.0, -cameraCells),
                                 .size = {size, size, size},
                                 .farRotation = {static_cast<float>(tile % tilesBeforePatternsRestart), drift, 0, 0},
                                 .tint = brush.tintOf(0)});
    }
}

/// A wide band of the Tri's colour, a white thread from each wing tip, and glitter that a streak of pickups thickens.
void drawTrail(const Moment& moment, Sparks& sparks, const FieldSpace& space, const QVector3D& colour)
{
    constexpr int ticksApart = 2;
    constexpr int points = FieldGame::trailTicks / ticksApart;
    const FieldGame& field = *moment.game.field();
    const TriRules& body = space.rules.tri;
    const auto cell = static_cast<float>(space.rules.cell);
    const double lag = 1 - clamp01(moment.time * ticksPerSecond - static_cast<double>(moment.game.tick()));
    const auto tailOf = [&](const Tri& past, double up) {
        return space.place(past.x - past.length(body) / 2, past.y + up * past.height(body), 0.02);
    };
    std::array<RibbonPoint, points> band, upper, lower;
    for (int point = 0; point < points; ++point) {
        const Tri past = field.triBefore(lag + point * ticksApart);
        const float left = 1 - static_cast<float>(point) / (points - 1);
        const float height = static_cast<float>(past.height(body)) * cell;
        const QVector4D thread(whitened(colour, 0.6F), 0.8F * left);
        band.at(point) = {tailOf(past, 0), height * (0.3F + 1.2F * left), {colour, 0.85F * left * left}};
        upper.at(point) = {tailOf(past, 0.2 + 0.26 * left), 0.2F * cell, thread};
        lower.at(point) = {tailOf(past, -0.2 - 0.26 * left), 0.2F * cell, thread};
    }
    for (const auto& strand : {band, upper, lower})
        sparks.ribbon(strand);

    const double plenty = 0.15 + 0.05 * moment.game.runState().multiplier();
    for (int ago = 0; ago < FieldGame::trailTicks; ++ago) {
        Random random(mixBits(moment.game.tick() - ago, 0));
        if (!random.chance(plenty))
            continue;
        const double age = (ago + 1 - lag) / FieldGame::trailTicks;
        const QVector3D place = tailOf(field.triBefore(ago), random.bell() * (0.15 + 0.5 * age));
        sparks.sprite(Sparks::Picture::Sparkle, place,
                      cell * static_cast<float>(random.between(0.4, 1) * (1 - age / 2)),
                      {whitened(colour, 0.4F), static_cast<float>(1 - age * age)});
    }
}

void drawTri(Canvas& canvas, Sparks& sparks, const FieldSpace& space)
{
    const Moment& moment = canvas.moment;
    if (moment.game.runState().outcome == Outcome::Lost)
        return;
    const TriRules& body = space.rules.tri;
    const auto cell = static_cast<float>(space.rules.cell);
    const Brush brush = easedBrush(canvas, &StageMaterials::tri, moment.level.player.material, "tri", "tri");
    const QVector4D tint = brush.tintOf(0);
    const QVector3D position = space.place(space.tri.x, space.tri.y, 0.05);
    canvas.add(brush.batch, {.position = position,
                             .size = {static_cast<float>(space.tri.length(body)) * cell,
                                      static_cast<float>(space.tri.height(body)) * cell, 1},
                             .tint = tint});
    drawTrail(moment, sparks, space, tint.toVector3D());
    if (const double safeFor = secondsOf(moment.game.field()->safeUntil()) - moment.time; safeFor > 0)
        sparks.sprite(Sparks::Picture::Halo, position, 2.4F * static_cast<float>(body.size) * cell,
                      {whitened(tint.toVector3D(), 0.6F), static_cast<float>(smooth(safeFor * 2))});
    if (moment.game.field()->isShielded()) {
        const Brush shield = canvas.brush(pickupPaint(moment.level, {}, Pickup::Gives::Shield), "hoop");
        const float across = 2.3F * static_cast<float>(body.size) * cell;
        canvas.add(shield.batch, {.position = position, .size = {across, across, across}, .tint = shield.tintOf(0)});
    }
}

void drawFieldEvents(Canvas& canvas, Sparks& sparks, const FieldSpace& space)
{
    const Moment& moment = canvas.moment;
    const auto cell = static_cast<float>(space.rules.cell);
    for (const Event& event : moment.game.runState().recent) {
        // It keeps some of the Tri's speed, or it would be out of the picture before it was seen.
        const double x = mix(event.x, space.tri.x, 0.6);
        if (event.kind == Event::Kind::Gate || event.kind == Event::Kind::ShieldLost) {
            const Canvas::Paint paint = event.kind == Event::Kind::Gate
                                            ? gatePaint(moment.level, moment.currentStage().materials)
                                            : pickupPaint(moment.level, {}, Pickup::Gives::Shield);
            canvas.values()[ObjOpen] = 1;
            const QVector3D colour = canvas.brush(paint, "cube").tintOf(0).toVector3D();
            canvas.values()[ObjOpen] = 0;
            sparks.burst({.centre = space.place(x, event.y, 0.3),
                          .colour = colour,
                          .reach = 3.2F * cell,
                          .streaks = 14,
                          .seconds = 0.6,
                          .flash = 0.5F},
                         event);
        } else if (event.kind == Event::Kind::Hit) {
            const Brush brush =
                event.subject > 0
                    ? canvas.brush(pickupPaint(moment.level, {}, static_cast<Pickup::Gives>(event.subject)), "cube")
                    : easedBrush(canvas, &StageMaterials::pickups, moment.level.field.pickupMaterial, "pickup",
                                 "octahedron");
            const QVector3D colour = brush.tintOf(0).toVector3D();
            sparks.burst({.centre = space.place(x, event.y, 0.3),
                          .colour = colour,
                          .reach = 1.9F * cell,
                          .streaks = 9,
                          .seconds = 0.55,
                          .flash = 0.8F},
                         event);
        } else if (event.kind == Event::Kind::Damage) {
            sparks.burst({.centre = space.place(x, event.y, 0.3),
                          .colour = {1, 0.55F, 0.25F},
                          .reach = 5 * cell,
                          .streaks = 30,
                          .shards = 26,
                          .seconds = 1,
                          .carry = {0, -2 * cell, 0}},
                         event);
        }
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
    // The camera goes with the song, unless a beat is so many columns that the Tri would leave the picture.
    const double origin = tri.x - std::clamp(tri.lead, -0.7 * std::min<double>(window.behind, rules.columnsBehind()),
                                             0.45 * std::min<double>(window.columns, rules.columns));
    const auto here = static_cast<ColumnIndex>(origin);
    const auto margin = static_cast<ColumnIndex>(2 + window.columns / 16);
    const FieldSpace space{
        rules, tri, origin,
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

    Sparks sparks(canvas);
    for (const VisibleStretch& stretch :
         fieldStretches(moment, static_cast<double>(space.first), static_cast<double>(space.end)))
        drawColumns(canvas, sparks, space, stretch);
    const double middle = origin - window.behind + window.columns / 2;
    const double reach = std::min<double>(window.columns, rules.columns);
    drawProps(canvas, fieldStretches(moment, middle - reach, middle + reach), 2 * rules.cell,
              [&](double along) { return PropSpace{space.place(along / rules.cell, rules.rows / 2.0)}; });
    drawBackdrop(canvas, space, window, cameraCells);
    drawTri(canvas, sparks, space);
    drawFieldEvents(canvas, sparks, space);
    // Only the newest, above the Tri.
    const std::vector<Event>& recent = moment.game.runState().recent;
    if (const auto judged = std::ranges::find(recent.rbegin(), recent.rend(), Event::Kind::Judgement, &Event::kind);
        judged != recent.rend())
        addCallout(canvas, *judged, space.place(space.tri.x - 2, space.tri.y + 2.5, 0), aspect);
}

} // namespace throughline
