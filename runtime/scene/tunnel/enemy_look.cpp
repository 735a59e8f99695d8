#include "scene/tunnel/enemy_look.h"

#include "core/easing.h"
#include "level/compiler.h"
#include "scene/canvas.h"

#include <QtMath>

namespace throughline {
namespace {

const Wave& waveOf(const Level& level, const Spawn& spawn)
{
    return level.stages[spawn.stage].enemies[spawn.wave];
}

/// In radians. Offspring fan out from where they began.
double angleOf(const Level& level, const Spawn& spawn, double age)
{
    const Setting<double>& given = waveOf(level, spawn).angle;
    const double turns = given.given ? given.value / 360 + spawn.turnsAside : spawn.random;
    return 2 * M_PI * (turns - (spawn.kind != nullptr ? spawn.turnsAside * (1 - smooth(age / 0.5)) : 0));
}

} // namespace

const QString& typeNameOf(const Level& level, const Spawn& spawn)
{
    return spawn.kind != nullptr ? spawn.kind->type : waveOf(level, spawn).type;
}

const Enemy& enemyTypeOf(const Level& level, const Spawn& spawn)
{
    const Enemy* named = findNamed(level.enemies, typeNameOf(level, spawn));
    return named != nullptr ? *named : defaultEnemy();
}

EnemyLook enemyLook(const Level& level, const Spawn& spawn, int word)
{
    constexpr double smaller = 0.6;
    const Enemy& type = enemyTypeOf(level, spawn);
    if (spawn.kind != nullptr && spawn.kind->isSmallCopy)
        return {type.shape, type.material, smaller * type.size};
    if (type.phases.empty())
        return {type.shape, type.material, type.size};
    const Phase& phase = type.phases[spawn.enemy->phaseOf(word)];
    return {eitherName(phase.shape, type.shape), eitherName(phase.material, type.material),
            phase.size.orElse(type.size)};
}

QVector3D enemyPlace(const Level& level, const Spawn& spawn, const Flight& flight, double time, double radius)
{
    constexpr double nearestStart = 0.45;
    const Enemy& type = enemyTypeOf(level, spawn);
    const double spread = level.tunnel.spread;
    const double age = time - secondsOf(spawn.appears + flight.delay);
    const double closeness = closenessOf(spawn, flight, time);
    // Fragments of one that was killed close by are thrown back.
    const double way =
        mix(mix(flight.headStart, std::min(flight.headStart, nearestStart), smooth(age / 0.6)), 1, closeness);
    const double start = spawn.enemy->hold ? mix(6, 3, smooth(age / 2)) : mix(4.2, 2.4, spread);
    const double ahead = radius * mix(start, 0.35, way * (1.35 - 0.35 * way));

    double angle = angleOf(level, spawn, age);
    double out = radius * (spawn.enemy->boss ? 0.12 * (1 - spread) : mix(0.55, 0.74, spread));
    double sideways = 0;
    switch (type.movement) {
    case Enemy::Movement::Straight: break;
    case Enemy::Movement::Weave: sideways = radius * 0.3 * std::sin(age * 2.2); break;
    case Enemy::Movement::Orbit: angle += age * (spawn.random < 0.5 ? 0.7 : -0.7); break;
    case Enemy::Movement::Wall: out = std::max(spread * out, 0.88 * radius - type.size / 2); break;
    }
    // Spread out, it keeps within the picture, and turns in on the player later.
    const double inView = mix(1, std::min(1.0, 0.46 * ahead / std::max(out, 1e-6)), spread);
    const double turning = mix(0.3, 0.08, spread);
    const double inward = inView * (1 - 0.8 * smooth((closeness - 1 + turning) / turning));
    return {static_cast<float>(inward * (out * std::cos(angle) - sideways * std::sin(angle))),
            static_cast<float>(inward * (out * std::sin(angle) + sideways * std::cos(angle))),
            static_cast<float>(ahead)};
}

} // namespace throughline
