// Tunnels with every trait, phases, rhythm and difficulties, from a seed.
#pragma once

#include "core/random.h"
#include "support/levels.h"

#include <QJsonArray>

namespace throughline::testing {

/// Types bring only those of lower numbers, unless `mayCircle`.
inline QJsonObject randomEnemy(Random& random, int number, bool mayCircle)
{
    const auto other = [&] { return QString::number(random.below(mayCircle ? 4 : number)); };
    QJsonObject enemy{{"words", random.chance(0.5) ? "easy" : "medium"}};
    enemy["approach"] = random.between(2, 9);
    for (const auto& [key, most] :
         {std::pair("splits", 3), {"shields", 3}, {"heals", 2}, {"slows", 6}, {"wordCount", 2}}) {
        if (random.chance(0.25))
            enemy[key] = 1 + random.below(most);
    }
    enemy["hides"] = random.chance(0.25) ? random.between(0, 0.9) : 0;
    enemy["clears"] = random.chance(0.15);
    enemy["releaseEvery"] = random.chance(0.2) ? 3 : 0;
    if (number > 0 && random.chance(0.5))
        enemy["splitsInto"] = other();
    if (number > 0 && random.chance(0.2)) {
        QJsonArray phases;
        for (int phase = 0; phase < 2; ++phase) {
            const QString escort = other();
            phases.append(QJsonObject{{"wordCount", 1}, {"escort", escort}, {"escortCount", random.below(3)}});
        }
        enemy["phases"] = phases;
        enemy["boss"] = true;
        enemy["hold"] = random.chance(0.5);
    }
    return enemy;
}

inline QJsonObject randomTunnelWithTraits(Random& random, bool mayCircle = false)
{
    QJsonObject level =
        tunnelWith("'difficulties': [{'name': 'Easy', 'density': 0.6, 'wordLength': 0.8, 'approach': 1.2}, "
                   "{'name': 'Hard', 'density': 1.5, 'wordLength': 1.2, 'approach': 0.85}]");
    level["format"] = 2;
    level["player"] = QJsonObject{{"rhythm", random.chance(0.7)}};
    QJsonArray stages;
    for (int number = 0; number < 4; ++number) {
        level = with(level, {"enemies", QString::number(number)}, randomEnemy(random, number, mayCircle));
        const QJsonArray waves{QJsonObject{{"type", QString::number(number)}, {"weight", 1}},
                               QJsonObject{{"weight", 2}}, QJsonObject{{"type", "0"}, {"arrivesAt", QJsonArray{24}}}};
        stages.append(
            QJsonObject{{"name", QString::number(number)}, {"spawnEvery", 3 + random.below(6)}, {"enemies", waves}});
    }
    level["stages"] = stages;
    return level;
}

} // namespace throughline::testing
