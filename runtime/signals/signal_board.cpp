#include "signals/signal_board.h"

#include "core/easing.h"
#include "level/signal_order.h"

#include <numeric>

namespace throughline {
namespace {

constexpr double eventPulseSeconds = 0.6;

/// A hair past the start of a beat, so that rounding never puts a beat's own time at the end of the one before.
double phaseOf(double count)
{
    return std::max(0.0, count - std::floor(count + 1e-9));
}

double keyedValue(const std::vector<SignalKey>& keys, double beat)
{
    if (keys.empty())
        return 0;
    const auto to = std::ranges::upper_bound(keys, beat + 1e-9, {}, &SignalKey::beat);
    if (to == keys.begin() || to == keys.end())
        return to == keys.begin() ? to->value : keys.back().value;
    const SignalKey& from = *(to - 1);
    const double share = clamp01((beat - from.beat) / (to->beat - from.beat));
    if (from.ease == SignalKey::Ease::Step)
        return from.value;
    return mix(from.value, to->value, from.ease == SignalKey::Ease::Smooth ? smooth(share) : share);
}

void setHeard(Evaluator& values, const Hearing& heard)
{
    values[EqBeat] = heard.beat;
    values[EqBass] = heard.features.bass;
    values[EqMid] = heard.features.mid;
    values[EqHigh] = heard.features.high;
    values[EqLevel] = heard.features.level;
    values[EqOnset] = heard.features.onset;
    values[EqPhase] = heard.phase;
    values[EqBar] = heard.bar;
    values[EqBpm] = heard.bpm;
    std::ranges::copy(heard.features.bands, &values[EqBand0]);
}

void setFlown(Evaluator& values, const Moment& moment)
{
    const FieldGame* field = moment.game.field();
    if (field == nullptr) {
        values[InStretch] = values[GameLead] = values[GameWarning] = values[GameShield] = 0;
        return;
    }
    const std::optional<SongClock>& clock = field->clock();
    values[InStretch] = moment.tri().stretch;
    values[GameLead] = clock ? clock->lead() : 0;
    values[GameWarning] = moment.game.isOver() ? 0 : field->gateWarning();
    values[GameShield] = field->isShielded() ? 1 : 0;
}

void setPlayed(Evaluator& values, const Moment& moment, const Surroundings& surroundings)
{
    const RunState& runState = moment.game.runState();
    const bool isTyped = moment.game.takesText();
    const auto since = [&](Event::Kind kind, double length) {
        return pulse(moment.ageOf(runState.lastTick(kind)), length);
    };
    values[InHit] = std::max(since(Event::Kind::Hit, inputPulseSeconds), surroundings.simulatedHit);
    values[InMiss] = std::max(since(Event::Kind::Miss, inputPulseSeconds), surroundings.simulatedMiss);
    values[InRate] = runState.total.accuracy();
    values[InCharacters] = isTyped ? runState.total.hits + runState.total.misses : 0;
    values[InCombo] = runState.combo;
    values[InWpm] = isTyped ? runState.total.wordsPerMinute() : 0;
    values[GameTime] = moment.time;
    values[GameDistance] = moment.distance();
    values[GameSpeed] = moment.speed();
    values[GameHealth] = static_cast<double>(runState.health) / moment.game.rules().health;
    values[GameScore] = static_cast<double>(runState.total.score);
    values[GameKill] = since(Event::Kind::Kill, eventPulseSeconds);
    values[GameDamage] = since(Event::Kind::Damage, eventPulseSeconds);
    const TunnelGame* tunnel = moment.game.tunnel();
    values[GameBoss] = tunnel != nullptr ? tunnel->bossLeft().value_or(0) : 0;
    values[GameSlow] = tunnel != nullptr ? clamp01(2 * (secondsOf(tunnel->slowedUntil()) - moment.time)) : 0;
    values[GameHeal] = since(Event::Kind::Heal, eventPulseSeconds);
    values[GameJudgement] =
        since(Event::Kind::Judgement, eventPulseSeconds) * static_cast<double>(runState.lastJudged.bonusOn(100)) / 100;
    values[GameGate] = since(Event::Kind::Gate, eventPulseSeconds);
    setFlown(values, moment);
    values[SongBeat] = surroundings.songBeat;
    values[SongBar] = surroundings.songBar;
}

std::vector<std::pair<double, QString>> pulsesOf(const CueSheet& cues)
{
    std::vector<std::pair<double, QString>> pulses;
    for (const CueSheet::Entry& entry : cues.entries())
        pulses.emplace_back(entry.position, entry.cue.pulse);
    return pulses;
}

} // namespace

Hearing hearingOf(const Features& features, const BeatGrid& grid, double songTime)
{
    constexpr double shareOfBeatLit = 0.8;
    const double phase = phaseOf(grid.beatAt(songTime));
    return {features, pulse(phase, shareOfBeatLit), phase, phaseOf(grid.barAt(songTime)), grid.pointAt(songTime).bpm,
            true};
}

void SignalBoard::Own::push(double value)
{
    // Before its first tick, a signal is taken to have had its first value.
    raw.push_front(value);
    raw.resize(std::max<size_t>(attack, 1), value);
    smoothed = std::accumulate(raw.begin(), raw.end(), 0.0) / static_cast<double>(raw.size());
    const size_t fall = std::max<size_t>(release, 1);
    ++ticks;
    while (!peaks.empty() && peaks.front().first <= smoothed)
        peaks.pop_front();
    if (!peaks.empty() && ticks - peaks.back().second >= fall)
        peaks.pop_back();
    peaks.emplace_front(smoothed, ticks);
    for (const auto& [peak, tick] : peaks) {
        if (peak > 0)
            smoothed = std::max(smoothed, peak * (1 - static_cast<double>(ticks - tick) / static_cast<double>(fall)));
    }
}

bool SignalBoard::setLevel(std::shared_ptr<const Level> level, const Rules& rules)
{
    const CueSheet cues(*level, rules);
    const bool sameTable = level->table == m_evaluator->table();
    const bool same =
        m_level && sameTable && level->ownSignals == m_level->ownSignals && pulsesOf(cues) == pulsesOf(m_cues);
    m_level = std::move(level);
    m_cues = cues;
    m_evaluator->trim(mostCompiled);
    if (same)
        return false;

    if (!sameTable)
        m_evaluator = std::make_unique<Evaluator>(m_level->table);
    m_own.clear();
    m_ownByName.clear();
    m_memory = 0;
    std::vector<Tick> reach(m_level->table.size()); // by slot, with the signals that it reads
    for (const QString& name : m_level->signalOrder) {
        const OwnSignal& source = m_level->ownSignals.at(name);
        m_ownByName[name] = m_own.size();
        const Own& own = m_own.emplace_back(Own{m_level->table.slotOf(ownSignalName(name)), source,
                                                static_cast<size_t>(tickOf(source.attack)),
                                                static_cast<size_t>(tickOf(source.release))});
        Tick inherited = 0;
        if (source.value.tree) {
            forEachNode(*source.value.tree, [&](const Node& node) {
                if (const int slot = node.kind == Node::Kind::Signal ? m_level->table.slotOf(node.name) : -1; slot >= 0)
                    inherited = std::max(inherited, reach[slot]);
            });
        }
        reach[own.slot] = inherited + (own.isSmoothed() ? static_cast<Tick>(own.attack + own.release) : 0);
        m_memory = std::max(m_memory, reach[own.slot]);
    }
    setPins(Pins(m_pins));
    return true;
}

void SignalBoard::setPins(const Pins& pins)
{
    m_pins = pins;
    m_pinnedSlots.clear();
    for (const auto& [name, value] : pins) {
        if (const int slot = m_evaluator->table().slotOf(name); slot >= 0)
            m_pinnedSlots[slot] = value;
    }
}

void SignalBoard::forget()
{
    for (Own& own : m_own) {
        own.raw.clear();
        own.peaks.clear();
    }
}

void SignalBoard::applyPins()
{
    for (const auto& [slot, value] : m_pinnedSlots)
        evaluator()[slot] = value;
}

void SignalBoard::setStage(const StageSignals& stage)
{
    Evaluator& values = evaluator();
    values[StageBeat] = stage.beat;
    values[StageIndex] = stage.index;
    values[StageProgress] = stage.progress;
    values[StageDifficulty] = stage.difficulty;
    std::fill_n(&values[ObjIndex], BuiltInSlotCount - ObjIndex, 0.0);
    applyPins();
}

void SignalBoard::setOwn(bool onTick)
{
    Evaluator& values = evaluator();
    for (Own& own : m_own) {
        if (m_pinnedSlots.contains(own.slot))
            continue;
        if (onTick || !own.isSmoothed()) {
            const double value = values.value(own.source.value) + keyedValue(own.source.keys, values[SongBeat]);
            values[own.slot] = mix(value, std::max(value, 1.0), own.cued);
        }
        if (onTick && own.isSmoothed())
            own.push(values[own.slot]);
        if (own.isSmoothed())
            values[own.slot] = own.smoothed;
    }
}

void SignalBoard::update(const Moment& moment, const Surroundings& surroundings, bool onTick)
{
    setHeard(evaluator(), surroundings.heard);
    setPlayed(evaluator(), moment, surroundings);
    setStage(moment.currentStageSignals());
    for (Own& own : m_own)
        own.cued = 0;
    m_cues.forRecent(moment, eventPulseSeconds, [&](const CueSheet::Entry& entry, double age) {
        if (const auto found = m_ownByName.constFind(entry.cue.pulse); found != m_ownByName.cend())
            m_own[*found].cued = std::max(m_own[*found].cued, pulse(age, eventPulseSeconds));
    });
    setOwn(onTick);
}

void SignalBoard::showStage(const StageSignals& stage)
{
    setStage(stage);
    setOwn(false);
}

} // namespace throughline
