#include "scene/tunnel/enemy_scene.h"

#include "core/easing.h"
#include "scene/callouts.h"
#include "scene/sparks.h"
#include "scene/tunnel/enemy_label.h"
#include "scene/tunnel/enemy_look.h"

namespace throughline {
namespace {

constexpr QVector3D shieldColour(0.45F, 0.8F, 1);

/// Sets the enemy's obj- signals too.
Brush enemyBrush(Canvas& canvas, const Spawn& spawn, int number, int word, const QVector3D& place)
{
    const Moment& moment = canvas.moment;
    const EnemyLook look = enemyLook(moment.level, spawn, word);
    const QString& name = typeNameOf(moment.level, spawn);
    const auto paintOf = [&](int stage) {
        return Canvas::Paint{eitherName(moment.stage(stage).materials.enemies, look.material), "enemy"};
    };
    const int stage = moment.game.runState().stage;
    canvas.values()[ObjCount] = static_cast<double>(moment.game.tunnel()->schedule().spawns.size());
    canvas.values()[ObjPhase] = spawn.enemy->phaseOf(word);
    Brush brush =
        canvas.blendedBrush(paintOf(stage - 1), paintOf(stage), moment.transition(), look.shape,
                            name.isEmpty() ? JsonPath{&Level::stages, spawn.stage} : JsonPath{&Level::enemies, name});
    canvas.setObject(number, spawn.random, place.z());
    return brush;
}

/// It is drawn smaller and nearer to the eye. It looks the same there, but the wall beside the enemy can't cut it.
void drawRing(Sparks& sparks, const Camera& camera, const QVector3D& position, float size, const QVector4D& colour)
{
    constexpr float share = 0.6F;
    const QVector3D eye = camera.view.inverted().map(QVector3D());
    sparks.sprite(Sparks::Picture::Halo, eye + share * (position - eye), share * size, colour);
}

/// A ring round it, and a beam from the one that shields it.
void drawShield(Sparks& sparks, const Camera& camera, const QVector3D& position, float size, const QVector3D& bearer)
{
    const QVector4D colour(shieldColour, 0.8F);
    drawRing(sparks, camera, position, 2 * size, colour);
    sparks.ribbon(std::array<RibbonPoint, 2>{{{bearer, 0.12F * size, colour}, {position, 0.12F * size, colour}}});
}

void drawEnemy(Canvas& canvas, Sparks& sparks, const TunnelSpace& space, const LiveEnemy& enemy, float aspect)
{
    const Moment& moment = canvas.moment;
    const TunnelGame& game = *moment.game.tunnel();
    const Spawn& spawn = *enemy.spawn;
    const Enemy& type = enemyTypeOf(moment.level, spawn);
    const double fullSize = enemyLook(moment.level, spawn, enemy.word).size;
    const bool locked = &enemy == game.target();
    const QVector3D place = enemyPlace(moment.level, spawn, enemy.flight, moment.time, space.radius);
    canvas.values()[ObjTarget] = locked ? 1 : 0;
    canvas.values()[ObjTyped] = enemy.typedShare();
    const Brush brush = enemyBrush(canvas, spawn, enemy.number, enemy.word, place);

    // Close by, it stops growing in the picture, where it would hide the others and its spinning edges would flash.
    const double largest = place.z() * (spawn.enemy->boss ? 0.55 : 0.24);
    const double age = moment.time - secondsOf(enemy.born);
    const auto whole = static_cast<float>(fullSize / std::pow(1 + std::pow(fullSize / largest, 4), 0.25));
    const auto size = static_cast<float>(whole * smooth(age / 0.35));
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
    const auto arriving = static_cast<float>(pulse(age, 0.6));
    const auto distant = static_cast<float>(smooth(place.z() / (2 * fullSize) - 1));
    sparks.sprite(Sparks::Picture::Glow, position, 2.6F * size, {colour, 0.45F * distant});
    sparks.sprite(Sparks::Picture::Halo, position, static_cast<float>(fullSize) * (1 + 2 * arriving),
                  {colour, 3 * arriving * (1 - arriving) * distant});
    if (locked)
        drawRing(sparks, canvas.frame.camera, position, size * static_cast<float>(1.9 - 0.6 * enemy.typedShare()),
                 {colour, 0.9F * distant});
    if (const LiveEnemy* bearer = enemy.shield >= 0 ? game.numbered(enemy.shield) : nullptr)
        drawShield(sparks, canvas.frame.camera, position, size,
                   space.place(enemyPlace(moment.level, *bearer->spawn, bearer->flight, moment.time, space.radius)));
    if (std::optional<Label> label = labelOf(enemy, moment)) {
        const auto [anchor, depth] = canvas.frame.camera.seen(position, aspect);
        label->anchor = anchor;
        label->clearance = whole / 4 * canvas.frame.camera.projection(aspect)(1, 1) / depth;
        canvas.frame.labels.push_back(std::move(*label));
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

void drawEvent(Canvas& canvas, Sparks& sparks, const TunnelSpace& space, const Event& event, float aspect)
{
    const Moment& moment = canvas.moment;
    const Spawn& spawn = moment.game.tunnel()->schedule().numbered(event.subject);
    const bool isBoss = spawn.enemy->boss;
    QVector3D place = enemyPlace(moment.level, spawn, event.flight, secondsOf(event.tick), space.radius);
    // A boss is still there, and is not to be hidden.
    const float above = isBoss ? std::min(0.65F * static_cast<float>(enemyLook(moment.level, spawn, event.word).size),
                                          0.34F * place.z())
                               : 0;
    addCallout(canvas, event, space.place(place + QVector3D(0, above, 0)), aspect);
    if (event.kind == Event::Kind::Hit) {
        drawTracer(moment, sparks, space, place, event);
    } else if (event.kind == Event::Kind::Clear || event.kind == Event::Kind::Slow ||
               event.kind == Event::Kind::Phase) {
        sparks.burst({.centre = space.place(place),
                      .colour = shieldColour,
                      .reach = place.z() * 0.7F,
                      .streaks = 16,
                      .seconds = 1,
                      .flash = 0.25F},
                     event);
    } else if (event.kind == Event::Kind::Kill) {
        const QVector3D colour = enemyBrush(canvas, spawn, event.subject, event.word, place).tintOf(0).toVector3D();
        const QVector3D centre = space.place(place);
        // One that dies close by must not fill the picture. The player flies through what is left.
        const float reach = std::min(static_cast<float>(2.6 * enemyLook(moment.level, spawn, event.word).size),
                                     place.z() * (isBoss ? 0.6F : 0.3F));
        sparks.burst({.centre = centre,
                      .colour = colour,
                      .reach = reach,
                      .streaks = isBoss ? 70 : 22,
                      .shards = isBoss ? 70 : 18,
                      .seconds = isBoss ? 1.8 : 0.85,
                      .carry = centre * -0.55F},
                     event);
    } else if (event.kind == Event::Kind::Damage) {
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

void drawEnemies(Canvas& canvas, const TunnelSpace& space, float aspect)
{
    const Game& game = canvas.moment.game;
    Sparks sparks(canvas);
    std::vector<const LiveEnemy*> enemies;
    for (const LiveEnemy& enemy : game.tunnel()->enemies())
        enemies.push_back(&enemy);
    std::ranges::stable_sort(enemies, {}, [](const LiveEnemy* enemy) { return enemy->arrives(); });
    // Behind so many, no other would be seen.
    constexpr std::ptrdiff_t mostDrawn = 500;
    const LiveEnemy* target = game.tunnel()->target();
    enemies.erase(std::remove_if(enemies.begin() + std::min(std::ssize(enemies), mostDrawn), enemies.end(),
                                 [target](const LiveEnemy* enemy) { return enemy != target; }),
                  enemies.end());
    for (const LiveEnemy* enemy : enemies) {
        if (canvas.moment.time < secondsOf(enemy->arrives() + 1))
            drawEnemy(canvas, sparks, space, *enemy, aspect);
    }
    canvas.values()[ObjTarget] = canvas.values()[ObjTyped] = 0;
    for (const Event& event : game.runState().recent) {
        if (event.subject >= 0 && event.kind != Event::Kind::Stage)
            drawEvent(canvas, sparks, space, event, aspect);
    }
    canvas.values()[ObjPhase] = 0;
}

} // namespace throughline
