#include "check/fitting.h"

#include "level/key_spec.h"

#include <QtConcurrentMap>

#include <numeric>

namespace throughline {
namespace {

/// A run made ready to be played again.
struct Recording {
    std::shared_ptr<const Rules> rules;
    GameSetup setup;
    std::shared_ptr<const Inputs> inputs;
    Tick lastTick = 0;
};

struct Mean {
    double sum = 0;
    int count = 0;

    void add(double value)
    {
        sum += value;
        ++count;
    }
    double value() const { return sum / std::max(1, count); }
};

class KeyTimes {
public:
    void watch(const Recording& recording)
    {
        Game game(recording.rules, recording.setup);
        m_since = game.tick();
        m_hasSlipped = false;
        for (const auto& [tick, input] : *recording.inputs) {
            while (game.tick() < tick && !game.isOver()) {
                // Time counts only while there is something to type, and a word that has arrived is given up.
                const bool wasLocked = game.tunnel()->target() != nullptr;
                const bool wasIdle = game.tunnel()->nearest(game.tick()) == nullptr;
                game.step();
                if (wasIdle || (wasLocked && game.tunnel()->target() == nullptr) ||
                    game.runState().lastTick(Event::Kind::Damage) == game.tick()) {
                    m_since = game.tick();
                    m_hasSlipped = false;
                }
            }
            press(game, input);
        }
    }

    double slipShare() const { return m_slips.value(); }

    Result<Ability> ability() const
    {
        constexpr int fewestKeys = 50;
        if (m_gaps.count < fewestKeys || m_readings.count == 0)
            return failure(
                tr("The runs hold too little typing to fit a bot to. Type twenty words or more in a test play."));
        const double recovery = m_recoveries.count > 0 ? m_recoveries.value() : 2 * m_gaps.value();
        return Ability{{m_readings.value(), m_gaps.value(), slipShare(), recovery}};
    }

private:
    void press(Game& game, const Input& input)
    {
        constexpr double longestPause = 5;
        const LiveEnemy* target = game.tunnel()->target();
        const bool isFirstKey = target == nullptr;
        // With rhythm, a word's last key may have waited for the beat.
        const bool mayHaveWaited =
            !isFirstKey && game.rules().hasRhythm() && target->typed() + 1 == std::ssize(target->current().keys);
        const Tally before = game.runState().total;
        game.apply(input);
        const bool isMiss = game.runState().total.misses > before.misses;
        if (!isMiss && game.runState().total.hits == before.hits)
            return;
        const double seconds = std::min(longestPause, secondsOf(game.tick() - std::exchange(m_since, game.tick())));
        if (!mayHaveWaited)
            (m_hasSlipped ? m_recoveries : (isFirstKey ? m_readings : m_gaps)).add(seconds);
        m_hasSlipped = isMiss;
        m_slips.add(isMiss ? 1 : 0);
    }

    Mean m_readings, m_gaps, m_recoveries, m_slips;
    Tick m_since = 0;
    bool m_hasSlipped = false;
};

/// How much a flight wobbles about its own course through the cave, as a share of the room there. Crashes and near
/// misses are too few to judge by, and which side of a wide cave someone likes says nothing of their skill.
Mean wobbleOf(Play play, Tick lastTick)
{
    constexpr double secondsInCourse = 1;
    constexpr double mostRows = 3; // more is a choice, such as going for a pickup
    Mean wobble;
    double course = 0;
    for (; !play.game().isOver() && play.game().tick() < lastTick; play.step()) {
        const FieldGame& field = *play.game().field();
        const Tri& tri = field.tri();
        const double offLine = tri.y - field.cave().line().heightAt(tri.x);
        course += (offLine - course) / tickOf(secondsInCourse);
        const RowSpan open = field.cave().column(static_cast<ColumnIndex>(tri.x)).open;
        wobble.add(std::min(mostRows, std::abs(offLine - course)) / std::max(1, open.size()));
    }
    return wobble;
}

/// Halves the range of abilities, until a bot wobbles as much as the person did in the same caves.
Result<Ability> fitFlying(const std::vector<Recording>& recordings, const ProgressCallback& progress)
{
    constexpr int halvings = 9;
    constexpr double secondsForEachTry = 4 * 3600;
    Mean person;
    for (const Recording& each : recordings) {
        const Mean own = wobbleOf({each.rules, each.setup, each.inputs}, each.lastTick);
        person = {person.sum + own.sum, person.count + own.count};
    }
    if (secondsOf(person.count) < 20)
        return failure(tr("The runs hold too little flying to fit a bot to. Play for half a minute or more."));
    std::vector<int> hands(static_cast<size_t>(std::clamp(secondsForEachTry / secondsOf(person.count), 2.0, 24.0)));
    std::iota(hands.begin(), hands.end(), 1);

    Range range{Ability::worstFlying, Ability::bestFlying};
    for (int halving = 0; halving < halvings; ++halving) {
        if (progress && !progress(static_cast<double>(halving) / halvings))
            return failure(tr("It was cancelled."));
        const Ability tried{.flying = (range[0] + range[1]) / 2};
        const auto sums = QtConcurrent::blockingMapped<QList<double>>(hands, [&](int hand) {
            double sum = 0;
            for (Recording each : recordings) {
                each.setup.cannotLose = true;
                if (!progress || progress(static_cast<double>(halving) / halvings))
                    sum += wobbleOf({each.rules, each.setup, Bot(tried, hand)}, each.lastTick).value() *
                           secondsOf(each.lastTick - each.setup.firstTick);
            }
            return sum;
        });
        const double bots = std::accumulate(sums.begin(), sums.end(), 0.0) / static_cast<double>(sums.size());
        range.at(bots > person.sum / ticksPerSecond ? 0 : 1) = tried.flying;
    }
    return Ability{.flying = (range[0] + range[1]) / 2};
}

} // namespace

Result<Ability> fitAbility(const std::vector<Run>& runs, Mode mode, const ProgressCallback& progress)
{
    std::vector<Recording> recordings;
    for (const Run& run : runs) {
        if (modeOf(run.level) == mode && (!progress || progress(0)))
            recordings.push_back({std::make_shared<const Rules>(rulesOf(*playedLevel(run, run.folder).level)),
                                  run.setup, std::make_shared<const Inputs>(run.inputs), run.lastTick()});
    }
    if (recordings.empty())
        return failure(byMode(mode, tr("None of the runs is of a tunnel, so they say nothing of typing."),
                              tr("None of the runs is of a block field, so they say nothing of flying.")));
    switch (mode) {
    case Mode::Tunnel: break;
    case Mode::Blocks: return fitFlying(recordings, progress);
    }
    KeyTimes times;
    for (const Recording& recording : recordings) {
        // A run in which most keys are wrong is someone trying things out, and not how they type.
        constexpr double mostSlips = 0.5;
        KeyTimes own;
        own.watch(recording);
        if (own.slipShare() < mostSlips)
            times.watch(recording);
    }
    return times.ability();
}

QString describeAbility(const Ability& ability, Mode mode)
{
    switch (mode) {
    case Mode::Tunnel: break;
    case Mode::Blocks: return tr("a skill of %L1, where novice is 0 and expert 1").arg(ability.flying, 0, 'f', 2);
    }
    return tr("%1 words a minute, with %L2% wrong keys")
        .arg(qRound(ability.typing.wordsPerMinute()))
        .arg(100 * ability.typing.slipChance, 0, 'f', 1);
}

} // namespace throughline
