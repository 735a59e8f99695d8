#include "scene/tunnel/enemy_scene.h"

#include "core/easing.h"
#include "level/compiler.h"
#include "scene/sparks.h"

#include <QtMath>

namespace throughline {
namespace {

const Wave& waveOf(const Level& level, const Spawn& spawn)
{
    return level.stages[spawn.stage].enemies[spawn.wave];
}

double closenessOf(const Spawn& spawn, double time)
{
    return clamp01((time - secondsOf(spawn.charges)) / secondsOf(spawn.arrives - spawn.charges));
}

/// Right, up and ahead, in units.
QVector3D enemyPlace(const Level& level, const Spawn& spawn, double time, double radius)
{
    const Enemy& type = enemyTypeOf(level, spawn);
    const double age = time - secondsOf(spawn.appears);
    const double closeness = closenessOf(spawn, time);
    const double start = spawn.enemy->hold ? mix(6, 3, smooth(age / 2)) : 4.2;
    const double ahead = radius * mix(start, 0.35, closeness * (1.35 - 0.35 * closeness));

    double angle = qDegreesToRadians(waveOf(level, spawn).angle.orElse(360 * spawn.random));
    double out = radius * (type.boss ? 0.12 : 0.55);
    double sideways = 0;
    switch (type.movement) {
    case Enemy::Movement::Straight: break;
    case Enemy::Movement::Weave: sideways = radius * 0.3 * std::sin(age * 2.2); break;
    case Enemy::Movement::Orbit: angle += age * (spawn.random < 0.5 ? 0.7 : -0.7); break;
    case Enemy::Movement::Wall: out = std::max(0.0, 0.88 * radius - type.size / 2); break;
    }
    // At the last it turns in on the player.
    const double inward = 1 - 0.8 * smooth((closeness - 0.7) / 0.3);
    return {static_cast<float>(inward * (out * std::cos(angle) - sideways * std::sin(angle))),
            static_cast<float>(inward * (out * std::sin(angle) + sideways * std::cos(angle))),
            static_cast<float>(ahead)};
}

/// Sets the enemy's obj- signals too.
Brush enemyBrush(Canvas& canvas, const Spawn& spawn, int number, const QVector3D& place)
{
    const Moment& moment = canvas.moment;
    const Enemy& type = enemyTypeOf(moment.level, spawn);
    const QString& name = waveOf(moment.level, spawn).type;
    const auto paintOf = [&](int stage) {
        return Canvas::Paint{eitherName(moment.stage(stage).materials.enemies, type.material), "enemy"};
    };
    const int stage = moment.game.runState().stage;
    canvas.values()[ObjCount] = static_cast<double>(moment.game.tunnel()->schedule().spawns.size());
    Brush brush =
        canvas.blendedBrush(paintOf(stage - 1), paintOf(stage), moment.transition(), type.shape,
                            name.isEmpty() ? JsonPath{&Level::stages, spawn.stage} : JsonPath{&Level::enemies, name});
    canvas.setObject(number, spawn.random, place.z());
    return brush;
}

Label labelFor(const LiveEnemy& enemy, const Frame& frame, const QVector3D& position, float size, float aspect)
{
    const QMatrix4x4 projection = frame.camera.projection(aspect);
    const QVector4D seen = projection * frame.camera.view * QVector4D(position, 1);
    const float depth = std::max(seen.w(), frame.camera.nearest);
    Label label{enemy.current().text};
    label.typed = enemy.current().lengthOfKeys(enemy.typed());
    label.heading = enemy.current().heading;
    label.wordsLeft = static_cast<int>(enemy.spawn->words.size()) - enemy.word - 1;
    label.urgency = static_cast<float>(closenessOf(*enemy.spawn, frame.time));
    label.anchor = {0.5 + 0.5 * seen.x() / depth, 0.5 - 0.5 * seen.y() / depth};
    label.clearance = size / 4 * projection(1, 1) / depth;
    return label;
}

void drawEnemy(Canvas& canvas, Sparks& sparks, const TunnelSpace& space, const LiveEnemy& enemy, float aspect)
{
    const Moment& moment = canvas.moment;
    const Spawn& spawn = *enemy.spawn;
    const Enemy& type = enemyTypeOf(moment.level, spawn);
    const bool locked = &enemy == moment.game.tunnel()->target();
    const QVector3D place = enemyPlace(moment.level, spawn, moment.time, space.radius);
    canvas.values()[ObjTarget] = locked ? 1 : 0;
    canvas.values()[ObjTyped] = enemy.typedShare();
    const Brush brush = enemyBrush(canvas, spawn, enemy.number, place);

    // Close by, it stops growing in the picture, where it would hide the others and its spinning edges would flash.
    const double largest = place.z() * (type.boss ? 0.55 : 0.24);
    const auto whole = static_cast<float>(type.size / std::pow(1 + std::pow(type.size / largest, 4), 0.25));
    const auto size = static_cast<float>(whole * smooth((moment.time - secondsOf(spawn.appears)) / 0.35));
    const QVector3D position = space.place(place);
    const QQuaternion turn = space.path.at(space.here + place.z()).rotation *
                             rotationOf(PerObjectTuple<3>(canvas.values(), type.rotation, 0)(0));
    constexpr float fogSpared = 0.75F;
    canvas.add(brush.batch, {.position = position,
                             .radius = fogSpared,
                             .rotation = turn.toVector4D(),
                             .size = PerObjectTuple<3>(canvas.values(), type.scale, 0)(0) * size,
                             .tint = brush.tintOf(0),
                             .random = static_cast<float>(spawn.random)});

    // A ring closes on it as it appears, and another tightens while it is typed.
    const QVector3D colour = brush.tintOf(0).toVector3D();
    const auto arriving = static_cast<float>(pulse(moment.time - secondsOf(spawn.appears), 0.6));
    const auto distant = static_cast<float>(smooth(place.z() / (2 * type.size) - 1));
    sparks.sprite(Sparks::Picture::Glow, position, 2.6F * size, {colour, 0.45F * distant});
    sparks.sprite(Sparks::Picture::Halo, position, static_cast<float>(type.size) * (1 + 2 * arriving),
                  {colour, 3 * arriving * (1 - arriving) * distant});
    if (locked)
        sparks.sprite(Sparks::Picture::Halo, position, size * static_cast<float>(1.9 - 0.6 * enemy.typedShare()),
                      {colour, 0.9F * distant});
    if (enemy.isOpenAt(moment.game.tick()) && !moment.game.isOver()) {
        canvas.frame.labels.push_back(labelFor(enemy, canvas.frame, position, whole, aspect));
        canvas.frame.labels.back().locked = locked;
    }
}

/// From below the camera, out to one side and in to the target.
void drawTracer(const Moment& moment, Sparks& sparks, const TunnelSpace& space, const QVector3D& target,
                const Event& shot)
{
    constexpr double shotSeconds = 0.13;
    constexpr int points = 10;
    constexpr float length = 0.75F; // as a share of the way
    const QVector3D colour(0.5F, 0.9F, 1);
    const auto radius = static_cast<float>(space.radius);
    const auto flown = static_cast<float>(moment.ageOf(shot.tick) / shotSeconds + 0.4);
    if (flown >= 1)
        sparks.burst({.centre = space.place(target),
                      .colour = colour,
                      .reach = target.z() * 0.085F,
                      .streaks = 5,
                      .seconds = 0.4,
                      .flash = 0.7F},
                     shot);
    if (flown >= 1 + length)
        return;
    const auto swing = static_cast<float>(2 * unitOf(mixBits(shot.tick, shot.subject)) - 1);
    const QVector3D from(swing * radius * 0.15F, -radius * 0.3F, radius * 0.35F);
    const QVector3D via(swing * radius * 0.9F, -radius * 0.45F, target.z() * 0.3F);
    std::array<RibbonPoint, points> streak;
    for (int point = 0; point < points; ++point) {
        const float behind = static_cast<float>(point) / (points - 1);
        const float share = std::clamp(flown - length * behind, 0.0F, 1.0F);
        // Squared, it crosses the picture evenly although it flies away.
        const float at = share * share;
        streak.at(point) = {space.place(from * (1 - at) * (1 - at) + via * 2 * at * (1 - at) + target * at * at),
                            (radius * 0.016F + target.z() * 0.022F * at) * (1 - behind),
                            {whitened(colour, 0.6F * (1 - behind)), 1 - behind * behind}};
    }
    sparks.ribbon(streak);
    if (flown < 1)
        sparks.sprite(Sparks::Picture::Sparkle, streak.front().position, 4 * streak.front().width, {1, 1, 1, 1});
}

void drawEvent(Canvas& canvas, Sparks& sparks, const TunnelSpace& space, const Event& event)
{
    const Moment& moment = canvas.moment;
    const Spawn& spawn = moment.game.tunnel()->schedule().spawns[event.subject];
    const Enemy& type = enemyTypeOf(moment.level, spawn);
    QVector3D place = enemyPlace(moment.level, spawn, secondsOf(event.tick), space.radius);
    if (event.kind == Event::Kind::Hit) {
        drawTracer(moment, sparks, space, place, event);
    } else if (event.kind == Event::Kind::Kill) {
        const QVector3D colour = enemyBrush(canvas, spawn, event.subject, place).tintOf(0).toVector3D();
        const QVector3D centre = space.place(place);
        // One that dies close by must not fill the picture. The player flies through what is left.
        const float reach = std::min(static_cast<float>(2.6 * type.size), place.z() * (type.boss ? 0.6F : 0.3F));
        sparks.burst({.centre = centre,
                      .colour = colour,
                      .reach = reach,
                      .streaks = type.boss ? 70 : 22,
                      .shards = type.boss ? 70 : 18,
                      .seconds = type.boss ? 1.8 : 0.85,
                      .carry = centre * -0.55F},
                     event);
    } else {
        // One blow after another would flash, so only the first fills the picture.
        const bool isFirst = std::ranges::none_of(moment.game.runState().recent, [&](const Event& other) {
            return other.kind == event.kind && other.tick < event.tick && event.tick - other.tick < tickOf(1.25);
        });
        place.setZ(static_cast<float>(space.radius));
        sparks.burst({.centre = space.place(place),
                      .colour = {1, 0.55F, 0.25F},
                      .reach = place.z() * (isFirst ? 0.9F : 0.6F),
                      .streaks = isFirst ? 14 : 4,
                      .shards = 8,
                      .seconds = 0.7,
                      .flash = isFirst ? 0.25F : 0.1F},
                     event);
    }
}

} // namespace

const Enemy& enemyTypeOf(const Level& level, const Spawn& spawn)
{
    const Enemy* named = findNamed(level.enemies, waveOf(level, spawn).type);
    return named != nullptr ? *named : defaultEnemy();
}

void drawEnemies(Canvas& canvas, const TunnelSpace& space, float aspect)
{
    const Game& game = canvas.moment.game;
    Sparks sparks(canvas);
    std::vector<const LiveEnemy*> enemies;
    for (const LiveEnemy& enemy : game.tunnel()->enemies())
        enemies.push_back(&enemy);
    std::ranges::stable_sort(enemies, {}, [](const LiveEnemy* enemy) { return enemy->spawn->arrives; });
    for (const LiveEnemy* enemy : enemies) {
        if (canvas.moment.time < secondsOf(enemy->spawn->arrives + 1))
            drawEnemy(canvas, sparks, space, *enemy, aspect);
    }
    canvas.values()[ObjTarget] = canvas.values()[ObjTyped] = 0;
    for (const Event& event : game.runState().recent) {
        if (event.kind == Event::Kind::Hit || event.kind == Event::Kind::Kill || event.kind == Event::Kind::Damage)
            drawEvent(canvas, sparks, space, event);
    }
}

} // namespace throughline
