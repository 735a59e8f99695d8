// Tunnel levels with every kind of wave and link, selections in them, and what they spawn.
#pragma once

#include "authoring/edits.h"
#include "authoring/item_edits.h"
#include "core/random.h"
#include "game/rules.h"
#include "game/tunnel/schedule.h"
#include "level/format_version.h"
#include "support/levels.h"

#include <QJsonArray>

namespace throughline::testing {

inline QJsonObject randomWave(Random& random, int type, int beats)
{
    QJsonObject wave{{"type", QStringList{"dart", "tank", "wisp"}[type % 3]}};
    QJsonArray some;
    for (double beat = 0.5 * random.below(6); beat < beats; beat += 0.5 * (1 + random.below(12)))
        some.append(beat);
    switch (random.below(6)) {
    case 0: wave["weight"] = 1 + random.below(3); break;
    case 1: wave["arrivesAt"] = some; break;
    case 2:
        wave["count"] = 1 + random.below(3);
        wave["every"] = 1.5;
        wave["start"] = random.below(3);
        break;
    default: wave["at"] = some;
    }
    if (random.chance(0.25))
        wave["word"] = "typed" + QString(QChar('a' + random.below(26)));
    return wave;
}

/// The first stage is empty, so that there is room to move earlier, and for an arrival's approach.
inline QJsonObject randomComposition(Random& random, bool withLinks)
{
    QJsonArray stages{QJsonObject{{"name", "Intro"}, {"bars", 4}}};
    for (int left = 2 + random.below(4); left > 0; --left) {
        QJsonObject stage{{"name", QString("Part %1").arg(QChar('A' + static_cast<int>(stages.size())))}};
        if (withLinks && stages.size() > 1 && random.chance(0.4)) {
            stage["repeats"] = stages.at(1 + random.below(static_cast<int>(stages.size()) - 1))["name"];
        } else {
            const int bars = 2 << random.below(2);
            QJsonArray waves;
            for (int wave = random.below(4); wave > 0; --wave)
                waves.append(randomWave(random, wave + left, 4 * bars));
            stage["bars"] = bars;
            stage["enemies"] = waves;
            stage["cues"] = QJsonArray{QJsonObject{{"at", random.below(4 * bars)}, {"text", stage["name"]}}};
        }
        stages.append(stage);
    }
    stages.append(QJsonObject{{"name", "Outro"}, {"bars", 4}});
    const QJsonObject level = tunnelWith("'music': {'grid': [{'at': 0, 'bpm': 120}]}, 'enemies': {'dart': {'approach': "
                                         "3}, 'tank': {'approachBeats': 8}, 'wisp': {}}, "
                                         "'signals': {'rise': {'keys': [{'beat': 20, 'value': 0}, {'beat': 24, "
                                         "'value': 1}, {'beat': 30.5, 'value': 0}]}}");
    return withFormatRaised(with(with(level, {"stages"}, stages), {"seed"}, random.below(1000)));
}

inline Items randomItems(Random& random, const Level& level, bool withStages)
{
    Items stages;
    for (int stage = 1; stage + 1 < std::ssize(level.stages); ++stage)
        stages.insert({Item::Kind::Stage, stage});
    Items all = contentsOf(stages, level);
    for (int key = 0; key < 3; ++key)
        all.insert({.kind = Item::Kind::Key, .index = key, .signal = "rise"});
    if (withStages)
        all.merge(stages);
    const double share = random.between(0.05, 0.7);
    std::erase_if(all, [&](const Item&) { return !random.chance(share); });
    return all;
}

struct Spawned {
    Item item;
    double appears = 0;
    double arrives = 0;
    QString type;
    QString word;
    bool isTyped = false;

    /// Without a word that is dealt.
    std::string identity() const
    {
        return QString("%1 to %2: %3 %4").arg(appears).arg(arrives).arg(type, isTyped ? word : QString()).toStdString();
    }
};

inline std::vector<Spawned> spawnedBy(const QJsonObject& document)
{
    const std::shared_ptr<const Level> level = levelOf(document);
    const Rules rules = rulesOf(*level);
    std::vector<Spawned> all;
    for (const Spawn& spawn : scheduleOf(*rules.tunnel(), level->seed).spawns) {
        const Wave& wave = level->stages[spawn.stage].enemies[spawn.wave];
        all.push_back({{Item::Kind::Enemy, spawn.stage, spawn.wave, spawn.place},
                       secondsOf(spawn.appears),
                       secondsOf(spawn.arrives),
                       wave.type,
                       spawn.words[0]->text,
                       !wave.word.isEmpty()});
    }
    return all;
}

inline std::multiset<std::string> identitiesIn(const QJsonObject& document, bool withDealtWords = false)
{
    std::multiset<std::string> all;
    for (const Spawned& spawned : spawnedBy(document))
        all.insert(spawned.identity() + (withDealtWords ? spawned.word.toStdString() : ""));
    return all;
}

/// Words are dealt in order of appearance, so where two appear at once they depend on the order of the waves.
inline bool hasTies(const QJsonObject& document)
{
    const std::vector<Spawned> all = spawnedBy(document);
    return std::ranges::adjacent_find(all, {}, &Spawned::appears) != all.end();
}

} // namespace throughline::testing
