#include "game/tunnel/tunnel_rules.h"

#include "core/easing.h"
#include "game/streams.h"
#include "level/compiler.h"

namespace throughline {
namespace {

/// Adds to the rules each pool and each kind of offspring, when it is first needed.
class EnemyRulesMaker {
public:
    EnemyRulesMaker(const Level& level, TunnelRules& rules) : m_level(level), m_rules(rules) {}

    WaveRules rulesOf(const Wave& wave, const Stage& stage)
    {
        m_wordLength = stage.wordLength.value * m_level.playedAt.wordLength;
        const Enemy& type = typeNamed(wave.type);
        const QString& list =
            type.phases.empty() || type.phases.front().words.isEmpty() ? type.words : type.phases.front().words;
        return {rulesOfType(wave.type),
                wave.beats(),
                wave.arrivesAt,
                wave.start,
                wave.weight.value,
                wave.word.isEmpty()
                    ? Word()
                    : Word::of(cleanWord(wave.word), settingsOfList(m_level, list), m_rules.caseSensitive),
                wave.comesIn(m_level.playedAt.name),
                wave.comesIn(normalName)};
    }

private:
    const Enemy& typeNamed(const QString& name) const
    {
        const Enemy* named = findNamed(m_level.enemies, name);
        return named != nullptr ? *named : defaultEnemy();
    }

    int poolNumber(const QString& list, double length = 1)
    {
        const double factor = settingsOfList(m_level, list).ordered ? 1 : length * m_wordLength;
        const auto [entry, isNew] = m_pools.emplace(std::pair(list, factor), m_rules.pools.size());
        if (isNew)
            m_rules.pools.push_back(poolFor(m_level, list, factor));
        return entry->second;
    }

    EnemyRules withoutWordsOrTraits(const Enemy& type) const
    {
        const double slower = m_level.playedAt.approach;
        return {{}, type.approach * slower, type.approachBeats.value * slower, type.damage, type.score};
    }

    EnemyRules smallCopyOf(const QString& name)
    {
        constexpr double shorter = 0.7;
        const Enemy& type = typeNamed(name);
        EnemyRules copy = withoutWordsOrTraits(type);
        copy.phases = {{poolNumber(type.words, shorter), 1}};
        copy.score /= 2;
        return copy;
    }

    int kindNumber(const QString& name, bool isSmallCopy)
    {
        if (const auto known = m_kinds.find({name, isSmallCopy, m_wordLength}); known != m_kinds.end())
            return known->second;
        EnemyRules enemy = isSmallCopy ? smallCopyOf(name) : rulesOfType(name);
        enemy.hold = false;
        m_rules.offspring.push_back({std::move(enemy), name, isSmallCopy});
        return m_kinds[{name, isSmallCopy, m_wordLength}] = static_cast<int>(m_rules.offspring.size()) - 1;
    }

    EnemyRules rulesOfType(const QString& name)
    {
        const Enemy& type = typeNamed(name);
        EnemyRules enemy = withoutWordsOrTraits(type);
        enemy.boss = type.boss;
        enemy.hold = type.hold;
        enemy.releaseEvery = type.releaseEvery;
        enemy.traits = {type.splits, type.shields, type.hides, type.heals, tickOf(type.slows), type.clears};
        int words = 0;
        for (const Phase& phase : type.phases) {
            if (phase.escortCount > 0)
                enemy.broods.push_back({kindNumber(phase.escort, false), phase.escortCount, words});
            words += phase.wordCount;
            enemy.phases.push_back({poolNumber(phase.words.isEmpty() ? type.words : phase.words), words});
        }
        if (type.phases.empty())
            enemy.phases = {{poolNumber(type.words), type.wordCount}};
        if (type.splits > 0) {
            const bool areCopies = type.splitsInto.isEmpty();
            enemy.broods.push_back(
                {kindNumber(areCopies ? name : type.splitsInto, areCopies), type.splits, enemy.wordCount()});
        }
        m_rules.hasTraits |= enemy.traits != Traits();
        m_rules.longestSlow = std::max(m_rules.longestSlow, enemy.traits.slows);
        return enemy;
    }

    const Level& m_level;
    TunnelRules& m_rules;
    std::map<std::pair<QString, double>, int> m_pools;
    std::map<std::tuple<QString, bool, double>, int> m_kinds;
    double m_wordLength = 1; ///< in the stage at hand
};

} // namespace

double TunnelStage::distanceAt(double seconds) const
{
    const double time = seconds - span.start;
    double eased = time - easeSeconds / 2;
    if (time < easeSeconds && easeSeconds > 0) {
        const double share = std::max(time, 0.0) / easeSeconds;
        eased = easeSeconds * share * share * share * (1 - share / 2); // the integral of smooth()
    }
    return startDistance + entrySpeed * time + (speed - entrySpeed) * eased;
}

double TunnelStage::speedAt(double seconds) const
{
    return easeSeconds > 0 ? mix(entrySpeed, speed, smooth((seconds - span.start) / easeSeconds)) : speed;
}

int TunnelRules::stageAtTime(double seconds) const
{
    const auto after =
        std::ranges::upper_bound(stages, seconds, {}, [](const TunnelStage& stage) { return stage.span.start; });
    return std::max(0, static_cast<int>(after - stages.begin()) - 1);
}

int TunnelRules::stageAtDistance(double distance) const
{
    const auto after = std::ranges::upper_bound(stages, distance, {}, &TunnelStage::startDistance);
    return std::max(0, static_cast<int>(after - stages.begin()) - 1);
}

bool TunnelRules::isSlowToSchedule() const
{
    constexpr double manyEnemies = 15000;
    double enemies = 0;
    for (const TunnelStage& stage : stages) {
        const double draws = (grid.beatAt(stage.span.end) - stage.span.firstBeat) / stage.spawnEvery;
        double drawn = 0;
        for (const WaveRules& wave : stage.waves) {
            double family = stage.density;
            for (const Brood& brood : wave.enemy.broods)
                family += stage.density * brood.count;
            enemies += family * static_cast<double>(wave.beats.size() + wave.arrivals.size());
            drawn = std::max(drawn, wave.weight > 0 ? family * draws : 0);
        }
        enemies += drawn;
    }
    return enemies > manyEnemies;
}

TunnelRules tunnelRulesOf(const Level& level)
{
    TunnelRules rules{gameGrid(level), level.player.caseSensitive,
                      level.player.rhythm ? tickOf(level.player.timingWindow) : 0};
    const std::vector<StageSpan> spans = stageSpans(level);
    EnemyRulesMaker maker(level, rules);
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& given = level.stages[index];
        TunnelStage stage{stageKey(given, index), spans[index]};
        stage.speed = given.speed.value;
        stage.entrySpeed = index > 0 ? rules.stages.back().speed : stage.speed;
        stage.easeSeconds =
            stage.speed != stage.entrySpeed ? std::min(given.transition, stage.span.end - stage.span.start) : 0;
        stage.startDistance = index > 0 ? rules.stages.back().distanceAt(stage.span.start) : 0;
        stage.spawnEvery = given.spawnEvery;
        stage.density = given.density * level.playedAt.density;
        for (const Wave& wave : given.enemies)
            stage.waves.push_back(maker.rulesOf(wave, given));
        rules.stages.push_back(std::move(stage));
    }
    return rules;
}

} // namespace throughline
