// What an enemy looks like, and where in the tunnel it is.
#pragma once

#include "game/tunnel/tunnel_game.h"

#include <QVector3D>

namespace throughline {

/// Empty for the plain enemy.
const QString& typeNameOf(const Level& level, const Spawn& spawn);
const Enemy& enemyTypeOf(const Level& level, const Spawn& spawn);

struct EnemyLook {
    QString shape;
    QString material;
    double size = 1;
};

/// In the phase that has that word.
EnemyLook enemyLook(const Level& level, const Spawn& spawn, int word);

/// Right, up and ahead, in units. `radius` is the tunnel's.
QVector3D enemyPlace(const Level& level, const Spawn& spawn, const Flight& flight, double time, double radius);

} // namespace throughline
