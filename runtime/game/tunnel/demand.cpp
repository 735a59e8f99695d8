#include "game/tunnel/demand.h"

namespace throughline {
namespace {

/// A word that must be typed between two ticks.
struct Job {
    Tick from;
    Tick due;
    double keys;
};

/// What the traits of others do to each spawn's arrival.
struct Deadline {
    Tick due = 0;
    bool isCleared = false;
};

/// One that slows or clears is taken to be killed at its last moment, when the others have had the most time to gather.
std::vector<Deadline> deadlinesOf(const std::vector<Spawn>& spawns)
{
    constexpr size_t mostNeighbours = 200;
    std::vector<Deadline> deadlines;
    deadlines.reserve(spawns.size());
    for (const Spawn& spawn : spawns)
        deadlines.push_back({spawn.arrives});
    for (size_t index = 0; index < spawns.size(); ++index) {
        const Traits& traits = spawns[index].enemy->traits;
        const Tick killed = spawns[index].arrives;
        if (deadlines[index].isCleared || (!traits.clears && traits.slows == 0))
            continue;
        for (size_t other = index - std::min(index, mostNeighbours);
             other < std::min(spawns.size(), index + mostNeighbours) && spawns[other].appears < killed; ++other) {
            if (spawns[other].arrives <= killed)
                continue;
            deadlines[other].isCleared |= traits.clears && !spawns[other].enemy->boss;
            deadlines[other].due += std::min(traits.slows / 2, spawns[other].arrives - killed);
        }
    }
    for (size_t index = 0; index < spawns.size(); ++index) {
        if (const int shield = spawns[index].shieldedBy; shield >= 0 && !deadlines[index].isCleared)
            deadlines[shield].due = std::min(deadlines[shield].due, deadlines[index].due);
    }
    return deadlines;
}

/// Its offspring come no sooner than the word that brings them is out, and no later than it is due.
void addJobs(const Schedule& schedule, const Spawn& spawn, Tick delay, Tick due, std::vector<Job>& jobs,
             double& leastKeysPerTick)
{
    for (size_t word = 0; word < spawn.words.size(); ++word)
        jobs.push_back({spawn.releases[word] + delay, due, static_cast<double>(spawn.words[word]->keys.size())});
    auto child = schedule.offspringOf(spawn).begin();
    for (const Brood& brood : spawn.enemy->broods) {
        const Tick earliest = delay + (brood.atWord > 0 ? spawn.releases[brood.atWord - 1] - spawn.appears : 0);
        const Tick latest = brood.atWord > 0 ? due : spawn.appears + delay;
        const Tick approach = child->arrives - child->appears;
        const Tick typable = child->arrives - child->releases.front();
        double keys = 0;
        for (const auto end = child + brood.count; child != end; ++child) {
            const bool holdsUpItsBoss = child->enemy->traits.shields > 0 && brood.atWord < spawn.enemy->wordCount();
            addJobs(schedule, *child, earliest, holdsUpItsBoss ? std::min(due, latest + approach) : latest + approach,
                    jobs, leastKeysPerTick);
            keys += child->keyCount();
        }
        leastKeysPerTick = std::max(leastKeysPerTick, keys / static_cast<double>(typable));
    }
}

/// The densest stretch sets the pace: all words that come out in it and are due by its end must be typed within it.
double keysPerTickFor(std::vector<Job>& jobs, const ProgressCallback& goesOn)
{
    std::ranges::stable_sort(jobs, {}, &Job::due);
    constexpr size_t mostStartsTried = 100;
    double keysPerTick = 0;
    for (size_t first = 0; first < jobs.size() && (!goesOn || goesOn(0)); first += 1 + jobs.size() / mostStartsTried) {
        double keys = 0;
        for (const Job& job : jobs) {
            if (job.from >= jobs[first].from && job.due > job.from) {
                keys += job.keys;
                keysPerTick = std::max(keysPerTick, keys / static_cast<double>(job.due - jobs[first].from));
            }
        }
    }
    return keysPerTick;
}

} // namespace

std::vector<double> demandsOf(const Schedule& schedule, size_t stages, const ProgressCallback& goesOn)
{
    const std::vector<Deadline> deadlines = deadlinesOf(schedule.spawns);
    std::vector<std::vector<Job>> jobs(stages);
    std::vector<double> demands(stages);
    for (size_t index = 0; index < deadlines.size(); ++index) {
        if (const Spawn& spawn = schedule.spawns[index]; !deadlines[index].isCleared)
            addJobs(schedule, spawn, 0, deadlines[index].due, jobs[spawn.stage], demands[spawn.stage]);
    }
    for (size_t stage = 0; stage < stages; ++stage)
        demands[stage] = std::max(demands[stage], keysPerTickFor(jobs[stage], goesOn)) * ticksPerSecond * 12;
    return demands;
}

} // namespace throughline
