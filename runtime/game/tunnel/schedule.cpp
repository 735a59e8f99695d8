#include "game/tunnel/schedule.h"

#include "core/easing.h"
#include "game/streams.h"
#include "game/tunnel/word_dealer.h"

namespace throughline {
namespace {

/// However slowly it gives up its words, all are out a second before it arrives.
void scheduleReleases(Spawn& spawn, const TunnelRules& rules, double beatOfAppearing)
{
    const double firstBeat = rules.stages[spawn.stage].span.firstBeat;
    const Tick last = std::max(spawn.appears, spawn.arrives - ticksPerSecond);
    for (int word = 0; word < spawn.enemy->wordCount; ++word) {
        const double beat = beatOfAppearing + word * spawn.enemy->releaseEvery;
        spawn.releases.push_back(std::clamp(tickOf(rules.grid.timeOfBeat(firstBeat + beat)), spawn.appears, last));
    }
}

Spawn spawnAt(const TunnelRules& rules, int stageIndex, int wave, int place, double beat)
{
    const TunnelStage& stage = rules.stages[stageIndex];
    const EnemyRules& enemy = stage.waves[wave].enemy;
    const auto timeOf = [&](double stageBeat) { return rules.grid.timeOfBeat(stage.span.firstBeat + stageBeat); };

    Spawn spawn{&enemy, stageIndex, wave, place, beat};
    spawn.appears = std::max(tickOf(stage.span.start), tickOf(timeOf(beat)));
    const Tick approach =
        std::max<Tick>(2, enemy.approachBeats > 0 ? tickOf(timeOf(beat + enemy.approachBeats)) - spawn.appears
                                                  : tickOf(enemy.approach));
    spawn.arrives = std::max(spawn.appears + approach, enemy.hold ? tickOf(stage.span.end) : 0);
    spawn.charges = spawn.arrives - approach;
    scheduleReleases(spawn, rules, beat);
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

/// The densest stretch sets the pace: all words that come out in it and are due by its end must be typed within it.
double demandOf(const std::vector<Spawn>& spawns)
{
    struct Job {
        Tick from;
        Tick due;
        double keys;
    };
    std::vector<Job> jobs;
    for (const Spawn& spawn : spawns) {
        for (size_t word = 0; word < spawn.words.size(); ++word)
            jobs.push_back({spawn.releases[word], spawn.arrives, static_cast<double>(spawn.words[word]->keys.size())});
    }
    std::ranges::stable_sort(jobs, {}, &Job::due);
    constexpr size_t mostStartsTried = 100;
    double keysPerTick = 0;
    for (size_t first = 0; first < jobs.size(); first += 1 + jobs.size() / mostStartsTried) {
        double keys = 0;
        for (const Job& job : jobs) {
            if (job.from >= jobs[first].from) {
                keys += job.keys;
                keysPerTick = std::max(keysPerTick, keys / static_cast<double>(job.due - jobs[first].from));
            }
        }
    }
    return keysPerTick * ticksPerSecond * 12;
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

    // Steps of the golden ratio keep enemies that follow each other far apart around the tunnel.
    double turn = streamFor(seed, stage.key, Purpose::Looks).unit();
    for (Spawn& spawn : spawns) {
        turn += 0.381966;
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

double Schedule::rating(int stage) const
{
    constexpr double hardestDemand = 90;
    return clamp01(demands[stage] / hardestDemand);
}

Schedule scheduleOf(const TunnelRules& rules, std::int64_t seed)
{
    Schedule schedule;
    std::vector<size_t> nextInOrder;
    for (int index = 0; index < std::ssize(rules.stages); ++index) {
        std::vector<Spawn> spawns = spawnsOfStage(rules, index, seed);
        dealWords(spawns, rules, streamFor(seed, rules.stages[index].key, Purpose::Words), nextInOrder);
        schedule.demands.push_back(demandOf(spawns));
        std::ranges::move(spawns, std::back_inserter(schedule.spawns));
    }
    // One that is placed by its arrival may appear in an earlier stage.
    if (!std::ranges::is_sorted(schedule.spawns, {}, &Spawn::appears))
        std::ranges::stable_sort(schedule.spawns, {}, &Spawn::appears);
    return schedule;
}

} // namespace throughline
