// How bots fare on a level, on seeds that tuning never plays.
#pragma once

#include "check/bot_study.h"
#include "level/difficulties.h"
#include "support/levels.h"

#include <QThreadPool>

namespace throughline::testing {

inline SkillStudy studyOf(const QJsonObject& document, const Bot& bot, int seeds,
                          const QString& difficulty = normalName)
{
    QThreadPool pool;
    return studyBot(std::make_shared<const Rules>(rulesOf(*atDifficulty(levelOf(document), difficulty))), bot, seeds,
                    pool);
}

inline double winsOf(const QJsonObject& document, const QString& difficulty = normalName, const Bot& bot = Skill::Crowd)
{
    return studyOf(document, bot, 300, difficulty).wins().value;
}

/// Each enemy of a stage, or of all, with its tick and its words.
inline QStringList enemiesIn(const QJsonObject& document, std::optional<int> stage = {})
{
    const Rules rules = rulesOf(*levelOf(document));
    QStringList enemies;
    for (const Spawn& spawn : scheduleOf(rules, 1).spawns) {
        if (spawn.stage == stage.value_or(spawn.stage))
            enemies << QString("%1 %2").arg(spawn.appears).arg(spawn.words.front()->text);
    }
    return enemies;
}

} // namespace throughline::testing
