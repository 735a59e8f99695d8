#include "game/rhythm.h"

#include "game/run_state.h"

namespace throughline {

std::int64_t Judged::bonusOn(std::int64_t points) const
{
    constexpr std::array percent{100, 60, 30, 0};
    return points * percent.at(static_cast<size_t>(judgement)) / 100;
}

Judged judgeOffset(Tick offset, Tick window)
{
    const Tick thirds = (3 * std::abs(offset) + window - 1) / window;
    return {static_cast<Judgement>(std::clamp<Tick>(thirds - 1, 0, 3)), offset};
}

Judged judgeAt(Tick tick, const BeatGrid& grid, Tick window)
{
    const double beat = std::floor(grid.beatAt(secondsOf(tick)));
    const Tick length = tickOf(grid.timeOfBeat(beat + 1) - grid.timeOfBeat(beat));
    return judgeOffset(tick - nearestBeatTick(tick, grid), std::clamp<Tick>(length / 3, 1, window));
}

Tick nearestBeatTick(Tick tick, const BeatGrid& grid)
{
    return tickOf(grid.timeOfBeat(std::round(grid.beatAt(secondsOf(tick)))));
}

Tick nextBeatTick(Tick tick, const BeatGrid& grid)
{
    const double beat = std::floor(grid.beatAt(secondsOf(tick)));
    const Tick last = tickOf(grid.timeOfBeat(beat));
    return last >= tick ? last : std::max(tick, tickOf(grid.timeOfBeat(beat + 1)));
}

void Timing::add(const Judged& judged)
{
    ++counts.at(static_cast<size_t>(judged.judgement));
    const Tick bin = (judged.offset + (judged.offset < 0 ? -1 : 1)) / ticksInBin;
    ++bins.at(binsEachSide + std::clamp<Tick>(bin, -binsEachSide, binsEachSide));
    offsetSum += judged.judgement != Judgement::OffBeat ? judged.offset : 0;
}

double Timing::meanOffsetSeconds() const
{
    return secondsOf(offsetSum) / std::max(1, count() - counts.back());
}

double Timing::share() const
{
    const int all = count() + dropped;
    return all > 0 ? (counts[0] + 0.85 * counts[1] + 0.6 * counts[2] + 0.3 * counts[3]) / all : 1;
}

} // namespace throughline
