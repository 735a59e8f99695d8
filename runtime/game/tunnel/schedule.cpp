#include "game/tunnel/schedule.h"

#include "core/easing.h"
#include "game/streams.h"
#include "game/tunnel/demand.h"
#include "game/tunnel/word_dealer.h"
#include "level/density.h"

namespace throughline {
namespace {

/// Steps of the golden ratio keep enemies that follow each other far apart around the tunnel.
constexpr double goldenTurn = 0.381966;

/// However slowly it gives up its words, and however long it hides them, all are out a second before it arrives.
void scheduleReleases(Spawn& spawn, const TunnelRules& rules, double beatOfAppearing)
{
    const double firstBeat = rules.stages[spawn.stage].span.firstBeat;
    const Tick last = std::max(spawn.appears, spawn.arrives - ticksPerSecond);
    const Tick shown =
        std::min(last, spawn.appears + tickOf(spawn.enemy->traits.hides * secondsOf(spawn.arrives - spawn.appears)));
    for (int word = 0; word < spawn.enemy->wordCount(); ++word) {
        const double beat = beatOfAppearing + word * spawn.enemy->releaseEvery;
        spawn.releases.push_back(std::clamp(tickOf(rules.grid.timeOfBeat(firstBeat + beat)), shown, last));
    }
}

/// For one that has its enemy, its stage, and the tick and the stage's beat of its appearing.
void scheduleApproach(Spawn& spawn, const TunnelRules& rules, double beat)
{
    const EnemyRules& enemy = *spawn.enemy;
    const StageSpan& span = rules.stages[spawn.stage].span;
    const Tick approach = std::max<Tick>(
        2, enemy.approachBeats > 0
               ? tickOf(rules.grid.timeOfBeat(span.firstBeat + (beat + enemy.approachBeats))) - spawn.appears
               : tickOf(enemy.approach));
    spawn.arrives = std::max(spawn.appears + approach, enemy.hold ? tickOf(span.end) : 0);
    spawn.charges = spawn.arrives - approach;
    scheduleReleases(spawn, rules, beat);
}

Spawn spawnAt(const TunnelRules& rules, int stageIndex, int wave, int place, double beat)
{
    const TunnelStage& stage = rules.stages[stageIndex];
    Spawn spawn{&stage.waves[wave].enemy, stageIndex, wave, place, beat};
    spawn.appears = std::max(tickOf(stage.span.start), tickOf(rules.grid.timeOfBeat(stage.span.firstBeat + beat)));
    scheduleApproach(spawn, rules, beat);
    return spawn;
}

Spawn spawnArrivingAt(const TunnelRules& rules, int stageIndex, int wave, int place, double beat)
{
    const TunnelStage& stage = rules.stages[stageIndex];
    const EnemyRules& enemy = stage.waves[wave].enemy;
    const double arrival = stage.span.firstBeat + beat;
    const double appears = std::max(0.0, timeOfAppearing(rules.grid, arrival, {enemy.approach, enemy.approachBeats}));

    Spawn spawn{&enemy, stageIndex, wave, place, beat, true};
    spawn.appears = spawn.charges = tickOf(appears);
    spawn.arrives = std::max(spawn.appears + 2, tickOf(rules.grid.timeOfBeat(arrival)));
    scheduleReleases(spawn, rules, rules.grid.beatAt(appears) - stage.span.firstBeat);
    return spawn;
}

Counted countedAs(const Spawn& spawn, const TunnelRules& rules)
{
    const TunnelStage& stage = rules.stages[spawn.stage];
    const WaveRules& wave = stage.waves[spawn.wave];
    const bool isOneOfAKind = wave.enemy.boss || wave.enemy.hold;
    const bool hasItsOwnWords =
        !wave.word.keys.empty() || std::ranges::any_of(wave.enemy.phases, [&](const PhaseRules& phase) {
            return rules.pools[phase.pool].ordered;
        });
    Counted counted{stage.span.firstBeat + spawn.beat, wave.comes, wave.isInNormal};
    counted.canBeCopied = !isOneOfAKind && !hasItsOwnWords;
    if (isOneOfAKind || !wave.isInNormal)
        counted.stays = Counted::Stays::Always;
    else if (wave.enemy.traits.helps())
        counted.stays = Counted::Stays::Longest;
    return counted;
}

/// Marks those that don't come, and adds copies.
void bringToDensity(std::vector<Spawn>& spawns, const TunnelRules& rules, int stageIndex)
{
    const TunnelStage& stage = rules.stages[stageIndex];
    if (stage.density == 1 && std::ranges::all_of(stage.waves, &WaveRules::comes))
        return;
    std::vector<Counted> counted;
    counted.reserve(spawns.size());
    for (const Spawn& spawn : spawns)
        counted.push_back(countedAs(spawn, rules));
    const AtDensity changed =
        atDensity(counted, stage.density, rules.grid, rules.grid.beatAt(stage.span.end), stage.key);
    for (size_t index = 0; index < counted.size(); ++index)
        spawns[index].comes = changed.comes[index];
    for (const auto& [index, beat] : changed.copies) {
        const Spawn& source = spawns[index];
        const double later = beat - counted[index].beat;
        Spawn copy = (source.isByArrival ? spawnArrivingAt : spawnAt)(rules, stageIndex, source.wave, source.place,
                                                                      source.beat + later);
        copy.isCopy = true;
        copy.turnsAside = 0.6 + goldenTurn * later / 8;
        copy.random = std::fmod(source.random + copy.turnsAside, 1);
        if (copy.appears < tickOf(stage.span.end))
            spawns.push_back(std::move(copy));
    }
    std::ranges::stable_sort(spawns, {}, &Spawn::appears);
}

/// Escorts stand evenly round their boss, and fragments fan out from where the whole was.
void addOffspring(const Spawn& parent, const TunnelRules& rules, std::vector<Spawn>& offspring)
{
    constexpr double fanTurns = 0.13;
    for (const Brood& brood : parent.enemy->broods) {
        const bool areFragments = brood.atWord == parent.enemy->wordCount();
        const double step = areFragments ? std::min(fanTurns, 1.0 / brood.count) : 1.0 / brood.count;
        for (int index = 0; index < brood.count; ++index) {
            Spawn child{&rules.offspring[brood.kind].enemy, parent.stage, parent.wave, parent.place, parent.beat};
            child.kind = &rules.offspring[brood.kind];
            child.appears = parent.appears;
            const double aside = step * (index - (brood.count - 1) / 2.0);
            child.turnsAside = parent.turnsAside + aside;
            child.random = std::fmod(parent.random + 1 + aside, 1);
            scheduleApproach(child, rules,
                             rules.grid.beatAt(secondsOf(child.appears)) - rules.stages[child.stage].span.firstBeat);
            offspring.push_back(std::move(child));
        }
    }
}

void addFamilies(std::vector<Spawn>& spawns, const TunnelRules& rules, std::vector<Spawn>& offspring)
{
    const size_t first = offspring.size();
    for (Spawn& spawn : spawns) {
        spawn.firstOffspring = static_cast<int>(offspring.size());
        addOffspring(spawn, rules, offspring);
    }
    for (size_t index = first; index < offspring.size(); ++index) {
        offspring[index].firstOffspring = static_cast<int>(offspring.size());
        const Spawn parent = offspring[index];
        addOffspring(parent, rules, offspring);
    }
}

/// Each takes the next that are free, from those that appear with it until it arrives.
void assignShields(std::vector<Spawn>& spawns)
{
    size_t next = 0;
    for (int number = 0; number < std::ssize(spawns); ++number) {
        const Spawn& bearer = spawns[number];
        for (int left = bearer.enemy->traits.shields;
             left > 0 && next < spawns.size() && spawns[next].appears < bearer.arrives; ++next) {
            if (Spawn& other = spawns[next]; other.appears >= bearer.appears && other.enemy->traits.shields == 0) {
                other.shieldedBy = number;
                --left;
            }
        }
    }
}

} // namespace

std::vector<Spawn> spawnsOfStage(const TunnelRules& rules, int index, std::int64_t seed)
{
    const TunnelStage& stage = rules.stages[index];
    const double beats = rules.grid.beatAt(stage.span.end) - stage.span.firstBeat - 1e-6;
    std::vector<Spawn> spawns;
    for (int wave = 0; wave < std::ssize(stage.waves); ++wave) {
        int place = 0;
        for (const double beat : stage.waves[wave].beats) {
            if (beat < beats)
                spawns.push_back(spawnAt(rules, index, wave, place, beat));
            ++place;
        }
        for (const double beat : stage.waves[wave].arrivals) {
            if (Spawn spawn = spawnArrivingAt(rules, index, wave, place, beat); spawn.appears < tickOf(stage.span.end))
                spawns.push_back(std::move(spawn));
            ++place;
        }
    }
    Random draws = streamFor(seed, stage.key, Purpose::Spawns);
    const bool anyDrawn = std::ranges::any_of(stage.waves, [](const WaveRules& wave) { return wave.weight > 0; });
    std::vector<double> weights;
    for (int draw = 0; anyDrawn && draw * stage.spawnEvery < beats; ++draw) {
        const double beat = draw * stage.spawnEvery;
        weights.clear();
        for (const WaveRules& wave : stage.waves)
            weights.push_back(beat >= wave.start ? wave.weight : 0);
        if (const int wave = draws.weighted(weights); wave >= 0)
            spawns.push_back(spawnAt(rules, index, wave, -1 - draw, beat));
    }
    std::ranges::stable_sort(spawns, {}, &Spawn::appears);

    double turn = streamFor(seed, stage.key, Purpose::Looks).unit();
    for (Spawn& spawn : spawns) {
        turn += goldenTurn;
        turn -= turn >= 1 ? 1 : 0;
        spawn.random = turn;
    }
    return spawns;
}

int Spawn::keyCount() const
{
    size_t keys = 0;
    for (const Word* word : words)
        keys += word->keys.size();
    return static_cast<int>(keys);
}

std::span<const Spawn> Schedule::offspringOf(const Spawn& spawn) const
{
    size_t count = 0;
    for (const Brood& brood : spawn.enemy->broods)
        count += brood.count;
    return std::span(offspring).subspan(spawn.firstOffspring, count);
}

double Schedule::rating(int stage) const
{
    constexpr double hardestDemand = 90;
    return clamp01(demands[stage] / hardestDemand);
}

Schedule scheduleOf(const TunnelRules& rules, std::int64_t seed, const ProgressCallback& goesOn)
{
    Schedule schedule;
    OrderedWords orderedWords(rules);
    for (int index = 0; index < std::ssize(rules.stages); ++index) {
        std::vector<Spawn> spawns = spawnsOfStage(rules, index, seed);
        // An ordered word stays with its enemy, whichever of those before it are left out.
        for (Spawn& spawn : spawns)
            orderedWords.deal(spawn);
        bringToDensity(spawns, rules, index);
        const auto leftOut = std::ranges::stable_partition(spawns, &Spawn::comes);
        std::ranges::move(leftOut, std::back_inserter(schedule.leftOut));
        spawns.erase(leftOut.begin(), leftOut.end());
        addFamilies(spawns, rules, schedule.offspring);
        const Random random = streamFor(seed, rules.stages[index].key, Purpose::Words);
        if (!dealWords(spawns, schedule.offspring, rules, random, orderedWords, goesOn))
            return {.demands = std::vector<double>(rules.stages.size())};
        orderedWords.endStage();
        std::ranges::move(spawns, std::back_inserter(schedule.spawns));
    }
    // One that is placed by its arrival may appear in an earlier stage.
    if (!std::ranges::is_sorted(schedule.spawns, {}, &Spawn::appears))
        std::ranges::stable_sort(schedule.spawns, {}, &Spawn::appears);
    assignShields(schedule.spawns);
    schedule.demands = demandsOf(schedule, rules.stages.size(), goesOn);
    return schedule;
}

} // namespace throughline
