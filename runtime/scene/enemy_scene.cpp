#include "scene/enemy_scene.h"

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
    const double start = spawn.enemy->hold ? mix(6, 3, smooth(age / 2)) : 5;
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
    const int stage = moment.game.standing().stage;
    canvas.values()[ObjCount] = static_cast<double>(moment.game.tunnel()->schedule().spawns.size());
    Brush brush = canvas.blendedBrush(paintOf(stage - 1), paintOf(stage), moment.transition(), type.shape,
                                      name.isEmpty() ? JsonPath{"stages", spawn.stage} : JsonPath{"enemies", name});
    canvas.setObject(number, spawn.random, place.z());
    return brush;
}

Label labelFor(const LiveEnemy& enemy, const Frame& frame, const QVector3D& position, float size, float aspect)
{
    const QMatrix4x4 projection = frame.camera.projection(aspect);
    const QVector4D seen = projection * frame.camera.view * QVector4D(position, 1);
    const float depth = std::max(seen.w(), frame.camera.nearest);
    Label label{enemy.current().text};
    for (int key = 0; key < enemy.typed; ++key)
        label.typed += label.text[label.typed].isHighSurrogate() ? 2 : 1;
    label.wordsLeft = static_cast<int>(enemy.spawn->words.size()) - enemy.word - 1;
    label.urgency = static_cast<float>(closenessOf(*enemy.spawn, frame.time));
    label.anchor = {0.5 + 0.5 * seen.x() / depth, 0.5 - 0.5 * seen.y() / depth};
    label.clearance = size / 4 * projection(1, 1) / depth;
    return label;
}

void drawEnemy(Canvas& canvas, const TunnelSpace& space, const LiveEnemy& enemy, float aspect)
{
    const Moment& moment = canvas.moment;
    const Spawn& spawn = *enemy.spawn;
    const Enemy& type = enemyTypeOf(moment.level, spawn);
    const bool locked = &enemy == moment.game.tunnel()->target();
    const QVector3D place = enemyPlace(moment.level, spawn, moment.time, space.radius);
    canvas.values()[ObjTarget] = locked ? 1 : 0;
    canvas.values()[ObjTyped] = enemy.typedShare();
    const Brush brush = enemyBrush(canvas, spawn, enemy.number, place);

    const auto size = static_cast<float>(type.size * smooth((moment.time - secondsOf(spawn.appears)) / 0.35));
    const QVector3D position = space.place(place);
    const QQuaternion turn = space.path.at(space.here + place.z()).rotation *
                             rotationOf(PerObjectTuple<3>(canvas.values(), type.rotation, 0)(0));
    canvas.add(brush.batch, {.position = position,
                             .rotation = turn.toVector4D(),
                             .size = PerObjectTuple<3>(canvas.values(), type.scale, 0)(0) * size,
                             .tint = brush.tintOf(0),
                             .random = static_cast<float>(spawn.random)});
    if (enemy.isOpenAt(moment.game.tick()) && !moment.game.isOver()) {
        canvas.frame.labels.push_back(labelFor(enemy, canvas.frame, position, static_cast<float>(type.size), aspect));
        canvas.frame.labels.back().locked = locked;
    }
}

/// From below the camera, out to one side and in to the target.
void drawTracer(Canvas& canvas, const TunnelSpace& space, const QVector3D& target, const Event& shot)
{
    constexpr double flightSeconds = 0.14;
    constexpr int beads = 14;
    const auto radius = static_cast<float>(space.radius);
    const double flown = canvas.moment.ageOf(shot.tick) / flightSeconds + 0.15;
    const auto swing = static_cast<float>(2 * unitOf(mixBits(shot.tick, shot.subject)) - 1);
    const QVector3D from(swing * radius * 0.1F, -radius * 0.25F, radius * 0.3F);
    const QVector3D via(swing * radius * 0.9F, -radius * 0.35F, target.z() * 0.35F);
    for (int bead = 0; bead < beads; ++bead) {
        const auto at = static_cast<float>(flown - 0.03 * bead);
        if (at < 0 || at > 1)
            continue;
        const float strength = 1 - static_cast<float>(bead) / beads;
        drawGlow(canvas, space.place(from * (1 - at) * (1 - at) + via * 2 * at * (1 - at) + target * at * at),
                 space.player.rotation, radius * (0.03F + 0.16F * at) * (0.5F + strength), {0.55F, 0.95F, 1, strength});
    }
    if (flown >= 1)
        drawBurst(canvas, {space.place(target), {0.6F, 0.95F, 1, 1}, radius * 0.25F, 4, 0.4}, shot,
                  space.player.rotation);
}

void drawEvent(Canvas& canvas, const TunnelSpace& space, const Event& event)
{
    const Moment& moment = canvas.moment;
    const Spawn& spawn = moment.game.tunnel()->schedule().spawns[event.subject];
    const Enemy& type = enemyTypeOf(moment.level, spawn);
    QVector3D place = enemyPlace(moment.level, spawn, secondsOf(event.tick), space.radius);
    if (event.kind == Event::Kind::Hit) {
        drawTracer(canvas, space, place, event);
    } else if (event.kind == Event::Kind::Kill) {
        const QVector4D colour = enemyBrush(canvas, spawn, event.subject, place).tintOf(0);
        place.setZ(place.z() - static_cast<float>(moment.ageOf(event.tick) * moment.speed() / 2));
        drawBurst(canvas,
                  {space.place(place), colour, static_cast<float>(2.2 * type.size), type.boss ? 90 : 26,
                   type.boss ? 1.4 : 0.7},
                  event, space.player.rotation);
    } else {
        place.setZ(static_cast<float>(space.radius));
        drawBurst(canvas, {space.place(place), {1, 0.25F, 0.15F, 1}, static_cast<float>(space.radius * 0.7), 30, 0.6},
                  event, space.player.rotation);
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
    std::vector<const LiveEnemy*> enemies;
    for (const LiveEnemy& enemy : game.tunnel()->enemies())
        enemies.push_back(&enemy);
    std::ranges::stable_sort(enemies, {}, [](const LiveEnemy* enemy) { return enemy->spawn->arrives; });
    for (const LiveEnemy* enemy : enemies) {
        if (canvas.moment.time < secondsOf(enemy->spawn->arrives + 1))
            drawEnemy(canvas, space, *enemy, aspect);
    }
    canvas.values()[ObjTarget] = canvas.values()[ObjTyped] = 0;
    for (const Event& event : game.standing().recent) {
        if (event.kind == Event::Kind::Hit || event.kind == Event::Kind::Kill || event.kind == Event::Kind::Damage)
            drawEvent(canvas, space, event);
    }
}

} // namespace throughline
