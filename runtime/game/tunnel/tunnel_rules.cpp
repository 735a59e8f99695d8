#include "game/tunnel/tunnel_rules.h"

#include "core/easing.h"
#include "game/streams.h"
#include "level/compiler.h"

namespace throughline {
namespace {

const WordList& settingsOfList(const Level& level, const QString& name)
{
    static const WordList plain;
    const WordList* list = findNamed(level.words, name);
    return list != nullptr ? *list : plain;
}

WordPool poolFor(const Level& level, const QString& name, const TunnelRules& rules)
{
    const WordList* list = findNamed(level.words, name);
    QStringList texts = list != nullptr ? list->words : builtInWords(name);
    if (texts.isEmpty())
        texts = builtInWords("easy");
    WordPool pool;
    const WordList& settings = settingsOfList(level, name);
    pool.ordered = settings.ordered;
    pool.continues = settings.ordered && settings.continues;
    for (const QString& text : std::as_const(texts))
        pool.words.push_back(Word::of(text, settings, rules.caseSensitive));
    if (!pool.ordered)
        std::ranges::stable_sort(pool.words, {}, [](const Word& word) { return word.keys[0]; });
    for (int index = 0; index < std::ssize(pool.words); ++index) {
        if (index == 0 || pool.words[index].keys[0] != pool.words[index - 1].keys[0])
            pool.groups.push_back(index);
    }
    pool.groups.push_back(static_cast<int>(pool.words.size()));
    return pool;
}

WaveRules waveRulesOf(const Level& level, const Wave& wave, TunnelRules& rules, Named<int>& poolNumbers)
{
    const Enemy* named = findNamed(level.enemies, wave.type);
    const Enemy& enemy = named != nullptr ? *named : defaultEnemy();
    if (poolNumbers.emplace(enemy.words, rules.pools.size()).second)
        rules.pools.push_back(poolFor(level, enemy.words, rules));

    return {{poolNumbers[enemy.words], enemy.wordCount, enemy.approach, enemy.approachBeats.value, enemy.damage,
             enemy.score, enemy.boss, enemy.hold, enemy.releaseEvery},
            wave.beats(),
            wave.arrivesAt,
            wave.start,
            wave.weight.value,
            wave.word.isEmpty()
                ? Word()
                : Word::of(cleanWord(wave.word), settingsOfList(level, enemy.words), rules.caseSensitive)};
}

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

TunnelRules tunnelRulesOf(const Level& level)
{
    TunnelRules rules{gameGrid(level), level.player.caseSensitive};
    const std::vector<StageSpan> spans = stageSpans(level);
    Named<int> poolNumbers;
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& given = level.stages[index];
        TunnelStage stage{stageKey(given, index), spans[index]};
        stage.speed = given.speed.value;
        stage.entrySpeed = index > 0 ? rules.stages.back().speed : stage.speed;
        stage.easeSeconds =
            stage.speed != stage.entrySpeed ? std::min(given.transition, stage.span.end - stage.span.start) : 0;
        stage.startDistance = index > 0 ? rules.stages.back().distanceAt(stage.span.start) : 0;
        stage.spawnEvery = given.spawnEvery;
        for (const Wave& wave : given.enemies)
            stage.waves.push_back(waveRulesOf(level, wave, rules, poolNumbers));
        rules.stages.push_back(std::move(stage));
    }
    return rules;
}

} // namespace throughline
